//! Checks the game against a slow reference model that follows `docs/rules.md` word for word.

use crate::line::by_formula;
use crate::{any_rows, game, seeded};
use proptest::prelude::*;
use std::collections::BTreeMap;
use yellowline::level::glyph;
use yellowline::rules::{Cell, Event, Happening, Outcome, Pos};

#[derive(Clone)]
struct ModelPredator {
    kind: char,
    at: Pos,
    path: Vec<Pos>,
    count: u8,
    dashed: Vec<Pos>,
}

struct Model {
    tiles: BTreeMap<Pos, char>,
    crates: Vec<Pos>,
    open_gates: Vec<Pos>,
    prey: Pos,
    predators: Vec<ModelPredator>,
    had_berries: bool,
    outcome: Outcome,
}

fn line(a: Pos, b: Pos) -> Vec<Pos> {
    let n = a.chebyshev_distance(b);
    (1..=n).map(|k| Pos::new(by_formula(a.x, b.x, k, n), by_formula(a.y, b.y, k, n))).collect()
}

impl Model {
    fn new(rows: &str) -> Self {
        let cells = rows.split(' ').zip(0..);
        let cells = cells
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(it, x)| (Pos::new(x, y), it)));
        let tiles: BTreeMap<Pos, char> = cells.collect();
        let prey = *tiles.iter().find(|(_, it)| **it == '@').unwrap().0;
        let predators = tiles.iter().filter(|(_, it)| "LSITC".contains(**it));
        let predators = predators
            .map(|(&at, &kind)| ModelPredator {
                kind,
                at,
                path: line(at, prey),
                count: 0,
                dashed: Vec::new(),
            })
            .collect();
        let crates = tiles.iter().filter(|(_, it)| **it == '$').map(|(&at, _)| at).collect();
        let tiles = tiles
            .iter()
            .map(|(&at, &it)| (at, if "@$LSITC".contains(it) { '.' } else { it }))
            .collect();
        let (had_berries, outcome) = (rows.contains('*'), Outcome::Playing);
        Self { tiles, crates, open_gates: Vec::new(), prey, predators, had_berries, outcome }
    }

    fn symbol(&self, pos: Pos) -> char {
        match *self.tiles.get(&pos).unwrap_or(&'#') {
            _ if self.crates.contains(&pos) => '$',
            _ if self.open_gates.contains(&pos) => '.',
            symbol => symbol,
        }
    }

    fn is(&self, pos: Pos, symbols: &str) -> bool {
        symbols.contains(self.symbol(pos))
    }

    fn set_gates(&mut self) {
        let predators = self.predators.iter().map(|predator| predator.at);
        let weights: Vec<Pos> = predators.chain([self.prey]).chain(self.crates.clone()).collect();
        let is_pressed = |plate| weights.iter().any(|at| self.tiles[at] == plate);
        let is_open = |(at, symbol): &(&Pos, &char)| match symbol {
            'A' => is_pressed('1') || weights.contains(at),
            'B' => is_pressed('2') || weights.contains(at),
            _ => false,
        };
        self.open_gates = self.tiles.iter().filter(is_open).map(|(&at, _)| at).collect();
    }

    fn count(&self, symbol: char) -> usize {
        self.tiles.values().filter(|&&it| it == symbol).count()
    }

    fn blocked(&self, a: Pos, b: Pos) -> bool {
        let diagonal = a.x != b.x && a.y != b.y;
        let is_solid = |x, y| self.is(Pos::new(x, y), "#$AB");
        is_solid(b.x, b.y) || (diagonal && is_solid(a.x, b.y) && is_solid(b.x, a.y))
    }

    fn tracker_steps(&self, from: Pos) -> Vec<Pos> {
        let near = self.tiles.keys().copied().filter(|&to| from.chebyshev_distance(to) == 1);
        near.filter(|&to| !self.blocked(from, to) && !self.is(to, "O")).collect()
    }

    fn steps_to_prey(&self, from: Pos) -> Option<usize> {
        let mut reached = std::collections::BTreeSet::from([from]);
        for steps in 0.. {
            let size = reached.len();
            if reached.contains(&self.prey) {
                return Some(steps);
            }
            reached.extend(reached.clone().into_iter().flat_map(|pos| self.tracker_steps(pos)));
            if reached.len() == size {
                break;
            }
        }
        None
    }

    fn charge(&self, mut predator: ModelPredator) -> ModelPredator {
        let (a, b) = (predator.at, self.prey);
        predator.dashed.clear();
        if predator.count == 1 && self.blocked(a, predator.path[0]) {
            predator.count = 0;
        }
        if predator.count == 0 {
            let n = a.chebyshev_distance(b);
            let tile = |k| Pos::new(by_formula(a.x, b.x, k, n), by_formula(a.y, b.y, k, n));
            let open = (1..).take_while(|&k| !self.blocked(tile(k - 1), tile(k)));
            predator.path = open.map(tile).collect();
            predator.count = if predator.path.contains(&b) { 3 } else { 0 };
            return predator;
        }
        predator.count -= 1;
        if predator.count == 0 {
            for &tile in &predator.path {
                if self.blocked(predator.at, tile) {
                    break;
                }
                predator.at = tile;
                predator.dashed.push(tile);
                if tile == self.prey || self.is(tile, "O") {
                    break;
                }
            }
        }
        predator
    }

    fn step(&self, mut predator: ModelPredator) -> ModelPredator {
        let (at, way) = (predator.at, self.prey - predator.at);
        let next = match predator.kind {
            'C' => return self.charge(predator),
            'S' => [(way.x, way.y), (way.x, 0), (0, way.y)]
                .map(|(x, y)| at + Pos::new(x.signum(), y.signum()))
                .into_iter()
                .find(|&to| to != at && !self.blocked(at, to)),
            'T' => {
                let squared = |to: Pos| (to.x - self.prey.x).pow(2) + (to.y - self.prey.y).pow(2);
                let ranked = |to| Some((self.steps_to_prey(to)?, squared(to), to));
                self.tracker_steps(at).into_iter().filter_map(ranked).min().map(|best| best.2)
            }
            _ => {
                if predator.path.is_empty() {
                    predator.path = line(at, self.prey);
                }
                (!self.blocked(at, predator.path[0])).then(|| predator.path.remove(0))
            }
        };
        ModelPredator { at: next.unwrap_or(at), ..predator }
    }

    fn apply(&mut self, event: Event) {
        match event {
            _ if self.outcome != Outcome::Playing => {}
            Event::Move(direction) => self.move_by(direction.offset()),
            Event::Tick => self.tick(),
        }
        self.set_gates();
    }

    fn move_by(&mut self, way: Pos) {
        let (next, beyond) = (self.prey + way, self.prey + way + way);
        if self.is(next, "#OAB") {
            return;
        }
        if self.is(next, "$") {
            if !self.is(beyond, ".O12")
                || self.predators.iter().any(|predator| predator.at == beyond)
            {
                return;
            }
            self.crates.retain(|&at| at != next);
            match self.symbol(beyond) {
                'O' => _ = self.tiles.insert(beyond, '.'),
                _ => self.crates.push(beyond),
            }
        }
        self.prey = next;
        self.set_gates();
        if self.predators.iter().any(|predator| predator.at == self.prey) {
            self.outcome = Outcome::Caught;
            return;
        }
        if self.is(self.prey, "*") {
            self.tiles.insert(self.prey, '.');
        }
        if self.count('*') == 0
            && (self.is(self.prey, ">") || (self.had_berries && self.count('>') == 0))
        {
            self.outcome = Outcome::Won;
        }
        for index in 0..self.predators.len() {
            let ModelPredator { kind, at, .. } = self.predators[index];
            let (mut target, mut t) = (self.prey, 0);
            while kind == 'I'
                && at.chebyshev_distance(target) > t + 1
                && !self.is(target + way, "#O$AB")
            {
                (target, t) = (target + way, t + 1);
            }
            if kind != 'C' {
                self.predators[index].path = line(at, target);
            }
        }
    }

    fn tick(&mut self) {
        self.predators =
            self.predators.iter().map(|predator| self.step(predator.clone())).collect();
        let all: Vec<Pos> = self.predators.iter().map(|predator| predator.at).collect();
        if all.contains(&self.prey) {
            self.outcome = Outcome::Caught;
            return;
        }
        let pits: Vec<Pos> = all.iter().copied().filter(|&at| self.is(at, "O")).collect();
        let swept: Vec<Pos> = self.predators.iter().flat_map(|it| it.dashed.clone()).collect();
        self.predators.retain(|it| !pits.contains(&it.at));
        self.predators.retain(|it| !it.dashed.is_empty() || !swept.contains(&it.at));
        let left: Vec<Pos> = self.predators.iter().map(|predator| predator.at).collect();
        self.predators.retain(|it| left.iter().filter(|&&at| at == it.at).count() == 1);
        self.tiles.extend(pits.into_iter().map(|pit| (pit, '.')));
    }
}

