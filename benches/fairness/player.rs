//! The frame loop for a simulated player. It drives a run in the same way as the window does.

use std::time::Duration;
use yellowline::arcade::{Phase, Run};
use yellowline::play::Session;
use yellowline::rules::{Direction, Event, Report};

const FRAME: Duration = Duration::from_millis(16);
/// A run that lasts this long is stopped.
const MAX_DURATION: Duration = Duration::from_secs(900);

/// What a player can see and hear in one frame.
pub struct Observation<'a> {
    pub run: &'a Run,
    /// The time since the attempt began.
    pub now: Duration,
    pub last_tick: Duration,
}

/// Plays one attempt.
pub trait Player {
    /// The key that it taps in this frame, if any.
    fn tap(&mut self, observation: &Observation) -> Option<Direction>;

    /// Whether it keeps the hurry key down.
    fn hurries(&self) -> bool {
        false
    }
}

/// One move or tick, just after the run has played it.
pub struct PlayedEvent<'a> {
    pub run: &'a Run,
    pub report: &'a Report,
    /// The time played in the whole run.
    pub time: Duration,
}

/// Plays the run of `seed` to its end, with a player from `new_player` for each attempt. `observe`
/// is called after each move or tick.
pub fn play<P: Player>(
    seed: u64,
    mut new_player: impl FnMut() -> P,
    mut observe: impl FnMut(PlayedEvent),
) -> Run {
    let (mut run, mut time) = (Run::new(seed), Duration::ZERO);
    while run.phase() != Phase::Over && time < MAX_DURATION {
        run.proceed();
        let (mut session, mut player) = (Session::for_run(&run), new_player());
        let (mut now, mut last_tick) = (Duration::ZERO, Duration::ZERO);
        // A player who never moves would never start the clock.
        session.toggle();
        session.due();
        while run.phase() == Phase::Playing && time < MAX_DURATION {
            session.pass(FRAME);
            (now, time) = (now + FRAME, time + FRAME);
            if let Some(direction) = player.tap(&Observation { run: &run, now, last_tick }) {
                session.press(direction);
                session.release(direction);
            }
            while let Some(event) = session.due() {
                let result = run.apply(event);
                session.follow(&result);
                session.sync_with_run(&run, player.hurries());
                if event == Event::Tick {
                    last_tick = now;
                }
                if let Ok(report) = &result {
                    observe(PlayedEvent { run: &run, report, time });
                }
            }
        }
    }
    run
}
