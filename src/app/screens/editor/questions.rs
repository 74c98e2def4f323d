//! What the editor asks the player, and what it does with the answers.

use super::Editor;
use super::details::Detail;
use crate::app::context::{Context, Request, Work};
use crate::app::dialog::{Answer, Dialog};
use crate::app::list::Row;
use crate::store::{Document, LevelFile};
use std::path::Path;

pub enum Question {
    WhichDetail,
    Detail(Detail),
    Path,
    Overwrite(LevelFile),
    Restore(Work),
}

#[derive(Clone, Copy)]
enum Clash {
    Cancel,
    Rename,
    Open,
    Replace,
}

/// The harmless one comes first, where a hasty Enter lands.
const CLASHES: [(Clash, &str); 4] = [
    (Clash::Cancel, "Cancel"),
    (Clash::Rename, "Save under another name"),
    (Clash::Open, "Open that file; keep mine in My levels"),
    (Clash::Replace, "Replace the file"),
];

impl Editor {
    fn ask(&mut self, question: Question, dialog: Dialog, cx: &mut Context) {
        self.question = Some(question);
        cx.request(Request::Ask(dialog));
    }

    /// Offers the newest unsaved work, or that which belongs to the file being opened.
    pub(super) fn offer_draft(&mut self, cx: &mut Context) {
        let path = self.keeper.file.as_ref().map(|file| &file.path);
        let drafts = cx.store.workshop.drafts.iter();
        let best = drafts.max_by_key(|(_, draft)| {
            path.is_some() && draft.file.as_ref().map(|it| &it.path) == path
        });
        let Some((&id, draft)) = best else { return };
        let body = format!("Changes to {} were not saved.", draft.level.title());
        let rows =
            vec![Row::new("Restore them", ""), Row::new("Not now", "they stay in My levels")];
        let work = Work::Restore(id, draft.clone());
        self.ask(Question::Restore(work), Dialog::choice("Unsaved work", body, rows), cx);
    }

    pub(super) fn ask_for_details(&mut self, cx: &mut Context) {
        self.ask(Question::WhichDetail, Detail::menu(self.draft.level()), cx);
    }

    pub(super) fn ask_for_path(&mut self, cx: &mut Context) {
        let path = self.usual_file(cx).path.display().to_string();
        self.ask(
            Question::Path,
            Dialog::prompt(
                "Save as",
                "A whole path, or a file name to keep it among My levels.",
                path,
            ),
            cx,
        );
    }

    /// Its own file, or a new one among the player's levels.
    pub(super) fn usual_file(&self, cx: &Context) -> LevelFile {
        self.keeper.file.clone().unwrap_or_else(|| LevelFile::next_in(&cx.store.levels))
    }

    /// Saves to `file`, but asks first if that would destroy anything.
    pub(super) fn save(&mut self, file: LevelFile, cx: &mut Context) {
        if !file.holds_other_work() {
            return self.keeper.save(self.draft.level(), file, cx);
        }
        let is_own = self.keeper.file.as_ref() == Some(&file);
        let title = if is_own { "The file has changed on disk" } else { "That file exists" };
        let rows = CLASHES.map(|(_, label)| Row::new(label, ""));
        let dialog = Dialog::choice(title, file.path.display().to_string(), rows.into());
        self.ask(Question::Overwrite(file), dialog, cx);
    }

    pub(super) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        let Some(question) = self.question.take() else { return };
        match (question, answer) {
            (Question::WhichDetail, Answer::Row(row)) => {
                let detail = Detail::ALL[row];
                self.ask(Question::Detail(detail), detail.prompt(self.draft.level()), cx);
            }
            (Question::Detail(detail), Answer::Text(text)) => {
                let mut level = self.draft.level().clone();
                match detail.set(&mut level, &text) {
                    Ok(()) => self.draft.change(|old| *old = level),
                    Err(cure) => {
                        let dialog =
                            Dialog::prompt(&format!("{detail:?}"), format!("Please {cure}."), text);
                        self.ask(Question::Detail(detail), dialog, cx);
                    }
                }
            }
            (Question::Path, Answer::Text(text)) if !text.trim().is_empty() => {
                let typed = Path::new(text.trim());
                let in_home = typed
                    .strip_prefix("~")
                    .ok()
                    .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
                let file = LevelFile::new(&in_home.unwrap_or_else(|| cx.store.levels.join(typed)));
                let own = self.keeper.file.clone().filter(|own| own.path == file.path);
                self.save(own.unwrap_or(file), cx);
            }
            (Question::Overwrite(file), Answer::Row(row)) => match CLASHES[row].0 {
                Clash::Cancel => {}
                Clash::Rename => self.ask_for_path(cx),
                Clash::Open => match Document::open(&file.path) {
                    Ok(document) => cx.request(Request::Edit(Work::Open(document))),
                    Err(error) => cx.warn(error.to_string()),
                },
                Clash::Replace => self.keeper.save(self.draft.level(), file, cx),
            },
            (Question::Restore(work), Answer::Row(0)) => cx.request(Request::Edit(work)),
            _ => {}
        }
    }
}
