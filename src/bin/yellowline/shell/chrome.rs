//! What surrounds every screen: the mode bar, the heading, the caption and the footer.

use super::commands::Shortcut;
use super::compact;
use crate::board::DOT;
use crate::input::Action;
use crate::navigation::Mode;
use crate::paint::{Align, Art, Canvas, Color, FINGER, Font, Form, Hotspot, Rect, Sprite, Theme};
use crate::screens::{Banner, Control, Labels, Stat, Tone};

const MARGIN: f32 = 14.0;

struct Bands {
    bar: Rect,
    heading: Rect,
    body: Rect,
    caption: Rect,
    footer: Rect,
}

fn bands(mut bounds: Rect, is_presenting: bool) -> Bands {
    let [bar, footer] = if is_presenting { [0.0, 2.0] } else { [38.0, 32.0] };
    let (bar, footer) = (bounds.cut_top(bar), bounds.cut_bottom(footer));
    let mut body = bounds.inset(MARGIN, 0.0);
    let heading = body.cut_top(34.0);
    // A narrow window needs two lines for what a wide one says in one.
    let caption = body.cut_bottom(if bounds.width() < 900.0 { 40.0 } else { 32.0 });
    Bands { bar, heading, body, caption, footer }
}

/// The part of the window that a screen draws in.
pub fn body(bounds: Rect, form: Form, controls: &[Control], is_presenting: bool) -> Rect {
    if form.is_compact() {
        compact::body(bounds, form, controls)
    } else {
        bands(bounds, is_presenting).body
    }
}

pub struct Chrome<'a> {
    pub modes: Vec<Mode>,
    pub mode: Mode,
    pub labels: Labels,
    pub shortcuts: Vec<Shortcut>,
    /// A room is shown neither the mode bar nor the footer.
    pub is_presenting: bool,
    pub controls: Vec<Control>,
    /// The banner keeps away from this height.
    pub prey_height: Option<f32>,
    pub remark: Option<&'a str>,
    pub warnings: &'a [String],
    /// Shown for as long as saving fails.
    pub trouble: Option<String>,
}

