//! Playing with fingers alone.

use super::*;
use crate::input::TouchPhase;
use crate::store::LevelWithFile;

const PORTRAIT: Vec2 = vec2(390.0, 844.0);
const LANDSCAPE: Vec2 = vec2(844.0, 390.0);
/// Clear of the board and the buttons of an upright phone.
const BELOW_THE_BOARD: Vec2 = vec2(195.0, 650.0);
const LEFT: Vec2 = vec2(-60.0, 4.0);
const RIGHT: Vec2 = vec2(60.0, -4.0);
const DOWN: Vec2 = vec2(3.0, 60.0);

/// Places are in units.
impl Player {
    pub fn on_phone(mut self, size: Vec2) -> Self {
        (self.pixels, self.dpi_scale, self.has_touch) = (size * 3.0, 3.0, true);
        self.frame(Vec::new(), 16);
        self
    }

    /// Goes back to fingers after keys, and changes nothing else.
    pub fn switch_to_touch(&mut self) -> &mut Self {
        self.finger(0, TouchPhase::Cancelled, Vec2::ZERO)
    }

    fn finger(&mut self, finger: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.send(Input::Touch { finger, phase, at: at * self.canvas().scale })
    }

    fn tap(&mut self, at: Vec2) -> &mut Self {
        self.pause_to_look().tap_at_once(at)
    }

    /// A tap with no moment taken to look first.
    fn tap_at_once(&mut self, at: Vec2) -> &mut Self {
        self.finger(0, TouchPhase::Began, at).finger(0, TouchPhase::Ended, at + 2.0)
    }

    #[track_caller]
    fn place_of(&self, label: &str) -> Vec2 {
        self.texts().rfind(|(text, _)| *text == label).expect(label).1.centre()
    }

    #[track_caller]
    pub fn tap_on(&mut self, label: &str) -> &mut Self {
        self.tap(self.place_of(label))
    }

    fn tile(&self, x: i32, y: i32) -> Vec2 {
        self.pixel_of(x, y) / self.canvas().scale
    }

    fn tap_tile(&mut self, x: i32, y: i32) -> &mut Self {
        self.tap(self.tile(x, y))
    }

    /// Puts a finger down and moves it, with no time passing.
    fn start_swipe(&mut self, from: Vec2, offset: Vec2) -> &mut Self {
        self.pause_to_look().finger(0, TouchPhase::Began, from);
        (1..=4_u8).for_each(|it| {
            _ = self.finger(0, TouchPhase::Moved, from + offset * f32::from(it) / 4.0)
        });
        self
    }

    pub fn swipe(&mut self, from: Vec2, offset: Vec2) -> &mut Self {
        self.start_swipe(from, offset).finger(0, TouchPhase::Ended, from + offset)
    }

    fn prey(&mut self) -> Pos {
        let view = self.shell.app.stacks.screen().parts().view.unwrap();
        view.projection().tile_at(view.prey_rect().unwrap().centre())
    }
}

#[test]
fn a_puzzle_is_found_and_won_by_touch_either_way_up() {
    for size in [PORTRAIT, LANDSCAPE] {
        let mut player = Player::in_mode(Mode::Chase).on_phone(size);
        player.tap_on("Modes").tap_on("Puzzles").tap_on("First steps");
        player.tap_on("Hint").awaits("Next goal").tap_on("Wait");
        assert_eq!(player.stat("Turns"), "1");
        assert_eq!(player.tap_on("Undo").stat("Turns"), "0");
        (0..3).for_each(|_| _ = player.swipe(size / 2.0, RIGHT));
        // Beside the prey, and then only toward its side.
        player.tap_tile(4, 3).tap_tile(6, 3).tap_tile(6, 3).awaits("Solved in par");
        player.tap_on("Next puzzle").sees("Two posts").tap_on("Back").sees("1 of");
    }
}

