//! The forecast of what will happen if the prey stands still.

use super::{ArenaState, Feat, Kill};
use crate::rules::{Event, Outcome};

/// What will happen if the prey stays where it is, until it is caught or no predator moves any
/// more.
///
/// The forecast is exact, since no wave is announced before then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stand {
    /// The predators that will be destroyed, in order.
    pub payoffs: Vec<Kill>,
    /// In how many ticks the prey will be caught, or `None` if it is safe.
    pub capture: Option<u32>,
}

impl Stand {
    /// The points that standing still will earn.
    pub fn points(&self) -> u32 {
        self.payoffs.iter().fold(0, |sum, kill| sum.saturating_add(kill.points))
    }

    /// Whether standing still is safe, and destroys at least one predator.
    pub fn is_trap(&self) -> bool {
        self.capture.is_none() && !self.payoffs.is_empty()
    }
}

impl ArenaState {
    /// Forecasts standing still, by playing ticks on a copy of the arena.
    pub fn stand(&self) -> Stand {
        let (mut arena, mut forecast) = (self.clone(), Stand::default());
        for tick in 1.. {
            let mut collect_kill = |feat| {
                if let Feat::Destroyed(kill) = feat {
                    forecast.payoffs.push(kill);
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
