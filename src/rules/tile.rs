//! The kinds of tile, and what each of them stops.

use strum::VariantArray;

/// What the ground is at one place on the board.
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

/// The symbol that links plates to the gates that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum GateSymbol {
    /// Plate `1` and gate `A`.
    Sun,
    /// Plate `2` and gate `B`.
    Moon,
}

impl GateSymbol {
    /// Both symbols.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The plate with this symbol.
    #[inline]
    pub const fn plate(self) -> Tile {
        match self {
            Self::Sun => Tile::SunPlate,
            Self::Moon => Tile::MoonPlate,
        }
    }

    /// The gate with this symbol.
    #[inline]
    pub const fn gate(self) -> Tile {
        match self {
            Self::Sun => Tile::SunGate,
            Self::Moon => Tile::MoonGate,
        }
    }
}

/// Who can enter a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passability {
    Walkable,
    /// A pit: a predator can step in, and the prey cannot.
    PredatorsOnly,
    Solid,
}

/// The facts about a kind of tile.
pub(crate) struct TileInfo {
    /// Its character in level text.
    pub glyph: char,
    pub passability: Passability,
    /// Whether play can turn it into floor.
    pub can_be_cleared: bool,
}

impl Tile {
    /// Every tile.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    #[inline]
    pub(crate) const fn info(self) -> TileInfo {
        let (glyph, passability, can_be_cleared) = match self {
            Self::Floor => ('.', Passability::Walkable, false),
            Self::Wall => ('#', Passability::Solid, false),
            Self::Pit => ('O', Passability::PredatorsOnly, true),
            Self::Berry => ('*', Passability::Walkable, true),
            Self::Exit => ('>', Passability::Walkable, false),
            Self::Crate => ('$', Passability::Solid, true),
            Self::SunPlate => ('1', Passability::Walkable, false),
            Self::SunGate => ('A', Passability::Solid, false),
            Self::MoonPlate => ('2', Passability::Walkable, false),
            Self::MoonGate => ('B', Passability::Solid, false),
        };
        TileInfo { glyph, passability, can_be_cleared }
    }

    /// Whether the prey can step onto it without pushing anything.
    #[inline]
    pub fn is_walkable(self) -> bool {
        self.info().passability == Passability::Walkable
    }

    /// Whether it blocks a predator's step: a wall, a crate or a shut gate.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.info().passability == Passability::Solid
    }

    /// Its symbol, if it is a plate.
    #[inline]
    pub fn plate_of(self) -> Option<GateSymbol> {
        GateSymbol::ALL.into_iter().find(|symbol| symbol.plate() == self)
    }

    /// Its symbol, if it is a gate.
    #[inline]
    pub fn gate_of(self) -> Option<GateSymbol> {
        GateSymbol::ALL.into_iter().find(|symbol| symbol.gate() == self)
    }
}
