//! Keeps the layers of the source apart.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The files under `folder` whose code, without its comments, holds one of `words`.
fn mentions(folder: &str, words: &[&str]) -> Vec<PathBuf> {
    let mentions_one = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        code.any(|line| words.iter().any(|word| line.contains(word)))
    };
    sources(Path::new(folder)).into_iter().filter(mentions_one).collect()
}

#[test]
fn only_the_window_names_macroquad() {
    let files = mentions("src", &["macroquad", "miniquad"]);
    assert!(
        !files.is_empty() && files.iter().all(|file| file.starts_with("src/app/window")),
        "{files:?}"
    );
}

#[test]
fn the_rules_have_no_clock_no_io_no_floats_and_no_hash_order() {
    let banned = ["crate::", "std::time", "std::io", "std::fs", "f32", "f64", "HashMap", "HashSet"];
    assert_eq!(mentions("src/rules", &banned), [] as [PathBuf; 0]);
}

#[test]
fn seeded_work_has_no_clock_and_no_floats() {
    for folder in ["src/puzzle", "src/arcade"] {
        assert_eq!(mentions(folder, &["Instant", "SystemTime", "f32", "f64"]), [] as [PathBuf; 0]);
    }
}

#[test]
fn imports_run_one_way() {
    for folder in ["src/store", "src/lab"] {
        assert_eq!(mentions(folder, &["crate::app", "crate::cli"]), [] as [PathBuf; 0]);
    }
    assert_eq!(mentions("src/app", &["crate::cli"]), [] as [PathBuf; 0]);
}
