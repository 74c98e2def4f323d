//! The screen of My levels.

use super::action::{Action, EntryAction};
use super::cards;
use super::deletion::Deletion;
use super::entry::{Contents, Entry, Location, paths_to_list};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::input::shortcut;
use crate::screens::common::{Gallery, LevelCards, TOOLBAR_HEIGHT, ToolbarButton, copy_pack};
use crate::store::link::Link;
use crate::store::{EntryId, LevelWithFile, trash};
use crate::ui::navigation::{Content, Destination, PuzzleSource, Request};
use crate::ui::widgets::{Choice, Dialog, ListAction};
use crate::ui::{
    Actions, Command, Context, Drag, Event, Hud, Parts, Screen, Shareable, ShellAction, TouchButton,
};
use std::path::PathBuf;
use yellowline::job::{Job, pause};
use yellowline::level::Pack;
use yellowline::rules::Direction;

const HELP: &str = "Unsaved work comes first, then every level that the editor has saved. A pack takes \
    the saved levels in this order. Undo brings back what you delete.";

/// The commands that have a toolbar button, since a narrow footer has no room for them.
const ON_TOOLBAR: [Action; 5] = [
    Action::CopyAll,
    Action::DeleteSelected,
    Action::Reorder(-1),
    Action::Reorder(1),
    Action::Undo,
];

/// The parts of the store that the list depends on. When they change, it is refreshed.
#[derive(PartialEq)]
struct StoreState {
    drafts_revision: u64,
    files: Vec<PathBuf>,
}

impl StoreState {
    fn now(cx: &Context) -> Self {
        Self {
            drafts_revision: cx.store.drafts.revision(),
            files: cx.store.level_list.files().into(),
        }
    }
}

/// An entry that Undo can bring back.
struct Deleted {
    deletion: Deletion,
    /// The entry's index among the saved entries, or 0 for a draft.
    place: usize,
}

/// The screen that lists the user's drafts and level files as cards.
#[derive(Default)]
pub struct MyLevels {
    /// The drafts, and then the files.
    entries: Vec<Entry>,
    /// The background job that reads the files, while it runs.
    reading: Option<Job<Vec<Entry>>>,
    /// The state of the store when the entries were listed, or `None` to force a refresh.
    listed_from: Option<StoreState>,
    /// What Undo can bring back. The latest comes last.
    deleted: Vec<Deleted>,
    gallery: Gallery,
    levels: LevelCards,
    area: Rect,
}

impl MyLevels {
    /// Lists the drafts again, and starts a job that reads the files. Until it ends, the old ones show.
    fn refresh(&mut self, cx: &Context) {
        let old = Vec::from_iter(self.entries.drain(..self.draft_count()));
        let entry = |(&id, draft): (&EntryId, &LevelWithFile)| {
            // An unchanged level keeps its id, since computing that reads the whole board.
            let same = old.iter().filter_map(Entry::level).find(|it| it.level == draft.level);
            let identified = same.cloned().unwrap_or_else(|| draft.level.clone().into());
            Entry {
                location: Location::Draft(id),
                contents: Contents::Level { identified, file: draft.file.clone() },
            }
        };
        self.entries.splice(..0, cx.store.drafts.iter().rev().map(entry));
        let (files, folder) = (cx.platform.files(), cx.store.levels_folder.clone());
        let ordered = cx.store.level_list.files().to_vec();
        self.reading = Some(cx.platform.start(|watch| async move {
            let mut entries = Vec::new();
            for path in paths_to_list(&*files, &folder, ordered) {
                if watch.is_cancelled() {
                    break;
                }
                entries.push(Entry::read(&*files, path));
                pause().await;
            }
            entries
        }));
        self.listed_from = Some(StoreState::now(cx));
    }

    fn draft_count(&self) -> usize {
        self.entries.partition_point(|entry| entry.path().is_none())
    }

