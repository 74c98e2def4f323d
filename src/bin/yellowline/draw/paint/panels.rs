//! The small parts of a user interface that every screen draws: panels, buttons, bars and the logo.

use super::{Align, Art, Canvas, Color, Font, Rect};
use crate::input::AnyAction;
use glam::{Vec2, vec2};

impl Canvas {
    /// A panel with a thin border, for whatever floats above the rest.
    pub fn card(&mut self, rect: Rect, border: Color) {
        let width = self.whole_pixels(2.0);
        self.rounded(rect.inset(-width, -width), 14.0 + width, border);
        self.rounded(rect, 14.0, self.theme.panel);
    }

    /// The game's name, which is yellow in either theme.
    pub fn logo(&mut self, rect: Rect, font: Font, opacity: f32) {
        let yellow = Color::hex(0xF4E04D);
        let edge = (font.height() / 26.0).max(1.0);
        for direction in
            (0..8_u8).map(|it| Vec2::from_angle(f32::from(it) * std::f32::consts::FRAC_PI_4))
        {
            let offset = direction * edge + vec2(0.0, edge * 0.4);
            self.logo_text(
                Rect::new(rect.min + offset, rect.size()),
                font,
                yellow.outline().faded(opacity.powi(3)),
            );
        }
        self.logo_text(rect, font, yellow.faded(opacity));
    }

    fn logo_text(&mut self, rect: Rect, font: Font, color: Color) {
        self.text(rect, Align::Centre, "Yellowline", font, color);
    }

    /// A short label on a pill-shaped background, so that it can be read on any ground.
    pub fn tag(&mut self, centre: Vec2, text: &str, font: Font, color: Color, opacity: f32) {
        let height = font.height();
        let rect = Rect::around(centre, Vec2::new((font.width(text) + 10.0).max(height), height));
        self.rounded(rect, height / 2.0, self.theme.panel.faded(0.85 * opacity));
        self.text(rect, Align::Centre, text, font, color.faded(opacity));
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn progress(&mut self, mut rect: Rect, share: f32) {
        self.rounded(rect, 2.0, self.theme.raised);
        self.rounded(rect.cut_left(rect.width() * share), 2.0, self.theme.accent);
    }

    /// A scroll bar in `track`, for content that is `whole` units high and `scrolled` units down.
    pub fn scroll_bar(&mut self, track: Rect, scrolled: f32, whole: f32) {
        let length = (track.height() * track.height() / whole).max(24.0);
        let share = scrolled / (whole - track.height());
        let top = track.min + vec2(0.0, (track.height() - length) * share);
        self.rounded(track, 3.0, self.theme.raised);
        self.rounded(Rect::new(top, vec2(track.width(), length)), 3.0, self.theme.faint_text);
    }

    /// A button that names its action and, where there is room, the key for it.
    pub fn key_button(&mut self, rect: Rect, action: impl Into<AnyAction>, label: &str, key: &str) {
        let selected = true;
        self.selectable_button(rect, action, selected);
        if self.form_factor.is_compact() {
            return self.text(rect, Align::Centre, label, Font::BODY.bold(), self.theme.text);
        }
        let line = rect.inset(13.0, 0.0);
        self.text(line, Align::Left, label, Font::BODY.bold(), self.theme.text);
        self.text(line, Align::Right, key, Font::SMALL, self.theme.gold);
    }

    /// A button that shows only an icon.
    pub fn icon_button(&mut self, rect: Rect, action: impl Into<AnyAction>, icon: Art) {
        self.button(rect, action);
        self.mark(icon, rect.centre(), 18.0, self.theme.accent);
    }

    /// A hotspot that lights up under the pointer.
    pub fn button(&mut self, rect: Rect, action: impl Into<AnyAction>) {
        let selected = false;
        self.selectable_button(rect, action, selected);
    }

    /// A hotspot that lights up when `selected` or under the pointer.
    pub fn selectable_button(&mut self, rect: Rect, action: impl Into<AnyAction>, selected: bool) {
        self.hotspot(rect, action);
        if selected || self.pointer.is_some_and(|pointer| rect.contains(pointer)) {
            self.rounded(rect, 9.0, self.theme.raised.faded(if selected { 1.0 } else { 0.55 }));
        }
    }
}
