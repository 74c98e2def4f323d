//! Parts that any screen can use.

mod dialog;
mod list;
mod notices;

pub use dialog::{Choice, Dialog, Reply};
pub use list::{List, Row};
pub use notices::Notices;
