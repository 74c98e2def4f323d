//! The temporary files that saving goes through.
//!
//! Each is locked while it is being written. The system drops a lock when its process dies, so a
//! temporary file that is not locked was left by a crash, and is safe to delete.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use tempfile::NamedTempFile;

/// A temporary file's name is this and some random letters. No other program's file is deleted.
const PREFIX: &str = ".tmp-yellowline-";
const RANDOM_LETTERS: usize = 6;

/// Creates a locked temporary file in `folder`, after deleting the abandoned ones there.
pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_ours) {
        _ = delete_if_abandoned(&entry.path());
    }
    loop {
        // `create_new` gives it the usual permissions of a new file, and not a private one's.
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .make_in(folder, |path| File::create_new(path))?;
        // Where the file system has no locks, nobody else can take one to delete the file either.
        _ = file.as_file().lock();
        // Another copy of the game may have deleted it in the instant before it was locked.
        if file.path().try_exists()? {
            return Ok(file);
        }
    }
}

fn is_ours(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    letters.is_some_and(|letters| letters.len() == RANDOM_LETTERS)
        && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn delete_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    file.try_lock()?;
    fs::remove_file(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_abandoned_files_are_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = create_in(folder.path()).unwrap();
        let [abandoned, foreign, renamed] =
            [".tmp-yellowline-a1B2c3", ".tmpa1B2c3", ".tmp-yellowline-a1B2c3.txt"]
                .map(|name| folder.path().join(name));
        for path in [&abandoned, &foreign, &renamed] {
            fs::write(path, "half a save").unwrap();
        }
        create_in(folder.path()).unwrap();
        assert!(!abandoned.exists());
        assert!(in_use.path().exists() && foreign.exists() && renamed.exists());
    }
}
