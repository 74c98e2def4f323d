//! The repetition that makes an arena look designed.

use crate::rules::{Grid, Pos, Tile};

/// How everything drawn on an arena is repeated.
#[derive(Clone, Copy, Debug)]
pub(super) enum Symmetry {
    /// Left to right, and top to bottom.
    Mirror,
    /// Turned half way round the centre.
    HalfTurn,
}

impl Symmetry {
    /// `pos` and its twins, which on an axis may be `pos` again.
    pub(super) fn images(self, grid: &Grid, pos: Pos) -> [Pos; 4] {
        let turned = Pos::new(grid.width() - 1, grid.height() - 1) - pos;
        match self {
            Self::Mirror => [pos, turned, Pos::new(pos.x, turned.y), Pos::new(turned.x, pos.y)],
            Self::HalfTurn => [pos, turned, pos, turned],
        }
    }

    /// Puts `tile` at `pos` and at its twins.
    pub(super) fn draw(self, grid: &mut Grid, pos: Pos, tile: Tile) {
        for image in self.images(grid, pos) {
            grid.set(image, tile);
        }
    }
}
