//! One frame, as a list of things to show and of places to click.

use super::{Align, Color, Font, Rect, Shape, Theme};
use crate::input::Action;
use glam::Vec2;
use yellowline::rules::Terrain;

pub enum Item {
    /// Later items show only inside this rectangle.
    Clip(Rect),
    Fill {
        rect: Rect,
        color: Color,
    },
    Rounded {
        rect: Rect,
        radius: f32,
        color: Color,
    },
    Shape {
        shape: Shape,
        centre: Vec2,
        side: f32,
        color: Color,
    },
    Stroke {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    Text {
        text: String,
        font: Font,
        rect: Rect,
        color: Color,
    },
    /// Every tile as one flat colour, stretched over `rect`.
    Tiles {
        terrain: Terrain,
        rect: Rect,
    },
}

pub struct Hotspot {
    pub rect: Rect,
    pub action: Option<Action>,
}

/// Lengths are in units of which the window has at least 640x480, if it has that many pixels.
pub struct Canvas {
    pub theme: &'static Theme,
    pub bounds: Rect,
    /// Pixels to a unit.
    pub scale: f32,
    pub pointer: Option<Vec2>,
    pub items: Vec<Item>,
    pub hotspots: Vec<Hotspot>,
}

impl Canvas {
    pub fn new(theme: &'static Theme, bounds: Rect, scale: f32) -> Self {
        Self { theme, bounds, scale, pointer: None, items: Vec::new(), hotspots: Vec::new() }
    }

    /// Runs `paint`, of which only what lies inside `rect` shows.
    pub fn clipped(&mut self, rect: Rect, paint: impl FnOnce(&mut Self)) {
        self.items.push(Item::Clip(rect));
        paint(self);
        self.items.push(Item::Clip(self.bounds));
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.items.push(Item::Fill { rect, color });
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.items.push(Item::Rounded { rect, radius, color });
    }

    /// A panel with a thin border, for whatever floats above the rest.
    pub fn card(&mut self, rect: Rect, border: Color) {
        let width = self.whole_pixels(1.0);
        self.rounded(rect.inset(-width, -width), 8.0 + width, border);
        self.rounded(rect, 8.0, self.theme.panel);
    }

    /// Dims all that is drawn so far and takes its clicks. A click outside `opening` goes back.
    pub fn veil(&mut self, opening: Rect) {
        self.fill(self.bounds, self.theme.background.faded(0.72));
        self.hotspots = vec![
            Hotspot { rect: self.bounds, action: Some(Action::Back) },
            Hotspot { rect: opening, action: None },
        ];
    }

    /// A border just inside `rect`.
    pub fn frame(&mut self, mut rect: Rect, width: f32, color: Color) {
        let width = self.whole_pixels(width);
        for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            self.fill(cut(&mut rect, width), color);
        }
    }

    pub fn shape(&mut self, shape: Shape, centre: Vec2, side: f32, color: Color) {
        self.items.push(Item::Shape { shape, centre, side, color });
    }

    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.items.push(Item::Stroke { from, to, width, color });
    }

    /// One line, halfway down `rect`, cut short if it does not fit.
    pub fn text(&mut self, rect: Rect, align: Align, text: &str, font: Font, color: Color) {
        let text = font.fit(text, rect.width());
        if !text.is_empty() {
            let line = rect.inset(0.0, (rect.height() - font.height()) / 2.0);
            let rect = line.strip(font.width(&text), align);
            self.items.push(Item::Text { text, font, rect, color });
        }
    }

    /// As many lines as `text` needs and `rect` holds, halfway down it.
    pub fn paragraph(&mut self, rect: Rect, align: Align, text: &str, font: Font, color: Color) {
        let lines = font.wrap(text, rect.width(), (rect.height() / font.height() + 0.01) as usize);
        let mut block = rect.inset(0.0, (rect.height() - lines.len() as f32 * font.height()) / 2.0);
        for line in lines {
            self.text(block.cut_top(font.height()), align, &line, font, color);
        }
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn progress(&mut self, mut rect: Rect, share: f32) {
        self.rounded(rect, 2.0, self.theme.raised);
        self.rounded(rect.cut_left(rect.width() * share), 2.0, self.theme.accent);
    }

    /// `width`, rounded so that a border is equally thick on every side.
    fn whole_pixels(&self, width: f32) -> f32 {
        (width * self.scale).round().max(1.0) / self.scale
    }

    /// Makes a click in `rect` do `action`, and lights it up when selected or under the pointer.
    pub fn button(&mut self, rect: Rect, action: Action, selected: bool) {
        self.hotspots.push(Hotspot { rect, action: Some(action) });
        if selected || self.pointer.is_some_and(|pointer| rect.contains(pointer)) {
            self.rounded(rect, 6.0, self.theme.raised.faded(if selected { 1.0 } else { 0.55 }));
        }
    }
}
