//! A cache of rasterised drawings and lines of text, placed on the same pixels as in the window.

use crate::draw::paint::{Bitmap, Color, Drawing, Font, Item, Rect, Sprite};
use glam::{Affine2, Vec2, vec2};
use resvg::tiny_skia::{ColorU8, Pixmap};
use rustc_hash::FxHashMap;

/// What a cached bitmap shows.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// A drawing, and the side of its tile in pixels.
    Drawing(Drawing, u32),
    Text(String, Font),
}

/// A tinted bitmap. It has a transparent border, so that its edge is smooth when it is rotated.
struct Tinted {
    pixmap: Pixmap,
    offset: Vec2,
}

/// A cached bitmap, and where to draw it.
pub struct PlacedBitmap<'a> {
    pub pixmap: &'a Pixmap,
    /// The transform from the bitmap's pixels to those of the canvas.
    pub transform: Affine2,
    pub opacity: f32,
}

#[derive(Default)]
pub struct BitmapCache(FxHashMap<(Key, Color), Tinted>);

impl BitmapCache {
    pub fn sprite(&mut self, sprite: Sprite, scale: f32) -> PlacedBitmap<'_> {
        let Sprite { drawing, centre, side, stretch, rotation, tint } = sprite.in_pixels(scale);
        let transform = Affine2::from_scale_angle_translation(stretch, rotation, centre)
            * Affine2::from_translation(Vec2::splat(-side / 2.0));
        self.get(Key::Drawing(drawing, side as u32), tint, transform, scale)
    }

    pub fn text(
        &mut self,
        text: &str,
        font: Font,
        rect: Rect,
        color: Color,
        scale: f32,
    ) -> PlacedBitmap<'_> {
        let transform = Affine2::from_translation((rect.min * scale).round());
        self.get(Key::Text(text.into(), font), color, transform, scale)
    }

    /// The bounding box of `item`, in whole pixels.
    pub fn bounds(&mut self, item: &Item, scale: f32) -> Rect {
        let Rect { min, max } = match *item {
            Item::Sprite(sprite) => self.sprite(sprite, scale).bounds(),
            Item::Text { ref text, font, rect, color } => {
                self.text(text, font, rect, color, scale).bounds()
            }
            Item::Stroke { .. } => item.rect().in_pixels(scale).inset(-1.0, -1.0),
            _ => item.rect().in_pixels(scale),
        };
        Rect { min: min.floor(), max: max.ceil() }
    }

    fn get(&mut self, key: Key, tint: Color, transform: Affine2, scale: f32) -> PlacedBitmap<'_> {
        let tinted = self.0.entry((key, tint.opaque())).or_insert_with_key(|(key, tint)| {
            let bitmap = match key {
                Key::Drawing(drawing, side) => drawing.bitmap(*side as f32),
                Key::Text(text, font) => font.bitmap(text, scale),
            };
            Tinted::new(&bitmap, *tint)
        });
        let transform = transform * Affine2::from_translation(tinted.offset);
        PlacedBitmap { pixmap: &tinted.pixmap, transform, opacity: tint.opacity() }
    }
}

impl Tinted {
    fn new(&Bitmap { width, ref pixels, offset }: &Bitmap, tint: Color) -> Self {
        let height = pixels.len() / width;
        let mut pixmap = Pixmap::new(width as u32 + 2, height as u32 + 2).expect("it has an area");
        let rows = pixmap.pixels_mut().chunks_mut(width + 2).skip(1);
        for (row, plain) in rows.zip(pixels.chunks(width)) {
            for (pixel, &plain) in row[1..].iter_mut().zip(plain) {
                let Color([red, green, blue, alpha]) = Color(plain).tinted(tint);
                *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
        }
        Self { pixmap, offset: offset - 1.0 }
    }
}

impl PlacedBitmap<'_> {
    fn bounds(&self) -> Rect {
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        let corners = [Vec2::ZERO, vec2(width, 0.0), vec2(0.0, height), vec2(width, height)]
            .map(|corner| self.transform.transform_point2(corner));
        Rect {
            min: corners.into_iter().fold(Vec2::INFINITY, Vec2::min),
            max: corners.into_iter().fold(Vec2::NEG_INFINITY, Vec2::max),
        }
    }
}