    fn saved(&self) -> &[Entry] {
        &self.entries[self.draft_count()..]
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.gallery.selected)
    }

    /// Tells the gallery how many drafts and how many files there are.
    fn update_groups(&mut self) {
        let lengths = [self.draft_count(), self.saved().len()];
        self.gallery.set_group_sizes(lengths.into_iter().filter(|&length| length > 0));
    }

    /// Stores the order after the user has changed the entries. If the files are being read, that
    /// result would be outdated, so they are read again.
    fn store_order(&mut self, cx: &mut Context) {
        cx.store.level_list.edit().reorder(self.entries.iter().filter_map(Entry::path));
        let was_reading = self.reading.take().is_some();
        self.listed_from = if was_reading { None } else { Some(StoreState::now(cx)) };
        self.update_groups();
    }

    fn ask_about_selected(&self, cx: &mut Context) {
        let Some(entry) = self.selected() else { return };
        let choice = |label, it| Choice::new(label, Action::OnEntry(entry.location.clone(), it));
        let mut about = entry.path().map_or("Not saved".into(), |it| it.display().to_string());
        let mut choices = match &entry.contents {
            Contents::Level { .. } => vec![
                choice("Edit", EntryAction::Edit),
                choice("Play turn by turn", EntryAction::PlayTurns),
                choice("Play in real time", EntryAction::PlayRealTime),
            ],
            Contents::Pack(_) => vec![choice("Open as a chapter", EntryAction::OpenAsChapter)],
            Contents::Unreadable(reason) => {
                about.clone_from(reason);
                vec![Choice::cancel("Leave it")]
            }
        };
        choices.push(choice("Delete", EntryAction::Delete).detail("it can be undone"));
        let title = entry.level().map_or_else(|| entry.file_name(), |it| it.level.title().into());
        cx.ask(Dialog::new(&title, &about, choices));
    }

    fn act_on_entry(&mut self, location: &Location, action: EntryAction, cx: &mut Context) {
        let Some(entry) = self.entries.iter().find(|it| it.location == *location) else { return };
        let level = entry.level().map(|identified| identified.level.clone());
        let request = match (action, &entry.contents) {
            (EntryAction::Delete, _) => return self.delete(location, cx),
            (EntryAction::Edit, _) => entry.editor_start().map(Content::Edit).map(Request::Open),
            (EntryAction::PlayTurns, _) => {
                level.map(|it| Request::Push(Destination::puzzle(it, PuzzleSource::Single)))
            }
            (EntryAction::PlayRealTime, _) => {
                level.map(|level| Request::Push(Destination::Round { level, record: None }))
            }
            (EntryAction::OpenAsChapter, Contents::Pack(pack)) => {
                Some(Request::Open(Content::Pack(pack.clone())))
            }
            (EntryAction::OpenAsChapter, _) => None,
        };
        cx.requests.extend(request);
    }

    fn reorder(&mut self, offset: isize, cx: &mut Context) {
        let (from, saved) = (self.gallery.selected, self.draft_count()..self.entries.len());
        let to = from.checked_add_signed(offset).filter(|to| saved.contains(to));
        if let Some(to) = to.filter(|_| saved.contains(&from)) {
            self.entries.swap(from, to);
            self.gallery.selected = to;
            self.store_order(cx);
        }
    }

    fn delete(&mut self, location: &Location, cx: &mut Context) {
        let Some(index) = self.entries.iter().position(|it| it.location == *location) else {
            return;
        };
        match Deletion::perform(location, cx) {
            Ok(deletion) => {
                cx.inform(deletion.message(cx));
                self.deleted
                    .push(Deleted { deletion, place: index.saturating_sub(self.draft_count()) });
                self.entries.remove(index);
                self.store_order(cx);
            }
            Err(error) => cx.warn(format!("Not deleted: {}.", error.kind())),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let Some(Deleted { deletion, place }) = self.deleted.pop() else { return };
        match deletion.undo(cx) {
            Ok(Location::File(path)) => {
                self.entries.retain(|entry| entry.path() != Some(&path));
                let index = (self.draft_count() + place).min(self.entries.len());
                self.entries.insert(index, Entry::read(&*cx.platform.files(), path));
                self.gallery.selected = index;
            }
            Ok(draft) => {
                self.refresh(cx);
                self.gallery.selected =
                    self.entries.iter().take_while(|it| it.location != draft).count();
            }
            Err(error) => {
                let folder = trash::folder(&*cx.platform.files());
                cx.warn(format!(
                    "Not brought back: {}. Look for it in {}.",
                    error.kind(),
                    folder.display()
                ));
            }
        }
        self.store_order(cx);
    }

    /// All the saved levels, in order, as one pack.
    fn pack(&self) -> Pack {
        let levels = self.saved().iter().flat_map(Entry::levels).map(|it| it.level.clone());
        Pack { levels: levels.collect() }
    }

    fn draw_toolbar(&self, canvas: &mut Canvas, cx: &Context) {
        let mut area = self.area;
        let mut row = area.cut_top(TOOLBAR_HEIGHT);
        let commands = self.commands(cx);
        for action in ON_TOOLBAR {
            if let Some(command) = commands.iter().find(|it| it.is(action.clone())) {
                ToolbarButton::new(action, &command.label).draw(canvas, &mut row, Rect::cut_left);
            }
        }
    }

    fn copy_all(&self, cx: &mut Context) {
        copy_pack(&self.pack(), cx);
        if self.saved().iter().any(|entry| entry.levels().is_empty()) {
            cx.warn("Files that cannot be read are not in the pack.");
        }
    }
}

