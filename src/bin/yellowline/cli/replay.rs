//! `yellowline replay`, which prints the board after some moves.

use super::arguments::{ensure_one_input, parse_moves, timing};
use super::{Stdout, print_json};
use crate::platform::desktop::bots::protocol::{JsonPos, JsonPredator};
use anyhow::Result;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use yellowline::level::{Moves, Source, board_text};
use yellowline::rules::{Event, Game, Refusal};

#[derive(clap::Args)]
pub struct ReplayCommand {
    /// The level's path, or - for standard input
    level: PathBuf,
    /// U, D, L and R, and . to wait; or the path of a file that holds them, or - for standard input
    moves: String,
    /// Read a letter as a move alone, and every . as a tick
    #[arg(long)]
    realtime: bool,
    /// Print the board after every move, and not only the last
    #[arg(long)]
    steps: bool,
    /// Print the result as JSON, with one line for each step
    #[arg(long)]
    json: bool,
}

impl ReplayCommand {
    pub fn print(&self, out: &mut Stdout) -> Result<ExitCode> {
        ensure_one_input(&self.level, Some(&self.moves))?;
        let mut game = Game::new(&Source::open(&self.level)?.level()?.setup);
        for (event, step) in parse_moves(&self.moves)?.0.into_iter().zip(1..) {
            // Refused moves, and moves after the end, are skipped.
            let refusal = game.observe(event, timing(self.realtime), |_| {}).err();
            if refusal == Some(Refusal::Over) {
                break;
            }
            if self.steps {
                self.print_step(out, &game, step, event, refusal)?;
            }
        }
        match (self.steps, self.json) {
            (true, _) => {}
            (false, true) => print_json(out, &game_json(&game))?,
            (false, false) => print_board(out, &game)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print_step(
        &self,
        out: &mut Stdout,
        game: &Game,
        step: u64,
        event: Event,
        refusal: Option<Refusal>,
    ) -> io::Result<()> {
        let (letter, refusal) = (Moves(vec![event]), refusal.map(|why| why.to_string()));
        if self.json {
            let mut line = game_json(game);
            line["step"] = json!(step);
            line["move"] = json!(letter);
            line["refused"] = json!(refusal);
            return print_json(out, &line);
        }
        let gap = if step > 1 { "\n" } else { "" };
        let refusal = refusal.map(|why| format!(" (refused: {why})")).unwrap_or_default();
        writeln!(out, "{gap}step {step}: {letter}{refusal}")?;
        print_board(out, game)
    }
}

fn game_json(game: &Game) -> Value {
    json!({
        "outcome": game.outcome().to_string(),
        "prey": JsonPos::from(game.board().prey()),
        "berries": game.berries(),
        "predators": Vec::from_iter(game.board().predators().iter().map(JsonPredator::from)),
    })
}

fn print_board(out: &mut Stdout, game: &Game) -> io::Result<()> {
    let (board, outcome, berries) = (game.board(), game.outcome(), game.berries());
    let (prey, predators) = (board.prey(), board.predators().len());
    write!(out, "{}", board_text(board))?;
    writeln!(out, "{outcome}: prey at {prey}, berries {berries}, predators {predators}")
}
