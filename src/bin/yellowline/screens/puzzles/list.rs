//! The screen that lists all puzzles as cards. Any puzzle can be played at any time.

use super::cards::{Card, is_daily_solved};
use super::list_contents::{CardGroup, ListContents, Section};
use crate::draw::paint::{Art, Canvas, Rect, TOUCH_TARGET};
use crate::input::{self, shortcut};
use crate::screens::common::{
    Badge, Gallery, LevelCards, TOOLBAR_HEIGHT, ToolbarButton, copy_pack, count_of,
    draw_group_panel, draw_props, solved_text,
};
use crate::store::link::Link;
use crate::store::{EntryId, IdentifiedLevel, PackId, Position, SavedPack};
use crate::ui::navigation::{Destination, LevelSet};
use crate::ui::widgets::{Choice, Dialog, ListAction};
use crate::ui::{
    Actions, Command, Context, Drag, Event, Hud, Screen, ScreenParts, Shareable, ShellAction, Stat,
    TouchButton,
};
use std::cmp::Reverse;
use yellowline::level::{Level, Pack};

const HELP: &str = "Turn by turn, the predators are faster than you but show their plans. A tick marks \
    a solved puzzle, a star one solved in par, and paws one that you have begun.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    GoTo(Section),
    NextChapter,
    PreviousChapter,
    MyLevels,
    Daily,
    /// Lists the puzzles that were left in the middle.
    Continue,
    Resume(EntryId),
    DeletePosition(EntryId),
    CopyPack,
    RemovePack,
    Undo,
}

impl input::Action for Action {}

/// Something that the user has deleted, and that Undo can bring back.
enum Deleted {
    Pack(PackId, SavedPack),
    Position(EntryId, Position),
}

#[derive(Default)]
pub struct PuzzleList {
    contents: ListContents,
    /// The revision of the stored packs that `contents` was made from.
    packs_revision: u64,
    gallery: Gallery,
    levels: LevelCards,
    toolbar: Rect,
    /// What Undo can bring back. The latest comes last.
    deleted: Vec<Deleted>,
}

impl PuzzleList {
    /// Opens at the level that the user has reached in `set`.
    pub fn new(set: LevelSet, cx: &Context) -> Self {
        let mut list = Self::default();
        list.rebuild(cx);
        list.gallery.jump_to(list.contents.next_in(set, &cx.store));
        list
    }

    /// Builds the list again from the campaign and the stored packs.
    fn rebuild(&mut self, cx: &Context) {
        self.contents = ListContents::of(&cx.store);
        self.packs_revision = cx.store.packs.revision();
        self.gallery.set_group_sizes(self.contents.groups.iter().map(|group| group.card_count));
    }

    fn selected_card(&self) -> &Card {
        &self.contents.cards[self.gallery.selected]
    }

    fn selected_pack_id(&self) -> Option<PackId> {
        self.contents.pack_at(self.gallery.selected)
    }

    fn selected_pack(&self, cx: &Context) -> Option<Pack> {
        Some(cx.store.packs.get(&self.selected_pack_id()?)?.pack())
    }

    /// Lists the stored positions, newest first, with the selection on `row`.
    fn list_positions(row: usize, cx: &mut Context) {
        let choice = |(id, position): (EntryId, &Position)| {
            Choice::new(position.level.level.title(), Action::Resume(id))
                .detail(count_of(position.moves.0.len(), "turn") + " in")
                .deletable(Action::DeletePosition(id))
        };
        let choices = Vec::from_iter(positions_by_age(cx).into_iter().map(choice));
        if !choices.is_empty() {
            cx.ask(Dialog::new("Continue", "", choices).starting_at(row));
        }
    }

    fn delete_position(&mut self, id: EntryId, cx: &mut Context) {
        let row = positions_by_age(cx).iter().take_while(|it| it.0 != id).count();
        self.deleted.extend(cx.store.positions.delete(id).map(|it| Deleted::Position(id, it)));
        cx.inform("The position is deleted. Undo brings it back.");
        Self::list_positions(row, cx);
    }

    fn remove_pack(&mut self, cx: &mut Context) {
        let Some(id) = self.selected_pack_id() else { return };
        self.deleted.extend(cx.store.packs.delete(id).map(|pack| Deleted::Pack(id, pack)));
        self.rebuild(cx);
        // The selection goes to a card of no pack, so that a second press removes nothing.
        self.gallery.jump_to(self.contents.start_of(Section::Packs));
        cx.inform("The pack is removed. Your solutions stay, and Undo brings it back.");
    }

