//! Getting level text out of a file.

use super::encoding::{Decoded, decode};
use super::plain::PlainText;
use super::text_line::TextLine;
use super::{Label, Level, Pack, ReadError, TextError, map, seams};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most that a text within the limit can take up: as UTF-16, with its byte order mark.
const MAX_FILE_BYTES: usize = 2 * Source::MAX_BYTES + 2;

/// The text of a level, a pack or a map, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    file: String,
    text: String,
}

impl Source {
    /// The limit on the text, measured as UTF-8.
    pub const MAX_BYTES: usize = 8 << 20;

    /// Reads the file at `path`, or standard input if `path` is `-`.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        if path == Path::new("-") {
            return Self::read("standard input", io::stdin());
        }
        let file = Label::new(&path.to_string_lossy()).to_string();
        match File::open(path) {
            Ok(reader) => Self::read(&file, reader),
            Err(reason) => Err(ReadError::Unreadable { file, reason }),
        }
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark, or files of both joined, up to 8 MiB once
    /// decoded. Errors call it `name`.
    pub fn read(name: &str, reader: impl Read) -> Result<Self, ReadError> {
        let file = name.to_owned();
        let mut bytes = Vec::new();
        match reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Err(reason) => return Err(ReadError::Unreadable { file, reason }),
            Ok(size) if size > MAX_FILE_BYTES => return Err(ReadError::TooLarge { file }),
            Ok(_) => {}
        }
        let Decoded { text, is_malformed } = decode(&bytes);
        let is_bad =
            |symbol| symbol == '\0' || (is_malformed && symbol == char::REPLACEMENT_CHARACTER);
        if let Some(offset) = text.find(is_bad) {
            let line = TextLine::last(&text[..text.ceil_char_boundary(offset + 1)]);
            let is_nul = text[offset..].starts_with('\0');
            let cause = if is_nul { "a NUL character" } else { "this is not UTF-8 text" };
            let fault = line.fault(line.width() - 1, cause, "save it as UTF-8 plain text");
            return Err(ReadError::Text { file, fault });
        }
        if text.len() > Self::MAX_BYTES {
            return Err(ReadError::TooLarge { file });
        }
        Ok(Self { file, text })
    }

    /// The text, without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is a Moving AI map, by its text alone.
    pub fn is_map(&self) -> bool {
        map::is_map(&PlainText::new(&self.text).text)
    }

    /// Whether it holds several levels, even if they have faults.
    pub fn is_pack(&self) -> bool {
        seams::has_several(&PlainText::new(&self.text).text)
    }

    /// The level that its text describes.
    pub fn level(&self) -> Result<Level, ReadError> {
        self.text.parse().map_err(|fault| self.blame(fault))
    }

    /// The levels that its text describes, be it one or several.
    pub fn pack(&self) -> Result<Pack, ReadError> {
        self.text.parse().map_err(|fault| self.blame(fault))
    }

    /// As [`Source::level`], but a map is imported, and named after its file.
    pub fn level_or_map(&self) -> Result<Level, ReadError> {
        if !self.is_map() {
            return self.level();
        }
        let stem = Path::new(&self.file).file_stem().unwrap_or_default();
        let level = Level::from_map(&self.text).map_err(|fault| self.blame(fault))?;
        Ok(Level { name: Label::new(&stem.to_string_lossy()), ..level })
    }

    pub(crate) fn blame(&self, fault: TextError) -> ReadError {
        ReadError::Text { file: self.file.clone(), fault }
    }
}
