//! Two copies of the game, or two tabs, that share one store.

use super::arcade::{finish_the_run, step_into_the_trap};
use super::*;
use crate::store::Record;
use yellowline::arcade::Run;
use yellowline::play::Speed;

const CORRIDOR: &str = "name: Corridor\n@.........>";

fn corridor() -> Launch {
    Launch::Level(Destination::puzzle(level(CORRIDOR), PuzzleSource::Single))
}

/// The entries of Continue, newest first, as a third copy finds them.
fn turns_under_continue(player: &mut Player) -> Vec<String> {
    let mut third = player.finish_jobs().second_copy(Launch::Mode(Mode::Puzzles));
    let texts = third.keys("Shift+Enter").texts().map(|(text, _)| text.to_owned());
    texts.filter(|text| text.ends_with(" in")).collect()
}

#[test]
fn a_score_is_compared_with_those_of_the_other_copy() {
    let mut first = Player::new(Launch::Arcade { seed: Some(5) });
    let mut second = first.second_copy(Launch::Arcade { seed: Some(5) });
    let best = Record { score: 550, ..Record::of(&Run::new(6), Speed::NORMAL) };
    first.shell.context().store.records.edit().rank(Speed::NORMAL, best);
    first.finish_jobs();
    step_into_the_trap(second.focus()).awaits_score();
    finish_the_run(&mut second).sees("Number 2 in your top ten");
    assert_eq!(second.stat("Best"), "550");
}

#[test]
fn progress_packs_and_levels_show_on_gaining_focus_and_then_the_game_sleeps() {
    let mut first = Player::in_mode(Mode::Puzzles);
    let mut second = first.second_copy(Launch::Mode(Mode::Puzzles));
    first.keys("Enter → → → → → →").sees("Solved").paste("name: A\n@>\nname: B\n@.>").finish_jobs();
    assert!(second.focus().stat("Solved").starts_with("1 of"));
    second.keys("3").wait_until_idle().sees("A and 1 more").keys("O").finish_jobs();
    first.click_on("Editor").paste("name: Sketch\n@*").keys("Ctrl+S").finish_jobs();
    assert!(!second.focus().sees("Sketch").wait_until_idle().shell.is_busy());
}

#[test]
fn a_pack_that_the_other_copy_removes_goes_from_the_list_and_its_puzzle_plays_on() {
    let mut first = Player::in_mode(Mode::Puzzles);
    first.paste("name: A\n@.>\nname: B\n@>").keys("Enter →").finish_jobs();
    first
        .second_copy(Launch::Mode(Mode::Puzzles))
        .keys("3 N Delete")
        .sees("is removed")
        .finish_jobs();
    first.focus().keys("→").sees("More puzzles").keys("Esc Ctrl+C F7").does_not_see("A and 1 more");
}

#[test]
fn each_keeps_the_key_that_the_other_has_set() {
    let mut first = Player::in_mode(Mode::Chase);
    let mut second = first.second_copy(Launch::Mode(Mode::Chase));
    first.keys("F10").click_on("Key for up").keys("T").finish_jobs();
    second.keys("F10").click_on("Key for down").keys("G").finish_jobs();
    for player in [&mut second, first.focus()] {
        player.sees("T  ↑").sees("G  ↓");
    }
}

#[test]
fn a_position_that_was_left_in_one_opens_in_the_other() {
    let mut first = Player::in_mode(Mode::Puzzles);
    let mut second = first.second_copy(corridor());
    second.keys("→ → → → → → →").finish_jobs();
    assert_eq!(first.focus().paste(CORRIDOR).stat("Turns"), "7");
    first.keys("←").finish_jobs();
    assert_eq!(second.focus().stat("Turns"), "8");
    assert_eq!(turns_under_continue(&mut second), ["8 turns in"]);
}

#[test]
fn a_puzzle_that_is_open_and_untouched_takes_up_the_position_of_the_other() {
    let mut first = Player::new(corridor());
    first.second_copy(corridor()).keys("→ → →").finish_jobs();
    assert_eq!(first.focus().stat("Turns"), "3");
}

#[test]
fn moves_made_before_the_other_copy_was_seen_replace_nothing() {
    let mut first = Player::new(corridor());
    let mut second = first.keys("→").finish_jobs().second_copy(corridor());
    second.keys("→ → →").finish_jobs();
    assert_eq!(turns_under_continue(first.keys("←")), ["2 turns in", "4 turns in"]);
}

#[test]
fn a_win_removes_only_the_position_that_it_came_from() {
    let recorded = Destination::Puzzle {
        level: level(CORRIDOR),
        source: PuzzleSource::Single,
        record: Some("/saves/moves.txt".into()),
    };
    for launch in [corridor(), Launch::Level(recorded)] {
        let mut first = Player::new(launch);
        first.second_copy(corridor()).keys("Space Space").finish_jobs();
        first.keys("→ → → → → → → → → →").sees("Solved");
        assert_eq!(turns_under_continue(&mut first), ["2 turns in"]);
    }
}

#[test]
fn a_draft_follows_the_user_from_copy_to_copy_and_a_conflict_keeps_both() {
    let mut first = Player::in_mode(Mode::Editor);
    let mut second = first.paste("@....>").finish_jobs().second_copy(Launch::Mode(Mode::Editor));
    second.keys("Enter → Space").finish_jobs();
    assert_eq!(first.focus().copied(), "@#...>\n");

    first.keys("→ → Space").finish_jobs();
    second.keys("→ → Space").finish_jobs();
    let drafts = second.shell.context().store.drafts.values().map(|it| it.level.to_string());
    assert_eq!(Vec::from_iter(drafts), ["@#.#.>\n", "@##..>\n"]);
}

#[test]
fn work_on_screen_stays_stored_when_the_other_copy_drops_it() {
    let mut first = Player::in_mode(Mode::Puzzles);
    let mut second =
        first.keys("Enter → → →").finish_jobs().second_copy(Launch::Mode(Mode::Puzzles));
    assert!(turns_under_continue(second.keys("Enter R")).is_empty());
    assert_eq!(turns_under_continue(first.focus()), ["3 turns in"]);

    let mut first = Player::in_mode(Mode::Lab);
    let mut second = first.keys("F").finish_jobs().second_copy(Launch::Mode(Mode::Lab));
    let scene = second.keys("O Enter F").finish_jobs().copied();
    first.focus().keys("Shift+R").finish_jobs();
    second.focus().finish_jobs();
    assert_eq!(second.reopen(Launch::Mode(Mode::Lab)).keys("O Enter").copied(), scene);
}

#[test]
fn a_scene_follows_the_file_that_the_other_copy_saves() {
    let mut first = Player::in_mode(Mode::Lab);
    let mut second = first.keys("F Ctrl+S").finish_jobs().second_copy(Launch::Mode(Mode::Lab));
    second.keys("O Enter");
    let saved = first.keys("↓ X Ctrl+S").finish_jobs().copied();
    assert_eq!(second.focus().does_not_see("*").copied(), saved);
}

#[test]
fn solutions_that_an_older_release_saved_beside_the_newer_file_are_merged() {
    let solve = |text| {
        let mut player = Player::with_puzzle(text);
        player.keys("→").sees("Solved").finish_jobs();
        player
    };
    let (player, older) = (solve("@>"), solve("@*").platform.disk.text("progress.json"));
    player.platform.disk.put("progress-2.json", older.replace("\"version\": 4", "\"version\": 3"));
    let mut player = player.reopen(Launch::Mode(Mode::Puzzles));
    player.does_not_see("is in use").paste("@>").sees("Best").paste("@*").sees("Best");
}
