//! Keeping the work safe: in its file when the player saves, and as a draft until then.

use crate::context::Context;
use crate::navigation::Work;
use crate::store::{DraftId, FiledLevel, LevelFile};
use yellowline::level::Level;

pub struct Autosave {
    id: DraftId,
    pub file: Option<LevelFile>,
    /// The level as it was opened or last saved. Restored or pasted work has none.
    clean: Option<Level>,
}

impl Autosave {
    /// Takes charge of `work`, and gives its level.
    pub fn open(work: Work, cx: &mut Context) -> (Self, Level) {
        let FiledLevel { level, file } = match &work {
            Work::Open(document) | Work::Restore(_, document) => document.clone(),
            Work::Pasted(level) => FiledLevel::unfiled(level.clone()),
        };
        let clean = matches!(work, Work::Open(_)).then(|| level.clone());
        let autosave = Self { id: DraftId::at(cx.platform.now()), file, clean };
        // Another copy of the game may still be writing to the old draft, so this gets a new one.
        autosave.keep(&level, cx);
        if let Work::Restore(id, _) = work {
            let heir = cx.store.drafts.parcel_name(&autosave.id);
            cx.store.drafts.remove_after(&id, Some(heir));
        }
        (autosave, level)
    }

    pub fn is_dirty(&self, level: &Level) -> bool {
        self.clean.as_ref() != Some(level)
    }

    /// Brings the draft up to date with `level`. Work that is saved needs none.
    pub fn keep(&self, level: &Level, cx: &mut Context) {
        let draft = self.draft(level);
        if draft.as_ref() != cx.store.drafts.get(&self.id) {
            self.store(draft, cx);
        }
    }

    /// As [`Autosave::keep`], but also if another copy of the game has taken the draft off the disk.
    pub fn write_draft(&self, level: &Level, cx: &mut Context) {
        match self.draft(level) {
            None => self.keep(level, cx),
            draft => self.store(draft, cx),
        }
    }

    fn draft(&self, level: &Level) -> Option<FiledLevel> {
        let file = self.file.clone().filter(LevelFile::can_be_remembered);
        self.is_dirty(level).then(|| FiledLevel { level: level.clone(), file })
    }

    fn store(&self, draft: Option<FiledLevel>, cx: &mut Context) {
        match draft {
            Some(draft) => cx.store.drafts.put(self.id, draft),
            None => cx.store.drafts.remove(&self.id),
        }
    }

    /// `level` has been written to `file`.
    pub fn note_saved(&mut self, level: &Level, file: LevelFile, cx: &mut Context) {
        cx.store.workshop.edit().remember(file.path.clone());
        (self.file, self.clean) = (Some(file), Some(level.clone()));
        self.keep(level, cx);
    }
}
