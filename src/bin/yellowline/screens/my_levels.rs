//! The levels that the player has saved, and those left unsaved.

use super::kit::*;
use crate::board::{Setting, draw_thumbnail};
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Destination, Request, Series, Work};
use crate::paint::{Canvas, Rect};
use crate::platform::Files;
use crate::store::{DraftId, FiledLevel};
use crate::widgets::{Choice, List, Reply, Row};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use yellowline::job::Job;
use yellowline::rules::Game;

enum Decision {
    Go(Request),
    Discard(DraftId),
}

struct Entry {
    /// The file's name, or that there is none.
    place: String,
    draft: Option<DraftId>,
    /// Or why the file holds no level.
    document: Result<FiledLevel, String>,
    /// For its picture, kept because making it counts the whole board.
    game: Option<Game>,
}

impl Entry {
    fn new(place: String, draft: Option<DraftId>, document: Result<FiledLevel, String>) -> Self {
        let game = document.as_ref().ok().map(|it| Game::new(&it.level.setup));
        Self { place, draft, document, game }
    }
}

#[derive(Default)]
pub struct MyLevels {
    entries: Vec<Entry>,
    reading: Option<Job<Vec<Entry>>>,
    /// Cleared whenever the player turns away, since anything may change meanwhile.
    is_current: bool,
    decision: Reply<Decision>,
    list: List,
    preview: Rect,
}

impl MyLevels {
    fn refresh(&mut self, cx: &Context) {
        let drafts =
            cx.store.drafts.iter().rev().map(|(&id, document)| {
                Entry::new("not saved".into(), Some(id), Ok(document.clone()))
            });
        let (files, folder) = (cx.platform.files(), cx.store.levels.clone());
        let saved = cx.store.workshop.files.clone();
        self.reading = Some(cx.platform.start(|watch| async move {
            let paths = paths_of(&*files, &folder, saved).take_while(|_| !watch.is_cancelled());
            paths.map(|path| read(&*files, &path)).collect()
        }));
        (self.entries, self.is_current) = (drafts.collect(), true);
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.list.selected)
    }
}

fn paths_of(
    files: &dyn Files,
    folder: &Path,
    mut saved: BTreeSet<PathBuf>,
) -> impl Iterator<Item = PathBuf> {
    let is_level = |path: &PathBuf| path.extension().is_some_and(|it| it == "txt" || it == "map");
    saved.extend(files.list(folder).into_iter().filter(is_level));
    saved.into_iter().filter(|path| files.is_file(path))
}

fn read(files: &dyn Files, path: &Path) -> Entry {
    let place = path.file_name().unwrap_or_default().to_string_lossy().into();
    Entry::new(place, None, FiledLevel::open(files, path).map_err(|error| error.to_string()))
}

impl Screen for MyLevels {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let offers = [Offer::arrows("Choose"), Offer::main(Action::Confirm, "Play or edit")];
        offers.into_iter().filter(|_| !self.entries.is_empty()).collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let chosen = self.list.act(action).and_then(|row| self.entries.get(row));
        let Some(Entry { place, draft, document: Ok(document), .. }) = chosen else { return };
        let (level, copy) = (|| document.level.clone(), || document.clone());
        let work = draft.map_or_else(|| Work::Open(copy()), |id| Work::Restore(id, copy()));
        let play = |label, way| Choice::new(label, "", Decision::Go(Request::Push(way)));
        let choices = [
            Choice::new("Edit", "", Decision::Go(Request::Edit(work))),
            play("Play turn by turn", Destination::puzzle(level(), Series::Single)),
            play("Play in real time", Destination::Round { level: level(), record: None }),
        ];
        let discard =
            draft.map(|id| Choice::new("Discard this unsaved work", "", Decision::Discard(id)));
        cx.ask(self.decision.choice(
            document.level.title(),
            place,
            choices.into_iter().chain(discard),
        ));
    }

    fn answer(&mut self, cx: &mut Context) {
        match self.decision.take() {
            Some(Decision::Go(request)) => cx.request(request),
            Some(Decision::Discard(id)) => cx.store.drafts.remove(&id),
            None => {}
        }
        self.is_current = false;
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.is_current = false;
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        if !self.is_current {
            self.refresh(cx);
        }
        self.entries.extend(Job::finished(&mut self.reading).unwrap_or_default());
        cx.animating |= self.reading.is_some();
        let row = |entry: &Entry| {
            Row::new(
                entry.document.as_ref().map_or("Cannot be read", |it| it.level.title()),
                &entry.place,
            )
        };
        self.list.rows = self.entries.iter().map(row).collect();
        if self.reading.is_none() {
            self.list.selected = self.list.selected.min(self.entries.len().saturating_sub(1));
        }
        self.preview = area.cut_right(area.width() * 0.45).inset(12.0, 4.0);
        self.list.lay_out(area, 1);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let caption = match self.selected().map(|entry| &entry.document) {
            None if self.reading.is_some() => "Reading…".into(),
            None => format!(
                "Levels saved in the Editor, or put in {}, show here.",
                cx.store.levels.display()
            ),
            Some(Ok(document)) => {
                document.file.as_ref().map(|it| it.path.display().to_string()).unwrap_or_default()
            }
            Some(Err(fault)) => fault.clone(),
        };
        let help = "Unsaved work comes first, then every level that the editor has saved.";
        Labels { title: "My levels".into(), caption, help, ..Labels::default() }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        draw_backdrop(canvas, &Setting::default(), self.list.area);
        self.list.draw(canvas);
        if let Some(Entry { game: Some(game), document: Ok(document), .. }) = self.selected() {
            draw_thumbnail(canvas, self.preview, game, &Setting::of(&document.level));
        }
    }
}