#[test]
fn a_swipe_is_one_turn_and_never_presses_what_is_under_it() {
    let mut player = Player::with_puzzle(".....\n..@..\n....>").on_phone(PORTRAIT);
    player.start_swipe(player.tile(4, 1), LEFT * 3.0).wait(1000).finger(
        0,
        TouchPhase::Ended,
        Vec2::ZERO,
    );
    assert_eq!((player.prey(), player.stat("Turns")), (Pos::new(1, 1), "1".into()));
    player.swipe(player.place_of("Undo"), RIGHT);
    assert_eq!((player.prey(), player.stat("Turns")), (Pos::new(2, 1), "2".into()));

    let undo = player.place_of("Undo");
    assert_eq!(player.finger(0, TouchPhase::Began, undo).stat("Turns"), "2");
    assert_eq!(player.finger(0, TouchPhase::Cancelled, undo).stat("Turns"), "2");
    assert_eq!(player.swipe(undo, vec2(13.0, 0.0)).stat("Turns"), "2");
    assert_eq!(player.tap_tile(2, 1).stat("Turns"), "3", "a tap on the prey waits");
}

#[test]
fn a_held_swipe_runs_and_steers_until_the_finger_lifts() {
    let mut player = Player::in_mode(Mode::Chase).on_phone(PORTRAIT);
    assert_eq!(player.swipe(BELOW_THE_BOARD, LEFT).wait(300).prey(), Pos::new(33, 8));
    assert_eq!(player.start_swipe(BELOW_THE_BOARD, LEFT).wait(280).prey(), Pos::new(29, 8));
    let turned = BELOW_THE_BOARD + LEFT + DOWN;
    assert_eq!(player.finger(0, TouchPhase::Moved, turned).wait(130).prey(), Pos::new(29, 11));
    assert_eq!(player.finger(0, TouchPhase::Ended, turned).wait(300).prey(), Pos::new(29, 11));
    assert!(!player.tap_on("Pause").sees("Paused").wait_until_idle().shell.is_busy());
}

#[test]
fn the_arcade_is_played_with_one_thumb_and_hurried_with_the_other() {
    let mut player = Player::new(Launch::Arcade { seed: Some(5) }).on_phone(PORTRAIT);
    player.swipe(BELOW_THE_BOARD, RIGHT).wait(150).tap_tile(18, 7).wait(30).sees("Hold still");
    let hurry = player.place_of("Hurry");
    player.pause_to_look().finger(0, TouchPhase::Began, BELOW_THE_BOARD);
    player.finger(1, TouchPhase::Began, hurry).finger(1, TouchPhase::Ended, hurry).wait(1500);
    assert_eq!(player.stat("Score"), "50");
}

#[test]
fn one_finger_paints_and_two_zoom_and_pan_without_painting() {
    let opened = LevelWithFile::without_file(level("@....\n....."));
    let mut player = Player::new(Launch::Editor(opened)).on_phone(PORTRAIT);
    let stride = player.board().1;
    player.swipe(player.tile(1, 1), vec2(2.0 * stride, 0.0));
    player.swipe(player.tile(0, 0), vec2(stride, 0.0));
    let exit = player.sprites(&[Art::Exit]).last().unwrap().centre;
    player.tap(exit).sees("Exit: tap").tap_tile(4, 0).awaits("par 3");

    let (left, right, held) = (player.tile(1, 0), player.tile(3, 0), player.tile(2, 0));
    player.finger(0, TouchPhase::Began, left).finger(1, TouchPhase::Began, right);
    let (left, right) = (left - vec2(stride, 0.0), right + vec2(stride, 0.0));
    player.finger(0, TouchPhase::Moved, left).finger(1, TouchPhase::Moved, right);
    assert!(
        (player.board().1 - 2.0 * stride).abs() < 1.0 && (player.tile(2, 0) - held).x.abs() < 2.0
    );
    player.finger(0, TouchPhase::Ended, left).finger(1, TouchPhase::Ended, right);
    player.finger(0, TouchPhase::Began, left).finger(1, TouchPhase::Began, held);
    player.finger(0, TouchPhase::Moved, left + RIGHT).finger(1, TouchPhase::Ended, held + RIGHT);
    assert!((player.tile(2, 0) - held - RIGHT).x.abs() < 2.0);
    player.finger(0, TouchPhase::Ended, left);
    assert_eq!(player.copied(), ".@..>\n.###.\n");
}

