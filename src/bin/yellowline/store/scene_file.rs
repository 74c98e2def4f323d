//! A scene of the lab, and the file it belongs to.

use super::level_file::read;
use super::{FiledLevel, LevelFile};
use crate::platform::Files;
use std::path::Path;
use yellowline::lab::Scene;
use yellowline::level::ReadError;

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
        let is_own = files.is_file(path) && matches!(&scenes[..], [Scene { source: None, .. }]);
        let file = if is_own { FiledLevel::open(files, path)?.file } else { None };
        Ok(scenes.into_iter().map(|scene| Self { scene, file: file.clone() }).collect())
    }
}
