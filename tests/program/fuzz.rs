//! Seeded mutation fuzzing of every parser. None may panic, and whatever one accepts must survive
//! a round trip: writing it and reading it again gives the same value.

use crate::platform::desktop::bots::protocol::{read_move, read_orders};
use crate::store::format::decode;
use crate::store::link::Link;
use crate::store::{
    LevelList, LevelWithFile, Position, Progress, Records, SavedPack, SceneDraft, Settings,
    UnfinishedRun,
};
use yellowline::arcade::{Replay, Run};
use yellowline::bots::plans_from_orders;
use yellowline::lab::{LessonPlayer, Scene, Simulation};
use yellowline::level::{Level, Moves, Pack, Source};
use yellowline::random::Random;
use yellowline::rules::{Event, Game};

/// `usual`, or more when the `FUZZ` variable asks for a longer run.
pub fn rounds(usual: usize) -> usize {
    std::env::var("FUZZ").map_or(usual, |count| count.parse().expect("FUZZ is a number"))
}

/// Pieces of text that are likely to matter to a parser. A mutation may insert one.
const DICTIONARY: [&str; 27] = [
    "name:",
    "tip:",
    "&gt;",
    "\n",
    "\r",
    "\t",
    " ",
    ":",
    ";",
    "@",
    "L",
    "T",
    "O",
    "*",
    ">",
    "#",
    "0",
    "-1",
    "99999999999999999999",
    "\u{feff}",
    "\u{2028}",
    "\u{85}",
    "迷",
    "```",
    "\"",
    "[]",
    "null",
];

/// Feeds mutations of `sample` to `read`, which tells whether it accepted one.
fn fuzz(sample: &[u8], read: impl Fn(&[u8]) -> Option<()>) {
    let mut random = Random::new(1, 0);
    let (mut accepted, rounds) = (0, rounds(5000));
    for _ in 0..rounds {
        let mut bytes = sample.to_vec();
        for _ in 0..=random.below(3) {
            let start = random.below(bytes.len() + 1);
            let longest = random.pick(&[1, 1, 2, 12, 200]);
            let end = (start + random.below(longest + 1)).min(bytes.len());
            let patch = match random.below(5) {
                0 => Vec::new(),
                1 => vec![random.below(256) as u8],
                2 => bytes[start..end].repeat(2),
                _ => random.pick(&DICTIONARY).into(),
            };
            bytes.splice(start..end, patch);
        }
        accepted += usize::from(read(&bytes).is_some());
    }
    assert!((rounds / 100..rounds).contains(&accepted), "{accepted} of {rounds} were accepted");
}

/// Checks the round trip of `level`, and plays a few turns on it.
fn check_level(level: &Level) {
    assert_eq!(level.to_string().parse().as_ref(), Ok(level));
    let mut game = Game::new(&level.setup);
    game.plans(100);
    Event::ALL.into_iter().for_each(|turn| _ = game.turn(turn));
}

fn play_through(replay: &Replay) {
    let mut run = Run::replaying(replay);
    for attempt in replay.attempts() {
        attempt.moves.0.iter().for_each(|&event| _ = run.apply(event));
        _ = (run.arena().plans(), run.arena().forecast_standing_still());
        run.proceed();
    }
}

#[test]
fn levels() {
    fuzz(b"; a post\nname: Round\ntip: Go\ntick: 100\n..S..>\n.@.#.L\nT.*.OI\n", |bytes| {
        let source = Source::read("fuzz", bytes).ok()?;
        Pack::from_chat(source.text()).iter().flat_map(|it| &it.levels).for_each(check_level);
        source.level().ok().map(|level| check_level(&level))
    });
}

#[test]
fn packs() {
    let utf16 = "\u{feff}name: 迷\r\n@.\r\nO>".encode_utf16().flat_map(u16::to_le_bytes);
    let mut sample = b"; top\nname: a\ntip: name: x\n@.L>name:\r.@\r; endname: c\n@*".to_vec();
    sample.extend(utf16.chain(*b"\xef\xbb\xbf; d\nname: d\ntick: 50\n>@\n"));
    fuzz(&sample, |bytes| {
        let source = Source::read("fuzz", bytes).ok()?;
        if let Err(fault) = source.text().parse::<Pack>() {
            let mut lines = source.text().lines().flat_map(|line| line.split('\r'));
            let line = lines.nth(fault.line - 1).unwrap_or_default();
            assert!(fault.column <= line.chars().count() + 1, "{fault} in {:?}", source.text());
        }
        let pack = source.pack().ok()?;
        assert_eq!(source.is_pack(), pack.levels.len() > 1);
        assert_eq!(
            source.level().ok().as_ref(),
            pack.levels.first().filter(|_| !source.is_pack()),
            "{:?}",
            source.text()
        );
        assert_eq!(pack.to_string().parse(), Ok(pack));
        Some(())
    });
}

#[test]
fn scenes() {
    let sample =
        b"; for Monday\n; lab.kinds: line, tracker\n; lab.explain: simple\n; lab.runner: laps\n\
        ; lab.show: way-back\nname: Round\ntip: Go\ntick: 300\n..S...\n.@.#.L\n";
    fuzz(sample, |bytes| {
        let source = Source::read("fuzz", bytes).ok()?;
        for scene in Scene::from_pasted(source.text()).ok()? {
            assert_eq!(scene.to_string().parse().as_ref(), Ok(&scene));
            let mut simulation = Simulation::new(scene);
            _ = simulation.play(Event::Tick);
            LessonPlayer::default()
                .lesson(&simulation, None)
                .map(|it| it.explanation(it.parts() - 1));
        }
        Some(())
    });
}

