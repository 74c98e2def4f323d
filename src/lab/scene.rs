//! What the lab can show.

use super::Runner;
use crate::level::Level;
use crate::rules::{Cell, Grid, Kind, Pos, Setup, Tile, Walk};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

/// What a scene shows besides the chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Nothing,
    /// The line from the prey to the predators' start.
    WayBack,
    /// One pixel to a tile, and a prey that follows the pointer.
    Pixels,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub name: String,
    pub caption: &'static str,
    pub grid: Arc<Grid>,
    pub prey: Pos,
    /// One predator of each kind starts on each of these.
    pub starts: Vec<Pos>,
    pub kinds: BTreeSet<Kind>,
    pub tick: Duration,
    pub runner: Runner,
    pub exhibit: Exhibit,
    /// The level that it was made from.
    pub source: Option<Level>,
}

impl Scene {
    pub const BUILT_IN: [fn() -> Self; 8] =
        [line_against_simple, classic, octants, there_and_back, wall, runner, charge, pixels];

    /// The walls of `level`. Line, simple, its own kinds of predator and, among walls, the tracker
    /// all start where its first predator does, or else far away.
    pub fn of(level: &Level) -> Self {
        let (grid, prey) = (level.setup.grid(), level.setup.prey());
        let start = level.setup.spawns().first().map(|spawn| spawn.at).or_else(|| {
            let walk = Walk::new(grid, [prey], |_| true);
            grid.places().max_by_key(|&pos| walk.to(pos))
        });
        Self {
            name: level.title().into(),
            caption: "All start from one tile, and only the tracker finds its way round walls.",
            grid: grid.clone(),
            prey,
            starts: start.into_iter().collect(),
            kinds: level
                .setup
                .spawns()
                .iter()
                .map(|it| it.kind)
                .chain([Kind::Line, Kind::Simple])
                .chain((grid.count(Tile::Wall) > 0).then_some(Kind::Tracker))
                .collect(),
            tick: level.tick.duration(),
            source: Some(level.clone()),
            ..line_against_simple()
        }
    }

    /// The scene as a level, which has room for one predator on each start. Until the player
    /// changes a scene, that is the level that it was made from.
    pub fn level(&self) -> Level {
        let is_as = |made: Self| {
            (&made.grid, made.prey, &made.starts) == (&self.grid, self.prey, &self.starts)
        };
        if let Some(source) = self.source.as_ref().filter(|source| is_as(Self::of(source))) {
            return source.clone();
        }
        let mut setup = Setup::new(Grid::clone(&self.grid), self.prey);
        let kind = self.kinds.first().copied().unwrap_or(Kind::Line);
        self.starts.iter().for_each(|&start| _ = setup.put(start, Cell::Predator(kind)));
        Level::new(setup)
    }
}

fn open(width: i32, height: i32) -> Arc<Grid> {
    Arc::new(Grid::new(width, height))
}

fn line_against_simple() -> Scene {
    Scene {
        name: "Line against simple".into(),
        caption: "Same steps, same distance. Simple turns once and strays; the line turns often to stay true.",
        grid: open(26, 18),
        prey: Pos::new(23, 4),
        starts: vec![Pos::new(2, 13)],
        kinds: [Kind::Line, Kind::Simple].into(),
        tick: Duration::from_millis(200),
        runner: Runner::Still,
        exhibit: Exhibit::Nothing,
        source: None,
    }
}

fn line_alone(name: &str, caption: &'static str) -> Scene {
    Scene { name: name.into(), caption, kinds: [Kind::Line].into(), ..line_against_simple() }
}

fn classic() -> Scene {
    Scene {
        grid: open(80, 80),
        prey: Pos::new(53, 0),
        starts: vec![Pos::new(50, 70)],
        tick: Duration::from_millis(100),
        ..line_alone("The classic demo", "70 rows up and 3 columns over: caught on tick 70.")
    }
}

fn octants() -> Scene {
    let prey = Pos::new(12, 12);
    let corners = [(11, 4), (4, 11), (-4, 11), (-11, 4), (-11, -4), (-4, -11), (4, -11), (11, -4)];
    Scene {
        grid: open(25, 25),
        prey,
        starts: corners.map(|(x, y)| prey + Pos::new(x, y)).into(),
        ..line_alone("All eight octants", "One loop draws all eight: only the axes and signs swap.")
    }
}

fn there_and_back() -> Scene {
    let caption = "An exact half rounds toward the target, so the way back (outlined) differs.";
    Scene {
        grid: open(16, 10),
        prey: Pos::new(14, 2),
        starts: vec![Pos::new(2, 8)],
        exhibit: Exhibit::WayBack,
        ..line_alone("There and back differ", caption)
    }
}

fn wall() -> Scene {
    let mut grid = Grid::new(26, 18);
    (2..=14).for_each(|y| grid.set(Pos::new(7, y), Tile::Wall));
    Scene {
        name: "Stuck behind a wall".into(),
        caption: "The line stops at the wall, simple slides along it, and the tracker goes round.",
        grid: Arc::new(grid),
        kinds: [Kind::Line, Kind::Simple, Kind::Tracker].into(),
        starts: vec![Pos::new(2, 15)],
        prey: Pos::new(23, 6),
        ..line_against_simple()
    }
}

fn runner() -> Scene {
    Scene {
        name: "Heading off a runner".into(),
        caption: "The line aims where the prey is, and trails it. The interceptor aims ahead.",
        grid: open(40, 26),
        prey: Pos::new(1, 3),
        starts: vec![Pos::new(14, 23)],
        kinds: [Kind::Line, Kind::Interceptor].into(),
        runner: Runner::Across,
        ..line_against_simple()
    }
}

fn charge() -> Scene {
    Scene {
        name: "A locked line".into(),
        caption: "Step aside: the line predator aims again, but the charger keeps its line.",
        prey: Pos::new(16, 7),
        kinds: [Kind::Line, Kind::Charger].into(),
        tick: Duration::from_millis(400),
        ..line_against_simple()
    }
}

fn pixels() -> Scene {
    Scene {
        name: "Pixel scale".into(),
        caption: "The same code with a pixel for a tile. The prey follows the pointer or the keys.",
        grid: open(640, 480),
        prey: Pos::new(540, 130),
        starts: vec![Pos::new(60, 330)],
        tick: Duration::from_millis(16),
        exhibit: Exhibit::Pixels,
        ..line_against_simple()
    }
}
