//! Levels in text files that the user opens and saves by name.

use super::collection::Entry;
use super::hex_hash;
use crate::platform::Files;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};
use yellowline::level::{Label, Level, Pack, ReadError, Source};
use yellowline::rules::{Grid, Pos, Setup};

/// A level, and the file that Save writes it to. The editor's drafts are stored in this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelWithFile {
    pub level: Level,
    pub file: Option<LevelFile>,
}

impl LevelWithFile {
    /// A small empty board with the prey on it.
    pub fn blank() -> Self {
        Self::without_file(Level::new(Setup::new(Grid::new(10, 8), Pos::new(1, 4))))
    }

    pub fn without_file(level: Level) -> Self {
        Self { level, file: None }
    }

    /// Unsaved work as it is stored. A path that is not UTF-8 is left out, since JSON cannot hold it.
    pub fn draft(level: Level, file: Option<&LevelFile>) -> Self {
        Self { level, file: file.filter(|file| file.path.to_str().is_some()).cloned() }
    }

    /// Opens a level or a map. A map is not tied to its file, so that Save cannot overwrite it.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, ReadError> {
        let source = read_source(files, path)?;
        let text_hash = Some(hex_hash(source.text().as_bytes()));
        let is_level_file = files.is_file(path) && !source.is_map();
        let file = is_level_file.then(|| LevelFile { text_hash, path: files.absolute(path) });
        Ok(Self { level: source.level_or_map()?, file })
    }
}

impl Entry for LevelWithFile {
    const FOLDER: &str = "drafts";

    fn trash_text(&self) -> Option<Pack> {
        Some(Pack { levels: vec![self.level.clone()] })
    }
}

pub(super) fn read_source(files: &dyn Files, path: &Path) -> Result<Source, ReadError> {
    let file = Label::new(&path.to_string_lossy()).to_string();
    match files.open(path) {
        Ok(reader) => Source::read(&file, reader),
        Err(reason) => Err(ReadError::Unreadable { file, reason }),
    }
}

/// A path, with a hash of the text that the game last read or wrote there. The hash tells whether
/// saving would destroy somebody else's changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    pub path: PathBuf,
    #[serde(rename = "seen")]
    text_hash: Option<String>,
}

impl LevelFile {
    /// A file that the game has neither read nor written.
    pub fn new(path: PathBuf) -> Self {
        Self { path, text_hash: None }
    }

    /// The first free one of `STEM-1.txt`, `STEM-2.txt` and so on. A level's name is never used, so
    /// that it cannot become a path.
    pub fn numbered(files: &dyn Files, folder: &Path, stem: &str) -> Self {
        let mut paths = (1_u64..).map(|number| folder.join(format!("{stem}-{number}.txt")));
        Self::new(paths.find(|path| !files.exists(path)).expect("the numbers do not end"))
    }

    /// Whether writing would destroy text that the game has not seen.
    pub fn has_unseen_changes(&self, files: &dyn Files) -> bool {
        let is_as_seen =
            |source: Source| Some(hex_hash(source.text().as_bytes())) == self.text_hash;
        files.exists(&self.path)
            && !(files.is_file(&self.path) && read_source(files, &self.path).is_ok_and(is_as_seen))
    }

    /// Whether the file that the game last saw has been deleted or moved since.
    pub fn is_missing_from_disk(&self, files: &dyn Files) -> bool {
        self.text_hash.is_some() && !files.exists(&self.path)
    }

    /// Whether it holds a pack, which one level must never replace.
    pub fn holds_pack(&self, files: &dyn Files) -> bool {
        files.is_file(&self.path) && read_source(files, &self.path).is_ok_and(|it| it.is_pack())
    }

    pub fn write(&mut self, files: &dyn Files, level: &Level) -> io::Result<()> {
        let text = level.to_string();
        files.write(&self.path, text.as_bytes())?;
        self.text_hash = Some(hex_hash(text.as_bytes()));
        Ok(())
    }
}
