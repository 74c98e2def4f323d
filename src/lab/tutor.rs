//! Which lesson is given, and how much of it has been told.

use super::{Bench, Descent, Interception, Lesson, Sliding, Standoff};
use crate::rules::{Board, Distances, Kind, Pos};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// A lesson that plays by itself gives each part this long, unless it would then outlast the limit.
const PART_TIME: Duration = Duration::from_millis(180);

#[derive(Clone, Copy, Default)]
enum Telling {
    #[default]
    Whole,
    /// By itself, for this long so far.
    Playing(Duration),
    /// By hand, at this part.
    Held(usize),
}

/// Makes the lesson for a bench, and tells it part by part or all at once.
#[derive(Default)]
pub struct Tutor {
    telling: Telling,
    /// Kept for as long as they hold, since a large board takes a while to search.
    distances: Option<Rc<RefCell<Distances>>>,
}

impl Tutor {
    /// No lesson plays by itself for longer.
    pub const LONGEST_TELLING: Duration = Duration::from_millis(2000);

    /// The lesson on the kind that the scene explains, about its next step or else about the tile
    /// that is `pointed` at. `None` if no such predator has a step to take.
    pub fn lesson(&mut self, bench: &Bench, pointed: Option<Pos>) -> Option<Lesson> {
        let (kind, experiment, board) = (bench.scene.explained?, bench.experiment(), bench.board());
        let mut pairs = experiment.traces.iter().zip(board.predators());
        let (trace, predator) = pairs.find(|(trace, _)| trace.kind == kind)?;
        let is_free = |&tile: &Pos| board.terrain().get(tile).is_walkable() && tile != board.prey();
        let at = pointed.filter(is_free).unwrap_or(predator.at());
        Some(match kind {
            Kind::Line => Lesson::Line(experiment.inspect(pointed, bench.prey_runs())?),
            Kind::Simple => Lesson::Simple(Sliding::new(board, at)),
            Kind::Interceptor => Lesson::Interceptor(Interception::new(trace, board)),
            Kind::Tracker => Lesson::Tracker(Descent::new(self.distances(board), at, board.prey())),
            Kind::Charger => Lesson::Charger(Standoff::new(predator, board)),
        })
    }

    /// The part of `lesson` that it has come to.
    pub fn part(&self, lesson: &Lesson) -> usize {
        let parts = lesson.parts();
        let part = match self.telling {
            Telling::Whole => parts,
            Telling::Held(part) => part,
            Telling::Playing(time) => {
                time.div_duration_f32(PART_TIME.min(Self::LONGEST_TELLING / parts as u32)) as usize
            }
        };
        part.min(parts - 1)
    }

    /// Tells lessons whole from now on.
    pub fn tell_all(&mut self) {
        self.telling = Telling::Whole;
    }

    /// Lets the lesson play by itself from its start.
    pub fn play(&mut self) {
        self.telling = Telling::Playing(Duration::ZERO);
    }

    /// Lets time pass, and tells whether `lesson` is still playing.
    pub fn pass(&mut self, elapsed: Duration, lesson: Option<&Lesson>) -> bool {
        let Telling::Playing(time) = self.telling else { return false };
        self.telling = Telling::Playing(time + elapsed);
        let plays_on = lesson.is_some_and(|it| self.part(it) + 1 < it.parts());
        if !plays_on {
            self.tell_all();
        }
        plays_on
    }

    /// Whether it is being gone through by hand.
    pub fn is_held(&self) -> bool {
        matches!(self.telling, Telling::Held(_))
    }

    /// Goes on by hand to the next part, or to the first. Tells whether `lesson` had been gone
    /// through, so that the step which it explains is due.
    pub fn go_on(&mut self, lesson: &Lesson) -> bool {
        let next = if let Telling::Held(part) = self.telling { part + 1 } else { 0 };
        let is_through = next >= lesson.parts();
        self.telling = Telling::Held(if is_through { 0 } else { next });
        is_through
    }

    fn distances(&mut self, board: &Board) -> Rc<RefCell<Distances>> {
        self.distances.take_if(|it| !it.borrow().hold_for(board));
        self.distances.get_or_insert_with(|| Rc::new(Distances::new(board).into())).clone()
    }
}
