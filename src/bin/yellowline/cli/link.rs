//! `yellowline link` and `yellowline open`: making a share link, and following one.

use super::Stdout;
use super::arguments::{ensure_one_input, parse_moves, timing};
use crate::platform::desktop::SITE;
use crate::store::link::Link;
use crate::ui::navigation::Launch;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use yellowline::lab::Scene;
use yellowline::level::Source;

#[derive(clap::Args)]
pub struct LinkCommand {
    /// The path of a level, a pack or a scene, or - for standard input
    level: PathBuf,
    /// Moves on the level, for a link to their replay; or the path of a file that holds them
    moves: Option<String>,
    /// Read a letter as a move alone, and every . as a tick
    #[arg(long, requires = "moves")]
    realtime: bool,
    /// Open it in the lab, as a scene
    #[arg(long, conflicts_with = "moves")]
    lab: bool,
    /// The address at which the browser build is hosted
    #[arg(long, value_name = "URL", default_value = SITE)]
    site: String,
}

impl LinkCommand {
    pub fn print(&self, out: &mut Stdout) -> Result<ExitCode> {
        ensure_one_input(&self.level, self.moves.as_deref())?;
        let source = Source::open(&self.level)?;
        let link = match &self.moves {
            Some(moves) => {
                Link::Replay(source.level()?, parse_moves(moves)?, timing(self.realtime))
            }
            None if self.lab => {
                let level = source.level()?;
                // A bad lab setting is reported now, and not to whoever follows the link.
                Scene::from_source(&source)?;
                Link::Scene(level)
            }
            None if source.is_pack() => Link::Pack(source.pack()?),
            None => Link::Level(source.level()?),
        };
        writeln!(out, "{}", link.address(&self.site)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// What to open in the window for the link in `text`.
pub fn open(text: &str) -> Result<Launch> {
    let link =
        Link::find(text).context("that is no link of this game; give all of it, in quotes")?;
    Ok(Launch::Link(link?))
}
