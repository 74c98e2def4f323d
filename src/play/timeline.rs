//! Undo and redo for any deterministic state.
//!
//! The history stores every step, but only a few snapshots of the state. Going back restores the
//! nearest earlier snapshot, and plays the steps after it again.

use crate::rules::{Refusal, Report};
use std::collections::BTreeMap;

/// Near the present, a snapshot is taken once in this many steps.
const SNAPSHOT_INTERVAL: usize = 16;
/// Further back, the gap doubles after each group of this many snapshots. So their number grows
/// only with the logarithm of the history's length.
const SNAPSHOTS_PER_INTERVAL: usize = 8;

/// A deterministic state: the same steps always change it in the same way.
pub trait Playable: Clone {
    /// One change to the state, such as a move.
    type Step: Copy;

    /// Plays `step`. A refusal changes nothing.
    fn play(&mut self, step: Self::Step) -> Result<Report, Refusal>;
}

/// An undo history: a state, the steps that led to it, and the steps that can be redone.
pub struct Timeline<S: Playable> {
    now: S,
    /// Earlier states, by how many steps led to them. The start is always among them.
    snapshots: BTreeMap<usize, S>,
    steps: Vec<S::Step>,
    /// How many of `steps` are in the past.
    cursor: usize,
}

impl<S: Playable> Timeline<S> {
    /// A timeline at `start`, with `future` ready to be played by [`Timeline::forward`].
    pub fn new(start: S, future: Vec<S::Step>) -> Self {
        Self { snapshots: [(0, start.clone())].into(), now: start, steps: future, cursor: 0 }
    }

    /// The present state.
    pub fn now(&self) -> &S {
        &self.now
    }

    /// The steps that led here.
    pub fn past(&self) -> &[S::Step] {
        &self.steps[..self.cursor]
    }

    /// The steps that are ready to be played.
    pub fn future(&self) -> &[S::Step] {
        &self.steps[self.cursor..]
    }

    /// Plays a new step, and drops the future. A refused step changes nothing.
    pub fn push(&mut self, step: S::Step) -> Result<Report, Refusal> {
        let report = self.now.play(step)?;
        self.steps.truncate(self.cursor);
        self.steps.push(step);
        self.advance_cursor();
        Ok(report)
    }

    /// Plays the next step of the future, if there is one.
    pub fn forward(&mut self) -> Option<Result<Report, Refusal>> {
        let result = self.now.play(*self.steps.get(self.cursor)?);
        self.advance_cursor();
        Some(result)
    }

    /// Goes back `count` steps, or to the start. They become the future.
    pub fn back(&mut self, count: usize) {
        let target = self.cursor.saturating_sub(count);
        self.snapshots.retain(|&at, _| at <= target);
        let (&at, snapshot) = self.snapshots.last_key_value().expect("the start is kept");
        (self.cursor, self.now) = (at, snapshot.clone());
        while self.cursor < target {
            self.forward();
        }
    }

    /// Forgets all but about the last `count` steps of the past.
    pub fn keep_last(&mut self, count: usize) {
        let kept = self.snapshots.range(..=self.cursor.saturating_sub(count)).next_back();
        if let Some(start) = kept.map(|(&at, _)| at).filter(|&at| at > 0) {
            let later = self.snapshots.split_off(&start).into_iter();
            self.snapshots = later.map(|(at, snapshot)| (at - start, snapshot)).collect();
            self.steps.drain(..start);
            self.cursor -= start;
        }
    }

    fn advance_cursor(&mut self) {
        self.cursor += 1;
        if self.cursor.is_multiple_of(SNAPSHOT_INTERVAL) {
            self.snapshots.insert(self.cursor, self.now.clone());
            let is_kept =
                |at: usize| self.cursor - at < (2 * SNAPSHOTS_PER_INTERVAL) << at.trailing_zeros();
            // The more often its position divides by two, the longer a snapshot is kept.
            self.snapshots.retain(|&at, _| at == 0 || is_kept(at));
        }
    }
}
