//! The commands that need no window, tested by running the real program.

use assert_cmd::cargo::cargo_bin;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs the program with no display, in an empty folder that holds `level.txt` and `bad.map`.
fn run(arguments: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("level.txt"), "@>").unwrap();
    std::fs::write(folder.path().join("bad.map"), "type octile\nheight 1\nwidth 2\nmap\n.")
        .unwrap();
    let mut command = assert_cmd::Command::new(cargo_bin!("yellowline"));
    command.args(arguments.split(' ')).current_dir(&folder).env_remove("DISPLAY");
    let output = command.env("XDG_DATA_HOME", folder.path()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

#[test]
fn line_prints_a_table_or_json() {
    let table = "step     x     y     E\n   0     0     0    -2\n   1     1     1    -4\n   2     2     1    -2\n";
    assert_eq!(run("line 0 0 2 1", "").out, table);
    assert_eq!(
        run("line -1 0 -3 -1 --json", "").json(),
        json!({"tiles": [[-1, 0], [-2, -1], [-3, -1]], "E": [-2, -4, -2]})
    );
}

#[test]
fn a_huge_line_streams_and_ends_quietly_when_the_pipe_closes() {
    for arguments in
        ["line 0 0 1500000000 100000000", "line -2147483648 2147483647 2147483647 0 --json"]
    {
        let mut command = std::process::Command::new(cargo_bin!("yellowline"));
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).skip_until(b'4').unwrap() > 0);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

const PACK: &str = "name: One\n@.>name: \"Two\"\r\n@#>\r\n\u{feff}name:\n@*";

#[test]
fn solve_gives_each_level_of_a_pack_its_result() {
    let Run { status, out, .. } = run("solve - --json", PACK);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = [
        json!({"name": "One", "status": "solved", "par": 2, "moves": "RR"}),
        json!({"name": "\"Two\"", "status": "unsolvable"}),
        json!({"name": "", "status": "solved", "par": 1, "moves": "R"}),
    ];
    assert_eq!((status, lines), (1, expected.into()));
    let Run { status, out, .. } = run("solve -", "name: a\n@>\nname:\n@.>");
    assert_eq!((status, &*out), (0, "1. a: solved: par 1\nR\n2. Untitled: solved: par 2\nRR\n"));
}

#[test]
fn a_command_that_needs_one_level_says_what_opens_a_pack() {
    for command in ["play -", "replay - R", "edit -"] {
        let Run { status, err, .. } = run(command, PACK);
        assert_eq!(status, 2);
        assert!(
            err.contains(":2:4: this is a pack of 3 levels") && err.contains("yellowline puzzles")
        );
    }
    let Run { status, err, .. } = run("puzzles -", "name: a\n@>\n@>");
    assert!(status == 2 && err.contains(":3:1: a second prey"), "{err}");
}

#[test]
fn replay_prints_the_final_board() {
    let level = "@*.*...L";
    assert_eq!(
        run("replay - rU", level).out,
        ".@.*..L.\nplaying: prey at (1,0), berries 1, predators 1\n"
    );
    let expected = json!({
        "outcome": "playing", "prey": [2, 0], "berries": 1, "predators": [{"kind": "line", "at": [6, 0]}]
    });
    assert_eq!(run("replay - .RR --realtime --json", level).json(), expected);
    assert_eq!(run("replay - RRRLL --json", level).json()["outcome"], "won");
}

#[test]
fn replay_can_print_every_step_until_the_end() {
    let text = "step 1: U (refused: a wall is in the way)\n@*..L\n\
        playing: prey at (0,0), berries 1, predators 1\n\n\
        step 2: R\n.@..L\nwon: prey at (1,0), berries 0, predators 1\n";
    assert_eq!(run("replay - URR --steps", "@*..L").out, text);
    let lines = run("replay - .U --steps --json", "@*..L").out;
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first = json!({
        "step": 1, "move": ".", "refused": null, "outcome": "playing", "prey": [0, 0], "berries": 1,
        "predators": [{"kind": "line", "at": [3, 0]}]
    });
    assert_eq!((lines.len(), &lines[0]), (2, &first));
    assert_eq!(lines[1]["refused"], "a wall is in the way");
}

#[test]
fn render_picks_the_format_by_extension_gives_the_same_bytes_and_touches_no_saved_file() {
    let folder = tempfile::tempdir().unwrap();
    let render = |arguments: &str, name: &str| {
        let mut command = assert_cmd::Command::new(cargo_bin!("yellowline"));
        command.args(["render", "-", "--width", "200", "-o", name]).args(arguments.split(' '));
        command.current_dir(&folder).env_remove("DISPLAY").env("XDG_DATA_HOME", folder.path());
        command.write_stdin("@*.*..L").assert().success().stdout("").stderr("");
        std::fs::read(folder.path().join(name)).unwrap()
    };
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.Gif", b"GIF89a")] {
        let bytes = render("R", name);
        assert!(bytes.starts_with(start) && bytes == render("R", name), "{name}");
        for other in [".", "R --realtime", "R --light"] {
            assert!(bytes != render(other, name), "{name} {other}");
        }
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn render_overwrites_no_input_under_any_of_its_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    std::fs::write(path("level.svg"), "@>").unwrap();
    std::fs::write(path("moves.png"), "R").unwrap();
    std::fs::hard_link(path("level.svg"), path("link.gif")).unwrap();
    for arguments in [
        "level.svg -o ./level.svg",
        "level.svg -o link.gif",
        "- -o level.svg",
        "level.svg moves.png -o moves.png",
    ] {
        let mut command = std::process::Command::new(cargo_bin!("yellowline"));
        command.arg("render").args(arguments.split(' ')).current_dir(&folder);
        let output = command.stdin(std::fs::File::open(path("level.svg")).unwrap()).output();
        assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("would overwrite"));
    }
    assert_eq!(std::fs::read(path("level.svg")).unwrap(), b"@>");
}

