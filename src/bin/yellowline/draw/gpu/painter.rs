//! Draws a canvas in the window, with macroquad.
//!
//! Drawings and lines of text are rasterised at their exact size in pixels, and cached as textures
//! for as long as they are in use. So they are sharp at any scale. macroquad's own text is not
//! used, since its font atlas grows without limit.

use super::offscreen::{TextureCopier, new_target, paint_into};
use super::static_layer::StaticLayer;
use super::tiles::TileTextures;
use crate::draw::paint::{
    Art, Bitmap, CachedLayer, Canvas, Color, Drawing, Font, Item, Rect, Sprite, typefaces,
};
use glam::{Vec2, vec2};
use macroquad::prelude as mq;
use rustc_hash::FxHashMap;

#[derive(PartialEq, Eq, Hash)]
enum TextureKey {
    /// A drawing, and the side of its tile in pixels.
    Drawing(Drawing, u32),
    Text(String, Font),
}

impl TextureKey {
    /// A texture is evicted once it has not been drawn for this many frames.
    fn max_idle_frames(&self) -> u64 {
        if let Self::Text(..) = self { 90 } else { 900 }
    }
}

struct CachedTexture {
    texture: mq::Texture2D,
    offset: Vec2,
    last_used: u64,
}

/// A cached layer, and the texture that it was rendered to.
struct RenderedLayer {
    layer: CachedLayer,
    target: mq::RenderTarget,
}

/// Draws each frame's canvas on the GPU, and keeps the textures that this needs.
#[derive(Default)]
pub struct Painter {
    textures: FxHashMap<TextureKey, CachedTexture>,
    tiles: TileTextures,
    static_layer: StaticLayer,
    /// The cached layers of this frame.
    layers: Vec<RenderedLayer>,
    copier: TextureCopier,
    frame: u64,
    scale: f32,
    fallback_typefaces: usize,
    /// The present clipping rectangle. It is in pixels, like every length in the private methods.
    clip: Rect,
}

impl Painter {
    pub fn paint(&mut self, canvas: &Canvas) {
        self.frame += 1;
        let faces = std::mem::replace(&mut self.fallback_typefaces, typefaces::fallback_count());
        let (frame, is_stale) =
            (self.frame, self.scale != canvas.scale || faces != self.fallback_typefaces);
        self.textures
            .retain(|key, cached| !is_stale && frame - cached.last_used < key.max_idle_frames());
        self.scale = canvas.scale;
        self.tiles.start_frame();
        self.layers.retain(|_| !is_stale);
        self.prepare_layers(canvas);
        self.clip = self.snap(canvas.bounds);
        let mut static_layer = std::mem::take(&mut self.static_layer);
        let shown = static_layer.show(canvas, |items| {
            mq::clear_background(tint(canvas.background));
            items.iter().for_each(|item| self.paint_item(item));
        });
        self.static_layer = static_layer;
        let (shown, rest) = canvas.items.split_at(shown);
        let clips = shown.iter().filter(|item| matches!(item, Item::Clip(_)));
        clips.chain(rest).for_each(|item| self.paint_item(item));
    }

    /// Renders the layers that are new, and drops those that have gone. It comes before any drawing
    /// in the window, since it switches the render target.
    fn prepare_layers(&mut self, canvas: &Canvas) {
        let mut old = std::mem::take(&mut self.layers);
        for item in &canvas.items {
            let Item::CachedLayer { layer, .. } = item else { continue };
            let kept = old.extract_if(.., |it| it.layer == *layer).next();
            let painted = kept.unwrap_or_else(|| {
                self.clip = self.snap(Rect::new(Vec2::ZERO, layer.size));
                let target = new_target(self.clip.size().max(Vec2::ONE));
                paint_into(&target, || {
                    mq::clear_background(tint(layer.background));
                    layer.items.iter().for_each(|item| self.paint_item(item));
                });
                RenderedLayer { layer: layer.clone(), target }
            });
            self.layers.push(painted);
        }
    }

    fn paint_item(&mut self, item: &Item) {
        let scale = self.scale;
        match *item {
            Item::Clip(rect) => self.clip = self.snap(rect),
            Item::Fill { rect, color } => self.fill(self.snap(rect), color),
            Item::Rounded { rect, radius, color } => {
                self.rounded(self.snap(rect), radius * scale, color)
            }
            Item::Sprite(sprite) => self.sprite(sprite),
            Item::Stroke { from, to, width, color } => {
                self.stroke(from * scale, to * scale, width * scale, color)
            }
            Item::Text { ref text, font, rect, color } => {
                let texture =
                    self.cached_texture(TextureKey::Text(text.clone(), font)).texture.weak_clone();
                let rect = Rect::new((rect.min * scale).round(), texture.size());
                blit(&texture, rect, self.clip, tint(color));
            }
            Item::CachedLayer { corner, ref layer } => {
                let Some(painted) = self.layers.iter().find(|it| it.layer == *layer) else {
                    return;
                };
                let texture = &painted.target.texture;
                let rect = Rect::new((corner * scale + 0.01).round(), texture.size());
                self.copier.copy(|| blit(texture, rect, self.clip, mq::WHITE));
            }
            Item::Tiles { ref terrain, colors, rect } => {
                let texture = self.tiles.texture(terrain, colors);
                blit(&texture, self.snap(rect), self.clip, mq::WHITE);
            }
        }
    }

    /// `rect` in whole pixels.
    fn snap(&self, rect: Rect) -> Rect {
        rect.in_pixels(self.scale)
    }

