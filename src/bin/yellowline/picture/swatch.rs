//! Painting items on one small square of a picture.

use super::stamps::{Impression, Stamps};
use crate::paint::{Color, Item, Rect, TileColors};
use glam::{Affine2, Vec2, vec2};
use resvg::tiny_skia::{
    self as skia, ColorU8, FillRule, FilterQuality, Mask, Paint, Path, PathBuilder, Pattern,
    Pixmap, Shader, SpreadMode, Transform,
};
use yellowline::rules::{Pos, Terrain};

/// Lengths are in pixels.
pub struct Swatch {
    pub pixmap: Pixmap,
    /// Where it lies on the canvas.
    rect: Rect,
    scale: f32,
}

impl Swatch {
    pub fn new(corner: Vec2, side: u32, scale: f32, background: Color) -> Self {
        let mut pixmap = Pixmap::new(side, side).expect("it has an area");
        pixmap.fill(skia_color(background));
        Self { pixmap, rect: Rect::new(corner, Vec2::splat(side as f32)), scale }
    }

    /// Paints the part of `item` that lies in `shown`.
    pub fn paint(&mut self, item: &Item, shown: Rect, stamps: &mut Stamps) {
        let Some(part) = shown.overlap(self.rect).map(|it| self.local(it)) else { return };
        let (scale, corner) = (self.scale, self.rect.min);
        match *item {
            Item::Clip(_) | Item::Inset { .. } => {}
            Item::Fill { color, .. } => self.fill(part, Shader::SolidColor(skia_color(color))),
            Item::Rounded { rect, radius, color } => {
                self.shape(rounded(self.local(rect.in_pixels(scale)), radius * scale), part, color)
            }
            Item::Stroke { from, to, width, color } => {
                let [from, to] = [from, to].map(|end| end * scale - corner);
                self.shape(bar(from, to, width * scale), part, color)
            }
            Item::Sprite(sprite) => self.stamp(stamps.sprite(sprite, scale), part),
            Item::Text { ref text, font, rect, color } => {
                self.stamp(stamps.text(text, font, rect, color, scale), part)
            }
            Item::Tiles { ref terrain, colors, rect } => {
                self.tiles(terrain, colors, self.local(rect.in_pixels(scale)), part)
            }
        }
    }

    fn local(&self, rect: Rect) -> Rect {
        Rect::new(rect.min - self.rect.min, rect.size())
    }

    fn fill(&mut self, part: Rect, shader: Shader) {
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        self.pixmap.fill_rect(skia_rect(part), &paint, Transform::identity(), None);
    }

    fn stamp(&mut self, Impression { pixmap, place, opacity }: Impression, part: Rect) {
        let place = Affine2::from_translation(-self.rect.min) * place;
        let [a, b, c, d, e, f] = place.to_cols_array();
        let place = Transform::from_row(a, b, c, d, e, f);
        let (spread, quality) = (SpreadMode::Pad, FilterQuality::Bilinear);
        self.fill(part, Pattern::new(pixmap.as_ref(), spread, quality, opacity, place));
    }

    fn shape(&mut self, path: Option<Path>, part: Rect, color: Color) {
        let (Some(path), rule, place) = (path, FillRule::Winding, Transform::identity()) else {
            return;
        };
        let mut mask =
            Mask::new(self.pixmap.width(), self.pixmap.height()).expect("it has an area");
        mask.fill_path(&PathBuilder::from_rect(skia_rect(part)), rule, false, place);
        let paint = Paint { shader: Shader::SolidColor(skia_color(color)), ..Paint::default() };
        self.pixmap.fill_path(&path, &paint, rule, place, Some(&mask));
    }

    /// Each pixel has the colour of the tile at its middle.
    fn tiles(&mut self, terrain: &Terrain, colors: TileColors, board: Rect, part: Rect) {
        let (grid, width) = (terrain.grid(), self.pixmap.width() as usize);
        let density = vec2(grid.width() as f32, grid.height() as f32) / board.size();
        let pixels = self.pixmap.pixels_mut();
        let mut last = None;
        for y in part.min.y as usize..part.max.y as usize {
            for x in part.min.x as usize..part.max.x as usize {
                let tile = (vec2(x as f32, y as f32) + 0.5 - board.min) * density;
                let pos = grid.clamp(Pos::new(tile.x as i32, tile.y as i32));
                let (_, pixel) =
                    *last.insert(last.filter(|&(at, _)| at == pos).unwrap_or_else(|| {
                        let Color([red, green, blue, alpha]) = colors.at(pos, terrain);
                        (pos, ColorU8::from_rgba(red, green, blue, alpha).premultiply())
                    }));
                pixels[y * width + x] = pixel;
            }
        }
    }
}

fn skia_color(Color([red, green, blue, alpha]): Color) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, alpha)
}

fn skia_rect(Rect { min, max }: Rect) -> skia::Rect {
    skia::Rect::from_ltrb(min.x, min.y, max.x, max.y).expect("it lies within the swatch")
}

/// A line with square ends.
fn bar(from: Vec2, to: Vec2, width: f32) -> Option<Path> {
    let mut line = PathBuilder::new();
    line.move_to(from.x, from.y);
    line.line_to(to.x, to.y);
    line.finish()?.stroke(&skia::Stroke { width, ..Default::default() }, 1.0)
}

fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let radius = radius.min(rect.size().min_element() / 2.0);
    let (inner, mut path) = (rect.inset(radius, radius), PathBuilder::new());
    for Rect { min, max } in [rect.inset(radius, 0.0), rect.inset(0.0, radius)] {
        skia::Rect::from_ltrb(min.x, min.y, max.x, max.y)
            .into_iter()
            .for_each(|band| path.push_rect(band));
    }
    for x in [inner.min.x, inner.max.x] {
        [inner.min.y, inner.max.y].into_iter().for_each(|y| path.push_circle(x, y, radius));
    }
    path.finish()
}
