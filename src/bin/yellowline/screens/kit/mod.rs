//! What screens are made of.

mod backdrop;
mod card_face;
mod details;
mod filer;
mod gallery;
mod level_cards;
mod live_verdict;
mod pars;
mod phrases;
mod real_time;
mod recorder;
mod screen;
mod sharing;
mod toolbar;
mod touch;

pub use backdrop::draw_backdrop;
pub use card_face::{CardFace, Medal, draw_band, draw_props, tally};
pub use details::{Detail, Details};
pub use filer::{Filed, Filer, Paper};
pub use gallery::Gallery;
pub use level_cards::LevelCards;
pub use live_verdict::LiveVerdict;
pub use pars::PAR_BUDGET;
pub use phrases::{capitalised, count_of, goal_of, seconds};
pub use real_time::{RealTime, shifted, speed_offers};
pub use recorder::{can_take_moves, record_moves};
pub use screen::{Banner, Labels, Offer, Pointing, Screen, Stat, Tone};
pub use sharing::copy_pack;
pub use toolbar::{Pill, TOOLBAR_HEIGHT};
pub use touch::{Control, Dragging};
