//! Draws and animates crates, plates and gates.

use super::{Projection, tile_centre};
use crate::draw::paint::{Art, Canvas, Color, Sprite};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;
use yellowline::rules::{GateSymbol, Happening, Plan, Pos, Terrain, Tile};

/// How long a gate takes to open, in seconds.
const GATE_TIME: f32 = 0.16;
/// How long a pushed crate slides, in seconds.
const SLIDE_TIME: f32 = 0.11;
/// How long a crate takes to sink into a pit, in seconds.
const SINK_TIME: f32 = 0.3;
/// With more pairs of a plate and a gate in sight, the wires between them would be clutter.
const MAX_WIRES: usize = 12;
/// How far down the tile a gate's bars meet the ground.
const SILL: f32 = 0.38;

pub fn color_of(symbol: GateSymbol) -> Color {
    match symbol {
        GateSymbol::Sun => Color::hex(0xFFB557),
        GateSymbol::Moon => Color::hex(0x9FD9F2),
    }
}

/// The sun or moon symbol.
fn badge(symbol: GateSymbol, centre: Vec2, side: f32) -> Sprite {
    let art = match symbol {
        GateSymbol::Sun => Art::Sun,
        GateSymbol::Moon => Art::Moon,
    };
    Sprite::new(art.colored(color_of(symbol)), centre, side)
}

pub fn plate(symbol: GateSymbol, centre: Vec2, side: f32, is_down: bool) -> [Sprite; 3] {
    let color = color_of(symbol);
    let top = centre + Vec2::Y * if is_down { 0.03 * side } else { 0.0 };
    [
        Sprite::new(
            Art::PlateSocket.colored(if is_down { color.highlight() } else { color }),
            centre,
            side,
        ),
        Sprite::new(Art::Plate.colored(color), top, side),
        badge(symbol, top - Vec2::Y * 0.02 * side, side * 0.46),
    ]
}

/// The sprites of a gate. Its bars are `raised` from 0, which is open, to 1, which is shut. A
/// `rotation` of a quarter turn puts its posts above and below.
pub fn gate(
    symbol: GateSymbol,
    centre: Vec2,
    side: f32,
    raised: f32,
    rotation: f32,
) -> impl Iterator<Item = Sprite> {
    let part = |art: Art| Sprite::new(art.colored(color_of(symbol)), centre, side);
    let sunk = centre + Vec2::Y * SILL * side * (1.0 - raised);
    let bars = Sprite { centre: sunk, stretch: vec2(1.0, raised), ..part(Art::GateBars) };
    let badge = badge(symbol, centre - Vec2::Y * 0.03 * side, side * 0.34);
    let bars = (raised > 0.0).then_some(bars);
    [part(Art::GateSill).rotated(rotation)]
        .into_iter()
        .chain(bars)
        .chain([part(Art::GatePosts).rotated(rotation), badge.faded(0.35 + raised)])
}

/// A crate that is sliding after a push.
#[derive(Clone, Copy)]
struct Slide {
    from: Pos,
    to: Pos,
    sinks: bool,
    age: f32,
}

/// The crate and the gates that are still moving.
#[derive(Default)]
pub struct TerrainAnimation {
    slide: Option<Slide>,
    /// The terrain before the gates began to move.
    before: Option<Terrain>,
    gate_age: f32,
}

impl TerrainAnimation {
    pub fn follow(&mut self, happening: Happening) {
        if let Happening::CratePushed { from, to, sank } = happening {
            self.slide = Some(Slide { from, to, sinks: sank, age: 0.0 });
        }
    }

    /// Starts moving the gates from their state in `before`.
    pub fn start_from(&mut self, before: Terrain) {
        self.before = Some(before);
        self.gate_age = 0.0;
    }

    /// Advances the animation. Returns whether it is still running.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.gate_age += seconds;
        self.before.take_if(|_| self.gate_age >= GATE_TIME);
        if let Some(slide) = &mut self.slide {
            slide.age += seconds;
        }
        self.slide.take_if(|it| it.age >= SLIDE_TIME + if it.sinks { SINK_TIME } else { 0.0 });
        self.before.is_some() || self.slide.is_some()
    }

    /// The art for a filled pit: a bridge, but only once the crate that filled it has sunk.
    pub fn cover(&self, pit: Pos) -> Art {
        match self.slide {
            Some(slide) if slide.sinks && slide.to == pit => Art::Pit,
            _ => Art::Bridge,
        }
    }

    /// How far a gate's bars are raised, from 0 (open) to 1 (shut).
    fn raised(&self, terrain: &Terrain, gate: Pos) -> f32 {
        let height = |terrain: &Terrain| f32::from(terrain.get(gate).gate_of().is_some());
        let left = |before| (height(before) - height(terrain)) * (1.0 - self.gate_age / GATE_TIME);
        height(terrain) + self.before.as_ref().map_or(0.0, left)
    }
}

/// Draws the crates, plates and gates among the `visible` tiles.
pub struct MovingPartsPainter<'a> {
    pub terrain: &'a Terrain,
    pub projection: &'a Projection,
    pub terrain_animation: &'a TerrainAnimation,
    pub visible: &'a [Pos],
}

