//! A scene in play: it can be stepped, stepped back and changed.

use super::{Experiment, Runner, Scene};
use crate::play::Timeline;
use crate::rules::{
    Board, Direction, Event, Happening, Kind, Line, Outcome, Pos, Refusal, Report, Tile,
};

/// How many moves and ticks can be stepped back.
const HISTORY: usize = 2000;

pub struct Bench {
    /// The scene as the player has changed it.
    pub scene: Scene,
    /// Where the prey is heading by itself.
    pub lure: Option<Pos>,
    timeline: Timeline<Experiment>,
    /// Whether the last tick changed nothing, so that more would not either.
    at_rest: bool,
    /// Set by the last catch of a runner. Its next move would begin a new comparison, and wipe the result.
    is_decided: bool,
}

impl Bench {
    /// The tiles a tick that a lured prey goes: enough to get away.
    pub const STRIDE: u32 = 3;

    pub fn new(scene: Scene) -> Self {
        let timeline = Timeline::new(Experiment::new(&scene), Vec::new());
        Self { scene, lure: None, timeline, at_rest: false, is_decided: false }
    }

    pub fn experiment(&self) -> &Experiment {
        self.timeline.now()
    }

    pub fn board(&self) -> &Board {
        self.experiment().chase.board()
    }

    /// Whether no tick would change anything.
    pub fn is_settled(&self) -> bool {
        self.is_decided || (self.at_rest && !self.prey_runs())
    }

    /// Whether the prey moves by itself before each tick.
    pub fn prey_runs(&self) -> bool {
        self.scene.runner != Runner::Still || self.lure.is_some()
    }

    /// Gives the prey its next way to run.
    pub fn change_runner(&mut self) {
        (self.scene.runner, self.is_decided) = (self.scene.runner.next(), false);
    }

    /// Starts the scene over, as it now is.
    pub fn restart(&mut self) {
        *self = Self::new(self.scene.clone());
    }

    /// Plays a move; or a tick, after the moves that the prey makes by itself.
    pub fn play(&mut self, event: Event) -> Result<Report, Refusal> {
        let catches = |it: &Self| it.experiment().traces.iter().flat_map(|it| it.caught_on).count();
        let catches_before = catches(self);
        match (event, self.scene.runner.steer(self.board(), self.experiment().heading)) {
            (Event::Move(_), _) => self.lure = None,
            (Event::Tick, _) if self.is_decided => return Err(Refusal::Over),
            (Event::Tick, Some(direction)) => _ = self.timeline.push(Event::Move(direction)),
            (Event::Tick, None) => self.follow_lure(),
        }
        if event == Event::Tick && self.at_rest && self.timeline.past().last() == Some(&event) {
            return Err(Refusal::Over);
        }
        let mut report = self.timeline.push(event)?;
        self.timeline.keep_last(HISTORY);
        self.at_rest = event == Event::Tick && !report.predators_moved();
        // A predator that keeps up with a runner catches it on every tick. Only the first counts.
        let is_new_catch = catches(self) > catches_before;
        if !is_new_catch {
            report.outcome = Outcome::Playing;
            report.happenings.retain(|it| !matches!(it, Happening::Caught { .. }));
        }
        self.is_decided = is_new_catch
            && self.scene.runner != Runner::Still
            && self.experiment().finished_on().is_some();
        Ok(report)
    }

    /// Takes back the last tick, and the moves that led up to it.
    pub fn step_back(&mut self) {
        let before = self.timeline.past().iter().rev().skip(1);
        self.timeline.back(1 + before.take_while(|&&event| event != Event::Tick).count());
        (self.at_rest, self.is_decided, self.lure) = (false, false, None);
    }

    /// Puts one of the starts, or else the prey, on `to`, and starts over.
    pub fn carry(&mut self, start: Option<usize>, to: Pos) {
        if self.scene.grid.get(to) != Tile::Wall {
            self.scene.prey = self.board().prey();
            *start.map_or(&mut self.scene.prey, |index| &mut self.scene.starts[index]) = to;
            self.restart();
        }
    }

    /// Changes the walls under the chase as it runs. Stepping back then stops here.
    pub fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let mut experiment = self.experiment().clone();
        let is_free = |tile: &Pos| *tile != self.scene.prey && !self.scene.starts.contains(tile);
        tiles.into_iter().filter(is_free).for_each(|tile| experiment.chase.set_wall(tile, build));
        self.scene.grid = experiment.chase.board().terrain().grid().clone();
        (self.timeline, self.at_rest) = (Timeline::new(experiment, Vec::new()), false);
    }

    pub fn toggle_wall_ahead(&mut self) {
        let ahead = self.board().prey() + self.experiment().heading.offset();
        self.set_walls([ahead], self.scene.grid.get(ahead) != Tile::Wall);
    }

    pub fn swap_ends(&mut self) {
        let prey = self.board().prey();
        self.scene.prey = std::mem::replace(&mut self.scene.starts[0], prey);
        self.restart();
    }

    /// Takes `kind` out of the scene, or brings it in.
    pub fn switch(&mut self, kind: Kind) {
        if !self.scene.kinds.remove(&kind) {
            self.scene.kinds.insert(kind);
        }
        self.restart();
    }

    /// Takes the prey a few steps along the line to the lure, each as one or two moves.
    fn follow_lure(&mut self) {
        let Some(lure) = self.lure else { return };
        let start = self.board().prey();
        for next in Line::new(start, lure).take(Self::STRIDE as usize) {
            for direction in Direction::ALL {
                let (way, offset) = (next - self.board().prey(), direction.offset());
                if way.x * offset.x + way.y * offset.y > 0 {
                    _ = self.timeline.push(Event::Move(direction));
                }
            }
        }
        self.lure.take_if(|_| self.timeline.now().chase.board().prey() == start);
    }
}
