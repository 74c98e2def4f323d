//! `yellowline match`, with bots that are shell commands.
#![cfg(unix)]

use assert_cmd::Command;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};
use yellowline::level::{Level, Pack};
use yellowline::puzzle::{campaign, retired};
use yellowline::rules::Kind;

const CSV_HEADER: &str = "level,name,outcome,turns,par,refusals,moves,fault\n";

/// A bot that answers each line with `answer`.
fn always(answer: &str) -> String {
    format!("while read line; do echo '{answer}'; done")
}

fn yellowline(arguments: &[&str], input: &str) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yellowline"));
    command.args(arguments).env_remove("DISPLAY").write_stdin(input).assert()
}

/// The standard output of a run of the program.
fn printed(arguments: &[&str], input: &str) -> String {
    String::from_utf8(yellowline(arguments, input).get_output().stdout.clone()).unwrap()
}

/// The JSON result of each level of a match on `levels`.
fn results(levels: &str, options: &[&str]) -> Vec<Value> {
    let text = printed(&[&["match", "-", "--json"], options].concat(), levels);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn is_running(id: &str) -> bool {
    let state = std::process::Command::new("ps").args(["-o", "state=", "-p", id]).output().unwrap();
    !matches!(state.stdout.trim_ascii(), b"" | b"Z")
}

/// Checks that the process whose id is in `id_file` has ended, or soon does.
#[track_caller]
fn assert_ends(id_file: &Path) {
    let id = fs::read_to_string(id_file).unwrap();
    assert!((0..1000).any(|_| !is_running(id.trim())), "process {id} is left");
}

#[test]
fn a_prey_bot_is_marked_on_each_level_of_a_pack() {
    let pack = "name: a\nL..@.>\nname: b\n@..L>\nname: c\n@.#>\n";
    let [a, b, c] = &results(pack, &["--prey", &always("r"), "--max-turns", "4"])[..] else {
        panic!()
    };
    let won = json!({"level": 1, "name": "a", "outcome": "won", "turns": 2, "par": 2, "moves": "RR",
        "refused": [], "refusals": 0, "fault": null});
    assert_eq!(*a, won);
    assert_eq!((&b["outcome"], &b["par"]), (&json!("caught"), &Value::Null));
    assert_eq!(
        (&c["outcome"], &c["moves"], &c["refusals"]),
        (&json!("out-of-turns"), &json!("R"), &json!(3))
    );
    assert_eq!(
        c["refused"][0],
        json!({"turn": 2, "by": "prey", "move": "R", "reason": "a wall is in the way"})
    );
}

#[test]
fn a_bot_is_told_the_board_the_ground_and_as_a_prey_the_plans() {
    let told = |role, answer| {
        let spy = format!("while read -r line; do echo \"$line\" >&2; echo '{answer}'; done");
        let run =
            yellowline(&["match", "-", role, &spy, "--max-turns", "2"], "@$1A>\n###..\nL*.O.");
        let lines = String::from_utf8(run.get_output().stderr.clone()).unwrap();
        serde_json::from_str::<Value>(lines.lines().last().unwrap()).unwrap()
    };
    let question = json!({
        "turn": 2, "rows": [".@$.>", "###..", "L*.O."], "ground": ["..1A>", "###..", ".*.O."],
        "prey": [1, 0], "predators": [{"at": [0, 2], "kind": "line"}], "ids": [0], "last_move": "R",
        "plans": [{"steps": [], "ending": "stuck"}],
    });
    assert_eq!(told("--prey", "R"), question);
    let question = told("--predator", r#"{"steps": [[1, 2]]}"#);
    assert_eq!((&question["rows"][2], &question["ground"][2]), (&json!(".L.O."), &json!(".*.O.")));
    assert_eq!(question.get("plans"), None);
}

#[test]
fn the_rules_check_a_predators_steps() {
    let against = |step: &str| {
        let bot = always(&format!(r#"{{"steps": [{step}]}}"#));
        results("@...>\n#.#..\nL#...", &["--prey", &always("R"), "--predator", &bot]).remove(0)
    };
    for (step, reason) in [
        ("[1,2]", "blocked"),
        ("[1,1]", "blocked"),
        ("[-1,2]", "blocked"),
        ("[2,0]", "no neighbour"),
        ("[2147483647,-2147483648]", "no neighbour"),
    ] {
        let result = against(step);
        assert_eq!((&result["outcome"], &result["refusals"]), (&json!("won"), &json!(3)), "{step}");
        assert!(result["refused"][0]["reason"].as_str().unwrap().contains(reason), "{result}");
    }
    assert_eq!(against("[0,2]")["refusals"], 0);
    let falls = always(r#"{"steps": [[1,0]], "plans": [[[99,99]]]}"#);
    assert_eq!(results("@OL>", &["--predator", &falls])[0]["moves"], ".RRR");
}

#[test]
fn each_way_to_fail_is_a_fault_with_its_own_advice_and_the_next_level_goes_on() {
    for (role, bot, advice) in [
        ("--prey", "echo R; cat >/dev/null; true", "not flushed"),
        ("--prey", "read a; echo R; read b; printf R; sleep 60", "but no newline"),
        ("--prey", "true", "Keep reading"),
        ("--prey", "exit 3", "exit status: 3"),
        ("--prey", "printf 'Trace\\nKeyError: 7\\n' >&2; exit 1", "after: KeyError: 7"),
        ("--prey", "no-such-program-here", "not found"),
        ("--prey", "yes R", "floods"),
        ("--prey", "tr '\\0' R </dev/zero", "floods"),
        ("--prey", "printf '\\377\\n'", "not UTF-8"),
        ("--prey", &always("thinking..."), "it answered \"thinking...\""),
        ("--prey", &always("RR"), "one of U, D, L and R"),
        ("--prey", "printf '\\033[2J\\n'", r#""\u{1b}[2J""#),
        ("--predator", &always("L"), r#"{"steps""#),
        ("--predator", &always(r#"{"steps": []}"#), "the number of predators is 1"),
    ] {
        let is_silent = bot.contains("sleep") || bot.contains("cat");
        let options = [role, bot, "--timeout", if is_silent { "0.4" } else { "30" }];
        let all = results("name: a\nL..@..>\nname: b\nL..@..>", &options);
        assert_eq!(all.len(), 2);
        for result in all {
            assert_eq!(result["outcome"], "fault", "{bot}");
            assert!(result["fault"].as_str().unwrap().contains(advice), "{bot}: {result}");
        }
    }
    yellowline(&["match", "-", "--prey", "true"], "@>").code(1);
}

#[test]
fn extra_answers_are_a_fault_and_a_goodbye_is_not() {
    let stay = r#"{"steps": [[0,0]]}"#;
    for (role, bot) in [
        ("--prey", "while read line; do echo R; echo R; done".into()),
        ("--prey", "while read line; do printf 'R\\nR\\n'; done".into()),
        ("--prey", "while read line; do sleep 0.3; echo R; echo R; done".into()),
        ("--predator", format!("while read line; do echo '{stay}'; echo '{stay}'; done")),
    ] {
        for result in results("name: a\nL..@.>\nname: b\nL..@..>", &[role, &bot]) {
            assert!(result["fault"].as_str().unwrap().contains("more answers"), "{bot}: {result}");
        }
    }
    let polite = format!("{}; echo Goodbye", always("R"));
    assert_eq!(results("@.>", &["--prey", &polite])[0]["outcome"], "won");
}

#[test]
fn the_time_to_start_does_not_count_against_the_first_answer() {
    let slow_starter = format!("sleep 1; {}", always("R"));
    assert_eq!(results("@>", &["--prey", &slow_starter, "--timeout", "0.1"])[0]["outcome"], "won");
}

#[test]
fn a_bots_file_can_have_any_name_and_one_match_gives_its_sheet_and_its_total() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for name in ["ann", "Jo Smith", "o'neil", "bot (1)", "a; touch ran #", "$(touch ran)", "\"*"] {
        let file = format!("class/{name}.sh");
        fs::write(folder.path().join(&file), always("R")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_yellowline"));
        command.args(["match", "-", "--csv", "--prey", &format!("sh -e {file}")]);
        let run = command.current_dir(&folder).write_stdin("@.>").assert().success();
        run.stdout(format!("{CSV_HEADER}1,Untitled,won,2,2,0,RR,\n"))
            .stderr("won 1 of 1 (1 in par), caught 0, out of turns 0, faults 0\n");
    }
    assert!(!folder.path().join("ran").exists());
}

/// A shell command that starts a child that sleeps, and writes the child's process id to `id_file`.
fn sleeping_child(id_file: &Path) -> String {
    format!("sleep 600 & echo $! >'{0}.new'; mv '{0}.new' '{0}'", id_file.display())
}

fn send_signal(signal: &str, process_id: &str) {
    Command::new("kill").args(["-s", signal, process_id.trim()]).assert().success();
}

#[test]
fn no_process_is_left_after_a_win_or_a_hang() {
    let folder = tempfile::tempdir().unwrap();
    let id_file = folder.path().join("id");
    for level in ["@>", "@.>"] {
        let bot = format!("{}; echo R; wait", sleeping_child(&id_file));
        results(level, &["--prey", &bot, "--timeout", "0.2"]);
        assert_ends(&id_file);
        fs::remove_file(&id_file).unwrap();
    }
}

#[test]
fn a_child_that_leaves_the_process_group_cannot_stall_the_match() {
    let folder = tempfile::tempdir().unwrap();
    let id_file = folder.path().join("id");
    // With job control on, the child gets a process group of its own, and keeps the pipes open.
    let script = folder.path().join("bot.sh");
    fs::write(&script, format!("set -m; {}; echo R; wait", sleeping_child(&id_file))).unwrap();
    let bot = format!("bash {}", script.display());
    for (level, outcome) in [("@>", "won"), ("@.>", "fault")] {
        let result = results(level, &["--prey", &bot, "--timeout", "0.2"]).remove(0);
        send_signal("KILL", &fs::read_to_string(&id_file).unwrap());
        assert_eq!(result["outcome"], outcome);
    }
}

/// Starts a recorded match in `folder`, and returns once the bot has won the first level and is
/// waiting on the second for a file named `go`. `prelude` is shell code that runs before the game.
fn start_match_that_waits(folder: &Path, prelude: &str) -> Child {
    fs::write(folder.join("pack.txt"), "name: a\n@>\nname: b\n@>").unwrap();
    let wait = format!("{}; until [ -e go ]; do sleep 0.01; done", sleeping_child("id".as_ref()));
    let bot = format!("read line; if [ -e match.json ]; then {wait}; fi; echo R");
    let mut command = std::process::Command::new("sh");
    command.args(["-c", &format!("{prelude} exec \"$@\""), "sh", env!("CARGO_BIN_EXE_yellowline")]);
    command.args(["match", "pack.txt", "--record", "match.json", "--timeout", "600"]);
    command.args(["--prey", &bot]).current_dir(folder).stdout(Stdio::null());
    let mut game = command.spawn().unwrap();
    while !folder.join("id").exists() {
        assert_eq!(game.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    game
}

fn recorded_levels(folder: &Path) -> usize {
    let record = fs::read_to_string(folder.join("match.json")).unwrap();
    let levels: Result<Vec<Value>, _> = record.lines().map(serde_json::from_str).collect();
    levels.unwrap().len()
}

#[test]
fn a_killed_match_keeps_its_finished_levels_and_leaves_no_process() {
    // Ctrl+C and a hang-up take the same path, but whatever runs the tests may be ignoring those.
    for signal in ["TERM", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        let mut game = start_match_that_waits(folder.path(), "");
        send_signal(signal, &game.id().to_string());
        assert!(!game.wait().unwrap().success());
        assert_ends(&folder.path().join("id"));
        assert_eq!(recorded_levels(folder.path()), 1);
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start_match_that_waits(folder.path(), "trap '' HUP;");
    send_signal("HUP", &game.id().to_string());
    fs::write(folder.path().join("go"), "").unwrap();
    assert!(game.wait().unwrap().success());
    assert_eq!(recorded_levels(folder.path()), 2);
}

#[test]
fn the_built_in_prey_wins_the_campaign_in_par() {
    let count = campaign().iter().map(|chapter| chapter.levels.len()).sum::<usize>();
    let summary =
        format!("won {count} of {count} ({count} in par), caught 0, out of turns 0, faults 0\n");
    assert!(printed(&["match"], "").ends_with(&summary));
}

#[test]
fn a_name_stays_text_in_csv() {
    let csv = printed(&["match", "-", "--csv"], "name: =1+1, \"x\"\n@>");
    assert_eq!(csv, format!("{CSV_HEADER}1,\"'=1+1, \"\"x\"\"\",won,1,1,0,R,\n"));
}

#[test]
fn csv_is_ascii_or_has_the_byte_order_mark_that_excel_needs() {
    let csv = printed(&["match", "-", "--csv"], "name: Café\n@>");
    assert_eq!(csv, format!("\u{feff}{CSV_HEADER}1,Café,won,1,1,0,R,\n"));
    let csv = printed(&["match", "-", "--csv", "--prey", r"printf 'caf\303\251\n'"], "@>");
    assert!(csv.is_ascii() && csv.contains(r"caf\u{e9}"), "{csv}");
}

#[test]
fn the_tables_columns_line_up_in_any_script_and_no_name_reverses_them() {
    let long = "月".repeat(16);
    let pack = ["箱と月", "Cafe\u{301}", "a\u{202e}bc", &format!("x{long}")]
        .map(|name| format!("name: {name}\n@>\n"));
    let table = printed(&["match", "-"], &pack.concat());
    let starts = [
        format!("  1  箱と月{}won", " ".repeat(26)),
        format!("  2  Cafe\u{301}{}won", " ".repeat(28)),
        format!("  3  abc{}won", " ".repeat(29)),
        format!("  4  x{}   won", "月".repeat(14)),
    ];
    for start in starts {
        assert!(table.lines().any(|row| row.starts_with(&start)), "{start}\n{table}");
    }
    assert!(printed(&["solve", "-"], &pack.concat()).contains("3. abc: solved"));
}

#[test]
fn a_record_replaces_only_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("match.json");
    let path = file.to_str().unwrap();
    (0..2).for_each(|_| _ = yellowline(&["match", "-", "--record", path], "@>").success());
    let missing = yellowline(&["watch", path, "2"], "").code(2);
    assert!(String::from_utf8_lossy(&missing.get_output().stderr).contains("it holds 1"));
    fs::write(&file, "my notes").unwrap();
    yellowline(&["match", "-", "--record", path], "@>").code(2);
    yellowline(&["watch", path], "").code(2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

#[test]
#[ignore = "needs python3"]
fn the_example_predator_matches_ours_step_for_step() {
    let all = campaign().iter().chain([retired()]).flat_map(|chapter| chapter.levels.clone());
    let has_lines =
        |level: &Level| level.setup.spawns().iter().all(|spawn| spawn.kind == Kind::Line);
    let pack = Pack { levels: all.filter(has_lines).collect() };
    assert!(pack.levels.len() > 30);
    // The prey bot echoes its input without the plans. That must be the same with either predator.
    let seen = |predator: &[&str], moves: &str| {
        let spy = format!(
            "for m in {moves}; do read -r line && echo \"${{line%%,\\\"plans*}}\" >&2; echo $m; done"
        );
        let arguments =
            [&["match", "-", "--json", "--timeout", "30", "--prey", &spy][..], predator].concat();
        yellowline(&arguments, &pack.to_string()).get_output().stderr.clone()
    };
    let example = ["--predator", "python3 examples/predator.py", "--timeout", "30"];
    let wander = "U . . L L . D R R . . U R . D D L . . . R U U";
    assert!(seen(&[], wander).len() > 20_000 && seen(&example[..2], wander) == seen(&[], wander));
    assert_eq!(results(&pack.to_string(), &example), results(&pack.to_string(), &[]));
}

#[test]
#[ignore = "needs python3"]
fn the_example_prey_wins_a_few_levels_and_is_never_at_fault() {
    let arguments =
        ["match", "--prey", "python3 examples/prey.py", "--timeout", "30", "--max-turns", "100"];
    let table = printed(&arguments, "");
    assert!(table.ends_with("faults 0\n") && !table.contains("won 0 of"), "{table}");
    assert_eq!(printed(&arguments, ""), table);
}

#[test]
fn the_table_says_what_was_refused_and_sums_up_for_the_side_that_is_marked() {
    let table = printed(&["match", "-", "--prey", &always("R")], "@.#>");
    assert!(table.contains("R was refused on turn 2: a wall is in the way."), "{table}");
    let table = printed(&["match", "-", "--predator", &always(r#"{"steps": [[9,9]]}"#)], "L.@.>");
    assert!(table.contains("(0,0) to (9,9) was refused"), "{table}");
    assert!(table.contains("your predators caught the prey on 0 of 1; it won 1"), "{table}");
}

#[test]
#[ignore = "needs python3"]
fn the_example_prey_wins_the_start_of_the_exercise_and_every_level_of_it_can_be_won() {
    let exercise = include_str!("../examples/exercise.txt");
    let outcomes = |options| {
        Vec::from_iter(results(exercise, options).iter().map(|result| result["outcome"] == "won"))
    };
    assert_eq!(outcomes(&[]), [true; 7]);
    let example = outcomes(&["--prey", "python3 examples/prey.py", "--timeout", "30"]);
    assert_eq!(example, [true, true, true, true, true, false, false]);
}
