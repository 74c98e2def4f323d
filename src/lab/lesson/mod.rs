//! One step of one chase, taken apart. Every decision in a lesson is the rules' own.

mod charger;
mod interceptor;
mod line;
mod listing;
mod simple;
mod tracker;

pub use charger::Standoff;
pub use interceptor::{Interception, Look};
pub use line::Inspection;
pub use simple::Sliding;
pub use tracker::Descent;

/// Why a predator steps as it does.
#[derive(Clone)]
pub enum Lesson {
    /// The error term.
    Line(Inspection),
    /// The three tries.
    Simple(Sliding),
    /// The meeting point.
    Interceptor(Interception),
    /// The distances, and the tie rule.
    Tracker(Descent),
    /// The count and the lane.
    Charger(Standoff),
}

impl Lesson {
    /// How many parts it is told in, which is at least one: lines of code, tries, looks or rings.
    pub fn parts(&self) -> usize {
        match self {
            Self::Line(it) => it.lines_run().len(),
            Self::Simple(it) => it.tried().len(),
            Self::Interceptor(it) => it.looks.len().max(1),
            Self::Tracker(it) => it.parts(),
            Self::Charger(_) => 1,
        }
    }

    /// Its words, as far as `part`, which is counted from 0 and less than [`Lesson::parts`].
    pub fn reasoning(&self, part: usize) -> Reasoning {
        match self {
            Self::Line(it) => it.reasoning(part),
            Self::Simple(it) => it.reasoning(part),
            Self::Interceptor(it) => it.reasoning(part),
            Self::Tracker(it) => it.reasoning(part),
            Self::Charger(it) => it.reasoning(),
        }
    }
}

/// A lesson in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reasoning {
    /// A few words.
    pub title: String,
    /// The tiles that it is about.
    pub place: String,
    /// The working, line by line.
    pub reasons: Vec<Reason>,
    /// What the present part comes to.
    pub sentence: String,
}

/// One line of working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What is done or tried.
    pub claim: String,
    /// What comes of it.
    pub result: String,
    /// A detail, for where there is room.
    pub aside: String,
    /// How it stands.
    pub light: Light,
}

/// How a [`Reason`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// Not come to, or passed over.
    Unlit,
    /// Done.
    Done,
    /// Tried, and turned down.
    Refused,
    /// The present one.
    Lit,
}

impl Reason {
    pub(super) fn new(claim: impl ToString, result: impl ToString, light: Light) -> Self {
        Self { claim: claim.to_string(), result: result.to_string(), aside: String::new(), light }
    }

    fn beside(self, aside: impl ToString) -> Self {
        Self { aside: aside.to_string(), ..self }
    }
}
