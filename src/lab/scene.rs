//! What the lab can show.

use super::Runner;
use crate::level::{Label, Level, Tick};
use crate::rules::{Cell, Chase, Grid, Kind, Pos, Setup, Tile, Walk};
use std::collections::BTreeSet;
use std::sync::Arc;
use strum::{Display, VariantArray};

/// What a scene shows besides the chase. It displays as scene text has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Exhibit {
    /// Only the chase.
    Nothing,
    /// The line from the prey to the predators' start.
    WayBack,
    /// One pixel to a tile, and a prey that follows the pointer.
    Pixels,
}

/// A free chase, and what to say about it. It parses from scene text and displays as scene text,
/// which is level text with the lab's settings in comments.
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
    /// Its title.
    pub name: Label,
    /// A line or two to show below it.
    pub caption: Label,
    /// Floor and walls.
    pub grid: Arc<Grid>,
    /// Where the prey starts.
    pub prey: Pos,
    /// One predator of each kind starts on each of these.
    pub starts: BTreeSet<Pos>,
    /// The kinds that chase.
    pub kinds: BTreeSet<Kind>,
    /// The one of them that is explained.
    pub explained: Option<Kind>,
    /// The time between ticks.
    pub tick: Tick,
    /// How the prey moves by itself.
    pub runner: Runner,
    /// What else it shows.
    pub exhibit: Exhibit,
    /// The comments of its text that are no settings, each line with its semicolon.
    pub remarks: Vec<Label>,
    /// The plain level that it was made from, if any.
    pub source: Option<Level>,
}

impl Scene {
    /// The walls of `level`. Line, simple, its own kinds of predator and, among walls, the tracker
    /// all start where its first predator does, or else far away.
    pub fn of(level: &Level) -> Self {
        let (prey, spawns) = (level.setup.prey(), level.setup.spawns());
        let grid =
            Chase::new(level.setup.grid().clone(), prey, &[]).board().terrain().grid().clone();
        let start = spawns.first().map(|spawn| spawn.at).or_else(|| {
            let walk = Walk::new(&grid, [prey], |_| true);
            grid.places().max_by_key(|&pos| walk.to(pos))
        });
        let tracker = (grid.count(Tile::Wall) > 0).then_some(Kind::Tracker);
        let kinds =
            spawns.iter().map(|it| it.kind).chain([Kind::Line, Kind::Simple]).chain(tracker);
        Self {
            name: Label::new(level.title()),
            caption: Label::new(
                "All start from one tile, and only the tracker finds its way round walls.",
            ),
            grid,
            prey,
            starts: start.into_iter().collect(),
            kinds: kinds.collect(),
            explained: Some(Kind::Line),
            tick: level.tick,
            runner: Runner::Still,
            exhibit: Exhibit::Nothing,
            remarks: Vec::new(),
            source: Some(level.clone()),
        }
    }

    /// The scene as a plain level, which has room for one predator on each start. Until the player
    /// changes its board, that is the level that it was made from.
    pub fn level(&self) -> Level {
        let is_as = |made: Self| {
            (&made.grid, made.prey, &made.starts) == (&self.grid, self.prey, &self.starts)
        };
        let source = self.source.as_ref().filter(|source| is_as(Self::of(source)));
        source.cloned().unwrap_or_else(|| self.bare_level())
    }

    /// Its rows and its keys, with no comments.
    pub(super) fn bare_level(&self) -> Level {
        let mut setup = Setup::new(Grid::clone(&self.grid), self.prey);
        let kind = self.kinds.first().copied().unwrap_or(Kind::Line);
        self.starts.iter().for_each(|&start| _ = setup.put(start, Cell::Predator(kind)));
        let mut level = Level::new(setup);
        (level.name, level.tip, level.tick) = (self.name.clone(), self.caption.clone(), self.tick);
        level
    }
}
