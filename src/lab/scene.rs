//! A scene: the starting position and the settings of one demonstration.

use super::{Runner, SourceLevel};
use crate::level::{Label, Level, TickInterval};
use crate::rules::{Chase, DistanceMap, Grid, Kind, Pos, Tile};
use std::collections::BTreeSet;
use std::sync::Arc;
use strum::{Display, VariantArray};

/// The caption of a scene that is made from a plain level, whose own tip is about winning it.
pub(super) const PLAIN_LEVEL_CAPTION: &str =
    "All start from one tile, and only the tracker finds its way round walls.";

/// What a scene shows besides the chase. It displays as the value of `lab.show` in scene text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ViewMode {
    /// Only the chase.
    Nothing,
    /// The line from the prey back to the predators' start, which can differ from the way there.
    WayBack,
    /// One pixel for each tile, and a prey that follows the pointer.
    Pixels,
}

/// The start of a [free chase](Chase), in which only walls count, with a title and a caption.
///
/// It parses from scene text and displays as scene text, which is level text with the lab's
/// settings in comments.
///
/// ```
/// use yellowline::lab::{Runner, Scene};
///
/// let text = "; lab.kinds: line tracker\n; lab.runner: laps\nname: Round\n@.#.L\n.....\n";
/// let scene: Scene = text.parse()?;
/// assert_eq!((scene.kinds.len(), scene.runner), (2, Runner::Laps));
/// assert_eq!(scene.to_string(), text);
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The title.
    pub name: Label,
    /// A line or two to show below the board.
    pub caption: Label,
    /// The board, which has only floor and walls.
    pub grid: Arc<Grid>,
    /// Where the prey starts.
    pub prey: Pos,
    /// The starting tiles of the predators. One predator of each kind starts on each of them.
    pub starts: BTreeSet<Pos>,
    /// The kinds of predator that chase.
    pub kinds: BTreeSet<Kind>,
    /// The kind whose steps the lesson explains. It is one of `kinds`.
    pub explained: Option<Kind>,
    /// The time between ticks.
    pub tick: TickInterval,
    /// How the prey moves by itself.
    pub runner: Runner,
    /// What is shown besides the chase.
    pub view_mode: ViewMode,
    /// The text that the scene was read from, so that saving keeps what the lab does not show.
    pub original: SourceLevel,
}

impl Scene {
    /// A scene on the walls of a plain `level`.
    ///
    /// The line predator, the simple one, the level's own kinds and, if there are walls, the
    /// tracker all start where the level's first predator does, or else far from the prey.
    pub fn of(level: &Level) -> Self {
        let (prey, spawns) = (level.setup.prey(), level.setup.spawns());
        let grid =
            Chase::new(level.setup.grid().clone(), prey, &[]).board().terrain().grid().clone();
        let first_predator = spawns.first().map(|spawn| spawn.at);
        let start = first_predator.or_else(|| {
            let walk = DistanceMap::new(&grid, [prey], |_| true);
            grid.places().max_by_key(|&pos| walk.to(pos))
        });
        let tracker = (grid.count(Tile::Wall) > 0).then_some(Kind::Tracker);
        let kinds =
            spawns.iter().map(|it| it.kind).chain([Kind::Line, Kind::Simple]).chain(tracker);
        Self {
            name: Label::new(level.title()),
            caption: Label::new(PLAIN_LEVEL_CAPTION),
            grid,
            prey,
            starts: start.into_iter().collect(),
            kinds: kinds.collect(),
            explained: Some(Kind::Line),
            tick: level.tick,
            runner: Runner::Still,
            view_mode: ViewMode::Nothing,
            original: SourceLevel::new(level, first_predator),
        }
    }

    /// The level that the scene was made from, if that was a plain level with no lab settings.
    pub fn plain_original(&self) -> Option<&Level> {
        self.original.level().filter(|level| !Self::is_scene_text(level))
    }

    /// Moves the start on `from`, if there is one, to `to`.
    pub(super) fn move_start(&mut self, from: Pos, to: Pos) {
        if self.starts.remove(&from) {
            self.starts.insert(to);
            self.original.follow_start(from, to);
        }
    }

    /// Whether the walls, the prey and the starts are the same in both scenes.
    pub(super) fn has_board_of(&self, other: &Self) -> bool {
        (&self.grid, self.prey, &self.starts) == (&other.grid, other.prey, &other.starts)
    }

    /// Whether both scenes would be written with the same lab settings.
    pub(super) fn has_settings_of(&self, other: &Self) -> bool {
        (&self.kinds, self.explained, self.runner, self.view_mode)
            == (&other.kinds, other.explained, other.runner, other.view_mode)
    }
}
