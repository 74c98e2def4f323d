//! Undo, redo and stepping back, for anything that changes by steps that can be played again.

use yellowline::rules::{Refusal, Report};

/// States between two kept copies. Going back plays at most this many steps again.
const SPACING: usize = 16;

/// A state that the same steps always change in the same way.
pub trait Playable: Clone {
    type Step: Copy;

    /// Plays `step`. A refusal changes nothing.
    fn play(&mut self, step: Self::Step) -> Result<Report, Refusal>;
}

/// A state, the steps that led to it, and the steps that were taken back.
pub struct Timeline<S: Playable> {
    now: S,
    /// The states after 0, `SPACING`, `2 * SPACING`… steps, up to the cursor.
    copies: Vec<S>,
    steps: Vec<S::Step>,
    cursor: usize,
}

impl<S: Playable> Timeline<S> {
    /// A timeline at `start`, with `future` ready to be played by [`Timeline::forward`].
    pub fn new(start: S, future: Vec<S::Step>) -> Self {
        Self { copies: vec![start.clone()], now: start, steps: future, cursor: 0 }
    }

    pub fn now(&self) -> &S {
        &self.now
    }

    pub fn past(&self) -> &[S::Step] {
        &self.steps[..self.cursor]
    }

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
        self.copies.truncate(target / SPACING + 1);
        self.now.clone_from(&self.copies[target / SPACING]);
        self.cursor = target - target % SPACING;
        while self.cursor < target {
            self.forward();
        }
    }

    /// Forgets all but about the last `count` steps of the past.
    pub fn keep_last(&mut self, count: usize) {
        let copies = self.cursor.saturating_sub(count) / SPACING;
        self.copies.drain(..copies);
        self.steps.drain(..copies * SPACING);
        self.cursor -= copies * SPACING;
    }

    fn advance_cursor(&mut self) {
        self.cursor += 1;
        if self.cursor.is_multiple_of(SPACING) {
            self.copies.push(self.now.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use yellowline::random::Random;

    impl Playable for Vec<usize> {
        type Step = usize;

        fn play(&mut self, step: usize) -> Result<Report, Refusal> {
            if step == 0 {
                return Err(Refusal::Wall);
            }
            self.push(step);
            Ok(Report::default())
        }
    }

    #[test]
    fn it_agrees_with_two_plain_stacks() {
        let mut random = Random::new(1, 0);
        let mut timeline = Timeline::new(Vec::new(), Vec::new());
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        for _ in 0..5000 {
            match random.below(20) {
                0 => {
                    let count = random.below(20).min(timeline.past().len());
                    timeline.back(count);
                    undone.extend(done.drain(done.len() - count..).rev());
                }
                1 => timeline.keep_last(40),
                2..6 => {
                    assert_eq!(timeline.forward().is_some(), !undone.is_empty());
                    done.extend(undone.pop());
                }
                6 => assert!(timeline.push(0).is_err()),
                step => {
                    timeline.push(step).unwrap();
                    done.push(step);
                    undone.clear();
                }
            }
            assert_eq!(timeline.now(), &done);
        }
    }
}
