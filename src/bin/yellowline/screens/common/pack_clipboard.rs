//! Putting a pack on the clipboard.

use crate::ui::Context;
use yellowline::level::{Pack, Source};

/// Copies `pack` as text, unless it is so large that the game would refuse to paste it.
pub fn copy_pack(pack: &Pack, cx: &mut Context) {
    let text = pack.to_string();
    if pack.levels.len() > Pack::MAX_LEVELS || text.len() > Source::MAX_BYTES {
        let (levels, mebibytes) = (Pack::MAX_LEVELS, Source::MAX_BYTES >> 20);
        return cx.warn(format!(
            "Not copied: a pack holds at most {levels} levels and {mebibytes} MiB."
        ));
    }
    cx.copy(text);
}
