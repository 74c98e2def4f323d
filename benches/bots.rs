//! Times a turn of `yellowline match` with a bot that always waits. The baseline sends the same
//! lines to the same bot over pipes, and does nothing else.

#[expect(dead_code, reason = "other benchmarks use the rest")]
mod boards;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;
use yellowline::level::Level;
use yellowline::rules::{Cell, Kind, Pos, Tile};

const PYTHON_BOT: &str = "python3 -c 'import sys\nfor _ in sys.stdin: print(\".\", flush=True)'";

fn main() {
    // The Rust bot is this same program, started with the argument `wait`.
    if std::env::args().any(|argument| argument == "wait") {
        return std::io::stdin().lines().for_each(|_| println!("."));
    }
    let folder = tempfile::tempdir().unwrap();
    let (level, lines) = (folder.path().join("level.txt"), folder.path().join("lines"));
    let rust_bot = format!("'{}' wait", std::env::current_exe().unwrap().display());
    println!(
        "| board | predators | bot | a turn | a bare exchange | ratio |\n|---|---|---|---|---|---|"
    );
    for (side, count, turns) in [(9, 2, 20_000), (30, 10, 10_000), (300, 100, 500)] {
        let mut setup = boards::scattered(1, side, 10, vec![Cell::Predator(Kind::Line); count]);
        // Walled in, the prey can wait for ever.
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            setup.put(setup.prey() + Pos::new(x, y), Cell::Empty(Tile::Wall));
        }
        std::fs::write(&level, Level::new(setup).to_string()).unwrap();
        let play = |bot: &str, turns: usize| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_yellowline"));
            command.arg("match").arg(&level).args([
                "--prey",
                bot,
                "--max-turns",
                &turns.to_string(),
            ]);
            assert!(command.stdout(Stdio::null()).status().unwrap().success());
        };
        play(&format!("tee '{}' | {rust_bot}", lines.display()), turns);
        let lines = std::fs::read_to_string(&lines).unwrap();
        for (name, bot) in [("Rust", rust_bot.as_str()), ("Python", PYTHON_BOT)] {
            let (mut ours, mut bare) = (Vec::new(), Vec::new());
            for _ in 0..9 {
                ours.push(per_turn(turns, |turns| play(bot, turns)));
                bare.push(per_turn(turns, |turns| exchange(bot, &lines, turns)));
            }
            let [ours, bare] = [ours, bare].map(median);
            println!(
                "| {side}x{side} | {count} | {name} | {ours:.1} µs | {bare:.1} µs | {:.2}x |",
                ours / bare
            );
        }
    }
}

/// Microseconds for each turn. The time of a one-turn run is subtracted, to leave out start-up.
fn per_turn(turns: usize, run: impl Fn(usize)) -> f64 {
    let [short, long] = [1, turns].map(|turns| {
        let start = Instant::now();
        run(turns);
        start.elapsed().as_secs_f64()
    });
    (long - short) * 1e6 / (turns - 1) as f64
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The baseline: writes each of `lines` to `bot`, and reads its answer.
fn exchange(bot: &str, lines: &str, turns: usize) {
    let mut command = Command::new("sh");
    let mut child =
        command.args(["-c", bot]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut answer = String::new();
    for line in lines.split_inclusive('\n').take(turns) {
        input.write_all(line.as_bytes()).unwrap();
        answer.clear();
        output.read_line(&mut answer).unwrap();
    }
    drop(input);
    child.wait().unwrap();
}