impl Actions for MyLevels {
    type Action = Action;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        let mut commands = Vec::new();
        if let Some(entry) = self.selected() {
            commands.extend([
                Command::arrows("Choose"),
                Command::footer(ListAction::Confirm, shortcut::CONFIRM, "Play or edit"),
                Command::footer(Action::DeleteSelected, shortcut::DELETE, "Delete"),
            ]);
            if entry.path().is_some() && self.saved().len() > 1 {
                let [left, right] =
                    [Direction::Left, Direction::Right].map(shortcut::shifted_arrow);
                commands.push(Command::footer(Action::Reorder(-1), left, "Move earlier"));
                commands.push(Command::footer(Action::Reorder(1), right, "Move later"));
            }
        }
        if !self.deleted.is_empty() {
            commands.push(Command::footer(Action::Undo, shortcut::UNDO, "Undo"));
        }
        if self.saved().iter().any(|entry| !entry.levels().is_empty()) {
            commands.push(Command::footer(Action::CopyAll, shortcut::COPY, "Copy all as a pack"));
            commands.push(Command::menu(
                ShellAction::CopyLink,
                shortcut::COPY_LINK,
                "Copy all as a link",
            ));
        }
        commands.extend(Command::paging().into_iter().filter(|_| !self.entries.is_empty()));
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::OnEntry(location, action) => self.act_on_entry(&location, action, cx),
            Action::DeleteSelected => {
                if let Some(location) = self.selected().map(|entry| entry.location.clone()) {
                    self.delete(&location, cx);
                }
            }
            Action::Reorder(offset) => self.reorder(offset, cx),
            Action::Undo => self.undo(cx),
            Action::CopyAll => self.copy_all(cx),
        }
    }
}

impl Screen for MyLevels {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Event::Resumed { .. } = event {
            self.listed_from = None;
        } else if event.for_list().is_some_and(|action| self.gallery.act(action)) {
            self.ask_about_selected(cx);
        }
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        if self.listed_from != Some(StoreState::now(cx)) {
            self.refresh(cx);
        }
        if let Some(saved) = Job::finished(&mut self.reading) {
            self.entries.splice(self.draft_count().., saved);
        }
        cx.needs_frame |= self.reading.is_some();
        self.update_groups();
        self.area = area;
        area.cut_top(if cx.form.is_compact() { 0.0 } else { TOOLBAR_HEIGHT });
        self.gallery.update(area, cx);
        let visible = self.gallery.visible_cards().into_iter();
        let visible: Vec<_> = visible.filter_map(|card| self.entries[card].level()).collect();
        self.levels.update_thumbnails(&visible, cx);
        self.levels.pars.update(&visible, cx);
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        if self.entries.is_empty() && self.reading.is_none() {
            cards::draw_empty_state(canvas, self.area);
        }
        self.gallery.draw(
            canvas,
            |canvas, group, panel| {
                cards::draw_group(canvas, panel, &self.entries[self.gallery.cards_of(group)], cx)
            },
            |canvas, card, rect| {
                let number = card.checked_sub(self.draft_count()).map(|index| index + 1);
                cards::draw_card(canvas, rect, &self.entries[card], number, &self.levels, cx);
            },
        );
        if !cx.form.is_compact() {
            self.draw_toolbar(canvas, cx);
        }
    }

    fn hud(&self, cx: &Context) -> Hud {
        Hud {
            title: "My levels".into(),
            caption: cards::caption(self.selected(), &self.levels, cx),
            help: HELP,
            buttons: vec![
                TouchButton::new(Action::CopyAll, Art::Sheets, "Copy all"),
                TouchButton::new(Action::DeleteSelected, Art::Bin, "Delete"),
                TouchButton::undo(Action::Undo),
                TouchButton::new(Action::Reorder(-1), Art::Leftward, "Earlier"),
                TouchButton::new(Action::Reorder(1), Art::Rightward, "Later"),
            ],
            ..Hud::default()
        }
    }

    fn parts(&mut self) -> Parts<'_> {
        Parts { drag: Drag::Scrolls, ..Parts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable { link: Some(Link::Pack(self.pack())), ..Shareable::default() }
    }
}