#[test]
fn render_refuses_moves_that_would_take_too_long() {
    let level = format!("@T{}\n", ".".repeat(998)) + &(".".repeat(1000) + "\n").repeat(999);
    let Run { status, err, .. } = run(&format!("render - {} -o a.png", ".".repeat(8000)), &level);
    assert!(status == 2 && err.contains("the most is 7999"), "{err}");
    let chargers = level.replacen('T', "C", 1).replacen(&".".repeat(1000), &"C".repeat(1000), 9);
    let Run { status, err, .. } =
        run(&format!("render - {} -o a.png", ".".repeat(8000)), &chargers);
    assert!(status == 2 && err.contains("too long"), "{err}");
}

#[test]
fn solve_has_three_statuses() {
    let solved = run("solve - --json", "@.>");
    assert_eq!(
        (solved.status, solved.json()),
        (0, json!({"status": "solved", "par": 2, "moves": "RR"}))
    );
    let unsolvable = run("solve - --json", "@L>");
    assert_eq!((unsolvable.status, unsolvable.json()), (1, json!({"status": "unsolvable"})));
    let gave_up = run("solve - --json --budget 0", "@.>");
    assert_eq!((gave_up.status, &gave_up.json()["status"]), (1, &json!("gave-up")));
    assert!(run("solve - --budget 0", "@.>").out.contains("--budget"));
    assert_eq!(gave_up.json().get("moves"), None);
}

#[test]
fn solve_gives_up_with_the_best_win_that_it_found() {
    let orchard = include_str!("orchard.txt");
    let result = run("solve - --json --budget 3000000", orchard);
    assert_eq!((result.status, &result.json()["status"]), (1, &json!("gave-up")));
    let moves = result.json()["moves"].as_str().unwrap().to_owned();
    assert_eq!(run(&format!("replay - {moves} --json"), orchard).json()["outcome"], "won");
    let text = run("solve - --budget 3000000", orchard).out;
    assert!(text.contains(&format!("can be won in {}", moves.len())) && text.contains(&moves));
}

