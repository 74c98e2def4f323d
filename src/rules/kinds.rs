//! The kinds of tile and of predator, each described once.

use std::fmt;
use strum::VariantArray;

/// What the ground is at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Tile {
    /// Open ground.
    Floor,
    /// Stops everyone.
    Wall,
    /// Stops the prey, and swallows one predator, which fills it.
    Pit,
    /// Must be taken before the level can be won.
    Berry,
    /// Wins the level once no berry is left.
    Exit,
}

pub(crate) struct Ground {
    pub glyph: char,
    pub walkable: bool,
    /// Whether play can turn it into floor.
    pub clears: bool,
}

impl Tile {
    /// Every tile.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    #[inline]
    pub(crate) const fn ground(self) -> Ground {
        match self {
            Self::Floor => Ground { glyph: '.', walkable: true, clears: false },
            Self::Wall => Ground { glyph: '#', walkable: false, clears: false },
            Self::Pit => Ground { glyph: 'O', walkable: false, clears: true },
            Self::Berry => Ground { glyph: '*', walkable: true, clears: true },
            Self::Exit => Ground { glyph: '>', walkable: true, clears: false },
        }
    }

    /// Whether the prey may step here.
    #[inline]
    pub fn is_walkable(self) -> bool {
        self.ground().walkable
    }
}

/// How a predator chases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Kind {
    /// Follows the [line](super::Line) to the prey, rebuilt when the prey moves. A wall stops it.
    Line,
    /// Steps toward the prey on each axis that differs, and slides along walls.
    Simple,
    /// Follows the line to where the prey is heading.
    Interceptor,
    /// Takes a shortest route around walls and pits.
    Tracker,
    /// Locks a line through the prey, winds up, and dashes along it, flattening other predators.
    Charger,
}

pub(crate) struct Breed {
    pub name: &'static str,
    pub glyph: char,
    pub keeps_path: bool,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    #[inline]
    pub(crate) const fn breed(self) -> Breed {
        match self {
            Self::Line => Breed { name: "line", glyph: 'L', keeps_path: true },
            Self::Simple => Breed { name: "simple", glyph: 'S', keeps_path: false },
            Self::Interceptor => Breed { name: "interceptor", glyph: 'I', keeps_path: true },
            Self::Tracker => Breed { name: "tracker", glyph: 'T', keeps_path: false },
            Self::Charger => Breed { name: "charger", glyph: 'C', keeps_path: true },
        }
    }

    /// Whether it keeps a path between ticks. The others decide afresh on every tick.
    pub fn keeps_path(self) -> bool {
        self.breed().keeps_path
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.breed().name)
    }
}
