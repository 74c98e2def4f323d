//! The kinds of tile and of predator, each described once.

use std::fmt;
use strum::VariantArray;

/// What the ground is at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::Display)]
#[strum(serialize_all = "lowercase")]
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
    /// Stops a predator as a wall does. The prey pushes it, and it fills a pit.
    Crate,
    /// Holds the sun gates open while anything stands on it.
    #[strum(to_string = "sun plate")]
    SunPlate,
    /// A wall, unless it is open.
    #[strum(to_string = "sun gate")]
    SunGate,
    /// Holds the moon gates open while anything stands on it.
    #[strum(to_string = "moon plate")]
    MoonPlate,
    /// A wall, unless it is open.
    #[strum(to_string = "moon gate")]
    MoonGate,
}

/// Which plates go with which gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Emblem {
    /// Plate `1` and gate `A`.
    Sun,
    /// Plate `2` and gate `B`.
    Moon,
}

impl Emblem {
    /// Both.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The plate that bears it.
    #[inline]
    pub const fn plate(self) -> Tile {
        match self {
            Self::Sun => Tile::SunPlate,
            Self::Moon => Tile::MoonPlate,
        }
    }

    /// The gate that bears it.
    #[inline]
    pub const fn gate(self) -> Tile {
        match self {
            Self::Sun => Tile::SunGate,
            Self::Moon => Tile::MoonGate,
        }
    }
}

/// What a tile does to those who come to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Footing {
    Firm,
    /// Only the prey knows better than to step on it.
    Hollow,
    Solid,
}

pub(crate) struct Ground {
    pub glyph: char,
    pub footing: Footing,
    /// Whether play can turn it into floor.
    pub clears: bool,
}

impl Tile {
    /// Every tile.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    #[inline]
    pub(crate) const fn ground(self) -> Ground {
        let (glyph, footing, clears) = match self {
            Self::Floor => ('.', Footing::Firm, false),
            Self::Wall => ('#', Footing::Solid, false),
            Self::Pit => ('O', Footing::Hollow, true),
            Self::Berry => ('*', Footing::Firm, true),
            Self::Exit => ('>', Footing::Firm, false),
            Self::Crate => ('$', Footing::Solid, true),
            Self::SunPlate => ('1', Footing::Firm, false),
            Self::SunGate => ('A', Footing::Solid, false),
            Self::MoonPlate => ('2', Footing::Firm, false),
            Self::MoonGate => ('B', Footing::Solid, false),
        };
        Ground { glyph, footing, clears }
    }

    /// Whether the prey may step here with nothing to push.
    #[inline]
    pub fn is_walkable(self) -> bool {
        self.ground().footing == Footing::Firm
    }

    /// Whether it blocks a predator's step: a wall, a crate or a shut gate.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.ground().footing == Footing::Solid
    }

    /// The emblem that it bears, if it is a plate.
    #[inline]
    pub fn plate_of(self) -> Option<Emblem> {
        Emblem::ALL.into_iter().find(|emblem| emblem.plate() == self)
    }

    /// The emblem that it bears, if it is a gate.
    #[inline]
    pub fn gate_of(self) -> Option<Emblem> {
        Emblem::ALL.into_iter().find(|emblem| emblem.gate() == self)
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

    /// Whether it keeps a path, and every move of the prey rebuilds that.
    #[inline]
    pub(crate) fn aims_anew(self) -> bool {
        self.keeps_path() && self != Self::Charger
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.breed().name)
    }
}
