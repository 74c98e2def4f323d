//! Undo, redo and stepping back, for anything that changes by steps that can be played again.

use crate::rules::{Refusal, Report};
use std::collections::BTreeMap;

/// Steps between two copies of the state, of those near the present.
const SPACING: usize = 16;
/// After this many copies the spacing doubles, so a long past has only a logarithm's worth.
const COPIES_PER_SPACING: usize = 8;

/// A state that the same steps always change in the same way.
pub trait Playable: Clone {
    /// What changes it.
    type Step: Copy;

    /// Plays `step`. A refusal changes nothing.
    fn play(&mut self, step: Self::Step) -> Result<Report, Refusal>;
}

/// A state, the steps that led to it, and the steps that were taken back.
pub struct Timeline<S: Playable> {
    now: S,
    /// Earlier states, by how many steps led to them. The start is always among them.
    copies: BTreeMap<usize, S>,
    steps: Vec<S::Step>,
    cursor: usize,
}

impl<S: Playable> Timeline<S> {
    /// A timeline at `start`, with `future` ready to be played by [`Timeline::forward`].
    pub fn new(start: S, future: Vec<S::Step>) -> Self {
        Self { copies: [(0, start.clone())].into(), now: start, steps: future, cursor: 0 }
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

    /// Plays a new step in place of the future. A refused step leaves no trace.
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
        self.copies.retain(|&at, _| at <= target);
        let (&at, copy) = self.copies.last_key_value().expect("the start is kept");
        (self.cursor, self.now) = (at, copy.clone());
        while self.cursor < target {
            self.forward();
        }
    }

    /// Forgets all but about the last `count` steps of the past.
    pub fn keep_last(&mut self, count: usize) {
        let kept = self.copies.range(..=self.cursor.saturating_sub(count)).next_back();
        if let Some(start) = kept.map(|(&at, _)| at).filter(|&at| at > 0) {
            let later = self.copies.split_off(&start).into_iter();
            self.copies = later.map(|(at, copy)| (at - start, copy)).collect();
            self.steps.drain(..start);
            self.cursor -= start;
        }
    }

    fn advance_cursor(&mut self) {
        self.cursor += 1;
        if self.cursor.is_multiple_of(SPACING) {
            self.copies.insert(self.cursor, self.now.clone());
            let is_near =
                |at: usize| self.cursor - at < (2 * COPIES_PER_SPACING) << at.trailing_zeros();
            self.copies.retain(|&at, _| at == 0 || is_near(at));
        }
    }
}
