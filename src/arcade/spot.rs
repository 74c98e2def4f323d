//! The nearby tiles where a stop would pay.

use super::{Field, arena};
use crate::rules::{Direction, Event, Outcome, Pos};
use std::cmp::Reverse;

const FARTHEST: u32 = 6;
const MOST_SPOTS: usize = 3;

/// A tile where a stop is safe, and destroys something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Where it is.
    pub at: Pos,
    /// The moves that it takes to get there.
    pub steps: u32,
    /// How many predators the stop destroys.
    pub destroyed: usize,
    /// What they pay.
    pub points: u32,
}

/// The prey on its way to a tile, as two players would get there.
#[derive(Clone)]
struct Errand {
    /// Sets off at once, at full pace.
    brisk: Field,
    /// Sets off after the next tick, and takes a step less to the beat.
    tardy: Field,
    steps: u32,
}

impl Errand {
    fn at(&self) -> Pos {
        self.brisk.game().board().prey()
    }

    fn then(&self, direction: Direction) -> Option<Self> {
        let Self { mut brisk, mut tardy, steps } = self.clone();
        for (field, pace) in [(&mut brisk, Field::PACE), (&mut tardy, Field::PACE - 1)] {
            if field.steps() >= pace {
                survive(field, Event::Tick)?;
            }
            survive(field, Event::Move(direction))?;
        }
        Some(Self { brisk, tardy, steps: steps + 1 })
    }

    fn spot(&self) -> Option<Spot> {
        let trap = |field: &Field| Some(field.stand()).filter(|stand| stand.is_trap());
        let worse = std::cmp::min_by_key(trap(&self.brisk)?, trap(&self.tardy)?, |it| it.points());
        let (destroyed, points) = (worse.payoffs.len(), worse.points());
        Some(Spot { at: self.at(), steps: self.steps, destroyed, points })
    }
}

fn survive(field: &mut Field, event: Event) -> Option<()> {
    let report = field.apply(event, &mut |_| {}).ok()?;
    (report.outcome == Outcome::Playing).then_some(())
}

impl Field {
    /// Up to three tiles within six steps where a stop would pay well, best first.
    ///
    /// Each is safe both for a prey that walks there at once and for one that is a beat late and
    /// slower, and has the lesser pay of the two. Another way there can end otherwise, so only
    /// [`Field::stand`] is a promise.
    pub fn spots(&self) -> Vec<Spot> {
        // Only a replay from elsewhere has a larger board, on which this search could take seconds.
        if self.game().board().terrain().grid().area() > arena::AREA {
            return Vec::new();
        }
        let mut tardy = self.clone();
        if survive(&mut tardy, Event::Tick).is_none() {
            return Vec::new();
        }
        let mut errands = vec![Errand { brisk: self.clone(), tardy, steps: 0 }];
        let mut next = 0;
        while errands.get(next).is_some_and(|errand| errand.steps < FARTHEST) {
            for direction in Direction::ALL {
                let to = errands[next].at() + direction.offset();
                if errands.iter().all(|errand| errand.at() != to) {
                    errands.extend(errands[next].then(direction));
                }
            }
            next += 1;
        }
        let mut spots: Vec<Spot> = errands[1..].iter().filter_map(Errand::spot).collect();
        spots.sort_by_key(|spot| Reverse(spot.points));
        spots.truncate(MOST_SPOTS);
        spots
    }
}
