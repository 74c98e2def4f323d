//! The game speed that the player has chosen.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

/// A share of the normal speed, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Speed(u16);

impl Speed {
    /// 100%.
    pub const NORMAL: Self = Self(100);
    /// 25%.
    pub const SLOW_MOTION: Self = Self(25);
    /// The speeds on offer, in percent.
    const ALL: [u16; 9] = [10, 25, 50, 75, 100, 125, 150, 200, 400];

    /// The speed that is `notches` places faster in the list, or slower if that is negative. It
    /// stops at the ends of the list.
    pub fn shifted(self, notches: isize) -> Self {
        let index = Self::ALL.partition_point(|&percent| percent < self.0);
        Self(Self::ALL[index.saturating_add_signed(notches).min(Self::ALL.len() - 1)])
    }

    /// How long `normal` takes at this speed.
    pub fn scale(self, normal: Duration) -> Duration {
        normal * 100 / self.0.into()
    }
}

impl TryFrom<u16> for Speed {
    type Error = &'static str;

    fn try_from(percent: u16) -> Result<Self, Self::Error> {
        Self::ALL.contains(&percent).then_some(Self(percent)).ok_or("not a speed")
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
