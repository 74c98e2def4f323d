//! The real program in a real window, under Xvfb and xdotool. `.ci/run` installs those and runs
//! these tests, with `cargo test --release --test window -- --ignored`.
//!
//! `desktop` gives each test an X server and a home folder of its own, and `screenshot` reads what
//! is on that screen. This file has the shared helpers and the tests of playing and editing;
//! `input`, `shutdown` and `window_manager` have the rest.
#![cfg(target_os = "linux")]

mod desktop;
mod input;
mod screenshot;
mod shutdown;
mod window_manager;

use desktop::{Desktop, Process, eventually};
use screenshot::{BLUE, BORDER, GOOD, RED, Screenshot, YELLOW};
use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};
use yellowline::random::Random;
use yellowline::rules::{Line, Pos};

const GAME: &str = env!("CARGO_BIN_EXE_yellowline");
const SAVES: &str = ".local/share/yellowline";

/// Plays `level`, recording to `moves.txt`, and waits for it to show.
fn play(desktop: &Desktop, level: &str, options: &str) -> Process {
    fs::write(desktop.path("level.txt"), level).unwrap();
    let game = desktop.start(&format!("play level.txt --record moves.txt {options}"));
    eventually("the prey", || Screenshot::of(desktop).bounds(BLUE));
    game
}

fn read_when_written(desktop: &Desktop, name: &str) -> String {
    eventually(name, || fs::read_to_string(desktop.path(name)).ok())
}

