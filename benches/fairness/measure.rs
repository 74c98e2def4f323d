//! The statistics of one simulated run.

use super::player::{PlayedEvent, Player, play};
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::arcade::Run;
use yellowline::rules::{Happening, Outcome};

pub struct Measured {
    pub run: Run,
    pub time: Duration,
    /// When each life was lost.
    pub captures: Vec<Duration>,
    /// The shortest time from a wave's announcement to its first step, or from a charger's lock to
    /// its dash.
    pub least_warning: Duration,
    /// The longest time in which no predator stepped or charged, and no wave was announced.
    pub longest_lull: Duration,
}

/// Plays the run of `seed`, with a player from `new_player` for each attempt.
pub fn measure<P: Player>(seed: u64, new_player: impl FnMut() -> P) -> Measured {
    let (mut end, mut last_busy, mut longest_lull) = Default::default();
    let (mut captures, mut least_warning) = (Vec::new(), Duration::MAX);
    let (mut announced, mut locked) = (BTreeMap::new(), BTreeMap::new());
    let run = play(seed, new_player, |PlayedEvent { run, report, time }| {
        end = time;
        for happening in &report.happenings {
            let shown = match *happening {
                Happening::Locked { id, .. } => locked.insert(id, time).and(None),
                Happening::Dashed { id, .. } => locked.get(&id).copied(),
                Happening::Stepped { id, .. } | Happening::Caught { id, .. } => {
                    announced.remove(&id)
                }
                _ => None,
            };
            least_warning = shown.map_or(least_warning, |shown| least_warning.min(time - shown));
        }
        let incoming = run.arena().incoming();
        for id in incoming.iter().flat_map(|it| (it.first_id..).take(it.spawns.len())) {
            announced.entry(id).or_insert(time);
        }
        longest_lull = Duration::max(longest_lull, time - last_busy);
        if report.predators_moved() || incoming.is_some() {
            last_busy = time;
        }
        if report.outcome != Outcome::Playing {
            captures.extend((report.outcome == Outcome::Caught).then_some(time));
            announced.clear();
        }
    });
    Measured { run, time: end, captures, least_warning, longest_lull }
}
