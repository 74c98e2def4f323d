//! The levels that the player has saved, and those left unsaved.

mod deletion;
mod entry;
mod view;

use super::kit::*;
use crate::context::Context;
use crate::input::Action;
use crate::link::Link;
use crate::navigation::{Destination, Request, Series};
use crate::paint::{Art, Canvas, Rect};
use crate::store::{DraftId, FiledLevel, KnownLevel};
use crate::widgets::{Choice, Reply};
use deletion::Deletion;
use entry::{Entry, Holding, Home, paths_to_list};
use yellowline::job::{Job, pause};
use yellowline::level::Pack;

const HELP: &str = "Unsaved work comes first, then every level that the editor has saved. A pack takes \
    the saved levels in this order. Undo brings back what you delete.";

enum Decision {
    Go(Request),
    Delete(Home),
    Nothing,
}

struct Deleted {
    how: Deletion,
    /// Its place among the saved entries, or 0 for a draft.
    place: usize,
}

#[derive(Default)]
pub struct MyLevels {
    /// The drafts, and then the files.
    entries: Vec<Entry>,
    reading: Option<Job<Vec<Entry>>>,
    /// Cleared whenever the player turns away, since anything may change meanwhile.
    is_current: bool,
    /// For undo, the latest last.
    deleted: Vec<Deleted>,
    decision: Reply<Decision>,
    gallery: Gallery,
    levels: LevelCards,
    area: Rect,
}

