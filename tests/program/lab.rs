use super::everywhere::check_text;
use super::*;
use crate::draw::paint::Font;
use yellowline::lab::Scene;

#[test]
fn ticks_can_be_stepped_forward_and_back() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys(". . .").wait(1000).sees("Step 4 of 14").keys("Z").sees("Step 3 of 14");
    player.keys("Space").wait(7000).sees("Line 14 12 0.39 0").sees("Simple 14 1 3.15");
    assert!(!player.shell.is_busy());
}

#[test]
fn the_ends_can_be_dragged_and_a_step_inspected() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("2 2").drag(&[(15, 2), (9, 9), (10, 1)]).drag(&[(1, 8), (1, 7), (0, 0)]);
    assert_eq!(player.dots()[3..5], [Pos::new(4, 0), Pos::new(5, 1)]);
    player.hover(5, 1).sees("Step 5 of 10").sees("(4,0) → (5,1)").sees("0 − 20 = −20");
}

#[test]
fn a_wall_built_in_mid_chase_stops_the_line_until_it_is_cleared() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("Space").wait(400).drag(&[(10, 0), (10, 10)]).wait(6000);
    player.sees("Step 9 of 14").sees("Line –");
    player.drag(&[(10, 10), (10, 0)]).wait(6000).sees("Step 14 of 14");
}

#[test]
fn at_pixel_scale_the_prey_follows_the_pointer() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("B 2 2").sees("Pixel scale").hover(600, 20).wait(1500);
    assert_eq!(player.dots().last(), Some(&Pos::new(600, 20)));
}

#[test]
fn drifts_are_exact() {
    Player::in_mode(Mode::Lab).keys(".").sees("3/7").sees("6/7").sees("−1/7");
}

#[test]
fn with_a_runner_the_inspector_tells_of_the_step_that_was_taken_and_the_result_stays() {
    let mut player = Player::in_mode(Mode::Lab);
    assert!(!player.keys("B B B 1").sees("runner").text().contains("Step 1"));
    player.keys(". . .").sees("Step 1 of");
    let result = player.keys("Space").wait(20_000).sees("Interceptor 8").text();
    assert!(!player.shell.is_busy() && !result.contains("Line –"));
    assert_eq!(player.keys(".").wait(2000).text(), result);
}

#[test]
fn a_row_or_its_key_explains_a_kind_and_a_second_pick_takes_it_out() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys(". .").click_on("Simple").sees("1. Try both axes taken");
    assert_eq!(player.stat("Tick"), "2");
    player.keys("2").sees("Step 1 of 14").sees("Bring in 2 Simple");
    player.keys("5 . .").sees("A lane of 15").sees("The lane is locked");
    player.keys("3").sees("No course").keys("↓").sees("Aims at t = 7").sees("reach 14 > 8");
}

#[test]
fn the_distances_spread_and_then_the_screen_rests() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("N N N N").sees("Ring 0").wait(500).sees("Ring 3").wait(2500);
    player.sees("12 to go").sees("3 steps lead to ring 11").sees("7² + 3² = 58");
    assert!(!player.shell.is_busy());
    player.hover(6, 9).sees("5 to go");
}

#[test]
fn enter_goes_through_the_code_and_then_takes_the_step() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys("Enter").sees("(1,8) → ?").sees("stands for no drift");
    player.keys("Enter Enter Enter").sees("−14 + 12 = −2").keys("Enter").sees("(1,8) → (2,8)");
    assert_eq!(player.stat("Tick"), "0");
    assert_eq!(player.keys("Enter").sees("(2,8) → ?").stat("Tick"), "1");
}

#[test]
fn the_presenters_text_is_twice_the_size() {
    let height = |player: &Player| {
        let is_title =
            |item: &&Item| matches!(item, Item::Text { text, .. } if text.starts_with("1 of"));
        let Some(Item::Text { font, .. }) = player.canvas().items.iter().find(is_title) else {
            panic!()
        };
        font.height() * player.canvas().scale
    };
    let mut player = Player::in_mode(Mode::Lab);
    player.pixels = vec2(1024.0, 768.0);
    let heights = ["Shift+P", "Esc"].map(|key| height(player.keys(key)));
    assert_eq!(heights, [2.0 * Font::TITLE.height(), Font::TITLE.height()]);
}

#[test]
fn a_clicker_steps_through_the_scenes_in_the_presenters_view_and_zooms_elsewhere() {
    let mut player = Player::in_mode(Mode::Lab);
    let side = player.board().1;
    assert!(player.keys("PgUp").board().1 > side);
    let side = player.keys("Home Shift+P").board().1;
    assert_eq!(player.keys("PgDn PgDn PgDn PgUp").stat("Tick"), "2");
    assert_eq!(player.board().1, side);
    player.keys(&["PgDn"; 12].join(" ")).sees("1 of 10").keys("PgDn").sees("2 of 10");
    player.keys("PgUp").sees("1 of 10").sees("Line 14");
}

#[test]
fn every_lesson_fits_in_every_scene_and_view() {
    for (width, height, view) in
        [(640, 480, "Q"), (1024, 768, "Q"), (1024, 768, "Shift+P"), (1920, 1080, "Shift+P")]
    {
        let mut player = Player::in_mode(Mode::Lab);
        player.pixels = vec2(width as f32, height as f32);
        player.keys(view);
        for _ in Scene::BUILT_IN {
            for key in "Q . Enter Enter Enter . . . . . 2 . 3 ↓ . 4 . 5 . . 1 . . N".split(' ') {
                check_text(player.keys(key));
            }
        }
    }
}

#[test]
fn a_click_that_changes_no_wall_keeps_the_way_back() {
    let mut player = Player::in_mode(Mode::Lab);
    player.keys(". .").hover(1, 1).send(Input::ButtonDown(Button::Right)).send(Input::ButtonUp);
    assert_eq!(player.keys("Z").stat("Tick"), "1");
}

#[test]
fn the_card_names_a_wall_that_blocks_the_step_and_a_clicker_goes_on_bit_by_bit() {
    let mut player = Player::in_mode(Mode::Lab);
    player.paste("L.#..@").keys(". .").sees("A wall blocks this step");
    assert_eq!(player.keys("R Shift+P Enter PgDn PgDn").stat("Tick"), "0");
    assert_eq!(player.keys("R PgDn").stat("Tick"), "1");
}
