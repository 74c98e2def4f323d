//! The `play`, `puzzles` and `edit` commands. Each reads and checks its input before the window
//! opens, so that bad input is reported in the terminal.

use super::arguments::{check_writable, ensure_one_input, parse_moves, timing};
use crate::platform::desktop::Disk;
use crate::screens::can_take_moves;
use crate::store::{LevelFile, LevelWithFile, SavedPack};
use crate::ui::navigation::{Destination, Launch, Mode, PuzzleSource};
use anyhow::{Result, ensure};
use std::path::{self, Path, PathBuf};
use yellowline::level::Source;
use yellowline::play::Recording;

#[derive(clap::Args)]
pub struct PlayCommand {
    /// The level's path, or - for standard input
    level: PathBuf,
    /// Play turn by turn, with undo and hints
    #[arg(long)]
    turns: bool,
    /// Write the moves to FILE when a round ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch these moves, or those in this file, instead of playing
    #[arg(long, value_name = "MOVES", conflicts_with = "record")]
    watch: Option<String>,
}

impl PlayCommand {
    /// Reads the level, and chooses the screen that plays it or replays the given moves.
    pub fn launch(self) -> Result<Launch> {
        ensure_one_input(&self.level, self.watch.as_deref())?;
        let level = Source::open(&self.level)?.level()?;
        let Self { turns, record, .. } = self;
        if let Some(file) = &record {
            check_writable(file)?;
            let is_safe_to_overwrite = can_take_moves(&Disk::default(), file);
            ensure!(
                is_safe_to_overwrite,
                "{file:?}: recording would overwrite the level or other text in it; name another file"
            );
        }
        Ok(Launch::Level(match self.watch.as_deref().map(parse_moves).transpose()? {
            Some(moves) => Destination::Playback(Recording::Level(level, moves, timing(!turns))),
            None if turns => Destination::Puzzle { level, source: PuzzleSource::Single, record },
            None => Destination::RealTimeLevel { level, record },
        }))
    }
}

/// Opens the list of puzzles, adding the pack at `path` if one is given.
pub fn puzzles(path: Option<PathBuf>) -> Result<Launch> {
    let Some(path) = path else { return Ok(Launch::Mode(Mode::Puzzles)) };
    // A pack is named after its file, but not after a pipe such as `/dev/fd/63`.
    Ok(Launch::Pack(if path != Path::new("-") && path.is_file() {
        SavedPack::open(&Disk::default(), &path)?
    } else {
        SavedPack::without_file(Source::open(&path)?.pack()?)
    }))
}

/// Opens the editor. If no file is at `path` yet, it starts a blank level that will be saved there.
pub fn edit(path: Option<PathBuf>) -> Result<Launch> {
    let Some(path) = path else { return Ok(Launch::Mode(Mode::Editor)) };
    if path == Path::new("-") {
        return Ok(Launch::Editor(LevelWithFile::without_file(
            Source::open(&path)?.level_or_map()?,
        )));
    }
    if path.exists() {
        return Ok(Launch::Editor(LevelWithFile::open(&Disk::default(), &path)?));
    }
    check_writable(&path)?;
    Ok(Launch::Editor(LevelWithFile {
        file: Some(LevelFile::new(path::absolute(path)?)),
        ..LevelWithFile::blank()
    }))
}
