//! The HUD for a phone: touch buttons in place of the tabs and the names of keys.

use super::contents::HudContents;
use crate::draw::paint::{Align, Art, Canvas, Color, Font, FormFactor, Hotspot, Rect};
use crate::ui::{ShellAction, Stat, TouchButton};
use glam::vec2;

const BUTTON_WIDTH: f32 = 64.0;
const BUTTON_HEIGHT: f32 = 58.0;
const WIDEST_BUTTON: f32 = 96.0;
const TOP_BAR_HEIGHT: f32 = 52.0;
const STATS_HEIGHT: f32 = 38.0;
const STAT_FONT: Font = Font::BODY.bold();
const MAX_CAPTION_LINES: usize = 6;

/// The areas into which the HUD divides a phone's screen.
struct Layout {
    /// The two bars that hold the buttons: at the top and the bottom, or at the left and the right.
    bars: [Rect; 2],
    /// The first is for Back or Modes, and the second for Menu.
    corners: [Rect; 2],
    heading: Rect,
    screen: Rect,
    caption: Rect,
}

fn layout(mut rest: Rect, form_factor: FormFactor, buttons: &[TouchButton]) -> Layout {
    let (bars, corners, caption_lines);
    if form_factor == FormFactor::Portrait {
        let bottom = if buttons.is_empty() { 0.0 } else { BUTTON_HEIGHT + 8.0 };
        bars = [rest.cut_top(TOP_BAR_HEIGHT), rest.cut_bottom(bottom)];
        corners = [Align::Left, Align::Right].map(|side| bars[0].strip(TOP_BAR_HEIGHT + 4.0, side));
        caption_lines = 3.0;
    } else {
        bars = [rest.cut_left(BUTTON_WIDTH), rest.cut_right(BUTTON_WIDTH)];
        corners = bars.map(|mut bar| bar.cut_top(BUTTON_HEIGHT));
        caption_lines = 2.0;
    }
    let mut screen = rest.inset(6.0, 2.0);
    let heading = screen.cut_top(STATS_HEIGHT);
    let caption = screen.cut_bottom(caption_lines * Font::BODY.height() + 4.0);
    Layout { bars, corners, heading, screen, caption }
}

pub fn screen_area(bounds: Rect, form_factor: FormFactor, buttons: &[TouchButton]) -> Rect {
    layout(bounds, form_factor, buttons).screen
}

pub fn draw(contents: &HudContents, canvas: &mut Canvas) {
    let layout = layout(canvas.bounds, canvas.form_factor, &contents.screen.buttons);
    layout.bars.into_iter().for_each(|bar| canvas.fill(bar, canvas.theme.panel.faded(0.94)));
    let way_out = match contents.command(&ShellAction::Back.into()) {
        Some(_) => TouchButton::new(ShellAction::Back, Art::Leftward, "Back"),
        None => TouchButton::new(ShellAction::ModeMenu, Art::Icon, "Modes"),
    };
    let menu = TouchButton::new(ShellAction::Menu, Art::Menu, "Menu");
    for (button, corner) in [way_out, menu].into_iter().zip(layout.corners) {
        canvas.button(corner, button.action.clone());
        draw_icon_and_label(canvas, corner, &button, 1.0);
    }
    draw_heading(contents, canvas, &layout);
    draw_caption(contents, canvas, layout.caption);
    draw_buttons(contents, canvas, layout.bars);
}

fn draw_heading(contents: &HudContents, canvas: &mut Canvas, layout: &Layout) {
    let (theme, title, stats) = (canvas.theme, &contents.screen.title, &contents.screen.stats);
    let (mut heading, stats_width) = (layout.heading, stats.iter().map(stat_width).sum());
    if canvas.form_factor == FormFactor::Portrait {
        let place = layout.bars[0].inset(layout.corners[0].width(), 0.0);
        let font = Font::TITLE.shrunk_for(title, place.width());
        canvas.paragraph(place, Align::Centre, title, font, theme.text);
        draw_stats(canvas, heading.strip(stats_width, Align::Centre), stats);
    } else {
        draw_stats(canvas, heading.cut_right(stats_width), stats);
        let font = Font::TITLE.shrunk_for(title, heading.width() - 24.0);
        let panel = heading.cut_left((font.width(title) + 20.0).min(heading.width() - 4.0));
        canvas.rounded(panel.inset(0.0, 1.0), 12.0, theme.panel.faded(0.9));
        canvas.paragraph(panel.inset(10.0, 0.0), Align::Left, title, font, theme.text);
    }
}

