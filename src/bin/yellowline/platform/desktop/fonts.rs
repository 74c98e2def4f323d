//! Finds installed fonts for characters that the built-in fonts lack.

use crate::platform::Typeface;
use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, Style};

/// Fallback faces that together cover as many of `symbols` as possible. Upright, regular-weight,
/// sans-serif faces are tried first.
pub fn find(mut symbols: Vec<char>) -> Vec<Typeface> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let name = face.post_script_name.as_str();
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !name.contains("Sans"),
            name,
        )
    });
    let mut load_if_useful = |bytes: &[u8], index| {
        let (font, before) = (FontRef::try_from_slice_and_index(bytes, index).ok()?, symbols.len());
        // A colour emoji font has glyphs with no outlines, which the game cannot draw.
        let draws = |symbol: char, id: ab_glyph::GlyphId| {
            id.0 != 0 && (symbol.is_whitespace() || font.outline(id).is_some())
        };
        symbols.retain(|&symbol| !draws(symbol, font.glyph_id(symbol)));
        (symbols.len() < before).then(|| Typeface { bytes: bytes.into(), index })
    };
    faces.iter().filter_map(|face| fonts.with_face_data(face.id, &mut load_if_useful)?).collect()
}
