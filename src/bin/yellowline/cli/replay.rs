//! `yellowline replay`.

use super::{Out, ensure_one_input, parse_moves, print_json};
use anyhow::Result;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use yellowline::level::{Source, picture};
use yellowline::rules::{Game, Predator, Timing};

#[derive(clap::Args)]
pub struct ReplayCommand {
    /// The level's path, or - for standard input
    level: PathBuf,
    /// U, D, L and R, and . to wait; or the path of a file that holds them, or - for standard input
    moves: String,
    /// Read a letter as a move alone, and every . as a tick
    #[arg(long)]
    realtime: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl ReplayCommand {
    pub fn print(&self, out: &mut Out) -> Result<ExitCode> {
        ensure_one_input(&self.level, Some(&self.moves))?;
        let mut game = Game::new(&Source::open(&self.level)?.level()?.setup);
        let timing = if self.realtime { Timing::RealTime } else { Timing::Turns };
        for event in parse_moves(&self.moves)?.0 {
            // Refused moves, and moves after the end, are skipped.
            _ = game.observe(event, timing, |_| {});
        }
        let (board, outcome, berries) = (game.board(), game.outcome(), game.berries());
        let prey = board.prey();
        if self.json {
            let describe = |each: &Predator| json!({"kind": each.kind().to_string(), "at": [each.at().x, each.at().y]});
            let result = json!({
                "outcome": outcome.to_string(),
                "prey": [prey.x, prey.y],
                "berries": berries,
                "predators": board.predators().iter().map(describe).collect::<Vec<_>>(),
            });
            print_json(out, &result)?;
        } else {
            write!(out, "{}", picture(board))?;
            let predators = board.predators().len();
            writeln!(out, "{outcome}: prey at {prey}, berries {berries}, predators {predators}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
