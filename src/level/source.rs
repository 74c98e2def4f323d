//! Reads a file of level text, within the size limit, and names the file in its errors.

use super::clean_text::CleanText;
use super::encoding::{Decoded, decode};
use super::text_line::TextLine;
use super::{Label, Level, Pack, ReadError, TextError, map, pack_split};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The largest file whose text can be within the limit: UTF-16, with its byte order mark.
const MAX_FILE_BYTES: usize = 2 * Source::MAX_BYTES + 2;

/// The text of a level, a pack or a map, and the name of the file that it came from.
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

    /// Reads UTF-8, or UTF-16 with a byte order mark, up to 8 MiB once decoded. Errors call the
    /// file `name`.
    pub fn read(name: &str, reader: impl Read) -> Result<Self, ReadError> {
        let file = name.to_owned();
        let mut bytes = Vec::new();
        match reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Err(reason) => return Err(ReadError::Unreadable { file, reason }),
            Ok(size) if size > MAX_FILE_BYTES => return Err(ReadError::TooLarge { file }),
            Ok(_) => {}
        }
        let decoded = decode(&bytes);
        if let Err(error) = check_encoding(&bytes, &decoded) {
            return Err(ReadError::Text { file, error });
        }
        if decoded.text.len() > Self::MAX_BYTES {
            return Err(ReadError::TooLarge { file });
        }
        Ok(Self { file, text: decoded.text })
    }

    /// The text, without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the text is a Moving AI map. The file's name plays no part.
    pub fn is_map(&self) -> bool {
        map::is_map(&CleanText::new(&self.text).text)
    }

    /// Whether the text holds several levels, even if they have errors.
    pub fn is_pack(&self) -> bool {
        pack_split::has_several_levels(&CleanText::new(&self.text).text)
    }

    /// Parses the text as exactly one level.
    pub fn level(&self) -> Result<Level, ReadError> {
        self.text.parse().map_err(|error| self.with_file_name(error))
    }

    /// Parses the text as one or more levels.
    pub fn pack(&self) -> Result<Pack, ReadError> {
        self.text.parse().map_err(|error| self.with_file_name(error))
    }

    /// Like [`Source::level`], but a map is imported too, and named after its file.
    pub fn level_or_map(&self) -> Result<Level, ReadError> {
        if !self.is_map() {
            return self.level();
        }
        let stem = Path::new(&self.file).file_stem().unwrap_or_default();
        let level = Level::from_map(&self.text).map_err(|error| self.with_file_name(error))?;
        Ok(Level { name: Label::new(&stem.to_string_lossy()), ..level })
    }

    /// Adds the file's name to an error in its text.
    pub(crate) fn with_file_name(&self, error: TextError) -> ReadError {
        ReadError::Text { file: self.file.clone(), error }
    }
}

/// Refuses a file that is not all in one of the encodings that we read, at its first bad character.
fn check_encoding(bytes: &[u8], decoded: &Decoded) -> Result<(), TextError> {
    let Decoded { text, is_malformed } = decoded;
    let undecodable = text.find(char::REPLACEMENT_CHARACTER).filter(|_| *is_malformed);
    let first_nul = text.find('\0');
    let bad_places = [undecodable, first_nul, find_encoding_change(bytes)];
    let Some(offset) = bad_places.into_iter().flatten().min() else { return Ok(()) };
    let line = TextLine::last(&text[..text.ceil_char_boundary(offset + 1)]);
    let cause = if Some(offset) == first_nul {
        "a NUL character"
    } else {
        "this is not UTF-8 text, or the file mixes encodings"
    };
    Err(line.error_at(line.width().saturating_sub(1), cause, "save it as UTF-8 plain text"))
}

/// Where a level in another encoding was joined to a UTF-16 file, as an offset in the decoded text.
///
/// Almost any bytes are valid UTF-16, so that level would decode to nonsense without an error, and
/// could vanish into a comment. It shows by its `name` in single bytes, or by a byte order mark
/// that is the wrong way round.
fn find_encoding_change(bytes: &[u8]) -> Option<usize> {
    let reversed_mark = match bytes {
        [0xff, 0xfe, ..] => [0xfe, 0xff],
        [0xfe, 0xff, ..] => [0xff, 0xfe],
        _ => return None,
    };
    let other_order = bytes.chunks(2).position(|unit| unit == reversed_mark);
    let utf8_name = bytes.windows(4).position(|word| word.eq_ignore_ascii_case(b"name"));
    let units_before = other_order.into_iter().chain(utf8_name.map(|byte| byte / 2)).min()?;
    Some(decode(&bytes[..2 * units_before]).text.len())
}
