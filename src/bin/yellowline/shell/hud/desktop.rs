//! The HUD for keys and a mouse: the mode bar and the heading above the screen, and the caption and
//! the footer of keys below it.

use super::contents::HudContents;
use crate::draw::paint::{Align, Art, Canvas, Font, Rect, Sprite};
use crate::input::AnyAction;
use crate::shell::commands::LabelledCommand;
use crate::ui::{Placement, ShellAction, Stat};

const MARGIN: f32 = 14.0;

/// The areas into which the HUD divides a desktop window.
struct Layout {
    mode_bar: Rect,
    heading: Rect,
    screen: Rect,
    caption: Rect,
    footer: Rect,
}

fn layout(mut bounds: Rect, is_presenting: bool) -> Layout {
    let [bar_height, footer_height] = if is_presenting { [0.0, 2.0] } else { [38.0, 32.0] };
    let (mode_bar, footer) = (bounds.cut_top(bar_height), bounds.cut_bottom(footer_height));
    let mut screen = bounds.inset(MARGIN, 0.0);
    let heading = screen.cut_top(34.0);
    // A narrow window needs two lines for a caption that a wide one shows in one.
    let caption = screen.cut_bottom(if bounds.width() < 900.0 { 40.0 } else { 32.0 });
    Layout { mode_bar, heading, screen, caption, footer }
}

pub fn screen_area(bounds: Rect, is_presenting: bool) -> Rect {
    layout(bounds, is_presenting).screen
}

pub fn draw(contents: &HudContents, canvas: &mut Canvas) {
    let Layout { mode_bar, mut heading, caption, footer, .. } =
        layout(canvas.bounds, contents.is_presenting);
    if contents.is_presenting {
        let menu = heading.cut_right(key_hint_width("F1", "Menu")).inset(0.0, 3.0);
        heading.cut_right(12.0);
        canvas.rounded(menu, 12.0, canvas.theme.panel.faded(0.9));
        draw_key_hint(canvas, menu, "F1", "Menu", Some(ShellAction::Menu.into()));
    } else {
        draw_mode_bar(contents, canvas, mode_bar);
        draw_footer(contents, canvas, footer);
    }
    draw_heading(contents, canvas, heading);
    draw_caption(contents, canvas, caption);
}

fn draw_mode_bar(contents: &HudContents, canvas: &mut Canvas, bar: Rect) {
    let theme = canvas.theme;
    canvas.fill(bar, theme.panel.faded(0.88));
    let mut rest = bar.inset(MARGIN, 5.0);
    canvas.put(Sprite::new(Art::Icon, rest.cut_left(28.0).centre(), 28.0));
    canvas.logo(rest.cut_left(104.0), Font::TITLE, 1.0);
    for &mode in &contents.modes {
        let name = mode.to_string();
        let tab = rest.cut_left(Font::BODY.bold().width(&name) + 22.0).inset(1.0, 0.0);
        canvas.selectable_button(tab, ShellAction::Show(mode), mode == contents.mode);
        let color = if mode == contents.mode { theme.text } else { theme.faint_text };
        canvas.text(tab, Align::Centre, &name, Font::BODY.bold(), color);
    }
    let menu = rest.cut_right(key_hint_width("F1", "Menu"));
    draw_key_hint(canvas, menu, "F1", "Menu", Some(ShellAction::Menu.into()));
}

/// The title at the left and the figures at the right, each on a panel of its own.
fn draw_heading(contents: &HudContents, canvas: &mut Canvas, mut rest: Rect) {
    let (theme, title, stats) = (canvas.theme, &contents.screen.title, &contents.screen.stats);
    let value_width = |stat: &Stat| stat.value_width(Font::TITLE);
    let stats_width: f32 =
        stats.iter().map(|it| value_width(it) + Font::SMALL.width(it.name) + 22.0).sum();
    let title_width = (Font::TITLE.width(title) + 16.0).min(rest.width() - stats_width);
    for (width, side) in [(title_width, Align::Left), (stats_width, Align::Right)] {
        if width > 0.0 {
            canvas.rounded(rest.inset(-8.0, 3.0).strip(width, side), 12.0, theme.panel.faded(0.9));
        }
    }
    for stat in stats.iter().rev() {
        let value = rest.cut_right(value_width(stat));
        canvas.text(value, Align::Left, &stat.value, Font::TITLE, stat.tone.color(theme));
        let name = rest.cut_right(Font::SMALL.width(stat.name) + 6.0).inset(0.0, 1.0);
        canvas.text(name, Align::Left, stat.name, Font::SMALL, theme.faint_text);
        rest.cut_right(16.0);
    }
    canvas.text(rest, Align::Left, title, Font::TITLE, theme.text);
}

fn draw_caption(contents: &HudContents, canvas: &mut Canvas, area: Rect) {
    let (text, color) = contents.caption(canvas.theme);
    if !text.is_empty() {
        let width = (Font::BODY.width(text) + 28.0).min(area.width() + 12.0);
        let padding = if area.height() > 36.0 { 0.0 } else { 3.0 };
        let panel = area.strip(width, Align::Centre).inset(0.0, padding);
        canvas.rounded(panel, 13.0, canvas.theme.panel.faded(0.9));
    }
    canvas.paragraph(area, Align::Centre, text, Font::BODY, color);
}

/// As many commands as fit. Back is placed first, at the right, so that it always does.
fn draw_footer(contents: &HudContents, canvas: &mut Canvas, footer: Rect) {
    canvas.fill(footer, canvas.theme.panel.faded(0.88));
    let mut rest = footer.inset(MARGIN - 6.0, 4.0);
    let shown = contents.commands.iter().filter(|it| it.command.placement == Placement::Footer);
    let (back, others): (Vec<_>, Vec<_>) = shown.partition(|it| it.command.is(ShellAction::Back));
    for LabelledCommand { command, key } in back.into_iter().chain(others) {
        let width = key_hint_width(key, &command.label);
        if width > rest.width() {
            return;
        }
        let is_back = command.is(ShellAction::Back);
        let rect = if is_back { rest.cut_right(width) } else { rest.cut_left(width) };
        draw_key_hint(canvas, rect, key, &command.label, command.action.clone());
    }
}

fn key_hint_width(key: &str, label: &str) -> f32 {
    Font::SMALL.bold().width(key) + Font::SMALL.width(label) + 31.0
}

/// A key cap and what the key does. With an `action`, a click does the same.
fn draw_key_hint(
    canvas: &mut Canvas,
    rect: Rect,
    key: &str,
    label: &str,
    action: Option<AnyAction>,
) {
    let theme = canvas.theme;
    if let Some(action) = action {
        canvas.button(rect, action);
    }
    let mut rest = rect.inset(6.0, 3.0);
    let cap = rest.cut_left(Font::SMALL.bold().width(key) + 12.0);
    if !key.is_empty() {
        canvas.rounded(cap, 6.0, theme.raised);
    }
    canvas.text(cap, Align::Centre, key, Font::SMALL.bold(), theme.text);
    canvas.text(rest, Align::Right, label, Font::SMALL, theme.faint_text);
}
