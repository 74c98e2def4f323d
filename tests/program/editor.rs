use super::*;
use crate::platform::Files;
use crate::store::LevelWithFile;

/// The editor on `level.txt`, which holds `text`.
fn editing(text: &str) -> Player {
    let platform = Rc::<MemoryPlatform>::default();
    let opened =
        LevelWithFile::open(&*platform.disk, &platform.disk.put("level.txt", text)).unwrap();
    Player::on(platform, Launch::Editor(opened))
}

fn on_disk(player: &Player, file: &str) -> String {
    player.platform.disk.text(file)
}

#[test]
fn the_verdict_follows_every_edit_by_keyboard() {
    let mut player = editing("@...");
    player.sees("needs an exit or a berry").keys("→ → → 5 Space").awaits("par 3");
    player.keys("← 2 Space").awaits("cannot be won").keys("Z").awaits("par 3");
    assert_eq!(player.keys("Y ← Enter → Enter").copied(), "@##>\n");
}

#[test]
fn a_win_is_shown_before_it_is_proved_shortest_and_goes_with_the_next_edit() {
    let mut player = editing(include_str!("../orchard.txt"));
    player.awaits("can be won in").sees("Solution").keys("↓ 2 Space");
    assert!(!player.text().contains("can be won in"));
}

#[test]
fn a_drag_is_one_step_of_undo_and_a_carried_piece_harms_nothing() {
    let start = "@*#..\nL....\n";
    let mut player = editing(start);
    player.drag(&[(1, 1), (4, 1)]).drag(&[(0, 0), (1, 0), (2, 0), (3, 0)]).drag(&[
        (0, 1),
        (3, 0),
        (4, 0),
    ]);
    let end = ".*#@L\n.####\n";
    assert_eq!(player.copied(), end);
    assert_eq!(player.keys("Z Z Z").copied(), start);
    assert_eq!(player.keys("Y Y Y").copied(), end);
}

#[test]
fn on_a_scaled_and_resized_display_each_click_hits_its_tile() {
    let mut player = editing(".....\n..@..\n.....");
    (player.dpi_scale, player.pixels) = (2.0, vec2(1500.0, 1003.0));
    player.wait(10);
    [(0, 0), (4, 0), (0, 2), (4, 2)].into_iter().for_each(|tile| _ = player.drag(&[tile]));
    assert_eq!(player.copied(), "#...#\n..@..\n#...#\n");
}

#[test]
fn details_are_typed_and_a_bad_one_is_asked_for_again() {
    let mut player = editing("..L\n.@>");
    player.keys("F2").click_on("Tick (ms)").type_text("5").keys("Enter").sees("from 10 to 2000");
    player.type_text("50").keys("Enter F2").click_on("Size").type_text("2 x 3").keys("Enter");
    assert_eq!(player.copied(), "tick: 50\n..\n.@\n..\n");
    assert_eq!(player.keys("Z Z").copied(), "..L\n.@>\n");
}

#[test]
fn any_name_is_safe_and_comes_back_unchanged() {
    let mut player = Player::in_mode(Mode::Editor);
    for (name, file) in [("../x", "levels/level-1.txt"), ("迷路: 一", "levels/level-2.txt")] {
        player.keys("Ctrl+N F2 Enter").type_text(name).keys("Enter Ctrl+S");
        assert_eq!(level(&on_disk(&player, file)).title(), name);
    }
    player.keys("O").awaits("../x").sees("迷路: 一");
}

#[test]
fn a_file_is_written_only_on_save_and_keeps_its_comments() {
    let mut player = editing("; mine\n@.>\n; the end\n");
    player.keys("→ 4 Space T").keys("→ →").sees("Solved").keys("T").sees("not saved");
    assert_eq!(on_disk(&player, "level.txt"), "; mine\n@.>\n; the end\n");
    assert_eq!(on_disk(player.keys("Ctrl+S"), "level.txt"), "; mine\n@*>\n; the end\n");
}

#[test]
fn saving_over_other_work_asks_first() {
    let mut player = editing("@.>");
    let [_, other] = ["level.txt", "other.txt"].map(|it| player.platform.disk.put(it, "theirs"));
    player.keys("Ctrl+S").sees("changed on disk").keys("Enter Ctrl+Shift+S");
    player
        .type_text(other.to_str().unwrap())
        .keys("Enter")
        .sees("That file exists")
        .click_on("Replace the file");
    assert_eq!([on_disk(&player, "level.txt"), on_disk(&player, "other.txt")], ["theirs", "@.>\n"]);
}

#[test]
fn a_failed_save_says_why_and_the_work_is_offered_at_the_next_start() {
    let mut player = editing("@.>");
    player
        .keys("→ Space Ctrl+Shift+S")
        .type_text("/slip/level.txt")
        .keys("Enter")
        .sees("Not saved: no such folder");
    player = player.reopen(Launch::Mode(Mode::Chase));
    player.sees("left unsaved").click_on("Editor").click_on("Restore them").keys("Ctrl+S");
    assert_eq!(on_disk(&player, "level.txt"), "@#>\n");
    assert!(player.reopen(Launch::Mode(Mode::Editor)).shell.context().store.drafts.is_empty());
}

