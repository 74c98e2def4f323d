//! Turning bytes into text, where `cat` may have joined UTF-16 files to UTF-8 ones.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

pub(super) struct Decoded {
    /// With a replacement character for each fault, and no byte order mark at its start.
    pub text: String,
    pub is_malformed: bool,
}

pub(super) fn decode(mut bytes: &[u8]) -> Decoded {
    let mut decoded = Decoded { text: String::new(), is_malformed: false };
    while !bytes.is_empty() {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let rest = &bytes[mark..];
        let length =
            if encoding == UTF_8 { utf8_length(rest) } else { utf16_length(rest, encoding) };
        // A later mark stays, since it shows where a file began.
        let start = if decoded.text.is_empty() { mark } else { 0 };
        let (text, is_malformed) =
            encoding.decode_without_bom_handling(&bytes[start..mark + length]);
        decoded.text += &text;
        decoded.is_malformed |= is_malformed;
        bytes = &rest[length..];
    }
    decoded
}

/// Up to the mark of a UTF-16 file, which is never part of UTF-8.
fn utf8_length(bytes: &[u8]) -> usize {
    bytes.windows(2).position(|it| matches!(it, [0xff, 0xfe] | [0xfe, 0xff])).unwrap_or(bytes.len())
}

/// Up to the mark of the other byte order, or to a UTF-8 level. That has no mark to go by, but it
/// has `name` in single bytes, and none of the zero bytes that the rows above it have.
fn utf16_length(bytes: &[u8], encoding: &'static Encoding) -> usize {
    let other_mark = if encoding == UTF_16BE { [0xff, 0xfe] } else { [0xfe, 0xff] };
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
