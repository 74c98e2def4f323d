use super::*;

/// Takes a step and stands still until the predator arrives.
fn get_caught(player: &mut Player) {
    player.keys("↑ ↓ ← →");
    for _ in 0..200 {
        let is_busy = player.shell.is_busy();
        player.wait(if is_busy { 100 } else { 0 });
    }
}

#[test]
fn the_arcade_is_one_key_from_the_chase_which_stays_as_it_is() {
    let mut player = Player::in_mode(Mode::Chase);
    let dots = player.keys("↑").wait(300).dots();
    player.keys("Enter").sees("Round 1").wait(1000).keys("Shift+Tab").sees("Paused");
    assert_eq!(player.dots(), dots);
}

#[test]
fn a_run_is_saved_at_each_capture_and_its_replay_gives_the_same_score() {
    let launch = || Launch::Arcade { seed: Some(3) };
    let mut player = Player::new(launch());
    for way in ["→", "↓", "←", "↑"] {
        player.send(Input::KeyDown(chord(way))).wait(900).send(Input::KeyUp(chord(way).key));
    }
    get_caught(&mut player);
    let score = player.sees("2 lives left").stat("Score");
    assert_ne!(score, "0");
    player.keys("R Enter").sees("2 lives left");
    player.keys("V").sees("25%").wait(9000).sees("Caught.").keys("Esc");

    player = player.reopen(launch());
    assert_eq!(player.stat("Best"), score);
    assert_eq!(player.keys("F6").wait(20_000).sees("Caught.").stat("Score"), score);
    assert_eq!(player.keys("Esc +").stat("Best"), "0");
}

#[test]
fn three_captures_end_the_run() {
    let mut player = Player::new(Launch::Arcade { seed: Some(3) });
    for verdict in ["2 lives left", "Last life", "Run over"] {
        get_caught(&mut player);
        player.sees(verdict).keys("Enter");
    }
    assert_eq!(player.stat("Lives"), "3");
}

#[test]
fn the_points_that_show_add_up_to_the_score() {
    let mut view = crate::board::BoardView::default();
    let mut cx = crate::context::Context::new(Rc::<Memory>::default());
    let mut game = yellowline::rules::Game::new(&level("....S\n*@...\n....S").setup);
    let report = game.apply(yellowline::rules::Event::Tick).unwrap();
    view.show_game(&game, Rect::new(Vec2::ZERO, USUAL_WINDOW), &mut cx);
    yellowline::arcade::awards(&report).for_each(|it| view.show_points(it.points, it.at));
    let mut player = Player::in_mode(Mode::Chase);
    let mut canvas = player.canvas.take().unwrap();

    view.draw(&mut canvas);
    player.canvas = Some(canvas);
    assert!(player.text().ends_with(" +200") && !player.text().contains("+100"));
}
