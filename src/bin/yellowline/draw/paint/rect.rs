//! Rectangles, and layout by cutting pieces off them.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Rect {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        (self.max - self.min).max(Vec2::ZERO)
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Divides it into a grid of `columns` by `rows`, and gives the cell at `index` in reading
    /// order.
    pub fn cell(self, index: usize, columns: usize, rows: usize) -> Self {
        let size = self.size() / Vec2::new(columns as f32, rows as f32);
        let place = Vec2::new((index % columns) as f32, (index / columns) as f32);
        Self::new(self.min + place * size, size)
    }

    /// The intersection of the two, unless it is empty.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        shared.min.cmplt(shared.max).all().then_some(shared)
    }

    /// Converted from units to pixels, at `scale` pixels per unit, with its edges on whole pixels.
    pub fn in_pixels(self, scale: f32) -> Self {
        Self { min: (self.min * scale + 0.01).round(), max: (self.max * scale + 0.01).round() }
    }

    /// Smaller by a margin on each side, or larger if that is negative.
    pub fn inset(self, x: f32, y: f32) -> Self {
        Self { min: self.min + vec2(x, y), max: self.max - vec2(x, y) }
    }

    /// The strip of this `width` that lies at the left, in the centre or at the right.
    pub fn strip(self, width: f32, align: Align) -> Self {
        let left = match align {
            Align::Left => self.min.x,
            Align::Centre => self.centre().x - width / 2.0,
            Align::Right => self.max.x - width,
        };
        Self::new(vec2(left, self.min.y), vec2(width, self.height()))
    }

    /// Removes a strip from the top and returns it. The other `cut` methods do so on their sides.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let piece = Self::new(self.min, vec2(self.width(), height.min(self.height())));
        self.min.y = piece.max.y;
        piece
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let piece = Self { min: vec2(self.min.x, self.max.y - height.min(self.height())), ..*self };
        self.max.y = piece.min.y;
        piece
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let piece = self.strip(width.min(self.width()), Align::Left);
        self.min.x = piece.max.x;
        piece
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let piece = self.strip(width.min(self.width()), Align::Right);
        self.max.x = piece.min.x;
        piece
    }
}
