//! What the editor asks the player, and what it does with the answers.

use super::Editor;
use crate::context::Context;
use crate::navigation::{Request, Work};
use crate::screens::kit::{Filed, Filer, Paper};
use crate::store::FiledLevel;
use crate::widgets::Choice;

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
            Choice::new("Restore them", "", Some(Work::Restore(id, draft.clone()))),
            Choice::new("Not now", "they stay in My levels", None),
        ];
        cx.ask(self.restored.choice("Unsaved work", &body, choices));
    }

    pub(super) fn take_answer(&mut self, cx: &mut Context) {
        cx.requests.extend(self.restored.take().flatten().map(Request::Edit));
        if let Some(changed) = self.details.answer(self.document.level(), cx) {
            self.document.change(|level| *level = changed);
        }
        self.file(Filer::answer, cx);
    }

    /// Hands the level to the filer for a `step` of saving, and follows what comes of that.
    pub(super) fn file(
        &mut self,
        step: fn(&Filer, Paper, &mut Context) -> Option<Filed>,
        cx: &mut Context,
    ) {
        let paper = Paper { level: self.document.level(), file: self.autosave.file.as_ref() };
        match step(&self.filer, paper, cx) {
            None => {}
            Some(Filed::Saved(file)) => self.autosave.note_saved(self.document.level(), file, cx),
            Some(Filed::Wanted(path)) => match FiledLevel::open(&*cx.platform.files(), &path) {
                Ok(opened) => cx.request(Request::Edit(Work::Open(opened))),
                Err(error) => cx.warn(error.to_string()),
            },
        }
    }
}
