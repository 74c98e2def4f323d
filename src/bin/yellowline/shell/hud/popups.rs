//! What floats over a screen: its banner, such as "Caught", and warnings.

use super::contents::HudContents;
use crate::draw::board::DOT;
use crate::draw::paint::{Align, Art, Canvas, Font, FormFactor, Hotspot, Rect, TOUCH_TARGET};
use crate::shell::commands::LabelledCommand;
use crate::ui::{Banner, Tone};

/// `area` is the part of the window that the screen draws in.
pub fn draw(contents: &HudContents, canvas: &mut Canvas, area: Rect) {
    let mut free = match canvas.form_factor.is_compact() {
        true => area.inset(4.0, 28.0),
        false => area.inset(20.0, area.height() * 0.05),
    };
    for warning in contents.warnings.iter().rev() {
        draw_warning(canvas, &mut free, warning);
    }
    if let Some(banner) = &contents.screen.banner {
        // The banner goes to the half that the prey is not in. On an upright phone it leans toward
        // the bottom, where the thumb is.
        let dividing_share = if canvas.form_factor == FormFactor::Portrait { 0.6 } else { 0.48 };
        let dividing_y = area.min.y + area.height() * dividing_share;
        let is_low = contents.prey_y.is_some_and(|y| y < dividing_y);
        let buttons = Vec::from_iter(banner.buttons.iter().filter_map(|it| contents.command(it)));
        draw_banner(canvas, free, banner, &buttons, is_low);
    }
}

fn draw_banner(
    canvas: &mut Canvas,
    mut free: Rect,
    banner: &Banner,
    buttons: &[&LabelledCommand],
    is_low: bool,
) {
    let (theme, is_compact) = (canvas.theme, canvas.form_factor.is_compact());
    let width_of = |button: &LabelledCommand| {
        let beside = if is_compact { 34.0 } else { Font::SMALL.width(&button.key) + 44.0 };
        Font::BODY.bold().width(&button.command.label) + beside
    };
    let row_width: f32 = buttons.iter().map(|it| width_of(it)).sum();
    let text_width = Font::BANNER.width(&banner.title).max(Font::BODY.width(&banner.detail));
    let row_height = if is_compact { TOUCH_TARGET + 2.0 } else { 36.0 };
    let height = if buttons.is_empty() { 80.0 } else { 88.0 + row_height };
    let band = if is_low { free.cut_bottom(height) } else { free.cut_top(height) };
    let rect = band.strip((text_width.max(row_width) + 48.0).min(band.width()), Align::Centre);
    let color = banner.tone.color(theme);
    canvas.card(rect, if banner.tone == Tone::Plain { theme.raised } else { color });
    // A tap on the banner must not reach the board below it.
    canvas.hotspots.extend(canvas.is_touch_input.then_some(Hotspot { rect, action: None }));
    if banner.has_star {
        for (across, side) in [(-38.0, 26.0), (38.0, 26.0), (0.0, 38.0)] {
            let centre = glam::vec2(rect.centre().x + across, rect.min.y - side * 0.25);
            canvas.mark(Art::Star, centre, side + 7.0, theme.panel);
            canvas.mark(Art::Star, centre, side, DOT);
        }
    }
    let mut inner = rect.inset(12.0, 9.0);
    canvas.text(inner.cut_top(38.0), Align::Centre, &banner.title, Font::BANNER, color);
    canvas.text(inner.cut_top(24.0), Align::Centre, &banner.detail, Font::BODY, theme.faint_text);
    let mut row = inner.cut_bottom(row_height).strip(row_width, Align::Centre);
    for button in buttons {
        let rect = row.cut_left(width_of(button)).inset(4.0, 1.0);
        if let Some(action) = button.command.action.clone() {
            canvas.key_button(rect, action, &button.command.label, &button.key);
        }
    }
}

/// Draws `warning` at the bottom of `free`, and takes its room out of that.
fn draw_warning(canvas: &mut Canvas, free: &mut Rect, warning: &str) {
    let width = (Font::BODY.width(warning) + 28.0).min(free.width());
    let max_lines = if canvas.form_factor.is_compact() { 6 } else { 3 };
    let lines = Font::BODY.wrap(warning, width - 28.0, max_lines).len();
    let rect =
        free.cut_bottom(lines as f32 * Font::BODY.height() + 16.0).strip(width, Align::Centre);
    free.cut_bottom(6.0);
    canvas.card(rect, canvas.theme.bad);
    canvas.paragraph(rect.inset(14.0, 8.0), Align::Centre, warning, Font::BODY, canvas.theme.text);
}