/// The clipboard's text, as `xclip` prints it with these extra `options`.
fn clipboard(desktop: &Desktop, options: &str) -> String {
    let output = desktop.command("xclip", &format!("-o -selection clipboard {options}")).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// Starts another program that puts `text` on the clipboard, and serves it until it is dropped.
fn copy_in_another_program(desktop: &Desktop, text: &str) -> Process {
    fs::write(desktop.path("clipboard.txt"), text).unwrap();
    let mut xclip = desktop.command("xclip", "-quiet -selection clipboard clipboard.txt");
    let owner = Process(xclip.stderr(Stdio::null()).spawn().unwrap());
    eventually("the other program's text", || (clipboard(desktop, "") == text).then_some(()));
    owner
}

/// Waits until the game has used no CPU for a whole second.
fn wait_until_idle(game: &Process) {
    eventually("a whole second with no work done", || {
        let before = game.cpu_time();
        sleep(Duration::from_secs(1));
        (game.cpu_time() == before).then_some(())
    });
}

/// Waits for the game to exit, and checks that it succeeded.
#[track_caller]
fn wait_for_exit(game: &mut Process) {
    assert!(eventually("the end", || game.0.try_wait().unwrap()).success());
}

/// The prey's column on a board that is `columns` wide, once the picture is still.
fn prey_column(desktop: &Desktop, columns: usize) -> usize {
    Screenshot::settled(desktop).column_of(BLUE, columns)
}

/// The text of a level with `row` between two rows of floor.
fn padded_level(row: &str) -> String {
    let open = ".".repeat(row.len());
    format!("{open}\n{row}\n{open}\n")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_opening_scene_shows_the_line_and_the_predator_hunts_along_it() {
    let desktop = Desktop::new();
    let mut game = desktop.start("");
    let start = Screenshot::settled(&desktop);
    let color =
        |shot: &Screenshot, pos: Pos| shot.color_of_tile(40, pos.x as usize, pos.y as usize);
    let (predator, prey) = (Pos::new(4, 20), Pos::new(34, 8));
    // The creatures are larger than their tiles, and the last dot but one has the arrow on it.
    let colors: Vec<u32> = Line::new(predator, prey).map(|pos| color(&start, pos)).collect();
    assert_eq!((&colors[1..28], start.column_of(BLUE, 40)), (&[YELLOW; 27][..], 34));
    assert!(start.bounds(RED).unwrap().left.abs_diff(start.tile(40, 4, 20).0) < 25);

    desktop.xdotool("key Down Left");
    eventually("the catch", || Screenshot::of(&desktop).bounds(YELLOW).is_none().then_some(()));
    assert_eq!(prey_column(&desktop, 40), 33);
    wait_until_idle(&game);
    desktop.xdotool("key r");
    eventually("the restart", || {
        (Screenshot::of(&desktop).bounds(YELLOW) == start.bounds(YELLOW)).then_some(())
    });
    desktop.xdotool("key ctrl+q");
    wait_for_exit(&mut game);
    assert_eq!(fs::read_to_string(desktop.path("errors.txt")).unwrap(), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_hundred_fast_taps_all_arrive_in_order() {
    let desktop = Desktop::new();
    let _game = play(&desktop, &padded_level(&format!("@{}>", ".".repeat(59))), "");
    desktop.xdotool(&format!("key --delay 0 {}", "Up Right Down Right Right ".repeat(20)));
    assert_eq!(
        read_when_written(&desktop, "moves.txt").trim().replace('.', ""),
        "URDRR".repeat(20)
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_held_as_the_window_loses_focus_does_not_stick() {
    let desktop = Desktop::new();
    let _game = play(&desktop, &padded_level(&format!("@{}", ".".repeat(99))), "");
    // With the focus on the root, keys would still go to a window under the pointer.
    desktop.xdotool("mousemove 1599 1099");
    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("keydown Right sleep 0.6 windowfocus {root} sleep 0.2 keyup Right"));
    let column = prey_column(&desktop, 100);
    assert!((2..90).contains(&column), "{column}");
    desktop.focus();
    desktop.xdotool("key --delay 0 Right space");
    assert_eq!(prey_column(&desktop, 100), column + 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_stopped_process_resumes_with_no_burst_of_ticks() {
    let desktop = Desktop::new();
    let game = play(&desktop, &format!("tick: 1000\n{}", padded_level("L....@.>")), "");
    let start = Screenshot::settled(&desktop).bounds(BLUE);
    desktop.xdotool("key --delay 0 Right");
    eventually("the move", || (Screenshot::of(&desktop).bounds(BLUE) != start).then_some(()));
    desktop.run("kill", &format!("-STOP {}", game.0.id()));
    sleep(Duration::from_secs(7));
    desktop.run("kill", &format!("-CONT {}", game.0.id()));
    desktop.xdotool("sleep 0.3 key --delay 0 Right");
    // Seven ticks would have been a capture.
    assert_eq!(read_when_written(&desktop, "moves.txt").matches('R').count(), 2);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn undo_can_be_reached_on_french_and_russian_keyboards() {
    for layout in ["fr", "ru"] {
        let desktop = Desktop::new();
        desktop.run("setxkbmap", layout);
        let _game = play(&desktop, &padded_level(".@.>"), "--turns");
        desktop.xdotool("key --delay 0 Left Up BackSpace Escape Down Down Return Right Right");
        assert_eq!(read_when_written(&desktop, "moves.txt"), "RR\n");
        // The key that the footer names works too: Z itself, or the key where Z would be.
        let z = if layout == "ru" { "Cyrillic_ya" } else { "z" };
        desktop.xdotool(&format!("key --delay 0 {z} space Right"));
        eventually("the undo", || {
            (read_when_written(&desktop, "moves.txt") == "R.R\n").then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_scaled_and_resized_display_each_click_hits_its_tile() {
    let desktop = Desktop::new();
    fs::write(desktop.path("dpi"), "Xft.dpi: 192\n").unwrap();
    desktop.run("xrdb", "-nocpp -merge dpi");
    fs::write(desktop.path("level.txt"), padded_level("..@..")).unwrap();
    let _game = desktop.start("edit level.txt");
    let before = Screenshot::settled(&desktop);
    desktop.xdotool(&format!("windowmove {0} 0 0 windowsize {0} 1500 1000", desktop.window()));
    let shot = eventually("the new size", || {
        Some(Screenshot::settled(&desktop)).filter(|it| *it != before)
    });
    for (x, y) in [(0, 0), (4, 0), (0, 2), (4, 2)].map(|(x, y)| shot.tile(5, x, y)) {
        desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    }
    desktop.xdotool("key ctrl+s");
    eventually("the save", || read_when_written(&desktop, "level.txt").contains('#').then_some(()));
    assert_eq!(read_when_written(&desktop, "level.txt"), "#...#\n..@..\n#...#\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_drawn_from_nothing_judged_saved_and_won() {
    let desktop = Desktop::new();
    let _game = desktop.start("edit new.txt");
    let blank = Screenshot::settled(&desktop);
    let says_par = || {
        Screenshot::of(&desktop)
            .bounds(GOOD)
            .is_some_and(|bounds| bounds.top < blank.tile(10, 0, 0).1)
    };
    let at = |x, y| {
        let (x, y) = blank.tile(10, x, y);
        format!("mousemove {x} {y}")
    };
    assert!(!says_par());
    desktop.xdotool(&format!("key 5 {} click 1", at(4, 4)));
    desktop.xdotool(&format!("key 7 {} click 1", at(9, 4)));
    eventually("a par", || says_par().then_some(()));
    desktop.xdotool(&format!("key 2 {} mousedown 1 {} mouseup 1", at(3, 0), at(3, 7)));
    eventually("no par", || (!says_par()).then_some(()));
    desktop.xdotool(&format!("{} click 3", at(3, 3)));
    desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1 key ctrl+s", at(6, 0), at(6, 7)));
    eventually("the save", || {
        (read_when_written(&desktop, "new.txt").matches('#').count() == 15).then_some(())
    });
    assert_eq!(desktop.run(GAME, "solve new.txt").lines().next(), Some("solved: par 5"));

    desktop.xdotool("key t");
    eventually("the try", || (!says_par()).then_some(()));
    desktop.xdotool("key --delay 0 Up Right Right Right Down");
    eventually("the win", || Screenshot::settled(&desktop).bounds(GOOD));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pack_is_pictured_played_and_kept_and_its_list_goes_idle() {
    let desktop = Desktop::new();
    let pack = format!("name:\n{}\nname:\n{}", padded_level("@>"), padded_level("@.>"));
    fs::write(desktop.path("gift.txt"), &pack).unwrap();
    let mut game = desktop.start("puzzles gift.txt");
    // A board's border is drawn only in the cards' own textures.
    eventually("a picture", || Screenshot::settled(&desktop).bounds(BORDER));
    desktop.xdotool("key --delay 100 Return Right Return Right Right c");
    eventually("the moves", || (clipboard(&desktop, "") == "RR").then_some(()));
    desktop.xdotool("key ctrl+q");
    wait_for_exit(&mut game);

    let game = desktop.start("puzzles");
    Screenshot::settled(&desktop);
    desktop.xdotool("key --delay 100 3 Down ctrl+c");
    eventually("the pack", || (clipboard(&desktop, "") == pack).then_some(()));
    wait_until_idle(&game);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_pasted_from_another_program_and_copied_back() {
    let desktop = Desktop::new();
    let _chat = copy_in_another_program(&desktop, "Try:\n```\n  name: 迷路\n  @.L>\n```\n");
    let _game = desktop.start("edit");
    desktop.xdotool("key ctrl+v");
    eventually("the predator", || Screenshot::of(&desktop).bounds(YELLOW));
    desktop.xdotool("keydown ctrl+c sleep 0.3 keyup c sleep 0.3 keyup ctrl");
    eventually("the copy", || (clipboard(&desktop, "") == "name: 迷路\n@.L>\n").then_some(()));
    assert!(clipboard(&desktop, "-t TARGETS").contains("UTF8_STRING"));
}

/// The number in an environment variable, or `default`. It lets a soak test run for longer.
fn env_number(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().unwrap())
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn random_input_leaves_the_window_alive_and_small() {
    // Nothing here opens the menu, since that holds Quit.
    let keys = "Up Down Left Right Up Down Left Right Return Return space Tab F2 F3 F5 F6 F10 Home \
        Prior Next r z y n b i v g f c t o e x 2 4 5 7 0 period plus minus ctrl+s ctrl+c ctrl+x ctrl+v";
    let keys: Vec<&str> = keys.split_whitespace().collect();
    let desktop = Desktop::new();
    let mut game = desktop.start("");
    let mut random = Random::new(1, 0);
    let (start, mut memory) = (Instant::now(), Vec::new());
    while start.elapsed().as_secs() < env_number("SOAK_SECONDS", 5) {
        let (x, y) = (random.within(0..=1110), random.within(40..=755));
        desktop.xdotool(&format!("mousemove {x} {y} click --delay 0 {}", random.within(1..=5)));
        let some: Vec<&str> = (0..8).map(|_| random.pick(&keys)).collect();
        desktop.xdotool(&format!("key {}", some.join(" ")));
        assert_eq!(
            game.0.try_wait().unwrap(),
            None,
            "{:?}",
            fs::read_to_string(desktop.path("errors.txt"))
        );
        memory.push(
            desktop.run("ps", &format!("-o rss= {}", game.0.id())).trim().parse::<u32>().unwrap()
                / 1024,
        );
    }
    let mut tenths: Vec<Vec<u32>> =
        memory.chunks(memory.len().div_ceil(10)).map(Vec::from).collect();
    let medians: Vec<u32> = tenths
        .iter_mut()
        .map(|tenth| {
            let middle = tenth.len() / 2;
            *tenth.select_nth_unstable(middle).1
        })
        .collect();
    println!("{} inputs; median MiB in each tenth of the run: {medians:?}", 10 * memory.len());
    assert!(medians[medians.len() - 1] < medians[0] + 150);
    desktop.xdotool("key ctrl+q");
    wait_for_exit(&mut game);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_kill_in_the_middle_of_saving_loses_nothing() {
    let desktop = Desktop::new();
    let saves = desktop.path(SAVES);
    let won = play(&desktop, "@>", "--turns");
    desktop.xdotool("key Right");
    read_when_written(&desktop, &format!("{SAVES}/progress.json"));
    drop(won);
    // Each stroke on this board writes a megabyte, so the kill finds the game writing.
    let huge = format!("@{}{}", ".".repeat(1023), format!("\n{}", ".".repeat(1024)).repeat(1023));
    let half_written = || {
        let files = fs::read_dir(saves.join("drafts")).into_iter().flatten().flatten();
        let names = files.map(|file| file.file_name().to_string_lossy().into_owned());
        Vec::from_iter(names.filter(|name| name.starts_with(".tmp")))
    };
    fs::write(desktop.path("huge.txt"), huge).unwrap();
    for _ in 0..env_number("KILLS", 5) {
        eventually("the last window to go", || {
            Screenshot::of(&desktop).bounds(BLUE).is_none().then_some(())
        });
        let (game, left_over) = (desktop.start("edit huge.txt"), half_written());
        // After a kill the editor may offer to restore a draft. That dialog dims the prey, which
        // `Screenshot::settled` would wait for. These two keys decline the offer, if there is one.
        wait_until_idle(&game);
        desktop.xdotool("key Down Return");
        let mut keys = desktop.command("xdotool", "key --repeat 500 Right space");
        let mut keys = Process(keys.spawn().unwrap());
        while half_written().iter().all(|name| left_over.contains(name)) {
            assert!(keys.0.try_wait().unwrap().is_none(), "the game never saved");
        }
        drop((game, keys));
        assert!(half_written().len() <= 1, "what earlier kills left is cleared");
        desktop.xdotool("keyup Right keyup space");
        let progress: serde_json::Value =
            serde_json::from_slice(&fs::read(saves.join("progress.json")).unwrap()).unwrap();
        assert_eq!(
            progress["data"]["solved"].as_object().unwrap().values().next().unwrap()["moves"],
            "R"
        );
        for file in fs::read_dir(saves.join("drafts")).unwrap().flatten().map(|it| it.path()) {
            if file.extension().is_some_and(|it| it == "json") {
                serde_json::from_slice::<serde_json::Value>(&fs::read(file).unwrap()).unwrap();
            }
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
#[cfg(feature = "sound")]
fn a_berry_reaches_the_sound_device_and_quiet_music_follows_and_fades() {
    let desktop = Desktop::new();
    // ALSA's file device writes what it is given, as fast as it can. A pipe slows it to our pace.
    desktop.run("mkfifo", "sound");
    let device = "pcm.default { type file; slave.pcm { type null }; file sound; format raw }";
    fs::write(desktop.path("alsa.conf"), device).unwrap();
    // With no exit to open, there is one sound, so none can start late and hold the music on.
    let _game = play(&desktop, "@*.*", "--turns");
    desktop.xdotool("key Right");
    let mut bytes = vec![0; 4 * 48_000 * 4];
    std::io::Read::read_exact(&mut fs::File::open(desktop.path("sound")).unwrap(), &mut bytes)
        .unwrap();
    let samples: Vec<f32> =
        bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect();
    let peak = |from: usize, to: usize| {
        samples[from * 48..to * 48].iter().fold(0.0_f32, |peak, it| peak.max(it.abs()))
    };
    let rises = samples[..1900].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((30..=32).contains(&rises), "{rises} waves in 40 ms is not the berry's 784 Hz");
    let (berry, music, end) = (peak(0, 100), peak(1200, 2000), peak(3600, 4000));
    assert!(berry > 2.0 * music && music > 0.01 && end == 0.0, "{berry} {music} {end}");
}
