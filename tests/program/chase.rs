use super::*;
use yellowline::rules::Line;

const PREDATOR: Pos = Pos::new(4, 20);

/// The dots end on the prey, so they tell where it is at once, with no glide.
fn prey(player: &Player) -> Pos {
    *player.dots().last().unwrap()
}

#[test]
fn the_line_shows_from_the_first_frame_and_changes_in_the_frame_of_the_move() {
    let mut player = Player::in_mode(Mode::Chase);
    let line_to = |x, y| Line::new(PREDATOR, Pos::new(x, y)).collect::<Vec<_>>();
    assert_eq!(player.dots(), line_to(34, 8));
    assert_eq!(player.wait(1000).dots(), line_to(34, 8));
    assert_eq!(player.keys("↑").dots(), line_to(34, 7));
    assert_eq!(player.wait(90).dots(), line_to(34, 7));
    assert_eq!(player.wait(1010).dots(), line_to(34, 7)[11..]);
}

#[test]
fn a_catch_ends_nothing_and_a_key_that_moves_nothing_leaves_the_predator_at_rest() {
    let mut player = Player::in_mode(Mode::Chase);
    player.keys("↑ ↑ ↑ ↑ ↑ ↑ ↑ ↑").wait(4000).sees("Free for 3.0 s");
    assert!(!player.shell.is_busy());
    assert_eq!(player.keys("↑ Q").wait(1000).sees("Caught").dots(), []);
    assert_eq!(player.keys("↓ ↓").dots(), [Pos::new(34, 1), Pos::new(34, 2)]);
    player.wait(200).sees("Free for 0.2 s. Your best is 3.0 s.");
    assert_eq!(player.keys("R").wait(500).dots().len(), 30);
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut player = Player::in_mode(Mode::Chase);
    player.send(Input::KeyDown(chord("↓"))).wait(220).send(Input::FocusLost);
    let dots = player.dots();
    assert_eq!(player.wait(2000).sees("Paused").dots(), dots);
    assert!(!player.shell.is_busy());
    assert_eq!(prey(player.keys("↓").wait(500)), Pos::new(34, 12));
}

#[test]
fn the_systems_key_repeat_adds_no_steps() {
    let mut player = Player::in_mode(Mode::Chase);
    assert_eq!(prey(player.frame(vec![Input::KeyDown(chord("↓")); 5], 0)), Pos::new(34, 9));
}

#[test]
fn a_stall_brings_no_burst_of_ticks() {
    let mut player = Player::in_mode(Mode::Chase);
    assert_eq!(player.keys("↑").frame(Vec::new(), 5000).dots().len(), 30);
}

#[test]
fn speed_scales_the_tick_and_the_run_together_and_is_remembered() {
    let mut player = Player::in_mode(Mode::Chase);
    player.keys("- -");
    player = player.reopen(Launch::Mode(Mode::Chase));
    player.sees("50%").send(Input::KeyDown(chord("↓"))).wait(600);
    // Steps at 0, 150, 270, 390 and 510 ms; ticks at 200, 400 and 600 ms.
    assert_eq!((prey(&player), player.dots().len()), (Pos::new(34, 13), 27));
}

#[test]
fn each_speed_has_its_own_best_time() {
    let mut player = Player::in_mode(Mode::Chase);
    assert_eq!(player.keys("- - ↑").wait(7000).sees("Caught").stat("Best"), "6.0 s");
    assert_eq!(player.keys("R + +").stat("Best"), "0.0 s");
    // A time that began at one speed does not run on at another.
    assert_eq!(player.keys("- - ↑").wait(4000).keys("+ +").wait(3000).stat("Best"), "1.0 s");
    assert_eq!(player.reopen(Launch::Mode(Mode::Chase)).keys("- -").stat("Best"), "6.0 s");
}

#[test]
fn on_a_machine_that_cannot_keep_up_the_prey_and_the_predator_slow_down_together() {
    let mut player = Player::in_mode(Mode::Chase);
    player.platform.slowness.set(Duration::from_millis(40));
    player.send(Input::KeyDown(chord("↓")));
    // Each frame has time for one event, and 300 ms have passed: 5 steps and 3 ticks were due.
    (0..16).for_each(|_| _ = player.frame(Vec::new(), 300));
    let (steps, ticks) = (prey(&player).y - 8, 30 - player.dots().len() as i32);
    assert_eq!((steps, ticks), (11, 6));
}

