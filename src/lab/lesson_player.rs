//! Choosing the lesson to show, and revealing it part by part.

use super::{
    ChargerLesson, InterceptorLesson, Lesson, LineLesson, SimpleLesson, Simulation, TrackerLesson,
};
use crate::rules::{Board, Kind, Pos, TrackerDistances};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// The time for each part of a lesson that plays by itself. A long lesson gets less for each, so as
/// to end within [`LessonPlayer::MAX_PLAY_TIME`].
const PART_TIME: Duration = Duration::from_millis(180);

/// How much of the lesson is shown.
#[derive(Clone, Copy, Default)]
enum Mode {
    /// The whole lesson.
    #[default]
    Whole,
    /// The lesson plays by itself, and has done so for this long.
    Playing(Duration),
    /// The user steps through the lesson, and is at this part.
    Manual(usize),
}

/// Makes the lesson for the present position, and shows it part by part or all at once.
#[derive(Default)]
pub struct LessonPlayer {
    mode: Mode,
    /// The tracker's distance map. It is cached while it is valid, since searching a large board is
    /// slow.
    distances: Option<Rc<RefCell<TrackerDistances>>>,
}

impl LessonPlayer {
    /// No lesson plays by itself for longer.
    pub const MAX_PLAY_TIME: Duration = Duration::from_millis(2000);

    /// The lesson on the kind that the scene explains, about its next step or else about the tile
    /// that is `hovered` at. `None` if no such predator has a step to take.
    pub fn lesson(&mut self, simulation: &Simulation, hovered: Option<Pos>) -> Option<Lesson> {
        let (kind, comparison, board) =
            (simulation.scene.explained?, simulation.comparison(), simulation.board());
        let mut pairs = comparison.traces.iter().zip(board.predators());
        let (trace, predator) = pairs.find(|(trace, _)| trace.kind == kind)?;
        let is_free = |&tile: &Pos| board.terrain().get(tile).is_walkable() && tile != board.prey();
        let at = hovered.filter(is_free).unwrap_or(predator.at());
        Some(match kind {
            Kind::Line => {
                Lesson::Line(LineLesson::of(comparison, hovered, simulation.prey_runs())?)
            }
            Kind::Simple => Lesson::Simple(SimpleLesson::new(board, at)),
            Kind::Interceptor => Lesson::Interceptor(InterceptorLesson::new(trace, board)),
            Kind::Tracker => {
                Lesson::Tracker(TrackerLesson::new(self.distances(board), at, board.prey()))
            }
            Kind::Charger => Lesson::Charger(ChargerLesson::new(predator, board)),
        })
    }

    /// The index of the last part of `lesson` that is shown now.
    pub fn part(&self, lesson: &Lesson) -> usize {
        let parts = lesson.parts();
        let part = match self.mode {
            Mode::Whole => parts,
            Mode::Manual(part) => part,
            Mode::Playing(time) => {
                time.div_duration_f32(PART_TIME.min(Self::MAX_PLAY_TIME / parts as u32)) as usize
            }
        };
        part.min(parts - 1)
    }

    /// Shows lessons whole from now on.
    pub fn show_all(&mut self) {
        self.mode = Mode::Whole;
    }

    /// Lets the lesson play by itself from its start.
    pub fn play(&mut self) {
        self.mode = Mode::Playing(Duration::ZERO);
    }

    /// Advances a lesson that plays by itself by `elapsed`. Returns whether it is still playing.
    pub fn advance(&mut self, elapsed: Duration, lesson: Option<&Lesson>) -> bool {
        let Mode::Playing(time) = self.mode else { return false };
        self.mode = Mode::Playing(time + elapsed);
        let plays_on = lesson.is_some_and(|it| self.part(it) + 1 < it.parts());
        if !plays_on {
            self.show_all();
        }
        plays_on
    }

    /// Whether the user is stepping through the lesson.
    pub fn is_manual(&self) -> bool {
        matches!(self.mode, Mode::Manual(_))
    }

    /// Shows the next part of `lesson`, or its first. Returns whether the last part had been shown
    /// already, so that the predator should now take the step that was explained.
    pub fn next_part(&mut self, lesson: &Lesson) -> bool {
        let next = if let Mode::Manual(part) = self.mode { part + 1 } else { 0 };
        let is_through = next >= lesson.parts();
        self.mode = Mode::Manual(if is_through { 0 } else { next });
        is_through
    }

    fn distances(&mut self, board: &Board) -> Rc<RefCell<TrackerDistances>> {
        self.distances.take_if(|it| !it.borrow().are_valid_for(board));
        self.distances.get_or_insert_with(|| Rc::new(TrackerDistances::new(board).into())).clone()
    }
}
