//! `yellowline line`, which prints the tiles and error terms of Bresenham's line.

use super::{Stdout, print_json};
use anyhow::Result;
use serde::{Serialize, Serializer};
use std::io::Write;
use std::process::ExitCode;
use yellowline::rules::{self, Pos};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct LineCommand {
    /// The first tile's column
    x0: i32,
    /// The first tile's row
    y0: i32,
    /// The last tile's column
    x1: i32,
    /// The last tile's row
    y1: i32,
    /// Print the tiles and the error terms as JSON
    #[arg(long)]
    json: bool,
}

/// The output of `--json`. Both arrays are computed while they are written.
#[derive(Serialize)]
struct LineReport<'a> {
    #[serde(serialize_with = "stream_tiles")]
    tiles: &'a LineCommand,
    #[serde(rename = "E", serialize_with = "stream_errors")]
    errors: &'a LineCommand,
}

/// A line can have four billion tiles, so they are never collected.
fn stream_tiles<S: Serializer>(line: &LineCommand, serializer: S) -> Result<S::Ok, S::Error> {
    let tiles = std::iter::once(line.start()).chain(line.steps());
    serializer.collect_seq(tiles.map(|tile| [tile.x, tile.y]))
}

/// Writes the error term at each tile, by walking the line a second time.
fn stream_errors<S: Serializer>(line: &LineCommand, serializer: S) -> Result<S::Ok, S::Error> {
    let mut steps = line.steps();
    serializer.collect_seq(std::iter::successors(Some(steps.error()), |_| {
        steps.next().map(|_| steps.error())
    }))
}

impl LineCommand {
    pub fn print(&self, out: &mut Stdout) -> Result<ExitCode> {
        if self.json {
            print_json(out, &LineReport { tiles: self, errors: self })?;
            return Ok(ExitCode::SUCCESS);
        }
        let mut steps = self.steps();
        let extremes = [self.x0, self.y0, self.x1, self.y1].map(i64::from);
        let digits = extremes.into_iter().chain([2 * steps.error()]).map(|n| n.to_string().len());
        let width = digits.fold(4, usize::max);
        writeln!(out, "{:>width$}  {:>width$}  {:>width$}  {:>width$}", "step", "x", "y", "E")?;
        let mut tile = Some(self.start());
        let mut count = 0_u64;
        while let Some(Pos { x, y }) = tile {
            writeln!(out, "{count:width$}  {x:width$}  {y:width$}  {:width$}", steps.error())?;
            tile = steps.next();
            count += 1;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn start(&self) -> Pos {
        Pos::new(self.x0, self.y0)
    }

    fn steps(&self) -> rules::Line {
        rules::Line::new(self.start(), Pos::new(self.x1, self.y1))
    }
}
