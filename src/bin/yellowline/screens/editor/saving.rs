//! Keeping the editor's work safe: in its file once the user saves, and as a draft until then.

use crate::store::{Autosave, LevelFile, LevelWithFile, OutsideChange};
use crate::ui::Context;
use crate::ui::navigation::EditorStart;
use yellowline::level::Level;

/// Where the level being edited is stored, and whether it has changed since.
pub struct SaveState {
    /// The file that Save writes to, once there is one.
    pub file: Option<LevelFile>,
    /// The level as it was opened or last saved. It is `None` for work that is in no file at all.
    saved_level: Option<Level>,
    draft: Autosave<LevelWithFile>,
}

/// How the editor must follow something that happened outside it.
pub enum OutsideUpdate {
    /// Show this newer version of the work.
    Show(Level),
    /// The user has deleted the work, so start again from this.
    Reopen(LevelWithFile),
}

impl SaveState {
    /// Returns the state for `start`, and the level to edit.
    pub fn open(start: EditorStart, cx: &Context) -> (Self, Level) {
        let drafts = &cx.store.drafts;
        let (LevelWithFile { level, file }, is_saved, draft) = match start {
            EditorStart::Level(opened) => (opened, true, Autosave::default()),
            EditorStart::Draft(id) => match drafts.get(&id) {
                Some(stored) => (stored.clone(), false, Autosave::resuming(id, drafts)),
                None => (LevelWithFile::blank(), true, Autosave::default()),
            },
            EditorStart::Imported(level) => {
                // Pasting one level twice should not leave two drafts of it.
                let imported = LevelWithFile::without_file(level);
                let same = drafts.iter().find(|(_, stored)| **stored == imported);
                let draft = same.map(|(&id, _)| Autosave::resuming(id, drafts));
                (imported, false, draft.unwrap_or_default())
            }
        };
        (Self { file, saved_level: is_saved.then(|| level.clone()), draft }, level)
    }

    pub fn has_unsaved_changes(&self, level: &Level) -> bool {
        self.saved_level.as_ref() != Some(level)
    }

    /// Notes that `level` has just been written to `file`.
    pub fn note_saved(&mut self, level: &Level, file: LevelFile, cx: &mut Context) {
        cx.store.level_list.edit().add(file.path.clone());
        self.file = Some(file);
        self.saved_level = Some(level.clone());
    }

    /// Brings the draft up to date with `level`, and reports what others have done to that draft.
    pub fn autosave(&mut self, level: &Level, cx: &mut Context) -> Option<OutsideUpdate> {
        let is_unsaved = self.has_unsaved_changes(level);
        let work = is_unsaved.then(|| LevelWithFile::draft(level.clone(), self.file.as_ref()));
        self.draft.save(work, &mut cx.store.drafts);
        Some(match self.draft.take_outside_change(&mut cx.store.drafts)? {
            OutsideChange::Continued(LevelWithFile { level, file }) => {
                self.file = file;
                self.saved_level = None;
                OutsideUpdate::Show(level)
            }
            OutsideChange::Deleted => {
                let files = cx.platform.files();
                let on_disk =
                    self.file.as_ref().and_then(|it| LevelWithFile::open(&*files, &it.path).ok());
                OutsideUpdate::Reopen(on_disk.unwrap_or_else(LevelWithFile::blank))
            }
        })
    }

    /// Looks at the file again, so that the editor never calls a level saved when it is not.
    pub fn check_file(&mut self, level: &Level, cx: &Context) -> Option<OutsideUpdate> {
        let (files, file) = (cx.platform.files(), self.file.as_ref()?);
        let is_unchanged = !self.has_unsaved_changes(level);
        if file.is_missing_from_disk(&*files) {
            let was_in_my_levels = file.path.starts_with(&cx.store.levels_folder);
            if was_in_my_levels && is_unchanged {
                return Some(OutsideUpdate::Reopen(LevelWithFile::blank()));
            }
            self.saved_level = None;
        } else if is_unchanged && file.has_unseen_changes(&*files) {
            match LevelWithFile::open(&*files, &file.path) {
                Ok(LevelWithFile { level, file: Some(file) }) => {
                    self.file = Some(file);
                    self.saved_level = Some(level.clone());
                    return Some(OutsideUpdate::Show(level));
                }
                _ => self.saved_level = None,
            }
        }
        None
    }
}
