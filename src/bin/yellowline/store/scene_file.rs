//! The Lab's scenes: those in text files, and those with unsaved changes.

use super::collection::Entry;
use super::level_file::read_source;
use super::{LevelFile, LevelWithFile};
use crate::platform::Files;
use serde::{Deserialize, Serialize};
use std::path::Path;
use yellowline::lab::Scene;
use yellowline::level::{Pack, ReadError};

/// A scene, and the file that Save writes it to.
pub struct SceneWithFile {
    pub scene: Scene,
    pub file: Option<LevelFile>,
}

impl SceneWithFile {
    pub fn without_file(scene: Scene) -> Self {
        Self { scene, file: None }
    }

    /// Opens a scene, a level, a pack or a map. Only a scene that is alone in its file is tied to
    /// that file, so that Save cannot overwrite a plain level or the rest of a pack.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Vec<Self>, ReadError> {
        let scenes = Scene::from_source(&read_source(files, path)?)?;
        let owns_file = files.is_file(path)
            && matches!(&scenes[..], [scene] if scene.plain_original().is_none());
        let file = if owns_file { LevelWithFile::open(files, path)?.file } else { None };
        Ok(scenes.into_iter().map(|scene| Self { scene, file: file.clone() }).collect())
    }
}

/// A scene with unsaved changes. It is stored as the level whose text is the scene's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneDraft(pub LevelWithFile);

impl SceneDraft {
    pub fn new(scene: &Scene, file: Option<&LevelFile>) -> Self {
        Self(LevelWithFile::draft(scene.level_with_settings(), file))
    }

    pub fn to_scene(&self) -> SceneWithFile {
        let LevelWithFile { level, file } = &self.0;
        // If someone has broken a setting in the stored file, the board at least opens.
        let scene = level.to_string().parse().unwrap_or_else(|_| Scene::of(level));
        SceneWithFile { scene, file: file.clone() }
    }
}

impl Entry for SceneDraft {
    const FOLDER: &str = "scene-drafts";

    fn trash_text(&self) -> Option<Pack> {
        self.0.trash_text()
    }
}
