//! Parts that several screens use: the gallery of level cards, the dialogs for saving and for a
//! level's details, the real-time clock, and the solver running in the background.

mod backdrop;
mod card_face;
mod details;
mod gallery;
mod level_cards;
mod live_verdict;
mod pack_clipboard;
mod pars;
mod phrases;
mod real_time;
mod recorder;
mod save_flow;
mod toolbar;

pub use backdrop::draw_backdrop;
pub use card_face::{CardFace, Medal, draw_band, draw_props, tally};
pub use details::{DetailsAction, DetailsForm, Field};
pub use gallery::Gallery;
pub use level_cards::LevelCards;
pub use live_verdict::LiveVerdict;
pub use pack_clipboard::copy_pack;
pub use pars::PAR_BUDGET;
pub use phrases::{capitalised, count_of, goal_of, seconds};
pub use real_time::{ClockAction, RealTime};
pub use recorder::{can_take_moves, record_moves};
pub use save_flow::{SaveAction, SaveFlow, SaveOutcome};
pub use toolbar::{TOOLBAR_HEIGHT, ToolbarButton};
