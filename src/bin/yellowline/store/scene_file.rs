//! A scene of the lab, and the file it belongs to.

use super::level_file::read;
use super::{FiledLevel, LevelFile, Store};
use crate::platform::Files;
use std::path::Path;
use yellowline::lab::Scene;
use yellowline::level::{Pack, ReadError};

/// Among the scenes: the latest changes that were not saved.
const UNSAVED: &str = "not-saved.txt";

pub struct FiledScene {
    pub scene: Scene,
    pub file: Option<LevelFile>,
}

impl FiledScene {
    pub fn unfiled(scene: Scene) -> Self {
        Self { scene, file: None }
    }

    /// Opens a scene, a level, a pack or a map. Only a scene that is alone in its file gets that
    /// file, so that saving cannot overwrite the others.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Vec<Self>, ReadError> {
        let scenes = Scene::from_source(&read(files, path)?)?;
        let is_own = files.is_file(path)
            && !path.ends_with(UNSAVED)
            && matches!(&scenes[..], [Scene { source: None, .. }]);
        let file = if is_own { FiledLevel::open(files, path)?.file } else { None };
        Ok(scenes.into_iter().map(|scene| Self { scene, file: file.clone() }).collect())
    }
}

impl Store {
    pub fn keep_unsaved_scenes(&mut self, scenes: Pack) {
        let home = self.scenes.clone();
        self.outbox.post(UNSAVED.into(), Vec::new(), move |folder| {
            folder.files.make_folder(&home)?;
            folder.files.write(&home.join(UNSAVED), scenes.to_string().as_bytes())
        });
    }
}
