//! Drawing the tiles, at a cost that follows the window and not the board.

use super::fixtures::{Fixtures, Motion};
use super::{BERRY, Palette, Projection, Setting, noise};
use crate::paint::{Art, Canvas, Color, Figure, Item, Rect, Sprite, TileColors, Wall};
use glam::{Vec2, vec2};
use yellowline::rules::{Board, Direction, Plan, Pos, Terrain, Tile};

/// A smaller tile is one flat colour. So are all of them, once more than so many are in sight.
const SMALLEST_DETAILED: f32 = 8.0;
const MOST_DETAILED: usize = 2600;
const MOST_LANDMARKS: usize = 300;

/// The exits and berries that stay in sight when tiles are too small to see.
pub fn landmarks(terrain: &Terrain) -> Vec<Pos> {
    let left = |tile| terrain.grid().find(tile).filter(move |&pos| terrain.get(pos) == tile);
    [Tile::Exit, Tile::Berry].into_iter().flat_map(|tile| left(tile).take(MOST_LANDMARKS)).collect()
}

#[derive(Clone, Copy)]
pub struct Landscape<'a> {
    pub board: &'a Board,
    pub motion: &'a Motion,
    pub setting: &'a Setting,
    pub projection: &'a Projection,
    pub landmarks: &'a [Pos],
    /// How far the exits' doors are shut, from 0 to 1.
    pub shut: f32,
}

impl Landscape<'_> {
    /// What the plans are drawn over: the floor, pits, bridges and walls.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        let (Self { projection, setting, .. }, terrain) = (*self, self.board.terrain());
        let (palette, rect) =
            (setting.palette(canvas.theme), projection.board_rect(terrain.grid()));
        let visible = self.visible();
        let dressing = Some(setting.dressing).filter(|_| !visible.is_empty());
        self.draw_rim(canvas, rect, &palette);
        let colors =
            dressing.map_or(palette.flat(canvas.theme), |_| TileColors::Lawn(palette.floor));
        canvas.items.push(Item::Tiles { terrain: terrain.clone(), colors, rect });
        let Some(dressing) = dressing else { return };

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
                        Figure::Wall(Wall { material: dressing.material, joins }, palette.wall),
                        centre,
                        side,
                    ));
                    // Two walls that touch at a corner stop a predator, so they are seen to touch.
                    let is_only_corner = |&x: &i32| {
                        [(x, 1), (x, 0), (0, 1)].map(|(x, y)| is_wall(pos + Pos::new(x, y)))
                            == [true, false, false]
                    };
                    for x in [-1, 1].into_iter().filter(is_only_corner) {
                        let corner = centre + vec2(x as f32, 1.0) * side / 2.0;
                        let post = Wall { material: dressing.material, joins: [false; 4] };
                        flat.push(Sprite::new(
                            Figure::Wall(post, palette.wall),
                            corner,
                            side * 0.46,
                        ));
                    }
                }
                (_, Tile::Pit) => flat.push(Sprite::new(Art::Pit, centre, side)),
                (Tile::Pit, _) => flat.push(Sprite::new(self.motion.cover(pos), centre, side)),
                (Tile::Floor, _) if is_large && chance(0) < (side / 220.0).min(0.4) => {
                    // Off the middle, where a dot may come.
                    let aside = Vec2::from_angle(chance(1) * 6.3) * side * 0.28;
                    let art = dressing.litter[usize::from(chance(2) > 0.7)];
                    let color =
                        if art == Art::Flower { palette.specks.shade() } else { palette.litter };
                    flat.push(Sprite::new(
                        art.inked(color),
                        centre + aside,
                        (side * 0.85).max(56.0),
                    ));
                }
                _ => {}
            }
        }
        canvas.put_sorted(flat);
        if is_large {
            let shadow = |wall: &Sprite| Sprite {
                centre: wall.centre + (vec2(0.06, 0.1) * side).round(),
                ..wall.tinted(Color::BLACK.faded(0.26))
            };
            canvas.put_sorted(walls.iter().map(shadow));
        }
        canvas.put_sorted(walls);
    }

    /// Crates, plates and gates, which move, and what `plans` will do to them.
    pub fn draw_fixtures(&self, canvas: &mut Canvas, plans: &[Plan]) {
        let (Self { board, projection, motion, .. }, visible) = (*self, &self.visible());
        let fixtures = Fixtures { terrain: board.terrain(), projection, motion, visible };
        fixtures.draw(canvas, |at| {
            board.prey() == at || board.predators().iter().any(|it| it.at() == at)
        });
        fixtures.draw_promises(canvas, plans);
    }

    /// What stands on the ground, and so above the plans: berries and exits.
    pub fn draw_things(&self, canvas: &mut Canvas) {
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
        let daylight = Color::hex(0x6DFFC4).faded(0.4 * (1.0 - self.shut));
        canvas.put_sorted(
            centres(Tile::Exit)
                .filter(|_| self.shut < 1.0)
                .map(|it| Sprite::new(Art::Glow, it, side * 1.9).tinted(daylight)),
        );
        canvas.put_sorted(centres(Tile::Exit).map(|centre| Sprite::new(Art::Exit, centre, side)));
        // A door swings on its left edge.
        let door = |centre: Vec2| Sprite {
            stretch: vec2(self.shut, 1.0),
            ..Sprite::new(
                Art::Door.inked(BERRY),
                centre - vec2(0.28 * side * (1.0 - self.shut), 0.0),
                side,
            )
        };
        canvas.put_sorted(centres(Tile::Exit).filter(|_| self.shut > 0.0).map(door));
        let berry_side = (side * 1.4).min(40.0).max(side * 0.9);
        canvas.put_sorted(
            centres(Tile::Berry)
                .map(|centre| Sprite::new(Art::Berry.inked(BERRY), centre, berry_side)),
        );
    }

    /// The tiles in sight, or none if they are too many or too small to draw one by one.
    fn visible(&self) -> Vec<Pos> {
        let most = if self.projection.tile < SMALLEST_DETAILED { 0 } else { MOST_DETAILED };
        self.projection.tiles_in_sight(self.board.terrain().grid(), most)
    }

    /// Four kerbs. One rounded panel would paint the whole board twice.
    fn draw_rim(&self, canvas: &mut Canvas, board: Rect, palette: &Palette) {
        let width = (board.height() / 70.0).clamp(1.5, 7.0);
        let outer = board.inset(-width, -width);
        let mut front = outer;
        front.max.y += width;
        canvas.rounded(front.cut_bottom(4.0 * width), 1.5 * width, palette.rim.shade().shade());
        for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            canvas.rounded(cut(&mut { outer }, 2.0 * width), width, palette.rim);
        }
    }
}
