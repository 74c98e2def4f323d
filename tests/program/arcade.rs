use super::*;

use crate::platform::{Files, Sound};
use crate::store::{Record, Records};
use yellowline::arcade::{Run, seed_of_day};
use yellowline::play::Speed;

fn launch() -> Launch {
    Launch::Arcade { seed: Some(5) }
}

/// Takes two steps to the right, onto the first wave's paw prints.
pub fn step_into_the_trap(player: &mut Player) -> &mut Player {
    assert!(player.tiles_of(&[Art::Paws]).contains(&Pos::new(12, 6)));
    player.keys("→").wait(150).keys("→").wait(30).sees("Hold still")
}

/// Takes a step, and stands still until it is caught.
pub fn get_caught(player: &mut Player) -> &mut Player {
    player.keys("↑");
    for _ in 0..600 {
        let is_busy = player.shell.is_busy();
        player.wait(if is_busy { 100 } else { 0 });
    }
    player
}

pub fn finish_the_run(player: &mut Player) -> &mut Player {
    for verdict in ["2 lives left", "Last life"] {
        get_caught(player).sees(verdict).keys("Enter");
    }
    get_caught(player).sees("Play again")
}

#[test]
fn the_arcade_is_one_key_from_the_chase_which_stays_as_it_is() {
    let mut player = Player::in_mode(Mode::Chase);
    let dots = player.keys("↑").wait(300).dots();
    player.keys("Enter").sees("Round 1").wait(1000).keys("Shift+Tab").sees("Paused");
    assert_eq!(player.dots(), dots);
}

#[test]
fn a_stand_pays_what_it_showed_and_its_berry_raises_the_multiplier() {
    raise_the_multiplier(&mut Player::new(launch()));
}

fn raise_the_multiplier(player: &mut Player) {
    step_into_the_trap(player).sees("+50");
    let [pit] = player.tiles_of(&[Art::Shocked])[..] else { panic!("one is shown to fall") };
    assert_eq!(player.awaits_score(), "50");
    assert!(player.tiles_of(&[Art::Berry]).contains(&pit));
    let way = pit - Pos::new(12, 6);
    for key in
        std::iter::repeat_n("→", way.x as usize).chain(std::iter::repeat_n("↓", way.y as usize))
    {
        player.keys(key).wait(150);
    }
    player.sees("×2").sees("14 more to destroy");
}

impl Player {
    /// Waits for the first points, and gives them.
    pub fn awaits_score(&mut self) -> String {
        (0..200).map(|_| self.wait(50).stat("Score")).find(|score| score != "0").unwrap()
    }
}

#[test]
fn space_hurries_a_safe_stand_and_no_other() {
    let beats = |player: &mut Player, keys| {
        player.keys(keys).platform.sounds.take();
        player.wait(900).platform.sounds.take().iter().filter(|&&it| it == Sound::Tick).count()
    };
    assert_eq!(beats(step_into_the_trap(&mut Player::new(launch())), "F3"), 2);
    assert!(beats(step_into_the_trap(&mut Player::new(launch())), "Space") >= 6);
    assert_eq!(beats(&mut Player::new(launch()), "← Space"), 2);
    assert_eq!(beats(&mut Player::new(launch()), "← P"), 0);
}

#[test]
fn a_run_is_saved_as_it_goes_and_its_replay_gives_the_same_score() {
    let mut player = Player::new(launch());
    step_into_the_trap(&mut player).awaits_score();
    let score = get_caught(&mut player).sees("2 lives left").stat("Score");
    player.keys("R Enter").sees("2 lives left");
    player.keys("V").sees("25%").wait(9000).sees("Caught.").keys("Esc");

    player = player.reopen(launch());
    assert_eq!(player.stat("Best"), score);
    assert_eq!(player.keys("F6").wait(60_000).sees("Caught.").stat("Score"), score);
    assert_eq!(player.keys("Esc +").stat("Best"), "0");
}

#[test]
fn points_are_kept_however_a_run_is_left_in_the_middle_of_a_wave() {
    for way_out in ["Q", "P R ↓ Enter", "P G ↓ Enter"] {
        let mut player = Player::new(launch());
        step_into_the_trap(&mut player).awaits_score();
        assert_eq!(player.keys(way_out).stat("Best"), "50");
        assert_eq!(player.reopen(launch()).stat("Best"), "50");
    }
}