#[test]
fn maps() {
    fuzz(b"type octile\nheight 3\nwidth 5\nmap\n.@..G\n.@TW.\nO...S\n", |bytes| {
        Source::read("fuzz.map", bytes).ok()?.level_or_map().ok().map(|level| check_level(&level))
    });
}

#[test]
fn moves() {
    fuzz(b"UDLR. udlr\n..RR", |bytes| {
        let moves: Moves = String::from_utf8_lossy(bytes).parse().ok()?;
        assert_eq!(moves.to_string().parse(), Ok(moves));
        Some(())
    });
}

#[test]
fn replays() {
    fuzz(include_bytes!("../saves/v1/records.json"), |bytes| {
        let records: Records = decode(bytes).ok()?;
        records
            .classic_best
            .values()
            .chain(&records.classic_last)
            .for_each(|record| play_through(&record.replay));
        Some(())
    });
}

/// Damage to the text of a real run. `tests/arcade/fuzz.rs` plays odd runs that are well formed.
#[test]
fn replays_with_waves() {
    let sample = br#"{"seed": 7, "attempts": [
        {"level": ["@.O.$..", "..#....", "O......"], "moves": "R..D..L...RR.U....",
         "waves": ["0 400 L6,0 C6,2", "5 250 T3,2 I5,1 S6,1", "9 10"]},
        {"level": ["@.O.."], "waves": ["0 400 L4,0"], "moves": ".....RR"}]}"#;
    fuzz(sample, |bytes| serde_json::from_slice(bytes).ok().map(|replay| play_through(&replay)));
}

#[test]
fn saves() {
    fuzz(include_bytes!("../saves/v1/settings.json"), |bytes| {
        decode::<Settings>(bytes)
            .ok()
            .map(|it| assert!(!it.speed.scale(it.key_repeat().interval).is_zero()))
    });
    fuzz(include_bytes!("../saves/v1/progress.json"), |bytes| {
        decode::<Progress>(bytes).ok().map(drop)
    });
    fuzz(include_bytes!("../saves/v1/workshop.json"), |bytes| {
        decode::<LevelList>(bytes).ok().map(drop)
    });
    fuzz(include_bytes!("../saves/v2/in-hand/49e4ecabcf31eb9a.json"), |bytes| {
        decode::<Position>(bytes).ok().map(|it| check_level(&it.level.level))
    });
    fuzz(include_bytes!("../saves/v3/progress.json"), |bytes| {
        decode::<Progress>(bytes).ok().map(|it| assert!(it.streak(20_001) <= it.days.len()))
    });
    fuzz(include_bytes!("../saves/v3/packs/7513482376278384946.json"), |bytes| {
        let pack = decode::<SavedPack>(bytes).ok()?;
        assert!(!pack.title.as_str().contains(char::is_control));
        pack.levels.iter().for_each(|it| check_level(&it.level));
        Some(())
    });
    fuzz(include_bytes!("../saves/v4/runs/1798000000000000004.json"), |bytes| {
        let replay = decode::<UnfinishedRun>(bytes).ok()?.record.replay;
        play_through(&replay);
        Some(())
    });
    fuzz(include_bytes!("../saves/v4/scene-drafts/1798000000000000005.json"), |bytes| {
        decode::<SceneDraft>(bytes)
            .ok()
            .map(|it| check_level(&it.to_scene().scene.level_with_settings()))
    });
    fuzz(include_bytes!("../saves/v2/drafts/1798000000000000000.json"), |bytes| {
        decode::<LevelWithFile>(bytes).ok().map(|it| check_level(&it.level))
    });
}

#[test]
fn links() {
    use base64::Engine;
    let check_link = |text: &str| {
        let link = Link::find(text)?.ok()?;
        if let Link::Level(level) | Link::Replay(level, ..) = &link {
            check_level(level);
        }
        assert_eq!(Link::find(&link.address("").unwrap()), Some(Ok(link)));
        Some(())
    };
    let sample = Link::Level("name: a\n@$1A>\nL.O.*".parse().unwrap());
    let message = format!(
        "Look at this one, which took me all week: {}",
        sample.address("https://example.org/").unwrap()
    );
    fuzz(message.as_bytes(), |bytes| check_link(&String::from_utf8_lossy(bytes)));
    // The checksum rejects most of those, so these are damaged before they are compressed.
    fuzz(b"R.RU\nname: a\n@$1A>\nL.O.*\n", |bytes| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1);
        let payload = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
        _ = ["level", "pack", "run", "arcade"]
            .map(|kind| check_link(&format!("#{kind}={payload}")));
        check_link(&format!("#replay={payload}"))
    });
}

#[test]
fn answers_of_bots() {
    fuzz(b" R\r\n", |bytes| read_move(&String::from_utf8_lossy(bytes)).ok().map(drop));
    let start = Game::new(&"L.#.L\n.O@$.".parse::<Level>().unwrap().setup);
    fuzz(br#"{"steps": [[1, 1], [3, 0]], "plans": [[[2, 1]], [[2, 1], [0, 0]]]}"#, |bytes| {
        let orders = read_orders(&String::from_utf8_lossy(bytes), start.board()).ok()?;
        let mut game = start.clone();
        game.tick_with(&Vec::from_iter(orders.iter().map(|it| it.step))).unwrap();
        let (plans, terrain) = (plans_from_orders(&orders, game.board()), game.board().terrain());
        assert!(
            plans
                .iter()
                .all(|it| !terrain.get(it.from).is_solid() && terrain.grid().contains(it.end()))
        );
        Some(())
    });
}
