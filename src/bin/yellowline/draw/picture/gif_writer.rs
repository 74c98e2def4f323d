//! Writing a GIF with delta frames: each frame stores only the pixels that changed, and is
//! transparent elsewhere.

use super::Encoded;
use super::palette::{Palette, TRANSPARENT};
use super::raster::{PixelRect, Raster};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::{UVec2, uvec2};
use std::time::Duration;

const CANNOT_FAIL: &str = "a GIF of this size can be written to memory";

pub struct GifWriter {
    encoder: Encoder<Encoded>,
    palette: Palette,
    /// Whether `palette` is still the file's global one, which a frame need not repeat.
    is_global_palette: bool,
    width: usize,
    /// The palette index that a viewer is showing at each pixel.
    shown: Vec<u8>,
    /// The frame being built: a palette index where a pixel has changed, or else transparent.
    delta: Vec<u8>,
    /// The latest frame. It is written once its delay is known.
    last_frame: Option<Frame<'static>>,
}

impl GifWriter {
    pub fn new(size: UVec2, palette: Palette) -> Self {
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &palette.table)
            .expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        let (width, blank) = (size.x as usize, vec![TRANSPARENT; size.element_product() as usize]);
        let (shown, delta) = (blank.clone(), blank);
        Self { encoder, palette, is_global_palette: true, width, shown, delta, last_frame: None }
    }

    pub fn change_palette(&mut self, palette: Palette) {
        self.palette = palette;
        self.is_global_palette = false;
        self.shown.fill(TRANSPARENT);
    }

    /// Adds a frame, unless `raster` looks as it did. Only the `repainted` regions are compared.
    pub fn add_frame(&mut self, raster: &Raster, repainted: &[PixelRect]) {
        let changes = repainted.iter().filter_map(|&region| self.update_delta(raster, region));
        let Some(PixelRect { min, max }) = changes.reduce(PixelRect::union) else { return };
        let size = max - min;
        let mut buffer = Vec::with_capacity(size.element_product() as usize);
        for y in min.y..max.y {
            let row = &mut self.delta[y as usize * self.width..][min.x as usize..max.x as usize];
            buffer.extend_from_slice(row);
            row.fill(TRANSPARENT);
        }
        self.write_last_frame();
        self.last_frame = Some(Frame {
            left: min.x as u16,
            top: min.y as u16,
            width: size.x as u16,
            height: size.y as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            palette: (!self.is_global_palette).then(|| self.palette.table.clone()),
            buffer: buffer.into(),
            ..Frame::default()
        });
    }

    /// Shows the latest frame for `time` longer.
    pub fn extend_last_frame(&mut self, time: Duration) {
        let hundredths = (time.as_millis() / 10) as u16;
        if let Some(frame) = &mut self.last_frame {
            frame.delay += hundredths;
        }
    }

    pub fn bytes_written(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(mut self) -> Encoded {
        self.write_last_frame();
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }

    /// Notes the pixels of `region` whose palette index has changed. Returns their bounding box.
    fn update_delta(&mut self, raster: &Raster, region: PixelRect) -> Option<PixelRect> {
        let mut changed = None;
        for (row, y) in raster.rows(region).zip(region.min.y..) {
            let mut x = region.min.x;
            for run in row.chunk_by(PartialEq::eq) {
                let index = self.palette.index(&run[0]);
                for _ in run {
                    let at = y as usize * self.width + x as usize;
                    if self.shown[at] != index {
                        (self.shown[at], self.delta[at]) = (index, index);
                        let pixel = PixelRect { min: uvec2(x, y), max: uvec2(x, y) + 1 };
                        changed = Some(changed.map_or(pixel, |it: PixelRect| it.union(pixel)));
                    }
                    x += 1;
                }
            }
        }
        changed
    }

    fn write_last_frame(&mut self) {
        if let Some(frame) = self.last_frame.take() {
            self.encoder.write_frame(&frame).expect(CANNOT_FAIL);
        }
    }
}
