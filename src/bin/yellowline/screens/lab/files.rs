//! Naming, saving and opening the Lab's scenes.

use super::action::{Action, OpenAction};
use super::open_scenes::OpenScenes;
use crate::screens::common::{DetailsForm, Field, SaveAction, SaveFlow, SaveOutcome, count_of};
use crate::store::{EntryId, SceneDraft, SceneWithFile};
use crate::ui::Context;
use crate::ui::widgets::{Choice, Dialog};
use std::path::{Path, PathBuf};
use yellowline::lab::Scene;
use yellowline::level::Label;

pub const DETAILS: DetailsForm<Scene> = DetailsForm {
    title: "Scene details",
    fields: &[
        Field::label("Name", "The scene's title.", |it| &mut it.name),
        Field::label("Caption", "A line or two that are shown below the board.", |it| {
            &mut it.caption
        }),
        Field::tick(|it| &mut it.tick),
    ],
    wrap: |action| Action::Details(action).into(),
};

fn save_flow(cx: &Context) -> SaveFlow {
    let folder = cx.store.scenes_folder.clone();
    SaveFlow { folder, noun: "scene", wrap: |action| Action::Save(action).into() }
}

/// Takes one step of saving the current scene.
pub fn save(action: SaveAction, scenes: &mut OpenScenes, cx: &mut Context) {
    let current = scenes.current_mut();
    let scene = current.simulation.scene_to_save();
    match save_flow(cx).act(action, &scene.level_with_settings(), current.file.as_ref(), cx) {
        SaveOutcome::Nothing => {}
        SaveOutcome::Saved(file) => current.note_saved(scene, file),
        SaveOutcome::Open(path) => open_file(&path, scenes, cx),
    }
}

/// Takes one step of opening a scene.
pub fn open(action: OpenAction, scenes: &mut OpenScenes, cx: &mut Context) {
    match action {
        OpenAction::List => list(None, cx),
        OpenAction::Draft(id) => scenes.show_draft(id, &cx.store.scene_drafts),
        OpenAction::DeleteDraft(id) => {
            let undo = cx.store.scene_drafts.delete(id).map(|draft| {
                let title = draft.0.level.title().to_owned();
                let action = Action::Open(OpenAction::UndoDelete(id, Box::new(draft)));
                Choice::new("Bring back the deleted scene", action).detail(title)
            });
            list(undo, cx);
        }
        OpenAction::UndoDelete(id, draft) => {
            cx.store.scene_drafts.put(id, *draft);
            list(None, cx);
        }
        OpenAction::File(path) => open_file(&path, scenes, cx),
        OpenAction::AskForPath => {
            let to_action = |text| Action::Open(OpenAction::TypedPath(text)).into();
            cx.ask(Dialog::prompt("Open", &save_flow(cx).path_help(cx), String::new(), to_action));
        }
        OpenAction::TypedPath(text) => {
            if let Some(path) = save_flow(cx).typed_path(&text, cx) {
                open_file(&path, scenes, cx);
            }
        }
    }
}

/// Opens scenes from a paste, a link or a dropped file. A single one may exist nowhere else, so it
/// is kept as an unsaved scene.
pub fn receive(received: Vec<SceneWithFile>, scenes: &mut OpenScenes, cx: &mut Context) {
    let [only] = &received[..] else { return add(received, scenes, cx) };
    let (draft, drafts) = (SceneDraft::new(&only.scene, None), &mut cx.store.scene_drafts);
    let same_draft = drafts.iter().find(|(_, it)| **it == draft).map(|(&id, _)| id);
    let id = same_draft.unwrap_or_else(|| drafts.add(draft));
    scenes.show_draft(id, drafts);
    cx.inform("Added 1 scene.");
}

fn add(added: Vec<SceneWithFile>, scenes: &mut OpenScenes, cx: &mut Context) {
    cx.inform(format!("Added {}.", count_of(added.len(), "scene")));
    scenes.add(added);
}

fn open_file(path: &Path, scenes: &mut OpenScenes, cx: &mut Context) {
    match SceneWithFile::open(&*cx.platform.files(), path) {
        Ok(opened) => add(opened, scenes, cx),
        Err(error) => cx.warn(error.to_string()),
    }
}

/// Lists the unsaved scenes, newest first, and then the files in the folder of scenes.
fn list(undo: Option<Choice>, cx: &mut Context) {
    let draft_choice = |(&id, SceneDraft(draft)): (&EntryId, &SceneDraft)| {
        Choice::new(draft.level.title(), Action::Open(OpenAction::Draft(id)))
            .detail("not saved")
            .deletable(Action::Open(OpenAction::DeleteDraft(id)))
    };
    let files = cx.platform.files();
    let file_choice = |path: PathBuf| {
        let name = Label::new(&path.file_name().unwrap_or_default().to_string_lossy());
        let scenes = SceneWithFile::open(&*files, &path).unwrap_or_default();
        let title = scenes.first().map(|it| it.scene.name.to_string()).unwrap_or_default();
        Choice::new(name.as_str(), Action::Open(OpenAction::File(path))).detail(title)
    };
    let mut paths = files.list(&cx.store.scenes_folder);
    paths.retain(|path| files.is_file(path));
    paths.sort();
    let mut choices = Vec::from_iter(cx.store.scene_drafts.iter().rev().map(draft_choice));
    choices.extend(undo);
    choices.extend(paths.into_iter().map(file_choice));
    choices.push(
        Choice::new("Another file", Action::Open(OpenAction::AskForPath)).detail("by its path"),
    );
    cx.ask(Dialog::new("Open a scene", "", choices));
}
