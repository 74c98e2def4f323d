//! Replays with waves come in links from strangers. Whatever is accepted must play to its end
//! with no panic and no hang, together with all that the screen works out after each event.

use serde_json::{Value, json};
use yellowline::arcade::{Replay, Run};
use yellowline::play::{Playback, Recording};
use yellowline::random::Random;

/// 300 replays, or as many as the `FUZZ` variable asks for.
fn replay_count() -> u64 {
    std::env::var("FUZZ").map_or(300, |count| count.parse().expect("FUZZ is a number"))
}

/// A small board with any piece on it, and waves that overlap, crowd one tile, or come out under
/// the prey or a pushed crate.
fn random_attempt(random: &mut Random) -> Value {
    let (width, height) = (random.within(2..=7), random.within(1..=6));
    let tiles = random.pick(&[&b"......O"[..], b".....#$O", b"..........##OO$$*>1LSITC"]);
    let mut board = Vec::from_iter((0..width * height).map(|_| random.pick(tiles)));
    let prey = random.below(board.len());
    board[prey] = b'@';
    let is_floor = |&index: &i32| b".@LSITC".contains(&board[index as usize]);
    let floor = Vec::from_iter((0..width * height).filter(is_floor));
    let (mut waves, mut ticks) = (Vec::new(), 0);
    for _ in 0..random.below(8) {
        let mut wave = format!("{ticks} {}", random.pick(&[10, 400, 2000]));
        for _ in 0..random.pick(&[0, 1, 1, 2, 3, 40]) {
            let (letter, index) = (char::from(random.pick(b"LSITCC")), random.pick(&floor));
            wave += &format!(" {letter}{},{}", index % width, index / width);
        }
        waves.push(wave);
        ticks += random.within(1..=8);
    }
    let moves = String::from_iter((0..60).map(|_| char::from(random.pick(b"UDLR..."))));
    let rows = Vec::from_iter(board.chunks(width as usize).map(String::from_utf8_lossy));
    json!({"level": rows, "waves": waves, "moves": moves})
}

#[test]
fn any_replay_with_waves_plays_to_its_end() {
    let mut scored = 0;
    for seed in 0..replay_count() {
        let random = &mut Random::new(seed, 0);
        let attempts = Vec::from_iter((0..random.within(1..=4)).map(|_| random_attempt(random)));
        let text = json!({"seed": seed, "attempts": attempts});
        let replay: Replay = serde_json::from_value(text.clone()).unwrap();
        let mut playback = Playback::load(Recording::Run(replay.clone()));
        while playback.forward().is_some() {
            let run = playback.now().run().unwrap();
            let (plans, forecast) = (run.arena().plans(), run.arena().forecast_standing_still());
            assert!(plans.iter().all(|it| run.level().setup.grid().contains(it.from)), "{text}");
            assert!(forecast.capture != Some(0) && run.lives() <= Run::LIVES, "{text}");
            assert!(run.arena().trap_spots().len() <= 3, "{text}");
        }
        let best_moment = Playback::load(Recording::BestMoment(replay));
        assert!(best_moment.past().len() <= playback.past().len(), "{text}");
        scored += u64::from(playback.now().run().unwrap().score() > 0);
    }
    assert!(scored > replay_count() / 10, "only {scored} runs scored, so little was tested");
}

/// The search for trap spots plays the game ahead about 170 times. In a maze of 40 by 40 tiles
/// with 500 predators, that froze the window for half a second after every event.
#[test]
fn trap_spots_are_not_searched_for_on_a_board_larger_than_an_arena() {
    let has_spots = |height| {
        let mut rows = vec![".".repeat(21); height];
        rows[1].replace_range(..7, "...O...");
        rows[2].replace_range(..7, "......@");
        let attempt = json!({"level": rows, "waves": ["0 400 L0,1"], "moves": ""});
        let replay = serde_json::from_value(json!({"seed": 1, "attempts": [attempt]})).unwrap();
        !Run::replaying(&replay).arena().trap_spots().is_empty()
    };
    assert_eq!([13, 14].map(has_spots), [true, false]);
}
