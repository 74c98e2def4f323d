//! What the player has done is kept, whichever way they leave it.

use super::*;
use crate::store::FiledLevel;
use std::sync::atomic::Ordering::Relaxed;

#[test]
fn a_best_time_that_was_shown_is_kept() {
    for way_out in ["Q", "R", "Space", "Tab"] {
        let mut player = Player::in_mode(Mode::Chase);
        player.keys("↑").wait(1750).keys(way_out);
        assert_eq!(player.reopen(Launch::Mode(Mode::Chase)).stat("Best"), "1.7 s");
    }
}

#[test]
fn a_puzzle_in_hand_outlasts_other_puzzles() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let endless =
        player.keys("2").rest().click_on("Easy").awaits("Solution").keys("Space").copied();
    player.keys("Esc").send(Input::Pasted("@.>".into())).keys("→ →").sees("Solved");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.click_on("Continue").copied(), endless);

    player.send(Input::Pasted("name: Other\n@..>".into())).keys("→ Esc Esc").click_on("Continue");
    assert_eq!(player.sees("Other").keys("↓ Enter").copied(), endless);
}

#[test]
fn on_a_full_disk_the_warning_lasts_and_quitting_asks() {
    let mut player = Player::in_mode(Mode::Editor);
    player.system.disk.is_full.store(true, Relaxed);
    player.keys("→ Space").wait(10_000).keys("→ →").wait(10_000).sees("Cannot save");
    assert!(!player.keys("Ctrl+Q").sees("cannot be saved").keys("Enter").shell.has_quit());
    assert!(!player.send(Input::Close).sees("cannot be saved").keys("Esc").shell.has_quit());

    player.system.disk.is_full.store(false, Relaxed);
    assert!(!player.wait(3000).text().contains("Cannot save"));
    assert_eq!(
        Player::on(player.system.clone(), Launch::Mode(Mode::Chase))
            .shell
            .context()
            .store
            .drafts
            .len(),
        1
    );
    player.system.disk.is_full.store(true, Relaxed);
    assert!(player.keys("Space Ctrl+Q Ctrl+Q").shell.has_quit());
}

#[test]
fn once_the_window_rests_even_an_unfinished_stroke_is_on_disk() {
    let mut player = Player::new(Launch::Editor(FiledLevel::unfiled(level("@...."))));
    assert!(!player.keys("→ Enter → →").wait(2000).shell.is_busy());
    let mut next = Player::on(player.system.clone(), Launch::Mode(Mode::Editor));
    assert_eq!(next.keys("Enter").copied(), "@###.\n");
}

#[test]
fn a_recording_replaces_only_moves() {
    let system = Rc::<Memory>::default();
    let record = Some(system.disk.put("moves.txt", "@*"));
    let mut player =
        Player::on(system, Launch::Level(Destination::Round { level: level("@>"), record }));
    assert_eq!(player.keys("→").sees("not recorded").system.disk.text("moves.txt"), "@*");
}

#[test]
fn a_stroke_rewrites_only_its_own_draft() {
    let large = format!("@{}", [".".repeat(200).as_str(); 200].join("\n")[1..].to_owned());
    let mut player = Player::in_mode(Mode::Editor);
    for _ in 0..10 {
        player.keys("Ctrl+N").send(Input::Pasted(large.clone()));
    }
    player.keys("Ctrl+N").wait(100).system.disk.bytes_written.store(0, Relaxed);
    let written = player.keys("→ Space").wait(100).system.disk.bytes_written.load(Relaxed);
    assert!((1..1000).contains(&written), "{written}");
    assert_eq!(player.shell.context().store.drafts.len(), 11);
}

#[test]
fn a_level_named_like_a_map_opens_again() {
    let mut player = Player::in_mode(Mode::Editor);
    player.keys("→ Space Ctrl+Shift+S").type_text("new.map").keys("Enter O").awaits("new.map");
    player.keys("Enter Enter → → Space Ctrl+S");
    assert_eq!(player.system.disk.text("levels/new.map").matches('#').count(), 2);
}

#[test]
fn a_single_level_opens_where_it_was_left_and_keeps_its_origin() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let daily = player.keys("G").awaits("Solution").keys("Space").copied();
    assert_eq!(player.keys("Esc").paste(&daily).stat("Turns"), "1");
    player.keys("Z Space Esc G").sees("Puzzle of the day");
    assert_eq!(player.stat("Turns"), "1");
}

#[test]
fn with_no_turn_played_only_a_level_that_is_nowhere_else_waits_under_continue() {
    let mut player = Player::in_mode(Mode::Puzzles);
    assert!(!player.keys("Enter → Z Esc").text().contains("Continue"));
    assert!(!player.paste("@>").keys("→ R Esc").text().contains("Continue"));
    player.paste("name: Gift\n@..>").keys("→ Z Esc").click_on("Continue").sees("Gift");
}

#[test]
fn a_recorded_round_starts_afresh_and_spares_the_position_in_hand() {
    let recorded = || {
        let (level, record) = (level("@....>"), Some("/saves/moves.txt".into()));
        Launch::Level(Destination::Puzzle { level, series: Series::Single, record })
    };
    let mut player = Player::new(recorded());
    player.keys("→ → →");
    player = player.reopen(recorded());
    assert_eq!(player.keys("→").stat("Turns"), "1");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.click_on("Continue").stat("Turns"), "3");
}
