//! The parts of the desktop that need no window.

use super::*;
use crate::platform::Files;
use crate::platform::desktop::Disk;
use crate::platform::window::Events;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use std::fs;
use tempfile::tempdir;

/// The inputs of one key tap on Windows and macOS, where miniquad reports the key's position, and
/// then the character that it typed.
fn tap(code: KeyCode, ctrl: bool, typed: char, takes_text: bool) -> Vec<Input> {
    let (mut events, mods) = (Events::default(), KeyMods { ctrl, ..KeyMods::default() });
    events.takes_text = takes_text;
    events.key_down_event(code, mods, false);
    events.char_event(typed, mods, false);
    events.key_up_event(code, mods);
    events.take()
}

#[test]
fn a_shortcut_follows_its_letter_and_under_another_script_its_position() {
    let tapped = |name| vec![Input::KeyDown(chord(name)), Input::KeyUp(chord(name).key)];
    assert_eq!(tap(KeyCode::Y, true, '\x1a', false), tapped("Ctrl+Z"), "German");
    assert_eq!(tap(KeyCode::Q, true, '\x01', false), tapped("Ctrl+A"), "French");
    assert_eq!(tap(KeyCode::Semicolon, false, 'm', false)[0], tapped("M")[0], "French");
    assert_eq!(tap(KeyCode::M, false, ',', false)[0], Input::Typed(','), "French");
    assert_eq!(tap(KeyCode::D, false, 'в', false)[0], tapped("D")[0], "Russian");
    assert_eq!(tap(KeyCode::Enter, false, '\r', false), tapped("Enter"));
}

#[test]
fn the_keypad_moves_except_where_it_types() {
    assert_eq!(tap(KeyCode::Kp4, false, '4', false)[..1], [Input::KeyDown(chord("←"))]);
    assert!(!tap(KeyCode::Kp4, false, '4', false).contains(&Input::Typed('4')));
    assert_eq!(tap(KeyCode::Kp4, false, '4', true)[0], Input::Typed('4'));
}

#[test]
fn a_release_with_no_press_before_it_is_ignored() {
    let mut events = Events::default();
    events.mouse_button_up_event(MouseButton::Left, 1.0, 1.0);
    assert_eq!(events.take(), []);
}

#[test]
#[cfg(unix)]
fn saving_keeps_links_permissions_and_the_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let folder = tempdir().unwrap();
    let [file, link, twin] = ["file", "link", "twin"].map(|name| folder.path().join(name));
    let save = |text: &str| {
        Disk::default().write(&link, text.as_bytes()).unwrap();
        assert!(link.is_symlink() && fs::read_to_string(&file).unwrap() == text);
    };
    symlink("file", &link).unwrap();
    save("through a dangling link");

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else, its owner is their own self.
    _ = chown(&file, Some(1234), Some(1234));
    let identity = || file.metadata().map(|it| (it.mode(), it.uid(), it.gid())).unwrap();
    let before = identity();
    save("new");
    assert_eq!(identity(), before);

    fs::hard_link(&file, &twin).unwrap();
    for text in ["longer than it was", "short"] {
        save(text);
        assert_eq!(fs::read_to_string(&twin).unwrap(), text);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
