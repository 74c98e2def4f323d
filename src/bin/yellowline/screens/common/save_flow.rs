//! Save and Save As, for the editor and the Lab. They ask first if saving would destroy anything.

use crate::input::AnyAction;
use crate::store::LevelFile;
use crate::ui::Context;
use crate::ui::widgets::{Choice, Dialog};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use yellowline::level::Level;

/// A step of saving. A screen wraps it in a variant of its own actions.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveAction {
    /// Saves to the work's own file, or else to a new one in the usual folder.
    Save,
    AskForPath,
    SaveAs(String),
    /// The user has agreed to overwrite this file.
    Replace(LevelFile),
    /// The user would rather see the file that is in the way.
    OpenInstead(PathBuf),
}

/// What the screen must do after a step.
pub enum SaveOutcome {
    Nothing,
    /// The work is now in this file.
    Saved(LevelFile),
    Open(PathBuf),
}

/// The dialogs and checks between pressing Save and writing a file.
pub struct SaveFlow {
    /// Where a file goes if the user names no folder.
    pub folder: PathBuf,
    /// What is being saved, for messages: "level" or "scene".
    pub noun: &'static str,
    /// Makes one of the screen's own actions, so that a dialog's answer comes back to it.
    pub wrap: fn(SaveAction) -> AnyAction,
}

impl SaveFlow {
    /// Takes one step of saving `level`, which belongs to `own_file` if it has been saved before.
    pub fn act(
        &self,
        action: SaveAction,
        level: &Level,
        own_file: Option<&LevelFile>,
        cx: &mut Context,
    ) -> SaveOutcome {
        let file = match action {
            SaveAction::Save => self.default_file(own_file, cx),
            SaveAction::SaveAs(text) if let Some(path) = self.typed_path(&text, cx) => {
                own_file.filter(|own| own.path == path).cloned().unwrap_or(LevelFile::new(path))
            }
            SaveAction::SaveAs(_) => return SaveOutcome::Nothing,
            SaveAction::AskForPath => {
                self.ask_for_path(&self.default_file(own_file, cx).path, cx);
                return SaveOutcome::Nothing;
            }
            SaveAction::Replace(file) => return self.write(file, level, cx),
            SaveAction::OpenInstead(path) => return SaveOutcome::Open(path),
        };
        if file.has_unseen_changes(&*cx.platform.files()) {
            self.ask_before_replacing(own_file == Some(&file), file, cx);
            return SaveOutcome::Nothing;
        }
        self.write(file, level, cx)
    }

    /// Explains what may be typed for a file.
    pub fn path_help(&self, cx: &Context) -> String {
        let start = if cx.platform.is_browser() { "The name" } else { "A whole path, or the name" };
        format!("{start} of a file among your {}s.", self.noun)
    }

    /// The file that the user means by `text`, or `None` if that names none.
    pub fn typed_path(&self, text: &str, cx: &Context) -> Option<PathBuf> {
        let typed = Some(text.trim()).filter(|it| !it.is_empty()).map(Path::new)?;
        // A browser has no folders for the user to look in, so a file elsewhere would be lost.
        if cx.platform.is_browser() {
            return Some(self.folder.join(typed.file_name()?));
        }
        let path = if typed.starts_with("~") { typed.into() } else { self.folder.join(typed) };
        Some(cx.platform.files().absolute(&path))
    }

    fn default_file(&self, own_file: Option<&LevelFile>, cx: &Context) -> LevelFile {
        let new_file = || LevelFile::numbered(&*cx.platform.files(), &self.folder, self.noun);
        own_file.cloned().unwrap_or_else(new_file)
    }

    fn ask_for_path(&self, suggestion: &Path, cx: &mut Context) {
        let shown = match suggestion.file_name() {
            Some(name) if cx.platform.is_browser() => Path::new(name),
            _ => suggestion,
        };
        let (wrap, text) = (self.wrap, shown.display().to_string());
        let to_action = move |text| wrap(SaveAction::SaveAs(text));
        cx.ask(Dialog::prompt("Save as", &self.path_help(cx), text, to_action));
    }

    fn ask_before_replacing(&self, is_own_file: bool, file: LevelFile, cx: &mut Context) {
        let (wrap, path) = (self.wrap, file.path.display().to_string());
        // The harmless answer comes first, where a hasty Enter lands.
        let mut choices = vec![
            Choice::cancel("Cancel"),
            Choice::new("Save under another name", wrap(SaveAction::AskForPath)),
        ];
        if file.holds_pack(&*cx.platform.files()) {
            let body = format!("One {} cannot replace {path}.", self.noun);
            return cx.ask(Dialog::new("That file holds a pack", &body, choices));
        }
        let open_instead = wrap(SaveAction::OpenInstead(file.path.clone()));
        choices.push(Choice::new("Open that file", open_instead).detail("yours is kept"));
        choices.push(Choice::new("Replace the file", wrap(SaveAction::Replace(file))));
        let title = if is_own_file { "The file has changed on disk" } else { "That file exists" };
        cx.ask(Dialog::new(title, &path, choices));
    }

    fn write(&self, mut file: LevelFile, level: &Level, cx: &mut Context) -> SaveOutcome {
        let (files, path) = (cx.platform.files(), file.path.display().to_string());
        // Only our own folder is created. Any other that is missing is more likely a typing slip.
        let is_in_own_folder = file.path.parent() == Some(&self.folder);
        let made = if is_in_own_folder { files.make_folder(&self.folder) } else { Ok(()) };
        let cause = match made.and_then(|()| file.write(&*files, level)).map_err(|it| it.kind()) {
            Ok(()) => {
                cx.inform(match cx.platform.is_browser() {
                    true => format!("Saved among your {}s, in this browser.", self.noun),
                    false => format!("Saved as {path}"),
                });
                return SaveOutcome::Saved(file);
            }
            Err(ErrorKind::NotFound) => "no such folder".into(),
            Err(kind) => kind.to_string(),
        };
        cx.warn(format!("Not saved: {cause}, at {path}. Your work is still here."));
        SaveOutcome::Nothing
    }
}
