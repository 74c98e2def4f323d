//! The sound effects that the game can ask the platform to play.

/// A sound effect. *Danger* says how near the predators are, from 0 to 100, and makes a sound
/// louder. A *streak* counts the like events just before this one, and raises the pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// The prey steps.
    Step,
    /// The predators step, at this danger.
    PredatorSteps(u8),
    /// The prey's heart beats, at this danger.
    Heartbeat(u8),
    /// A predator runs into a wall.
    WallHit,
    NearMiss,
    /// The prey takes a berry, after this streak.
    Berry(u8),
    /// Predators collide, after this streak.
    Crash(u8),
    /// A predator falls into a pit, after this streak.
    Fall(u8),
    ExitOpens,
    CrateSlides,
    /// A crate lands in a pit.
    CrateFalls,
    GateOpens,
    GateShuts,
    /// One tick of the arcade's clock.
    Tick,
    /// The arcade announces a wave of predators.
    WaveWarning,
    /// A charger winds up for its dash, as it has on this many ticks already.
    WindUp(u8),
    /// A charger dashes.
    Dash,
    Capture,
    Win,
}

/// The player's volume settings, each from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub effects: u8,
    pub music: u8,
}
