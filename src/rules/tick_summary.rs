//! What the predators did during one tick, as far as the rest of the tick needs to know: whether
//! any of them moved, and which tiles were dashed over, to find the flattened predators.

use super::{Happening, Pos, Predator};
use smallvec::SmallVec;

/// What the rest of a tick needs to know of the predators' steps.
#[derive(Default)]
pub(super) struct TickSummary {
    /// Whether any predator [made progress](Happening::is_progress). If none did, none would on the
    /// next tick either.
    pub has_progress: bool,
    /// The tiles that dashes entered. Sorted by [`TickSummary::finish`].
    dashed_tiles: SmallVec<[Pos; 16]>,
    /// The ids of the predators that dashed, in ascending order.
    dashers: SmallVec<[usize; 2]>,
}

impl TickSummary {
    #[inline(always)]
    pub fn record(&mut self, happening: Happening) {
        self.has_progress |= happening.is_progress();
        if let Happening::Dashed { id, .. } = happening {
            self.dashed_tiles.extend(happening.tiles_entered());
            self.dashers.push(id);
        }
    }

    /// Call this after the last happening has been recorded.
    #[inline]
    pub fn finish(&mut self) {
        if self.has_dash() {
            self.dashed_tiles.sort_unstable();
        }
    }

    #[inline]
    pub fn has_dash(&self) -> bool {
        !self.dashers.is_empty()
    }

    /// Whether `predator` stands on a tile that was dashed over, and did not dash itself.
    #[inline]
    pub fn is_flattened(&self, predator: &Predator) -> bool {
        self.has_dash()
            && self.dashed_tiles.binary_search(&predator.at()).is_ok()
            && self.dashers.binary_search(&predator.id()).is_err()
    }
}
