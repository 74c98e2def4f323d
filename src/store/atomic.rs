//! Replacing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Writes `bytes` beside `path`, then renames. An old file's permissions and symlinks still hold.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A rename would replace a device or a pipe instead of writing to it.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let path = if old.is_some() { path.canonicalize() } else { std::path::absolute(path) }?;
    let folder = path.parent().unwrap_or(&path);
    // Made with `create_new`, it gets a new file's usual permissions and not a temporary one's.
    let mut new = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
