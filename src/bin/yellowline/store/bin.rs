//! Where deleted levels go, so that none is lost for good.

use super::outbox::{Outbox, ParcelName};
use crate::platform::Files;
use std::io;
use std::path::{Path, PathBuf};
use yellowline::level::Pack;

pub struct Bin {
    pub folder: PathBuf,
    texts_put: usize,
}

impl Bin {
    pub const FOLDER: &str = "deleted";

    pub(super) fn new(files: &dyn Files) -> Self {
        Self { folder: files.folder().join(Self::FOLDER), texts_put: 0 }
    }

    /// Moves a file in, and tells where it now is.
    pub fn put_file(&self, files: &dyn Files, path: &Path) -> io::Result<PathBuf> {
        move_to(files, path, &self.folder.join(path.file_name().unwrap_or_default()))
    }

    /// Moves a file back to `home`, or beside it if that is taken, and tells where it now is.
    pub fn take_file(files: &dyn Files, binned: &Path, home: &Path) -> io::Result<PathBuf> {
        move_to(files, binned, home)
    }

    /// Writes levels that have no file of their own, and tells what their removal must wait for.
    pub(super) fn put_text(&mut self, pack: Pack, outbox: &mut Outbox) -> ParcelName {
        self.texts_put += 1;
        let wanted = self.folder.join(if pack.levels.len() > 1 { "pack.txt" } else { "level.txt" });
        let name = format!("{}/{}", Self::FOLDER, self.texts_put);
        outbox.post(name.clone(), Vec::new(), move |folder| {
            let (files, text) = (&*folder.files, pack.to_string());
            fill_free_name(files, &wanted, |path| files.write(path, text.as_bytes())).map(drop)
        });
        name
    }
}

fn move_to(files: &dyn Files, from: &Path, wanted: &Path) -> io::Result<PathBuf> {
    fill_free_name(files, wanted, |path| files.rename(from, path))
}

/// Calls `fill` with `a.txt`, or else the first free one of `a-2.txt`, `a-3.txt`… It holds a lock,
/// so that another copy of the game cannot choose the same.
fn fill_free_name(
    files: &dyn Files,
    wanted: &Path,
    fill: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    files.make_folder(wanted.parent().unwrap_or(files.folder()))?;
    let _lock = files.lock(&files.folder().join(".deleted.lock"))?;
    let numbered = |number: u64| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        wanted.with_file_name(name).with_added_extension(wanted.extension().unwrap_or_default())
    };
    let mut paths = std::iter::once(wanted.into()).chain((2..).map(numbered));
    let path = paths.find(|path| !files.exists(path)).expect("the numbers do not end");
    fill(&path).map(|()| path)
}
