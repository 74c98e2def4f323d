//! The scenes that are open in the Lab, each as the user left it, and their autosaves.

use crate::platform::Files;
use crate::store::{
    Autosave, Collection, EntryId, LevelFile, OutsideChange, SceneDraft, SceneWithFile,
};
use crate::ui::widgets::wrapping_step;
use yellowline::lab::{Scene, Simulation};

/// One open scene, with its simulation and its unsaved changes.
pub struct OpenScene {
    pub simulation: Simulation,
    /// The file that Save writes to, once there is one.
    pub file: Option<LevelFile>,
    /// The scene as it was opened or last saved, which Reset goes back to.
    original: Scene,
    /// Whether even the original is unsaved work, because it was opened from a draft.
    is_from_draft: bool,
    /// The changes that Reset took away, in case that was a slip.
    reset_changes: Option<Scene>,
    draft: Autosave<SceneDraft>,
    /// The scene that the draft was made from. Comparing with this saves making a draft in each
    /// frame.
    scene_in_draft: Option<Scene>,
}

impl OpenScene {
    fn new(SceneWithFile { scene, file }: SceneWithFile, has_bot: bool) -> Self {
        let new_simulation = if has_bot { Simulation::with_bot } else { Simulation::new };
        Self {
            simulation: new_simulation(scene.clone()),
            file,
            original: scene,
            is_from_draft: false,
            reset_changes: None,
            draft: Autosave::default(),
            scene_in_draft: None,
        }
    }

    /// Whether the scene differs from its original. Explaining another kind does not count.
    fn is_changed(&self) -> bool {
        self.simulation.scene
            != Scene { explained: self.simulation.scene.explained, ..self.original.clone() }
    }

    fn is_unsaved(&self) -> bool {
        self.is_from_draft || self.is_changed()
    }

    pub fn can_undo_reset(&self) -> bool {
        !self.is_changed() && self.reset_changes.is_some()
    }

    /// Goes back to the original or, from there, to the changes that the last reset took away.
    pub fn reset(&mut self) {
        let changes = self.is_changed().then(|| self.simulation.scene.clone());
        let earlier = std::mem::replace(&mut self.reset_changes, changes);
        self.show(earlier.filter(|_| !self.is_changed()).unwrap_or_else(|| self.original.clone()));
    }

    /// Notes that `scene` has just been written to `file`.
    pub fn note_saved(&mut self, scene: Scene, file: LevelFile) {
        self.file = Some(file);
        self.is_from_draft = false;
        self.simulation.scene = scene.clone();
        self.original = scene;
    }

    fn show(&mut self, scene: Scene) {
        self.simulation.scene = scene;
        self.simulation.restart();
    }

    /// Shows what another program has written to the file, unless there are unsaved changes here.
    fn reload_file(&mut self, files: &dyn Files) {
        if let Some(file) = self.file.as_ref().filter(|_| !self.is_unsaved())
            && file.has_unseen_changes(files)
            && let Ok(Some(SceneWithFile { scene, file: file @ Some(_) })) =
                SceneWithFile::open(files, &file.path).map(|mut scenes| scenes.pop())
        {
            self.file = file;
            self.original = scene.clone();
            self.show(scene);
        }
    }

    /// Whether all of it was a draft, which the user has deleted.
    fn is_deleted(&self) -> bool {
        self.is_from_draft && self.draft.id().is_none()
    }

    fn autosave(&mut self, drafts: &mut Collection<SceneDraft>) {
        let unsaved = self.is_unsaved().then_some(&self.simulation.scene);
        if unsaved != self.scene_in_draft.as_ref() {
            self.draft
                .save(unsaved.map(|scene| SceneDraft::new(scene, self.file.as_ref())), drafts);
            self.scene_in_draft = unsaved.cloned();
        }
        match self.draft.take_outside_change(drafts) {
            None => {}
            Some(OutsideChange::Continued(newer)) => {
                self.show(newer.to_scene().scene);
                self.scene_in_draft = Some(self.simulation.scene.clone());
            }
            Some(OutsideChange::Deleted) => {
                self.scene_in_draft = None;
                self.show(self.original.clone());
            }
        }
    }
}

/// The list of scenes that the user pages through.
pub struct OpenScenes {
    scenes: Vec<OpenScene>,
    /// The index of the scene that is showing.
    index: usize,
    has_bot: bool,
}

impl OpenScenes {
    /// Opens `first`, followed by the built-in scenes.
    pub fn new(first: Vec<SceneWithFile>, has_bot: bool) -> Self {
        let built_in = Scene::BUILT_IN.map(|make| SceneWithFile::without_file(make()));
        let scenes = first.into_iter().chain(built_in).map(|it| OpenScene::new(it, has_bot));
        Self { scenes: scenes.collect(), index: 0, has_bot }
    }

    pub fn current(&self) -> &OpenScene {
        &self.scenes[self.index]
    }

    pub fn current_mut(&mut self) -> &mut OpenScene {
        &mut self.scenes[self.index]
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.scenes.len()
    }

    pub fn title(&self) -> String {
        let name = &self.current().simulation.scene.name;
        let name = if name.is_empty() { "Untitled" } else { name.as_str() };
        let mark = if self.current().is_unsaved() { " *" } else { "" };
        format!("{} of {}: {name}{mark}", self.index + 1, self.scenes.len())
    }

    /// Keeps a draft of each scene that has unsaved changes, and closes those that were deleted.
    pub fn autosave(&mut self, drafts: &mut Collection<SceneDraft>) {
        self.scenes.iter_mut().for_each(|scene| scene.autosave(drafts));
        let deleted_so_far = self.scenes[..=self.index].iter().filter(|it| it.is_deleted()).count();
        self.index = self.index.saturating_sub(deleted_so_far);
        self.scenes.retain(|scene| !scene.is_deleted());
    }

    pub fn reload_files(&mut self, files: &dyn Files) {
        self.scenes.iter_mut().for_each(|scene| scene.reload_file(files));
    }

    /// Goes `step` scenes on, or back, and round at the ends.
    pub fn step(&mut self, step: isize) {
        self.index = wrapping_step(self.index, step, self.scenes.len());
    }

    /// Puts `scenes` after the current one, and shows the first of them.
    pub fn add(&mut self, scenes: Vec<SceneWithFile>) {
        self.index += 1;
        let opened = scenes.into_iter().map(|it| OpenScene::new(it, self.has_bot));
        self.scenes.splice(self.index..self.index, opened);
    }

    /// Shows the scene that has the draft `id`, and opens it first if it is not open yet.
    pub fn show_draft(&mut self, id: EntryId, drafts: &Collection<SceneDraft>) {
        if let Some(index) = self.scenes.iter().position(|scene| scene.draft.id() == Some(id)) {
            self.index = index;
        } else if let Some(draft) = drafts.get(&id) {
            self.add(vec![draft.to_scene()]);
            let opened = self.current_mut();
            opened.is_from_draft = true;
            opened.draft = Autosave::resuming(id, drafts);
            opened.scene_in_draft = Some(opened.simulation.scene.clone());
        }
    }
}
