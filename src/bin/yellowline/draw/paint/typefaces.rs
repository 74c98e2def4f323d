//! The typefaces: those built into the program, and fallbacks from the system for other scripts.

use crate::platform::Typeface;
use ab_glyph::{Font, FontRef};
use std::sync::{LazyLock, RwLock};

pub type Face = &'static FontRef<'static>;

/// Inter Regular for text, Inter SemiBold, and the rounded Fredoka for headings.
static BUILT_IN: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
    let regular: &[u8] = include_bytes!("../../../../../assets/fonts/Inter-Regular.otf");
    // The bold Inter only supplies letters that Fredoka lacks, which is not worth a larger
    // download.
    let bold: &[u8] = match cfg!(target_family = "wasm") {
        true => regular,
        false => include_bytes!("../../../../../assets/fonts/Inter-SemiBold.otf"),
    };
    let round: &[u8] = include_bytes!("../../../../../assets/fonts/Fredoka-SemiBold.ttf");
    [regular, bold, round].map(|bytes| FontRef::try_from_slice(bytes).expect("the font is valid"))
});

static FALLBACKS: RwLock<Vec<Face>> = RwLock::new(Vec::new());

/// Adds `typeface` as a fallback, for as long as the program runs.
pub fn add_fallback(typeface: Typeface) {
    if let Ok(face) = FontRef::try_from_slice_and_index(typeface.bytes.leak(), typeface.index) {
        FALLBACKS.write().expect("nothing panics with it").push(Box::leak(Box::new(face)));
    }
}

/// How many fallbacks there are. When this grows, cached text may have to be drawn again.
pub fn fallback_count() -> usize {
    FALLBACKS.read().expect("nothing panics with it").len()
}

/// Whether no typeface has a glyph for `symbol`.
pub fn is_missing(symbol: char) -> bool {
    face_for(symbol, false).glyph_id(symbol).0 == 0
}

/// The first typeface that has `symbol`, or else the built-in one, which draws a box for it.
pub fn face_for(symbol: char, bold: bool) -> Face {
    let (built_in, has_it) =
        (&BUILT_IN[usize::from(bold)], |face: &Face| face.glyph_id(symbol).0 != 0);
    if bold && has_it(&&BUILT_IN[2]) {
        return &BUILT_IN[2];
    }
    if symbol.is_ascii() || has_it(&built_in) {
        return built_in;
    }
    FALLBACKS
        .read()
        .expect("nothing panics with it")
        .iter()
        .copied()
        .find(has_it)
        .unwrap_or(built_in)
}
