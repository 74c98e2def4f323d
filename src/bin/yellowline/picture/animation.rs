//! Writing a GIF in which each frame holds only the pixels that changed.

use super::Encoded;
use super::inks::{Inks, UNCHANGED};
use super::raster::{Patch, Raster};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::{UVec2, uvec2};
use std::time::Duration;

const IN_MEMORY: &str = "a GIF of this size can be written to memory";

pub struct Animation {
    encoder: Encoder<Encoded>,
    inks: Inks,
    /// Whether the inks are still those that the file begins with, which a frame need not repeat.
    has_first_inks: bool,
    width: usize,
    /// The ink that a viewer has at each pixel, and those that the next frame puts over them.
    shown: Vec<u8>,
    fresh: Vec<u8>,
    /// It is written once its length is known.
    last: Option<Frame<'static>>,
}

impl Animation {
    pub fn new(size: UVec2, inks: Inks) -> Self {
        let mut encoder =
            Encoder::new(Vec::new(), size.x as u16, size.y as u16, &inks.table).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let (width, blank) = (size.x as usize, vec![UNCHANGED; size.element_product() as usize]);
        let (shown, fresh) = (blank.clone(), blank);
        Self { encoder, inks, has_first_inks: true, width, shown, fresh, last: None }
    }

    pub fn change_inks(&mut self, inks: Inks) {
        (self.inks, self.has_first_inks) = (inks, false);
        self.shown.fill(UNCHANGED);
    }

    /// Adds a frame, unless `raster` looks as it did. Outside `changes` it must be as it was.
    pub fn show(&mut self, raster: &Raster, changes: &[Patch]) {
        let Some(Patch { min, max }) =
            changes.iter().filter_map(|&patch| self.ink(raster, patch)).reduce(Patch::union)
        else {
            return;
        };
        let size = max - min;
        let mut buffer = Vec::with_capacity(size.element_product() as usize);
        for y in min.y..max.y {
            let row = &mut self.fresh[y as usize * self.width..][min.x as usize..max.x as usize];
            buffer.extend_from_slice(row);
            row.fill(UNCHANGED);
        }
        self.write_last();
        self.last = Some(Frame {
            left: min.x as u16,
            top: min.y as u16,
            width: size.x as u16,
            height: size.y as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: (!self.has_first_inks).then(|| self.inks.table.clone()),
            buffer: buffer.into(),
            ..Frame::default()
        });
    }

    /// Shows the last frame for `time` longer.
    pub fn hold(&mut self, time: Duration) {
        let hundredths = (time.as_millis() / 10) as u16;
        if let Some(frame) = &mut self.last {
            frame.delay += hundredths;
        }
    }

    /// How many are written so far.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(mut self) -> Encoded {
        self.write_last();
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    /// Notes the pixels of `patch` that have a new ink, and tells where they lie.
    fn ink(&mut self, raster: &Raster, patch: Patch) -> Option<Patch> {
        let mut changed = None;
        for (row, y) in raster.rows(patch).zip(patch.min.y..) {
            let mut x = patch.min.x;
            for run in row.chunk_by(PartialEq::eq) {
                let ink = self.inks.index(&run[0]);
                for _ in run {
                    let at = y as usize * self.width + x as usize;
                    if self.shown[at] != ink {
                        (self.shown[at], self.fresh[at]) = (ink, ink);
                        let dot = Patch { min: uvec2(x, y), max: uvec2(x, y) + 1 };
                        changed = Some(changed.map_or(dot, |it: Patch| it.union(dot)));
                    }
                    x += 1;
                }
            }
        }
        changed
    }

    fn write_last(&mut self) {
        if let Some(frame) = self.last.take() {
            self.encoder.write_frame(&frame).expect(IN_MEMORY);
        }
    }
}
