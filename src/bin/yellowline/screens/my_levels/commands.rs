//! The commands of My levels, in the order of the footer and the menu, and what each does.

use super::action::{Action, EntryAction};
use super::deletion::Deletion;
use super::entry::{Contents, Entry, Location};
use super::screen::{Deleted, MyLevels, StoreState};
use crate::input::shortcut;
use crate::screens::common::copy_pack;
use crate::store::trash;
use crate::ui::navigation::{Content, Destination, PuzzleSource, Request};
use crate::ui::widgets::ListAction;
use crate::ui::{Actions, Command, Context, ShellAction};
use yellowline::rules::Direction;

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

impl MyLevels {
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
                level.map(|level| Request::Push(Destination::RealTimeLevel { level, record: None }))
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

    /// Stores the order after the user has changed the entries. If the files are being read, that
    /// result would be outdated, so they are read again.
    fn store_order(&mut self, cx: &mut Context) {
        cx.store.level_list.edit().reorder(self.entries.iter().filter_map(Entry::path));
        let was_reading = self.reading.take().is_some();
        self.listed_from = if was_reading { None } else { Some(StoreState::now(cx)) };
        self.update_groups();
    }

    fn copy_all(&self, cx: &mut Context) {
        copy_pack(&self.pack(), cx);
        if self.saved().iter().any(|entry| entry.levels().is_empty()) {
            cx.warn("Files that cannot be read are not in the pack.");
        }
    }
}
