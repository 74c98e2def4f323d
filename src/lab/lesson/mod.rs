//! The lab's lessons, each of which explains one step of one predator.
//!
//! There is one file for each kind of predator. A lesson gets its decisions from the rules' own
//! code, so it cannot disagree with the game. It is told in numbered *parts*, such as lines of code
//! or rings of a search, and gives the text for each part. The program draws that text on a panel,
//! and a diagram on the board.

mod charger;
mod interceptor;
mod line;
mod listing;
mod simple;
mod tracker;

pub use charger::ChargerLesson;
pub use interceptor::{Candidate, InterceptorLesson};
pub use line::LineLesson;
pub use simple::SimpleLesson;
pub use tracker::TrackerLesson;

/// Why a predator steps as it does.
#[derive(Clone)]
pub enum Lesson {
    /// Bresenham's error term.
    Line(LineLesson),
    /// The three steps that the simple predator tries.
    Simple(SimpleLesson),
    /// The interceptor's search for a meeting point.
    Interceptor(InterceptorLesson),
    /// The tracker's breadth-first search, and how it breaks ties.
    Tracker(TrackerLesson),
    /// The charger's countdown and lane.
    Charger(ChargerLesson),
}

impl Lesson {
    /// The number of parts that the lesson is told in, which is at least one.
    pub fn parts(&self) -> usize {
        match self {
            Self::Line(it) => it.lines_run().len(),
            Self::Simple(it) => it.tried().len(),
            Self::Interceptor(it) => it.candidates.len().max(1),
            Self::Tracker(it) => it.parts(),
            Self::Charger(_) => 1,
        }
    }

    /// Whether the lesson shows a search, which is worth watching as it spreads. The other lessons
    /// are read at a glance.
    pub fn is_search(&self) -> bool {
        match self {
            Self::Interceptor(_) | Self::Tracker(_) => true,
            Self::Line(_) | Self::Simple(_) | Self::Charger(_) => false,
        }
    }

    /// The lesson's text as far as `part`, which is counted from 0 and less than [`Lesson::parts`].
    pub fn explanation(&self, part: usize) -> Explanation {
        match self {
            Self::Line(it) => it.explanation(part),
            Self::Simple(it) => it.explanation(part),
            Self::Interceptor(it) => it.explanation(part),
            Self::Tracker(it) => it.explanation(part),
            Self::Charger(it) => it.explanation(),
        }
    }
}

/// The text of one part of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// A heading of a few words.
    pub title: String,
    /// The tiles that the lesson is about, such as "from (3,4)".
    pub place: String,
    /// The calculation, row by row.
    pub rows: Vec<ExplanationRow>,
    /// A sentence that sums up the present part.
    pub sentence: String,
}

/// One row of a calculation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplanationRow {
    /// What is done or tried.
    pub operation: String,
    /// The result of that operation.
    pub result: String,
    /// A detail, which is shown only if there is room.
    pub detail: String,
    /// How the row is highlighted.
    pub style: RowStyle,
}

/// How a row of a calculation is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStyle {
    /// Not reached yet, or skipped.
    Inactive,
    /// Already carried out.
    Done,
    /// Tried and rejected.
    Refused,
    /// The row that is being explained.
    Current,
}

impl ExplanationRow {
    pub(super) fn new(operation: impl ToString, result: impl ToString, style: RowStyle) -> Self {
        Self {
            operation: operation.to_string(),
            result: result.to_string(),
            detail: String::new(),
            style,
        }
    }

    fn with_detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }
}
