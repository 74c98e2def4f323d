//! What the player has done is kept, whichever way they leave it.

use super::*;
use crate::platform::Files;
use crate::store::LevelWithFile;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use yellowline::play::Recording;
use yellowline::rules::Timing;

#[test]
fn a_best_time_that_was_shown_is_kept() {
    for way_out in ["Q", "R", "Space", "Tab"] {
        let mut player = Player::in_mode(Mode::Chase);
        player.keys("↑").wait(1750).keys(way_out);
        assert_eq!(player.reopen(Launch::Mode(Mode::Chase)).stat("Best"), "1.7 s");
    }
}

#[test]
fn a_position_outlasts_other_puzzles() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let endless = player
        .keys("2")
        .wait_until_idle()
        .click_on("Easy")
        .awaits("Solution")
        .keys("Space")
        .copied();
    player.keys("Esc").send(paste("@.>")).keys("→ →").sees("Solved");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.click_on("Continue").keys("Enter").copied(), endless);

    player.send(paste("name: Other\n@..>")).keys("→ Esc Esc").click_on("Continue");
    assert_eq!(player.sees("Other").keys("↓ Enter").copied(), endless);
}

#[test]
fn on_a_full_disk_the_warning_lasts_and_quitting_asks() {
    let mut player = Player::in_mode(Mode::Editor);
    player.platform.disk.is_full.store(true, Relaxed);
    player.keys("→ Space").wait(10_000).keys("→ →").wait(10_000).sees("Cannot save");
    assert!(!player.keys("Ctrl+Q").sees("cannot be saved").keys("Enter").shell.has_quit());
    assert!(!player.send(Input::Close).sees("cannot be saved").keys("Esc").shell.has_quit());

    player.platform.disk.is_full.store(false, Relaxed);
    assert!(!player.wait(3000).text().contains("Cannot save"));
    assert_eq!(
        Player::on(player.platform.clone(), Launch::Mode(Mode::Chase))
            .shell
            .context()
            .store
            .drafts
            .len(),
        1
    );
    player.platform.disk.is_full.store(true, Relaxed);
    assert!(player.keys("Space Ctrl+Q Ctrl+Q").shell.has_quit());
}

#[test]
fn once_the_window_rests_even_an_unfinished_stroke_is_on_disk() {
    let mut player = Player::new(Launch::Editor(LevelWithFile::without_file(level("@...."))));
    assert!(!player.keys("→ Enter → →").wait(2000).shell.is_busy());
    let mut next = Player::on(player.platform.clone(), Launch::Mode(Mode::Editor));
    assert_eq!(next.keys("Enter").copied(), "@###.\n");
}

#[test]
fn a_recording_replaces_only_moves() {
    let platform = Rc::<MemoryPlatform>::default();
    let record = Some(platform.disk.put("moves.txt", "@*"));
    let mut player = Player::on(
        platform,
        Launch::Level(Destination::RealTimeLevel { level: level("@>"), record }),
    );
    assert_eq!(player.keys("→").sees("not recorded").platform.disk.text("moves.txt"), "@*");
}

#[test]
fn a_stroke_rewrites_only_its_own_draft() {
    let large = format!("@{}", [".".repeat(200).as_str(); 200].join("\n")[1..].to_owned());
    let mut player = Player::in_mode(Mode::Editor);
    for number in 0..10 {
        player.paste(&format!("name: {number}\n{large}"));
    }
    player.keys("Ctrl+N").wait(100).platform.disk.bytes_written.store(0, Relaxed);
    let written = player.keys("→ Space").wait(100).platform.disk.bytes_written.load(Relaxed);
    assert!((1..1000).contains(&written), "{written}");
    assert_eq!(player.shell.context().store.drafts.len(), 11);
}

