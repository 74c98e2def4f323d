//! Packs in the list of puzzles.

use super::*;
use crate::platform::Files;
use crate::store::{LevelWithFile, SavedPack};
use std::path::Path;

const PACK: &str = "name: One\n@>\nname: Two\n@.>\nname: Twin\n@.>\nname: Last\n@..>\n";

impl Player {
    /// Starts anew, as `yellowline puzzles FILE` does, with `text` in that file.
    fn reopen_with(self, file: &str, text: &str) -> Self {
        let path = self.platform.disk.put(file, text);
        let pack = SavedPack::open(&*self.platform.disk, &path).unwrap();
        self.reopen(Launch::Pack(pack))
    }

    fn kept_packs(&mut self) -> usize {
        self.wait_until_idle().platform.disk.list(Path::new("/saves/packs")).len()
    }
}

#[test]
fn a_pack_is_a_chapter_with_an_order_and_progress_of_its_own() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let campaign = player.stat("Solved");
    player.paste(PACK).sees("One and 3 more").sees("0 / 4").keys("Enter →").keys("Enter");
    player.sees("2. Two").keys("N").sees("3. Twin").keys("N N").sees("4. Last").keys("B B B B");
    player.sees("1. One").keys("N N Esc").wait_until_idle().sees("1 / 4").sees("3. Twin, par 2");
    assert_eq!(player.stat("Solved"), campaign);
}

#[test]
fn a_pack_is_kept_and_resumed_where_it_was_left() {
    let mut player = Player::in_mode(Mode::Chase).reopen_with("/home/Gift.txt", PACK);
    player.sees("Puzzles: Gift").keys("→ → → Enter →");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.keys("Shift+Enter Enter").sees("4. Last").stat("Turns"), "1");
    player.keys("B").sees("3. Twin");
    player = player.reopen_with("/home/Gift.txt", PACK);
    assert_eq!(player.keys("Enter").sees("4. Last").stat("Turns"), "1");
}

#[test]
fn opening_a_pack_again_adds_nothing_and_an_edited_one_takes_its_place() {
    let mut player = Player::in_mode(Mode::Chase).reopen_with("/home/Gift.txt", PACK);
    player.paste(&format!("; for you\n{PACK}").replace('\n', "\r\n")).sees("Puzzles: Gift");
    assert_eq!(player.kept_packs(), 1);
    player = player.reopen_with("/home/Gift.txt", &format!("{PACK}name: More\n@*"));
    assert_eq!(player.sees("0 / 5").kept_packs(), 1);
    player = player.reopen_with("/home/Gift.txt", "name: a\n@.*\nname: b\n@..*");
    assert_eq!(player.kept_packs(), 2);
}

#[test]
fn a_pack_can_be_copied_removed_and_brought_back() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let text = player.paste(PACK).keys("Enter → Esc").click_on("Copy").platform.clipboard.take();
    assert_eq!(text.parse(), PACK.parse::<yellowline::level::Pack>());
    assert_eq!(player.click_on("Remove").kept_packs(), 0);
    assert_eq!(player.platform.disk.text("deleted/pack.txt"), text);
    assert_eq!(player.keys("Z").wait_until_idle().sees("1 / 4").kept_packs(), 1);
    player.keys("Enter Space Esc Delete Delete");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.keys("C").sees("Two").kept_packs(), 0);
}

#[test]
fn a_message_with_several_levels_is_a_pack_wherever_it_is_pasted() {
    let fenced = |name| format!("Try this:\n```\nname: {name}\n@>\n```\n");
    for mode in [Mode::Puzzles, Mode::Editor] {
        Player::in_mode(mode).paste(&["A", "B", "C"].map(fenced).concat()).sees("A and 2 more");
    }
}

#[test]
fn a_title_stays_text() {
    let mut player = Player::in_mode(Mode::Chase).reopen_with("/home/a\u{1b}[2J.txt", PACK);
    player
        .sees("Puzzles: a [2J")
        .paste("name: ../../x\n@>\nname: y\n@>")
        .keys("Delete")
        .wait_until_idle();
    assert_eq!(
        player.platform.disk.list(Path::new("/saves/deleted")),
        [Path::new("/saves/deleted/pack.txt")]
    );
}

#[test]
fn of_a_long_pack_only_what_is_in_sight_is_drawn_and_solved() {
    let room = |number: usize| format!("name: Room {number}\n@{}>\n", ".".repeat(number - 1));
    let mut player = Player::in_mode(Mode::Puzzles);
    player.paste(&(1..=1000).map(room).collect::<String>());
    assert!(!player.wait(600).sees("6 · par 6").shell.is_busy());
    player.keys("N ←").sees("1000. Room 1000").keys("↑ ↑ ↑ ↑ ↑");
    // Far fewer frames than levels, of which one at most is solved in each.
    assert!(!player.wait(1000).sees("970. Room 970, par 970").shell.is_busy());
    assert!(player.canvas().items.len() < 2000);
    player.keys("PgUp ↑ B").sees("1. Room 1");

    let middle_of_bar = Input::PointerAt(vec2(player.pixels.x - 18.0, player.pixels.y / 2.0));
    player
        .pause_to_look()
        .send(middle_of_bar)
        .send(Input::ButtonDown(Button::Left))
        .sees(". Room 4");
}

#[test]
fn the_editor_never_replaces_a_pack() {
    for pack in [PACK, "name: a\n@>\ntip: whose?\nname: b\n@>"] {
        let mut player = Player::new(Launch::Editor(LevelWithFile::without_file(level("@>"))));
        let path = player.platform.disk.put("levels/all.txt", pack);
        assert!(LevelWithFile::open(&*player.platform.disk, &path).is_err());
        player.keys("Ctrl+Shift+S").type_text("all.txt").keys("Enter").sees("holds a pack");
        assert!(!player.text().contains("Replace"));
        assert_eq!(
            player.keys("Enter").wait_until_idle().platform.disk.text("levels/all.txt"),
            pack
        );
    }
}
