//! What surrounds a screen on a phone: buttons for fingers, in place of tabs and the names of keys.

use super::chrome::Chrome;
use crate::input::Action;
use crate::paint::{Align, Art, Canvas, Color, Font, Form, Hotspot, Rect};
use crate::screens::{Control, Stat};
use glam::vec2;

const BUTTON_WIDTH: f32 = 64.0;
const BUTTON_HEIGHT: f32 = 58.0;
const WIDEST_BUTTON: f32 = 96.0;
const BAR_HEIGHT: f32 = 52.0;
const FIGURES_HEIGHT: f32 = 38.0;
const FIGURE_FONT: Font = Font::BODY.bold();
const MOST_CAPTION_LINES: usize = 6;

struct Places {
    /// The two strips that hold the buttons: above and below, or left and right.
    rails: [Rect; 2],
    /// For Back or Modes, and for Menu.
    corners: [Rect; 2],
    heading: Rect,
    body: Rect,
    caption: Rect,
}

fn places(mut rest: Rect, form: Form, controls: &[Control]) -> Places {
    let (rails, corners, caption_lines);
    if form == Form::Upright {
        let below = if controls.is_empty() { 0.0 } else { BUTTON_HEIGHT + 8.0 };
        rails = [rest.cut_top(BAR_HEIGHT), rest.cut_bottom(below)];
        corners = [Align::Left, Align::Right].map(|side| rails[0].strip(BAR_HEIGHT + 4.0, side));
        caption_lines = 3.0;
    } else {
        rails = [rest.cut_left(BUTTON_WIDTH), rest.cut_right(BUTTON_WIDTH)];
        corners = rails.map(|mut rail| rail.cut_top(BUTTON_HEIGHT));
        caption_lines = 2.0;
    }
    let mut body = rest.inset(6.0, 2.0);
    let heading = body.cut_top(FIGURES_HEIGHT);
    let caption = body.cut_bottom(caption_lines * Font::BODY.height() + 4.0);
    Places { rails, corners, heading, body, caption }
}

/// The part of the window that a screen draws in.
pub fn body(bounds: Rect, form: Form, controls: &[Control]) -> Rect {
    places(bounds, form, controls).body
}

pub fn draw(chrome: &Chrome, canvas: &mut Canvas) {
    let Places { rails, corners, mut heading, caption, .. } =
        places(canvas.bounds, canvas.form, &chrome.controls);
    let (theme, title) = (canvas.theme, &chrome.labels.title);
    rails.into_iter().for_each(|rail| canvas.fill(rail, theme.panel.faded(0.94)));
    let way_out = match chrome.shortcut(Action::Back) {
        Some(_) => Control::new(Action::Back, Art::Leftward, "Back"),
        None => Control::new(Action::Modes, Art::Icon, "Modes"),
    };
    let menu = Control::new(Action::Menu, Art::Menu, "Menu");
    for (control, corner) in [way_out, menu].into_iter().zip(corners) {
        canvas.button(corner, control.action, false);
        draw_face(canvas, corner, control, 1.0);
    }

    let figures: f32 = chrome.labels.stats.iter().map(figure_width).sum();
    if canvas.form == Form::Upright {
        let place = rails[0].inset(corners[0].width(), 0.0);
        let font = Font::TITLE.shrunk_for(title, place.width());
        canvas.paragraph(place, Align::Centre, title, font, theme.text);
        draw_figures(canvas, heading.strip(figures, Align::Centre), &chrome.labels.stats);
    } else {
        draw_figures(canvas, heading.cut_right(figures), &chrome.labels.stats);
        let font = Font::TITLE.shrunk_for(title, heading.width() - 24.0);
        let plate = heading.cut_left((font.width(title) + 20.0).min(heading.width() - 4.0));
        canvas.rounded(plate.inset(0.0, 1.0), 12.0, theme.panel.faded(0.9));
        canvas.paragraph(plate.inset(10.0, 0.0), Align::Left, title, font, theme.text);
    }
    draw_caption(chrome, canvas, caption);

    for (index, &control) in chrome.controls.iter().enumerate() {
        let rect = control_place(rails, canvas.form, index, chrome.controls.len());
        let is_offered = chrome.shortcut(control.action).is_some();
        let is_pressed = is_offered && canvas.pointer.is_some_and(|at| rect.contains(at));
        let opacity = if is_offered { 1.0 } else { 0.35 };
        let color = if is_pressed { theme.accent.faded(0.45) } else { theme.raised.faded(opacity) };
        canvas.hotspots.push(Hotspot { rect, action: is_offered.then_some(control.action) });
        canvas.rounded(rect.inset(3.0, 3.0), 12.0, color);
        draw_face(canvas, rect, control, opacity);
    }
}

