//! Painting a canvas's items on one square cell of a picture, with tiny-skia.

use super::bitmap_cache::{BitmapCache, PlacedBitmap};
use crate::draw::paint::{Color, Item, Rect, TileColors};
use glam::{Affine2, Vec2, vec2};
use resvg::tiny_skia::{
    self as skia, ColorU8, FillRule, FilterQuality, Mask, Paint, Path, PathBuilder, Pattern,
    Pixmap, Shader, SpreadMode, Transform,
};
use yellowline::rules::{Pos, Terrain};

/// One cell being painted. Lengths are in pixels.
pub struct CellPainter {
    pub pixmap: Pixmap,
    /// Where the cell lies on the canvas.
    rect: Rect,
    scale: f32,
}

impl CellPainter {
    pub fn new(corner: Vec2, side: u32, scale: f32, background: Color) -> Self {
        let mut pixmap = Pixmap::new(side, side).expect("it has an area");
        pixmap.fill(skia_color(background));
        Self { pixmap, rect: Rect::new(corner, Vec2::splat(side as f32)), scale }
    }

    /// Paints the part of `item` that lies in `shown`.
    pub fn paint(&mut self, item: &Item, shown: Rect, bitmaps: &mut BitmapCache) {
        let Some(part) = shown.overlap(self.rect).map(|it| self.local(it)) else { return };
        let (scale, corner) = (self.scale, self.rect.min);
        match *item {
            Item::Clip(_) | Item::CachedLayer { .. } => {}
            Item::Fill { color, .. } => self.fill(part, Shader::SolidColor(skia_color(color))),
            Item::Rounded { rect, radius, color } => {
                self.shape(rounded(self.local(rect.in_pixels(scale)), radius * scale), part, color)
            }
            Item::Stroke { from, to, width, color } => {
                let [from, to] = [from, to].map(|end| end * scale - corner);
                self.shape(line_path(from, to, width * scale), part, color)
            }
            Item::Sprite(sprite) => self.draw_bitmap(bitmaps.sprite(sprite, scale), part),
            Item::Text { ref text, font, rect, color } => {
                self.draw_bitmap(bitmaps.text(text, font, rect, color, scale), part)
            }
            Item::Tiles { ref terrain, colors, rect } => {
                self.tiles(terrain, colors, self.local(rect.in_pixels(scale)), part)
            }
        }
    }

    /// `rect` relative to the cell's top left corner.
    fn local(&self, rect: Rect) -> Rect {
        Rect::new(rect.min - self.rect.min, rect.size())
    }

    fn fill(&mut self, part: Rect, shader: Shader) {
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        self.pixmap.fill_rect(skia_rect(part), &paint, Transform::identity(), None);
    }

    fn draw_bitmap(
        &mut self,
        PlacedBitmap { pixmap, transform, opacity }: PlacedBitmap,
        part: Rect,
    ) {
        let transform = Affine2::from_translation(-self.rect.min) * transform;
        let [a, b, c, d, e, f] = transform.to_cols_array();
        let transform = Transform::from_row(a, b, c, d, e, f);
        let (spread, quality) = (SpreadMode::Pad, FilterQuality::Bilinear);
        self.fill(part, Pattern::new(pixmap.as_ref(), spread, quality, opacity, transform));
    }

    fn shape(&mut self, path: Option<Path>, part: Rect, color: Color) {
        let (Some(path), rule, transform) = (path, FillRule::Winding, Transform::identity()) else {
            return;
        };
        let mut mask =
            Mask::new(self.pixmap.width(), self.pixmap.height()).expect("it has an area");
        mask.fill_path(&PathBuilder::from_rect(skia_rect(part)), rule, false, transform);
        let paint = Paint { shader: Shader::SolidColor(skia_color(color)), ..Paint::default() };
        self.pixmap.fill_path(&path, &paint, rule, transform, Some(&mask));
    }

    /// Nearest-neighbour sampling: each pixel gets the colour of the tile under its centre.
    fn tiles(&mut self, terrain: &Terrain, colors: TileColors, board: Rect, part: Rect) {
        let (grid, width) = (terrain.grid(), self.pixmap.width() as usize);
        let density = vec2(grid.width() as f32, grid.height() as f32) / board.size();
        let pixels = self.pixmap.pixels_mut();
        let mut last = None;
        for y in part.min.y as usize..part.max.y as usize {
            for x in part.min.x as usize..part.max.x as usize {
                let tile = (vec2(x as f32, y as f32) + 0.5 - board.min) * density;
                let pos = grid.clamp(Pos::new(tile.x as i32, tile.y as i32));
                let pixel = match last {
                    Some((at, pixel)) if at == pos => pixel,
                    _ => {
                        let Color([red, green, blue, alpha]) = colors.at(pos, terrain);
                        ColorU8::from_rgba(red, green, blue, alpha).premultiply()
                    }
                };
                last = Some((pos, pixel));
                pixels[y * width + x] = pixel;
            }
        }
    }
}

fn skia_color(Color([red, green, blue, alpha]): Color) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, alpha)
}

fn skia_rect(Rect { min, max }: Rect) -> skia::Rect {
    skia::Rect::from_ltrb(min.x, min.y, max.x, max.y).expect("it lies within the cell")
}

/// A line with square ends.
fn line_path(from: Vec2, to: Vec2, width: f32) -> Option<Path> {
    let mut line = PathBuilder::new();
    line.move_to(from.x, from.y);
    line.line_to(to.x, to.y);
    line.finish()?.stroke(&skia::Stroke { width, ..Default::default() }, 1.0)
}

/// The outline of a rectangle with rounded corners.
fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let radius = radius.min(rect.size().min_element() / 2.0);
    let (inner, mut path) = (rect.inset(radius, radius), PathBuilder::new());
    for Rect { min, max } in [rect.inset(radius, 0.0), rect.inset(0.0, radius)] {
        if let Some(band) = skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
            path.push_rect(band);
        }
    }
    for x in [inner.min.x, inner.max.x] {
        for y in [inner.min.y, inner.max.y] {
            path.push_circle(x, y, radius);
        }
    }
    path.finish()
}
