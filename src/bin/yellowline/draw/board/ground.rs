//! Draws the tiles. The cost depends on the size of the window, and not on that of the board.

use super::moving_parts::{MovingPartsPainter, TerrainAnimation};
use super::{BERRY, Biome, BiomeColors, Projection, noise};
use crate::draw::paint::{Art, Canvas, Color, Drawing, Item, Rect, Sprite, TileColors, Wall};
use glam::{Vec2, vec2};
use yellowline::rules::{Board, Direction, Plan, Pos, Terrain, Tile};

/// A tile smaller than this is drawn as one flat colour.
const MIN_DETAILED_SIDE: f32 = 8.0;
/// With more tiles than this in sight, each is drawn as one flat colour.
const MAX_DETAILED_TILES: usize = 2600;
const MAX_LANDMARKS: usize = 300;

/// The exits and berries that stay in sight when tiles are too small to see.
pub fn landmarks(terrain: &Terrain) -> Vec<Pos> {
    let left = |tile| terrain.grid().find(tile).filter(move |&pos| terrain.get(pos) == tile);
    [Tile::Exit, Tile::Berry].into_iter().flat_map(|tile| left(tile).take(MAX_LANDMARKS)).collect()
}

/// Draws the tiles of one board, in one frame.
#[derive(Clone, Copy)]
pub struct GroundPainter<'a> {
    pub board: &'a Board,
    pub terrain_animation: &'a TerrainAnimation,
    pub biome: &'a Biome,
    pub projection: &'a Projection,
    pub landmarks: &'a [Pos],
    /// How far the exits' doors are shut, from 0 to 1.
    pub door_shut: f32,
}