#[test]
fn a_round_is_recorded_as_it_ends_and_a_late_key_does_not_restart_it() {
    let platform = Rc::<MemoryPlatform>::default();
    let file = platform.disk.put("moves.txt", "");
    let round = Destination::RealTimeLevel { level: level("L.....@.>"), record: Some(file) };
    let mut player = Player::on(platform, Launch::Level(round));
    player.keys("↑").wait(1000).keys("→").wait(250).keys("→").sees("You win");
    assert_eq!(player.platform.disk.text("moves.txt"), "R..R\n");
    player.keys("← →").wait(1000).sees("You win").keys("V").wait(2000).sees("Won.");
    assert!(!player.shell.is_busy());
}

#[test]
fn a_key_can_be_given_another_meaning() {
    let mut player = Player::in_mode(Mode::Chase);
    player.keys("F10").click_on("Key for up").keys("R Esc");
    player = player.reopen(Launch::Mode(Mode::Chase));
    assert_eq!(prey(player.keys("R W K ↑")), Pos::new(34, 4));
}

#[test]
fn on_a_huge_crowded_board_dots_stay_visible_and_few() {
    let rows: Vec<String> = (0..1023).map(|_| "L".repeat(9) + &".".repeat(1015)).collect();
    let text = format!("{}\n{}@", rows.join("\n"), ".".repeat(1023));
    let player = Player::new(Launch::Level(Destination::RealTimeLevel {
        level: level(&text),
        record: None,
    }));
    let is_speck = |item: &Item| matches!(item, Item::Sprite(Sprite { drawing: Drawing::Art(Art::Dot, _), side, .. }) if *side < 4.0);
    assert!(
        (100..=1000).contains(&player.dots().len()) && !player.canvas().items.iter().any(is_speck)
    );
}

#[test]
fn pausing_again_and_again_does_not_hold_back_the_ticks() {
    for away_and_back in ["Space", "F1 Esc", "Tab Shift+Tab"] {
        let mut player = Player::in_mode(Mode::Chase);
        for way in ["↑", "↓"].repeat(10) {
            player.keys(way).wait(50).keys(away_and_back).wait(200);
        }
        assert_eq!(player.stat("Free"), "1.0 s");
    }
}

#[test]
fn a_brushed_key_does_not_interrupt_a_run() {
    let mut player = Player::in_mode(Mode::Chase);
    player
        .send(Input::KeyDown(chord("S")))
        .wait(220)
        .keys("E R Tab")
        .send(Input::KeyUp(Key::Symbol('S')));
    assert_eq!(prey(player.keys("E").sees("Free chase")), Pos::new(34, 11));
    player.keys("Space E").sees("Verdict");
}

#[test]
fn a_replay_steps_forward_and_back() {
    let moves = yellowline::play::Recording::Level(
        level("L....@..>"),
        "R.RR".parse().unwrap(),
        yellowline::rules::Timing::Turns,
    );
    let mut player = Player::new(Launch::Level(Destination::Playback(moves)));
    let first = player.keys("→").wait(2000).sees("1 of 4").dots();
    player.keys("→ → → →").sees("4 of 4").sees("Won.");
    assert_eq!(player.keys("← Z ←").wait(2000).sees("1 of 4").dots(), first);
    player.keys("Space").wait(2000).sees("Won.");
}

#[test]
fn a_click_steps_toward_the_mouse_and_a_held_button_runs_to_it() {
    let mut player = Player::new(Launch::Level(Destination::RealTimeLevel {
        level: level("@.......\n........\n.......>"),
        record: None,
    }));
    let click = [Input::ButtonDown(Button::Left), Input::ButtonUp];
    // The first only brings the window back.
    player.send(Input::FocusLost).hover(5, 0).frame(click.to_vec(), 0).frame(click.to_vec(), 0);
    player.wait(500).hover(7, 2).send(Input::ButtonDown(Button::Left)).wait(2000).sees("You win");
    let moves = player.send(Input::ButtonUp).keys("C").platform.clipboard.take();
    assert!(moves.starts_with("R...."), "{moves}");
    assert_eq!(moves.replace('.', ""), "RRRRRRRDD");
}
