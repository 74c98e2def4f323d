//! The built-in prey.

use super::{Fault, PreyBot, Situation};
use crate::job::Watch;
use crate::puzzle::{Budget, Verdict, solve};
use crate::rules::{Event, Game, Outcome, Plan, Pos, Predator, Walk};

/// For its first search, and then for all later ones together.
const FIRST: Budget = Budget { work: 100_000_000, mebibytes: 256 };
const LATER: u64 = 50_000_000;
const EACH_LATER: u64 = 2_000_000;

/// Plays a shortest win against the built-in predators, and looks for a new one whenever a
/// predator does something else. With no win in sight, it heads for the goal and keeps its distance.
#[derive(Default)]
pub struct HousePrey {
    /// The rest of its win, from the end, and the game that the win is for.
    turns: Vec<Event>,
    expected: Option<Game>,
    /// The work of its later searches.
    spent: u64,
    /// Toward the goal, and the berries that were left when it was measured.
    way: Option<(usize, Walk)>,
}

impl PreyBot for HousePrey {
    fn turn(&mut self, _: &Situation, game: &Game, _: &[Plan]) -> Result<Event, Fault> {
        let is_as_expected = self.expected.as_ref().map(|it| places(it).eq(places(game)));
        if is_as_expected != Some(true) {
            let budget = match is_as_expected {
                None => FIRST,
                Some(_) => {
                    Budget { work: LATER.saturating_sub(self.spent).min(EACH_LATER), ..FIRST }
                }
            };
            self.turns = self.search(game, budget);
        }
        let turn = self.turns.pop().unwrap_or_else(|| self.flee(game));
        _ = self.expected.insert(game.clone()).turn(turn);
        Ok(turn)
    }
}

impl HousePrey {
    fn search(&mut self, game: &Game, budget: Budget) -> Vec<Event> {
        if budget.work == 0 {
            return Vec::new();
        }
        let search = solve(game, budget, &Watch::default());
        let setting_up = game.board().terrain().grid().area() as u64;
        self.spent += if budget == FIRST { 0 } else { search.work + setting_up };
        let win =
            if let Verdict::Solved(moves) = search.verdict { Some(moves) } else { search.best };
        win.into_iter().flat_map(|moves| moves.0).rev().collect()
    }

    fn flee(&mut self, game: &Game) -> Event {
        let (board, terrain) = (game.board(), game.board().terrain());
        self.way.take_if(|(berries, _)| *berries != game.berries());
        let (_, way) = self.way.get_or_insert_with(|| {
            let goal = game.goal();
            let goals = terrain.grid().find(goal).filter(|&at| terrain.get(at) == goal);
            (game.berries(), Walk::new(terrain.grid(), goals, |_| true))
        });
        let cost = |turn: Event| {
            let (at, mut after) = (turn.landing(board.prey()), game.clone());
            if turn != Event::Tick {
                after.apply(turn).ok()?;
            }
            let gap = places(game).map(|it| it.reach(at)).min().unwrap_or(u32::MAX);
            let is_safe = gap > 1 || after.outcome() == Outcome::Won;
            Some((!is_safe, way.to(at), u32::MAX - gap))
        };
        let allowed = Event::ALL.into_iter().filter_map(|turn| Some((cost(turn)?, turn)));
        allowed.min_by_key(|&(cost, _)| cost).map_or(Event::Tick, |(_, turn)| turn)
    }
}

fn places(game: &Game) -> impl Iterator<Item = Pos> {
    game.board().predators().iter().map(Predator::at)
}