impl GroundPainter<'_> {
    /// Draws what goes under the plans: the floor, pits, bridges and walls.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        let (Self { projection, biome, .. }, terrain) = (*self, self.board.terrain());
        let (palette, rect) = (biome.palette(canvas.theme), projection.board_rect(terrain.grid()));
        let visible = self.visible();
        let decoration = Some(biome.decoration).filter(|_| !visible.is_empty());
        self.draw_rim(canvas, rect, &palette);
        let colors =
            decoration.map_or(palette.flat(canvas.theme), |_| TileColors::Chequered(palette.floor));
        canvas.items.push(Item::Tiles { terrain: terrain.clone(), colors, rect });
        let Some(decoration) = decoration else { return };

        let (side, is_large) =
            (projection.tile, projection.tile >= 20.0 && projection.area.height() > 200.0);
        let is_wall = |pos| terrain.grid().contains(pos) && terrain.get(pos) == Tile::Wall;
        let (mut flat, mut walls) = (Vec::new(), Vec::new());
        for &pos in &visible {
            let (centre, chance) = (projection.centre(pos), |salt| noise(pos.x, pos.y, salt));
            match (terrain.grid().get(pos), terrain.get(pos)) {
                (_, Tile::Wall) => {
                    let joins = Direction::ALL.map(|way| is_wall(pos + way.offset()));
                    walls.push(Sprite::new(
                        Drawing::Wall(Wall { material: decoration.material, joins }, palette.wall),
                        centre,
                        side,
                    ));
                    // Two walls that touch at a corner stop a predator, so a post is drawn to join
                    // them.
                    let is_only_corner = |&x: &i32| {
                        [(x, 1), (x, 0), (0, 1)].map(|(x, y)| is_wall(pos + Pos::new(x, y)))
                            == [true, false, false]
                    };
                    for x in [-1, 1].into_iter().filter(is_only_corner) {
                        let corner = centre + vec2(x as f32, 1.0) * side / 2.0;
                        let post = Wall { material: decoration.material, joins: [false; 4] };
                        flat.push(Sprite::new(
                            Drawing::Wall(post, palette.wall),
                            corner,
                            side * 0.46,
                        ));
                    }
                }
                (_, Tile::Pit) => flat.push(Sprite::new(Art::Pit, centre, side)),
                (Tile::Pit, _) => {
                    flat.push(Sprite::new(self.terrain_animation.cover(pos), centre, side))
                }
                (Tile::Floor, _) if is_large && chance(0) < (side / 220.0).min(0.4) => {
                    // Decals keep away from the middle of the tile, where a dot may be.
                    let aside = Vec2::from_angle(chance(1) * 6.3) * side * 0.28;
                    let art = decoration.decals[usize::from(chance(2) > 0.7)];
                    let color =
                        if art == Art::Flower { palette.specks.shade() } else { palette.decals };
                    flat.push(Sprite::new(
                        art.colored(color),
                        centre + aside,
                        (side * 0.85).max(56.0),
                    ));
                }
                _ => {}
            }
        }
        canvas.put_batched(flat);
        if is_large {
            let shadow = |wall: &Sprite| Sprite {
                centre: wall.centre + (vec2(0.06, 0.1) * side).round(),
                ..wall.tinted(Color::BLACK.faded(0.26))
            };
            canvas.put_batched(walls.iter().map(shadow));
        }
        canvas.put_batched(walls);
    }

    /// Draws the crates, plates and gates, and marks the gates that `plans` will open.
    pub fn draw_moving_parts(&self, canvas: &mut Canvas, plans: &[Plan]) {
        let (Self { board, projection, terrain_animation, .. }, visible) = (*self, &self.visible());
        let painter =
            MovingPartsPainter { terrain: board.terrain(), projection, terrain_animation, visible };
        painter.draw(canvas, |at| {
            board.prey() == at || board.predators().iter().any(|it| it.at() == at)
        });
        painter.draw_predicted_openings(canvas, plans);
    }

    /// Draws the berries and exits, which go over the plans.
    pub fn draw_berries_and_exits(&self, canvas: &mut Canvas) {
        let visible = self.visible();
        let (places, side) = match visible.is_empty() {
            true => (self.landmarks, self.projection.tile.max(14.0)),
            false => (&visible[..], self.projection.tile),
        };
        let centres = |tile| {
            places
                .iter()
                .filter(move |&&pos| self.board.terrain().get(pos) == tile)
                .map(|&pos| self.projection.centre(pos))
        };
        let exit_glow = Color::hex(0x6DFFC4).faded(0.4 * (1.0 - self.door_shut));
        canvas.put_batched(
            centres(Tile::Exit)
                .filter(|_| self.door_shut < 1.0)
                .map(|it| Sprite::new(Art::Glow, it, side * 1.9).tinted(exit_glow)),
        );
        canvas.put_batched(centres(Tile::Exit).map(|centre| Sprite::new(Art::Exit, centre, side)));
        // A door swings on its left edge.
        let door = |centre: Vec2| Sprite {
            stretch: vec2(self.door_shut, 1.0),
            ..Sprite::new(
                Art::Door.colored(BERRY),
                centre - vec2(0.28 * side * (1.0 - self.door_shut), 0.0),
                side,
            )
        };
        canvas.put_batched(centres(Tile::Exit).filter(|_| self.door_shut > 0.0).map(door));
        let berry_side = (side * 1.4).min(40.0).max(side * 0.9);
        canvas.put_batched(
            centres(Tile::Berry)
                .map(|centre| Sprite::new(Art::Berry.colored(BERRY), centre, berry_side)),
        );
    }

    /// The tiles in sight, or none if they are too many or too small to draw one by one.
    fn visible(&self) -> Vec<Pos> {
        let max_count =
            if self.projection.tile < MIN_DETAILED_SIDE { 0 } else { MAX_DETAILED_TILES };
        self.projection.visible_tiles(self.board.terrain().grid(), max_count)
    }

    /// Draws the board's border as four strips. One rounded panel behind the board would paint
    /// every pixel twice.
    fn draw_rim(&self, canvas: &mut Canvas, board: Rect, palette: &BiomeColors) {
        let width = (board.height() / 70.0).clamp(1.5, 7.0);
        let outer = board.inset(-width, -width);
        let mut front = outer;
        front.max.y += width;
        canvas.rounded(front.cut_bottom(4.0 * width), 1.5 * width, palette.rim.shade().shade());
        for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            let mut whole = outer;
            canvas.rounded(cut(&mut whole, 2.0 * width), width, palette.rim);
        }
    }
}
