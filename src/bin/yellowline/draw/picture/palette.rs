//! Colour quantisation: choosing the 255 colours of a GIF, by Wu's method in the Oklab space.
//!
//! All frames in one biome share a palette. So a pixel of ground gets the same colour again once
//! a creature has passed over it, and no trace is left.

use quantette::color_map::{IndexedColorMap, NearestNeighborColorMap};
use quantette::color_space::{oklab_to_srgb8, srgb8_to_oklab};
use quantette::deps::palette::{Oklab, Srgb};
use quantette::wu::{BinnerF32x3, WuF32x3};
use quantette::{PaletteBuf, PaletteCounts, PaletteSize};
use resvg::tiny_skia::PremultipliedColorU8 as Pixel;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The palette index that leaves a pixel as the previous frame had it.
pub const TRANSPARENT: u8 = 255;
/// This many of the commonest colours are kept exactly, or flat ground would come out blotchy.
const EXACT_COLORS: usize = 72;

type Rgb = [u8; 3];

fn rgb(pixel: &Pixel) -> Rgb {
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// How often each colour was seen.
#[derive(Default)]
pub struct Histogram(FxHashMap<Rgb, u64>);

impl Histogram {
    pub fn add(&mut self, row: &[Pixel]) {
        for run in row.chunk_by(PartialEq::eq) {
            *self.0.entry(rgb(&run[0])).or_default() += run.len() as u64;
        }
    }

    pub fn palette(self) -> Palette {
        let mut seen = Vec::from_iter(self.0);
        seen.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let mut colors: Vec<Srgb<u8>> = seen.iter().map(|&(color, _)| color.into()).collect();
        let rare = colors.split_off(EXACT_COLORS.min(colors.len()));
        // The square root lets something small and bright get its colours too.
        let weights =
            seen.iter().skip(EXACT_COLORS).map(|(_, count)| count.isqrt() as u32).collect();
        let rare = PaletteCounts::new(srgb8_to_oklab(&rare), weights).expect("each has a weight");
        let room = PaletteSize::try_from(TRANSPARENT - EXACT_COLORS as u8).expect("some are left");
        let clusters = WuF32x3::run_palette_counts(&rare, BinnerF32x3::oklab_from_srgb8());
        colors.extend(clusters.into_iter().flat_map(|it| oklab_to_srgb8(&it.palette(room))));

        let palette = PaletteBuf::new(srgb8_to_oklab(&colors)).expect("there are 1 to 255");
        let mut table: Vec<u8> = colors.into_iter().flat_map(Rgb::from).collect();
        table.resize(3 * 256, 0);
        Palette {
            table,
            nearest: NearestNeighborColorMap::new(palette),
            cache: FxHashMap::default(),
        }
    }
}

/// A GIF's colour table, with a lookup of the nearest entry to any colour.
pub struct Palette {
    /// Red, green and blue for each of 256 indices, as a GIF stores them.
    pub table: Vec<u8>,
    nearest: NearestNeighborColorMap<Oklab, f32, 3>,
    /// The results of earlier searches in `nearest`.
    cache: FxHashMap<Rgb, u8>,
}

impl Palette {
    /// The index of the colour that looks most like `pixel`.
    pub fn index(&mut self, pixel: &Pixel) -> u8 {
        *self.cache.entry(rgb(pixel)).or_insert_with_key(|&color| {
            self.nearest.palette_index(&srgb8_to_oklab(&[color.into()])[0])
        })
    }
}
