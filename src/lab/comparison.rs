//! The state of a scene at one moment, with the statistics by which its predators are compared.

use super::{Scene, Trace};
use crate::play::Playable;
use crate::rules::{Chase, Direction, Event, Pos, Refusal, Report, Spawn};

/// A scene at one moment of its chase, with statistics on every predator.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The board, the prey and the predators.
    pub chase: Chase,
    /// The trail and statistics of each predator, in the same order as on the board.
    pub traces: Vec<Trace>,
    /// The ticks since the comparison began.
    pub ticks: u32,
    /// The way the prey last moved.
    pub heading: Direction,
    /// Whether the statistics start over when every predator is on the prey, and it moves on.
    pub(super) restarts_after_catch: bool,
}

impl Comparison {
    /// `scene` at its start.
    pub fn new(scene: &Scene) -> Self {
        let from = |&at: &Pos| scene.kinds.iter().map(move |&kind| Spawn { kind, at });
        let spawns: Vec<Spawn> = scene.starts.iter().flat_map(from).collect();
        let chase = Chase::new(scene.grid.clone(), scene.prey, &spawns);
        let traces = fresh_traces(&chase);
        Self { chase, traces, ticks: 0, heading: Direction::Right, restarts_after_catch: true }
    }

    /// The tick on which the last predator caught the prey, once all have.
    pub fn finished_on(&self) -> Option<u32> {
        self.traces.iter().try_fold(0, |last, trace| Some(trace.caught_on?.max(last)))
    }
}

impl Playable for Comparison {
    type Step = Event;

    fn play(&mut self, event: Event) -> Result<Report, Refusal> {
        let before = self.chase.board().clone();
        let report = self.chase.apply(event)?;
        let after = self.chase.board();
        let changes = self.traces.iter_mut().zip(before.predators().iter().zip(after.predators()));
        let Event::Move(direction) = event else {
            self.ticks += 1;
            for (trace, (old, new)) in changes {
                trace.note_tick(old, new, self.ticks);
            }
            return Ok(report);
        };
        self.heading = direction;
        if self.restarts_after_catch
            && before.predators().iter().all(|predator| predator.at() == before.prey())
        {
            // The predators set off from one tile again, so a new comparison begins.
            self.traces = fresh_traces(&self.chase);
            self.ticks = 0;
            self.traces.iter_mut().for_each(|trace| trace.was_rebuilt_for_move = true);
        } else {
            changes.for_each(|(trace, (_, new))| trace.note_move(new, after.prey(), self.ticks));
        }
        Ok(report)
    }
}

fn fresh_traces(chase: &Chase) -> Vec<Trace> {
    let board = chase.board();
    board.predators().iter().map(|predator| Trace::new(predator, board.prey())).collect()
}
