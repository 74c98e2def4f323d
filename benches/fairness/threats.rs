//! How dangerous each tile is, judged from the predators and their dots alone. Nothing here plays
//! the game ahead.

use yellowline::arcade::ArenaState;
use yellowline::rules::{Plan, Pos};

/// The cost of being 0, 1, 2, 3 or 4 tiles from a predator.
const COST_BY_DISTANCE: [i32; 5] = [1000, 300, 50, 14, 4];
/// The cost of being on a charger's locked line when it dashes, and while it still winds up.
const COST_IN_DASH: i32 = 600;
const COST_ON_LOCKED_LINE: i32 = 30;

/// One predator, as the player sees it.
struct Threat {
    plan: Plan,
    /// The ticks that pass before its first step.
    delay: u32,
    /// For a charger that has locked its line, the ticks until it dashes.
    wind_up: Option<u8>,
}

pub struct Threats(Vec<Threat>);

impl Threats {
    /// The `attention` predators nearest to `prey`, and every locked line.
    pub fn read(arena: &ArenaState, prey: Pos, attention: usize) -> Self {
        let predators = arena.game().board().predators();
        let threat = |plan: Plan| {
            let out = predators.iter().find(|it| it.id() == plan.id);
            let delay =
                arena.incoming().filter(|_| out.is_none()).map_or(0, |it| it.ticks_left - 1);
            Threat { plan, delay, wind_up: out.and_then(|it| it.wind_up()) }
        };
        let mut all: Vec<Threat> = arena.plans().into_iter().map(threat).collect();
        all.sort_by_key(|it| it.plan.from.chebyshev_distance(prey) + it.delay);
        let ranked = all.into_iter().enumerate();
        let noticed = ranked.filter(|(rank, it)| *rank < attention || it.wind_up.is_some());
        Self(noticed.map(|(_, threat)| threat).collect())
    }

    /// What it costs to be `at` a tile once `ticks` have passed.
    pub fn cost(&self, at: Pos, ticks: u32) -> i32 {
        self.0.iter().map(|threat| threat.cost(at, ticks)).sum()
    }
}

impl Threat {
    fn cost(&self, at: Pos, ticks: u32) -> i32 {
        let Plan { motion, from, walked, beyond, .. } = &self.plan;
        if !motion.is_dash() {
            let steps = (ticks.saturating_sub(self.delay) as usize).min(walked.len());
            let there = walked[..steps].last().unwrap_or(from);
            return COST_BY_DISTANCE
                .get(there.chebyshev_distance(at) as usize)
                .copied()
                .unwrap_or(0);
        }
        match self.wind_up {
            _ if at == *from => COST_BY_DISTANCE[0],
            Some(left) if walked.contains(&at) || beyond.contains(&at) => {
                if ticks + 1 >= left.into() { COST_IN_DASH } else { COST_ON_LOCKED_LINE }
            }
            _ => 0,
        }
    }
}
