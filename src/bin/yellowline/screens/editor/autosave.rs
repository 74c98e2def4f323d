//! Keeping the work safe: in its file when the player saves, and as a draft until then.

use crate::context::Context;
use crate::navigation::Work;
use crate::store::{DraftId, FiledLevel, LevelFile};
use std::io::ErrorKind;
use yellowline::level::Level;

pub struct Autosave {
    id: DraftId,
    pub file: Option<LevelFile>,
    /// The level as it was opened or last saved. Restored work has none.
    clean: Option<Level>,
}

impl Autosave {
    /// Takes charge of `work`, and gives its level.
    pub fn open(work: Work, cx: &mut Context) -> (Self, Level) {
        let (Work::Open(document) | Work::Restore(_, document)) = &work;
        let FiledLevel { level, file } = document.clone();
        let clean = matches!(work, Work::Open(_)).then(|| level.clone());
        let autosave = Self { id: DraftId::at(cx.platform.now()), file, clean };
        // Another copy of the game may still be writing to the old draft, so this gets a new one.
        // The old one goes only once the new one is on its way to the disk.
        autosave.keep(&level, cx);
        if let Work::Restore(id, _) = work {
            cx.store.drafts.remove(&id);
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

    /// Writes `level` to `file`, and says how that went.
    pub fn save(&mut self, level: &Level, mut file: LevelFile, cx: &mut Context) {
        let path = file.path.clone();
        // A folder that is missing anywhere else is more likely a slip of the finger.
        let is_usual = path.parent() == Some(&cx.store.levels);
        let files = cx.platform.files();
        let folder = if is_usual { files.make_folder(&cx.store.levels) } else { Ok(()) };
        if let Err(error) = folder.and_then(|()| file.write(&*files, level)) {
            let kind = match error.kind() {
                ErrorKind::NotFound => "no such folder".into(),
                kind => kind.to_string(),
            };
            return cx.warn(format!(
                "Not saved: {kind}, at {}. Your work is still here.",
                path.display()
            ));
        }
        cx.remark(format!("Saved as {}", path.display()));
        cx.store.workshop.edit().remember(path);
        (self.file, self.clean) = (Some(file), Some(level.clone()));
        self.keep(level, cx);
    }
}
