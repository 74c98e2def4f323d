//! `yellowline solve`, which prints a shortest win for each level.

use super::progress::with_progress;
use super::{Stdout, print_json};
use anyhow::Result;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use yellowline::level::{Level, Source};
use yellowline::puzzle::{self, Budget, Search, Verdict};
use yellowline::rules::Game;

#[derive(clap::Args)]
pub struct SolveCommand {
    /// The path of a level or a pack, or - for standard input
    level: PathBuf,
    /// Give up after this much work: about one unit for each piece in each turn tried
    #[arg(long, value_name = "WORK", default_value_t = Budget::default().work)]
    budget: u64,
    /// Give up when the search needs this much memory
    #[arg(long, value_name = "MIB", default_value_t = Budget::default().mebibytes)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(Budget::MAX_MEBIBYTES)))]
    memory: u16,
    /// Print the result as JSON: one line for each level
    #[arg(long)]
    json: bool,
}

/// The result for one level, as text and as JSON.
struct LevelResult {
    text: String,
    json: serde_json::Value,
    is_solved: bool,
}

impl SolveCommand {
    pub fn print(&self, out: &mut Stdout) -> Result<ExitCode> {
        let levels = Source::open(&self.level)?.pack()?.levels;
        let mut are_all_solved = true;
        for (level, number) in levels.iter().zip(1..) {
            let LevelResult { mut text, mut json, is_solved } = self.solve(level);
            if levels.len() > 1 {
                text = format!("{number}. {}: {text}", level.title());
                json["name"] = level.name.as_str().into();
            }
            if self.json { print_json(out, &json) } else { writeln!(out, "{text}") }?;
            out.flush()?;
            are_all_solved &= is_solved;
        }
        Ok(if are_all_solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn solve(&self, level: &Level) -> LevelResult {
        let game = Game::new(&level.setup);
        let budget = Budget { work: self.budget, mebibytes: self.memory };
        let Search { verdict, best, positions, work } =
            with_progress("of the budget", |progress| puzzle::solve(&game, budget, progress));
        let (text, json) = match &verdict {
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
                let mut text =
                    format!("gave-up after {positions} positions, at the budget of {limit}");
                let mut json =
                    json!({"status": "gave-up", "budget": budget.work, "memory": budget.mebibytes});
                if let Some(moves) = best {
                    text += &format!(
                        "\ncan be won in {}, and perhaps in fewer\n{moves}",
                        moves.0.len()
                    );
                    json["moves"] = json!(moves);
                }
                (text, json)
            }
        };
        LevelResult { text, json, is_solved: verdict.par().is_some() }
    }
}