const PALETTE: &str = "..........................................##########OOO**>LSIT";
const WITH_CHARGERS: &str = "..................................................######OOO*>LSITCCC";
const WITH_MOVING_PARTS: &str = "..................................###OO*>$$$$1112AAABBLSITC";

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn the_game_agrees_with_the_model(
        rows in prop_oneof![any_rows(9, PALETTE), any_rows(9, WITH_CHARGERS), any_rows(7, WITH_MOVING_PARTS)],
        events in prop::collection::vec(prop::sample::select([&Event::ALL[..], &[Event::Tick]].concat()), 30),
    ) {
        let (mut game, mut model) = (game(&rows), Model::new(&rows));
        for event in events {
            _ = game.apply(event);
            model.apply(event);
            let board = game.board();
            let predators: Vec<_> = board.predators().iter().map(|it| (it.kind().to_string().to_uppercase().remove(0), it.at())).collect();
            prop_assert_eq!(predators, model.predators.iter().map(|it| (it.kind, it.at)).collect::<Vec<_>>());
            for &at in model.tiles.keys() {
                prop_assert_eq!(glyph(Cell::Empty(board.terrain().get(at))), model.symbol(at), "at {}", at);
            }
            prop_assert_eq!((board.prey(), game.outcome(), game.berries()), (model.prey, model.outcome, model.count('*')));
        }
    }

    #[test]
    fn a_charger_dashes_along_its_plan(rows in any_rows(12, WITH_CHARGERS), moves in prop::sample::select(&Event::ALL[..4])) {
        let mut game = game(&rows);
        _ = game.turn(Event::Tick);
        _ = game.apply(moves);
        let plans = game.plans(100_000);
        let reports = (0..3).flat_map(|_| game.apply(Event::Tick));
        let happenings: Vec<Happening> = reports.flat_map(|it| it.happenings).collect();
        for plan in plans {
            let dashes = happenings.iter().filter(|it| matches!(it, Happening::Dashed { id, .. } if *id == plan.id));
            let dash: Vec<Pos> = dashes.flat_map(|it| it.tiles_entered()).collect();
            prop_assert!(dash.is_empty() || dash == plan.walked);
        }
    }

    #[test]
    fn predators_walk_their_plans(rows in any_rows(12, PALETTE), first in prop::sample::select(&Event::ALL[..])) {
        let mut game = game(&rows);
        _ = game.apply(first);
        let plans = game.plans(100_000);
        let mut trails: BTreeMap<usize, Vec<Pos>> = game.board().predators().iter().map(|it| (it.id(), vec![it.at()])).collect();
        while game.apply(Event::Tick).is_ok_and(|report| report.predators_moved()) {
            game.board().predators().iter().for_each(|it| trails.get_mut(&it.id()).unwrap().push(it.at()));
        }
        let left: Vec<usize> = game.board().predators().iter().map(|it| it.id()).collect();
        for (plan, (id, mut trail)) in plans.iter().zip(trails) {
            trail.dedup();
            prop_assert!(plan.walked.starts_with(&trail[1..]));
            if game.outcome() == Outcome::Playing && left.contains(&id) {
                prop_assert_eq!(&plan.walked, &trail[1..]);
            }
        }
    }
}
