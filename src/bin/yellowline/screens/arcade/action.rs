//! What the user can do in the arcade.

use crate::input;
use crate::screens::common::ClockAction;
use crate::store::EntryId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Clock(ClockAction),
    /// Speeds up the ticks while the prey stands safely in a trap.
    Hurry,
    /// Goes on after a capture, or to the next arena.
    Proceed,
    /// Starts a run. If one with a score is under way, it asks first.
    Start(NewRun),
    /// The user has agreed to give up the present run, for one with this seed.
    GiveUp {
        next_seed: u64,
    },
    /// Lists the other runs that were left in the middle.
    ListUnfinished,
    Resume(EntryId),
    DeleteUnfinished(EntryId),
    UndoDelete,
    Watch(ReplayChoice),
    TopTen,
    /// Copies the score and a link to the seed, for a friend to beat.
    CopyChallenge,
}

impl input::Action for Action {}

pub const PAUSE: Action = Action::Clock(ClockAction::Pause);

/// Which seed a new run gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewRun {
    NewSeed,
    SameSeed,
    SeedOfTheDay,
}

/// Which replay to watch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayChoice {
    /// The capture that has just happened or, once the run is over, its best moment.
    Highlight,
    LastRun,
    /// The run at this index of the top ten.
    Ranked(usize),
}
