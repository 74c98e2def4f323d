//! What screens are made of.

mod backdrop;
mod live_verdict;
mod phrases;
mod real_time;
mod recorder;
mod screen;

pub use backdrop::draw_backdrop;
pub use live_verdict::LiveVerdict;
pub use phrases::{count_of, goal_of, seconds};
pub use real_time::{RealTime, shifted, speed_offers};
pub use recorder::{can_take_moves, record_moves};
pub use screen::{Banner, Labels, Offer, Pointing, Screen, Stat, Tone};
