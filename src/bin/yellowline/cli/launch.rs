//! The commands that open a window. Their input is read first, so that faults show without one.

use super::arguments::{check_writable, ensure_one_input, parse_moves, timing};
use crate::platform::desktop::Disk;
use crate::screens::can_take_moves;
use crate::store::{LevelFile, LevelWithFile, SavedPack};
use crate::ui::navigation::{Destination, Launch, Mode, Series};
use anyhow::{Result, ensure};
use std::path::{self, Path, PathBuf};
use yellowline::level::Source;
use yellowline::play::Recording;

#[derive(clap::Args)]
pub struct Play {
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

impl Play {
    pub fn launch(self) -> Result<Launch> {
        ensure_one_input(&self.level, self.watch.as_deref())?;
        let level = Source::open(&self.level)?.level()?;
        let Self { turns, record, .. } = self;
        if let Some(file) = &record {
            check_writable(file)?;
            let is_free = can_take_moves(&Disk::default(), file);
            ensure!(
                is_free,
                "{file:?}: recording would overwrite the level or other text in it; name another file"
            );
        }
        Ok(Launch::Level(match self.watch.as_deref().map(parse_moves).transpose()? {
            Some(moves) => Destination::Playback(Recording::Level(level, moves, timing(!turns))),
            None if turns => Destination::Puzzle { level, series: Series::Single, record },
            None => Destination::Round { level, record },
        }))
    }
}

pub fn puzzles(path: Option<PathBuf>) -> Result<Launch> {
    let Some(path) = path else { return Ok(Launch::Mode(Mode::Puzzles)) };
    // The name of a pipe would make a poor title.
    Ok(Launch::Pack(if path != Path::new("-") && path.is_file() {
        SavedPack::open(&Disk::default(), &path)?
    } else {
        SavedPack::without_file(Source::open(&path)?.pack()?)
    }))
}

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
