//! Keeping and sharing the lab's scenes.

use super::*;
use crate::platform::{Files, Platform};
use crate::store::SceneWithFile;
use std::path::Path;

const SAVED: &str = "/saves/scenes/scene-1.txt";

/// The first scene with another kind, a runner, a wall and a caption.
fn changed() -> Player {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("4 F").drag(&[(8, 3), (8, 6)]).keys("F2 ↓ Enter Ctrl+A").type_text("Mine");
    player.keys("Enter").sees("Line against simple *").sees("Mine");
    player
}

fn opening(platform: Rc<MemoryPlatform>, path: &str) -> Player {
    let scenes = SceneWithFile::open(&*platform.files(), Path::new(path)).unwrap();
    Player::on(platform, Launch::Lab { scenes, predator: None })
}

fn text_of(platform: &MemoryPlatform, path: &str) -> String {
    std::io::read_to_string(platform.disk.open(Path::new(path)).unwrap()).unwrap()
}

#[test]
fn a_changed_scene_survives_the_next_and_can_be_reset_and_got_back() {
    let (mut player, original) = (changed(), Player::in_mode(Mode::Lab).copied());
    let text = player.copied();
    assert!(text.starts_with(
        "; lab.kinds: line simple tracker\n; lab.explain: tracker\n; lab.runner: across\n"
    ));
    assert_eq!(player.keys("N N B B").copied(), text);
    assert_eq!(player.keys("Shift+R").copied(), original);
    assert_eq!(player.keys("Shift+R").copied(), text);
}

#[test]
fn a_pasted_scene_is_whole_and_replaces_none() {
    let (text, mut player) = (changed().copied(), Player::in_mode(Mode::Lab));
    player.send(paste(text.clone())).sees("2 of 11").sees("Prey: across");
    assert_eq!(player.copied(), text);
    player.send(paste("; lab.runner: fast\n@L")).sees("line 1, column 15").sees("2 of 11");
    player.send(paste("type octile\nheight 1\nwidth 3\nmap\n...")).sees("3 of 12");
}

#[test]
fn a_scene_is_copied_as_a_plain_level_too_and_goes_through_the_editor() {
    let mut player = changed();
    let (text, plain) = (player.copied(), player.keys("Ctrl+Shift+C").platform.clipboard.take());
    assert!(plain.starts_with("name: Line against simple\ntip: Mine\n") && text.ends_with(&plain));
    assert_eq!(player.keys("E").copied(), text);
}

#[test]
fn a_prey_that_was_steered_before_the_first_tick_is_part_of_the_scene() {
    let mut player = Player::in_mode(Mode::Lab);
    assert_eq!(level(&player.keys("Z ↑ ←").copied()).setup.prey(), Pos::new(14, 1));
    assert_eq!(level(&player.keys(".").copied()).setup.prey(), Pos::new(15, 2));
}

#[test]
fn a_saved_scene_opens_whole_and_is_saved_to_its_file_again() {
    let mut player = changed();
    let text = player.keys("Ctrl+S").sees(SAVED).copied();
    assert!(text_of(&player.platform, SAVED) == text && !player.text().contains('*'));
    let mut player = player.reopen(Launch::Mode(Mode::Lab));
    assert_eq!(player.keys("O").sees("scene-1.txt").keys("Enter").copied(), text);
    let mut player = opening(player.platform.clone(), SAVED);
    assert!(text_of(&player.keys("F Ctrl+S").platform, SAVED).contains("runner: laps"));
}

#[test]
fn saving_asks_before_it_replaces_other_text() {
    let mut player = changed();
    player.keys("Ctrl+S").platform.disk.write(Path::new(SAVED), b"notes").unwrap();
    player.keys("Ctrl+S").sees("has changed on disk").keys("Enter");
    assert_eq!(text_of(&player.platform, SAVED), "notes");
    assert!(text_of(&player.keys("Ctrl+S ↑ Enter").platform, SAVED).contains("tip: Mine"));
}

#[test]
fn a_level_brings_its_own_kinds_is_copied_whole_and_is_never_saved_over() {
    let (text, platform) = ("name: Mine\n@..O*>\nT.C.I.\n", Rc::<MemoryPlatform>::default());
    platform.disk.make_folder(Path::new("/saves")).unwrap();
    platform.disk.write(Path::new("/saves/mine.txt"), text.as_bytes()).unwrap();
    let mut player = opening(platform, "/saves/mine.txt");
    assert!(!player.text().contains("Bring in"));
    assert_eq!(player.copied(), text);
    assert_eq!(text_of(&player.keys("F Ctrl+S").sees(SAVED).platform, "/saves/mine.txt"), text);
}

#[test]
fn a_scene_never_replaces_a_lecture() {
    let (mut player, lecture) = (changed(), "name: One\n@.L\nname: Two\n@.T\n");
    player.platform.disk.put("scenes/lecture.txt", lecture);
    player.keys("Ctrl+Shift+S").type_text("lecture.txt").keys("Enter").sees("holds a pack");
    assert!(!player.text().contains("Replace"));
}

#[test]
fn each_unsaved_scene_is_kept_until_it_is_saved_or_deleted() {
    let mut player = changed();
    let first = player.copied();
    player = player.reopen(Launch::Mode(Mode::Lab));
    let second = player.sees("left unsaved").keys("N F").copied();
    player = player.reopen(Launch::Mode(Mode::Lab));
    assert_eq!(player.keys("O Enter").sees("*").copied(), second);
    assert_eq!(player.keys("O ↓ Enter").copied(), first);

    player.keys("Ctrl+S O Delete").does_not_see("not saved").sees("scene-1.txt").finish_jobs();
    assert_eq!(player.platform.disk.text("deleted/level.txt"), second);
    player.reopen(Launch::Mode(Mode::Lab)).keys("O").does_not_see("not saved");
}

#[test]
fn the_file_of_unsaved_scenes_of_release_2_opens_and_is_never_overwritten() {
    let (mut player, old) = (changed(), "name: One\n@.L\n\nname: Two\n@.T\n");
    player.platform.disk.put("scenes/not-saved.txt", old);
    player.keys("O").click_on("not-saved.txt").sees("Added 2 scenes").keys("F").finish_jobs();
    assert_eq!(player.platform.disk.text("scenes/not-saved.txt"), old);
}

#[test]
fn a_pasted_scene_is_kept_once_and_a_deleted_one_closes_and_can_come_back() {
    let mut player = Player::in_mode(Mode::Lab);
    player.paste("name: Gift\n@.L").paste("name: Gift\n@.L").sees("2 of 11: Gift *");
    player = player.reopen(Launch::Mode(Mode::Lab));
    player.keys("O Enter O Delete").sees("1 of 10").does_not_see("not saved");
    player.click_on("Bring back the deleted scene").keys("Enter").sees("Gift *");
}
