//! Which gates are open. It follows from where everything stands.

use super::{Emblem, Grid, Pos};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Gates {
    /// For each of [`Emblem::ALL`], whether one of its plates has a weight on it.
    pressed: [bool; Emblem::ALL.len()],
    /// The gates that stay open because something stands in them, in reading order.
    propped: Vec<Pos>,
}

impl Gates {
    /// The gates of `grid`, with something standing on each of `weights`.
    pub fn new(grid: &Grid, weights: impl Iterator<Item = Pos>) -> Self {
        let mut gates = Self::default();
        for at in weights {
            let tile = grid.get(at);
            if let Some(emblem) = tile.plate_of() {
                gates.pressed[emblem as usize] = true;
            }
            gates.propped.extend(tile.gate_of().map(|_| at));
        }
        gates.propped.sort_unstable();
        gates
    }

    #[inline]
    pub fn is_pressed(&self, emblem: Emblem) -> bool {
        self.pressed[emblem as usize]
    }

    /// The gates of `grid` that are open.
    pub fn open(&self, grid: &Grid) -> impl Iterator<Item = Pos> {
        let pressed = Emblem::ALL.into_iter().filter(|&emblem| self.is_pressed(emblem));
        pressed.flat_map(|emblem| grid.find(emblem.gate())).chain(self.propped.iter().copied())
    }

    #[inline]
    pub fn is_open(&self, emblem: Emblem, at: Pos) -> bool {
        self.is_pressed(emblem) || self.propped.binary_search(&at).is_ok()
    }
}
