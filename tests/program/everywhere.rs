//! What must hold on every screen.

use super::fuzz::rounds;
use super::*;
use crate::draw::paint::TOUCH_TARGET;
use crate::input::{TouchPhase, shortcut};
use crate::ui::ShellAction;
use crate::ui::widgets::ListAction;
use yellowline::random::Random;

/// The keys that lead from each mode to each of its screens.
const SCREENS: &[(Mode, &str)] = &[
    (Mode::Chase, "F4"),
    (Mode::Chase, "↑"),
    (Mode::Chase, "F10"),
    (Mode::Arcade, "Q"),
    (Mode::Arcade, "↑ ↓ Space"),
    (Mode::Puzzles, "Q"),
    (Mode::Puzzles, "↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓"),
    (Mode::Puzzles, "Enter Space Esc 2"),
    (Mode::Puzzles, "3"),
    (Mode::Puzzles, "O"),
    (Mode::Puzzles, "Enter N Space Z"),
    (Mode::Lab, "3 4 . ."),
    (Mode::Lab, "N"),
    (Mode::Lab, "Shift+P 3 4 5 1 ."),
    (Mode::Lab, "N N"),
    (Mode::Lab, "N N N ."),
    (Mode::Lab, "B B B"),
    (Mode::Lab, "B B"),
    (Mode::Lab, "B . ."),
    (Mode::Editor, "9"),
    (Mode::Editor, "→ Space O"),
    (Mode::Editor, "Shift+T"),
];

#[track_caller]
pub fn check_text(player: &Player) {
    let bounds = player.canvas().bounds;
    // A dialog dims all that was drawn before it.
    let is_veil = |item: &Item| matches!(item, Item::Fill { rect, .. } if *rect == bounds);
    let is_text = |item: &&Item| matches!(item, Item::Text { .. });
    let shown =
        player.canvas().items.rsplit(is_veil).next().unwrap().iter().filter(is_text).count();
    // The logo is one word, written over its own outline.
    let texts: Vec<_> =
        player.texts().rev().take(shown).filter(|it| it.0 != "Yellowline").collect();
    for (index, &(text, rect)) in texts.iter().enumerate() {
        let is_meant = ["Name, size…", "Save as…", "…"].contains(&text);
        assert!(is_meant || !text.ends_with('…'), "{text:?} is cut short in {bounds:?}");
        assert_eq!(rect.overlap(bounds), Some(rect), "{text:?} is off the window");
        for (other, other_rect) in &texts[..index] {
            assert_eq!(
                rect.inset(1.0, 1.0).overlap(*other_rect),
                None,
                "{text:?} overlaps {other:?}"
            );
        }
    }
}

#[test]
fn no_text_is_cut_or_overlaps_at_any_size() {
    for (width, height, dpi_scale) in [
        (640, 480, 1.0),
        (900, 500, 1.0),
        (920, 700, 1.0),
        (1280, 800, 1.0),
        (1280, 800, 2.0),
        (1920, 1080, 1.0),
    ] {
        let sized = |mode| {
            let mut player = Player::in_mode(mode);
            (player.pixels, player.dpi_scale) = (vec2(width as f32, height as f32), dpi_scale);
            player
        };
        for &(mode, keys) in SCREENS {
            let mut player = sized(mode);
            check_text(player.keys(keys));
            check_text(player.keys("F1"));
            check_text(player.keys("↑"));
        }
        let mut player = sized(Mode::Puzzles);
        for _ in yellowline::puzzle::campaign().iter().flat_map(|chapter| &chapter.levels) {
            check_text(player.keys("Enter"));
            check_text(player.keys("Esc →"));
        }
    }
}

/// Upright and on its side, down to the smallest of each, and a tablet.
const PHONES: [Vec2; 7] = [
    vec2(360.0, 560.0),
    vec2(360.0, 640.0),
    vec2(390.0, 844.0),
    vec2(560.0, 320.0),
    vec2(640.0, 360.0),
    vec2(844.0, 390.0),
    vec2(768.0, 1024.0),
];

