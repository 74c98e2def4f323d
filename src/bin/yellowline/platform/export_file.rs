//! A file that the game exports for the player, such as a picture or a replay.

/// The most characters of a title that go into a file's name.
const MAX_TITLE_CHARS: usize = 40;

/// The contents of an exported file, and the parts of its name.
pub struct ExportFile {
    stem: String,
    extension: String,
    pub bytes: Vec<u8>,
}

impl ExportFile {
    /// Names the file after `title`. Only its letters and digits are used, after a fixed prefix, so
    /// the name can never be a path or a Windows device such as `CON`.
    pub fn new(title: &str, extension: String, bytes: Vec<u8>) -> Self {
        let title = String::from_iter(title.to_lowercase().chars().take(MAX_TITLE_CHARS));
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = Vec::from_iter(["yellowline"].into_iter().chain(words)).join("-");
        Self { stem, extension, bytes }
    }

    /// File names to try until one is free: `stem.png`, `stem-2.png`, and so on without end.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let Self { stem, extension, .. } = self;
        let numbered = (2_u64..).map(move |number| format!("{stem}-{number}.{extension}"));
        [format!("{stem}.{extension}")].into_iter().chain(numbered)
    }
}
