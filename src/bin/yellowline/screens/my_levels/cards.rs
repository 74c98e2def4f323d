//! Drawing the cards of My levels, and describing them.

use super::entry::{Contents, Entry};
use crate::draw::board::{Biome, Creature, PREY, draw_cell};
use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::screens::common::{
    CardView, LevelCards, count_of, draw_backdrop, draw_group_panel, draw_props, solved_text,
};
use crate::ui::Context;
use glam::vec2;
use yellowline::rules::{Cell, Tile};

/// The line below the gallery, which describes the selected entry.
pub fn caption(selected: Option<&Entry>, levels: &LevelCards, cx: &Context) -> String {
    let Some(entry) = selected else {
        if cx.platform.is_browser() {
            return "They are kept in this browser.".into();
        }
        let folder = cx.store.levels_folder.display();
        return format!("Level files that you put in {folder} show here too.");
    };
    match &entry.contents {
        Contents::Level { identified, .. } => {
            format!("{} ({})", levels.caption(identified, cx), entry.file_name())
        }
        Contents::Pack(pack) => {
            format!("{} is a pack of {} levels.", entry.file_name(), pack.levels.len())
        }
        Contents::Unreadable(reason) => reason.clone(),
    }
}

/// Draws the heading and the background of a group, which holds either drafts or files.
pub fn draw_group(canvas: &mut Canvas, panel: Rect, entries: &[Entry], cx: &Context) {
    let (title, biome) = match entries[0].path() {
        Some(_) => ("Saved", Biome::default()),
        None => ("Not saved", Biome::nth(1)),
    };
    let solved_text = solved_text(entries.iter().filter_map(Entry::level), cx);
    let room = draw_group_panel(canvas, panel, &biome, title, &solved_text);
    draw_props(canvas, room, &biome);
}

pub fn draw_card(
    canvas: &mut Canvas,
    rect: Rect,
    entry: &Entry,
    number: Option<usize>,
    levels: &LevelCards,
    cx: &Context,
) {
    let (detail, tile) = match &entry.contents {
        Contents::Level { identified, .. } => {
            return levels.draw(canvas, rect, identified, number, cx);
        }
        Contents::Pack(pack) => (count_of(pack.levels.len(), "level"), Tile::Crate),
        Contents::Unreadable(_) => ("cannot be read".into(), Tile::Pit),
    };
    let card = CardView { name: &entry.file_name(), detail: &detail, badge: None };
    card.draw(canvas, rect, |canvas, picture| {
        let side = picture.height() * 0.7;
        draw_cell(canvas, Cell::Empty(tile), &Biome::default(), picture.centre(), side);
    });
}

/// Draws what is shown while there are no levels.
pub fn draw_empty_state(canvas: &mut Canvas, area: Rect) {
    let mut panel = Rect::around(area.centre(), vec2((area.width() - 16.0).min(360.0), 170.0));
    draw_backdrop(canvas, &Biome::default(), panel);
    Creature::new(PREY, panel.cut_top(112.0).centre() + vec2(0.0, 14.0), 64.0).draw(canvas);
    let text = "Levels that you save in the Editor show here.";
    canvas.text(panel, Align::Centre, text, Font::BODY.bold(), canvas.theme.text);
}
