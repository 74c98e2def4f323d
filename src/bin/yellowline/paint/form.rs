//! The shapes of window that layouts are made for.

/// The side of a button that a finger cannot miss.
pub const FINGER: f32 = 44.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// At least 640x480 units, with keys and a mouse.
    #[default]
    Desk,
    /// A phone or a window like one, of at least 360x560.
    Upright,
    /// The same on its side, of at least 560x320.
    Sideways,
}

impl Form {
    /// Whether room is short and buttons are made for fingers.
    pub fn is_compact(self) -> bool {
        self != Self::Desk
    }
}
