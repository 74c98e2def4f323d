use super::*;

#[test]
fn ticks_can_be_stepped_forward_and_back() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys(". . .").wait(1000).sees("Step 4 of 21").keys("Z").sees("Step 3 of 21");
    player.keys("Space").wait(6000).sees("Line 21 18 0.39 0").sees("Simple 21 1 4.73");
    assert!(!player.shell.is_busy());
}

#[test]
fn the_ends_can_be_dragged_and_a_step_inspected() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("2").drag(&[(23, 4), (9, 9), (10, 1)]).drag(&[(2, 13), (0, 0)]);
    assert_eq!(player.dots()[3..5], [Pos::new(4, 0), Pos::new(5, 1)]);
    player.hover(5, 1).sees("Step 5 of 10").sees("Take off 2 × 10 = 20");
}

#[test]
fn a_wall_built_in_mid_chase_stops_the_line_until_it_is_cleared() {
    let mut player = Player::in_mode(Mode::Lab);
    player
        .keys("Space")
        .wait(400)
        .drag(&[(10, 0), (10, 17)])
        .wait(6000)
        .sees("Step 8 of 21")
        .sees("Line –");
    player.drag(&[(10, 17), (10, 0)]).wait(6000).sees("Step 21 of 21");
}

#[test]
fn at_pixel_scale_the_prey_follows_the_pointer() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("B 2").sees("Pixel scale").hover(600, 20).wait(1500);
    assert_eq!(player.dots().last(), Some(&Pos::new(600, 20)));
}

#[test]
fn a_level_brings_its_own_kinds_and_is_copied_whole() {
    let text = "name: Mine\n@..O*>\nT.C.I.\n";
    let mut player = Player::new(Launch::Lab(level(text)));
    assert!(!player.text().contains("off:"));
    assert_eq!(player.copied(), text);
}

#[test]
fn drifts_are_exact() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys(". . . . . . . .").sees("3/7").sees("6/7").sees("−1/7");
}

#[test]
fn with_a_runner_the_inspector_tells_of_the_step_that_was_taken_and_the_result_stays() {
    let mut player = Player::in_mode(Mode::Lab);
    assert!(!player.keys("B B B").sees("runner").text().contains("Step 1"));
    player.keys(". . .").sees("Step 1 of");
    let result = player.keys("Space").wait(20_000).sees("Interceptor 20").text();
    assert!(!player.shell.is_busy() && !result.contains("Line –"));
    assert_eq!(player.keys(".").wait(2000).text(), result);
}