impl Chrome<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let body = body(canvas.bounds, canvas.form, &self.controls, self.is_presenting);
        let mut free = if canvas.form.is_compact() {
            compact::draw(self, canvas);
            body.inset(4.0, 28.0)
        } else {
            self.draw_bands(canvas);
            body.inset(20.0, body.height() * 0.05)
        };
        for warning in self.warnings.iter().chain(&self.trouble).rev() {
            draw_warning(canvas, &mut free, warning);
        }
        if let Some(banner) = &self.labels.banner {
            // On an upright phone, low is where the thumb is.
            let share = if canvas.form == Form::Upright { 0.6 } else { 0.48 };
            let low = self.prey_height.is_some_and(|it| it < body.min.y + body.height() * share);
            self.draw_banner(canvas, free, banner, low);
        }
    }

    pub fn shortcut(&self, action: Action) -> Option<&Shortcut> {
        self.shortcuts.iter().find(|it| it.offer.action == action)
    }

    /// The words below the board, and their colour.
    pub fn caption(&self, theme: &Theme) -> (&str, Color) {
        self.remark.map_or((&self.labels.caption, theme.text), |remark| (remark, theme.accent))
    }

    fn draw_bands(&self, canvas: &mut Canvas) {
        let Bands { bar, mut heading, caption, footer, .. } =
            bands(canvas.bounds, self.is_presenting);
        if self.is_presenting {
            let menu = heading.cut_right(chip_width("F1", "Menu")).inset(0.0, 3.0);
            heading.cut_right(12.0);
            canvas.rounded(menu, 12.0, canvas.theme.panel.faded(0.9));
            draw_chip(canvas, menu, "F1", "Menu", Some(Action::Menu));
        } else {
            self.draw_bar(canvas, bar);
            self.draw_footer(canvas, footer);
        }
        self.draw_heading(canvas, heading);
        let (text, color) = self.caption(canvas.theme);
        if !text.is_empty() {
            let plate = caption
                .strip((Font::BODY.width(text) + 28.0).min(caption.width() + 12.0), Align::Centre);
            canvas.rounded(
                plate.inset(0.0, if caption.height() > 36.0 { 0.0 } else { 3.0 }),
                13.0,
                canvas.theme.panel.faded(0.9),
            );
        }
        canvas.paragraph(caption, Align::Centre, text, Font::BODY, color);
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Rect) {
        let theme = canvas.theme;
        canvas.fill(bar, theme.panel.faded(0.88));
        let mut rest = bar.inset(MARGIN, 5.0);
        canvas.put(Sprite::new(Art::Icon, rest.cut_left(28.0).centre(), 28.0));
        canvas.logo(rest.cut_left(104.0), Font::TITLE, 1.0);
        for &mode in &self.modes {
            let name = mode.to_string();
            let tab = rest.cut_left(Font::BODY.bold().width(&name) + 22.0).inset(1.0, 0.0);
            canvas.button(tab, Action::Show(mode), mode == self.mode);
            let color = if mode == self.mode { theme.text } else { theme.faint_text };
            canvas.text(tab, Align::Centre, &name, Font::BODY.bold(), color);
        }
        let menu = rest.cut_right(chip_width("F1", "Menu"));
        draw_chip(canvas, menu, "F1", "Menu", Some(Action::Menu));
    }

    fn draw_heading(&self, canvas: &mut Canvas, mut rest: Rect) {
        let theme = canvas.theme;
        let value_width = |it: &Stat| it.value_width(Font::TITLE);
        let stats: f32 = self
            .labels
            .stats
            .iter()
            .map(|it| value_width(it) + Font::SMALL.width(it.name) + 22.0)
            .sum();
        let title = (Font::TITLE.width(&self.labels.title) + 16.0).min(rest.width() - stats);
        for (width, side) in
            [(title, Align::Left), (stats, Align::Right)].into_iter().filter(|it| it.0 > 0.0)
        {
            canvas.rounded(rest.inset(-8.0, 3.0).strip(width, side), 12.0, theme.panel.faded(0.9));
        }
        for stat in self.labels.stats.iter().rev() {
            let value = rest.cut_right(value_width(stat));
            canvas.text(value, Align::Left, &stat.value, Font::TITLE, stat.tone.color(theme));
            let name = rest.cut_right(Font::SMALL.width(stat.name) + 6.0).inset(0.0, 1.0);
            canvas.text(name, Align::Left, stat.name, Font::SMALL, theme.faint_text);
            rest.cut_right(16.0);
        }
        canvas.text(rest, Align::Left, &self.labels.title, Font::TITLE, theme.text);
    }

    fn draw_banner(&self, canvas: &mut Canvas, mut free: Rect, banner: &Banner, low: bool) {
        let (theme, font) = (canvas.theme, Font::BODY.bold());
        let is_compact = canvas.form.is_compact();
        let buttons: Vec<_> = banner.buttons.iter().filter_map(|&it| self.shortcut(it)).collect();
        let width_of = |it: &Shortcut| {
            let beside = if is_compact { 34.0 } else { Font::SMALL.width(&it.key) + 44.0 };
            font.width(&it.offer.label) + beside
        };
        let row: f32 = buttons.iter().map(|it| width_of(it)).sum();
        let width =
            Font::BANNER.width(&banner.title).max(Font::BODY.width(&banner.detail)).max(row) + 48.0;
        let row_height = if is_compact { FINGER + 2.0 } else { 36.0 };
        let height = if buttons.is_empty() { 80.0 } else { 88.0 + row_height };
        let band = if low { free.cut_bottom(height) } else { free.cut_top(height) };
        let (rect, color) =
            (band.strip(width.min(band.width()), Align::Centre), banner.tone.color(theme));
        canvas.card(rect, if banner.tone == Tone::Plain { theme.raised } else { color });
        // A finger on it is not on the board below.
        canvas.hotspots.extend(canvas.by_touch.then_some(Hotspot { rect, action: None }));
        let mut inner = rect.inset(12.0, 9.0);
        if banner.has_star {
            for (across, side) in [(-38.0, 26.0), (38.0, 26.0), (0.0, 38.0)] {
                let centre = glam::vec2(rect.centre().x + across, rect.min.y - side * 0.25);
                canvas.mark(Art::Star, centre, side + 7.0, theme.panel);
                canvas.mark(Art::Star, centre, side, DOT);
            }
        }
        canvas.text(inner.cut_top(38.0), Align::Centre, &banner.title, Font::BANNER, color);
        canvas.text(
            inner.cut_top(24.0),
            Align::Centre,
            &banner.detail,
            Font::BODY,
            theme.faint_text,
        );
        let mut row = inner.cut_bottom(row_height).strip(row, Align::Centre);
        for shortcut in buttons {
            let button = row.cut_left(width_of(shortcut)).inset(4.0, 1.0);
            canvas.key_button(button, shortcut.offer.action, &shortcut.offer.label, &shortcut.key);
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, footer: Rect) {
        canvas.fill(footer, canvas.theme.panel.faded(0.88));
        let mut rest = footer.inset(MARGIN - 6.0, 4.0);
        let shown = self.shortcuts.iter().filter(|shortcut| shortcut.offer.in_footer);
        let (back, others): (Vec<_>, Vec<_>) =
            shown.partition(|it| it.offer.action == Action::Back);
        for Shortcut { offer, key } in back.into_iter().chain(others) {
            let width = chip_width(key, &offer.label);
            if width > rest.width() {
                return;
            }
            let rect = if offer.action == Action::Back {
                rest.cut_right(width)
            } else {
                rest.cut_left(width)
            };
            let action = Some(offer.action).filter(|action| !matches!(action, Action::Move(_)));
            draw_chip(canvas, rect, key, &offer.label, action);
        }
    }
}

fn chip_width(key: &str, label: &str) -> f32 {
    Font::SMALL.bold().width(key) + Font::SMALL.width(label) + 31.0
}

/// A key and what it does. With an `action`, a click does the same.
fn draw_chip(canvas: &mut Canvas, rect: Rect, key: &str, label: &str, action: Option<Action>) {
    let theme = canvas.theme;
    if let Some(action) = action {
        canvas.button(rect, action, false);
    }
    let mut rest = rect.inset(6.0, 3.0);
    let cap = rest.cut_left(Font::SMALL.bold().width(key) + 12.0);
    if !key.is_empty() {
        canvas.rounded(cap, 6.0, theme.raised);
    }
    canvas.text(cap, Align::Centre, key, Font::SMALL.bold(), theme.text);
    canvas.text(rest, Align::Right, label, Font::SMALL, theme.faint_text);
}

fn draw_warning(canvas: &mut Canvas, free: &mut Rect, warning: &str) {
    let width = (Font::BODY.width(warning) + 28.0).min(free.width());
    let most = if canvas.form.is_compact() { 6 } else { 3 };
    let lines = Font::BODY.wrap(warning, width - 28.0, most).len();
    let rect =
        free.cut_bottom(lines as f32 * Font::BODY.height() + 16.0).strip(width, Align::Centre);
    free.cut_bottom(6.0);
    canvas.card(rect, canvas.theme.bad);
    canvas.paragraph(rect.inset(14.0, 8.0), Align::Centre, warning, Font::BODY, canvas.theme.text);
}
