use super::*;
use crate::platform::Files;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use yellowline::level::Pack;

/// My levels, with A, B and C in its folder.
fn with_three() -> Player {
    let mut player = Player::in_mode(Mode::Puzzles);
    for (number, text) in [(1, "name: A\n@>"), (2, "name: B\n@.>"), (10, "name: C\n@#>")] {
        player.platform.disk.put(&format!("levels/level-{number}.txt"), text);
    }
    player.keys("O").wait_until_idle();
    player
}

impl Player {
    /// The names in My levels, by way of the clipboard.
    fn names(&mut self) -> String {
        let pack: Pack = self.wait_until_idle().copied().parse().unwrap();
        pack.levels.iter().map(Level::title).collect()
    }

    fn reopen_my_levels(self) -> Self {
        let mut player = self.reopen(Launch::Mode(Mode::Puzzles));
        player.keys("O").wait_until_idle();
        player
    }
}

#[test]
fn it_shows_pars_and_marks() {
    let mut player = with_three();
    player.sees("1 · par 1").sees("2 · par 2").sees("3 · cannot be won").sees("0 / 3");
    player
        .keys("Enter ↓ Enter → Esc → Enter ↓ Enter Space → → Esc")
        .wait_until_idle()
        .sees("2 / 3");
    assert_eq!([Art::Star, Art::Check].map(|art| player.sprites(&[art]).count() > 0), [true; 2]);
}

#[test]
fn the_case_of_a_files_ending_does_not_matter() {
    let player = with_three();
    player.platform.disk.put("levels/UP.TXT", "name: U\n@>");
    assert_eq!(player.reopen_my_levels().names(), "ABCU");
}

#[test]
fn its_order_is_kept_and_is_that_of_the_pack() {
    let mut player = with_three();
    assert_eq!(player.names(), "ABC");
    assert_eq!(player.keys("Shift+← Shift+→ Shift+→ Shift+→").names(), "BCA");
    player.keys("←").click_on("Move earlier");
    assert_eq!(player.reopen_my_levels().names(), "CBA");
}

#[test]
fn a_deleted_level_goes_to_the_bin_and_undo_puts_it_back_in_its_place() {
    let mut player = with_three();
    assert_eq!(player.keys("→ Delete Delete").names(), "A");
    assert_eq!(player.platform.disk.text("deleted/level-2.txt"), "name: B\n@.>");
    player.platform.disk.put("levels/level-2.txt", "name: N\n@*");
    assert_eq!(player.keys("Z").click_on("Undo").names(), "ABC");
    player = player.reopen_my_levels();
    assert_eq!(player.names(), "ABCN");
}

#[test]
fn nothing_in_the_bin_is_replaced() {
    let mut player = with_three();
    player.platform.disk.put("deleted/level-1.txt", "older");
    let disk = &player.keys("Delete").platform.disk;
    assert_eq!(
        ["deleted/level-1.txt", "deleted/level-1-2.txt"].map(|it| disk.text(it)),
        ["older", "name: A\n@>"]
    );
}

#[test]
fn a_file_elsewhere_is_only_forgotten() {
    let mut player = with_three();
    let path = player.platform.disk.put("/home/mine.txt", "name: M\n@>");
    player.shell.context().store.level_list.edit().add(path);
    player = player.reopen_my_levels();
    assert_eq!(player.keys("Delete").sees("stays where it is").keys("Z").names(), "MABC");
    player.keys("Delete");
    player = player.reopen_my_levels();
    assert_eq!(player.names(), "ABC");
    assert!(player.platform.disk.is_file(Path::new("/home/mine.txt")));
}

#[test]
fn deleted_unsaved_work_is_in_the_bin_too() {
    let mut player = Player::in_mode(Mode::Editor);
    player.paste("name: Sketch\n@*").keys("Ctrl+N O Delete").wait_until_idle().sees("show here");
    assert_eq!(player.platform.disk.text("deleted/level.txt"), "name: Sketch\n@*\n");
    player.keys("Z").wait_until_idle();
    player.reopen_my_levels().sees("Sketch");
}

#[test]
fn a_file_that_cannot_be_moved_stays() {
    let mut player = with_three();
    player.platform.disk.is_full.store(true, Relaxed);
    assert_eq!(player.keys("Delete").sees("Not deleted").names(), "ABC");
}

#[test]
fn a_pack_among_them_opens_as_a_chapter_and_a_broken_file_is_left_out() {
    let player = with_three();
    player.platform.disk.put("levels/gift.txt", "name: X\n@>\nname: Y\n@>");
    player.platform.disk.put("levels/junk.txt", "@x");
    let mut player = player.reopen_my_levels();
    assert_eq!(player.names(), "XYABC");
    player.sees("not in the pack").keys("Enter Enter").sees("Puzzles: gift");
}
