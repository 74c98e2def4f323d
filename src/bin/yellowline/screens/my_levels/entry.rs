//! One card of My levels: unsaved work, or a file.

use crate::platform::Files;
use crate::store::{EntryId, IdentifiedLevel, LevelFile, LevelWithFile, SavedPack};
use crate::ui::navigation::EditorStart;
use std::path::{Path, PathBuf};
use yellowline::level::Label;

/// Where an entry is stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    Draft(EntryId),
    File(PathBuf),
}

/// What an entry holds.
pub enum Contents {
    Level {
        identified: IdentifiedLevel,
        file: Option<LevelFile>,
    },
    Pack(SavedPack),
    /// Why the file cannot be read.
    Unreadable(String),
}

/// One card of My levels: a draft or a file.
pub struct Entry {
    pub location: Location,
    pub contents: Contents,
}

impl From<LevelWithFile> for Contents {
    fn from(LevelWithFile { level, file }: LevelWithFile) -> Self {
        Self::Level { identified: level.into(), file }
    }
}

impl Entry {
    pub fn read(files: &dyn Files, path: PathBuf) -> Self {
        let contents =
            LevelWithFile::open(files, &path).map(Contents::from).unwrap_or_else(|error| {
                SavedPack::open(files, &path)
                    .map_or(Contents::Unreadable(error.to_string()), Contents::Pack)
            });
        Self { location: Location::File(path), contents }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Location::File(path) = &self.location { Some(path) } else { None }
    }

    /// The name of the entry's file, or "not saved" for a draft.
    pub fn file_name(&self) -> String {
        let name = self.path().and_then(Path::file_name).map(|it| it.to_string_lossy());
        Label::new(&name.unwrap_or("not saved".into())).to_string()
    }

    /// The entry's level, unless it is a pack or cannot be read.
    pub fn level(&self) -> Option<&IdentifiedLevel> {
        if let Contents::Level { identified, .. } = &self.contents {
            Some(identified)
        } else {
            None
        }
    }

    pub fn levels(&self) -> &[IdentifiedLevel] {
        match &self.contents {
            Contents::Level { identified, .. } => std::slice::from_ref(identified),
            Contents::Pack(pack) => &pack.levels,
            Contents::Unreadable(_) => &[],
        }
    }

    /// What the editor would open.
    pub fn editor_start(&self) -> Option<EditorStart> {
        let Contents::Level { identified, file } = &self.contents else { return None };
        let document = LevelWithFile { level: identified.level.clone(), file: file.clone() };
        Some(match self.location {
            Location::Draft(id) => EditorStart::Draft(id),
            Location::File(_) => EditorStart::Level(document),
        })
    }
}

/// The files to list: the `ordered` ones, and then any others in `folder`.
pub fn paths_to_list(files: &dyn Files, folder: &Path, mut ordered: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut others = files.list(folder);
    others.retain(|path| {
        path.extension()
            .is_some_and(|it| ["txt", "map"].iter().any(|ours| it.eq_ignore_ascii_case(ours)))
    });
    others.retain(|path| !ordered.contains(path));
    // Shorter numbers sort first, so that level-9 comes before level-10.
    others.sort_by_cached_key(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        (name.trim_end_matches(char::is_numeric).to_owned(), name.len(), path.clone())
    });
    ordered.extend(others);
    ordered.retain(|path| files.is_file(path));
    ordered
}
