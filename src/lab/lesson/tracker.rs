//! The lesson on the tracker: a breadth-first search from the prey, and the step down its
//! distances.

use super::{Explanation, ExplanationRow, RowStyle};
use crate::rules::{Pos, TrackerDistances};
use std::cell::RefCell;
use std::rc::Rc;

/// On open ground at most this many neighbours are one step nearer. The panel always has rows for
/// them, so that its layout does not jump.
const RESERVED_ROWS: usize = 3;

/// How a tracker steps from one tile. Part `k` of the lesson shows ring `k` of the search, the
/// tiles `k` steps from the prey. The last part shows the choice of step.
#[derive(Clone)]
pub struct TrackerLesson {
    /// The tracker's tile.
    pub at: Pos,
    /// The tracker's distance from the prey, if there is a route.
    pub steps: Option<u32>,
    /// The neighbours that are one step nearer, in reading order.
    pub nearer_neighbours: Vec<Pos>,
    /// The neighbour that the tracker steps to.
    pub chosen: Option<Pos>,
    prey: Pos,
    distances: Rc<RefCell<TrackerDistances>>,
}

impl TrackerLesson {
    pub(in crate::lab) fn new(
        distances: Rc<RefCell<TrackerDistances>>,
        at: Pos,
        prey: Pos,
    ) -> Self {
        let mut map = distances.borrow_mut();
        let (steps, nearer_neighbours, chosen) =
            (map.to_prey(at), map.nearer_neighbours(at), map.step_from(at));
        drop(map);
        Self { at, steps, nearer_neighbours, chosen, prey, distances }
    }

    /// The steps from `tile` to the prey, if there is a route.
    pub fn distance(&self, tile: Pos) -> Option<u32> {
        self.distances.borrow_mut().to_prey(tile)
    }

    /// The tiles that the tracker will step on.
    pub fn route(&self) -> impl Iterator<Item = Pos> {
        std::iter::successors(self.chosen, |&tile| self.distances.borrow_mut().step_from(tile))
    }

    /// The ring that the search has come to by `part`, or `None` once it is over.
    pub fn ring(&self, part: usize) -> Option<u32> {
        (part + 1 < self.parts()).then_some(part as u32)
    }

    pub(super) fn parts(&self) -> usize {
        self.steps.map_or(1, |steps| steps as usize + 2)
    }

    pub(super) fn explanation(&self, part: usize) -> Explanation {
        let (title, sentence) = match (self.ring(part), self.steps) {
            (Some(0), _) => {
                ("Ring 0".into(), "A breadth-first search starts on the prey, at 0.".into())
            }
            (Some(ring), _) => (
                format!("Ring {ring}"),
                format!(
                    "Breadth first: each new tile that is one step from ring {} gets {ring}.",
                    ring - 1
                ),
            ),
            (None, None) => ("No route".into(), "The search never gets here, so it waits.".into()),
            (None, Some(steps)) => (format!("{steps} to go"), self.choice(steps)),
        };
        let row = |&neighbour: &Pos| {
            let (Pos { x, y }, squared) =
                (self.prey - neighbour, neighbour.squared_distance(self.prey));
            let style =
                if Some(neighbour) == self.chosen { RowStyle::Current } else { RowStyle::Refused };
            ExplanationRow::new(
                neighbour,
                format!("{}² + {}² = {squared}", x.abs(), y.abs()),
                style,
            )
        };
        let mut rows: Vec<_> =
            self.nearer_neighbours.iter().filter(|_| self.ring(part).is_none()).map(row).collect();
        rows.resize(
            self.nearer_neighbours.len().max(RESERVED_ROWS),
            ExplanationRow::new("", "", RowStyle::Inactive),
        );
        Explanation { title, place: format!("from {}", self.at), rows, sentence }
    }

    /// The sentence that says why the chosen neighbour wins.
    fn choice(&self, steps: u32) -> String {
        let Some(chosen) = self.chosen else { return "It is on the prey.".into() };
        let is_as_near = |neighbour: &&Pos| {
            neighbour.squared_distance(self.prey) == chosen.squared_distance(self.prey)
        };
        let (count, nearer) = (self.nearer_neighbours.len(), steps - 1);
        match self.nearer_neighbours.iter().filter(is_as_near).count() {
            _ if count == 1 => format!("Only one step leads to ring {nearer}, so it takes that."),
            1 => format!(
                "{count} steps lead to ring {nearer}. The tie goes to the least squared distance to the prey."
            ),
            _ => format!(
                "{count} steps lead to ring {nearer}, and the squared distances tie too. Reading order decides."
            ),
        }
    }
}
