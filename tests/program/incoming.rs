//! What comes in by a paste, a link or a dropped file, and what goes out to come back that way.

use super::*;
use yellowline::play::Recording;
use yellowline::rules::Timing;

fn in_browser(launch: Launch) -> Player {
    let platform = Rc::<MemoryPlatform>::default();
    platform.is_browser.set(true);
    Player::on(platform, launch)
}

#[test]
fn a_level_that_arrives_in_the_editor_leaves_the_unsaved_one_in_my_levels() {
    let link = Player::with_puzzle("name: New\n@>").keys("F7").platform.clipboard.take();
    for incoming in [
        Incoming::Paste("name: New\n@>".into()),
        Incoming::Paste(link.clone()),
        Incoming::Address(link),
        Incoming::Files(vec![DroppedFile {
            name: "new.txt".into(),
            bytes: "name: New\n@>".into(),
        }]),
    ] {
        let mut player = Player::in_mode(Mode::Editor);
        let mine = player.keys("→ Space").copied();
        player.send(Input::Incoming(incoming)).sees("New (not saved)").finish_jobs();
        player = player.kill_and_reopen(Launch::Mode(Mode::Puzzles));
        assert_eq!(player.keys("O").sees("Not saved").keys("→ Enter Enter").copied(), mine);
    }
}

#[test]
fn a_dropped_file_that_is_no_level_is_named_with_the_cause() {
    let dropped =
        |name, bytes: &[u8]| in_browser(Launch::Mode(Mode::Chase)).drop_file(name, bytes).text();
    let picture = dropped("cat.png", b"\x89PNG\r\n\x1a\n\0\0");
    assert!(picture.contains("cat.png:1:1") && picture.contains("UTF-8"), "{picture}");
    let empty = dropped("empty.txt", b"");
    assert!(empty.contains("empty.txt") && !empty.contains("clipboard"), "{empty}");
}

#[test]
fn a_dropped_map_opens_in_the_editor_or_in_the_lab() {
    let map = "type octile\nheight 1\nwidth 3\nmap\n...\n";
    Player::in_mode(Mode::Puzzles)
        .drop_file("arena.map", map)
        .sees("arena (not saved)")
        .sees("3x1");
    Player::in_mode(Mode::Lab).drop_file("arena.map", map).sees("2 of 11: arena");
}

#[test]
fn a_dropped_pack_is_called_after_its_file_and_an_edited_one_takes_its_place() {
    let mut player = in_browser(Launch::Mode(Mode::Chase));
    player.drop_file("Homework.txt", "name: A\n@>\nname: B\n@.>").sees("Puzzles: Homework");
    player.drop_file("Homework.txt", "name: A\n@>\nname: B\n@..>\nname: C\n@*").sees("0 / 3");
    assert_eq!(player.sees("Puzzles: Homework").shell.context().store.packs.len(), 1);
}

#[test]
fn files_that_are_dropped_together_make_one_pack_though_they_have_no_names_inside() {
    let files = [("a.txt", "@>"), ("b.txt", "@.>")];
    let files = files.map(|(name, text)| DroppedFile { name: name.into(), bytes: text.into() });
    Player::in_mode(Mode::Chase).send(Input::Incoming(Incoming::Files(files.into()))).sees("0 / 2");
}

#[test]
fn a_downloaded_replay_holds_its_moves_and_opens_as_that_replay() {
    let recording =
        Recording::Level(level("name: Gift\n@..>"), "R.RR".parse().unwrap(), Timing::Turns);
    let mut player = in_browser(Launch::Level(Destination::Playback(recording)));
    let file =
        player.keys("Shift+F7").finish_jobs().platform.disk.text("yellowline-replay-gift.txt");
    assert!(file.contains("\nR.RR\n") && file.ends_with("name: Gift\n@..>\n"), "{file}");
    Player::in_mode(Mode::Chase).drop_file("replay.txt", file).sees("Replay: Gift").sees("of 4");
}

#[test]
fn the_link_of_the_chase_opens_the_chase() {
    let link = Player::in_mode(Mode::Chase).keys("F7").platform.clipboard.take();
    Player::in_mode(Mode::Puzzles).paste(&link).sees("Free chase");
}

#[test]
fn a_browser_says_copied_only_once_the_clipboard_has_taken_the_text() {
    let mut player = in_browser(Launch::Mode(Mode::Chase));
    player.platform.refuses_clipboard.set(true);
    player.keys("Ctrl+C").does_not_see("Copied").finish_jobs().does_not_see("Copied");
    player.platform.refuses_clipboard.set(false);
    player.keys("Ctrl+C").does_not_see("Copied").finish_jobs().sees("Copied.");
}
