//! Trap spots: the tiles near the prey where stopping would destroy a predator and be safe. The
//! screen marks them with paw prints.

use super::{ArenaState, layout};
use crate::rules::{Direction, Event, Outcome, Pos};
use std::cmp::Reverse;

const MAX_STEPS: u32 = 6;
const MAX_SPOTS: usize = 3;

/// A tile where standing still is safe, and destroys at least one predator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrapSpot {
    /// The tile.
    pub at: Pos,
    /// How many steps the prey needs to get there.
    pub steps: u32,
    /// How many predators are destroyed if the prey stops there.
    pub destroyed: usize,
    /// The points that they earn.
    pub points: u32,
}

/// A node of the search: the arena after the prey has walked to some tile. Predators move in the
/// meantime, so the walk is simulated for both a fast player and a slow one.
#[derive(Clone)]
struct Node {
    /// The prey set off at once, and took as many steps in each tick as it may.
    fast: ArenaState,
    /// The prey set off one tick late, and took one step fewer in each tick.
    slow: ArenaState,
    steps: u32,
}

impl Node {
    fn at(&self) -> Pos {
        self.fast.game().board().prey()
    }

    /// The node one step on, unless the step is refused or either player is caught.
    fn after_step(&self, direction: Direction) -> Option<Self> {
        let Self { mut fast, mut slow, steps } = self.clone();
        for (arena, steps_per_tick) in [
            (&mut fast, ArenaState::MAX_STEPS_PER_TICK),
            (&mut slow, ArenaState::MAX_STEPS_PER_TICK - 1),
        ] {
            if arena.steps() >= steps_per_tick {
                play_if_safe(arena, Event::Tick)?;
            }
            play_if_safe(arena, Event::Move(direction))?;
        }
        Some(Self { fast, slow, steps: steps + 1 })
    }

    /// This tile as a trap spot, if it is one for both players.
    fn spot(&self) -> Option<TrapSpot> {
        let trap = |arena: &ArenaState| {
            Some(arena.forecast_standing_still()).filter(|stand| stand.is_trap())
        };
        let worse = std::cmp::min_by_key(trap(&self.fast)?, trap(&self.slow)?, |it| it.points());
        let (destroyed, points) = (worse.kills.len(), worse.points());
        Some(TrapSpot { at: self.at(), steps: self.steps, destroyed, points })
    }
}

/// Plays `event`. Gives `None` if it is refused or ends the game.
fn play_if_safe(arena: &mut ArenaState, event: Event) -> Option<()> {
    let report = arena.apply(event, &mut |_| {}).ok()?;
    (report.outcome == Outcome::Playing).then_some(())
}

impl ArenaState {
    /// Up to three trap spots within six steps, the most points first. They are found by a
    /// breadth-first search of the prey's walks.
    ///
    /// Each is safe both for a prey that walks there at once and for one that is a tick late and
    /// slower, and has the lower score of the two. Another route to the same tile can end
    /// differently, so a spot is advice, and only [`ArenaState::forecast_standing_still`] is exact.
    pub fn trap_spots(&self) -> Vec<TrapSpot> {
        // Only a replay from elsewhere has a larger board, on which this search could take seconds.
        if self.game().board().terrain().grid().area() > layout::AREA {
            return Vec::new();
        }
        let mut slow = self.clone();
        if play_if_safe(&mut slow, Event::Tick).is_none() {
            return Vec::new();
        }
        let mut nodes = vec![Node { fast: self.clone(), slow, steps: 0 }];
        let mut next = 0;
        while nodes.get(next).is_some_and(|node| node.steps < MAX_STEPS) {
            for direction in Direction::ALL {
                let to = nodes[next].at() + direction.offset();
                if nodes.iter().all(|node| node.at() != to) {
                    nodes.extend(nodes[next].after_step(direction));
                }
            }
            next += 1;
        }
        let mut spots: Vec<TrapSpot> = nodes[1..].iter().filter_map(Node::spot).collect();
        spots.sort_by_key(|spot| Reverse(spot.points));
        spots.truncate(MAX_SPOTS);
        spots
    }
}
