//! Replacing a file's contents as a text editor does: safely, and leaving it the same file.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use tempfile::NamedTempFile;

/// More than the system itself follows.
const MOST_LINKS: usize = 64;

/// Writes beside the file and renames, so that a crash cannot cut it off. Where that would part it
/// from its other names or its owner, or its folder is closed, it is written in place.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a device or a pipe instead of writing to it.
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let path = target_of(path)?;
    let mut new = match open_existing(&path)? {
        None => beside(&path)?,
        Some(old) => match stand_in_for(&path, &old.metadata()?) {
            Ok(new) => new,
            Err(_) => return overwrite(old, bytes),
        },
    };
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    // The rename is in the folder. Not every system lets a folder be synced.
    _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a whole new file in `folder`, under the first of `names` that is free.
pub fn add(
    folder: &Path,
    names: impl Iterator<Item = String>,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    let mut new = beside(&folder.join("new"))?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    for path in names.map(|name| folder.join(name)) {
        match new.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => new = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Fails as [`replace`] would for want of permission, and changes nothing.
pub fn try_writing(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) || open_existing(path)?.is_some() {
        return Ok(());
    }
    beside(&target_of(path)?).map(drop)
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path::absolute(path)?), follow);
    Ok(chain.take(MOST_LINKS).last().unwrap_or_default())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn open_existing(path: &Path) -> io::Result<Option<File>> {
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        // The system lets an administrator write to it all the same.
        Ok(file) if file.metadata()?.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        opened => opened.map(Some),
    }
}

/// Made with `create_new`, it gets a new file's usual permissions and not a temporary one's.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))
}

/// A new file that can take the place of the `old` one with nobody the wiser.
fn stand_in_for(path: &Path, old: &Metadata) -> io::Result<NamedTempFile> {
    let new = beside(path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if old.nlink() > 1 {
            return Err(ErrorKind::TooManyLinks.into());
        }
        fchown(new.as_file(), Some(old.uid()), Some(old.gid()))?;
    }
    new.as_file().set_permissions(old.permissions())?;
    Ok(new)
}

fn overwrite(mut file: File, bytes: &[u8]) -> io::Result<()> {
    // What needs new room goes first, so that a full disk fails before the old text is touched.
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(bytes.len().min(old_length as usize));
    file.write_all(tail).inspect_err(|_| _ = file.set_len(old_length))?;
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}
