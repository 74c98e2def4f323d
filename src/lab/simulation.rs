//! A scene in play: stepping it forward and back, and editing it while it runs.

use super::{Comparison, Runner, Scene};
use crate::play::Timeline;
use crate::rules::{
    Board, Direction, Event, Happening, Kind, Line, Outcome, Pos, Refusal, Report, Tile,
};

/// How many moves and ticks can be undone.
const MAX_UNDO_STEPS: usize = 2000;

/// A scene, and the chase on it so far.
pub struct Simulation {
    /// The scene, with the user's changes.
    pub scene: Scene,
    /// The tile under the pointer, if the prey is following that.
    pub pointer_target: Option<Pos>,
    timeline: Timeline<Comparison>,
    /// Whether the last tick moved no predator, so that more ticks would not either.
    at_rest: bool,
    /// Whether every predator has now caught a prey that runs by itself. The chase stops there,
    /// since the prey's next move would start a new comparison and wipe out the result.
    is_finished: bool,
    /// The scene as it was at the start.
    pub(super) initial_scene: Scene,
    /// Everything that has been done since then, for a bot's predator to follow.
    pub(super) log: Vec<LogEntry>,
    /// Whether a bot's predator is still chasing, so that ticks go on after ours have finished.
    pub waits_for_bot: bool,
}

/// One entry of the log that a bot's predator follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LogEntry {
    Played(Event),
    Wall { at: Pos, is_built: bool },
}

impl Simulation {
    /// How many tiles the prey goes in one tick when it follows the pointer. It is enough to get
    /// away.
    pub const TILES_PER_TICK: u32 = 3;

    /// A simulation of `scene`, before its first tick.
    pub fn new(scene: Scene) -> Self {
        Self::starting(Comparison::new(&scene), scene)
    }

    /// As [`Simulation::new`], for a [bot's predator](super::BotPredator) to join. The statistics
    /// then never start over by themselves, since the bot's would not.
    pub fn with_bot(scene: Scene) -> Self {
        let comparison = Comparison { restarts_after_catch: false, ..Comparison::new(&scene) };
        Self::starting(comparison, scene)
    }

    fn starting(comparison: Comparison, scene: Scene) -> Self {
        Self {
            initial_scene: scene.clone(),
            scene,
            pointer_target: None,
            timeline: Timeline::new(comparison, Vec::new()),
            at_rest: false,
            is_finished: false,
            log: Vec::new(),
            waits_for_bot: false,
        }
    }

    /// The chase as it is now, with its statistics.
    pub fn comparison(&self) -> &Comparison {
        self.timeline.now()
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.comparison().chase.board()
    }

    /// The scene to save or to share. If the user steered the prey before the first tick, the prey
    /// starts where it was steered to.
    pub fn scene_to_save(&self) -> Scene {
        let is_waiting = self.comparison().ticks == 0
            && self.board().predators().iter().all(|it| self.scene.starts.contains(&it.at()));
        let prey = if is_waiting { self.steered_prey() } else { self.scene.prey };
        Scene { prey, ..self.scene.clone() }
    }

    /// Whether there is anything to step back through.
    pub fn has_past(&self) -> bool {
        !self.timeline.past().is_empty()
    }

    /// Whether every predator has caught the prey, or no tick would change anything.
    pub fn is_over(&self) -> bool {
        self.is_settled() || (!self.waits_for_bot && self.comparison().finished_on().is_some())
    }

    /// Whether no tick would change anything.
    pub fn is_settled(&self) -> bool {
        !self.waits_for_bot && (self.is_finished || (self.at_rest && !self.prey_runs()))
    }

    /// Whether the prey moves by itself before each tick.
    pub fn prey_runs(&self) -> bool {
        self.scene.runner != Runner::Still || self.pointer_target.is_some()
    }

    /// Switches to the next way in which the prey can run by itself.
    pub fn change_runner(&mut self) {
        self.scene.runner = self.scene.runner.next();
        self.is_finished = false;
    }

    /// Starts the chase over, keeping the user's changes to the scene.
    pub fn restart(&mut self) {
        let restarts_after_catch = self.comparison().restarts_after_catch;
        let comparison = Comparison { restarts_after_catch, ..Comparison::new(&self.scene) };
        *self = Self::starting(comparison, self.scene.clone());
    }

