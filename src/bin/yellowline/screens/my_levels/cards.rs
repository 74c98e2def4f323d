//! Drawing the cards of My levels, and describing them.

use super::entry::{Contents, Entry};
use crate::draw::board::{Biome, Creature, PREY, draw_cell};
use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::screens::common::{
    CardFace, LevelCards, count_of, draw_backdrop, draw_band, draw_props, tally,
};
use crate::ui::Context;
use glam::vec2;
use yellowline::rules::{Cell, Tile};

pub fn caption(selected: Option<&Entry>, levels: &LevelCards, cx: &Context) -> String {
    let Some(entry) = selected else {
        if cx.platform.is_browser() {
            return "They are kept in this browser.".into();
        }
        let folder = cx.store.levels_folder.display();
        return format!("Level files that you put in {folder} show here too.");
    };
    match &entry.contents {
        Contents::Level { known, .. } => {
            format!("{} ({})", levels.caption(known, cx), entry.file_name())
        }
        Contents::Pack(pack) => {
            format!("{} is a pack of {} levels.", entry.file_name(), pack.levels.len())
        }
        Contents::Unreadable(reason) => reason.clone(),
    }
}

/// Draws the heading and the background of a shelf, which holds either drafts or files.
pub fn draw_shelf(canvas: &mut Canvas, band: Rect, entries: &[Entry], cx: &Context) {
    let (title, biome) = match entries[0].path() {
        Some(_) => ("Saved", Biome::default()),
        None => ("Not saved", Biome::nth(1)),
    };
    let tally = tally(entries.iter().filter_map(Entry::known), cx);
    let room = draw_band(canvas, band, &biome, title, &tally);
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
        Contents::Level { known, .. } => return levels.draw(canvas, rect, known, number, cx),
        Contents::Pack(pack) => (count_of(pack.levels.len(), "level"), Tile::Crate),
        Contents::Unreadable(_) => ("cannot be read".into(), Tile::Pit),
    };
    let face = CardFace { name: &entry.file_name(), detail: &detail, medal: None };
    face.draw(canvas, rect, |canvas, picture| {
        let side = picture.height() * 0.7;
        draw_cell(canvas, Cell::Empty(tile), &Biome::default(), picture.centre(), side);
    });
}

/// What is shown while there are no levels.
pub fn draw_empty_state(canvas: &mut Canvas, area: Rect) {
    let mut panel = Rect::around(area.centre(), vec2((area.width() - 16.0).min(360.0), 170.0));
    draw_backdrop(canvas, &Biome::default(), panel);
    Creature::new(PREY, panel.cut_top(112.0).centre() + vec2(0.0, 14.0), 64.0).draw(canvas);
    let text = "Levels that you save in the Editor show here.";
    canvas.text(panel, Align::Centre, text, Font::BODY.bold(), canvas.theme.text);
}
