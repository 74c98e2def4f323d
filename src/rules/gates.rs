//! Which gates are open. That follows from what stands on the plates and in the gates.

use super::{GateSymbol, Grid, Pos};

/// The state of a board's plates and gates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Gates {
    /// For each symbol, whether something stands on one of its plates.
    pressed: [bool; GateSymbol::ALL.len()],
    /// The gates that stay open because something stands in them, in reading order.
    held_open: Vec<Pos>,
}

impl Gates {
    /// The state of the gates of `grid`, when a creature or a crate stands on each of `weights`.
    pub fn new(grid: &Grid, weights: impl Iterator<Item = Pos>) -> Self {
        let mut gates = Self::default();
        for at in weights {
            let tile = grid.get(at);
            if let Some(symbol) = tile.plate_of() {
                gates.pressed[symbol as usize] = true;
            }
            gates.held_open.extend(tile.gate_of().map(|_| at));
        }
        gates.held_open.sort_unstable();
        gates
    }

    #[inline]
    pub fn is_pressed(&self, symbol: GateSymbol) -> bool {
        self.pressed[symbol as usize]
    }

    /// The gates of `grid` that are open.
    pub fn open(&self, grid: &Grid) -> impl Iterator<Item = Pos> {
        let pressed = GateSymbol::ALL.into_iter().filter(|&symbol| self.is_pressed(symbol));
        pressed.flat_map(|symbol| grid.find(symbol.gate())).chain(self.held_open.iter().copied())
    }

    #[inline]
    pub fn is_open(&self, symbol: GateSymbol, at: Pos) -> bool {
        self.is_pressed(symbol) || self.held_open.binary_search(&at).is_ok()
    }
}
