//! The form factors that layouts are made for: a desktop window, or a phone either way up.

/// The side of a touch target that a finger cannot miss, in units.
pub const TOUCH_TARGET: f32 = 44.0;

/// The shape of the window, which chooses among the three layouts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FormFactor {
    /// A window of at least 640x480 units, with keys and a mouse.
    #[default]
    Desktop,
    /// A phone in portrait, or a window of that shape. It has at least 360x560 units.
    Portrait,
    /// A phone in landscape, with at least 560x320 units.
    Landscape,
}

impl FormFactor {
    /// Whether space is short, and buttons are sized for fingers.
    pub fn is_compact(self) -> bool {
        self != Self::Desktop
    }
}
