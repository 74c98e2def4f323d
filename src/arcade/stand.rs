//! What standing still would do.

use super::{Feat, Field, Payoff};
use crate::rules::{Event, Outcome};

/// What will happen if the prey stays where it is, until it is caught or all predators rest.
///
/// It is exact, since no wave is announced before then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stand {
    /// The predators that will be destroyed, in order.
    pub payoffs: Vec<Payoff>,
    /// The ticks until the prey is caught, counting that one. `None` if it is safe.
    pub capture: Option<u32>,
}

impl Stand {
    /// What it adds to the score.
    pub fn points(&self) -> u32 {
        self.payoffs.iter().fold(0, |sum, payoff| sum.saturating_add(payoff.points))
    }

    /// Whether it is safe, and destroys something.
    pub fn is_trap(&self) -> bool {
        self.capture.is_none() && !self.payoffs.is_empty()
    }
}

impl Field {
    /// What standing still would do from now on.
    pub fn stand(&self) -> Stand {
        let (mut field, mut stand) = (self.clone(), Stand::default());
        for beat in 1.. {
            let mut note = |feat| {
                if let Feat::Destroyed(payoff) = feat {
                    stand.payoffs.push(payoff);
                }
            };
            let Ok(report) = field.apply(Event::Tick, &mut note) else { break };
            if report.outcome == Outcome::Caught {
                stand.capture = Some(beat);
            } else if !report.predators_moved() && field.incoming().is_none() {
                break;
            }
        }
        stand
    }
}
