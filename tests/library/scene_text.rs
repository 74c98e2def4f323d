//! Reading and writing Lab scenes.

use crate::lab::scene;
use crate::{any_rows, seeded};
use proptest::prelude::*;
use yellowline::lab::{Runner, Scene, Simulation, ViewMode};
use yellowline::level::{Label, Level};
use yellowline::rules::{Cell, Direction, Event, Kind, Pos, Tile};

/// `scene` as the Lab shows it, without the text that it was read from.
fn shown(scene: Scene) -> Scene {
    Scene { original: Default::default(), ..scene }
}

fn pasted(text: &str) -> Vec<Scene> {
    Scene::from_pasted(text).unwrap().into_iter().map(shown).collect()
}

#[test]
fn every_built_in_scene_comes_back_whole_and_is_a_level_too() {
    for scene in Scene::BUILT_IN.map(|make| make()) {
        let text = scene.to_string();
        assert_eq!(shown(text.parse().unwrap()), scene);
        assert_eq!(text.parse::<Level>().unwrap().setup, scene.level().setup);
        assert!(!scene.level().to_string().contains("lab."));
    }
}

#[test]
fn a_scene_is_read_as_people_write_it_and_keeps_its_comments() {
    let text = "\u{feff};Lab.Kinds : Line,TRACKER\r\n; For Monday\r\n; lab.explain: simple\r\n\
        tip: Look.\r\n; lab.runner: laps\r\n; lab.show: way-back\r\nL.@.L\r\n";
    let scene: Scene = text.parse().unwrap();
    assert_eq!(scene.kinds, [Kind::Line, Kind::Simple, Kind::Tracker].into());
    assert_eq!(scene.starts, [Pos::new(0, 0), Pos::new(4, 0)].into());
    assert_eq!((scene.runner, scene.view_mode), (Runner::Laps, ViewMode::WayBack));
    assert_eq!((scene.explained, scene.caption.as_str()), (Some(Kind::Simple), "Look."));
    let scene = Scene { runner: Runner::Still, ..scene };
    assert!(scene.to_string().starts_with("; For Monday\n; lab.kinds: line simple tracker\n"));
}

#[test]
fn a_caption_stays_a_caption() {
    let caption = Label::new("a\n; lab.runner: laps\nname: b ```");
    let scene = Scene { caption, ..scene("wall") };
    assert_eq!(pasted(&scene.to_string()), [scene]);
}

