//! The list of puzzles. Nothing is locked.

use super::cards::{Card, is_day_solved};
use super::catalogue::{Catalogue, Section, Shelf};
use crate::context::Context;
use crate::input::Action;
use crate::link::Link;
use crate::navigation::{Book, Destination};
use crate::paint::{Art, Canvas, FINGER, Rect};
use crate::screens::kit::*;
use crate::store::{InHand, KeptPack, KnownLevel, PackId};
use crate::widgets::{Choice, Reply};
use std::cmp::Reverse;
use yellowline::level::Level;

const HELP: &str = "Turn by turn, the predators are faster than you but show their plans. A tick marks \
    a solved puzzle, a star one solved in par, and paws one that you have begun.";

#[derive(Default)]
pub struct PuzzleList {
    catalogue: Catalogue,
    gallery: Gallery,
    levels: LevelCards,
    toolbar: Rect,
    /// For undo, the latest last.
    removed: Vec<(PackId, KeptPack)>,
    resumed: Reply<InHand>,
}

impl PuzzleList {
    /// Opens where the player has got to in `book`.
    pub fn new(book: Book, cx: &Context) -> Self {
        let mut list = Self::default();
        list.restock(cx);
        list.gallery.jump_to(list.catalogue.next_in(book, &cx.store));
        list
    }

    fn restock(&mut self, cx: &Context) {
        self.catalogue = Catalogue::of(&cx.store);
        self.gallery.stock(self.catalogue.shelves.iter().map(|shelf| shelf.length));
    }

    fn card(&self) -> &Card {
        &self.catalogue.cards[self.gallery.selected]
    }

    fn pack(&self) -> Option<PackId> {
        self.catalogue.pack_at(self.gallery.selected)
    }

    fn resume(&self, cx: &mut Context) {
        let mut puzzles: Vec<InHand> = cx.store.in_hand.values().cloned().collect();
        if let [only] = &puzzles[..] {
            return cx.open(Destination::Resume(only.clone()));
        }
        puzzles.sort_by_key(|puzzle| Reverse(puzzle.played_at));
        let choice = |it: InHand| {
            Choice::new(it.level.title().to_owned(), count_of(it.moves.0.len(), "turn") + " in", it)
        };
        cx.ask(self.resumed.choice("Continue", "", puzzles.into_iter().map(choice)));
    }

    fn remove_pack(&mut self, id: PackId, cx: &mut Context) {
        self.removed.extend(cx.store.remove_pack(id).map(|pack| (id, pack)));
        self.restock(cx);
        // On no pack, so that a second press removes nothing.
        self.gallery.jump_to(self.catalogue.start_of(Section::Packs));
        cx.remark("The pack is removed. Your solutions stay, and Undo brings it back.");
    }

    fn bring_back_pack(&mut self, cx: &mut Context) {
        let Some((id, pack)) = self.removed.pop() else { return };
        cx.store.packs.put(id, pack);
        self.restock(cx);
        self.gallery.jump_to(self.catalogue.next_in(Book::Pack(id), &cx.store));
    }

    fn draw_toolbar(&self, canvas: &mut Canvas, cx: &Context) {
        let mut row = self.toolbar;
        let here = self.catalogue.shelves[self.gallery.shelf_of(self.gallery.selected)].section;
        for (number, section) in Section::ALL.into_iter().enumerate() {
            let pill = Pill::new(Action::Number(number), section.title()).lit_if(section == here);
            pill.draw(canvas, &mut row, Rect::cut_left);
        }
        // A phone has buttons for the rest.
        if cx.form.is_compact() {
            return;
        }
        let daily = if is_day_solved(cx) { "Today's is solved" } else { "Today's puzzle" };
        let pills = [
            Some(Pill::new(Action::SeedOfTheDay, daily)),
            (!cx.store.in_hand.is_empty()).then(|| Pill::new(Action::Resume, "Continue")),
            (!self.removed.is_empty()).then(|| Pill::new(Action::Undo, "Undo")),
        ];
        pills.iter().flatten().for_each(|pill| pill.draw(canvas, &mut row, Rect::cut_right));
    }

    fn draw_shelf(&self, canvas: &mut Canvas, shelf: usize, band: Rect, cx: &Context) {
        let Shelf { title, setting, .. } = &self.catalogue.shelves[shelf];
        let numbers = self.gallery.cards_of(shelf);
        let levels = self.catalogue.cards[numbers.clone()].iter().filter_map(Card::known);
        let mut room = draw_band(canvas, band, setting, title, &tally(levels, cx));
        if numbers.contains(&self.gallery.selected)
            && self.pack().is_some()
            && !cx.form.is_compact()
        {
            for pill in [Pill::new(Action::Erase, "Remove"), Pill::new(Action::CopyPack, "Copy")] {
                pill.draw(canvas, &mut room, Rect::cut_right);
            }
        } else {
            draw_props(canvas, room, setting);
        }
    }
}

