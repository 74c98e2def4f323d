//! Naming, saving and opening scenes: what the lab asks, and what it does with the answers.

use super::Lab;
use crate::context::Context;
use crate::screens::kit::{Detail, Filed, Filer, Paper};
use crate::store::FiledScene;
use crate::widgets::Choice;
use std::path::{Path, PathBuf};
use yellowline::lab::Scene;
use yellowline::level::Label;

pub const DETAILS: [Detail<Scene>; 3] = [
    Detail::label("Name", "The scene's title.", |it| &mut it.name),
    Detail::label("Caption", "A line or two that are shown below the board.", |it| &mut it.caption),
    Detail::tick(|it| &mut it.tick),
];

/// The file to open.
pub enum Wish {
    Listed(PathBuf),
    Another,
    Typed(String),
}

impl Lab {
    pub(super) fn ask_what_to_open(&self, cx: &mut Context) {
        let mut paths = cx.platform.files().list(&self.filer.folder);
        paths.retain(|path| cx.platform.files().is_file(path));
        paths.sort();
        let choice = |path: PathBuf| {
            let name = Label::new(&path.file_name().unwrap_or_default().to_string_lossy());
            let scenes = FiledScene::open(&*cx.platform.files(), &path).unwrap_or_default();
            let title = scenes.first().map(|it| it.scene.name.to_string()).unwrap_or_default();
            Choice::new(name.as_str(), title, Wish::Listed(path))
        };
        let another = Choice::new("Another file", "by its path", Wish::Another);
        let choices = Vec::from_iter(paths.into_iter().map(choice).chain([another]));
        cx.ask(self.wish.choice("Open a scene", "", choices));
    }

    pub(super) fn take_answer(&mut self, cx: &mut Context) {
        if let Some(changed) = self.details.answer(&self.bench().scene, cx) {
            self.bench_mut().scene = changed;
        }
        self.file(Filer::answer, cx);
        match self.wish.take() {
            Some(Wish::Listed(path)) => self.open(&path, cx),
            Some(Wish::Another) => cx.ask(self.wish.prompt(
                "Open",
                &self.filer.about_paths(),
                String::new(),
                Wish::Typed,
            )),
            Some(Wish::Typed(text)) if let Some(path) = self.filer.typed_path(&text, cx) => {
                self.open(&path, cx)
            }
            Some(Wish::Typed(_)) | None => {}
        }
    }

    /// Hands the scene to the filer for a `step` of saving, and follows what comes of that.
    pub(super) fn file(
        &mut self,
        step: fn(&Filer, Paper, &mut Context) -> Option<Filed>,
        cx: &mut Context,
    ) {
        let scene = self.bench().staged();
        let paper = Paper { level: &scene.whole_level(), file: self.deck.station().file.as_ref() };
        match step(&self.filer, paper, cx) {
            None => {}
            Some(Filed::Saved(file)) => {
                let station = self.deck.station_mut();
                (station.file, station.bench.scene, station.original) =
                    (Some(file), scene.clone(), scene);
            }
            Some(Filed::Wanted(path)) => self.open(&path, cx),
        }
    }

    fn open(&mut self, path: &Path, cx: &mut Context) {
        match FiledScene::open(&*cx.platform.files(), path) {
            Ok(scenes) => self.add(scenes, cx),
            Err(error) => cx.warn(error.to_string()),
        }
    }
}
