//! A scene in play: it can be stepped, stepped back and changed.

use super::{Experiment, Runner, Scene};
use crate::play::Timeline;
use crate::rules::{
    Board, Direction, Event, Happening, Kind, Line, Outcome, Pos, Refusal, Report, Tile,
};

/// How many moves and ticks can be stepped back.
const HISTORY: usize = 2000;

/// A scene, and its chase so far.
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
    /// The scene as it was at the start, and all that has been done to it since.
    pub(super) origin: Scene,
    pub(super) journal: Vec<Deed>,
    /// Whether a guest is still on its way, so that ticks go on though ours are done.
    pub awaits_guest: bool,
}

/// Something done on a bench, for a guest to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Played(Event),
    Wall { at: Pos, is_built: bool },
}

impl Bench {
    /// The tiles a tick that a lured prey goes: enough to get away.
    pub const STRIDE: u32 = 3;

    /// `scene`, ready to run.
    pub fn new(scene: Scene) -> Self {
        Self::starting(scene, true)
    }

    /// As [`Bench::new`], for a [guest](super::Guest) to follow. All is then one comparison.
    pub fn for_guest(scene: Scene) -> Self {
        Self::starting(scene, false)
    }

    fn starting(scene: Scene, begins_anew: bool) -> Self {
        let experiment = Experiment { begins_anew, ..Experiment::new(&scene) };
        Self {
            origin: scene.clone(),
            scene,
            lure: None,
            timeline: Timeline::new(experiment, Vec::new()),
            at_rest: false,
            is_decided: false,
            journal: Vec::new(),
            awaits_guest: false,
        }
    }

    /// The chase as it stands, with its figures.
    pub fn experiment(&self) -> &Experiment {
        self.timeline.now()
    }

    /// The ground and the pieces as they stand.
    pub fn board(&self) -> &Board {
        self.experiment().chase.board()
    }

    /// The scene to keep or to share. Until the chase begins, the prey is where it was steered to.
    pub fn staged(&self) -> Scene {
        let is_waiting = self.experiment().ticks == 0
            && self.board().predators().iter().all(|it| self.scene.starts.contains(&it.at()));
        let prey = if is_waiting { self.steered_prey() } else { self.scene.prey };
        Scene { prey, ..self.scene.clone() }
    }

    /// Whether there is anything to step back through.
    pub fn has_past(&self) -> bool {
        !self.timeline.past().is_empty()
    }

    /// Whether every predator has made its catch, or no tick would change anything.
    pub fn is_over(&self) -> bool {
        self.is_settled() || (!self.awaits_guest && self.experiment().finished_on().is_some())
    }

    /// Whether no tick would change anything.
    pub fn is_settled(&self) -> bool {
        !self.awaits_guest && (self.is_decided || (self.at_rest && !self.prey_runs()))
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
        *self = Self::starting(self.scene.clone(), self.experiment().begins_anew);
    }

    /// Plays a move; or a tick, after the moves that the prey makes by itself.
    pub fn play(&mut self, event: Event) -> Result<Report, Refusal> {
        let catches = |it: &Self| it.experiment().traces.iter().flat_map(|it| it.caught_on).count();
        let catches_before = catches(self);
        match (event, self.scene.runner.steer(self.board(), self.experiment().heading)) {
            (Event::Move(_), _) => self.lure = None,
            (Event::Tick, _) if self.is_decided && !self.awaits_guest => return Err(Refusal::Over),
            (Event::Tick, Some(direction)) => _ = self.push(Event::Move(direction)),
            (Event::Tick, None) => self.follow_lure(),
        }
        let is_idle = self.at_rest && !self.awaits_guest;
        if event == Event::Tick && is_idle && self.timeline.past().last() == Some(&event) {
            return Err(Refusal::Over);
        }
        let mut report = self.push(event)?;
        self.timeline.keep_last(HISTORY);
        self.at_rest = event == Event::Tick && !report.predators_moved();
        // A predator that keeps up with a runner catches it on every tick. Only the first counts.
        let is_new_catch = catches(self) > catches_before;
        if !is_new_catch {
            report.outcome = Outcome::Playing;
            report.happenings.retain(|it| !matches!(it, Happening::Caught { .. }));
        }
        self.is_decided = (is_new_catch || (self.is_decided && event == Event::Tick))
            && self.scene.runner != Runner::Still
            && self.experiment().finished_on().is_some();
        Ok(report)
    }