#[test]
fn in_the_lab_a_tap_asks_and_a_drag_carries_or_builds() {
    let mut player = Player::in_mode(Mode::Lab).on_phone(PORTRAIT);
    let (prey, stride) = (player.prey(), player.board().1);
    let walls = |player: &mut Player| {
        let app = &mut player.shell.app;
        app.stacks.screen().share(&app.cx).level.unwrap().to_string().matches('#').count()
    };
    player.swipe(player.tile(prey.x, prey.y), vec2(0.0, 3.0 * stride));
    assert_eq!(player.prey(), Pos::new(prey.x, prey.y + 3));
    assert_eq!(walls(player.tap_tile(8, 1)), 0);
    assert_eq!(walls(player.swipe(player.tile(8, 1), vec2(2.0 * stride, 0.0))), 3);
    player.tap_on("Table").tap_on("Simple").tap_on("Step");
    assert_eq!(player.stat("Tick"), "1");
}

#[test]
fn a_list_follows_the_finger_rolls_on_and_comes_to_rest() {
    let mut player = Player::in_mode(Mode::Puzzles).on_phone(PORTRAIT);
    let card = player.wait_until_idle().place_of("Head on");
    assert_eq!(
        player.swipe(card, vec2(0.0, -100.0)).wait_until_idle().place_of("Head on"),
        card - vec2(0.0, 100.0)
    );
    player.finger(0, TouchPhase::Began, card);
    for step in 1..=4_u8 {
        player.finger(0, TouchPhase::Moved, card - vec2(0.0, 25.0 * f32::from(step))).wait(10);
    }
    player.finger(0, TouchPhase::Ended, card - vec2(0.0, 100.0)).sees("Head on").wait(200);
    assert!(!player.text().contains("Head on"));
    // The tap that stops it opens nothing.
    player.tap(card).wait_until_idle().sees("Campaign");
}

#[test]
fn settings_go_both_ways_by_touch() {
    let mut player = Player::in_mode(Mode::Chase).on_phone(PORTRAIT);
    let value = player.tap_on("Modes").tap_on("Settings").place_of("150 ms");
    player.tap(value - vec2(50.0, 0.0)).sees("125 ms").tap(value + vec2(50.0, 0.0)).sees("150 ms");
    assert!(!player.text().contains("Key for"));
}

#[test]
fn a_touch_brings_the_buttons_and_a_key_the_footer() {
    let mut player = Player::with_puzzle("@..>");
    assert!(!player.sees("Space Wait").tap(Vec2::ZERO).sees("Modes").text().contains("Space"));
    player.keys("→").sees("Space Wait");
}

#[test]
fn the_second_tap_of_a_double_tap_does_nothing_on_what_the_first_has_opened() {
    let mut player = Player::in_mode(Mode::Puzzles).on_phone(PORTRAIT);
    let card = player.wait_until_idle().place_of("Head on");
    assert_eq!(player.tap(card).tap_at_once(card).stat("Turns"), "0");
    assert_eq!(player.tap(card).stat("Turns"), "1");

    let mut player = Player::new(Launch::Arcade { seed: Some(5) }).on_phone(LANDSCAPE);
    super::arcade::get_caught(&mut player).switch_to_touch();
    let go_on = player.place_of("Go on");
    assert!(player.board().0.contains(go_on));
    assert_eq!(player.tap(go_on).tap_at_once(go_on).wait(500).prey(), Pos::new(10, 6));
}

#[test]
fn a_button_that_has_just_appeared_ignores_a_tap_but_the_others_do_not() {
    let mut player = Player::with_puzzle("@.>").on_phone(PORTRAIT);
    let undo = player.place_of("Undo");
    let next =
        player.swipe(BELOW_THE_BOARD, RIGHT).swipe(BELOW_THE_BOARD, RIGHT).place_of("More puzzles");
    player.tap_at_once(next).sees("Solved");
    assert_eq!(player.tap_at_once(undo).tap_at_once(undo).stat("Turns"), "0");
}

#[test]
fn each_text_prompt_is_a_new_one_for_the_page_and_tells_its_question() {
    let mut player = Player::in_mode(Mode::Editor).on_phone(PORTRAIT);
    let first = player.tap_on("Details").tap_on("Size").shell.text_prompt().unwrap();
    assert!(first.question.starts_with("Size. Width and height") && first.text == "10x8");
    let again = player.type_text("12").keys("Enter").shell.text_prompt().unwrap();
    assert!(again.serial != first.serial && again.question.contains("two numbers"));
    assert_eq!(
        player.type_text("12 by 9").keys("Enter").sees("12x9").shell.text_prompt().map(drop),
        None
    );
}
