//! One card of My levels: unsaved work, or a file.

use crate::navigation::Work;
use crate::platform::Files;
use crate::store::{DraftId, FiledLevel, KeptPack, KnownLevel, LevelFile};
use std::path::{Path, PathBuf};
use yellowline::level::Label;

#[derive(Clone, PartialEq)]
pub enum Home {
    Draft(DraftId),
    File(PathBuf),
}

pub enum Holding {
    Level {
        known: KnownLevel,
        file: Option<LevelFile>,
    },
    Pack(KeptPack),
    /// Why the file cannot be read.
    Fault(String),
}

pub struct Entry {
    pub home: Home,
    pub holding: Holding,
}

impl From<FiledLevel> for Holding {
    fn from(FiledLevel { level, file }: FiledLevel) -> Self {
        Self::Level { known: level.into(), file }
    }
}

impl Entry {
    pub fn read(files: &dyn Files, path: PathBuf) -> Self {
        let holding = FiledLevel::open(files, &path).map(Holding::from).unwrap_or_else(|fault| {
            KeptPack::open(files, &path).map_or(Holding::Fault(fault.to_string()), Holding::Pack)
        });
        Self { home: Home::File(path), holding }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Home::File(path) = &self.home { Some(path) } else { None }
    }

    /// Its file's name, or that it has none.
    pub fn place(&self) -> String {
        let name = self.path().and_then(Path::file_name).map(|it| it.to_string_lossy());
        Label::new(&name.unwrap_or("not saved".into())).to_string()
    }

    /// The level to show on its card.
    pub fn known(&self) -> Option<&KnownLevel> {
        if let Holding::Level { known, .. } = &self.holding { Some(known) } else { None }
    }

    pub fn levels(&self) -> &[KnownLevel] {
        match &self.holding {
            Holding::Level { known, .. } => std::slice::from_ref(known),
            Holding::Pack(pack) => &pack.levels,
            Holding::Fault(_) => &[],
        }
    }

    /// What the editor would open.
    pub fn work(&self) -> Option<Work> {
        let Holding::Level { known, file } = &self.holding else { return None };
        let document = FiledLevel { level: known.level.clone(), file: file.clone() };
        Some(match self.home {
            Home::Draft(id) => Work::Restore(id, document),
            Home::File(_) => Work::Open(document),
        })
    }
}

/// The files to list: the `ordered` ones, and then any others in `folder`.
pub fn paths_to_list(files: &dyn Files, folder: &Path, mut ordered: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut others = files.list(folder);
    others.retain(|path| path.extension().is_some_and(|it| it == "txt" || it == "map"));
    others.retain(|path| !ordered.contains(path));
    // By length before number, so that level-9 comes before level-10.
    others.sort_by_cached_key(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        (name.trim_end_matches(char::is_numeric).to_owned(), name.len(), path.clone())
    });
    ordered.extend(others);
    ordered.retain(|path| files.is_file(path));
    ordered
}