    fn undo(&mut self, cx: &mut Context) {
        match self.deleted.pop() {
            None => {}
            Some(Deleted::Position(id, position)) => {
                cx.store.positions.put(id, position);
                cx.inform("The position is back under Continue.");
            }
            Some(Deleted::Pack(id, pack)) => {
                cx.store.packs.put(id, pack);
                self.rebuild(cx);
                self.gallery.jump_to(self.contents.next_in(LevelSet::Pack(id), &cx.store));
            }
        }
    }

    /// Selects the card of `level`. It may be in several sets, and the nearest is the one played.
    fn select_level(&mut self, level: &Level) {
        let cards = self.contents.cards.iter().enumerate();
        let same = cards.filter(|(_, card)| card.level().is_some_and(|it| it.level == *level));
        let nearest = same.min_by_key(|(number, card)| {
            (card.set() != self.selected_card().set(), number.abs_diff(self.gallery.selected))
        });
        self.gallery.selected = nearest.map_or(self.gallery.selected, |(number, _)| number);
    }

    fn buttons(&self) -> Vec<TouchButton> {
        let mut buttons = match self.selected_pack_id() {
            Some(_) => vec![
                TouchButton::new(Action::RemovePack, Art::Bin, "Remove"),
                TouchButton::new(Action::CopyPack, Art::Sheets, "Copy"),
            ],
            None => vec![
                TouchButton::new(Action::MyLevels, Art::Folder, "My levels"),
                TouchButton::new(ShellAction::Paste, Art::Sheets, "Paste"),
            ],
        };
        buttons.push(TouchButton::new(Action::Daily, Art::Calendar, "Today's"));
        buttons.push(TouchButton::new(Action::Continue, Art::Paws, "Continue"));
        buttons.extend((!self.deleted.is_empty()).then(|| TouchButton::undo(Action::Undo)));
        buttons
    }

    fn draw_toolbar(&self, canvas: &mut Canvas, cx: &Context) {
        let mut row = self.toolbar;
        let current_section =
            self.contents.groups[self.gallery.group_of(self.gallery.selected)].section;
        for section in Section::ALL {
            let button = ToolbarButton::new(Action::GoTo(section), section.title())
                .highlighted_if(section == current_section);
            button.draw(canvas, &mut row, Rect::cut_left);
        }
        // A phone has buttons for the rest.
        if cx.form_factor.is_compact() {
            return;
        }
        let daily = if is_daily_solved(cx) { "Today's is solved" } else { "Today's puzzle" };
        let buttons = [
            Some(ToolbarButton::new(Action::Daily, daily)),
            (!cx.store.positions.is_empty())
                .then(|| ToolbarButton::new(Action::Continue, "Continue")),
            (!self.deleted.is_empty()).then(|| ToolbarButton::new(Action::Undo, "Undo")),
        ];
        for button in buttons.iter().flatten() {
            button.draw(canvas, &mut row, Rect::cut_right);
        }
    }

    fn draw_group(&self, canvas: &mut Canvas, group: usize, panel: Rect, cx: &Context) {
        let CardGroup { title, biome, .. } = &self.contents.groups[group];
        let indices = self.gallery.cards_of(group);
        let levels = self.contents.cards[indices.clone()].iter().filter_map(Card::level);
        let mut room = draw_group_panel(canvas, panel, biome, title, &solved_text(levels, cx));
        if indices.contains(&self.gallery.selected)
            && self.selected_pack_id().is_some()
            && !cx.form_factor.is_compact()
        {
            for button in [
                ToolbarButton::new(Action::RemovePack, "Remove"),
                ToolbarButton::new(Action::CopyPack, "Copy"),
            ] {
                button.draw(canvas, &mut room, Rect::cut_right);
            }
        } else {
            draw_props(canvas, room, biome);
        }
    }
}

/// The stored positions, newest first.
fn positions_by_age(cx: &Context) -> Vec<(EntryId, &Position)> {
    let mut positions = Vec::from_iter(cx.store.positions.iter().map(|(&id, it)| (id, it)));
    positions.sort_by_key(|(_, position)| Reverse(position.played_at));
    positions
}