#[test]
fn editing_a_copy_keeps_the_work_it_replaces() {
    let mut player = editing("name: First\n@.>");
    player.keys("→ Space Tab E").sees("40x28").keys("O Enter Enter");
    assert_eq!(player.copied(), "name: First\n@#>\n");
}

#[test]
fn a_map_saves_to_a_new_file() {
    let map = "type octile\nheight 1\nwidth 3\nmap\n...\n";
    let mut player = editing(map);
    assert_eq!(on_disk(player.keys("Ctrl+S"), "level.txt"), map);
    assert_eq!(on_disk(&player, "levels/level-1.txt"), "name: level\n@.L\n");
}

#[test]
fn making_it_harder_shows_edits_and_changes_nothing_until_one_is_taken() {
    let start = ".......\n.#...#.\n.#.@.#.\n..###..\n*.....L\n...>...\n";
    let mut player = editing(start);
    player.awaits("par 13").keys("G").awaits("Build these walls, and it takes 4 turns more");
    assert_eq!(player.copied(), start);
    assert_eq!(
        player.click_on("+4").awaits("par 17").copied(),
        start.replace("..###..", ".#####.")
    );
    assert_eq!(player.keys("Z").copied(), start);

    player.keys("G").awaits("Take it").keys("→").sees("par 15").keys("Enter").awaits("Solution");
    assert_eq!(player.stat("Verdict"), "par 15");
    assert_eq!(player.keys("Z G").awaits("Take it").keys("G →").copied(), start);
    editing("@#.L#>").keys("G").awaits("No small edit");
}

#[test]
fn crates_plates_and_gates_are_among_the_tools() {
    let mut player = editing("@......>");
    player.keys("0 N → N Space → N Space → N Space → N Space → 1 B Space");
    assert_eq!(player.copied(), "@$1A2B.>\n");
}

#[test]
fn an_arrow_keeps_the_text_to_add_to() {
    let mut player = editing("name: One\n@>");
    player.keys("F2 Enter →").type_text(" more").keys("Enter").sees("One more");
}

#[test]
fn my_levels_is_never_stale() {
    let mut player = editing("@..>");
    player.keys("→ Space").click_on("Puzzles").keys("O Enter Enter → → Space");
    assert_eq!(player.click_on("Puzzles").keys("Enter Enter").copied(), "@##>\n");
}

#[test]
fn a_draft_that_is_deleted_leaves_the_editor_and_stays_deleted() {
    let mut player = editing("@..>");
    player.keys("→ Space O Enter").click_on("Delete").keys("Esc").does_not_see("not saved");
    assert_eq!(player.copied(), "@..>\n");
    assert!(player.reopen(Launch::Mode(Mode::Editor)).shell.context().store.drafts.is_empty());
}

#[test]
fn a_deletion_that_is_undone_leaves_the_editor_as_it_was() {
    for save in ["F3", "Ctrl+S"] {
        let mut player = Player::in_mode(Mode::Editor);
        player.paste("@*").keys(save).keys("O").finish_jobs().keys("Delete Z Esc");
        assert_eq!(player.copied(), "@*\n");
    }
}

#[test]
fn the_editor_never_calls_a_level_saved_whose_file_has_gone() {
    let mut player = Player::in_mode(Mode::Editor);
    player
        .paste("name: Mine\n@*")
        .keys("Ctrl+S O")
        .finish_jobs()
        .keys("Delete Esc")
        .does_not_see("Mine");

    let mut player = editing("name: Mine\n@*");
    player.platform.disk.remove("/saves/level.txt".as_ref()).unwrap();
    player.focus().sees("Mine (not saved)");
    player.kill_and_reopen(Launch::Mode(Mode::Editor)).sees("Changes to Mine");
}

#[test]
fn a_file_that_another_program_has_changed_shows_as_it_now_is() {
    let mut player = editing("@*");
    player.platform.disk.put("level.txt", "@.*");
    assert_eq!(player.focus().does_not_see("not saved").copied(), "@.*\n");
    assert_eq!(player.keys("Z").copied(), "@*\n");
}

#[test]
fn in_a_browser_save_as_takes_only_a_name_so_that_the_file_is_listed_once() {
    for typed in ["", "mine.txt", "/saves/levels/mine.txt", "../mine.txt"] {
        let mut player = Player::in_mode(Mode::Editor);
        player.platform.is_browser.set(true);
        player.keys("Ctrl+Shift+S").sees("level-1.txt").does_not_see("/saves");
        player.type_text(typed).keys("Enter").sees("Saved among your levels");
        assert_eq!(player.platform.disk.list("/saves/levels".as_ref()).len(), 1);
        player.keys("O").finish_jobs().sees("0 / 1");
    }
}

#[test]
fn a_paste_never_takes_the_file_of_one_of_my_levels() {
    let mut player = Player::in_mode(Mode::Editor);
    player.paste("name: Mine\n@>").keys("Ctrl+S").paste("name: Theirs\n@.>").keys("Ctrl+S");
    let saved =
        ["levels/level-1.txt", "levels/level-2.txt"].map(|it| player.platform.disk.text(it));
    assert_eq!(saved, ["name: Mine\n@>\n", "name: Theirs\n@.>\n"]);
}
