//! The 255 colours of a GIF.
//!
//! All frames of a setting share them, so a passing creature leaves no trace on the ground.

use quantette::color_map::{IndexedColorMap, NearestNeighborColorMap};
use quantette::color_space::{oklab_to_srgb8, srgb8_to_oklab};
use quantette::deps::palette::{Oklab, Srgb};
use quantette::wu::{BinnerF32x3, WuF32x3};
use quantette::{PaletteBuf, PaletteCounts, PaletteSize};
use resvg::tiny_skia::PremultipliedColorU8 as Pixel;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The one index that is no colour.
pub const UNCHANGED: u8 = 255;
/// So many of the commonest colours are kept exactly, or flat ground would come out in blotches.
const EXACT: usize = 72;

type Channels = [u8; 3];

fn channels(pixel: &Pixel) -> Channels {
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// How often each colour was seen.
#[derive(Default)]
pub struct Survey(FxHashMap<Channels, u64>);

impl Survey {
    pub fn add(&mut self, row: &[Pixel]) {
        for run in row.chunk_by(PartialEq::eq) {
            *self.0.entry(channels(&run[0])).or_default() += run.len() as u64;
        }
    }

    pub fn inks(self) -> Inks {
        let mut seen = Vec::from_iter(self.0);
        seen.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let mut colors: Vec<Srgb<u8>> = seen.iter().map(|&(color, _)| color.into()).collect();
        let rare = colors.split_off(EXACT.min(colors.len()));
        // Damped, so that something small and bright gets its colours too.
        let weights = seen.iter().skip(EXACT).map(|(_, count)| count.isqrt() as u32).collect();
        let rare = PaletteCounts::new(srgb8_to_oklab(&rare), weights).expect("each has a weight");
        let room = PaletteSize::try_from(UNCHANGED - EXACT as u8).expect("some are left");
        let clusters = WuF32x3::run_palette_counts(&rare, BinnerF32x3::oklab_from_srgb8());
        colors.extend(clusters.into_iter().flat_map(|it| oklab_to_srgb8(&it.palette(room))));

        let palette = PaletteBuf::new(srgb8_to_oklab(&colors)).expect("there are 1 to 255");
        let mut table: Vec<u8> = colors.into_iter().flat_map(Channels::from).collect();
        table.resize(3 * 256, 0);
        Inks { table, nearest: NearestNeighborColorMap::new(palette), known: FxHashMap::default() }
    }
}

pub struct Inks {
    /// As a GIF stores them.
    pub table: Vec<u8>,
    nearest: NearestNeighborColorMap<Oklab, f32, 3>,
    known: FxHashMap<Channels, u8>,
}

impl Inks {
    /// The index of the one that looks most like `pixel`.
    pub fn index(&mut self, pixel: &Pixel) -> u8 {
        *self.known.entry(channels(pixel)).or_insert_with_key(|&color| {
            self.nearest.palette_index(&srgb8_to_oklab(&[color.into()])[0])
        })
    }
}