/// A button whose command is not available now is dimmed and stays, so that no button ever moves.
fn draw_buttons(contents: &HudContents, canvas: &mut Canvas, bars: [Rect; 2]) {
    let (theme, buttons) = (canvas.theme, &contents.screen.buttons);
    for (index, button) in buttons.iter().enumerate() {
        let rect = button_rect(bars, canvas.form_factor, index, buttons.len());
        let is_enabled = contents.command(&button.action).is_some();
        let is_pressed = is_enabled && canvas.pointer.is_some_and(|at| rect.contains(at));
        let opacity = if is_enabled { 1.0 } else { 0.35 };
        let color = if is_pressed { theme.accent.faded(0.45) } else { theme.raised.faded(opacity) };
        canvas.hotspots.push(Hotspot { rect, action: is_enabled.then(|| button.action.clone()) });
        canvas.rounded(rect.inset(3.0, 3.0), 12.0, color);
        draw_icon_and_label(canvas, rect, button, opacity);
    }
}

/// Upright, the buttons are in one row. Sideways, half are at each side. Either way the last one is
/// nearest to the right thumb.
fn button_rect(
    [first, last]: [Rect; 2],
    form_factor: FormFactor,
    index: usize,
    count: usize,
) -> Rect {
    if form_factor == FormFactor::Portrait {
        let width = (count as f32 * WIDEST_BUTTON).min(last.width() - 6.0);
        return last.inset(0.0, 4.0).strip(width, Align::Centre).cell(index, count, 1);
    }
    let (bar, end) = if index < count / 2 { (first, count / 2) } else { (last, count) };
    let top = bar.max.y - 3.0 - (end - index) as f32 * BUTTON_HEIGHT;
    Rect::new(vec2(bar.min.x, top), vec2(bar.width(), BUTTON_HEIGHT))
}

fn draw_icon_and_label(canvas: &mut Canvas, rect: Rect, button: &TouchButton, opacity: f32) {
    let mut face = Rect::around(rect.centre(), vec2(rect.width(), 42.0));
    let (color, font) = (canvas.theme.text.faded(opacity), Font::SMALL.bold());
    canvas.text(face.cut_bottom(font.height()), Align::Centre, button.label, font, color);
    // The game's own icon has colours of its own, so it is not tinted.
    let tint = if button.icon == Art::Icon { Color::WHITE } else { color };
    canvas.mark(button.icon, face.centre(), 22.0, tint);
}

fn stat_width(stat: &Stat) -> f32 {
    stat.value_width(STAT_FONT).max(Font::SMALL.width(stat.name)) + 18.0
}

/// Each value stands above its name.
fn draw_stats(canvas: &mut Canvas, mut row: Rect, stats: &[Stat]) {
    let theme = canvas.theme;
    if !stats.is_empty() {
        canvas.rounded(row.inset(0.0, 1.0), 12.0, theme.panel.faded(0.9));
    }
    for stat in stats {
        let mut value = row.cut_left(stat_width(stat)).inset(0.0, 2.0);
        let name = value.cut_bottom(if stat.name.is_empty() { 0.0 } else { Font::SMALL.height() });
        canvas.text(value, Align::Centre, &stat.value, STAT_FONT, stat.tone.color(theme));
        canvas.text(name, Align::Centre, stat.name, Font::SMALL, theme.faint_text);
    }
}

/// A long caption gets a smaller font. If it still does not fit, it grows upward over the screen.
fn draw_caption(contents: &HudContents, canvas: &mut Canvas, area: Rect) {
    let (text, color) = contents.caption(canvas.theme);
    let lines_in = |font: Font| font.wrap(text, area.width() - 16.0, MAX_CAPTION_LINES);
    let height_in = |font: Font| lines_in(font).len() as f32 * font.height() + 4.0;
    let font = if height_in(Font::BODY) <= area.height() { Font::BODY } else { Font::SMALL };
    let Some(width) = lines_in(font).iter().map(|it| font.width(it)).reduce(f32::max) else {
        return;
    };
    let height = height_in(font);
    let centre = vec2(area.centre().x, area.centre().y.min(area.max.y - height / 2.0));
    let block = Rect::around(centre, vec2(area.width() - 16.0, height));
    canvas.rounded(block.strip(width + 16.0, Align::Centre), 11.0, canvas.theme.panel.faded(0.9));
    canvas.paragraph(block, Align::Centre, text, font, color);
}
