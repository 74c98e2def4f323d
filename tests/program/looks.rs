//! What the board's drawing and sounds tell the player.

use super::*;
use crate::draw::board::{Appearance, BERRY, Biome, DOT, PREY, unit_vector};
use crate::draw::paint::{Color, Theme};
use crate::platform::Sound;
use crate::store::ThemeName;
use yellowline::job::Watch;
use yellowline::puzzle::{Budget, Verdict, campaign, solve};
use yellowline::rules::{Event, Game, Happening, Kind, Stop};

/// The contrast ratio as WCAG 2 defines it.
fn contrast(one: Color, other: Color) -> f32 {
    let luminance = |Color(color): Color| {
        let [red, green, blue, _] = color.map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

#[test]
fn the_formula_gives_the_known_ratios() {
    assert!((contrast(Color::hex(0), Color::hex(0xFFFFFF)) - 21.0).abs() < 0.01);
    assert!((contrast(Color::hex(0x767676), Color::hex(0xFFFFFF)) - 4.54).abs() < 0.01);
}

#[test]
fn text_and_pieces_stand_out_in_every_theme_and_setting() {
    for theme in [ThemeName::Dark, ThemeName::Light].map(Theme::named) {
        for biome in Biome::ALL {
            let palette = biome.palette(theme);
            for ink in
                [theme.text, theme.faint_text, theme.accent, theme.good, theme.bad, theme.gold]
            {
                for paper in
                    [theme.background, theme.panel, theme.raised, palette.outside, palette.floor]
                {
                    assert!(contrast(ink, paper) >= 4.5, "{ink} on {paper}");
                }
            }
            let appearance = Kind::ALL.map(Appearance::of).into_iter().chain([PREY]);
            for color in appearance.clone().map(|it| it.color).chain([BERRY, DOT]) {
                // On a light floor it is the outline that stands out.
                let edge = if theme.is_dark { color } else { color.outline() };
                assert!(contrast(edge, palette.floor) >= 3.0, "{color} on {}", palette.floor);
            }
            for plain in appearance.map(|it| it.line_color(theme)).chain([palette.wall]) {
                assert!(contrast(plain, palette.floor) >= 3.0, "{plain} on {}", palette.floor);
            }
        }
    }
}

#[test]
fn each_kind_has_a_shape_of_its_own_and_a_colour_unlike_the_berries_and_the_dots() {
    let distance = |Color(one): Color, Color(other): Color| {
        let [one, other] =
            [one, other].map(|[r, g, b, _]| oklab::srgb_to_oklab(oklab::Rgb { r, g, b }));
        glam::vec3(one.l - other.l, one.a - other.a, one.b - other.b).length()
    };
    let all: Vec<Appearance> = Kind::ALL.map(Appearance::of).into_iter().chain([PREY]).collect();
    for (index, appearance) in all.iter().enumerate() {
        assert!(all[..index].iter().all(|other| other.body != appearance.body));
        for other in all[..index].iter().map(|it| it.color).chain([BERRY, DOT]) {
            assert!(distance(appearance.color, other) > 0.12, "{} and {other}", appearance.color);
        }
    }
}

/// Where the picture says that the predator at `from` will be after `turn`, read as a player would.
fn shown_step(player: &Player, from: Pos, turn: Event) -> Pos {
    let (board, side) = player.board();
    let home = board.min + (vec2(from.x as f32, from.y as f32) + 0.5) * side;
    let strokes = || {
        player.canvas().items.iter().filter_map(|item| {
            if let Item::Stroke { from, to, .. } = *item { Some([from, to]) } else { None }
        })
    };
    let is_pressed = |key: &Sprite| matches!(turn, Event::Move(way) if Vec2::from_angle(key.rotation).abs_diff_eq(unit_vector(way), 0.01));
    // A key is its own if a dashed thread runs there from it, or if it sits at its feet.
    let leads_to = |key: &Sprite, [start, end]: [Vec2; 2]| {
        let is_from_home = (start - home)
            .normalize_or_zero()
            .abs_diff_eq((end - start).normalize_or_zero(), 0.001);
        let is_last_dash = (start.distance(home) / end.distance(home) - 0.88 / 0.97).abs() < 0.001;
        is_from_home
            && is_last_dash
            && player.tile_at(end) == player.tile_at(key.centre)
            && (end - key.centre).abs().min_element() < side * 0.04
    };
    let keys: Vec<Sprite> = player
        .sprites(&[Art::ArrowKey])
        .filter(|key| is_pressed(key) && strokes().any(|it| leads_to(key, it)))
        .collect();
    assert!(keys.len() <= 1);
    // Another's thread may run on through its tile.
    let is_first =
        |[_, end]: [Vec2; 2], [start, _]: [Vec2; 2]| start.distance(home) < 0.5 && end != start;
    let pairs = || [[Vec2::ZERO; 2]].into_iter().chain(strokes()).zip(strokes());
    let large_dot = || pairs().find(|&(before, it)| is_first(before, it)).map(|(_, [_, end])| end);
    keys.first()
        .map(|key| key.centre)
        .or_else(large_dot)
        .map_or(from, |point| player.tile_at(point))
}

#[test]
fn in_every_campaign_solution_each_predator_steps_where_it_was_shown_to() {
    let (mut steps, mut by_arrow) = (0, 0);
    for level in campaign().iter().flat_map(|chapter| &chapter.levels) {
        let mut game = Game::new(&level.setup);
        let Verdict::Solved(moves) = solve(&game, Budget::default(), &Watch::default()).verdict
        else {
            panic!()
        };
        let mut player = Player::with_puzzle(&level.to_string());
        for turn in moves.0 {
            (0..4).for_each(|_| _ = player.frame(Vec::new(), 390));
            for happening in game.turn(turn).unwrap().happenings {
                let (from, to) = match happening {
                    Happening::Stepped { from, to, .. } => (from, to),
                    // The dots of a predator that waits for a line of sight are a dash, not a step.
                    Happening::Stopped { at, why, .. } if why != Stop::NoSight => (at, at),
                    _ => continue,
                };
                assert_eq!(
                    shown_step(&player, from, turn),
                    to,
                    "{}: {from} on {turn:?}",
                    level.name
                );
                (steps, by_arrow) = (
                    steps + 1,
                    by_arrow + usize::from(shown_step(&player, from, Event::Tick) != to),
                );
            }
            player.keys(
                &if let Event::Move(way) = turn { Key::Arrow(way) } else { Key::Space }.to_string(),
            );
        }
    }
    assert!(steps > 800 && by_arrow > 100, "{by_arrow} of {steps}");
}

#[test]
fn an_early_puzzle_teaches_the_arrows() {
    let mut player = Player::in_mode(Mode::Puzzles);
    assert_eq!(
        player.keys("→ Enter").sees("blue arrow").tiles_of(&[Art::ArrowKey]),
        [Pos::new(5, 2)]
    );
}

#[test]
fn every_ending_is_marked_and_no_dot_hides_a_thing() {
    let player = Player::with_puzzle("L.#@*O.L.L\n..........");
    assert_eq!([Art::Stuck, Art::Reaches].map(|art| player.sprites(&[art]).count()), [1, 1]);
    assert_eq!(player.tiles_of(&[Art::Shocked]), [Pos::new(5, 0)]);
    let on_the_berry = player.tiles_of(&[Art::Dot, Art::Berry]);
    assert_eq!(on_the_berry.last(), Some(&Pos::new(4, 0)), "the berry is drawn over every dot");
    assert_eq!(
        Player::with_puzzle("....S\n*@...\n....S").tiles_of(&[Art::Crashes]),
        [Pos::new(3, 1)]
    );
    assert_eq!(
        Player::with_puzzle("@......\n.......\n.......\n.......\n......I")
            .keys("→")
            .tiles_of(&[Art::Aim]),
        [Pos::new(4, 0)]
    );
}

#[test]
fn an_exit_looks_shut_until_the_last_berry_and_a_filled_pit_is_a_bridge() {
    let mut player = Player::with_puzzle("@*..>OL");
    assert_eq!(player.tiles_of(&[Art::Door]), [Pos::new(4, 0)]);
    assert_eq!(player.keys("→").wait(1500).tiles_of(&[Art::Door, Art::Bridge]), [Pos::new(5, 0)]);
    assert_eq!(player.keys("Z").tiles_of(&[Art::Door, Art::Bridge]), [Pos::new(4, 0)]);
}

#[test]
fn creatures_show_how_things_stand() {
    let shows = |player: &Player, art| player.sprites(&[art]).count() == 1;
    let mut stuck = Player::with_puzzle("L#@..>");
    assert!(shows(stuck.keys("Space"), Art::Dazed) && shows(stuck.wait(2000), Art::Hungry));
    let mut player = Player::with_puzzle("L...@>");
    assert!(shows(&player, Art::Calm) && shows(player.keys("Space Space"), Art::Afraid));
    assert!(
        shows(player.keys("Space Space"), Art::KnockedOut) && shows(player.keys("Z →"), Art::Glad)
    );
}

#[test]
fn every_animation_ends_within_three_seconds() {
    for (rows, keys) in [
        ("@OL", "Space"),
        ("....S\n*@...\n....S", "Space"),
        ("L@", "Space"),
        ("@*>", "→ →"),
        ("L.#@", "Space Space"),
    ] {
        let mut player = Player::with_puzzle(rows);
        assert!(player.keys(keys).wait(300).shell.is_busy(), "{rows}");
        assert!(!player.wait(2700).shell.is_busy(), "{rows}");
    }
}

#[test]
fn with_reduced_motion_nothing_moves_or_shakes() {
    let mut player = Player::with_puzzle("....S\n*@...\n....S");
    player.shell.context().store.settings.edit().reduced_motion = true;
    let places = |player: &Player| {
        (
            player.board().0,
            Vec::from_iter(player.sprites(&[Art::Prey, Art::Shard]).map(|it| it.centre)),
        )
    };
    let before = places(player.keys("Space").wait(320));
    assert!(before.1.len() > 1 && (0..10).all(|_| places(player.wait(30)) == before));
}

#[test]
fn a_run_of_catches_flashes_less_than_three_times_a_second() {
    let mut player = Player::in_mode(Mode::Chase);
    player.keys("↑").wait(4000).platform.sounds.take();
    (0..20).for_each(|_| _ = player.keys("↑").wait(100).keys("↓").wait(100));
    let catches =
        player.platform.sounds.take().into_iter().filter(|&it| it == Sound::Capture).count();
    assert!((2..=5).contains(&catches), "{catches} in 4 s");
}

#[test]
fn sounds_follow_danger_and_streaks() {
    let mut player = Player::in_mode(Mode::Chase);
    let heard = player.keys("↑").wait(2950).platform.sounds.take();
    let paws: Vec<u8> = heard
        .iter()
        .filter_map(|it| if let Sound::PredatorSteps(danger) = it { Some(*danger) } else { None })
        .collect();
    assert!(paws.len() == 29 && paws.is_sorted() && paws[0] == 0 && paws[28] == 100);
    assert!(heard.iter().position(|it| matches!(it, Sound::Heartbeat(_))) > Some(15));

    let mut player = Player::with_puzzle("@****>");
    let heard = player.keys("→ → →").wait(3000).keys("→").platform.sounds.take();
    assert_eq!(
        heard,
        [Sound::Berry(0), Sound::Berry(1), Sound::Berry(2), Sound::Berry(0), Sound::ExitOpens]
    );
}

#[test]
fn the_first_catch_points_to_both_puzzles_and_the_arcade() {
    for (button, screen) in [("Puzzles", "Campaign"), ("Arcade", "Round 1")] {
        let mut player = Player::in_mode(Mode::Chase);
        player.keys("↑").wait(4000).sees("Caught").click_on(button).sees(screen);
    }
}

#[test]
fn a_goal_goes_after_a_restart_or_an_undo() {
    for key in ["R", "Z"] {
        let mut player = Player::with_puzzle("...L.\n.....\n.@..>\n..O..\n.....");
        player.keys("↓ ↓ → I").awaits("Next goal: run for the exit.");
        assert!(!player.keys(key).text().contains("Next goal"), "{key}");
        assert_eq!(player.tiles_of(&[Art::Frame]), []);
    }
}

#[test]
fn a_goal_outlasts_a_wasted_move_but_not_one_that_spoils_it() {
    let mut player = Player::with_puzzle("..@.>....L");
    player.keys("I").awaits("Next goal: run for the exit.");
    player.keys("←").wait_until_idle().sees("Next goal: run for the exit.");
    assert!(!player.keys("←").wait_until_idle().text().contains("Next goal"));
    assert_eq!(player.tiles_of(&[Art::Frame]), []);
}
