//! The typefaces: our own, and any that were borrowed from the system.

use crate::platform::Typeface;
use ab_glyph::{Font, FontRef};
use std::sync::{LazyLock, RwLock};

pub type Face = &'static FontRef<'static>;

static OWN: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
    let regular: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.otf");
    // It serves only the letters that the round one lacks, which is not worth a page's download.
    let bold: &[u8] = match cfg!(target_family = "wasm") {
        true => regular,
        false => include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf"),
    };
    let round: &[u8] = include_bytes!("../../../../assets/fonts/Fredoka-SemiBold.ttf");
    [regular, bold, round].map(|bytes| FontRef::try_from_slice(bytes).expect("the font is valid"))
});

static BORROWED: RwLock<Vec<Face>> = RwLock::new(Vec::new());

/// Keeps `typeface` for as long as the program runs.
pub fn borrow(typeface: Typeface) {
    if let Ok(face) = FontRef::try_from_slice_and_index(typeface.bytes.leak(), typeface.index) {
        BORROWED.write().expect("nothing panics with it").push(Box::leak(Box::new(face)));
    }
}

/// Text that was drawn before this last grew may look different now.
pub fn borrowed_count() -> usize {
    BORROWED.read().expect("nothing panics with it").len()
}

pub fn lack(symbol: char) -> bool {
    face_for(symbol, false).glyph_id(symbol).0 == 0
}

/// The first face that has `symbol`, or else ours, which draws a box.
pub fn face_for(symbol: char, bold: bool) -> Face {
    let (own, has_it) = (&OWN[usize::from(bold)], |face: &Face| face.glyph_id(symbol).0 != 0);
    if bold && has_it(&&OWN[2]) {
        return &OWN[2];
    }
    if symbol.is_ascii() || has_it(&own) {
        return own;
    }
    BORROWED.read().expect("nothing panics with it").iter().copied().find(has_it).unwrap_or(own)
}