#[test]
fn a_run_ends_on_its_results_with_one_key_for_each_way_to_go_again() {
    let mut player = Player::new(Launch::Mode(Mode::Arcade));
    let seed = |player: &mut Player| {
        let challenge = finish_the_run(player).keys("C").platform.clipboard.take();
        challenge.split_once("yellowline arcade --seed ").unwrap().1.parse::<u64>().unwrap()
    };
    let first = seed(&mut player);
    assert_eq!(seed(player.keys("R")), first);
    assert_ne!(seed(player.keys("Enter")), first);
    assert_eq!(seed(player.keys("G").sees("Today's round 1")), seed_of_day(20_000));
}

#[test]
fn the_results_rank_the_run_and_show_its_best_moment() {
    let mut player = Player::new(launch());
    step_into_the_trap(&mut player).awaits_score();
    let score = finish_the_run(&mut player).sees("A new best!").stat("Score");
    player.sees(&format!("1.  {score}")).sees("2.  –");
    assert_ne!(player.keys("V").wait(8000).sees("Replay").stat("Score"), "0");
    player.keys("Esc O").sees("Top ten").keys("Enter").sees("Replay: The Lawn");
}

#[test]
fn the_top_ten_holds_each_run_once_and_the_best_first() {
    let mut records = Records::default();
    for seed in 0..12 {
        let mut run = Run::new(seed);
        for score in [1, 100 + seed as u32 * 7 % 12] {
            run.apply(yellowline::rules::Event::Tick).unwrap();
            records.rank(Speed::NORMAL, Record { score, ..Record::of(&run, Speed::NORMAL) });
        }
    }
    let scores = records.top(Speed::NORMAL).iter().map(|it| it.score);
    assert_eq!(Vec::from_iter(scores), Vec::from_iter((102..112).rev()));
}

#[test]
fn the_records_of_version_1_stand_apart_with_their_scores_and_can_be_watched() {
    let mut player = Player::new(launch());
    let old = crate::store::format::decode(include_bytes!("../saves/v1/records.json")).unwrap();
    *player.shell.context().store.records.edit() = old;
    assert_eq!(player.wait(20).stat("Best"), "0");
    get_caught(&mut player).keys("O").sees("Version 1.0: best at 100%").sees("1,276 points");
    player.sees("Version 1.0: last run").keys("↑ ↑ Enter").sees("Replay: One");
    assert_eq!(player.wait(9000).stat("Round"), "2");
}

#[test]
fn a_locked_line_counts_down_and_the_editor_and_the_lab_have_the_charger() {
    let mut player = Player::with_puzzle("C..@..\n......\n*.....");
    let lane = |player: &Player| {
        let red = crate::draw::board::Appearance::of(yellowline::rules::Kind::Charger).color.0;
        Vec::from_iter(player.canvas().items.iter().filter_map(|item| match item {
            Item::Rounded { rect, color, .. } if color.0[..3] == red[..3] => {
                Some(player.tile_at(rect.centre()))
            }
            _ => None,
        }))
    };
    assert_eq!(lane(&player), []);
    assert_eq!(lane(player.keys("Space ↓").wait(500)), [1, 2, 3, 4, 5].map(|x| Pos::new(x, 0)));
    player.keys("Space Space").wait(900);
    assert_eq!(player.tiles_of(&[Art::Charger]).last(), Some(&Pos::new(5, 0)));
    assert!(Player::in_mode(Mode::Editor).keys("→ 0 N Space").copied().contains("@C"));
    Player::in_mode(Mode::Lab).keys("5").sees("Count 0");
}

#[test]
fn a_charger_that_cannot_see_the_prey_shows_what_hides_it_and_does_not_reel() {
    let mut player = Player::with_puzzle("C..#.@>");
    assert_eq!(player.keys("Space").wait(100).tiles_of(&[Art::Sulking]), [Pos::new(0, 0)]);
    let (eye, wall_side) =
        (player.pixel_of(0, 0), player.pixel_of(2, 0).lerp(player.pixel_of(3, 0), 0.5));
    let is_sight = |item: &Item| matches!(item, Item::Stroke { from, to, .. } if from.distance(eye) + to.distance(wall_side) < 1.0);
    assert!(player.canvas().items.iter().any(is_sight));
    assert_eq!(player.sprites(&[Art::Dazed, Art::Stuck]).count(), 0);
}

