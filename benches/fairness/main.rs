//! Measures how fair the arcade is, with simulated players that have human limits. `docs/arcade.md`
//! has the method and the results.
//!
//! `player` drives a run frame by frame, as the window does, and `measure` takes its statistics.
//! `bot` decides where to go, from the `threats` on screen, and taps its keys through a `hand` that
//! is late and makes mistakes. `mindless` has the players that never look.
//!
//! `--tune` plays other seeds, so that tuning never sees the ones that are reported.

mod bot;
mod cost;
mod hand;
mod measure;
mod mindless;
mod player;
mod threats;

use bot::{Bot, Style};
use hand::Limits;
use measure::{Measured, measure};
use mindless::{KeyLoop, Lapper};
use std::ops::Range;
use std::time::Duration;
use yellowline::arcade::Summary;
use yellowline::level::Moves;
use yellowline::random::Random;
use yellowline::rules::{Direction, Event};

const REPORTED_SEEDS: Range<u64> = 1000..1200;
const TUNING_SEEDS: Range<u64> = 0..100;
/// Every loop of up to this many keys and rests is tried, and some longer ones.
const SHORT_LOOP_KEYS: u32 = 4;
const LONG_LOOPS: usize = 400;
/// The loops are ranked on this many seeds, and the best then plays all of them.
const RANKING_SEEDS: usize = 10;
const HURRIES: &str = "good, sets traps and hurries";
const MINUTE: Duration = Duration::from_secs(60);

fn main() {
    let seeds =
        if std::env::args().any(|it| it == "--tune") { TUNING_SEEDS } else { REPORTED_SEEDS };
    let all = |play: &dyn Fn(u64) -> Measured| Vec::from_iter(seeds.clone().map(play));
    let bot = |style, limits| {
        all(&|seed| {
            let mut random = Random::new(seed, 1);
            measure(seed, || Bot::new(style, limits, &mut random))
        })
    };
    let cycle = best_loop(&seeds);
    let rows = [
        ("good, sets traps".into(), bot(Style::Traps, Limits::GOOD)),
        ("good, evades".into(), bot(Style::Evades, Limits::GOOD)),
        (HURRIES.into(), bot(Style::Hurries, Limits::GOOD)),
        ("clumsy, sets traps".into(), bot(Style::Traps, Limits::CLUMSY)),
        ("clumsy, evades".into(), bot(Style::Evades, Limits::CLUMSY)),
        ("laps".into(), all(&|seed| measure(seed, || Lapper(Direction::Up)))),
        ("hides".into(), all(&hide)),
        (
            format!("best key loop, `{}`", Moves(cycle.clone())),
            all(&|seed| measure(seed, || KeyLoop::new(&[], &cycle))),
        ),
    ];
    println!(
        "| player | median score | mean score | destroyed a minute | waves a minute | median seconds | lasts 45 s | median round | median longest chain |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    rows.iter().for_each(|(name, runs): &(String, _)| print_row(name, runs));
    print_danger(&rows[0].1);
    // A hurried warning is shorter, but comes only while standing still is safe.
    let runs = rows.iter().filter(|(name, _)| name != HURRIES).flat_map(|(_, runs)| runs);
    let warning = runs.clone().map(|it| it.least_warning).min().unwrap_or_default();
    let lull = runs.map(|it| it.longest_lull).max().unwrap_or_default();
    println!("\nLeast warning: {warning:?}. Longest with no predator on its way: {lull:?}.");
    cost::print(rows[0].1.iter().take(RANKING_SEEDS).map(|it| it.run.replay()));
}

/// Walks to a random tile at the start of each attempt, and stays there.
fn hide(seed: u64) -> Measured {
    let mut random = Random::new(seed, 2);
    measure(seed, || {
        let mut leg = |ways: [Direction; 2], most: usize| {
            vec![Event::Move(random.pick(&ways)); random.below(most + 1)]
        };
        let across = leg([Direction::Left, Direction::Right], 10);
        KeyLoop::new(&[across, leg([Direction::Up, Direction::Down], 6)].concat(), &[])
    })
}

/// The repeating sequence of keys that scores most without looking at the screen.
fn best_loop(seeds: &Range<u64>) -> Vec<Event> {
    let keys = Event::ALL.len();
    let short = (1..=SHORT_LOOP_KEYS).flat_map(|length| {
        let key = move |code: usize, place| Event::ALL[code / keys.pow(place) % keys];
        (0..keys.pow(length)).map(move |code| (0..length).map(|place| key(code, place)).collect())
    });
    let mut random = Random::new(0, 3);
    let long = (0..LONG_LOOPS).map(|_| {
        let holds = 0..random.within(2..=6);
        holds.flat_map(|_| vec![random.pick(&Event::ALL); 1 + random.below(8)]).collect()
    });
    let score = |cycle: &Vec<Event>| {
        let ranking_seeds = seeds.clone().take(RANKING_SEEDS);
        ranking_seeds
            .map(|seed| measure(seed, || KeyLoop::new(&[], cycle)).run.score())
            .sum::<u32>()
    };
    short.chain(long).max_by_key(score).unwrap_or_default()
}

fn median(runs: &[Measured], statistic: impl Fn(&Measured) -> u32) -> u32 {
    let mut values: Vec<u32> = runs.iter().map(statistic).collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn print_row(name: &str, runs: &[Measured]) {
    let minutes = runs.iter().map(|it| it.time).sum::<Duration>().div_duration_f64(MINUTE);
    let per_minute = |count: fn(&Summary) -> u32| {
        f64::from(runs.iter().map(|it| count(it.run.summary())).sum::<u32>()) / minutes
    };
    println!(
        "| {name} | {} | {} | {:.1} | {:.1} | {} | {}% | {} | {} |",
        median(runs, |it| it.run.score()),
        runs.iter().map(|it| u64::from(it.run.score())).sum::<u64>() / runs.len() as u64,
        per_minute(|it| it.destroyed),
        per_minute(|it| it.waves),
        median(runs, |it| it.time.as_secs() as u32),
        100 * runs.iter().filter(|it| it.time.as_secs() >= 45).count() / runs.len(),
        median(runs, |it| it.run.round()),
        median(runs, |it| it.run.summary().longest_chain),
    );
}

/// Captures for each minute played, minute by minute.
fn print_danger(runs: &[Measured]) {
    println!("\n| minute | runs that reach it | captures a minute |\n|---|---|---|");
    for minute in 0.. {
        let span = MINUTE * minute..MINUTE * (minute + 1);
        let alive = Vec::from_iter(runs.iter().filter(|it| it.time > span.start));
        if alive.is_empty() {
            return;
        }
        let played: Duration = alive.iter().map(|it| it.time.min(span.end) - span.start).sum();
        let captures = alive.iter().flat_map(|it| &it.captures).filter(|&it| span.contains(it));
        let rate = captures.count() as f64 / played.div_duration_f64(MINUTE);
        println!("| {} | {} | {rate:.2} |", minute + 1, alive.len());
    }
}
