//! Parts that any screen can use.

mod dialog;
mod list;
mod notices;
mod text_field;

pub use dialog::{Choice, Dialog, Reply};
pub use list::{List, Row};
pub use notices::Notices;
pub use text_field::TextField;
