//! What the editor asks the player, and what it does with the answers.

use super::Editor;
use crate::context::Context;
use crate::navigation::{Request, Work};
use crate::screens::kit::Filed;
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
        let filed = self.filer.answer(self.autosave.paper(self.document.level()), cx);
        self.follow(filed, cx);
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        let filed = self.filer.save(self.autosave.paper(self.document.level()), cx);
        self.follow(filed, cx);
    }

    fn follow(&mut self, filed: Option<Filed>, cx: &mut Context) {
        match filed {
            None => {}
            Some(Filed::Saved(file)) => self.autosave.note_saved(self.document.level(), file, cx),
            Some(Filed::Wanted(path)) => match FiledLevel::open(&*cx.platform.files(), &path) {
                Ok(opened) => cx.request(Request::Edit(Work::Open(opened))),
                Err(error) => cx.warn(error.to_string()),
            },
        }
    }
}
