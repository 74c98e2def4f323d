//! Saving to a file of the player's choice, and asking first if that would destroy anything.

use crate::context::Context;
use crate::store::LevelFile;
use crate::widgets::{Choice, Reply};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use yellowline::level::Level;

pub struct Filer {
    /// Where a file goes that is given no whole path.
    pub folder: PathBuf,
    /// What it saves: "level" or "scene".
    noun: &'static str,
    reply: Reply<Intent>,
}

enum Intent {
    Cancel,
    AskForPath,
    SaveAs(String),
    Replace(LevelFile),
    Open(PathBuf),
}

/// What came of a wish to save.
pub enum Filed {
    Saved(LevelFile),
    /// The player would rather see the file that was in the way.
    Wanted(PathBuf),
}

/// The work to save, and the file that it belongs to.
#[derive(Clone, Copy)]
pub struct Paper<'a> {
    pub level: &'a Level,
    pub file: Option<&'a LevelFile>,
}

impl Filer {
    pub fn new(folder: PathBuf, noun: &'static str) -> Self {
        Self { folder, noun, reply: Reply::default() }
    }

    /// Saves to its own file, or else to a new one in the folder.
    pub fn save(&self, paper: Paper, cx: &mut Context) -> Option<Filed> {
        self.save_to(self.usual_file(paper.file, cx), paper, cx)
    }

    pub fn ask_for_path(&self, own: Option<&LevelFile>, cx: &mut Context) {
        let path = self.usual_file(own, cx).path.display().to_string();
        cx.ask(self.reply.prompt("Save as", &self.about_paths(), path, Intent::SaveAs));
    }

    /// Follows the answer to its last question, if that has just come.
    pub fn answer(&self, paper: Paper, cx: &mut Context) -> Option<Filed> {
        match self.reply.take()? {
            Intent::Cancel => None,
            Intent::AskForPath => {
                self.ask_for_path(paper.file, cx);
                None
            }
            Intent::SaveAs(text) => {
                let path = self.typed_path(&text, cx)?;
                let own = paper.file.filter(|own| own.path == path).cloned();
                self.save_to(own.unwrap_or(LevelFile::new(path)), paper, cx)
            }
            Intent::Replace(file) => self.write(file, paper.level, cx),
            Intent::Open(path) => Some(Filed::Wanted(path)),
        }
    }

    pub fn about_paths(&self) -> String {
        format!("A whole path, or the name of a file among your {}s.", self.noun)
    }

    /// `None` if nothing was typed.
    pub fn typed_path(&self, text: &str, cx: &Context) -> Option<PathBuf> {
        let typed = Some(text.trim()).filter(|it| !it.is_empty()).map(Path::new)?;
        let path = if typed.starts_with("~") { typed.into() } else { self.folder.join(typed) };
        Some(cx.platform.files().absolute(&path))
    }

    fn usual_file(&self, own: Option<&LevelFile>, cx: &Context) -> LevelFile {
        let new = || LevelFile::numbered(&*cx.platform.files(), &self.folder, self.noun);
        own.cloned().unwrap_or_else(new)
    }

    fn save_to(&self, file: LevelFile, paper: Paper, cx: &mut Context) -> Option<Filed> {
        let (files, path) = (cx.platform.files(), file.path.display().to_string());
        if !file.holds_other_work(&*files) {
            return self.write(file, paper.level, cx);
        }
        // The harmless one comes first, where a hasty Enter lands.
        let mut choices = vec![
            Choice::new("Cancel", "", Intent::Cancel),
            Choice::new("Save under another name", "", Intent::AskForPath),
        ];
        if file.holds_pack(&*files) {
            let body = format!("One {} cannot replace {path}.", self.noun);
            cx.ask(self.reply.choice("That file holds a pack", &body, choices));
            return None;
        }
        let is_own = paper.file == Some(&file);
        let title = if is_own { "The file has changed on disk" } else { "That file exists" };
        choices.extend([
            Choice::new("Open that file", "yours is kept", Intent::Open(file.path.clone())),
            Choice::new("Replace the file", "", Intent::Replace(file)),
        ]);
        cx.ask(self.reply.choice(title, &path, choices));
        None
    }

    fn write(&self, mut file: LevelFile, level: &Level, cx: &mut Context) -> Option<Filed> {
        let (files, path) = (cx.platform.files(), file.path.display().to_string());
        // A folder that is missing anywhere else is more likely a slip of the finger.
        let is_usual = file.path.parent() == Some(&self.folder);
        let made = if is_usual { files.make_folder(&self.folder) } else { Ok(()) };
        let cause = match made.and_then(|()| file.write(&*files, level)).map_err(|it| it.kind()) {
            Ok(()) => {
                cx.remark(match cx.platform.is_a_page() {
                    true => format!("Saved among your {}s, in this browser.", self.noun),
                    false => format!("Saved as {path}"),
                });
                return Some(Filed::Saved(file));
            }
            Err(ErrorKind::NotFound) => "no such folder".into(),
            Err(kind) => kind.to_string(),
        };
        cx.warn(format!("Not saved: {cause}, at {path}. Your work is still here."));
        None
    }
}
