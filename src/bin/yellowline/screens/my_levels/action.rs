//! What the user can do in My levels.

use super::entry::Location;
use crate::input;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An answer to the dialog about one entry. It names the entry, since the list may be refreshed
    /// while the dialog is open.
    OnEntry(Location, EntryAction),
    DeleteSelected,
    /// Swaps the selected level with the one that is this many places on.
    Reorder(isize),
    Undo,
    CopyAll,
}

impl input::Action for Action {}

/// What the dialog about one entry offers to do with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryAction {
    Edit,
    PlayTurns,
    PlayRealTime,
    OpenAsChapter,
    Delete,
}