#[test]
fn a_bad_setting_is_refused_at_its_place() {
    let many = format!("; lab.kinds: line\n@{}", "L".repeat(Scene::MAX_STARTS + 1));
    for (text, fault) in [
        (
            "name: A\n; lab.kinds: line lion\n@L",
            "line 2, column 19: \"lion\" is not a kind; write one of: line, simple",
        ),
        ("> ; lab.runer: laps\n> @L", "line 1, column 9: \"runer\" is not a setting of the lab"),
        ("; lab.show: pixels\n; lab.show: nothing\n@L", "line 2, column 7: lab.show is repeated"),
        ("; lab.starts: 1 3\n@LL", "line 1, column 17: the rows have no predator number \"3\""),
        (&many, "over the limit of 64 starts"),
    ] {
        let found = Scene::from_pasted(text).unwrap_err().to_string();
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn any_pasted_text_gives_scenes() {
    let [wall, runner] = ["wall", "runner"].map(scene);
    let message = format!("Try this:\n```\n{wall}```\nand\n```\n{runner}```");
    for text in [format!("{wall}{runner}"), message] {
        assert_eq!(pasted(&text), [wall.clone(), runner.clone()]);
    }
    let plain = "; lab. notes\nname: Plain\n@.O*>\nT...C\n";
    assert_eq!(Scene::from_pasted(plain).unwrap()[0].to_string(), plain);
    let map = Scene::from_pasted("type octile\nheight 1\nwidth 4\nmap\n...@\n").unwrap();
    assert_eq!(map[0].grid.width(), 4);
}

const FULL_SCENE: &str = "; lab.kinds: line\n@.*.O..$.1\n; the lower row\nT....C...>\n";

#[test]
fn saving_an_unchanged_scene_gives_the_same_text() {
    assert_eq!(
        Simulation::new(FULL_SCENE.parse().unwrap()).scene_to_save().to_string(),
        FULL_SCENE
    );
}

#[test]
fn a_moved_start_keeps_its_letter_and_a_covered_piece_steps_aside() {
    let mut simulation = Simulation::new(FULL_SCENE.parse().unwrap());
    assert!(simulation.move_piece(Some(Pos::new(0, 1)), Pos::new(7, 1)));
    assert!(simulation.move_piece(None, Pos::new(2, 0)));
    simulation.set_walls([Pos::new(9, 1)], true);
    let saved = "; lab.kinds: line\n.*@.O..$.1\n; the lower row\n.....C.T>#\n";
    assert_eq!(simulation.scene_to_save().to_string(), saved);
}

#[test]
fn a_plain_level_keeps_its_tip_and_its_other_predators_as_a_scene() {
    let mut simulation = Simulation::new("tip: Run.\n@.*TC>".parse().unwrap());
    simulation.change_runner();
    let settings =
        "; lab.kinds: line simple tracker charger\n; lab.runner: across\n; lab.starts: 1";
    assert_eq!(
        simulation.scene_to_save().to_string(),
        format!("{settings}\nname:\ntip: Run.\n@.*TC>\n")
    );
    simulation.scene.caption = Label::new("Look.");
    assert!(simulation.scene_to_save().to_string().starts_with("; The level's tip was: Run.\n"));
}

/// How many there are of each thing but floor and walls, in the order of [`Cell::all`].
fn count_pieces(level: &Level) -> Vec<usize> {
    let (setup, ground) = (&level.setup, [Tile::Floor, Tile::Wall].map(Cell::Empty));
    let count = |cell| setup.grid().places().filter(|&at| setup.cell(at) == cell).count();
    Cell::all().filter(|cell| !ground.contains(cell)).map(count).collect()
}

/// Does one of the things that a user can do in the Lab. `choice` picks it, and `at` is a tile.
fn edit(simulation: &mut Simulation, choice: usize, at: Pos) {
    let (at, variant) = (simulation.scene.grid.clamp(at), choice / 9);
    let start = simulation.scene.starts.iter().cycle().nth(variant).copied();
    match choice % 9 {
        0 => _ = simulation.move_piece(None, at),
        1 => _ = simulation.move_piece(start, at),
        2 => simulation.set_walls([at], false),
        3 => simulation.set_walls((0..=at.x).map(|x| Pos::new(x, at.y)), true),
        4 => _ = simulation.pick(Kind::ALL[variant % Kind::ALL.len()]),
        5 => simulation.swap_ends(),
        6 => simulation.change_runner(),
        7 => _ = simulation.play(Event::Tick),
        _ => _ = simulation.play(Event::Move(Direction::ALL[variant % 4])),
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn nothing_leaves_a_file_whatever_is_done_in_the_lab(
        rows in any_rows(5, "....#*O$12AB>LSITC"),
        settings in prop::sample::select(&["", "; lab.kinds: line\n", "; lab.runner: laps\n"]),
        edits in prop::collection::vec((0..180_usize, 0..5, 0..5), 0..12),
    ) {
        let rows = rows.replace(' ', "\n").replacen('\n', "\n; among the rows\n", 1);
        let text = format!("; first\n{settings}name: N\ntip: T\ntick: 250\n{rows}\n; last\n");
        let before: Level = text.parse().unwrap();
        let mut simulation = Simulation::new(text.parse().unwrap());
        for (choice, x, y) in edits {
            edit(&mut simulation, choice, Pos::new(x, y));
        }
        let scene = simulation.scene_to_save();
        for saved in [scene.to_string(), scene.level().to_string()] {
            let after: Level = saved.parse().unwrap();
            for line in ["; first", "; among the rows", "; last", "name: N", "tip: T", "tick: 250"] {
                prop_assert!(saved.lines().any(|it| it == line), "{line} left {saved}");
            }
            // A level with no predator gains one, for the start that the Lab gave it.
            let may_gain = usize::from(before.setup.spawns().is_empty());
            for (was, is) in count_pieces(&before).into_iter().zip(count_pieces(&after)) {
                prop_assert!((was..=was + may_gain).contains(&is), "{text} became {saved}");
            }
        }
        if !before.setup.spawns().is_empty() {
            let caption = scene.caption.clone();
            let reopened = Scene { caption, ..scene.to_string().parse().unwrap() };
            prop_assert_eq!(shown(reopened), shown(scene));
        }
    }
}
