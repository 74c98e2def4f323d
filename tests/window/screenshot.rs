//! What is on the display, read from Xvfb's own frame buffer.

use crate::desktop::{Desktop, eventually};

/// The colour of a predator's planned path.
pub const YELLOW: u32 = 0xF0E442;
/// The prey's colour.
pub const BLUE: u32 = 0x56B4E9;
/// The line predator's colour.
pub const RED: u32 = 0xEE7722;
/// The colour of the border round an unnamed level's board.
pub const BORDER: u32 = 0x3A714F;
/// The colour of good news, such as a par in the editor's verdict.
pub const GOOD: u32 = 0x5FD6A6;

#[derive(PartialEq)]
pub struct Screenshot {
    width: usize,
    pixels: Vec<u32>,
}

/// The smallest rectangle that holds every pixel of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Screenshot {
    pub fn of(desktop: &Desktop) -> Self {
        // An XWD file: a header of big-endian words, a colour table, then 32 bits to a pixel.
        let file = std::fs::read(desktop.path("Xvfb_screen0")).unwrap();
        let word = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let pixels = file[word(0) + 12 * word(19)..].as_chunks().0.iter();
        Self {
            width: word(12) / 4,
            pixels: pixels.map(|&pixel| u32::from_le_bytes(pixel) & 0xFF_FFFF).collect(),
        }
    }

    /// The display once it has stopped changing.
    pub fn settled(desktop: &Desktop) -> Self {
        eventually("a still picture", || {
            let before = Self::of(desktop);
            std::thread::sleep(std::time::Duration::from_millis(500));
            (before.bounds(BLUE).is_some() && before == Self::of(desktop)).then_some(before)
        })
    }

    /// The bounding box of the pixels of `color`, or `None` if there are none.
    pub fn bounds(&self, color: u32) -> Option<Bounds> {
        let found = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel == color);
        found.map(|(index, _)| (index % self.width, index / self.width)).fold(
            None,
            |bounds, (x, y)| {
                let Bounds { left, top, right, .. } =
                    bounds.unwrap_or(Bounds { left: x, top: y, right: x, bottom: y });
                Some(Bounds { left: left.min(x), top, right: right.max(x), bottom: y })
            },
        )
    }

    /// The screen position of a tile's centre, on a board that is `columns` wide. The board is
    /// found by its border.
    pub fn tile(&self, columns: usize, x: usize, y: usize) -> (usize, usize) {
        // Smoothed edges elsewhere can hit the border's colour too, but never in a long run.
        let is_run = |run: &[u32]| run.iter().all(|&pixel| pixel == BORDER);
        let border = self.pixels.windows(60).position(is_run).unwrap() + 30;
        let is_border = |index: &usize| self.pixels[*index] == BORDER;
        let inside = (border..).step_by(self.width).find(|it| !is_border(it)).unwrap();
        let row = &self.pixels[inside - inside % self.width..][..self.width];
        let left = row[..inside % self.width].iter().rposition(|&it| it == BORDER).unwrap() + 1;
        let width = row[left..].iter().position(|&it| it == BORDER).unwrap();
        let middle = |index: usize| (2 * index + 1) * width / (2 * columns);
        (left + middle(x), inside / self.width + middle(y))
    }

    /// The column of the tile that the middle of all `color` lies in.
    pub fn column_of(&self, color: u32, columns: usize) -> usize {
        let bounds = self.bounds(color).unwrap();
        let [first, last] = [0, columns - 1].map(|x| self.tile(columns, x, 0).0 as f32);
        ((bounds.left.midpoint(bounds.right) as f32 - first) / (last - first)
            * (columns - 1) as f32)
            .round() as usize
    }

    pub fn color_of_tile(&self, columns: usize, x: usize, y: usize) -> u32 {
        let (x, y) = self.tile(columns, x, y);
        self.pixels[y * self.width + x]
    }
}
