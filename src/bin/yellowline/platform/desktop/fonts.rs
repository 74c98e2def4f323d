//! Finding fonts on the system.

use crate::platform::Typeface;
use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, Style};

/// A few plain faces that between them draw as many of `symbols` as can be drawn.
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
    let mut if_useful = |bytes: &[u8], index| {
        let (font, before) = (FontRef::try_from_slice_and_index(bytes, index).ok()?, symbols.len());
        // A font of coloured pictures has advances, but no outlines.
        let draws = |symbol: char, id: ab_glyph::GlyphId| {
            id.0 != 0 && (symbol.is_whitespace() || font.outline(id).is_some())
        };
        symbols.retain(|&symbol| !draws(symbol, font.glyph_id(symbol)));
        (symbols.len() < before).then(|| Typeface { bytes: bytes.into(), index })
    };
    faces.iter().filter_map(|face| fonts.with_face_data(face.id, &mut if_useful)?).collect()
}
