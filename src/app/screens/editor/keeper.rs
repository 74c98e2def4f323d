//! Keeping the work safe: in its file when the player saves, and as a draft until then.

use crate::app::context::{Context, Work};
use crate::store::{Document, DraftId, LevelFile};
use yellowline::level::Level;

pub struct Keeper {
    id: DraftId,
    pub file: Option<LevelFile>,
    /// The level as it was opened or last saved. Restored work has none.
    clean: Option<Level>,
    /// The level as the store has it in a draft.
    drafted: Option<Level>,
}

impl Keeper {
    /// Takes charge of `work`, and gives its level.
    pub fn open(work: Work, cx: &mut Context) -> (Self, Level) {
        let (document, restored) = match work {
            Work::Open(document) => (document, None),
            Work::Restore(id) => (
                cx.store.workshop.drafts.get(&id).cloned().unwrap_or_else(Document::blank),
                Some(id),
            ),
        };
        let Document { level, file } = document;
        let clean = restored.is_none().then(|| level.clone());
        let mut keeper = Self { id: DraftId::fresh(), file, clean, drafted: None };
        // Another copy of the game may still be writing to the old draft, so this gets a new one.
        // The old one goes only once the new one is on its way to the disk.
        keeper.keep(&level, cx);
        if let Some(old) = restored {
            cx.store.workshop.update(move |workshop| _ = workshop.drafts.remove(&old));
        }
        (keeper, level)
    }

    pub fn is_dirty(&self, level: &Level) -> bool {
        self.clean.as_ref() != Some(level)
    }

    /// Brings the draft up to date with `level`. Work that is saved needs none.
    pub fn keep(&mut self, level: &Level, cx: &mut Context) {
        let wanted = self.is_dirty(level).then_some(level);
        if wanted == self.drafted.as_ref() {
            return;
        }
        self.drafted = wanted.cloned();
        let file = self.file.clone().filter(LevelFile::can_be_remembered);
        let (id, draft) = (self.id, wanted.map(|level| Document { level: level.clone(), file }));
        cx.store.workshop.update(move |workshop| match &draft {
            Some(draft) => _ = workshop.drafts.insert(id, draft.clone()),
            None => _ = workshop.drafts.remove(&id),
        });
    }

    /// Writes `level` to `file`, and says how that went.
    pub fn save(&mut self, level: &Level, mut file: LevelFile, cx: &mut Context) {
        let path = file.path.clone();
        if let Err(error) = file.write(level) {
            let kind = error.kind();
            return cx.notify(format!(
                "Not saved: {kind}, at {}. Your work is still here.",
                path.display()
            ));
        }
        cx.notify(format!("Saved as {}", path.display()));
        if file.can_be_remembered() {
            cx.store.workshop.update(move |workshop| _ = workshop.files.insert(path.clone()));
        }
        (self.file, self.clean) = (Some(file), Some(level.clone()));
        self.keep(level, cx);
    }
}