impl Actions for PuzzleList {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let play = Command::footer(ListAction::Confirm, shortcut::CONFIRM, "Play");
        let mut commands = vec![Command::arrows("Choose"), play];
        if !self.deleted.is_empty() {
            commands.push(Command::footer(Action::Undo, shortcut::UNDO, "Undo"));
        }
        if self.selected_pack_id().is_some() {
            commands.push(Command::footer(
                Action::RemovePack,
                shortcut::DELETE,
                "Remove this pack",
            ));
        }
        if !cx.store.positions.is_empty() {
            commands.push(Command::footer(Action::Continue, shortcut::CONTINUE, "Continue"));
        }
        commands.extend([
            Command::footer(Action::NextChapter, shortcut::NEXT, "Next chapter"),
            Command::footer(Action::MyLevels, shortcut::OPEN, "My levels"),
            Command::footer(ShellAction::Paste, shortcut::PASTE, "Paste a level or pack"),
            Command::footer(Action::Daily, shortcut::GENERATE, "Puzzle of the day"),
        ]);
        if self.selected_pack_id().is_some() {
            commands.extend([
                Command::menu(
                    ShellAction::CopyLink,
                    shortcut::COPY_LINK,
                    "Copy this pack as a link",
                ),
                Command::menu(Action::CopyPack, shortcut::COPY, "Copy this pack"),
            ]);
        }
        for (index, section) in Section::ALL.into_iter().enumerate() {
            commands.push(Command::menu(
                Action::GoTo(section),
                shortcut::number(index),
                section.title(),
            ));
        }
        commands.push(Command::menu(
            Action::PreviousChapter,
            shortcut::PREVIOUS,
            "Previous chapter",
        ));
        commands.extend(Command::paging());
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::GoTo(section) => self.gallery.jump_to(self.contents.start_of(section)),
            Action::NextChapter => self.gallery.next_group(),
            Action::PreviousChapter => self.gallery.previous_group(),
            Action::MyLevels => Card::MyLevels.open(cx),
            Action::Daily => Card::Daily.open(cx),
            Action::Continue => Self::list_positions(0, cx),
            Action::Resume(id) => {
                if let Some(position) = cx.store.positions.get(&id).cloned() {
                    cx.push(Destination::Position(id, position));
                }
            }
            Action::DeletePosition(id) => self.delete_position(id, cx),
            Action::CopyPack => {
                if let Some(pack) = self.selected_pack(cx) {
                    copy_pack(&pack, cx);
                }
            }
            Action::RemovePack => self.remove_pack(cx),
            Action::Undo => self.undo(cx),
        }
    }
}

impl Screen for PuzzleList {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Event::Resumed { closed: Some(level) } = &event {
            self.select_level(level);
        } else if event.for_list().is_some_and(|action| self.gallery.act(action)) {
            self.selected_card().open(cx);
        }
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts { drag: Drag::Scrolls, ..ScreenParts::default() }
    }

    fn share(&self, cx: &Context) -> Shareable {
        Shareable { link: self.selected_pack(cx).map(Link::Pack), ..Shareable::default() }
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        if self.packs_revision != cx.store.packs.revision() {
            self.rebuild(cx);
        }
        self.toolbar =
            area.cut_top(if cx.form_factor.is_compact() { TOUCH_TARGET } else { TOOLBAR_HEIGHT });
        self.gallery.update(area, cx);
        let cards = &self.contents.cards;
        let visible =
            self.gallery.visible_cards().into_iter().filter_map(|card| cards[card].level());
        let mut wanted: Vec<&IdentifiedLevel> = visible.collect();
        self.levels.update_thumbnails(&wanted, cx);
        // The heading counts the levels solved in par, so it needs their pars too.
        wanted.extend(self.contents.solved_in_campaign(&cx.store));
        self.levels.pars.update(&wanted, cx);
    }

    fn hud(&self, cx: &Context) -> Hud {
        let (solved, all) = (
            self.contents.solved_in_campaign(&cx.store),
            self.contents.start_of(Section::FreePlay),
        );
        let in_par = solved.iter().filter(|it| self.levels.badge(&it.id, cx) == Some(Badge::InPar));
        let group = &self.contents.groups[self.gallery.group_of(self.gallery.selected)];
        Hud {
            // A long pack's own heading is soon out of sight.
            title: self
                .selected_pack_id()
                .map_or("Puzzles".into(), |_| format!("Puzzles: {}", group.title)),
            stats: vec![
                Stat::new("Solved", format!("{} of {all}", solved.len())),
                Stat::new("In par", in_par.count()),
            ],
            caption: self.selected_card().caption(&self.levels, cx),
            banner: None,
            help: HELP,
            buttons: self.buttons(),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.gallery.draw(
            canvas,
            |canvas, group, panel| self.draw_group(canvas, group, panel, cx),
            |canvas, card, rect| self.contents.cards[card].draw(canvas, rect, &self.levels, cx),
        );
        self.draw_toolbar(canvas, cx);
    }
}