    /// The texture for `key`, which is rasterised if it is not in the cache.
    fn cached_texture(&mut self, key: TextureKey) -> &CachedTexture {
        let cached = self.textures.entry(key).or_insert_with_key(|key| {
            let bitmap = match key {
                TextureKey::Drawing(drawing, side) => drawing.bitmap(*side as f32),
                TextureKey::Text(text, font) => font.bitmap(text, self.scale),
            };
            CachedTexture { texture: upload(&bitmap), offset: bitmap.offset, last_used: 0 }
        });
        cached.last_used = self.frame;
        cached
    }

    fn sprite(&mut self, sprite: Sprite) {
        let Sprite { drawing, centre, side, stretch, rotation, tint: color } =
            sprite.in_pixels(self.scale);
        let clip = self.clip;
        let CachedTexture { texture, offset, .. } =
            self.cached_texture(TextureKey::Drawing(drawing, side as u32));
        let rect = Rect::new(centre + (*offset - side / 2.0) * stretch, texture.size() * stretch);
        let texture = texture.weak_clone();
        if rotation == 0.0 {
            blit(&texture, rect, clip, tint(color));
        } else if clip.contains(centre) {
            let (place, pivot) = (in_points(rect), Some(centre / mq::screen_dpi_scale()));
            let params = mq::DrawTextureParams {
                dest_size: Some(place.size()),
                rotation,
                pivot,
                ..Default::default()
            };
            mq::draw_texture_ex(&texture, place.x, place.y, tint(color), params);
        }
    }

    fn fill(&self, rect: Rect, color: Color) {
        if let Some(shown) = rect.overlap(self.clip).map(in_points) {
            mq::draw_rectangle(shown.x, shown.y, shown.w, shown.h, tint(color));
        }
    }

    fn rounded(&mut self, mut rect: Rect, radius: f32, color: Color) {
        let radius = radius.min(rect.size().min_element() / 2.0).floor();
        let disc = self
            .cached_texture(TextureKey::Drawing(Art::Disc.into(), (2.0 * radius).max(1.0) as u32))
            .texture
            .weak_clone();
        let inner = rect.inset(radius, radius);
        let mut bands = [rect.cut_top(radius), rect.cut_bottom(radius)];
        for (band, y) in bands.iter_mut().zip([inner.min.y, inner.max.y]) {
            for (corner, x) in
                [(band.cut_left(radius), inner.min.x), (band.cut_right(radius), inner.max.x)]
            {
                if let Some(clip) = corner.overlap(self.clip) {
                    blit(&disc, Rect::around(vec2(x, y), disc.size()), clip, tint(color));
                }
            }
        }
        bands.into_iter().chain([rect]).for_each(|part| self.fill(part, color));
    }

    /// An anti-aliased line: a mesh whose edges fade out over one pixel.
    fn stroke(&self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let along = to - from;
        // Liang-Barsky clipping: the shares of the line at which it enters and leaves the
        // rectangle.
        let [near, far] = [self.clip.min, self.clip.max].map(|edge| (edge - from) / along);
        let (enter, leave) =
            (near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0));
        let Some(side) = along.perp().try_normalize().filter(|_| enter < leave) else { return };
        let half = width / 2.0;
        let rails = [(-half - 0.5, 0.0), (-half + 0.5, 1.0), (half - 0.5, 1.0), (half + 0.5, 0.0)];
        let ends = |(offset, opacity): (f32, f32)| {
            [enter, leave].map(|share| {
                let point = (from + along * share + side * offset) / mq::screen_dpi_scale();
                mq::Vertex::new(point.x, point.y, 0.0, 0.0, 0.0, tint(color.faded(opacity)))
            })
        };
        let vertices = rails.into_iter().flat_map(ends).collect();
        let indices = (0..6).flat_map(|first| [first, first + 1, first + 2]).collect();
        mq::draw_mesh(&mq::Mesh { vertices, indices, texture: None });
    }
}

/// Stretches `texture` over `rect`, and draws the part that lies in `clip`.
fn blit(texture: &mq::Texture2D, rect: Rect, clip: Rect, color: mq::Color) {
    let Some(shown) = rect.overlap(clip) else { return };
    let texels = texture.size() / rect.size();
    let (corner, size) = ((shown.min - rect.min) * texels, shown.size() * texels);
    let source = Some(mq::Rect::new(corner.x, corner.y, size.x, size.y));
    let place = in_points(shown);
    let params =
        mq::DrawTextureParams { dest_size: Some(place.size()), source, ..Default::default() };
    mq::draw_texture_ex(texture, place.x, place.y, color, params);
}

/// macroquad draws in points, which the display's scale makes larger than pixels.
fn in_points(pixels: Rect) -> mq::Rect {
    let [corner, size] = [pixels.min, pixels.size()].map(|length| length / mq::screen_dpi_scale());
    mq::Rect::new(corner.x, corner.y, size.x, size.y)
}

/// `color` for macroquad, which turns its floats back into bytes by rounding down. So each channel
/// gets a little extra.
fn tint(color: Color) -> mq::Color {
    color.0.map(|channel| (f32::from(channel) + 0.25) / 255.0).into()
}

fn upload(Bitmap { width, pixels, .. }: &Bitmap) -> mq::Texture2D {
    mq::Texture2D::from_rgba8(*width as u16, (pixels.len() / width) as u16, pixels.as_flattened())
}
