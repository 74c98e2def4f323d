//! A level being edited, and the file it belongs to.

use super::{fingerprint, write_atomically};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};
use yellowline::level::{Level, ReadError, Source};
use yellowline::rules::{Grid, Pos, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub level: Level,
    pub file: Option<LevelFile>,
}

impl Document {
    /// A small empty board with the prey on it.
    pub fn blank() -> Self {
        Self::unfiled(Level::new(Setup::new(Grid::new(10, 8), Pos::new(1, 4))))
    }

    pub fn unfiled(level: Level) -> Self {
        Self { level, file: None }
    }

    /// Opens a level or a map. A map gets no file, so that saving cannot overwrite it.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let source = Source::open(path)?;
        let seen = Some(fingerprint(source.text().as_bytes()));
        let is_level_file = path != Path::new("-") && path.is_file() && !source.is_map();
        let file = is_level_file.then(|| LevelFile { seen, ..LevelFile::new(path) });
        Ok(Self { level: source.level_or_map()?, file })
    }
}

/// A path, and what the editor last saw there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    pub path: PathBuf,
    seen: Option<String>,
}

impl LevelFile {
    /// A file that the editor has neither read nor written.
    pub fn new(path: &Path) -> Self {
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.into()), seen: None }
    }

    /// The first free one of `level-1.txt`, `level-2.txt`… A level's name plays no part in it.
    pub fn next_in(folder: &Path) -> Self {
        let mut paths = (1_u64..).map(|number| folder.join(format!("level-{number}.txt")));
        Self::new(&paths.find(|path| !path.exists()).expect("the numbers do not end"))
    }

    /// Whether writing would destroy text that the editor has not seen.
    pub fn holds_other_work(&self) -> bool {
        let is_as_seen = |source: Source| Some(fingerprint(source.text().as_bytes())) == self.seen;
        self.path.exists()
            && !(self.path.is_file() && Source::open(&self.path).is_ok_and(is_as_seen))
    }

    /// Whether JSON can hold its path.
    pub fn can_be_remembered(&self) -> bool {
        self.path.to_str().is_some()
    }

    pub fn write(&mut self, level: &Level) -> io::Result<()> {
        let text = level.to_string();
        write_atomically(&self.path, text.as_bytes())?;
        self.seen = Some(fingerprint(text.as_bytes()));
        Ok(())
    }
}