    /// Plays a move or a tick. Before a tick come the moves that the prey makes by itself.
    pub fn play(&mut self, event: Event) -> Result<Report, Refusal> {
        let catches = |it: &Self| it.comparison().traces.iter().flat_map(|it| it.caught_on).count();
        let catches_before = catches(self);
        match (event, self.scene.runner.steer(self.board(), self.comparison().heading)) {
            (Event::Move(_), _) => self.pointer_target = None,
            (Event::Tick, _) if self.is_finished && !self.waits_for_bot => {
                return Err(Refusal::Over);
            }
            (Event::Tick, Some(direction)) => _ = self.push(Event::Move(direction)),
            (Event::Tick, None) => self.follow_pointer(),
        }
        let is_idle = self.at_rest && !self.waits_for_bot;
        if event == Event::Tick && is_idle && self.timeline.past().last() == Some(&event) {
            return Err(Refusal::Over);
        }
        let mut report = self.push(event)?;
        self.timeline.keep_last(MAX_UNDO_STEPS);
        self.at_rest = event == Event::Tick && !report.predators_moved();
        // A predator that keeps up with a runner catches it on every tick. Only the first counts.
        let is_new_catch = catches(self) > catches_before;
        if !is_new_catch {
            report.outcome = Outcome::Playing;
            report.happenings.retain(|it| !matches!(it, Happening::Caught { .. }));
        }
        self.is_finished = (is_new_catch || (self.is_finished && event == Event::Tick))
            && self.scene.runner != Runner::Still
            && self.comparison().finished_on().is_some();
        Ok(report)
    }

    /// Undoes the last tick, and the moves that led up to it.
    pub fn step_back(&mut self) {
        let before = self.timeline.past().iter().rev().skip(1);
        let count = 1 + before.take_while(|&&event| event != Event::Tick).count();
        self.log.truncate(self.log.len() - count.min(self.timeline.past().len()));
        self.timeline.back(count);
        self.at_rest = false;
        self.is_finished = false;
        self.pointer_target = None;
    }

    /// Moves the given `start`, or else the prey, to `to`, and starts the chase over. Returns
    /// whether that tile was free.
    pub fn move_piece(&mut self, start: Option<Pos>, to: Pos) -> bool {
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

    /// Builds or clears walls on `tiles` while the chase runs. If any tile changes, the steps
    /// before it can no longer be undone.
    pub fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let (mut comparison, logged) = (self.comparison().clone(), self.log.len());
        let is_free = |tile: &Pos| *tile != self.scene.prey && !self.scene.starts.contains(tile);
        let max_changes = if build { self.scene.room_for_walls() } else { usize::MAX };
        for at in tiles.into_iter().filter(is_free) {
            if self.log.len() - logged == max_changes {
                break;
            }
            let was = comparison.chase.board().terrain().get(at);
            comparison.chase.set_wall(at, build);
            if comparison.chase.board().terrain().get(at) != was {
                self.log.push(LogEntry::Wall { at, is_built: build });
            }
        }
        if self.log.len() == logged {
            return;
        }
        self.scene.grid = comparison.chase.board().terrain().grid().clone();
        self.timeline = Timeline::new(comparison, Vec::new());
        self.at_rest = false;
    }

    /// The tile that the prey faces.
    pub fn tile_ahead(&self) -> Pos {
        self.board().prey() + self.comparison().heading.offset()
    }

    /// Swaps the prey with the first start, and starts the chase over.
    pub fn swap_ends(&mut self) {
        let prey = self.steered_prey();
        if let Some(&start) = self.scene.starts.first() {
            self.scene.prey = start;
            self.scene.move_start(start, prey);
        }
        self.restart();
    }

    /// Makes `kind` the explained kind, and adds it to the scene if it is missing. If it is the
    /// explained kind already, removes it instead. Returns whether the chase started over.
    pub fn pick(&mut self, kind: Kind) -> bool {
        let Scene { kinds, explained, .. } = &mut self.scene;
        let kinds_changed = kinds.insert(kind) || (*explained == Some(kind) && kinds.remove(&kind));
        *explained = kinds.get(&kind).or(kinds.first()).copied();
        if kinds_changed {
            self.restart();
        }
        kinds_changed
    }

    /// Plays one event, and adds it to the timeline and the log.
    fn push(&mut self, event: Event) -> Result<Report, Refusal> {
        self.timeline.push(event).inspect(|_| self.log.push(LogEntry::Played(event)))
    }

    /// Where the prey is now. If that is a start, gives the prey's own starting tile instead, since
    /// scene text has room for one thing on a tile.
    fn steered_prey(&self) -> Pos {
        let prey = self.board().prey();
        if self.scene.starts.contains(&prey) { self.scene.prey } else { prey }
    }

    /// Moves the prey a few tiles along the line to the pointer. A diagonal step takes two moves.
    fn follow_pointer(&mut self) {
        let Some(pointer_target) = self.pointer_target else { return };
        let start = self.board().prey();
        for next in Line::new(start, pointer_target).take(Self::TILES_PER_TICK as usize) {
            for direction in Direction::ALL {
                let (way, offset) = (next - self.board().prey(), direction.offset());
                if way.x * offset.x + way.y * offset.y > 0 {
                    _ = self.push(Event::Move(direction));
                }
            }
        }
        self.pointer_target.take_if(|_| self.timeline.now().chase.board().prey() == start);
    }
}
