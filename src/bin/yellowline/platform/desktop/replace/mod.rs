//! Saves a file the way a text editor does: atomically, and keeping its links, owner and
//! permissions.
//!
//! The new contents go to a temporary file in the same folder, which is then renamed over the old
//! one, so a crash leaves either the old contents or the new. `temp_file` makes those files, and
//! clears away the ones that a crash left behind.

mod temp_file;

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use tempfile::NamedTempFile;

/// More symbolic links in a chain than any system follows.
const MAX_SYMLINKS: usize = 64;

/// Asks the system to put a file's contents on the disk. Tests pass one that fails.
type Fsync = fn(&File) -> io::Result<()>;

/// Makes `bytes` the contents of the file at `path`, which need not exist yet.
///
/// The file is overwritten in place only where a rename cannot work: when it has other hard links,
/// when its owner cannot be kept, or when its folder is read-only.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_using(File::sync_all, path, bytes)
}

fn replace_using(fsync: Fsync, path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a device or a pipe instead of writing to it.
    if is_special_file(path) {
        return fs::write(path, bytes);
    }
    let path = follow_symlinks(path)?;
    let mut new = match open_existing(&path)? {
        None => temp_file::create_in(folder_of(&path))?,
        Some(mut old) => match temp_file_like(&old.metadata()?, folder_of(&path)) {
            Ok(new) => new,
            Err(_) => {
                overwrite_in_place(&mut old, bytes)?;
                return ignore_unsupported(fsync(&old));
            }
        },
    };
    new.write_all(bytes)?;
    ignore_unsupported(fsync(new.as_file()))?;
    new.persist(&path)?;
    // The rename changed the folder, so that is synced too, on the systems that allow it.
    _ = File::open(folder_of(&path)).and_then(|folder| fsync(&folder));
    Ok(())
}

/// Writes a new file in `folder`, under the first of `names` that is free, and returns its path.
pub fn create_new(
    folder: &Path,
    names: impl Iterator<Item = String>,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    let mut new = temp_file::create_in(folder)?;
    new.write_all(bytes)?;
    ignore_unsupported(new.as_file().sync_all())?;
    for path in names.map(|name| folder.join(name)) {
        match new.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => new = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Checks that [`replace`] would have permission to write `path`, without changing the file.
pub fn check_permission(path: &Path) -> io::Result<()> {
    if is_special_file(path) || open_existing(path)?.is_some() {
        return Ok(());
    }
    temp_file::create_in(folder_of(&follow_symlinks(path)?)).map(drop)
}

/// Treats an `fsync` that the file system does not offer as done. Network shares often refuse it,
/// as SMB does on macOS, and yet they store the file. Any other error means that data was lost.
fn ignore_unsupported(fsync_result: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let unsupported = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY]
            .map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(windows)]
    let unsupported = [1, 50];
    match fsync_result {
        Err(error) if error.raw_os_error().is_some_and(|code| unsupported.contains(&code)) => {
            Ok(())
        }
        result => result,
    }
}

/// Whether something other than a regular file is at `path`, such as a device or a pipe.
fn is_special_file(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

/// Where a chain of symbolic links ends. Unlike `canonicalize`, it needs no file to be there yet.
fn follow_symlinks(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path::absolute(path)?), follow);
    Ok(chain.take(MAX_SYMLINKS).last().unwrap_or_default())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Opens the file at `path` for writing, or returns `None` if there is none.
fn open_existing(path: &Path) -> io::Result<Option<File>> {
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        // The system lets an administrator open a read-only file, but its owner meant it to stay.
        Ok(file) if file.metadata()?.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        opened => opened.map(Some),
    }
}

/// A temporary file with the owner and permissions of the `old` one. It fails if a rename would
/// separate the old file from its other hard links.
fn temp_file_like(old: &Metadata, folder: &Path) -> io::Result<NamedTempFile> {
    let new = temp_file::create_in(folder)?;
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

fn overwrite_in_place(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    // The part that makes the file longer is written first, so that a full disk fails before the
    // old contents are touched.
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(bytes.len().min(old_length as usize));
    file.write_all(tail).inspect_err(|_| _ = file.set_len(old_length))?;
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use rustix::io::Errno;

    #[test]
    fn a_file_system_without_fsync_still_saves() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.txt");
        let save = |fsync, text: &str| {
            replace_using(fsync, &path, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        };
        save(|_| Err(Errno::NOTSUP.into()), "created");
        save(|_| Err(Errno::INVAL.into()), "replaced");
        fs::hard_link(&path, folder.path().join("link.txt")).unwrap();
        save(|_| Err(Errno::NOTTY.into()), "overwritten in place");
    }

    #[test]
    fn an_fsync_that_lost_data_is_an_error_and_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.txt");
        fs::write(&path, "old").unwrap();
        assert!(replace_using(|_| Err(Errno::IO.into()), &path, b"new").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
