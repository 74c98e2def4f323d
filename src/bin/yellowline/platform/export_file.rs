//! A finished file for the player to keep.

/// In characters.
const LONGEST_TITLE: usize = 40;

pub struct ExportFile {
    stem: String,
    ending: String,
    pub bytes: Vec<u8>,
}

impl ExportFile {
    /// Only the letters and digits of `title` go into its name, so that is never a path or a device.
    pub fn new(title: &str, ending: String, bytes: Vec<u8>) -> Self {
        let title = String::from_iter(title.to_lowercase().chars().take(LONGEST_TITLE));
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = Vec::from_iter(["yellowline"].into_iter().chain(words)).join("-");
        Self { stem, ending, bytes }
    }

    /// Names for its file, without end, the best first.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let Self { stem, ending, .. } = self;
        let numbered = (2_u64..).map(move |number| format!("{stem}-{number}.{ending}"));
        [format!("{stem}.{ending}")].into_iter().chain(numbered)
    }
}