#[test]
fn generate_names_its_seed_and_the_seed_gives_the_same_solvable_puzzle() {
    let first = run("generate --difficulty easy --seed 41", "").out;
    let name = first.lines().next().unwrap();
    let seed: String = name.chars().filter(char::is_ascii_digit).collect();
    assert_eq!(run(&format!("generate --difficulty easy --seed {seed}"), "").out, first);
    assert!((6..=15).contains(&run("solve - --json", &first).json()["par"].as_u64().unwrap()));
}

#[test]
fn bad_input_gets_status_2_and_a_message_before_any_window() {
    for (arguments, input, words) in [
        ("replay - R", "@.\n.", "standard input:2:2: this row"),
        ("replay - RX", "@.", "in the moves: line 1, column 2: 'X' is not a move; use"),
        ("solve missing.txt", "", "missing.txt: cannot be read"),
        ("solve .", "", "cannot be read"),
        ("line 0 0 3000000000 0", "", "2147483647"),
        ("line 0 0 1", "", "Usage"),
        ("generate --difficulty brutal", "", "fiendish"),
        ("play -", "..", "there is no prey"),
        ("play level.txt --watch X", "", "not a move"),
        ("play level.txt --record nowhere/moves.txt", "", "folder does not exist"),
        ("play level.txt --record ./level.txt", "", "would overwrite the level"),
        ("play level.txt --record bad.map", "", "would overwrite"),
        ("play - --record level.txt", "@*", "would overwrite"),
        ("replay level.txt moves.txt", "", "no such file"),
        ("replay level.txt bad.map", "", "in the moves of \"bad.map\": line 1"),
        ("replay - -", "@>", "put the other in a file"),
        ("render level.txt -o a.jpg", "", "end it in .svg, .png or .gif"),
        ("render level.txt -o level.txt", "", "end it in"),
        ("render level.txt -o nowhere/a.png", "", "folder does not exist"),
        ("render level.txt X -o a.png", "", "not a move"),
        ("render level.txt --width 5000 -o a.png", "", "4096"),
        ("render - --width 4096 -o a.png", "@\n.\n.\n>", "give a smaller --width"),
        ("render level.txt - -o a.gif", &".".repeat(100_000), "514 of these 100000 moves"),
        ("render - - -o a.gif", "@>", "put the other in a file"),
        ("solve bad.map", "", "yellowline lab"),
        ("lab bad.map", "", "bad.map:5:2: this row"),
        ("edit bad.map", "", "bad.map:5:2"),
    ] {
        let Run { status, out, err } = run(arguments, input);
        assert!(
            status == 2 && out.is_empty() && err.contains(words),
            "{arguments}: {status} {err}"
        );
    }
}

#[test]
fn help_and_version_work() {
    assert!(run("--help", "").out.contains("generate"));
    assert_eq!(run("--version", "").out.trim(), concat!("yellowline ", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_works_without_one() {
    let Run { status, err, .. } = run("play level.txt", "");
    let names_the_cause = err.contains("no display") || err.contains("install");
    assert!(
        status == 1 && names_the_cause && err.contains("replay") && !err.contains("panic"),
        "{err}"
    );
}

#[test]
fn moves_can_come_from_a_file_or_from_standard_input() {
    let moves = ".".repeat(200_000) + "R\n";
    assert_eq!(run("replay level.txt - --json", &moves).json()["outcome"], "won");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, moves).unwrap();
    assert!(run(&format!("replay - {}", file.path().display()), "@>").out.contains("won"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_cannot_be_written_is_found_before_any_window() {
    // Not even root can make a file there.
    for command in ["play level.txt --record", "edit"] {
        let Run { status, err, .. } = run(&format!("{command} /proc/new.txt"), "");
        assert!(status == 2 && err.contains("cannot be written"), "{err}");
    }
}
