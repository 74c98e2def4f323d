//! Keyboards, the mouse, the clipboard and text.

use super::*;

/// Checks the editor's level, by copying its text to the clipboard.
#[track_caller]
fn assert_edited(desktop: &Desktop, expected: &str) {
    desktop.xdotool("key ctrl+c");
    eventually(expected, || (clipboard(desktop, "") == expected).then_some(()));
}

fn edit(desktop: &Desktop, level: &str) -> Process {
    fs::write(desktop.path("level.txt"), level).unwrap();
    let game = desktop.start("edit level.txt");
    Screenshot::settled(desktop);
    game
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_that_copy_nothing_leave_the_clipboard_alone() {
    let desktop = Desktop::new();
    let _other = copy_in_another_program(&desktop, "precious");
    let game = desktop.start("puzzles");
    Screenshot::settled(&desktop);
    for screen in ["q", "F10", "Escape o", "Escape Tab Tab F2 Return"] {
        desktop.xdotool(&format!("key {screen} ctrl+x keydown ctrl+c sleep 0.2 keyup ctrl+c"));
    }
    wait_until_idle(&game);
    assert_eq!(clipboard(&desktop, ""), "precious");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tap_shows_at_once_however_it_falls() {
    let desktop = Desktop::new();
    let game = play(&desktop, &padded_level(&format!("@{}", ".".repeat(29))), "--turns");
    // The game loop falls asleep at some moment in this range. A tap that failed to wake it would
    // stay unseen, since no later event follows.
    for (step, pause) in (1..).zip([0.1, 0.15, 0.2, 0.3, 0.5, 1.2]) {
        desktop.xdotool(&format!(
            "key Right sleep {pause} keydown shift keyup shift key --delay 0 Right"
        ));
        assert_eq!(prey_column(&desktop, 30), 2 * step);
    }
    wait_until_idle(&game);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keypad_moves_with_num_lock_off_and_on() {
    let desktop = Desktop::new();
    let _game = play(&desktop, &padded_level("@.>"), "--turns");
    // By key code: 8, 6, 2, NumLock, 4, 2, 6, 6, 8.
    desktop.xdotool("key 80 85 88 77 83 88 85 85 80");
    assert_eq!(read_when_written(&desktop, "moves.txt"), "URDLDRRU\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn letters_work_in_both_layouts_of_a_pair() {
    for layouts in ["ru,us", "gr,us"] {
        let desktop = Desktop::new();
        desktop.run("setxkbmap", &format!("{layouts} -option grp:caps_toggle"));
        let mut game = play(&desktop, &padded_level("@.>"), "--turns");
        // By key code: D, the switch, D; then Control and Q.
        desktop.xdotool("key 40 66 40");
        assert_eq!(read_when_written(&desktop, "moves.txt"), "RR\n");
        desktop.xdotool("key 37+24");
        wait_for_exit(&mut game);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_stroke_follows_the_button_out_of_the_window_and_back() {
    let desktop = Desktop::new();
    let _game = edit(&desktop, &padded_level("..@.."));
    let shot = Screenshot::settled(&desktop);
    let at =
        |x, y| format!("mousemove {} {} sleep 0.1", shot.tile(5, x, y).0, shot.tile(5, x, y).1);
    let out = |y| format!("mousemove 1500 {} sleep 0.1", shot.tile(5, 0, y).1);
    desktop.xdotool(&format!("{} mousedown 1 {} {} mouseup 1", at(3, 0), out(0), at(1, 0)));
    desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1 {}", at(3, 2), out(2), at(0, 2)));
    assert_edited(&desktop, ".####\n..@..\n...##\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn dead_keys_put_accents_on_letters() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap", "de");
    let _game = edit(&desktop, "@>");
    desktop.xdotool("key F2 Return sleep 0.5 key dead_acute e dead_circumflex O dead_acute x at Return sleep 0.3");
    assert_edited(&desktop, "name: éÔ'x@\n@>\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_name_in_another_script_is_drawn_with_the_systems_fonts() {
    // Two symbols that had no font would both be the same box.
    let [one, other] = ["迷", "路"].map(|name| {
        let desktop = Desktop::new();
        let game = edit(&desktop, &format!("name: {name}\n@>"));
        wait_until_idle(&game);
        Screenshot::of(&desktop)
    });
    assert!(one != other);
}
