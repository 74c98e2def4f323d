//! Biomes: the visual styles of a board. Each has its own hues, wall material and scenery.

use super::BERRY;
use super::moving_parts::color_of;
use crate::draw::paint::{Art, Color, Material, Theme, TileColors};
use yellowline::arcade::Run;
use yellowline::level::Level;
use yellowline::puzzle::campaign;
use yellowline::rules::{GateSymbol, Tile};

/// The visual style of a board. It has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Biome {
    floor: Tint,
    /// The floor in the light theme.
    light_floor: Tint,
    wall: Tint,
    scenery: Tint,
    pub decoration: Decoration,
}

/// A colour without its lightness, which the theme supplies.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Tint {
    hue: f32,
    chroma: f32,
}

/// The art of a biome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decoration {
    pub material: Material,
    /// The small decals on the floor, the commonest first.
    pub decals: [Art; 2],
    /// The scenery around the board, the commonest first.
    pub props: [Art; 3],
}

/// A biome's colours in one theme. All biomes have the same lightnesses, and so the same contrast.
#[derive(Clone, Copy)]
pub struct BiomeColors {
    pub outside: Color,
    pub props: Color,
    pub specks: Color,
    pub floor: Color,
    pub decals: Color,
    pub rim: Color,
    pub wall: Color,
}

const fn tint(hue: u16, chroma: f32) -> Tint {
    Tint { hue: hue as f32, chroma }
}

const fn biome(
    [floor, light_floor, wall, scenery]: [Tint; 4],
    material: Material,
    decals: [Art; 2],
    props: [Art; 3],
) -> Biome {
    Biome { floor, light_floor, wall, scenery, decoration: Decoration { material, decals, props } }
}

impl Biome {
    /// Every biome, in the order of the campaign's chapters.
    pub const ALL: [Self; 10] = {
        use {Art::*, Material::*};
        [
            // A garden, a churchyard, a marsh, a canyon, an orchard,
            biome(
                [tint(185, 0.055), tint(135, 0.07), tint(155, 0.115), tint(170, 0.06)],
                Hedge,
                [Grass, Flower],
                [Bush, Tree, Toadstool],
            ),
            biome(
                [tint(268, 0.05), tint(170, 0.025), tint(265, 0.03), tint(250, 0.05)],
                Stone,
                [Grass, Pebbles],
                [Bush, Column, Pine],
            ),
            biome(
                [tint(160, 0.04), tint(120, 0.055), tint(70, 0.07), tint(140, 0.06)],
                Timber,
                [Ripple, Grass],
                [Reeds, Bush, Toadstool],
            ),
            biome(
                [tint(20, 0.04), tint(75, 0.045), tint(55, 0.055), tint(35, 0.06)],
                Stone,
                [Pebbles, Crack],
                [Rock, Cactus, Rock],
            ),
            biome(
                [tint(130, 0.04), tint(110, 0.065), tint(125, 0.115), tint(60, 0.075)],
                Hedge,
                [Grass, Flower],
                [Tree, Bush, Tree],
            ),
            // a glacier, a heath, a pine wood, a ruin and a cave.
            biome(
                [tint(245, 0.06), tint(230, 0.02), tint(215, 0.07), tint(235, 0.06)],
                Crystal,
                [Frost, Crack],
                [Pine, Rock, Spire],
            ),
            biome(
                [tint(305, 0.05), tint(320, 0.025), tint(325, 0.085), tint(300, 0.07)],
                Hedge,
                [Grass, Flower],
                [Bush, Toadstool, Rock],
            ),
            biome(
                [tint(215, 0.04), tint(150, 0.045), tint(55, 0.07), tint(185, 0.055)],
                Timber,
                [Grass, Pebbles],
                [Pine, Pine, Toadstool],
            ),
            biome(
                [tint(85, 0.025), tint(95, 0.035), tint(130, 0.035), tint(150, 0.05)],
                Stone,
                [Crack, Grass],
                [Bush, Column, Tree],
            ),
            biome(
                [tint(285, 0.06), tint(285, 0.025), tint(190, 0.085), tint(290, 0.085)],
                Crystal,
                [Crack, Pebbles],
                [Spire, Rock, Toadstool],
            ),
        ]
    };

    pub fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    /// The biome of the level's chapter. A level outside the campaign gets one by a hash of its
    /// name.
    pub fn of(level: &Level) -> Self {
        let chapter =
            campaign().iter().position(|it| it.levels.iter().any(|it| it.setup == level.setup));
        Self::nth(chapter.unwrap_or_else(|| level.name.as_str().bytes().map(usize::from).sum()))
    }

    /// The biome of an arcade run. Each round has the next one.
    pub fn of_run(run: &Run) -> Self {
        Self::nth(run.round() as usize - 1)
    }

    pub fn palette(&self, theme: &Theme) -> BiomeColors {
        let color = |Tint { hue, chroma }, [dark, light]: [f32; 2], strength: f32| {
            Color::oklch(if theme.is_dark { dark } else { light }, chroma * strength, hue)
        };
        let (floor, scenery) = if theme.is_dark {
            (self.floor, self.scenery)
        } else {
            (self.light_floor, Tint { hue: self.light_floor.hue + 8.0, ..self.scenery })
        };
        BiomeColors {
            outside: color(scenery, [0.215, 0.86], 0.55),
            props: color(scenery, [0.37, 0.78], 1.0),
            specks: color(scenery, [0.8, 0.99], 1.6),
            floor: color(floor, [0.365, 0.93], 1.0),
            decals: color(floor, [0.47, 0.82], 1.4),
            rim: color(self.wall, [0.5, 0.68], 0.7),
            wall: color(self.wall, [0.665, 0.57], 1.0),
        }
    }
}

impl Default for Biome {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl BiomeColors {
    /// One flat colour for each kind of tile, for tiles that are too small to draw in detail.
    pub fn flat(&self, theme: &Theme) -> TileColors {
        TileColors::Flat(Tile::ALL.map(|tile| match tile {
            Tile::Floor => self.floor,
            Tile::Wall => self.wall,
            Tile::Pit => Color::hex(0x030307),
            Tile::Berry => BERRY,
            Tile::Exit => theme.good,
            Tile::Crate => Color::hex(0xC78A45),
            Tile::SunPlate => color_of(GateSymbol::Sun).shade(),
            Tile::SunGate => color_of(GateSymbol::Sun),
            Tile::MoonPlate => color_of(GateSymbol::Moon).shade(),
            Tile::MoonGate => color_of(GateSymbol::Moon),
        }))
    }
}
