//! The screen of My levels: listing the entries, and showing them in a gallery.

use super::action::{Action, EntryAction};
use super::cards;
use super::deletion::Deletion;
use super::entry::{Contents, Entry, Location, paths_to_list};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::screens::common::{Gallery, LevelCards, TOOLBAR_HEIGHT, ToolbarButton};
use crate::store::link::Link;
use crate::store::{EntryId, LevelWithFile};
use crate::ui::widgets::{Choice, Dialog};
use crate::ui::{Actions, Context, Drag, Event, Hud, Screen, ScreenParts, Shareable, TouchButton};
use std::path::PathBuf;
use yellowline::job::{Job, pause};
use yellowline::level::Pack;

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
pub(super) struct StoreState {
    drafts_revision: u64,
    files: Vec<PathBuf>,
}

impl StoreState {
    pub fn now(cx: &Context) -> Self {
        Self {
            drafts_revision: cx.store.drafts.revision(),
            files: cx.store.level_list.files().into(),
        }
    }
}

/// An entry that Undo can bring back.
pub(super) struct Deleted {
    pub deletion: Deletion,
    /// The entry's index among the saved entries, or 0 for a draft.
    pub place: usize,
}

/// The screen that lists the user's drafts and level files as cards.
#[derive(Default)]
pub struct MyLevels {
    /// The drafts, and then the files.
    pub(super) entries: Vec<Entry>,
    /// The background job that reads the files, while it runs.
    pub(super) reading: Option<Job<Vec<Entry>>>,
    /// The state of the store when the entries were listed, or `None` to force a refresh.
    pub(super) listed_from: Option<StoreState>,
    /// What Undo can bring back. The latest comes last.
    pub(super) deleted: Vec<Deleted>,
    pub(super) gallery: Gallery,
    levels: LevelCards,
    area: Rect,
}

impl MyLevels {
    /// Lists the drafts again, and starts a job that reads the files. Until it ends, the old ones show.
    pub(super) fn refresh(&mut self, cx: &Context) {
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
        self.reading = Some(cx.platform.start(|progress| async move {
            let mut entries = Vec::new();
            for path in paths_to_list(&*files, &folder, ordered) {
                if progress.is_cancelled() {
                    break;
                }
                entries.push(Entry::read(&*files, path));
                pause().await;
            }
            entries
        }));
        self.listed_from = Some(StoreState::now(cx));
    }

    pub(super) fn draft_count(&self) -> usize {
        self.entries.partition_point(|entry| entry.path().is_none())
    }

    pub(super) fn saved(&self) -> &[Entry] {
        &self.entries[self.draft_count()..]
    }

    pub(super) fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.gallery.selected)
    }

    /// Tells the gallery how many drafts and how many files there are.
    pub(super) fn update_groups(&mut self) {
        let lengths = [self.draft_count(), self.saved().len()];
        self.gallery.set_group_sizes(lengths.into_iter().filter(|&length| length > 0));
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

    /// All the saved levels, in order, as one pack.
    pub(super) fn pack(&self) -> Pack {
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
        area.cut_top(if cx.form_factor.is_compact() { 0.0 } else { TOOLBAR_HEIGHT });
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
        if !cx.form_factor.is_compact() {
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

    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts { drag: Drag::Scrolls, ..ScreenParts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable { link: Some(Link::Pack(self.pack())), ..Shareable::default() }
    }
}