/// As `check_text`, and also: nothing is shrunk, names a key, or is too small to tap.
#[track_caller]
fn check_for_fingers(player: &mut Player) {
    check_text(player.switch_to_touch());
    assert!(player.canvas().scale >= player.dpi_scale);
    let text = player.text();
    let words: Vec<_> = text.split(|it: char| !it.is_alphanumeric()).collect();
    for word in "Enter Space Esc F1 Ctrl Arrows mouse wheel click Click press Press".split(' ') {
        assert!(!words.contains(&word), "{word} in {text:?}");
    }
    let spots = Vec::from_iter(player.shell.app.pointer.hotspots.all());
    for action in spots.iter().filter_map(|spot| spot.action.as_ref()) {
        // The rows of a list are wide, and may be cut by the edge of the part that scrolls.
        let is_in_a_list = action.get::<ListAction>().is_some()
            || ["Adjust", "Ranked"].iter().any(|name| format!("{action:?}").contains(name));
        let mut own = spots.iter().filter(|spot| spot.action.as_ref() == Some(action));
        assert!(
            is_in_a_list || own.any(|it| it.rect.size().min_element() >= TOUCH_TARGET - 6.0),
            "{action:?}"
        );
    }
}

#[test]
fn every_screen_suits_a_phone_either_way_up() {
    for size in PHONES {
        for &(mode, keys) in SCREENS.iter().filter(|it| !it.1.contains("Shift+P")) {
            let mut player = Player::in_mode(mode).on_phone(size);
            check_for_fingers(player.keys(keys));
            if mode == Mode::Lab {
                check_text(player.tap_on("Table"));
                player.tap_on("Why");
            }
            check_for_fingers(player.tap_on("Menu"));
            for _ in 0..12 {
                check_for_fingers(player.swipe(size / 2.0, vec2(0.0, -140.0)));
            }
            player.sees("Quit");
        }
        let mut player = Player::in_mode(Mode::Puzzles).on_phone(size);
        for _ in yellowline::puzzle::campaign().iter().flat_map(|chapter| &chapter.levels) {
            check_for_fingers(player.keys("Enter"));
            check_for_fingers(player.keys("Esc →"));
        }
    }
}

#[test]
fn banners_results_and_questions_suit_a_phone_either_way_up() {
    let check = |player: &mut Player| {
        for size in PHONES {
            player.pixels = size * player.dpi_scale;
            check_for_fingers(player);
        }
    };
    let mut player = Player::new(Launch::Arcade { seed: Some(5) });
    super::arcade::step_into_the_trap(&mut player).wait(5000);
    check(super::arcade::finish_the_run(&mut player));
    check(player.tap_on("Top ten"));
    check(player.keys("Enter Space"));

    let mut player = Player::in_mode(Mode::Chase);
    check(player.keys("↑").wait(6000).sees("Caught"));
    check(player.tap_on("Modes"));
    player.keys("Esc F4");
    (0..6).for_each(|_| check(player.keys("N")));

    let mut player = Player::in_mode(Mode::Puzzles);
    check(player.keys("Enter I").awaits("Next goal"));
    check(player.keys("→ → → → → →").awaits("Solved in par").wait_until_idle());
    check(player.keys("V Space"));

    let mut player = Player::in_mode(Mode::Editor);
    ["F2", "↓ ↓ Enter", "Esc O"].into_iter().for_each(|keys| check(player.keys(keys)));
    check(player.keys("Esc").paste("@x"));
}

