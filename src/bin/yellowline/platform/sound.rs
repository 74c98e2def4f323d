//! The sound effects that the game can ask the platform to play.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Step,
    /// The predators step, and the prey's heart beats. Both with the danger, from 0 to 100.
    Paws(u8),
    Pulse(u8),
    /// A predator runs into a wall.
    Bonk,
    NearMiss,
    /// These three with the length of the streak before them.
    Berry(u8),
    Crash(u8),
    Fall(u8),
    ExitOpens,
    /// A crate slides, or lands in a pit.
    Scrape,
    Thud,
    GateOpens,
    GateShuts,
    /// The arcade's tick, and its warning of a wave.
    Beat,
    Growl,
    /// A charger stamps, having stamped this often before.
    WindUp(u8),
    Dash,
    Capture,
    Win,
}

/// Each from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub effects: u8,
    pub music: u8,
}
