//! How often a player with human limits clears each round, and what cheaper ways to play earn.
//!
//! Tune with `-- --tune`, which uses other seeds than the published curve.

mod bot;
mod foresight;
mod hand;
mod hider;
mod keyboard;
mod lapper;
mod player;

use bot::{Bot, Sight};
use lapper::Lapper;
use player::{Trial, attempt};
use std::ops::Range;
use yellowline::arcade::{Phase, arena};
use yellowline::level::Level;
use yellowline::random::Random;

const TUNING_SEEDS: Range<u64> = 0..200;
const HELD_OUT_SEEDS: Range<u64> = 1000..1300;
const ROUNDS: [u32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15];

fn main() {
    let tuning = std::env::args().any(|argument| argument == "--tune");
    let seeds = if tuning { TUNING_SEEDS } else { HELD_OUT_SEEDS };
    println!("Seeds {seeds:?}, one attempt each. Points and seconds are means.\n");
    println!(
        "| round | tick | sighted clears | seconds to clear | out of time | points \
         | blind clears | points | laps clear | points | hider lives | points |"
    );
    println!("{}|", "|---".repeat(12));
    for round in ROUNDS {
        let trials = |play: fn(&Level, Random) -> Trial| {
            // A stream that no arena is drawn from.
            let luck = |seed| Random::new(seed, (1 << 32) + u64::from(round));
            Trials(seeds.clone().map(|seed| play(&arena(seed, round), luck(seed))).collect())
        };
        let sighted = trials(|level, luck| attempt(level, Bot::new(level, Sight::Sighted, luck)));
        let blind = trials(|level, luck| attempt(level, Bot::new(level, Sight::Blind, luck)));
        let laps = trials(|level, _| attempt(level, Lapper::default()));
        let hiding = trials(hider::hide);
        let cells = [
            round.to_string(),
            arena(seeds.start, round).tick.to_string(),
            sighted.share(Phase::Cleared),
            sighted.seconds_to_clear(),
            sighted.share(Phase::Playing),
            sighted.points(),
            blind.share(Phase::Cleared),
            blind.points(),
            laps.share(Phase::Cleared),
            laps.points(),
            hiding.share(Phase::Playing),
            hiding.points(),
        ];
        println!("| {} |", cells.join(" | "));
    }
}

/// One player's attempts at one round.
struct Trials(Vec<Trial>);

impl Trials {
    fn share(&self, phase: Phase) -> String {
        mean(self.0.iter().map(|trial| if trial.phase == phase { 100.0 } else { 0.0 })) + "%"
    }

    fn points(&self) -> String {
        mean(self.0.iter().map(|trial| trial.score.into()))
    }

    fn seconds_to_clear(&self) -> String {
        let cleared = self.0.iter().filter(|trial| trial.phase == Phase::Cleared);
        mean(cleared.map(|trial| trial.time.as_secs_f64()))
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> String {
    match values.clone().count() {
        0 => "none".into(),
        count => format!("{:.0}", values.sum::<f64>() / count as f64),
    }
}