    /// Takes back the last tick, and the moves that led up to it.
    pub fn step_back(&mut self) {
        let before = self.timeline.past().iter().rev().skip(1);
        let count = 1 + before.take_while(|&&event| event != Event::Tick).count();
        self.journal.truncate(self.journal.len() - count.min(self.timeline.past().len()));
        self.timeline.back(count);
        (self.at_rest, self.is_decided, self.lure) = (false, false, None);
    }

    /// Puts a `start`, or else the prey, on `to`, and starts over. Tells whether there was room.
    pub fn carry(&mut self, start: Option<Pos>, to: Pos) -> bool {
        let steered = self.steered_prey();
        let has_room = self.scene.grid.get(to) != Tile::Wall
            && !self.scene.starts.contains(&to)
            && (start.is_none() || to != steered);
        if has_room {
            self.scene.prey = if start.is_some() { steered } else { to };
            if let Some(start) = start {
                self.scene.move_start(start, to);
            }
            self.restart();
        }
        has_room
    }

    /// Changes the walls under the chase as it runs. If any changed, stepping back stops here.
    pub fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let (mut experiment, deeds) = (self.experiment().clone(), self.journal.len());
        let is_free = |tile: &Pos| *tile != self.scene.prey && !self.scene.starts.contains(tile);
        let most = if build { self.scene.room_for_walls() } else { usize::MAX };
        for at in tiles.into_iter().filter(is_free) {
            if self.journal.len() - deeds == most {
                break;
            }
            let was = experiment.chase.board().terrain().get(at);
            experiment.chase.set_wall(at, build);
            if experiment.chase.board().terrain().get(at) != was {
                self.journal.push(Deed::Wall { at, is_built: build });
            }
        }
        if self.journal.len() == deeds {
            return;
        }
        self.scene.grid = experiment.chase.board().terrain().grid().clone();
        (self.timeline, self.at_rest) = (Timeline::new(experiment, Vec::new()), false);
    }

    /// The tile that the prey faces.
    pub fn tile_ahead(&self) -> Pos {
        self.board().prey() + self.experiment().heading.offset()
    }

    /// Lets the prey and the first start change places, and starts over.
    pub fn swap_ends(&mut self) {
        let prey = self.steered_prey();
        if let Some(&start) = self.scene.starts.first() {
            self.scene.prey = start;
            self.scene.move_start(start, prey);
        }
        self.restart();
    }

    /// Turns the explanation to `kind`, and brings it in if need be. The kind that is being
    /// explained is taken out instead. Tells whether the scene started over.
    pub fn pick(&mut self, kind: Kind) -> bool {
        let Scene { kinds, explained, .. } = &mut self.scene;
        let is_recast = kinds.insert(kind) || (*explained == Some(kind) && kinds.remove(&kind));
        *explained = kinds.get(&kind).or(kinds.first()).copied();
        if is_recast {
            self.restart();
        }
        is_recast
    }

    fn push(&mut self, event: Event) -> Result<Report, Refusal> {
        self.timeline.push(event).inspect(|_| self.journal.push(Deed::Played(event)))
    }

    /// Where the prey is now, unless that is a start: scene text has room for one thing on a tile.
    fn steered_prey(&self) -> Pos {
        let prey = self.board().prey();
        if self.scene.starts.contains(&prey) { self.scene.prey } else { prey }
    }

    /// Takes the prey a few steps along the line to the lure, each as one or two moves.
    fn follow_lure(&mut self) {
        let Some(lure) = self.lure else { return };
        let start = self.board().prey();
        for next in Line::new(start, lure).take(Self::STRIDE as usize) {
            for direction in Direction::ALL {
                let (way, offset) = (next - self.board().prey(), direction.offset());
                if way.x * offset.x + way.y * offset.y > 0 {
                    _ = self.push(Event::Move(direction));
                }
            }
        }
        self.lure.take_if(|_| self.timeline.now().chase.board().prey() == start);
    }
}