#[test]
fn random_touches_never_break_a_screen() {
    let mut random = Random::new(11, 0);
    let mut player = Player::with_puzzle("L..O.\n.@.*>").on_phone(PHONES[0]);
    let mut titles = std::collections::BTreeSet::new();
    for _ in 0..rounds(40_000) / 4 {
        let share = vec2(random.below(1100) as f32, random.below(1100) as f32) / 1000.0 - 0.05;
        let (finger, at) = (random.below(3) as u64, share * player.pixels);
        let touch = |phase| Input::Touch { finger, phase, at };
        let inputs = match random.below(100) {
            0..50 => vec![touch(TouchPhase::Began), touch(TouchPhase::Ended)],
            50..62 => vec![touch(TouchPhase::Began)],
            62..86 => vec![touch(TouchPhase::Moved)],
            86..94 => vec![touch(TouchPhase::Ended)],
            94..96 => vec![touch(TouchPhase::Cancelled)],
            96 => vec![Input::FocusLost],
            97 => vec![Input::KeyDown(chord("Tab")), Input::KeyUp(Key::Tab)],
            _ => {
                player.pixels = random.pick(&PHONES) * random.pick(&[0.2, 3.0, 3.0]);
                Vec::new()
            }
        };
        player.frame(inputs, random.pick(&[0, 16, 16, 100, 390]));
        assert!(player.texts().all(|(_, rect)| rect.min.is_finite()));
        let app = &mut player.shell.app;
        titles.insert(app.stacks.screen().hud(&app.cx).title);
    }
    for screen in ["Free chase", "Round 1", "Puzzles", "not saved", "Settings"] {
        assert!(titles.iter().any(|title| title.contains(screen)), "never reached {screen}");
    }
}

/// On another keyboard layout, letters and digits may be anywhere or nowhere.
#[test]
fn every_action_is_in_the_menu_which_needs_only_arrows_and_enter() {
    for &(mode, keys) in SCREENS {
        let mut player = Player::in_mode(mode);
        player.pixels = vec2(640.0, 480.0);
        let commands: Vec<_> =
            player.keys(keys).keys("F1").shell.app.screen_commands().labelled().collect();
        for command in &commands {
            assert!(!command.key.is_empty(), "{} has no key", command.command.label);
            player.sees(&command.command.label).keys("↓");
        }
        assert!(commands.last().unwrap().command.is(ShellAction::Quit));
        assert!(player.keys("↑ Enter").shell.has_quit());
    }
}

#[test]
fn a_wheel_zooms_on_the_tile_under_the_pointer() {
    let mut player = Player::in_mode(Mode::Chase);
    let (before, side) = (player.pixel_of(20, 14), player.board().1);
    player.hover(20, 14).send(Input::Wheel(1.0)).send(Input::Wheel(1.0));
    assert!(player.board().1 > side * 1.8 && player.pixel_of(20, 14).distance(before) < side / 2.0);
    assert_eq!(player.keys("Home").board().1, side);
}

