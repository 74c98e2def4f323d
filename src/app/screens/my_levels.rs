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

struct Entry {
    /// The file's name, or that there is none.
    place: String,
    draft: Option<DraftId>,
    /// Or why the file holds no level.
    document: Result<Document, String>,
}

pub struct MyLevels {
    entries: Vec<Entry>,
    reading: Option<Job<Vec<Entry>>>,
    list: List,
    preview: Rect,
}

impl MyLevels {
    pub fn new(cx: &Context) -> Self {
        let drafts = cx.store.workshop.drafts.iter().rev().map(|(&id, document)| Entry {
            place: "not saved".into(),
            draft: Some(id),
            document: Ok(document.clone()),
        });
        let (folder, files) = (cx.store.levels.clone(), cx.store.workshop.files.clone());
        let reading = Some(Job::spawn(move |watch| {
            files_of(&folder, files)
                .take_while(|_| !watch.is_cancelled())
                .map(|path| read(&path))
                .collect()
        }));
        Self { entries: drafts.collect(), reading, list: List::default(), preview: Rect::default() }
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
    Entry { place, draft: None, document: Document::open(path).map_err(|error| error.to_string()) }
}

impl Screen for MyLevels {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let offers = [Offer::arrows("Choose"), Offer::main(Action::Confirm, "Play or edit")];
        offers.into_iter().filter(|_| !self.entries.is_empty()).collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let chosen = self.list.act(action).and_then(|row| self.entries.get(row));
        let Some(Entry { place, draft, document: Ok(document) }) = chosen else { return };
        let choices = ["Edit", "Play turn by turn", "Play in real time"].into_iter();
        let choices = choices.chain(draft.map(|_| "Discard this unsaved work"));
        let rows = choices.map(|choice| Row::new(choice, "")).collect();
        cx.request(Request::Ask(Dialog::choice(document.level.title(), place, rows)));
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let (Answer::Row(row), Some(Entry { draft, document: Ok(document), .. })) =
            (answer, self.selected())
        else {
            return;
        };
        let level = document.level.clone();
        match (row, *draft) {
            (0, Some(draft)) => cx.request(Request::Edit(Work::Restore(draft))),
            (0, None) => cx.request(Request::Edit(Work::Open(document.clone()))),
            (1, _) => cx.request(Request::Push(Destination::puzzle(level, Series::Single))),
            (_, Some(draft)) if row > 2 => {
                cx.store.workshop.update(move |workshop| _ = workshop.drafts.remove(&draft));
                self.entries.remove(self.list.selected);
            }
            _ => cx.request(Request::Push(Destination::Round { level, record: None })),
        }
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.entries.extend(Job::finished(&mut self.reading).unwrap_or_default());
        cx.animating |= self.reading.is_some();
        let row = |entry: &Entry| {
            Row::new(
                entry.document.as_ref().map_or("Cannot be read", |it| it.level.title()),
                &entry.place,
            )
        };
        self.list.rows = self.entries.iter().map(row).collect();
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
        if let Some(Entry { document: Ok(document), .. }) = self.selected() {
            draw_thumbnail(canvas, self.preview, Game::new(&document.level.setup).board());
        }
    }
}
