//! Keeping the parts of a level that the lab does not show.
//!
//! The lab's board has only floor and walls, and its starts have no kind. A level can also have
//! berries, pits, crates, plates, gates, exits and more predators: the *hidden pieces*. The user
//! cannot see them in the lab, and so never means to remove one. When a scene is written, they are
//! merged back into its board.

use super::Scene;
use crate::level::Level;
use crate::rules::{Cell, Grid, Kind, Pos, Setup, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// The level that a scene was read from. The default is that of a scene which was made in code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceLevel {
    level: Option<Level>,
    /// For each start that is a predator of the level: from its present tile to its tile there.
    starts: BTreeMap<Pos, Pos>,
}

/// A hidden piece, and its tile in the original level.
struct Piece {
    cell: Cell,
    at: Pos,
}

impl SourceLevel {
    /// `level`, whose predators on `starts` are the scene's starts. The others are hidden.
    pub(super) fn new(level: &Level, starts: impl IntoIterator<Item = Pos>) -> Self {
        Self { level: Some(level.clone()), starts: starts.into_iter().map(|at| (at, at)).collect() }
    }

    pub(super) fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// Notes that a start has moved, so that its predator keeps its letter.
    pub(super) fn follow_start(&mut self, from: Pos, to: Pos) {
        if let Some(first_tile) = self.starts.remove(&from) {
            self.starts.insert(to, first_tile);
        }
    }

    fn hidden_pieces(&self) -> Vec<Piece> {
        let Some(Level { setup, .. }) = &self.level else { return Vec::new() };
        let tiles = hidden_tiles().flat_map(|tile| {
            setup.grid().find(tile).map(move |at| Piece { cell: Cell::Empty(tile), at })
        });
        let starts = BTreeSet::from_iter(self.starts.values());
        let predators = setup.spawns().iter().filter(|spawn| !starts.contains(&spawn.at));
        tiles
            .chain(predators.map(|it| Piece { cell: Cell::Predator(it.kind), at: it.at }))
            .collect()
    }

    /// How many hidden pieces there are, without listing them.
    fn hidden_count(&self) -> usize {
        let Some(Level { setup, .. }) = &self.level else { return 0 };
        let tiles: usize = hidden_tiles().map(|tile| setup.grid().count(tile)).sum();
        tiles + setup.spawns().len() - self.starts.len()
    }

    /// The predator of the level that the start on `at` stands for, if any.
    fn predator_on(&self, at: Pos) -> Option<Cell> {
        Some(self.level.as_ref()?.setup.cell(*self.starts.get(&at)?))
    }
}

impl Scene {
    /// How many more walls can be built before a hidden piece would have no tile left.
    pub(super) fn room_for_walls(&self) -> usize {
        let needed = 1 + self.starts.len() + self.original.hidden_count();
        self.grid.count(Tile::Floor).saturating_sub(needed)
    }

    /// The scene's walls, prey and starts, with every hidden piece merged in.
    ///
    /// Level text has room for one thing on a tile. So a piece that the user has covered, by a
    /// wall, the prey or a start, moves to the nearest free tile.
    pub(super) fn merged_setup(&self) -> Setup {
        let mut setup = Setup::new(Grid::clone(&self.grid), self.prey);
        let pieces = self.original.hidden_pieces();
        // A start that the level did not have is left out rather than take a piece's last tile.
        let has_spare_tile = self.grid.count(Tile::Floor) > pieces.len() + self.starts.len();
        let new_predator = Cell::Predator(self.kinds.first().copied().unwrap_or(Kind::Line));
        for &start in &self.starts {
            let predator = self.original.predator_on(start);
            if let Some(predator) = predator.or(has_spare_tile.then_some(new_predator)) {
                setup.put(start, predator);
            }
        }
        let (in_place, covered): (Vec<_>, Vec<_>) =
            pieces.into_iter().partition(|piece| is_free(&setup, piece.at));
        for Piece { cell, at } in in_place {
            setup.put(at, cell);
        }
        for Piece { cell, at } in covered {
            if let Some(free) = nearest_free_tile(&setup, at) {
                setup.put(free, cell);
            }
        }
        setup
    }
}

fn hidden_tiles() -> impl Iterator<Item = Tile> {
    Tile::ALL.into_iter().filter(|tile| !matches!(tile, Tile::Floor | Tile::Wall))
}

fn is_free(setup: &Setup, at: Pos) -> bool {
    setup.cell(at) == Cell::Empty(Tile::Floor)
}

/// Searches squares of doubling size around `centre`, so that a large board is seldom scanned.
fn nearest_free_tile(setup: &Setup, centre: Pos) -> Option<Pos> {
    (0..=Grid::MAX_SIDE.ilog2()).find_map(|doublings| {
        let corner = Pos::new(1 << doublings, 1 << doublings);
        let [first, last] = [centre - corner, centre + corner].map(|at| setup.grid().clamp(at));
        let square =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos::new(x, y)));
        square.filter(|&at| is_free(setup, at)).min_by_key(|at| at.squared_distance(centre))
    })
}
