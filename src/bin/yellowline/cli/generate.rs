//! `yellowline generate`, which prints a new puzzle.

use super::Stdout;
use super::progress::with_progress;
use anyhow::Result;
use std::io::Write;
use std::process::ExitCode;
use yellowline::puzzle::{self, Difficulty};

pub fn generate(seed: Option<u64>, difficulty: Difficulty, out: &mut Stdout) -> Result<ExitCode> {
    let seed = seed.unwrap_or_else(crate::platform::desktop::random_seed);
    let Some(level) =
        with_progress("done", |progress| puzzle::generate(seed, difficulty, progress))
    else {
        eprintln!("error: seed {seed} gave no {difficulty} puzzle; try another seed");
        return Ok(ExitCode::FAILURE);
    };
    write!(out, "{level}")?;
    Ok(ExitCode::SUCCESS)
}
