//! Positions and directions on the board.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Sub};

/// A tile's position, or the offset between two. `x` grows to the right and `y` grows down.
///
/// Positions sort in reading order: row by row, left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The offsets to a tile's eight neighbours and to itself, in reading order.
    #[rustfmt::skip]
    pub(super) const AROUND: [Self; 9] = [
        Self::new(-1, -1), Self::new(0, -1), Self::new(1, -1),
        Self::new(-1,  0), Self::new(0,  0), Self::new(1,  0),
        Self::new(-1,  1), Self::new(0,  1), Self::new(1,  1),
    ];

    /// The position in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Its eight neighbours and itself, in reading order.
    #[inline]
    pub(crate) fn around(self) -> impl Iterator<Item = Self> {
        Self::AROUND.into_iter().map(move |step| self + step)
    }

    /// The Chebyshev distance to `other`: the fewest steps on open ground, where a diagonal step
    /// counts as one.
    #[inline]
    pub fn chebyshev_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the Euclidean distance to `other`, by which a tracker breaks ties. Both must
    /// be on one board or next to it, or the square could overflow.
    #[inline]
    pub fn squared_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }
}

impl Add for Pos {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Ord for Pos {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// A direction in which the prey can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The offset of one move in this direction.
    #[inline]
    pub const fn offset(self) -> Pos {
        match self {
            Self::Up => Pos::new(0, -1),
            Self::Down => Pos::new(0, 1),
            Self::Left => Pos::new(-1, 0),
            Self::Right => Pos::new(1, 0),
        }
    }

    /// The opposite direction.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