#[test]
fn random_input_never_breaks_a_screen() {
    let keys = "↑ ↓ ← → ↑ ↓ ← → Enter Enter Space Space Esc Esc Tab Shift+Tab F1 F2 F3 F4 F5 F6 Shift+P Shift+P F10 Backspace \
        Delete Home End Ctrl+A Ctrl+X PgUp PgDn Shift+← Shift+→ R Z Y N B I V G F C T Shift+T O E X M W Ctrl+S Ctrl+N Ctrl+C";
    let chords: Vec<Chord> = keys.split_whitespace().map(chord).collect();
    let pastes = ["@", "T@O*>\nSIL#.", "name: 迷\n@>", "name: a\n@>name:\n@.*", "@x", "", "3x2"];
    let mut random = Random::new(7, 0);
    let mut player = Player::with_puzzle("L..O.\n.@.*>");
    let mut titles = std::collections::BTreeSet::new();
    for _ in 0..rounds(100_000) / 4 {
        let mut inputs = Vec::new();
        for _ in 0..4 {
            let share = vec2(random.below(1100) as f32, random.below(1100) as f32) / 1000.0 - 0.05;
            let chord = random.pick(&chords);
            match random.below(100) {
                0..45 => inputs.extend([Input::KeyDown(chord), Input::KeyUp(chord.key)]),
                45..48 => inputs.push(Input::KeyDown(chord)),
                // No slash: the paths that this types stay in the test's own folder.
                48..58 => inputs.push(Input::Typed(random.pick(b"0123456789+-.,x").into())),
                58..78 => inputs.push(Input::PointerAt(share * player.pixels)),
                78..86 => inputs.push(Input::ButtonDown(random.pick(&[
                    Button::Left,
                    Button::Left,
                    Button::Right,
                    Button::Middle,
                ]))),
                86..92 => inputs.push(Input::ButtonUp),
                92..96 => inputs.push(Input::Wheel(random.pick(&[-1.0, 0.3, 1.0]))),
                96 => inputs.push(Input::FocusLost),
                97 => inputs.push(paste(random.pick(&pastes))),
                _ => player.pixels = share.abs() * 2000.0,
            }
        }
        player.frame(inputs, random.pick(&[0, 16, 16, 100, 390, 5000]));
        assert!(player.text().contains("Menu"));
        let app = &mut player.shell.app;
        titles.insert(app.stacks.screen().hud(&app.cx).title);
    }
    for screen in [
        "Free chase",
        "Round 1",
        "Puzzles",
        "Line against simple",
        "not saved",
        "Replay",
        "Settings",
        "My levels",
    ] {
        assert!(titles.iter().any(|title| title.contains(screen)), "never reached {screen}");
    }
}

#[test]
fn a_trackpad_zooms_in_proportion() {
    let side_after = |turns: &[f32]| {
        Player::in_mode(Mode::Chase)
            .frame(turns.iter().copied().map(Input::Wheel).collect(), 0)
            .board()
            .1
    };
    assert_eq!(side_after(&[0.0625; 16]), side_after(&[1.0]));
    assert_eq!(side_after(&[0.0625; 15]), side_after(&[]));
}

#[test]
fn keys_and_the_middle_button_pan_a_zoomed_board() {
    let mut player = Player::in_mode(Mode::Chase);
    let before = player.keys("PgUp PgUp PgUp").board().0.min;
    assert_eq!(player.keys("Shift+←").board().0.min - before, vec2(80.0, 0.0));
    let (from, to) = (Input::PointerAt(vec2(500.0, 400.0)), Input::PointerAt(vec2(530.0, 350.0)));
    player.frame(vec![from, Input::ButtonDown(Button::Middle), to, Input::ButtonUp], 0);
    assert_eq!(player.board().0.min - before, vec2(110.0, -50.0));
}

/// Shortcuts may share a key only if they are one idea, as each screen has it.
#[test]
fn a_key_has_one_meaning_everywhere() {
    use shortcut::*;
    let ideas: [&[Shortcut]; 5] = [
        &[PAUSE, HURRY, WAIT, PAINT],
        &[SAVE_PNG, SAVE_GIF],
        &[ZOOM_IN, PAGE_UP, PREVIOUS_SLIDE],
        &[ZOOM_OUT, PAGE_DOWN, NEXT_SLIDE],
        &[BACK, MENU, PRESENT, STOP_PRESENTING],
    ];
    let mut used = Vec::from(Direction::ALL.map(moving));
    for &(mode, keys) in SCREENS.iter().chain(&[(Mode::Arcade, "↑")]) {
        let commands = Player::in_mode(mode).keys(keys).shell.app.screen_commands();
        used.extend(commands.labelled().map(|it| it.command.shortcut));
    }
    assert!([HURRY, PAINT, NEXT_SLIDE, PAGE_UP, HINT].iter().all(|it| used.contains(it)));
    for one in &used {
        for other in used.iter().filter(|other| *other != one) {
            let share_a_key = one.chords.iter().any(|key| other.chords.contains(key));
            let are_one_idea = ideas.iter().any(|idea| idea.contains(one) && idea.contains(other));
            assert!(!share_a_key || are_one_idea, "{one:?} and {other:?}");
        }
    }
}