impl MovingPartsPainter<'_> {
    fn places_of(&self, tile: Tile) -> impl Iterator<Item = Pos> + Clone {
        let grid = self.terrain.grid();
        let visible = if grid.count(tile) > 0 { self.visible } else { &[] };
        visible.iter().copied().filter(move |&pos| grid.get(pos) == tile)
    }

    /// Draws a cable from each plate to its gates, which lights up while the plate is pressed.
    fn draw_wires(&self, canvas: &mut Canvas) {
        let projection = self.projection;
        let width = (projection.tile * 0.035).clamp(1.0, 3.5);
        for symbol in GateSymbol::ALL {
            let (plates, gates) = (self.places_of(symbol.plate()), self.places_of(symbol.gate()));
            if plates.clone().count() * gates.clone().count() > MAX_WIRES {
                continue;
            }
            let color = if self.terrain.is_pressed(symbol) {
                color_of(symbol).highlight()
            } else {
                color_of(symbol).shade()
            };
            // Wires keep away from the middles of tiles, where the dots go.
            let aside = Vec2::splat(if symbol == GateSymbol::Sun { 0.27 } else { -0.27 });
            let place = |pos| projection.place(tile_centre(pos) + aside);
            let pairs = plates.flat_map(|plate| gates.clone().map(move |gate| (plate, gate)));
            let legs = pairs.flat_map(|(plate, gate)| {
                let corner = Pos::new(gate.x, plate.y);
                [(plate, corner), (corner, gate)]
            });
            for (width, color) in [(width + 2.0, color_of(symbol).outline()), (width, color)] {
                let drawn = legs.clone().filter(|(from, to)| from != to);
                drawn.for_each(|(from, to)| canvas.stroke(place(from), place(to), width, color));
            }
        }
    }

    /// Draws the wires, plates, gates and crates. Plans are drawn over them.
    pub fn draw(&self, canvas: &mut Canvas, is_stood_on: impl Fn(Pos) -> bool) {
        let Self { terrain, projection, terrain_animation, .. } = *self;
        self.draw_wires(canvas);
        let (side, mut sprites) = (projection.tile, Vec::new());
        for symbol in GateSymbol::ALL {
            for at in self.places_of(symbol.plate()) {
                let is_down = terrain.is_pressed(symbol)
                    && (terrain.get(at) == Tile::Crate || is_stood_on(at));
                sprites.extend(plate(symbol, projection.centre(at), side, is_down));
            }
            for at in self.places_of(symbol.gate()) {
                let walls = |step| {
                    [at + step, at - step]
                        .map(|it| u8::from(terrain.grid().get(it) == Tile::Wall))
                        .into_iter()
                        .sum::<u8>()
                };
                let rotation =
                    if walls(Pos::new(0, 1)) > walls(Pos::new(1, 0)) { FRAC_PI_2 } else { 0.0 };
                sprites.extend(gate(
                    symbol,
                    projection.centre(at),
                    side,
                    terrain_animation.raised(terrain, at),
                    rotation,
                ));
            }
        }
        canvas.put_batched(sprites);
        if terrain.grid().count(Tile::Crate) > 0 {
            canvas.put_batched(self.crates());
        }
        // A crate hides its plate, so a small plate is drawn on top of it.
        for symbol in GateSymbol::ALL {
            let covered =
                self.places_of(symbol.plate()).filter(|&at| terrain.get(at) == Tile::Crate);
            canvas.put_batched(covered.flat_map(|at| {
                plate(symbol, projection.centre(at) - Vec2::Y * 0.08 * side, side * 0.5, true)
            }));
        }
    }

    fn crates(&self) -> impl Iterator<Item = Sprite> {
        let Self { terrain, projection, terrain_animation, .. } = *self;
        let sprite =
            |place| Sprite::new(Art::Crate, projection.place(place), projection.tile * 0.94);
        let is_resting = move |&&pos: &&Pos| {
            terrain.get(pos) == Tile::Crate && terrain_animation.slide.is_none_or(|it| it.to != pos)
        };
        let sliding = terrain_animation.slide.map(|Slide { from, to, age, .. }| {
            let (way, depth) =
                ((age / SLIDE_TIME).min(1.0), ((age - SLIDE_TIME) / SINK_TIME).max(0.0));
            let place = tile_centre(from).lerp(tile_centre(to), 1.0 - (1.0 - way).powi(2));
            sprite(place).scaled(1.0 - 0.2 * depth * depth)
        });
        self.visible
            .iter()
            .filter(is_resting)
            .map(move |&pos| sprite(tile_centre(pos)))
            .chain(sliding)
    }

    /// A predator whose plan ends on a plate will hold its gates open. This rings the plate and
    /// those gates.
    pub fn draw_predicted_openings(&self, canvas: &mut Canvas, plans: &[Plan]) {
        let Self { terrain, projection, .. } = *self;
        for symbol in GateSymbol::ALL.into_iter().filter(|&it| !terrain.is_pressed(it)) {
            let stays = |plan: &&Plan| plan.plate_held(terrain.grid()) == Some(symbol);
            let plates: Vec<Pos> = plans.iter().filter(stays).map(Plan::end).collect();
            let gates = self.places_of(symbol.gate()).filter(|_| !plates.is_empty());
            let ring = |pos| {
                Sprite::new(Art::Frame, projection.centre(pos), projection.tile * 1.08)
                    .tinted(color_of(symbol).highlight())
            };
            canvas.put_batched(gates.chain(plates.iter().copied()).map(ring));
        }
    }
}
