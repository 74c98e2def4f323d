//! `yellowline solve` and `yellowline generate`: the commands that can take a while.

use super::{Out, print_json};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;
use yellowline::job::Watch;
use yellowline::level::Source;
use yellowline::puzzle::{self, Budget, Difficulty, Search, Verdict};
use yellowline::rules::Game;

#[derive(clap::Args)]
pub struct Solve {
    /// The level's path, or - for standard input
    level: PathBuf,
    /// Give up after this much work: about one unit for each piece in each turn tried
    #[arg(long, value_name = "WORK", default_value_t = Budget::default().work)]
    budget: u64,
    /// Give up when the search needs this much memory
    #[arg(long, value_name = "MIB", default_value_t = Budget::default().mebibytes)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(Budget::MAX_MEBIBYTES)))]
    memory: u16,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn print(&self, out: &mut Out) -> Result<ExitCode> {
        let game = Game::new(&Source::open(&self.level)?.level()?.setup);
        let budget = Budget { work: self.budget, mebibytes: self.memory };
        let Search { verdict, positions, work, .. } =
            with_progress("of the budget", |watch| puzzle::solve(&game, budget, watch));
        let (text, result) = match &verdict {
            Verdict::Solved(moves) => (
                format!("solved: par {}\n{moves}", moves.0.len()),
                json!({"status": "solved", "par": moves.0.len(), "moves": moves}),
            ),
            Verdict::Unsolvable => {
                ("unsolvable: no turns win this level".into(), json!({"status": "unsolvable"}))
            }
            Verdict::GaveUp => {
                let limit = if work < budget.work {
                    format!("{} MiB; raise it with --memory", budget.mebibytes)
                } else {
                    format!("{} units of work; raise it with --budget", budget.work)
                };
                (
                    format!("gave-up after {positions} positions, at the budget of {limit}"),
                    json!({"status": "gave-up", "budget": budget.work, "memory": budget.mebibytes}),
                )
            }
        };
        if self.json { print_json(out, &result) } else { writeln!(out, "{text}") }?;
        Ok(if verdict.par().is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

pub fn generate(seed: Option<u64>, difficulty: Difficulty, out: &mut Out) -> Result<ExitCode> {
    let seed = seed.unwrap_or_else(crate::desktop::fresh_seed);
    let Some(level) = with_progress("done", |watch| puzzle::generate(seed, difficulty, watch))
    else {
        eprintln!("error: seed {seed} gave no {difficulty} puzzle; try another seed");
        return Ok(ExitCode::FAILURE);
    };
    write!(out, "{level}")?;
    Ok(ExitCode::SUCCESS)
}

/// Does `work`, with a bar on the terminal if it takes more than a moment.
fn with_progress<T>(label: &'static str, work: impl FnOnce(&Watch) -> T) -> T {
    let watch = &Watch::default();
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{bar:30} {pos}% {msg}").expect("it is valid");
            let bar = ProgressBar::new(100).with_style(style).with_message(label);
            while finished.recv_timeout(Duration::from_millis(250))
                == Err(RecvTimeoutError::Timeout)
            {
                bar.set_position(watch.percent().into());
            }
            bar.finish_and_clear();
        });
        let _until_done = working;
        work(watch)
    })
}
