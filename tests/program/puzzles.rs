use super::*;
use yellowline::job::Watch;
use yellowline::puzzle::{Budget, campaign, retired, solve};
use yellowline::rules::Game;

#[test]
fn undo_takes_back_the_last_real_turn() {
    let mut player = Player::with_puzzle("L......@..>");
    player.keys("→ ← ↑ I").awaits("Next goal").keys("I").sees("Hint: go right").keys("Z");
    assert_eq!((player.stat("Turns"), player.dots().last()), ("1".into(), Some(&Pos::new(8, 0))));
}

#[test]
fn a_capture_and_a_restart_can_be_undone_and_redone() {
    let mut player = Player::with_puzzle("L.@..>");
    player.keys("Space Space").sees("Caught").keys("Z Y").sees("Caught").keys("Z R");
    assert_eq!(player.stat("Turns"), "0");
    assert_eq!(player.keys("Z").stat("Turns"), "1");
    player.keys("→ → →").awaits("4 turns. Par is 3.");
}

#[test]
fn the_first_hint_is_a_goal_that_stays_until_it_is_met_and_the_second_is_the_move() {
    let mut player = Player::with_puzzle("@O...L>");
    player.keys("I").awaits("Next goal: lead the line predator into this pit.");
    assert_eq!(player.tiles_of(&[Art::Frame]), [Pos::new(1, 0)]);
    player.keys("Space").sees("Next goal").keys("I").awaits("Hint: wait");
    assert_eq!(player.keys("Space Space Space").tiles_of(&[Art::Frame]), []);
    player.keys("I").awaits("Next goal: run for the exit.");
}

#[test]
fn the_tiles_that_a_dash_will_sweep_are_marked_as_deadly() {
    let mut player = Player::with_puzzle("C....@.\n......>");
    assert_eq!(
        player.keys("Space Space Space").tiles_of(&[Art::Claws]),
        [4, 6, 5].map(|x| Pos::new(x, 0))
    );
}

#[test]
fn a_hint_in_a_lost_position_offers_the_way_back() {
    let mut player = Player::with_puzzle("L...@..>");
    player.keys("Space Space Space Space I").awaits("Go back 1 turn and there is").keys("Enter");
    assert_eq!(player.stat("Turns"), "3");
}

#[test]
fn deadly_tiles_are_marked_and_hovering_previews_the_move() {
    let mut player = Player::with_puzzle("L...\n.@..\n...>");
    assert_eq!(player.tiles_of(&[Art::Claws]), [Pos::new(1, 0), Pos::new(0, 1), Pos::new(1, 1)]);
    assert_eq!(player.keys("F3").tiles_of(&[Art::Claws]), []);
    assert_eq!(player.hover(2, 1).dots(), [Pos::new(1, 1), Pos::new(2, 1)]);
    player.drag(&[(2, 1)]).drag(&[(3, 1)]).drag(&[(3, 2)]).awaits("Solved in par");
}

#[test]
fn progress_and_the_unfinished_puzzle_come_back() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.keys("Enter").awaits("Solution");
    while player.text().contains("Hint") {
        let hint = player.keys("I").awaits("Show the move").keys("I").sees("Hint: ").text();
        let ways = [
            ("go up", "↑"),
            ("go down", "↓"),
            ("go left", "←"),
            ("go right", "→"),
            ("Hint: wait", "Space"),
        ];
        player.keys(ways.iter().find(|(words, _)| hint.contains(words)).unwrap().1);
    }
    player.sees("Solved in par").keys("Enter").sees(campaign()[0].levels[1].title()).keys("Space");
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert!(player.stat("Solved").starts_with("1 of"));
    assert_eq!(player.keys("Enter").stat("Turns"), "1");
}

#[test]
fn every_campaign_level_shows_its_par() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.keys("Enter");
    for level in campaign().iter().flat_map(|chapter| &chapter.levels) {
        let search = solve(&Game::new(&level.setup), Budget::default(), &Watch::default());
        let par = player.sees(level.title()).awaits("Solution").stat("Par");
        assert_eq!(par.parse().ok(), search.verdict.par());
        player.keys("N");
    }
}

#[test]
fn endless_puzzles_keep_coming_and_their_solutions_can_be_watched() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let first = player.keys("2").wait_until_idle().click_on("Easy").awaits("Solution").copied();
    player.keys("V").wait(6000).sees("Won.").keys("Esc N").awaits("Solution");
    assert_ne!(player.copied(), first);
}

#[test]
fn a_pasted_level_is_played_and_a_broken_one_explained() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.send(paste("@.\n.")).sees("line 2");
    player.send(paste("look\n```\n  name: Gift\n  @>\n```")).sees("Gift").keys("→").sees("Solved");
}

#[test]
fn with_a_broken_save_the_game_starts_and_says_so() {
    let platform = Rc::<MemoryPlatform>::default();
    platform.disk.put("progress.json", "{");
    Player::on(platform, Launch::Mode(Mode::Puzzles)).sees("progress.json is damaged");
}

