//! The levels that the player has saved, and those left unsaved.

use crate::app::board::draw_thumbnail;
use crate::app::context::{Context, Destination, Request, Series, Work};
use crate::app::dialog::{Answer, Dialog};
use crate::app::input::Action;
use crate::app::list::{List, Row};
use crate::app::paint::{Canvas, Rect};
use crate::app::screen::{Labels, Offer, Screen};
use crate::store::{Document, DraftId};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use yellowline::job::Job;
use yellowline::rules::Game;

#[derive(Clone, Copy)]
enum Choice {
    Edit,
    Turns,
    RealTime,
    Discard,
}

/// The last is only for unsaved work.
const CHOICES: [(Choice, &str); 4] = [
    (Choice::Edit, "Edit"),
    (Choice::Turns, "Play turn by turn"),
    (Choice::RealTime, "Play in real time"),
    (Choice::Discard, "Discard this unsaved work"),
];

#[derive(Clone)]
struct Entry {
    /// The file's name, or that there is none.
    place: String,
    draft: Option<DraftId>,
    /// Or why the file holds no level.
    document: Result<Document, String>,
    /// For its picture, kept because making it counts the whole board.
    game: Option<Game>,
}

impl Entry {
    fn new(place: String, draft: Option<DraftId>, document: Result<Document, String>) -> Self {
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
    /// What the open dialog is about.
    chosen: Option<Entry>,
    list: List,
    preview: Rect,
}

impl MyLevels {
    fn refresh(&mut self, cx: &Context) {
        let drafts =
            cx.store.workshop.drafts.iter().rev().map(|(&id, document)| {
                Entry::new("not saved".into(), Some(id), Ok(document.clone()))
            });
        let (folder, files) = (cx.store.levels.clone(), cx.store.workshop.files.clone());
        self.reading = Some(Job::spawn(move |watch| {
            files_of(&folder, files)
                .take_while(|_| !watch.is_cancelled())
                .map(|path| read(&path))
                .collect()
        }));
        (self.entries, self.is_current) = (drafts.collect(), true);
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.list.selected)
    }
}

fn files_of(folder: &Path, mut saved: BTreeSet<PathBuf>) -> impl Iterator<Item = PathBuf> {
    let in_folder = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    saved.extend(
        in_folder.filter(|path| path.extension().is_some_and(|it| it == "txt" || it == "map")),
    );
    saved.into_iter().filter(|path| path.is_file())
}

fn read(path: &Path) -> Entry {
    let place = path.file_name().unwrap_or_default().to_string_lossy().into();
    Entry::new(place, None, Document::open(path).map_err(|error| error.to_string()))
}

impl Screen for MyLevels {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let offers = [Offer::arrows("Choose"), Offer::main(Action::Confirm, "Play or edit")];
        offers.into_iter().filter(|_| !self.entries.is_empty()).collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.chosen = self
            .list
            .act(action)
            .and_then(|row| self.entries.get(row))
            .filter(|it| it.document.is_ok())
            .cloned();
        let Some(Entry { place, draft, document: Ok(document), .. }) = &self.chosen else { return };
        let choices = &CHOICES[..CHOICES.len() - usize::from(draft.is_none())];
        let rows = choices.iter().map(|&(_, label)| Row::new(label, "")).collect();
        cx.request(Request::Ask(Dialog::choice(document.level.title(), place, rows)));
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let (Answer::Row(row), Some(entry)) = (answer, self.chosen.take()) else { return };
        let Entry { draft, document: Ok(document), .. } = entry else { return };
        let level = document.level.clone();
        match (CHOICES[row].0, draft) {
            (Choice::Edit, Some(id)) => cx.request(Request::Edit(Work::Restore(id, document))),
            (Choice::Edit, None) => cx.request(Request::Edit(Work::Open(document))),
            (Choice::Turns, _) => {
                cx.request(Request::Push(Destination::puzzle(level, Series::Single)))
            }
            (Choice::RealTime, _) => {
                cx.request(Request::Push(Destination::Round { level, record: None }))
            }
            (Choice::Discard, Some(id)) => {
                cx.store.workshop.update(move |workshop| workshop.discard(id, &document));
                self.is_current = false;
            }
            (Choice::Discard, None) => {}
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.is_current &= self.chosen.is_some();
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

    fn draw(&self, canvas: &mut Canvas, _cx: &Context) {
        self.list.draw(canvas);
        if let Some(Entry { game: Some(game), .. }) = self.selected() {
            draw_thumbnail(canvas, self.preview, game.board());
        }
    }
}
