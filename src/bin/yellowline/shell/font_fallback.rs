//! Font fallback: loads a font from the system for characters that the game's own fonts lack.

use crate::draw::paint::{Canvas, Item, typefaces};
use crate::platform::Typeface;
use crate::ui::Context;
use rustc_hash::FxHashSet;
use yellowline::job::Job;

#[derive(Default)]
pub struct FontFallback {
    /// The characters that have been searched for, so that none is searched for twice.
    asked_for: FxHashSet<char>,
    job: Option<Job<Vec<Typeface>>>,
}

impl FontFallback {
    /// Starts a search for the characters on `canvas` that no loaded font has.
    pub fn update(&mut self, canvas: &Canvas, cx: &mut Context) {
        cx.needs_frame |= self.job.is_some();
        Job::finished(&mut self.job).into_iter().flatten().for_each(typefaces::add_fallback);
        if self.job.is_some() {
            return;
        }
        let texts = canvas
            .items
            .iter()
            .filter_map(|item| if let Item::Text { text, .. } = item { Some(text) } else { None });
        let is_new = |&symbol: &char| {
            !symbol.is_ascii() && typefaces::is_missing(symbol) && self.asked_for.insert(symbol)
        };
        let missing: Vec<char> = texts.flat_map(|text| text.chars()).filter(is_new).collect();
        if !missing.is_empty() {
            (self.job, cx.needs_frame) = (Some(cx.platform.find_fonts(missing)), true);
        }
    }
}
