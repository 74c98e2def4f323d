//! What the steps of one tick leave for the losses to be worked out from.

use super::{Happening, Pos, Predator};

#[derive(Default)]
pub(super) struct Activity {
    /// Whether any predator got on. If none did, none would on the next tick either.
    pub any: bool,
    /// The tiles that dashes entered.
    swept: Vec<Pos>,
    /// The ids of the chargers that dashed, in order.
    dashers: Vec<usize>,
}

impl Activity {
    #[inline]
    pub fn note(&mut self, happening: Happening) {
        self.any |= happening.is_progress();
        if let Happening::Dashed { id, to, .. } = happening {
            self.swept.push(to);
            if self.dashers.last() != Some(&id) {
                self.dashers.push(id);
            }
        }
    }

    /// Must follow the last note.
    #[inline]
    pub fn finish(&mut self) {
        if self.has_dash() {
            self.swept.sort_unstable();
        }
    }

    #[inline]
    pub fn has_dash(&self) -> bool {
        !self.swept.is_empty()
    }

    #[inline]
    pub fn flattens(&self, predator: &Predator) -> bool {
        self.has_dash()
            && self.swept.binary_search(&predator.at()).is_ok()
            && self.dashers.binary_search(&predator.id()).is_err()
    }
}