#[test]
fn browsing_keeps_the_unfinished_puzzle_and_a_held_wait_key_waits_once() {
    let mut player = Player::in_mode(Mode::Puzzles);
    assert_eq!(player.keys("Enter").type_text("....").keys("N B").stat("Turns"), "1");
}

#[test]
fn the_list_follows_the_player_and_the_menu_heeds_its_keys() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.keys("→ → → → → Enter N N F1 N").sees("9. ").keys("Esc").sees("9. ").sees("Choose");
}

impl Player {
    /// Wins the puzzle on screen, by the moves that its replay gives.
    fn win(&mut self) -> &mut Self {
        for turn in self.awaits("Solution").keys("V C Esc").platform.clipboard.take().chars() {
            self.keys(["↑", "↓", "←", "→", "Space"]["UDLR.".find(turn).unwrap()]);
        }
        self.sees("Solved in par")
    }
}

#[test]
fn a_new_player_sees_the_campaign_first_and_its_names_at_any_size() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.pixels = vec2(640.0, 480.0);
    player.wait_until_idle().sees(campaign()[0].title);
    assert!(!player.text().contains("Easy"));
    for level in campaign().iter().flat_map(|chapter| &chapter.levels) {
        assert!(player.wait(400).texts().any(|(text, _)| text == level.title()), "{}", level.name);
        player.keys("→");
    }
    player.sees("same hard puzzle");
}

#[test]
fn a_retired_level_shows_its_solution_and_counts_toward_no_total() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let total = player.stat("Solved");
    player.paste(&retired().levels[0].to_string()).win().keys("Esc");
    player
        .wait_until_idle()
        .sees("Retired")
        .sees(&format!("1 / {}", retired().levels.len()))
        .sees("your best");
    assert_eq!(player.stat("Solved"), total);
}

#[test]
fn generated_puzzles_are_counted_once_each() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.keys("2 → Enter").win().keys("R").win().keys("Enter").win();
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    player.keys("2").wait_until_idle().sees("Easy 2 solved").sees("Medium 0 solved");
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_all_and_shows_as_solved_until_the_next() {
    let mut other = Player::in_mode(Mode::Puzzles);
    let today = other.keys("2 → Enter Esc G").awaits("Solution").copied();
    let mut player = Player::in_mode(Mode::Puzzles);
    assert_eq!(player.click_on("Today's puzzle").awaits("Solution").keys("Space").copied(), today);
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_eq!(player.keys("G").awaits("Solution").stat("Turns"), "1");
    player
        .keys("Esc Shift+Enter Enter R")
        .sees("Puzzle of the day")
        .win()
        .keys("Esc 2")
        .wait_until_idle()
        .sees("solved today");

    player.platform.days_passed.set(1);
    player = player.reopen(Launch::Mode(Mode::Puzzles));
    assert_ne!(
        player.keys("2").wait_until_idle().sees("new today").keys("Enter").win().copied(),
        today
    );
    player.keys("Esc").sees("2 days in a row").sees("Hard 2 solved");
}

#[test]
fn the_puzzle_of_the_day_counts_when_it_comes_by_a_link_but_a_namesake_does_not() {
    let mut friend = Player::in_mode(Mode::Puzzles);
    let link = friend.keys("G").awaits("Solution").keys("F7").platform.clipboard.take();
    let name = level(&friend.copied()).name;

    let mut player = Player::in_mode(Mode::Chase);
    player
        .paste(&format!("name: {name}\n@.>"))
        .win()
        .sees(name.as_str())
        .keys("Esc 2")
        .wait_until_idle()
        .sees("new today");
    player
        .paste(&link)
        .win()
        .sees("Puzzle of the day")
        .keys("Esc 2")
        .wait_until_idle()
        .sees("solved today");
}

#[test]
fn the_win_on_screen_can_be_copied_and_later_the_best() {
    let mut player = Player::with_puzzle("@.>");
    let copied = |player: &mut Player| player.keys("C").platform.clipboard.take();
    assert_eq!(copied(&mut player), "");
    assert_eq!(copied(player.keys("→ →")), "RR");
    assert_eq!(copied(player.keys("R Space → →")), ".RR");
    assert_eq!(copied(player.keys("R")), "RR");
    let round = Destination::RealTimeLevel { level: level("@>"), record: None };
    assert_eq!(copied(Player::new(Launch::Level(round)).keys("→")), "R");
}

#[test]
fn a_par_that_is_not_proved_is_given_as_a_limit_and_its_win_can_be_watched() {
    let mut player = Player::with_puzzle(include_str!("../orchard.txt"));
    assert!(player.awaits("or less").stat("Par").ends_with(" or less"));
    player.click_on("Solution").sees("Replay: ");
}

#[test]
fn a_tracker_that_stands_for_want_of_a_route_and_a_far_click_are_explained() {
    let mut player = Player::with_puzzle("T#@...>");
    player.keys("→").sees("no route to you").drag(&[(6, 0)]).sees("Click a tile beside you");
}
