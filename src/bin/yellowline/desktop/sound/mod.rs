//! Sound, all of it synthesised.

mod mixer;
mod notes;
mod speaker;

pub use speaker::Speaker;
