//! What the user can do in the editor.

use crate::input;
use crate::screens::common::{DetailsAction, SaveAction};
use crate::store::EntryId;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Brush(BrushAction),
    Undo,
    Redo,
    Details(DetailsAction),
    Save(SaveAction),
    NewLevel,
    MyLevels,
    RestoreDraft(EntryId),
    TryTurns,
    TryRealTime,
    WatchSolution,
    /// Starts the search for edits that make the level harder, stops it, or hides what it found.
    ToggleSuggestions,
    /// Applies the suggestion with this index, or else the selected one.
    TakeSuggestion(Option<usize>),
}

impl input::Action for Action {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BrushAction {
    /// Puts the pen down at the cursor, so that the arrows paint or carry a piece; or lifts it.
    TogglePen,
    Paint,
    Erase,
    /// Chooses the tool with this index in the palette.
    SelectTool(usize),
    /// Goes this many tools on, or back.
    StepTool(isize),
}