#[test]
fn a_level_named_like_a_map_opens_again() {
    let mut player = Player::in_mode(Mode::Editor);
    player.keys("→ Space Ctrl+Shift+S").type_text("new.map").keys("Enter O").awaits("new.map");
    player.keys("Enter Enter → → Space Ctrl+S");
    assert_eq!(player.platform.disk.text("levels/new.map").matches('#').count(), 2);
}

#[test]
fn a_single_level_opens_where_it_was_left_and_keeps_its_origin() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let daily = player.keys("G").awaits("Solution").keys("Space").copied();
    assert_eq!(player.keys("Esc").paste(&daily).awaits("Solution").stat("Turns"), "1");
    player.keys("Z Space Esc G").sees("Puzzle of the day");
    assert_eq!(player.stat("Turns"), "1");
}

#[test]
fn with_no_turn_played_only_a_level_that_is_nowhere_else_waits_under_continue() {
    let mut player = Player::in_mode(Mode::Puzzles);
    assert!(!player.keys("Enter → Z Esc").text().contains("Continue"));
    assert!(!player.paste("@>").keys("→ R Esc").text().contains("Continue"));
    player
        .paste("name: Gift\n@..>")
        .keys("→ Z Esc")
        .click_on("Continue")
        .keys("Enter")
        .sees("Gift");
}

#[test]
fn a_pasted_level_outlasts_a_restart_before_its_first_turn_and_is_kept_once() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.paste("name: Gift\n@..>").paste("name: Gift\n@..>");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.shell.context().store.positions.len(), 1);
    player.click_on("Continue").keys("Enter").sees("Gift");
}

#[test]
fn a_recorded_round_starts_afresh_and_spares_the_stored_position() {
    let recorded = || {
        let (level, record) = (level("@....>"), Some("/saves/moves.txt".into()));
        Launch::Level(Destination::Puzzle { level, source: PuzzleSource::Single, record })
    };
    let mut player = Player::new(recorded());
    player.keys("→ → →");
    player = player.reopen(recorded());
    assert_eq!(player.keys("→").stat("Turns"), "1");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.click_on("Continue").keys("↓ Enter").stat("Turns"), "3");
}

#[test]
fn only_what_is_worth_resuming_waits_under_continue() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.keys("2 → Enter").awaits("Solution").keys("Space Z N").awaits("Solution").keys("Esc");
    player.does_not_see("Continue").paste("@..>").keys("→ → → Z Z Esc").does_not_see("Continue");
    player.paste("name: A\n@...>\nname: B\n@>").keys("Enter → Esc Delete Shift+Enter Enter Z Esc");
    player.does_not_see("Continue");
}

#[test]
fn a_position_can_be_deleted_and_brought_back() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.paste("name: First\n@..>").keys("→ Esc").paste("name: Second\n@...>").keys("→ Esc");
    player.keys("Shift+Enter ↓ Delete").sees("Second").does_not_see("First 1 turn").keys("Delete");
    player.does_not_see("Shift+Enter").keys("Z");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.keys("Shift+Enter Enter").sees("Second").stat("Turns"), "1");
    assert_eq!(player.shell.context().store.positions.len(), 1);
}

#[test]
fn a_position_stays_until_its_solution_is_safely_stored() {
    let mut player = Player::with_puzzle("@..>");
    player.keys("→ →").finish_jobs().platform.disk.is_full.store(true, Relaxed);
    player.keys("→").finish_jobs().sees("Cannot save");
    player = player.kill_and_reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.keys("Shift+Enter Enter").stat("Turns"), "2");
}

#[test]
fn once_there_is_room_a_failed_save_is_made_with_no_key_pressed() {
    let mut player = Player::with_puzzle("@..>");
    player.platform.disk.is_full.store(true, Relaxed);
    player
        .keys("→")
        .wait_until_idle()
        .sees("Cannot save")
        .platform
        .disk
        .is_full
        .store(false, Relaxed);
    // The game sleeps, so its own clock stands still. The platform wakes it when it is told to.
    let delay = player.shell.context().store.time_to_retry().unwrap();
    player.platform.pass_time(delay);
    assert_eq!(
        player.finish_jobs().does_not_see("Cannot save").shell.context().store.time_to_retry(),
        None
    );
    player.kill_and_reopen(Launch::Mode(Mode::Puzzles)).sees("Continue");
}