impl Screen for PuzzleList {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let mut offers = vec![Offer::arrows("Choose"), Offer::main(Action::Confirm, "Play")];
        offers.extend((!self.removed.is_empty()).then(|| Offer::main(Action::Undo, "Undo")));
        offers.extend(self.pack().map(|_| Offer::main(Action::Erase, "Remove this pack")));
        offers.extend(
            (!cx.store.in_hand.is_empty()).then(|| Offer::main(Action::Resume, "Continue")),
        );
        offers.extend([
            Offer::main(Action::Next, "Next chapter"),
            Offer::main(Action::Open, "My levels"),
            Offer::main(Action::Paste, "Paste a level or pack"),
            Offer::main(Action::SeedOfTheDay, "Puzzle of the day"),
        ]);
        offers
            .extend(self.pack().map(|_| Offer::more(Action::CopyLink, "Copy this pack as a link")));
        offers.extend(self.pack().map(|_| Offer::more(Action::CopyPack, "Copy this pack")));
        let section = |(number, it): (_, Section)| Offer::more(Action::Number(number), it.title());
        offers.extend(Section::ALL.into_iter().enumerate().map(section));
        offers.push(Offer::more(Action::Previous, "Previous chapter"));
        offers.extend(Gallery::page_offers());
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        let mut controls = match self.pack() {
            Some(_) => vec![
                Control::new(Action::Erase, Art::Bin, "Remove"),
                Control::new(Action::CopyPack, Art::Sheets, "Copy"),
            ],
            None => vec![
                Control::new(Action::Open, Art::Folder, "My levels"),
                Control::new(Action::Paste, Art::Sheets, "Paste"),
            ],
        };
        controls.extend([Control::TODAY, Control::new(Action::Resume, Art::Paws, "Continue")]);
        controls.extend((!self.removed.is_empty()).then_some(Control::UNDO));
        controls
    }

    fn dragging(&self) -> Dragging {
        Dragging::Scrolls
    }

    fn scroll(&mut self, distance: f32) {
        self.gallery.scroll(distance);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.pack()) {
            (Action::Number(it), _) if let Some(&section) = Section::ALL.get(it) => {
                self.gallery.jump_to(self.catalogue.start_of(section))
            }
            (Action::Resume, _) => self.resume(cx),
            (Action::SeedOfTheDay, _) => Card::Daily.open(cx),
            (Action::Open, _) => Card::MyLevels.open(cx),
            (Action::Erase, Some(pack)) => self.remove_pack(pack, cx),
            (Action::Undo, _) => self.bring_back_pack(cx),
            (Action::CopyPack, Some(pack)) => copy_pack(&cx.store.packs[&pack].pack(), cx),
            _ if self.gallery.act(action) => self.card().open(cx),
            _ => {}
        }
    }

    fn answer(&mut self, cx: &mut Context) {
        if let Some(in_hand) = self.resumed.take() {
            cx.open(Destination::Resume(in_hand));
        }
    }

    fn return_from(&mut self, level: &Level) {
        // A level may be in several books, and the nearest card is the one that was played.
        let cards = self.catalogue.cards.iter().enumerate();
        let same = cards.filter(|(_, card)| card.known().is_some_and(|it| it.level == *level));
        let nearest = same.min_by_key(|(number, card)| {
            (card.book() != self.card().book(), number.abs_diff(self.gallery.selected))
        });
        self.gallery.selected = nearest.map_or(self.gallery.selected, |(number, _)| number);
    }

    fn link(&self, cx: &Context) -> Option<Link> {
        self.pack().map(|pack| Link::Pack(cx.store.packs[&pack].pack()))
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.toolbar = area.cut_top(if cx.form.is_compact() { FINGER } else { TOOLBAR_HEIGHT });
        self.gallery.update(area, cx);
        let cards = &self.catalogue.cards;
        let in_sight = self.gallery.in_sight().into_iter().filter_map(|card| cards[card].known());
        let mut wanted: Vec<&KnownLevel> = in_sight.collect();
        self.levels.show(&wanted, cx);
        // The heading counts these among the stars.
        wanted.extend(self.catalogue.solved_in_campaign(&cx.store));
        self.levels.pars.update(&wanted, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let (solved, all) = (
            self.catalogue.solved_in_campaign(&cx.store),
            self.catalogue.start_of(Section::FreePlay),
        );
        let in_par = solved.iter().filter(|it| self.levels.medal(&it.id, cx) == Some(Medal::InPar));
        let shelf = &self.catalogue.shelves[self.gallery.shelf_of(self.gallery.selected)];
        Labels {
            // A long pack's own heading is soon out of sight.
            title: self.pack().map_or("Puzzles".into(), |_| format!("Puzzles: {}", shelf.title)),
            stats: vec![
                Stat::new("Solved", format!("{} of {all}", solved.len())),
                Stat::new("In par", in_par.count()),
            ],
            caption: self.card().caption(&self.levels, cx),
            banner: None,
            help: HELP,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.gallery.draw(
            canvas,
            |canvas, shelf, band| self.draw_shelf(canvas, shelf, band, cx),
            |canvas, card, rect| self.catalogue.cards[card].draw(canvas, rect, &self.levels, cx),
        );
        self.draw_toolbar(canvas, cx);
    }
}
