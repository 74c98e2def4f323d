//! Checks the architecture: which modules may import which, and which may reach the system.

use std::fs;
use std::path::{Path, PathBuf};

const PROGRAM: &str = "src/bin/yellowline";

/// From the bottom up. Each may import only those before it.
const LIBRARY_LAYERS: &str = "rules level random job controls puzzle bots arcade play lab editor";
/// The traits in `platform/mod.rs` lie below all of these.
const PROGRAM_LAYERS: &str = "store input draw ui screens shell platform/audio platform/window \
    platform/desktop platform/browser cli";

/// The source files of `module`.
fn sources(module: &Path) -> Vec<PathBuf> {
    match fs::read_dir(module) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![module.with_extension("rs")],
    }
}

fn code_of(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_lacks(module: &str, words: &[impl AsRef<str>]) {
    for path in sources(Path::new(module)) {
        let code = code_of(&path);
        let found = words.iter().map(AsRef::as_ref).find(|word| code.contains(word));
        assert_eq!(found, None, "in {path:?}");
    }
}

#[test]
fn imports_run_down_the_layers() {
    for (root, layers) in [("src", LIBRARY_LAYERS), (PROGRAM, PROGRAM_LAYERS)] {
        let layers: Vec<&str> = layers.split(' ').collect();
        for (index, layer) in layers.iter().enumerate() {
            let above =
                layers[index + 1..].iter().map(|it| format!("crate::{}", it.replace('/', "::")));
            assert_lacks(
                &format!("{root}/{layer}"),
                &Vec::from_iter(above.chain(["crate::{".into()])),
            );
        }
        for entry in fs::read_dir(root).unwrap() {
            let name = entry.unwrap().path().file_stem().unwrap().to_string_lossy().into_owned();
            let is_placed = layers.iter().any(|layer| layer.split('/').next() == Some(&name));
            assert!(is_placed || ["bin", "lib", "main"].contains(&&*name), "{name}");
        }
    }
}

#[test]
fn only_the_platforms_and_the_command_line_reach_the_system() {
    let system = "macroquad miniquad arboard x11rb maudio std::fs std::env std::process thread::spawn \
        thread::sleep Instant SystemTime UNIX_EPOCH RandomState Source::open .exists() .is_file() \
        .is_dir() path::absolute";
    let system: Vec<&str> = system.split(' ').collect();
    for layer in "store input draw/board draw/paint draw/picture ui screens shell".split(' ') {
        assert_lacks(&format!("{PROGRAM}/{layer}"), &system);
    }
    // `level` opens a file for a caller who asks it to.
    for layer in LIBRARY_LAYERS.split(' ').filter(|&layer| layer != "level") {
        assert_lacks(&format!("src/{layer}"), &system);
    }
}

#[test]
fn no_screen_imports_another() {
    let entries = fs::read_dir(format!("{PROGRAM}/screens")).unwrap();
    let names = entries.map(|it| it.unwrap().path().file_stem().unwrap().to_string_lossy().into());
    let screens: Vec<String> = names.filter(|name| name != "mod" && name != "common").collect();
    let paths = screens.iter().flat_map(|it| [format!("super::{it}::"), format!("screens::{it}")]);
    let paths: Vec<String> = paths.collect();
    for module in screens.iter().map(String::as_str).chain(["common"]) {
        assert_lacks(&format!("{PROGRAM}/screens/{module}"), &paths);
    }
}

#[test]
fn the_files_of_the_shell_import_each_other_in_no_circle() {
    let order = "viewport momentum font_fallback incoming exports hotspots pointer stacks commands \
        dialogs hud app keyboard touch mouse_steering";
    let order: Vec<&str> = order.split(' ').collect();
    for (index, module) in order.iter().enumerate() {
        let above = order[index + 1..]
            .iter()
            .flat_map(|it| [format!("super::{it}"), format!("shell::{it}")]);
        let from_the_top =
            ["super::{", "super::Shell", "shell::{", "shell::Shell"].map(String::from);
        assert_lacks(
            &format!("{PROGRAM}/shell/{module}"),
            &Vec::from_iter(above.chain(from_the_top)),
        );
    }
    assert_eq!(fs::read_dir(format!("{PROGRAM}/shell")).unwrap().count(), order.len() + 1);
}

#[test]
fn the_rules_have_no_clock_no_io_no_floats_and_no_hash_order() {
    assert_lacks("src/rules", &["std::time", "std::io", "f32", "f64", "HashMap", "HashSet"]);
}

#[test]
fn seeded_work_has_no_floats() {
    ["src/puzzle", "src/arcade"].into_iter().for_each(|it| assert_lacks(it, &["f32", "f64"]));
}
