//! Painting canvases as pixels, with dirty rectangles: the picture is divided into square cells,
//! and only those whose items differ from the last canvas are painted again.
//!
//! This is why pictures are not simply drawn by passing their SVG to resvg. That paints every
//! drawing from its outlines in every frame, which makes a GIF about nine times slower, or three
//! times slower even with the ground painted only once.

use super::bitmap_cache::BitmapCache;
use super::cell_painter::CellPainter;
use crate::draw::paint::{Canvas, Color, Item, Rect};
use glam::{UVec2, Vec2, uvec2};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8 as Pixel};
use yellowline::job::pause;

/// The side of a cell, in pixels.
const CELL_SIDE: u32 = 32;
const CELLS_BETWEEN_PAUSES: usize = 64;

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

/// An item, and the pixels of its canvas that it may touch after clipping.
#[derive(PartialEq)]
struct Layer {
    item: Item,
    shown: Rect,
}

/// A canvas with its items binned by cell.
struct BinnedCanvas {
    background: Color,
    layers: Vec<Layer>,
    /// For each cell in reading order, the indices of the layers that touch it, bottom first.
    bins: Vec<Vec<usize>>,
}

impl BinnedCanvas {
    fn layers_in(&self, cell: usize) -> impl Iterator<Item = &Layer> {
        self.bins[cell].iter().map(|&layer| &self.layers[layer])
    }
}

/// The pixels of the latest canvas.
pub struct Raster {
    pub pixmap: Pixmap,
    bitmaps: BitmapCache,
    /// The canvas that the pixels show now.
    painted: Option<BinnedCanvas>,
}

impl Raster {
    pub fn new(size: UVec2) -> Self {
        let pixmap = Pixmap::new(size.x, size.y).expect("a picture has an area");
        Self { pixmap, bitmaps: BitmapCache::default(), painted: None }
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

    /// Paints `canvas`, and returns the cells that were repainted. Every canvas must have the
    /// bounds and scale of the first.
    pub async fn paint(&mut self, canvas: Canvas) -> Vec<PixelRect> {
        let (scale, corner) = (canvas.scale, canvas.bounds.in_pixels(canvas.scale).min);
        let (binned, columns) = (self.bin_items(canvas), self.cell_count().x);
        let before = self.painted.take().filter(|it| it.background == binned.background);
        let mut changes = Vec::new();
        for index in 0..binned.bins.len() {
            if before.as_ref().is_some_and(|it| it.layers_in(index).eq(binned.layers_in(index))) {
                continue;
            }
            let min = uvec2(index as u32 % columns, index as u32 / columns) * CELL_SIDE;
            let mut painter =
                CellPainter::new(corner + min.as_vec2(), CELL_SIDE, scale, binned.background);
            for Layer { item, shown } in binned.layers_in(index) {
                painter.paint(item, *shown, &mut self.bitmaps);
            }
            let cell = PixelRect { min, max: (min + CELL_SIDE).min(self.size()) };
            self.copy_cell(cell, &painter.pixmap);
            changes.push(cell);
            if changes.len().is_multiple_of(CELLS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        self.painted = Some(binned);
        changes
    }

    /// How many cells there are across and down.
    fn cell_count(&self) -> UVec2 {
        (self.size() + CELL_SIDE - 1) / CELL_SIDE
    }

    fn bin_items(
        &mut self,
        Canvas { items, bounds, scale, background, .. }: Canvas,
    ) -> BinnedCanvas {
        let whole = Rect::new(bounds.in_pixels(scale).min, self.size().as_vec2());
        let (mut clip, mut layers, cell_count) = (whole, Vec::new(), self.cell_count());
        let mut bins = vec![Vec::new(); cell_count.element_product() as usize];
        for item in items {
            if let Item::Clip(rect) = item {
                clip = rect.in_pixels(scale).overlap(whole).unwrap_or_default();
            } else if let Some(shown) = self.bitmaps.bounds(&item, scale).overlap(clip) {
                let [first, last] = [shown.min, shown.max - Vec2::ONE]
                    .map(|corner| (corner - whole.min).as_uvec2() / CELL_SIDE);
                for y in first.y..=last.y {
                    for x in first.x..=last.x {
                        bins[(y * cell_count.x + x) as usize].push(layers.len());
                    }
                }
                layers.push(Layer { item, shown });
            }
        }
        BinnedCanvas { background, layers, bins }
    }

    fn copy_cell(&mut self, PixelRect { min, max }: PixelRect, painted: &Pixmap) {
        let width = self.pixmap.width() as usize;
        let rows = self.pixmap.pixels_mut().chunks_mut(width).skip(min.y as usize);
        for (row, painted) in rows.zip(painted.pixels().chunks(CELL_SIDE as usize)) {
            let row = &mut row[min.x as usize..max.x as usize];
            row.copy_from_slice(&painted[..row.len()]);
        }
    }
}
