//! What My levels looks like.

use super::MyLevels;
use super::entry::{Entry, Holding};
use crate::board::{Creature, PREY, Setting, draw_cell};
use crate::context::Context;
use crate::input::Action;
use crate::paint::{Align, Canvas, Font, Rect};
use crate::screens::kit::*;
use glam::vec2;
use yellowline::rules::{Cell, Tile};

/// The offers that have a button, since a narrow footer has no room for them.
const ON_TOOLBAR: [Action; 5] =
    [Action::CopyPack, Action::Erase, Action::Earlier, Action::Later, Action::Undo];

impl MyLevels {
    pub(super) fn caption(&self, cx: &Context) -> String {
        let Some(entry) = self.selected() else {
            if cx.platform.is_a_page() {
                return "They are kept in this browser.".into();
            }
            let folder = cx.store.levels.display();
            return format!("Level files that you put in {folder} show here too.");
        };
        match &entry.holding {
            Holding::Level { known, .. } => {
                format!("{} ({})", self.levels.caption(known, cx), entry.place())
            }
            Holding::Pack(pack) => {
                format!("{} is a pack of {} levels.", entry.place(), pack.levels.len())
            }
            Holding::Fault(fault) => fault.clone(),
        }
    }

    pub(super) fn draw_all(&self, canvas: &mut Canvas, cx: &Context) {
        if self.entries.is_empty() && self.reading.is_none() {
            draw_invitation(canvas, self.area);
        }
        self.gallery.draw(
            canvas,
            |canvas, shelf, band| self.draw_shelf(canvas, shelf, band, cx),
            |canvas, card, rect| self.draw_card(canvas, card, rect, cx),
        );
        if !cx.form.is_compact() {
            self.draw_toolbar(canvas, cx);
        }
    }

    fn draw_toolbar(&self, canvas: &mut Canvas, cx: &Context) {
        let (mut row, offers) = ({ self.area }.cut_top(TOOLBAR_HEIGHT), self.offers(cx));
        for offer in
            ON_TOOLBAR.iter().filter_map(|&it| offers.iter().find(|offer| offer.action == it))
        {
            Pill::new(offer.action, &offer.label).draw(canvas, &mut row, Rect::cut_left);
        }
    }

    fn draw_shelf(&self, canvas: &mut Canvas, shelf: usize, band: Rect, cx: &Context) {
        let entries = &self.entries[self.gallery.cards_of(shelf)];
        let (title, setting) = match entries[0].path() {
            Some(_) => ("Saved", Setting::default()),
            None => ("Not saved", Setting::nth(1)),
        };
        let tally = tally(entries.iter().filter_map(Entry::known), cx);
        let room = draw_band(canvas, band, &setting, title, &tally);
        draw_props(canvas, room, &setting);
    }

    fn draw_card(&self, canvas: &mut Canvas, card: usize, rect: Rect, cx: &Context) {
        let entry = &self.entries[card];
        let number = card.checked_sub(self.draft_count()).map(|index| index + 1);
        let (detail, tile) = match &entry.holding {
            Holding::Level { known, .. } => {
                return self.levels.draw(canvas, rect, known, number, cx);
            }
            Holding::Pack(pack) => (count_of(pack.levels.len(), "level"), Tile::Crate),
            Holding::Fault(_) => ("cannot be read".into(), Tile::Pit),
        };
        let face = CardFace { name: &entry.place(), detail: &detail, medal: None };
        face.draw(canvas, rect, |canvas, picture| {
            let side = picture.height() * 0.7;
            draw_cell(canvas, Cell::Empty(tile), &Setting::default(), picture.centre(), side);
        });
    }
}

fn draw_invitation(canvas: &mut Canvas, area: Rect) {
    let mut panel = Rect::around(area.centre(), vec2((area.width() - 16.0).min(360.0), 170.0));
    draw_backdrop(canvas, &Setting::default(), panel);
    Creature::new(PREY, panel.cut_top(112.0).centre() + vec2(0.0, 14.0), 64.0).draw(canvas);
    let text = "Levels that you save in the Editor show here.";
    canvas.text(panel, Align::Centre, text, Font::BODY.bold(), canvas.theme.text);
}
