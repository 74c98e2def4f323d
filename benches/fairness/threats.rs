//! Where it is dangerous to be, as read from the pieces and their dots. Nothing here plays ahead.

use yellowline::arcade::Field;
use yellowline::rules::{Plan, Pos};

/// What it costs to be at each reach from a predator.
const UNEASE: [i32; 5] = [1000, 300, 50, 14, 4];
const IN_A_DASH: i32 = 600;
const IN_A_LANE: i32 = 30;

struct Threat {
    plan: Plan,
    /// The ticks that pass before its first step.
    delay: u32,
    wind_up: Option<u8>,
}

pub struct Threats(Vec<Threat>);

impl Threats {
    /// The `attention` predators nearest to `prey`, and every locked line.
    pub fn read(field: &Field, prey: Pos, attention: usize) -> Self {
        let predators = field.game().board().predators();
        let threat = |plan: Plan| {
            let out = predators.iter().find(|it| it.id() == plan.id);
            let delay =
                field.incoming().filter(|_| out.is_none()).map_or(0, |it| it.beats_left - 1);
            Threat { plan, delay, wind_up: out.and_then(|it| it.wind_up()) }
        };
        let mut all: Vec<Threat> = field.plans().into_iter().map(threat).collect();
        all.sort_by_key(|it| it.plan.from.reach(prey) + it.delay);
        let ranked = all.into_iter().enumerate();
        let heeded = ranked.filter(|(rank, it)| *rank < attention || it.wind_up.is_some());
        Self(heeded.map(|(_, threat)| threat).collect())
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
            return UNEASE.get(there.reach(at) as usize).copied().unwrap_or(0);
        }
        match self.wind_up {
            _ if at == *from => UNEASE[0],
            Some(left) if walked.contains(&at) || beyond.contains(&at) => {
                if ticks + 1 >= left.into() { IN_A_DASH } else { IN_A_LANE }
            }
            _ => 0,
        }
    }
}
