//! `yellowline match`, with bots that are shell commands.
#![cfg(unix)]

use assert_cmd::Command;
use serde_json::{Value, json};
use std::fs;
use std::process::Stdio;
use yellowline::level::{Level, Pack};
use yellowline::puzzle::{campaign, retired};
use yellowline::rules::Kind;

/// Answers each line with `answer`.
fn always(answer: &str) -> String {
    format!("while read line; do echo '{answer}'; done")
}

fn yellowline(arguments: &[&str], input: &str) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yellowline"));
    command.args(arguments).env_remove("DISPLAY").write_stdin(input).assert()
}

fn printed(arguments: &[&str], input: &str) -> String {
    String::from_utf8(yellowline(arguments, input).get_output().stdout.clone()).unwrap()
}

fn results(levels: &str, options: &[&str]) -> Vec<Value> {
    let text = printed(&[&["match", "-", "--json"], options].concat(), levels);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn is_running(id: &str) -> bool {
    let state = std::process::Command::new("ps").args(["-o", "state=", "-p", id]).output().unwrap();
    !matches!(state.stdout.trim_ascii(), b"" | b"Z")
}

#[track_caller]
fn assert_ends(id_file: &std::path::Path) {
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
        ("--prey", "cat >/dev/null; true", "not flushed"),
        ("--prey", "printf R; sleep 60", "but no newline"),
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
fn no_process_is_left_after_a_win_a_hang_or_a_signal() {
    let folder = tempfile::tempdir().unwrap();
    let (id, level) = (folder.path().join("id"), folder.path().join("level.txt"));
    let child = format!("sleep 600 & echo $! >'{0}.new'; mv '{0}.new' '{0}'", id.display());
    for (then, timeout) in [("echo R", "30"), ("wait", "1")] {
        results("@>", &["--prey", &format!("{child}; {then}"), "--timeout", timeout]);
        assert_ends(&id);
        fs::remove_file(&id).unwrap();
    }
    // With job control, the child has a process group of its own, as it has under `timeout`.
    for then in ["echo R", "wait"] {
        let bot = format!("bash -c \"set -m; {}; {then}\"; true", child.replace('$', "\\$"));
        results("@>", &["--prey", &bot, "--timeout", "2"]);
        assert_ends(&id);
        fs::remove_file(&id).unwrap();
    }
    fs::write(&level, "@>").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_yellowline"));
    command.arg("match").arg(&level).args([
        "--timeout",
        "600",
        "--prey",
        &format!("{child}; wait"),
    ]);
    let mut game = command.stdout(Stdio::null()).spawn().unwrap();
    while !id.exists() {
        std::thread::yield_now();
    }
    Command::new("kill").args(["-INT", &game.id().to_string()]).assert().success();
    assert!(!game.wait().unwrap().success());
    assert_ends(&id);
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
    assert_eq!(
        csv,
        "level,name,outcome,turns,par,refusals,moves,fault\n1,\"'=1+1, \"\"x\"\"\",won,1,1,0,R,\n"
    );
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
    let has_lines = |level: &Level| level.setup.spawns().iter().all(|it| it.kind == Kind::Line);
    let pack = Pack { levels: all.filter(has_lines).collect() };
    assert!(pack.levels.len() > 30);
    // All that the prey is shown, but for the plans, must be the same.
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
        Vec::from_iter(results(exercise, options).iter().map(|it| it["outcome"] == "won"))
    };
    assert_eq!(outcomes(&[]), [true; 7]);
    let example = outcomes(&["--prey", "python3 examples/prey.py", "--timeout", "30"]);
    assert_eq!(example, [true, true, true, true, true, false, false]);
}