#[test]
fn a_held_key_runs_three_steps_to_the_beat_after_the_players_own_delay() {
    for (delay, steps) in [(150, 4), (500, 1)] {
        let mut player = Player::new(launch());
        player.shell.context().store.settings.edit().run_delay = delay;
        player
            .wait(20)
            .send(Input::KeyDown(chord("↑")))
            .wait(480)
            .send(Input::KeyUp(chord("↑").key));
        assert_eq!(player.wait(400).tiles_of(&[Art::Prey]), [Pos::new(10, 6 - steps)]);
    }
}

#[test]
fn a_restart_keeps_the_seed_and_a_link_leaves_the_run_under_other_runs() {
    let mut player = Player::in_mode(Mode::Arcade);
    let daily = player.keys("G F7").platform.clipboard.take();
    assert_eq!(player.keys("↑ P R F7").platform.clipboard.take(), daily);

    let mut player = Player::new(launch());
    step_into_the_trap(&mut player).awaits_score();
    player.paste("#arcade=77").sees("waits under Other runs").keys("F7");
    assert!(player.platform.clipboard.take().ends_with("#arcade=seed77end"));
    assert_eq!(
        player.keys("Shift+Enter").sees("50 points").keys("Enter").finish_jobs().stat("Score"),
        "50"
    );
}

#[test]
fn a_run_goes_on_after_a_kill_and_ends_as_it_would_have() {
    let mut player = Player::new(launch());
    step_into_the_trap(&mut player).awaits_score();
    let dots = player.wait(700).keys("P").finish_jobs().dots();
    let mut resumed = player.second_copy(Launch::Mode(Mode::Arcade));
    assert_eq!(resumed.finish_jobs().sees("the run that you left").stat("Score"), "50");
    assert_eq!(resumed.wait(2000).dots(), dots);
    assert_eq!(
        finish_the_run(&mut resumed).stat("Score"),
        finish_the_run(&mut player).stat("Score")
    );
    assert_eq!(player.reopen(Launch::Mode(Mode::Arcade)).finish_jobs().stat("Score"), "0");
}

#[test]
fn a_stored_run_whose_seed_now_gives_other_waves_can_still_be_watched() {
    let mut player = Player::new(launch());
    step_into_the_trap(&mut player).awaits_score();
    let disk = player.keys("P").finish_jobs().platform.disk.clone();
    let path = disk.list("/saves/runs".as_ref()).remove(0).display().to_string();
    disk.put(&path, disk.text(&path).replace("\"seed\": 5", "\"seed\": 6"));
    let mut player = player.kill_and_reopen(Launch::Mode(Mode::Arcade));
    player.finish_jobs().sees("It is now Last run").keys("F5").wait(9000);
    assert_eq!(player.stat("Score"), "50");
}

#[test]
fn last_run_is_the_last_that_ended() {
    let mut player = Player::new(launch());
    finish_the_run(&mut player).keys("Enter ↑ F1 F5").wait(100_000).sees("Caught.");
}

#[test]
fn the_speed_of_a_run_is_named_wherever_it_matters() {
    let mut player = Player::new(launch());
    player
        .keys("- - ↑")
        .wait(20)
        .keys("F10 → → Esc")
        .sees("This run stays at 50% speed. Your next one is at 100%.");
    let challenge = finish_the_run(&mut player).keys("C").platform.clipboard.take();
    assert!(challenge.contains(", at 50% speed."), "{challenge}");
    let link = player.keys("F5 F7").platform.clipboard.take();
    Player::in_mode(Mode::Chase).paste(&link).sees("played at 50%");
}

#[test]
fn the_results_give_the_time_that_was_played() {
    let seconds_at = |speed_keys| {
        let mut player = Player::new(launch());
        let time = finish_the_run(player.keys(speed_keys)).stat("Time");
        let (minutes, seconds) = time.split_once(':').unwrap();
        minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap()
    };
    assert_eq!(seconds_at("+ + +"), seconds_at("Q") / 2);
}

#[test]
fn only_a_capture_that_halves_the_multiplier_says_so() {
    let mut player = Player::new(launch());
    raise_the_multiplier(&mut player);
    get_caught(&mut player).sees("Your multiplier is halved").keys("Enter");
    get_caught(&mut player).sees("Last life").does_not_see("halved");
}

#[test]
fn a_deleted_run_can_be_brought_back() {
    let mut player = Player::new(launch());
    let score = step_into_the_trap(&mut player).awaits_score();
    player.paste("#arcade=77").keys("Shift+Enter Delete").click_on("Bring back the deleted run");
    assert_eq!(player.keys("Enter").finish_jobs().sees("New run").stat("Score"), score);
}
