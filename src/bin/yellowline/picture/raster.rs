//! Canvases as pixels. Of each canvas, only the patches that differ from the last are painted.

use super::stamps::Stamps;
use super::swatch::Swatch;
use crate::paint::{Canvas, Color, Item, Rect};
use glam::{UVec2, Vec2, uvec2};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8 as Pixel};
use yellowline::job::pause;

/// The side of a patch, in pixels.
const PATCH: u32 = 32;
const PATCHES_AT_ONCE: usize = 64;

/// A rectangle of whole pixels.
#[derive(Clone, Copy)]
pub struct PixelRect {
    pub min: UVec2,
    pub max: UVec2,
}

impl PixelRect {
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}

/// An item, and where it shows, in the pixels of its canvas.
#[derive(PartialEq)]
struct Layer {
    item: Item,
    shown: Rect,
}

/// A canvas, sorted into patches.
struct Patchwork {
    background: Color,
    layers: Vec<Layer>,
    /// For each patch in reading order, the layers that touch it.
    stacks: Vec<Vec<usize>>,
}

impl Patchwork {
    fn stack(&self, patch: usize) -> impl Iterator<Item = &Layer> {
        self.stacks[patch].iter().map(|&layer| &self.layers[layer])
    }
}

pub struct Raster {
    pub pixmap: Pixmap,
    stamps: Stamps,
    painted: Option<Patchwork>,
}

impl Raster {
    pub fn new(size: UVec2) -> Self {
        let pixmap = Pixmap::new(size.x, size.y).expect("a picture has an area");
        Self { pixmap, stamps: Stamps::default(), painted: None }
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.pixmap.width(), self.pixmap.height())
    }

    pub fn rows(&self, PixelRect { min, max }: PixelRect) -> impl Iterator<Item = &[Pixel]> {
        let rows = self.pixmap.pixels().chunks(self.pixmap.width() as usize);
        rows.take(max.y as usize)
            .skip(min.y as usize)
            .map(move |row| &row[min.x as usize..max.x as usize])
    }

    /// Gives the patches that it painted. Every canvas must have the bounds and scale of the first.
    pub async fn paint(&mut self, canvas: Canvas) -> Vec<PixelRect> {
        let (scale, corner) = (canvas.scale, canvas.bounds.in_pixels(canvas.scale).min);
        let (patchwork, columns) = (self.lay_out(canvas), self.patches().x);
        let before = self.painted.take().filter(|it| it.background == patchwork.background);
        let mut changes = Vec::new();
        for index in 0..patchwork.stacks.len() {
            if before.as_ref().is_some_and(|it| it.stack(index).eq(patchwork.stack(index))) {
                continue;
            }
            let min = uvec2(index as u32 % columns, index as u32 / columns) * PATCH;
            let mut swatch =
                Swatch::new(corner + min.as_vec2(), PATCH, scale, patchwork.background);
            for Layer { item, shown } in patchwork.stack(index) {
                swatch.paint(item, *shown, &mut self.stamps);
            }
            let patch = PixelRect { min, max: (min + PATCH).min(self.size()) };
            self.put(patch, &swatch.pixmap);
            changes.push(patch);
            if changes.len().is_multiple_of(PATCHES_AT_ONCE) {
                pause().await;
            }
        }
        self.painted = Some(patchwork);
        changes
    }

    /// How many there are across and down.
    fn patches(&self) -> UVec2 {
        (self.size() + PATCH - 1) / PATCH
    }

    fn lay_out(&mut self, Canvas { items, bounds, scale, background, .. }: Canvas) -> Patchwork {
        let whole = Rect::new(bounds.in_pixels(scale).min, self.size().as_vec2());
        let (mut clip, mut layers, patches) = (whole, Vec::new(), self.patches());
        let mut stacks = vec![Vec::new(); patches.element_product() as usize];
        for item in items {
            if let Item::Clip(rect) = item {
                clip = rect.in_pixels(scale).overlap(whole).unwrap_or_default();
            } else if let Some(shown) = self.stamps.reach(&item, scale).overlap(clip) {
                let [first, last] = [shown.min, shown.max - Vec2::ONE]
                    .map(|corner| (corner - whole.min).as_uvec2() / PATCH);
                for y in first.y..=last.y {
                    for x in first.x..=last.x {
                        stacks[(y * patches.x + x) as usize].push(layers.len());
                    }
                }
                layers.push(Layer { item, shown });
            }
        }
        Patchwork { background, layers, stacks }
    }

    fn put(&mut self, PixelRect { min, max }: PixelRect, painted: &Pixmap) {
        let width = self.pixmap.width() as usize;
        let rows = self.pixmap.pixels_mut().chunks_mut(width).skip(min.y as usize);
        for (row, painted) in rows.zip(painted.pixels().chunks(PATCH as usize)) {
            let row = &mut row[min.x as usize..max.x as usize];
            row.copy_from_slice(&painted[..row.len()]);
        }
    }
}
