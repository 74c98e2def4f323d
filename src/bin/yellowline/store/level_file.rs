//! A level, and the file it belongs to.

use super::fingerprint;
use crate::platform::Files;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};
use yellowline::level::{Label, Level, ReadError, Source};
use yellowline::rules::{Grid, Pos, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FiledLevel {
    pub level: Level,
    pub file: Option<LevelFile>,
}

impl FiledLevel {
    /// A small empty board with the prey on it.
    pub fn blank() -> Self {
        Self::unfiled(Level::new(Setup::new(Grid::new(10, 8), Pos::new(1, 4))))
    }

    pub fn unfiled(level: Level) -> Self {
        Self { level, file: None }
    }

    /// Opens a level or a map. A map gets no file, so that saving cannot overwrite it.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ReadError> {
        let source = read(files, path)?;
        let seen = Some(fingerprint(source.text().as_bytes()));
        let is_level_file = files.is_file(path) && !source.is_map();
        let file = is_level_file.then(|| LevelFile { seen, path: files.absolute(path) });
        Ok(Self { level: source.level_or_map()?, file })
    }
}

pub(super) fn read(files: &dyn Files, path: &Path) -> Result<Source, ReadError> {
    let file = Label::new(&path.to_string_lossy()).to_string();
    match files.open(path) {
        Ok(reader) => Source::read(&file, reader),
        Err(reason) => Err(ReadError::Unreadable { file, reason }),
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
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: None }
    }

    /// The first free one of `STEM-1.txt`, `STEM-2.txt`… A level's name plays no part in it.
    pub fn numbered(files: &dyn Files, folder: &Path, stem: &str) -> Self {
        let mut paths = (1_u64..).map(|number| folder.join(format!("{stem}-{number}.txt")));
        Self::new(paths.find(|path| !files.exists(path)).expect("the numbers do not end"))
    }

    /// Whether writing would destroy text that the editor has not seen.
    pub fn holds_other_work(&self, files: &dyn Files) -> bool {
        let is_as_seen = |source: Source| Some(fingerprint(source.text().as_bytes())) == self.seen;
        files.exists(&self.path)
            && !(files.is_file(&self.path) && read(files, &self.path).is_ok_and(is_as_seen))
    }

    /// Whether it holds a pack, which one level must never replace.
    pub fn holds_pack(&self, files: &dyn Files) -> bool {
        files.is_file(&self.path) && read(files, &self.path).is_ok_and(|source| source.is_pack())
    }

    /// Whether JSON can hold its path.
    pub fn can_be_remembered(&self) -> bool {
        self.path.to_str().is_some()
    }

    pub fn write(&mut self, files: &dyn Files, level: &Level) -> io::Result<()> {
        let text = level.to_string();
        files.write(&self.path, text.as_bytes())?;
        self.seen = Some(fingerprint(text.as_bytes()));
        Ok(())
    }
}
