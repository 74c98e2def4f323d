//! The forecast of what will happen if the prey stands still.

use super::{ArenaState, Kill, RunEvent};
use crate::rules::{Event, Outcome};

/// What will happen if the prey stays where it is, until it is caught or no predator moves any
/// more.
///
/// The forecast is exact, since no wave is announced before then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StandForecast {
    /// The predators that will be destroyed, in order.
    pub kills: Vec<Kill>,
    /// In how many ticks the prey will be caught, or `None` if it is safe.
    pub capture: Option<u32>,
}

impl StandForecast {
    /// The points that standing still will earn.
    pub fn points(&self) -> u32 {
        self.kills.iter().fold(0, |sum, kill| sum.saturating_add(kill.points))
    }

    /// Whether standing still is safe, and destroys at least one predator.
    pub fn is_trap(&self) -> bool {
        self.capture.is_none() && !self.kills.is_empty()
    }
}

impl ArenaState {
    /// Forecasts standing still, by playing ticks on a copy of the arena.
    pub fn forecast_standing_still(&self) -> StandForecast {
        let (mut arena, mut forecast) = (self.clone(), StandForecast::default());
        for tick in 1.. {
            let mut collect_kill = |run_event| {
                if let RunEvent::Destroyed(kill) = run_event {
                    forecast.kills.push(kill);
                }
            };
            let Ok(report) = arena.apply(Event::Tick, &mut collect_kill) else { break };
            if report.outcome == Outcome::Caught {
                forecast.capture = Some(tick);
            } else if !report.predators_moved() && arena.incoming().is_none() {
                break;
            }
        }
        forecast
    }
}
