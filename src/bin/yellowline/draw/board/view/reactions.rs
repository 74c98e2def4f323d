//! Turns what happened in the rules into animations, effects and sounds.

use super::BoardView;
use crate::draw::board::creature_animation::PREDATOR_DELAY;
use crate::draw::board::effects::Effect;
use crate::draw::board::{ViewContext, unit_vector};
use crate::platform::Sound;
use yellowline::arcade::RunEvent;
use yellowline::rules::{Event, Fate, Happening, Outcome, Pos, Predator, Refusal, Report};

/// The tiles that a step or a dash which began on `from` has left behind, in order.
fn tiles_left(from: Pos, happening: Happening) -> impl Iterator<Item = Pos> {
    let entered = happening.tiles_entered();
    let count = entered.len();
    std::iter::once(from).chain(entered).take(count)
}

impl BoardView {
    /// Starts the movements, effects and sounds for what `event` did.
    pub fn react(&mut self, event: Event, result: &Result<Report, Refusal>, cx: &impl ViewContext) {
        match (result, event) {
            (Ok(report), _) => self.follow(report, cx),
            (Err(Refusal::Winded | Refusal::Over), _) | (Err(_), Event::Tick) => {}
            (Err(_), Event::Move(way)) => self.animations.bump(unit_vector(way)),
        }
    }

    /// Starts the animations, effects and sounds for each happening of `report`.
    pub fn follow(&mut self, report: &Report, cx: &impl ViewContext) {
        self.has_events = true;
        let (effects, sounds) = (&mut self.effects, &mut self.sounds);
        let mut delay = 0.0;
        for &happening in &report.happenings {
            let has_hit_a_wall = self.animations.follow(happening, delay);
            self.terrain_animation.follow(happening);
            match happening {
                Happening::PreyMoved { from, .. } => {
                    self.vacated = Some(from);
                    delay = PREDATOR_DELAY;
                    effects.add(Effect::Dust, from, 0.0);
                    sounds.add(Sound::Step);
                }
                Happening::CratePushed { to, sank, .. } => {
                    sounds.add(if sank { Sound::CrateFalls } else { Sound::CrateSlides });
                    if sank {
                        effects.add(Effect::Dust, to, 0.3);
                    }
                }
                Happening::GatesOpened { .. } => sounds.add(Sound::GateOpens),
                Happening::GatesShut { .. } => sounds.add(Sound::GateShuts),
                Happening::BerryTaken { at } => {
                    effects.add(Effect::Berry, at, 0.0);
                    sounds.add_rising(Sound::Berry, cx.now());
                }
                Happening::Stepped { to, .. } => {
                    sounds.tick();
                    if self.vacated == Some(to)
                        && report.outcome == Outcome::Playing
                        && effects.add(Effect::NearMiss, to, delay)
                    {
                        sounds.add(Sound::NearMiss);
                    }
                }
                Happening::Stopped { at, .. } if has_hit_a_wall => {
                    effects.add(Effect::Dust, at, delay);
                    sounds.add(Sound::WallHit);
                }
                Happening::Stopped { .. } => {}
                Happening::Locked { .. } => sounds.add(Sound::WindUp(0)),
                Happening::WoundUp { left, .. } => {
                    sounds.add(Sound::WindUp(Predator::WIND_UP.saturating_sub(left)))
                }
                Happening::Dashed { from, .. } => {
                    effects.add_dust_trail(tiles_left(from, happening), delay);
                    sounds.add(Sound::Dash);
                }
                Happening::Lost { id, kind, at, fate } => {
                    let came_from = |&it: &Happening| match it {
                        Happening::Stepped { id: mover, from, .. }
                        | Happening::Dashed { id: mover, from, .. }
                            if mover == id =>
                        {
                            tiles_left(from, it).last()
                        }
                        _ => None,
                    };
                    // In a crowd only the first few effects are shown, so the search can stop
                    // early.
                    let from = report.happenings.iter().take(200).find_map(came_from).unwrap_or(at);
                    let is_fall = fate == Fate::Pit;
                    effects.add(
                        if is_fall { Effect::Fall(kind, from) } else { Effect::Crash(kind, from) },
                        at,
                        delay,
                    );
                    sounds.add_rising(if is_fall { Sound::Fall } else { Sound::Crash }, cx.now());
                }
                Happening::Caught { at, .. } => {
                    if effects.add(Effect::Capture, at, delay) {
                        sounds.add(Sound::Capture);
                    }
                }
                Happening::Won { at } => {
                    effects.add(Effect::Win, at, 0.0);
                    sounds.add(Sound::Win);
                }
            }
        }
        if report.predators_moved() {
            self.vacated = None;
        }
    }

    /// Starts the effects and sounds for what a tick or a move did in the arcade.
    pub fn react_to_arcade(
        &mut self,
        event: Event,
        run_events: &[RunEvent],
        cx: &impl ViewContext,
    ) {
        let (effects, sounds) = (&mut self.effects, &mut self.sounds);
        if event == Event::Tick {
            sounds.add(Sound::Tick);
        }
        for &run_event in run_events {
            match run_event {
                RunEvent::Destroyed(kill) => {
                    effects.add_points(kill.points, kill.at);
                    if kill.chain == 0 {
                        effects.add(Effect::ScoredWhileMoving, kill.at, 0.0);
                    }
                }
                RunEvent::NearMiss { at, multiplier } => {
                    effects.add(Effect::NearMiss, at, 0.0);
                    effects.add(Effect::NearMissBonus(multiplier), at, 0.5);
                    sounds.add(Sound::NearMiss);
                }
                RunEvent::BerryEaten { at, multiplier } => {
                    effects.add(Effect::Berry, at, 0.0);
                    effects.add(Effect::Multiplier(multiplier), at, 0.0);
                    sounds.add_rising(Sound::Berry, cx.now());
                }
                RunEvent::BerryFaded { at }
                | RunEvent::PitReopened { at }
                | RunEvent::Arrived { at, .. } => {
                    effects.add(Effect::Dust, at, 0.0);
                }
                RunEvent::WaveAnnounced => sounds.add(Sound::WaveWarning),
                RunEvent::ExitOpened { at } => {
                    effects.add(Effect::Win, at, 0.0);
                    sounds.add(Sound::ExitOpens);
                }
                RunEvent::BerryDropped { .. } | RunEvent::LifeRegained | RunEvent::NewArena => {}
            }
        }
    }
}
