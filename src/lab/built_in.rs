//! The scenes that come with the Lab.

use super::{Runner, Scene, SourceLevel, ViewMode};
use crate::level::{Label, Level, TickInterval};
use crate::rules::{Grid, Kind, Pos};
use std::sync::Arc;

impl Scene {
    /// The built-in scenes, in the order of a lecture. Most are small, so that their tiles can be
    /// seen from the back of a room.
    pub const BUILT_IN: [fn() -> Self; 10] = [
        line_against_simple,
        classic,
        octants,
        there_and_back,
        wall,
        three_tries,
        rings,
        runner,
        charge,
        pixels,
    ];
}

/// A scene on the level `rows`, which explains the first of `kinds`.
fn from_rows(name: &str, caption: &str, kinds: &[Kind], rows: &str) -> Scene {
    let level: Level = rows.parse().expect("the tests open every scene");
    Scene {
        name: Label::new(name),
        caption: Label::new(caption),
        kinds: kinds.iter().copied().collect(),
        explained: kinds.first().copied(),
        tick: TickInterval::nearest(300),
        original: SourceLevel::default(),

        ..Scene::of(&level)
    }
}

/// A scene with no walls, a start at the bottom left, and the prey 14 tiles across and 6 up.
fn on_open_ground(name: &str, caption: &str, kinds: &[Kind]) -> Scene {
    Scene {
        grid: Arc::new(Grid::new(17, 11)),
        prey: Pos::new(15, 2),
        starts: [Pos::new(1, 8)].into(),
        ..from_rows(name, caption, kinds, "@")
    }
}

fn line_against_simple() -> Scene {
    let caption = "Same steps, same distance. Simple turns once and strays; the line turns often to stay true.";
    on_open_ground("Line against simple", caption, &[Kind::Line, Kind::Simple])
}

fn classic() -> Scene {
    Scene {
        grid: Arc::new(Grid::new(80, 80)),
        prey: Pos::new(53, 0),
        starts: [Pos::new(50, 70)].into(),
        tick: TickInterval::nearest(100),
        ..on_open_ground(
            "The classic demo",
            "70 rows up and 3 columns over: caught on tick 70.",
            &[Kind::Line],
        )
    }
}

fn octants() -> Scene {
    let caption =
        "One loop draws all eight: only the axes and signs swap. Point at a line to see its code.";
    let prey = Pos::new(8, 8);
    let corners = [(7, 3), (3, 7), (-3, 7), (-7, 3), (-7, -3), (-3, -7), (3, -7), (7, -3)];
    Scene {
        grid: Arc::new(Grid::new(17, 17)),
        prey,
        starts: corners.map(|(x, y)| prey + Pos::new(x, y)).into(),
        ..on_open_ground("All eight octants", caption, &[Kind::Line])
    }
}

fn there_and_back() -> Scene {
    let caption = "An exact half rounds toward the target, so the way back (outlined) differs.";
    Scene {
        grid: Arc::new(Grid::new(15, 10)),
        prey: Pos::new(13, 2),
        view_mode: ViewMode::WayBack,
        ..on_open_ground("There and back differ", caption, &[Kind::Line])
    }
}

fn wall() -> Scene {
    from_rows(
        "Stuck behind a wall",
        "The line stops, simple slides, and the tracker goes round: 12 ticks in place of 8.",
        &[Kind::Tracker, Kind::Line, Kind::Simple],
        "............
         ............
         .....#......
         .....#......
         .....#....@.
         .....#......
         .....#......
         .....#......
         ..L..#......
         .....#......",
    )
}

fn three_tries() -> Scene {
    from_rows(
        "Three tries",
        "Simple tries both axes, then x, then y. That slides it along walls, with no plan at all.",
        &[Kind::Simple],
        "............
         ..........@.
         ............
         ........#...
         ........#...
         ...####.#...
         ............
         .S..........
         ............",
    )
}

fn rings() -> Scene {
    from_rows(
        "Rings round the prey",
        "The search spreads from the prey, and the tracker walks down the numbers. Point at any tile.",
        &[Kind::Tracker],
        "............
         .####...#...
         ....#...#.@.
         .T..#...#...
         ....#...###.
         .####.......
         .......#....
         .......#....
         .......#....",
    )
}

fn runner() -> Scene {
    let caption = "The line aims where the prey is, and trails it. The interceptor aims ahead.";
    Scene {
        grid: Arc::new(Grid::new(17, 11)),
        prey: Pos::new(1, 1),
        starts: [Pos::new(8, 9)].into(),
        runner: Runner::Across,
        ..on_open_ground("Heading off a runner", caption, &[Kind::Interceptor, Kind::Line])
    }
}

fn charge() -> Scene {
    let caption = "Step aside: the line predator aims again, but the charger keeps its line.";
    Scene {
        prey: Pos::new(10, 4),
        tick: TickInterval::nearest(500),
        ..on_open_ground("A locked line", caption, &[Kind::Charger, Kind::Line])
    }
}

fn pixels() -> Scene {
    let caption = "The same code with a pixel for a tile. The prey goes where you point or steer.";
    Scene {
        grid: Arc::new(Grid::new(640, 480)),
        prey: Pos::new(540, 130),
        starts: [Pos::new(60, 330)].into(),
        tick: TickInterval::nearest(16),
        view_mode: ViewMode::Pixels,
        ..on_open_ground("Pixel scale", caption, &[Kind::Line, Kind::Simple])
    }
}
