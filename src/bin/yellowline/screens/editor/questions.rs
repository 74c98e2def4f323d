//! What the editor asks the player, and what it does with the answers.

use super::Editor;
use super::details::Detail;
use crate::context::Context;
use crate::navigation::{Request, Work};
use crate::store::{FiledLevel, LevelFile};
use crate::widgets::Choice;
use std::path::{Path, PathBuf};

pub enum Answer {
    Nothing,
    Change(Detail),
    Set(Detail, String),
    Rename,
    SaveAs(String),
    Open(PathBuf),
    Replace(LevelFile),
    Restore(Work),
}

impl Editor {
    /// Offers the newest unsaved work, or that which belongs to the file being opened.
    pub(super) fn offer_draft(&self, cx: &mut Context) {
        let path = self.autosave.file.as_ref().map(|file| &file.path);
        let best = cx.store.drafts.iter().max_by_key(|(_, draft)| {
            path.is_some() && draft.file.as_ref().map(|it| &it.path) == path
        });
        let Some((&id, draft)) = best else { return };
        let body = format!("Changes to {} were not saved.", draft.level.title());
        let choices = [
            Choice::new("Restore them", "", Answer::Restore(Work::Restore(id, draft.clone()))),
            Choice::new("Not now", "they stay in My levels", Answer::Nothing),
        ];
        cx.ask(self.reply.choice("Unsaved work", &body, choices));
    }

    pub(super) fn ask_for_details(&self, cx: &mut Context) {
        let choice = |it: Detail| {
            Choice::new(format!("{it:?}"), it.text(self.document.level()), Answer::Change(it))
        };
        cx.ask(self.reply.choice("Level details", "", Detail::ALL.map(choice)));
    }

    fn ask_for(&self, detail: Detail, about: &str, text: String, cx: &mut Context) {
        cx.ask(
            self.reply
                .prompt(&format!("{detail:?}"), about, text, move |it| Answer::Set(detail, it)),
        );
    }

    pub(super) fn ask_for_path(&self, cx: &mut Context) {
        let path = self.usual_file(cx).path.display().to_string();
        let about = "A whole path, or a file name to keep it among My levels.";
        cx.ask(self.reply.prompt("Save as", about, path, Answer::SaveAs));
    }

    /// Its own file, or a new one among the player's levels.
    pub(super) fn usual_file(&self, cx: &Context) -> LevelFile {
        let new = || LevelFile::next_in(&*cx.platform.files(), &cx.store.levels);
        self.autosave.file.clone().unwrap_or_else(new)
    }

    /// Saves to `file`, but asks first if that would destroy anything.
    pub(super) fn save(&mut self, file: LevelFile, cx: &mut Context) {
        if !file.holds_other_work(&*cx.platform.files()) {
            return self.autosave.save(self.document.level(), file, cx);
        }
        if file.holds_pack(&*cx.platform.files()) {
            let choices = [
                Choice::new("Cancel", "", Answer::Nothing),
                Choice::new("Save under another name", "", Answer::Rename),
            ];
            let body = format!("One level cannot replace {}.", file.path.display());
            return cx.ask(self.reply.choice("That file holds a pack", &body, choices));
        }
        let is_own = self.autosave.file.as_ref() == Some(&file);
        let title = if is_own { "The file has changed on disk" } else { "That file exists" };
        let path = file.path.display().to_string();
        // The harmless one comes first, where a hasty Enter lands.
        let choices = [
            Choice::new("Cancel", "", Answer::Nothing),
            Choice::new("Save under another name", "", Answer::Rename),
            Choice::new(
                "Open that file; keep mine in My levels",
                "",
                Answer::Open(file.path.clone()),
            ),
            Choice::new("Replace the file", "", Answer::Replace(file)),
        ];
        cx.ask(self.reply.choice(title, &path, choices));
    }

    pub(super) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        let (files, mut level) = (cx.platform.files(), self.document.level().clone());
        match answer {
            Answer::Change(detail) => self.ask_for(detail, detail.about(), detail.text(&level), cx),
            Answer::Set(detail, text) => match detail.set(&mut level, &text) {
                Ok(()) => self.document.change(|old| *old = level),
                Err(cure) => self.ask_for(detail, &format!("Please {cure}."), text, cx),
            },
            Answer::Rename => self.ask_for_path(cx),
            Answer::SaveAs(text) if !text.trim().is_empty() => {
                let typed = Path::new(text.trim());
                let path =
                    if typed.starts_with("~") { typed.into() } else { cx.store.levels.join(typed) };
                let file = LevelFile::new(files.absolute(&path));
                let own = self.autosave.file.clone().filter(|own| own.path == file.path);
                self.save(own.unwrap_or(file), cx);
            }
            Answer::Open(path) => match FiledLevel::open(&*files, &path) {
                Ok(opened) => cx.request(Request::Edit(Work::Open(opened))),
                Err(error) => cx.warn(error.to_string()),
            },
            Answer::Replace(file) => self.autosave.save(&level, file, cx),
            Answer::Restore(work) => cx.request(Request::Edit(work)),
            Answer::Nothing | Answer::SaveAs(_) => {}
        }
    }
}