impl MyLevels {
    /// Lists the drafts anew, and starts to read the files. Until then the old entries stand in.
    fn refresh(&mut self, cx: &Context) {
        let old = Vec::from_iter(self.entries.drain(..self.draft_count()));
        let entry = |(&id, draft): (&DraftId, &FiledLevel)| {
            // Telling a level's id takes a pass over its board.
            let same = old.iter().filter_map(Entry::known).find(|it| it.level == draft.level);
            let known = same.cloned().unwrap_or_else(|| draft.level.clone().into());
            Entry {
                home: Home::Draft(id),
                holding: Holding::Level { known, file: draft.file.clone() },
            }
        };
        self.entries.splice(..0, cx.store.drafts.iter().rev().map(entry));
        let (files, folder) = (cx.platform.files(), cx.store.levels.clone());
        let ordered = cx.store.workshop.files().to_vec();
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
        self.is_current = true;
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

    fn restock(&mut self) {
        let lengths = [self.draft_count(), self.saved().len()];
        self.gallery.stock(lengths.into_iter().filter(|&length| length > 0));
    }

    /// Follows a change to the entries, which outdates any reading that is under way.
    fn rearranged(&mut self, cx: &mut Context) {
        cx.store.workshop.edit().arrange(self.entries.iter().filter_map(Entry::path));
        self.is_current &= self.reading.take().is_none();
        self.restock();
    }

    fn choose(&self, cx: &mut Context) {
        let Some(entry) = self.selected() else { return };
        let go = |label, request| Choice::new(label, "", Decision::Go(request));
        let mut choices = Vec::from_iter(entry.work().map(|work| go("Edit", Request::Edit(work))));
        let mut about = entry.path().map_or("Not saved".into(), |it| it.display().to_string());
        match &entry.holding {
            Holding::Level { known: KnownLevel { level, .. }, .. } => choices.extend([
                go(
                    "Play turn by turn",
                    Request::Push(Destination::puzzle(level.clone(), Series::Single)),
                ),
                go(
                    "Play in real time",
                    Request::Push(Destination::Round { level: level.clone(), record: None }),
                ),
            ]),
            Holding::Pack(pack) => {
                choices.push(go("Open as a chapter", Request::OpenPack(pack.clone())))
            }
            Holding::Fault(fault) => {
                about.clone_from(fault);
                choices.push(Choice::new("Leave it", "", Decision::Nothing));
            }
        }
        choices.push(Choice::new(
            "Delete",
            "it can be undone",
            Decision::Delete(entry.home.clone()),
        ));
        let title = entry.known().map_or_else(|| entry.place(), |it| it.level.title().into());
        cx.ask(self.decision.choice(&title, &about, choices));
    }

    /// Changes places with the saved entry that is `offset` places on.
    fn shift(&mut self, offset: isize, cx: &mut Context) {
        let (from, saved) = (self.gallery.selected, self.draft_count()..self.entries.len());
        let to = from.checked_add_signed(offset).filter(|to| saved.contains(to));
        if let Some(to) = to.filter(|_| saved.contains(&from)) {
            self.entries.swap(from, to);
            self.gallery.selected = to;
            self.rearranged(cx);
        }
    }

    fn delete(&mut self, home: &Home, cx: &mut Context) {
        let Some(index) = self.entries.iter().position(|it| it.home == *home) else { return };
        match Deletion::of(home, cx) {
            Ok(how) => {
                cx.remark(how.remark(cx));
                self.deleted.push(Deleted { how, place: index.saturating_sub(self.draft_count()) });
                self.entries.remove(index);
                self.rearranged(cx);
            }
            Err(error) => cx.warn(format!("Not deleted: {}.", error.kind())),
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let Some(Deleted { how, place }) = self.deleted.pop() else { return };
        match how.undo(cx) {
            Ok(Home::File(path)) => {
                self.entries.retain(|entry| entry.path() != Some(&path));
                let index = (self.draft_count() + place).min(self.entries.len());
                self.entries.insert(index, Entry::read(&*cx.platform.files(), path));
                self.gallery.selected = index;
            }
            Ok(draft) => {
                self.refresh(cx);
                self.gallery.selected =
                    self.entries.iter().take_while(|it| it.home != draft).count();
            }
            Err(error) => {
                let bin = cx.store.bin.folder.display();
                cx.warn(format!("Not brought back: {}. Look for it in {bin}.", error.kind()));
            }
        }
        self.rearranged(cx);
    }

    fn pack(&self) -> Pack {
        let levels = self.saved().iter().flat_map(Entry::levels).map(|it| it.level.clone());
        Pack { levels: levels.collect() }
    }

    fn copy_all(&self, cx: &mut Context) {
        copy_pack(&self.pack(), cx);
        if self.saved().iter().any(|entry| entry.levels().is_empty()) {
            cx.warn("Files that cannot be read are not in the pack.");
        }
    }
}

impl Screen for MyLevels {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(entry) = self.selected() {
            offers.extend([Offer::arrows("Choose"), Offer::main(Action::Confirm, "Play or edit")]);
            offers.push(Offer::main(Action::Erase, "Delete"));
            if entry.path().is_some() && self.saved().len() > 1 {
                offers.push(Offer::main(Action::Earlier, "Move earlier"));
                offers.push(Offer::main(Action::Later, "Move later"));
            }
        }
        offers.extend((!self.deleted.is_empty()).then(|| Offer::main(Action::Undo, "Undo")));
        if self.saved().iter().any(|entry| !entry.levels().is_empty()) {
            offers.push(Offer::main(Action::CopyPack, "Copy all as a pack"));
            offers.push(Offer::more(Action::CopyLink, "Copy all as a link"));
        }
        offers.extend(Gallery::page_offers().into_iter().filter(|_| !self.entries.is_empty()));
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        vec![
            Control::new(Action::CopyPack, Art::Sheets, "Copy all"),
            Control::new(Action::Erase, Art::Bin, "Delete"),
            Control::UNDO,
            Control::new(Action::Earlier, Art::Leftward, "Earlier"),
            Control::new(Action::Later, Art::Rightward, "Later"),
        ]
    }

    fn dragging(&self) -> Dragging {
        Dragging::Scrolls
    }

    fn scroll(&mut self, distance: f32) {
        self.gallery.scroll(distance);
    }

    fn link(&self, _cx: &Context) -> Option<Link> {
        Some(Link::Pack(self.pack()))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.selected().map(|entry| entry.home.clone())) {
            (Action::Earlier, _) => self.shift(-1, cx),
            (Action::Later, _) => self.shift(1, cx),
            (Action::Erase, Some(home)) => self.delete(&home, cx),
            (Action::Undo, _) => self.undo(cx),
            (Action::CopyPack, _) => self.copy_all(cx),
            _ if self.gallery.act(action) => self.choose(cx),
            _ => {}
        }
    }

    fn answer(&mut self, cx: &mut Context) {
        match self.decision.take() {
            Some(Decision::Go(request)) => cx.request(request),
            Some(Decision::Delete(home)) => self.delete(&home, cx),
            Some(Decision::Nothing) | None => {}
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.is_current = false;
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        if !self.is_current {
            self.refresh(cx);
        }
        if let Some(saved) = Job::finished(&mut self.reading) {
            self.entries.splice(self.draft_count().., saved);
        }
        cx.animating |= self.reading.is_some();
        self.restock();
        self.area = area;
        area.cut_top(if cx.form.is_compact() { 0.0 } else { TOOLBAR_HEIGHT });
        self.gallery.update(area, cx);
        let in_sight = self.gallery.in_sight().into_iter();
        let in_sight: Vec<_> = in_sight.filter_map(|card| self.entries[card].known()).collect();
        self.levels.show(&in_sight, cx);
        self.levels.pars.update(&in_sight, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        Labels {
            title: "My levels".into(),
            caption: self.caption(cx),
            help: HELP,
            ..Labels::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.draw_all(canvas, cx);
    }
}
