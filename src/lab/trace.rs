//! The trail and the statistics of one predator.

use crate::rules::{Grid, Kind, Line, Pos, Predator};
use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

/// Older tiles are dropped from the trail. They still count in the statistics.
const MAX_TRAIL_LENGTH: usize = Grid::MAX_SIDE as usize + 100;

/// What one predator has done since it started. The statistics stop when it first catches the prey.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The predator's kind.
    pub kind: Kind,
    /// The tile that the predator started on.
    pub start: Pos,
    /// The tiles that the predator has stood on, the oldest first.
    pub trail: VecDeque<Pos>,
    /// The tick on which the predator first stood on the prey.
    pub caught_on: Option<u32>,
    /// How often the predator changed direction.
    pub turns: u32,
    /// How often the predator's path was built again; `None` for a kind that keeps no path.
    pub rebuilds: Option<u32>,
    /// The predator's latest path, including the steps already taken.
    pub(super) path: Line,
    /// The tile from which that path was built.
    pub(super) path_start: Pos,
    /// Whether that path was built because the prey moved, and no tick has replaced it since.
    pub(super) was_rebuilt_for_move: bool,
    at: Pos,
    /// The prey's tile, or the tile where this predator caught it.
    goal: Pos,
    last_step: Option<Pos>,
    /// The leftmost and rightmost tile visited in each row. The tile farthest from any straight
    /// line is one of these, so `off_line` needs no more of a long trail.
    spans: BTreeMap<i32, RangeInclusive<i32>>,
}

impl Trace {
    pub(super) fn new(predator: &Predator, prey: Pos) -> Self {
        let (kind, start) = (predator.kind(), predator.at());
        Self {
            kind,
            start,
            trail: VecDeque::from([start]),
            caught_on: None,
            turns: 0,
            rebuilds: kind.keeps_path().then_some(0),
            path: predator.path(),
            path_start: start,
            was_rebuilt_for_move: false,
            at: start,
            goal: prey,
            last_step: None,
            spans: BTreeMap::new(),
        }
    }

    /// The greatest distance, in tiles, of its trail from the straight line from its start to the
    /// prey.
    pub fn off_line(&self) -> f32 {
        let course = self.goal - self.start;
        let length = (course.x as f32).hypot(course.y as f32);
        let distance = |tile: Pos| {
            let Pos { x, y } = tile - self.start;
            let twice_area = (course.x * y - course.y * x).abs() as f32;
            if length == 0.0 { (x as f32).hypot(y as f32) } else { twice_area / length }
        };
        let ends = |(&y, span): (&i32, &RangeInclusive<i32>)| {
            [Pos::new(*span.start(), y), Pos::new(*span.end(), y)]
        };
        self.spans.iter().flat_map(ends).map(distance).fold(0.0, f32::max)
    }

    /// Updates the statistics after a move of the prey.
    pub(super) fn note_move(&mut self, predator: &Predator, prey: Pos, ticks: u32) {
        self.path = predator.path();
        self.path_start = predator.at();
        self.was_rebuilt_for_move = true;
        if self.caught_on.is_none() {
            self.goal = prey;
            if self.kind.aims_when_prey_moves() {
                self.count_rebuild();
            }
            self.caught_on = (self.at == prey).then_some(ticks);
        }
    }

    /// Updates the trail and the statistics after a tick. `before` and `after` are the predator on
    /// either side of it.
    pub(super) fn note_tick(&mut self, before: &Predator, after: &Predator, ticks: u32) {
        let has_new_path = if self.kind.aims_when_prey_moves() {
            before.path().len() == 0 && self.at != self.goal
        } else {
            // A lock on the first tick is no rebuild, since the other kinds start with a path.
            ticks > 1 && after.wind_up() > before.wind_up()
        };
        self.was_rebuilt_for_move &= !has_new_path;
        if self.caught_on.is_none() && has_new_path {
            self.count_rebuild();
        }
        match self.at.chebyshev_distance(after.at()) as usize {
            0 => {}
            1 => self.note_step(after.at(), ticks),
            dash => before.path().take(dash).for_each(|to| self.note_step(to, ticks)),
        }
    }

    fn note_step(&mut self, to: Pos, ticks: u32) {
        let step = to - self.at;
        self.at = to;
        self.trail.push_back(self.at);
        if self.trail.len() > MAX_TRAIL_LENGTH {
            self.trail.pop_front();
        }
        if self.caught_on.is_none() {
            self.turns += u32::from(self.last_step.replace(step).is_some_and(|last| last != step));
            let Pos { x, y } = self.at;
            let span = self.spans.entry(y).or_insert(x..=x);
            *span = x.min(*span.start())..=x.max(*span.end());
            self.caught_on = (self.at == self.goal).then_some(ticks);
        }
    }

    fn count_rebuild(&mut self) {
        self.rebuilds = self.rebuilds.map(|count| count + 1);
    }
}
