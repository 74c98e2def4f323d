//! Parts that several screens use.
//!
//! The lists of levels are a `gallery` of `level_cards`, which `card_view` draws and whose pars
//! come from the `par_cache`. The editor and the Lab share the `save_flow` and the `details`
//! dialogs. `real_time` is the clock of the screens that run by themselves, and `background_solver`
//! solves one level while it is played or edited. The other files are small helpers.

mod backdrop;
mod background_solver;
mod card_view;
mod details;
mod gallery;
mod level_cards;
mod pack_clipboard;
mod par_cache;
mod real_time;
mod recorder;
mod save_flow;
mod toolbar;
mod wording;

pub use backdrop::draw_backdrop;
pub use background_solver::BackgroundSolver;
pub use card_view::{Badge, CardView, draw_group_panel, draw_props, solved_text};
pub use details::{DetailsAction, DetailsForm, Field};
pub use gallery::Gallery;
pub use level_cards::LevelCards;
pub use pack_clipboard::copy_pack;
pub use par_cache::PAR_BUDGET;
pub use real_time::{ClockAction, RealTime};
pub use recorder::{can_take_moves, record_moves};
pub use save_flow::{SaveAction, SaveFlow, SaveOutcome};
pub use toolbar::{TOOLBAR_HEIGHT, ToolbarButton};
pub use wording::{capitalised, count_of, goal_of, seconds};
