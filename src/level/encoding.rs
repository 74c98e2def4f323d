//! Turning bytes into text, where `cat` may have joined UTF-16 files to UTF-8 ones.

use std::borrow::Cow;

/// Text, with a replacement character for each fault, and no byte order mark at its start.
pub struct Decoded {
    /// The text.
    pub text: String,
    /// Whether it had a fault.
    pub is_malformed: bool,
}

const LITTLE_ENDIAN: [u8; 2] = [0xff, 0xfe];
const BIG_ENDIAN: [u8; 2] = [0xfe, 0xff];

/// Reads UTF-8, and UTF-16 after a byte order mark.
pub fn decode(mut bytes: &[u8]) -> Decoded {
    let (mut text, mut is_malformed) = (String::new(), false);
    while !bytes.is_empty() {
        let (part, rest) = bytes.split_at(match *bytes {
            [0xff, 0xfe, ..] => 2 + utf16_length(&bytes[2..], BIG_ENDIAN),
            [0xfe, 0xff, ..] => 2 + utf16_length(&bytes[2..], LITTLE_ENDIAN),
            _ => utf8_length(bytes),
        });
        let (read, is_lossy) = match *part {
            [0xff, 0xfe, ..] => from_utf16(part, u16::from_le_bytes),
            [0xfe, 0xff, ..] => from_utf16(part, u16::from_be_bytes),
            _ => (String::from_utf8_lossy(part), str::from_utf8(part).is_err()),
        };
        // A later mark stays, since it shows where a file began.
        text += read.strip_prefix('\u{feff}').filter(|_| text.is_empty()).unwrap_or(&read);
        (is_malformed, bytes) = (is_malformed || is_lossy, rest);
    }
    Decoded { text, is_malformed }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'static, str>, bool) {
    let (pairs, odd) = bytes.as_chunks();
    // Half a unit is read as half a character, which is a fault.
    let units = Vec::from_iter(pairs.iter().copied().map(unit).chain(odd.iter().map(|_| 0xd800)));
    match String::from_utf16(&units) {
        Ok(text) => (text.into(), false),
        Err(_) => (String::from_utf16_lossy(&units).into(), true),
    }
}

/// Up to the mark of a UTF-16 file, which is never part of UTF-8.
fn utf8_length(bytes: &[u8]) -> usize {
    bytes.windows(2).position(|it| it == LITTLE_ENDIAN || it == BIG_ENDIAN).unwrap_or(bytes.len())
}

/// Up to the mark of the other byte order, or to a UTF-8 level. That has no mark to go by, but it
/// has `name` in single bytes, and none of the zero bytes that the rows above it have.
fn utf16_length(bytes: &[u8], other_mark: [u8; 2]) -> usize {
    let is_name =
        |at: usize| bytes.get(at..at + 4).is_some_and(|it| it.eq_ignore_ascii_case(b"name"));
    let mut after_last_zero = 0;
    for (unit, at) in bytes.chunks_exact(2).zip((0..).step_by(2)) {
        if unit == other_mark {
            return at;
        } else if unit.contains(&0) {
            after_last_zero = at + 2;
        } else if is_name(at) || is_name(at + 1) {
            return after_last_zero;
        }
    }
    bytes.len()
}
