//! Naming, saving and opening scenes: what the lab asks, and what it does with the answers.

use super::Lab;
use crate::context::Context;
use crate::store::{FiledScene, LevelFile};
use crate::widgets::Choice;
use std::path::{Path, PathBuf};
use yellowline::level::Label;

#[derive(Clone, Copy, Debug)]
pub enum SceneDetail {
    Name,
    Caption,
    Tick,
}

pub enum Wish {
    Nothing,
    Change(SceneDetail),
    Set(SceneDetail, String),
    Rename,
    SaveAs(String),
    Replace(LevelFile),
    OpenAnother,
    OpenTyped(String),
    Open(PathBuf),
}

const ABOUT_PATHS: &str = "A whole path, or the name of a file among your scenes.";

impl Lab {
    pub(super) fn ask_for_details(&self, cx: &mut Context) {
        let choice = |it| Choice::new(format!("{it:?}"), self.text_of(it), Wish::Change(it));
        let details = [SceneDetail::Name, SceneDetail::Caption, SceneDetail::Tick];
        cx.ask(self.reply.choice("Scene details", "", details.map(choice)));
    }

    pub(super) fn ask_where_to_save(&self, cx: &mut Context) {
        let path = self.usual_file(cx).path.display().to_string();
        cx.ask(self.reply.prompt("Save the scene as", ABOUT_PATHS, path, Wish::SaveAs));
    }

    pub(super) fn ask_what_to_open(&self, cx: &mut Context) {
        let mut paths = cx.platform.files().list(&folder(cx));
        paths.sort();
        let choice = |path: PathBuf| {
            let name = Label::new(&path.file_name().unwrap_or_default().to_string_lossy());
            Choice::new(name.as_str(), "", Wish::Open(path))
        };
        let another = Choice::new("Another file", "by its path", Wish::OpenAnother);
        cx.ask(self.reply.choice(
            "Open a scene",
            "",
            paths.into_iter().map(choice).chain([another]),
        ));
    }

    /// Its own file, or the first free one of `scene-1.txt`, `scene-2.txt`…
    pub(super) fn usual_file(&self, cx: &Context) -> LevelFile {
        let new = || LevelFile::numbered(&*cx.platform.files(), &folder(cx), "scene");
        self.deck.station().file.clone().unwrap_or_else(new)
    }

    /// Saves to `file`, but asks first if that would destroy anything.
    pub(super) fn save(&mut self, file: LevelFile, cx: &mut Context) {
        if !file.holds_other_work(&*cx.platform.files()) {
            return self.write(file, cx);
        }
        let path = file.path.display().to_string();
        // The harmless one comes first, where a hasty Enter lands.
        let choices = [
            Choice::new("Cancel", "", Wish::Nothing),
            Choice::new("Save under another name", "", Wish::Rename),
            Choice::new("Replace the file", "", Wish::Replace(file)),
        ];
        cx.ask(self.reply.choice("That file holds something else", &path, choices));
    }

    pub(super) fn grant(&mut self, wish: Wish, cx: &mut Context) {
        match wish {
            Wish::Nothing => {}
            Wish::Change(detail) => self.ask_for(detail, "", self.text_of(detail), cx),
            Wish::Set(detail, text) => {
                if let Err(cure) = self.set(detail, &text) {
                    self.ask_for(detail, &format!("Please {cure}."), text, cx);
                }
            }
            Wish::Rename => self.ask_where_to_save(cx),
            Wish::SaveAs(text) | Wish::OpenTyped(text) if text.trim().is_empty() => {}
            Wish::SaveAs(text) => {
                let file = LevelFile::new(typed_path(&text, cx));
                let own = self.deck.station().file.clone().filter(|own| own.path == file.path);
                self.save(own.unwrap_or(file), cx);
            }
            Wish::Replace(file) => self.write(file, cx),
            Wish::OpenAnother => {
                cx.ask(self.reply.prompt("Open", ABOUT_PATHS, String::new(), Wish::OpenTyped))
            }
            Wish::OpenTyped(text) => self.grant(Wish::Open(typed_path(&text, cx)), cx),
            Wish::Open(path) => match FiledScene::open(&*cx.platform.files(), &path) {
                Ok(scenes) => self.add(scenes, cx),
                Err(error) => cx.warn(error.to_string()),
            },
        }
    }

    fn ask_for(&self, detail: SceneDetail, about: &str, text: String, cx: &mut Context) {
        let title = format!("{detail:?}");
        cx.ask(self.reply.prompt(&title, about, text, move |it| Wish::Set(detail, it)));
    }

    fn text_of(&self, detail: SceneDetail) -> String {
        let scene = &self.bench().scene;
        match detail {
            SceneDetail::Name => scene.name.to_string(),
            SceneDetail::Caption => scene.caption.to_string(),
            SceneDetail::Tick => scene.tick.to_string(),
        }
    }

    /// An error says how `text` should have been.
    fn set(&mut self, detail: SceneDetail, text: &str) -> Result<(), &'static str> {
        let scene = &mut self.bench_mut().scene;
        match detail {
            SceneDetail::Name => scene.name = Label::new(text),
            SceneDetail::Caption => scene.caption = Label::new(text),
            SceneDetail::Tick => scene.tick = text.parse()?,
        }
        Ok(())
    }

    fn write(&mut self, mut file: LevelFile, cx: &mut Context) {
        let (files, folder) = (cx.platform.files(), folder(cx));
        // A folder that is missing anywhere else is more likely a slip of the finger.
        let is_usual = file.path.parent() == Some(&folder);
        let made = if is_usual { files.make_folder(&folder) } else { Ok(()) };
        let (scene, path) = (self.bench().staged(), file.path.display().to_string());
        match made.and_then(|()| file.write(&*files, &scene.whole_level())) {
            Ok(()) => {
                let station = self.deck.station_mut();
                (station.file, station.bench.scene, station.original) =
                    (Some(file), scene.clone(), scene);
                cx.remark(format!("Saved as {path}"));
            }
            Err(error) => {
                cx.warn(format!("Not saved: {}, at {path}. The scene is still here.", error.kind()))
            }
        }
    }
}

fn folder(cx: &Context) -> PathBuf {
    cx.platform.files().folder().join("scenes")
}

fn typed_path(text: &str, cx: &Context) -> PathBuf {
    let typed = Path::new(text.trim());
    let path = if typed.starts_with("~") { typed.into() } else { folder(cx).join(typed) };
    cx.platform.files().absolute(&path)
}
