use crate::lab::scene;
use yellowline::lab::{Exhibit, Runner, Scene};
use yellowline::level::{Label, Level};
use yellowline::rules::{Kind, Pos};

#[test]
fn every_built_in_scene_comes_back_whole_and_is_a_level_too() {
    for scene in Scene::BUILT_IN.map(|make| make()) {
        let text = scene.to_string();
        assert_eq!(text.parse().as_ref(), Ok(&scene));
        assert_eq!(text.parse::<Level>().unwrap().setup, scene.level().setup);
        assert!(!scene.level().to_string().contains("lab."));
    }
}

#[test]
fn a_scene_is_read_as_people_write_it_and_keeps_its_remarks() {
    let text = "\u{feff};Lab.Kinds : Line,TRACKER\r\n; For Monday\r\n; lab.explain: simple\r\n\
        tip: Look.\r\n; lab.runner: laps\r\n; lab.show: way-back\r\nL.@.L\r\n";
    let scene: Scene = text.parse().unwrap();
    assert_eq!(scene.kinds, [Kind::Line, Kind::Simple, Kind::Tracker].into());
    assert_eq!(scene.starts, [Pos::new(0, 0), Pos::new(4, 0)].into());
    assert_eq!((scene.runner, scene.exhibit), (Runner::Laps, Exhibit::WayBack));
    assert_eq!((scene.explained, scene.caption.as_str()), (Some(Kind::Simple), "Look."));
    assert!(scene.to_string().starts_with("; For Monday\n; lab.kinds: line simple tracker\n"));
}

#[test]
fn a_caption_stays_a_caption() {
    let caption = Label::new("a\n; lab.runner: laps\nname: b ```");
    let scene = Scene { caption, ..scene("wall") };
    assert_eq!(Scene::from_pasted(&scene.to_string()), Ok(vec![scene]));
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
        assert_eq!(Scene::from_pasted(&text), Ok(vec![wall.clone(), runner.clone()]));
    }
    let plain = "; lab. notes\nname: Plain\n@.O*>\nT...C\n";
    assert_eq!(Scene::from_pasted(plain).unwrap()[0].to_string(), plain);
    let map = Scene::from_pasted("type octile\nheight 1\nwidth 4\nmap\n...@\n").unwrap();
    assert_eq!(map[0].grid.width(), 4);
}
