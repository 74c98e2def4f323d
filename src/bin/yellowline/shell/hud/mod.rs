//! The HUD (heads-up display): all that the shell draws round and over a screen.
//!
//! `desktop` has the mode bar, the heading, the caption and the footer of keys. `phone` has touch
//! buttons in their place. `popups` are the banner and the warnings, which float over either.

mod contents;
mod desktop;
mod phone;
mod popups;

pub use contents::HudContents;

use crate::draw::paint::{Canvas, FormFactor, Rect};
use crate::ui::TouchButton;

/// The part of the window that is left for the screen to draw in.
pub fn screen_area(
    bounds: Rect,
    form_factor: FormFactor,
    buttons: &[TouchButton],
    is_presenting: bool,
) -> Rect {
    match form_factor.is_compact() {
        true => phone::screen_area(bounds, form_factor, buttons),
        false => desktop::screen_area(bounds, is_presenting),
    }
}

pub fn draw(contents: &HudContents, canvas: &mut Canvas) {
    let buttons = &contents.screen.buttons;
    let area = screen_area(canvas.bounds, canvas.form_factor, buttons, contents.is_presenting);
    match canvas.form_factor.is_compact() {
        true => phone::draw(contents, canvas),
        false => desktop::draw(contents, canvas),
    }
    popups::draw(contents, canvas, area);
}
