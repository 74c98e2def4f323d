//! Parts of the user interface that any screen can use: a list of rows, a dialog that is built
//! round such a list, a text field for dialogs, and the messages that float over a screen.
//!
//! A widget keeps its own state, lays itself out in a rectangle, and draws on a canvas. Clicks on
//! it come back as its own actions.

mod dialog;
mod list;
mod messages;
mod text_field;

pub use dialog::{Choice, Dialog, DialogAction, DialogOutcome};
pub use list::{List, ListAction, Row, wrapping_step};
pub use messages::Messages;
pub use text_field::TextField;
