//! Turns the bytes of a file into text.
//!
//! This uses only the standard library. `encoding_rs` would do it in one call, but its tables for
//! other encodings would make the browser build a tenth larger.

/// The text of a file, without the byte order mark at its start.
pub struct Decoded {
    /// The text, with U+FFFD in place of any bytes that could not be decoded.
    pub text: String,
    /// Whether there were such bytes.
    pub is_malformed: bool,
}

/// Decodes UTF-16 if `bytes` start with its byte order mark, and UTF-8 otherwise.
pub fn decode(bytes: &[u8]) -> Decoded {
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Decoded {
            text: String::from_utf8_lossy(rest).into(),
            is_malformed: str::from_utf8(rest).is_err(),
        },
    }
}

fn decode_utf16(bytes: &[u8], code_unit: fn([u8; 2]) -> u16) -> Decoded {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units = Vec::from_iter(pairs.iter().copied().map(code_unit));
    let mut text = String::from_utf16_lossy(&units);
    text.extend(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER));
    Decoded { text, is_malformed: !odd_byte.is_empty() || String::from_utf16(&units).is_err() }
}
