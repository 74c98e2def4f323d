//! What the user can do in the Lab.

use crate::input;
use crate::screens::common::{ClockAction, DetailsAction, SaveAction};
use crate::store::{EntryId, SceneDraft};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Clock(ClockAction),
    StepForward,
    StepBack,
    /// Shows the next part of the lesson, and after its last part takes the step.
    ExplainMore,
    /// A presenter's remote control: steps through the scene, and on to the next or the previous.
    NextSlide,
    PreviousSlide,
    /// Goes this many scenes on, or back.
    StepScene(isize),
    Restart,
    /// Takes back all changes to the scene or, if that has just been done, brings them back.
    Reset,
    /// A row of the table, counted from 0: brings that predator in, explains it, or takes it out.
    SelectRow(usize),
    /// Switches to the next way in which the prey runs by itself.
    ChangeRunner,
    /// Swaps the prey with the predators' start.
    SwapEnds,
    ToggleWallAhead,
    SetPresenting(bool),
    /// Shows the table or the explanation, on a phone that has room for only one.
    SwitchPanel,
    /// Starts the student's bot afresh.
    ReloadBot,
    Details(DetailsAction),
    CopyPlainLevel,
    Save(SaveAction),
    Open(OpenAction),
}

impl input::Action for Action {}

/// A step of opening a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum OpenAction {
    List,
    Draft(EntryId),
    DeleteDraft(EntryId),
    UndoDelete(EntryId, Box<SceneDraft>),
    File(PathBuf),
    AskForPath,
    TypedPath(String),
}
