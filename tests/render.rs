//! `yellowline render` and `yellowline link`, run as a user runs them.

use assert_cmd::{Command, cargo_bin};

const ROWS: &str = "...#..@\nL..#...\n.......\n";
const BAD_SCENE: &str = "; lab.kinds: line lion\n@..L\n";

/// The bytes that `render` writes to a file called `name`, for `text` and `moves`.
fn render(text: &str, moves: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(cargo_bin!("yellowline"));
    command.args(["render", "-", moves, "--width", "200", "-o", name]).current_dir(&folder);
    command.write_stdin(text).assert().success();
    std::fs::read(folder.path().join(name)).unwrap()
}

/// Whether the SVG of `text` has the body of the predator that `assets/art` calls `kind`.
fn shows_predator(text: &str, kind: &str) -> bool {
    let art = include_str!("../assets/art/creatures.svg");
    let (_, symbol) = art.split_once(&format!("<symbol id=\"{kind}\">")).unwrap();
    let (symbol, _) = symbol.split_once("</symbol>").unwrap();
    let outlines = symbol.split(" d=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let longest = outlines.max_by_key(|outline| outline.len()).unwrap();
    String::from_utf8(render(text, "..", "a.svg")).unwrap().contains(longest)
}

#[test]
fn a_scene_is_drawn_with_each_of_its_kinds() {
    let scene = format!("; lab.kinds: simple line tracker\n{ROWS}");
    let kinds = ["line", "simple", "tracker", "charger"];
    assert_eq!(kinds.map(|kind| shows_predator(&scene, kind)), [true, true, true, false]);
    assert_eq!(kinds.map(|kind| shows_predator(ROWS, kind)), [true, false, false, false]);
}

#[test]
fn a_gif_of_a_scene_plays_the_scene() {
    let gif = |kinds, moves| render(&format!("; lab.kinds: {kinds}\n{ROWS}"), moves, "a.gif");
    assert!(gif("line tracker", "...") != gif("line", "..."));
    assert!(gif("tracker", "....").len() > gif("tracker", ".").len());
}

#[test]
fn a_gif_ends_with_the_game_however_long_the_moves_run_on() {
    for (level, moves) in [("@.>", "RR"), ("@.L", "..")] {
        let run_on = format!("{moves}{}", "L.".repeat(20_000));
        assert!(render(level, &run_on, "a.gif") == render(level, moves, "a.gif"), "{level}");
    }
}

#[test]
fn a_bad_scene_gets_its_error_and_no_link_or_picture() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["link - --lab", "render - -o a.svg"] {
        let mut command = Command::new(cargo_bin!("yellowline"));
        command.args(arguments.split(' ')).current_dir(&folder).write_stdin(BAD_SCENE);
        let stderr = command.assert().code(2).stdout("").get_output().stderr.clone();
        let message = String::from_utf8(stderr).unwrap();
        assert!(message.contains("standard input:1:19: \"lion\" is not a kind"), "{message}");
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
