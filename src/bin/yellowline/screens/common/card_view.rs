//! How a gallery's cards, and the panels behind its groups, are drawn.

use super::gallery::HEADING_HEIGHT;
use crate::draw::board::{Biome, DOT, PREY};
use crate::draw::paint::{Align, Art, Canvas, Color, Font, Rect, Sprite};
use crate::store::IdentifiedLevel;
use crate::ui::Context;
use glam::vec2;

/// The icon in a card's corner, which shows how far the player has come with a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Badge {
    Begun,
    Solved,
    InPar,
}

/// The text and the badge of one card. Its picture is drawn by the caller.
pub struct CardView<'a> {
    pub name: &'a str,
    pub detail: &'a str,
    pub badge: Option<Badge>,
}

impl CardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, picture: impl FnOnce(&mut Canvas, Rect)) {
        let (theme, mut inner) = (canvas.theme, rect.inset(5.0, 4.0));
        let (detail, name) = (inner.cut_bottom(16.0), inner.cut_bottom(17.0));
        picture(canvas, inner.inset(1.0, 0.0));
        canvas.text(name, Align::Centre, self.name, Font::SMALL.bold(), theme.text);
        canvas.text(detail, Align::Centre, self.detail, Font::SMALL, theme.faint_text);
        if let Some(badge) = self.badge {
            let (art, color) = match badge {
                Badge::Begun => (Art::Paws, PREY.color),
                Badge::Solved => (Art::Check, Color::hex(0x5FD6A6)),
                Badge::InPar => (Art::Star, DOT),
            };
            // Dark in either theme, like the outline of a creature, so that a star can be yellow.
            let centre = vec2(rect.max.x - 15.0, rect.min.y + 15.0);
            canvas.mark(Art::Disc, centre, 26.0, color);
            canvas.mark(Art::Disc, centre, 23.0, Color::hex(0x16222B));
            canvas.mark(art, centre, 15.0, color);
        }
    }
}

/// How many of `levels` are solved, such as "3 / 8". The text is empty if there are no levels.
pub fn solved_text<'a>(
    levels: impl Iterator<Item = &'a IdentifiedLevel> + Clone,
    cx: &Context,
) -> String {
    let solved = levels.clone().filter(|it| cx.store.progress.best(&it.id).is_some()).count();
    match levels.count() {
        0 => String::new(),
        count => format!("{solved} / {count}"),
    }
}

/// Draws a group's panel in the colour of `biome`, with `title` and `solved_text` in its heading.
/// Returns the free space between those two.
pub fn draw_group_panel(
    canvas: &mut Canvas,
    mut panel: Rect,
    biome: &Biome,
    title: &str,
    solved_text: &str,
) -> Rect {
    let (theme, font) = (canvas.theme, Font::BODY.bold());
    canvas.rounded(panel, 14.0, biome.palette(theme).outside.highlight());
    let mut heading = panel.cut_top(HEADING_HEIGHT).inset(14.0, 0.0);
    let solved_rect = heading.cut_right(font.width(solved_text) + 12.0);
    canvas.text(solved_rect, Align::Right, solved_text, font, theme.faint_text);
    let title_rect = heading.cut_left(font.width(title).min(heading.width() * 0.55));
    canvas.text(title_rect, Align::Left, title, font, theme.text);
    heading
}

/// Decorates the right end of `room` with a few props of `biome`, such as trees and rocks.
pub fn draw_props(canvas: &mut Canvas, room: Rect, biome: &Biome) {
    let props = biome.decoration.props.into_iter().cycle();
    for (art, place) in props.zip(0..((room.width() / 19.0 - 0.5) as u8).min(6)) {
        let centre = vec2(room.max.x - 12.0 - 19.0 * f32::from(place), room.centre().y + 2.0);
        canvas.put(Sprite::new(art.colored(biome.palette(canvas.theme).rim), centre, 21.0));
    }
}