#[test]
fn a_turn_on_a_large_board_writes_only_the_moves() {
    let rows = format!("@{}>{}", ".".repeat(198), format!("\n{}", ".".repeat(200)).repeat(199));
    let mut player = Player::with_puzzle(&rows);
    player.keys("→").finish_jobs().platform.disk.bytes_written.store(0, Relaxed);
    let written = player.keys("→").finish_jobs().platform.disk.bytes_written.load(Relaxed);
    assert!((1..200).contains(&written), "{written}");

    player = player.kill_and_reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.keys("Shift+Enter Enter").stat("Turns"), "2");
    assert_eq!(player.copied(), rows + "\n");
    player.keys("Esc Shift+Enter Delete").finish_jobs();
    assert_eq!(player.platform.disk.list("/saves/in-hand".as_ref()), [] as [PathBuf; 0]);
}

#[test]
fn on_a_slow_machine_a_position_comes_back_over_several_frames_and_is_not_cut_short() {
    let mut player = Player::with_puzzle("@.........>");
    player.keys("→ → → → → → → →");
    let slow_start = |player: Player| {
        let mut player = player.reopen(Launch::Mode(Mode::Puzzles));
        player.platform.slowness.set(Duration::from_millis(25));
        player.keys("Shift+Enter Enter").sees("Going back to where you left it");
        player
    };
    let mut player = slow_start(player);
    player.keys("← Z Esc");
    assert_eq!(slow_start(player).wait_until_idle().stat("Turns"), "8");
}

#[test]
fn a_gif_that_is_being_made_is_finished_or_quitting_asks() {
    let making_a_gif = || {
        let recording =
            Recording::Level(level("L.....@..>"), "RRR".parse().unwrap(), Timing::Turns);
        let mut player = Player::new(Launch::Level(Destination::Playback(recording)));
        player.keys("F8").sees("Making a GIF");
        player
    };
    let has_gif = |player: Player| {
        let files = player.reopen(Launch::Mode(Mode::Chase)).platform.disk.contents();
        files.values().any(|bytes| bytes.starts_with(b"GIF89a"))
    };
    assert!(has_gif(making_a_gif()), "the window was closed");

    let mut player = making_a_gif();
    assert!(!player.keys("Ctrl+Q").sees("still being made").keys("Enter").shell.has_quit());
    assert!(player.finish_jobs().shell.has_quit() && has_gif(player));

    let mut player = making_a_gif();
    assert!(player.keys("Ctrl+Q Ctrl+Q").shell.has_quit() && !has_gif(player));
}

#[test]
fn in_a_browser_a_damaged_file_can_be_downloaded_and_removed() {
    let platform = Rc::<MemoryPlatform>::default();
    platform.is_browser.set(true);
    platform.disk.put("progress.json", "{ junk");
    let mut player = Player::on(platform, Launch::Mode(Mode::Puzzles));
    player.sees("cannot read progress.json").keys("Enter").paste("@>").keys("→");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    player.click_on("Download it, and remove it here").finish_jobs();
    assert_eq!(player.platform.disk.text("yellowline-progress.json"), "{ junk");
    player.reopen(Launch::Mode(Mode::Puzzles)).does_not_see("damaged").paste("@>").sees("Best");
}

#[test]
fn one_retry_ends_the_warning_though_a_removal_waited_for_a_write() {
    let mut player = Player::with_puzzle("@.>");
    player.platform.disk.is_full.store(true, Relaxed);
    player.keys("→").finish_jobs().keys("→").finish_jobs().sees("Cannot save");
    player.platform.disk.is_full.store(false, Relaxed);
    player.platform.pass_time(Duration::from_secs(3));
    player.finish_jobs().does_not_see("Cannot save");
}
