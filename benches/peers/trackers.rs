//! A tick of trackers against bracket-pathfinding's `DijkstraMap` making the same steps.

use crate::{boards, compare_times};
use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use yellowline::rules::{Cell, Chase, Event, Kind, Pos, Setup, Tile};

/// The walls, with a border of wall around them as in our grid, so that the peer needs no bounds
/// checks either.
struct Map {
    stride: usize,
    walls: Vec<bool>,
}

impl BaseMap for Map {
    fn get_available_exits(&self, here: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        for row in [here - self.stride, here, here + self.stride] {
            for (next, side) in [(row - 1, here - 1), (row, here), (row + 1, here + 1)] {
                let squeezed = self.walls[row] && self.walls[side];
                if next != here && !self.walls[next] && !squeezed {
                    exits.push((next, 1.0));
                }
            }
        }
        exits
    }
}

impl Map {
    fn new(setup: &Setup) -> Self {
        let side = setup.grid().width();
        let places = (-1..=side).flat_map(|y| (-1..=side).map(move |x| Pos::new(x, y)));
        Self {
            stride: side as usize + 2,
            walls: places.map(|pos| setup.grid().get(pos) == Tile::Wall).collect(),
        }
    }

    /// Each tracker's next tile, by the peer's distance map and our rule for breaking ties.
    fn tick(&self, setup: &Setup) -> Vec<Pos> {
        let index = |pos: Pos| (pos.y + 1) as usize * self.stride + (pos.x + 1) as usize;
        let place = |index: usize| {
            Pos::new((index % self.stride) as i32 - 1, (index / self.stride) as i32 - 1)
        };
        let prey = setup.prey();
        let mut field = DijkstraMap::new(self.stride, self.stride, &[index(prey)], self, f32::MAX);
        field.map[index(prey)] = 0.0;
        let step = |at| {
            let exits = self.get_available_exits(index(at)).into_iter().map(|(next, _)| next);
            let nearer = exits.filter(|&next| field.map[next] < field.map[index(at)]).map(place);
            nearer.min_by_key(|to| (to.x - prey.x).pow(2) + (to.y - prey.y).pow(2)).unwrap_or(at)
        };
        setup.spawns().iter().map(|spawn| step(spawn.at)).collect()
    }
}

pub fn compare() {
    for side in [64, 256, 1024] {
        for (count, wall_percent) in [(10, 0), (10, 25), (1000, 0), (1000, 25)] {
            let setup = boards::scattered(
                1,
                side,
                wall_percent,
                vec![Cell::Predator(Kind::Tracker); count],
            );
            let (start, map) =
                (Chase::new(setup.grid().clone(), setup.prey(), setup.spawns()), Map::new(&setup));
            let ours = || {
                let mut chase = start.clone();
                _ = chase.apply(Event::Tick);
                chase.board().predators().iter().map(|predator| predator.at()).collect()
            };
            compare_times(
                &format!("tick: {count} trackers, {side}x{side}, {wall_percent}% walls"),
                1,
                ours,
                || map.tick(&setup),
            );
        }
    }
}
