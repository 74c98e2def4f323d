//! The folder that deleted levels go to, so that deleting loses nothing for good.

use crate::platform::Files;
use std::io;
use std::path::{Path, PathBuf};
use yellowline::level::Pack;

pub fn folder(files: &dyn Files) -> PathBuf {
    files.folder().join("deleted")
}

/// Moves a file into the trash, and returns its new path.
pub fn put_file(files: &dyn Files, path: &Path) -> io::Result<PathBuf> {
    let wanted = folder(files).join(path.file_name().unwrap_or_default());
    create_at_free_name(files, &wanted, |free| files.rename(path, free))
}

/// Moves a file from the trash back to `original`, or beside it if that name has been taken since.
/// Returns its new path.
pub fn restore_file(files: &dyn Files, trashed: &Path, original: &Path) -> io::Result<PathBuf> {
    create_at_free_name(files, original, |free| files.rename(trashed, free))
}

/// Writes levels that had no text file of their own.
pub(super) fn put_text(files: &dyn Files, pack: &Pack) -> io::Result<PathBuf> {
    let wanted = folder(files).join(if pack.levels.len() > 1 { "pack.txt" } else { "level.txt" });
    create_at_free_name(files, &wanted, |free| files.write(free, pack.to_string().as_bytes()))
}

/// Calls `create` with the first free name of `a.txt`, `a-2.txt`, `a-3.txt` and so on. It holds a
/// lock meanwhile, so that another copy of the game cannot choose the same name.
fn create_at_free_name(
    files: &dyn Files,
    wanted: &Path,
    create: impl FnOnce(&Path) -> io::Result<()>,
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
    create(&path).map(|()| path)
}