/// In a row, or else half at each side. Either way the last is nearest to the right thumb.
fn control_place([left, last]: [Rect; 2], form: Form, index: usize, count: usize) -> Rect {
    if form == Form::Upright {
        let width = (count as f32 * WIDEST_BUTTON).min(last.width() - 6.0);
        return last.inset(0.0, 4.0).strip(width, Align::Centre).cell(index, count, 1);
    }
    let (rail, end) = if index < count / 2 { (left, count / 2) } else { (last, count) };
    let top = rail.max.y - 3.0 - (end - index) as f32 * BUTTON_HEIGHT;
    Rect::new(vec2(rail.min.x, top), vec2(rail.width(), BUTTON_HEIGHT))
}

fn draw_face(canvas: &mut Canvas, rect: Rect, control: Control, opacity: f32) {
    let mut face = Rect::around(rect.centre(), vec2(rect.width(), 42.0));
    let (color, font) = (canvas.theme.text.faded(opacity), Font::SMALL.bold());
    canvas.text(face.cut_bottom(font.height()), Align::Centre, control.label, font, color);
    // The game's icon has colours of its own.
    let tint = if control.sign == Art::Icon { Color::WHITE } else { color };
    canvas.mark(control.sign, face.centre(), 22.0, tint);
}

fn figure_width(stat: &Stat) -> f32 {
    stat.value_width(FIGURE_FONT).max(Font::SMALL.width(stat.name)) + 18.0
}

/// Each above its name.
fn draw_figures(canvas: &mut Canvas, mut row: Rect, stats: &[Stat]) {
    let theme = canvas.theme;
    if !stats.is_empty() {
        canvas.rounded(row.inset(0.0, 1.0), 12.0, theme.panel.faded(0.9));
    }
    for stat in stats {
        let mut value = row.cut_left(figure_width(stat)).inset(0.0, 2.0);
        let name = value.cut_bottom(if stat.name.is_empty() { 0.0 } else { Font::SMALL.height() });
        canvas.text(value, Align::Centre, &stat.value, FIGURE_FONT, stat.tone.color(theme));
        canvas.text(name, Align::Centre, stat.name, Font::SMALL, theme.faint_text);
    }
}

/// A long one is set smaller, and after that it grows over the foot of the screen.
fn draw_caption(chrome: &Chrome, canvas: &mut Canvas, place: Rect) {
    let (text, color) = chrome.caption(canvas.theme);
    let lines_in = |font: Font| font.wrap(text, place.width() - 16.0, MOST_CAPTION_LINES);
    let height_in = |font: Font| lines_in(font).len() as f32 * font.height() + 4.0;
    let font = if height_in(Font::BODY) <= place.height() { Font::BODY } else { Font::SMALL };
    let Some(width) = lines_in(font).iter().map(|it| font.width(it)).reduce(f32::max) else {
        return;
    };
    let height = height_in(font);
    let centre = vec2(place.centre().x, place.centre().y.min(place.max.y - height / 2.0));
    let block = Rect::around(centre, vec2(place.width() - 16.0, height));
    canvas.rounded(block.strip(width + 16.0, Align::Centre), 11.0, canvas.theme.panel.faded(0.9));
    canvas.paragraph(block, Align::Centre, text, font, color);
}
