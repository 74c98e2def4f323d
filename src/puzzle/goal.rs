//! The next goal of a solution, such as "lead the predator into this pit". It makes a hint that
//! leaves the moves to the player.

use crate::rules::{
    DistanceMap, Event, Fate, Game, Happening, Kind, Outcome, Pos, Predator, Stop, Tile,
};

/// The next thing that a solution achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// What is to happen.
    pub kind: GoalKind,
    /// The tile on which it is to happen.
    pub at: Pos,
}

/// What is to happen at a [`Goal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// A predator gets stuck.
    Trap(Kind),
    /// A predator is destroyed.
    Destroy(Kind, Fate),
    /// A predator comes to a plate, or is drawn out of the way.
    Lure(Kind),
    /// A crate is pushed onto this kind of tile.
    Push(Tile),
    /// The prey comes to a berry, a plate or the exit.
    Reach(Tile),
}

/// A predator counts as trapped if it stays stuck for this many turns. A shorter stop is more
/// likely to be chance.
const TRAPPED_TURNS: usize = 2;

/// One turn of a solution.
struct SolutionTurn {
    before: Game,
    happenings: Vec<Happening>,
}

impl Goal {
    /// Whether the goal has not been met in `game`, and its pieces are still there. This is a quick
    /// check, which does not ask whether the goal still leads to a win.
    pub fn is_open(self, game: &Game) -> bool {
        let (board, tile) = (game.board(), game.board().terrain().get(self.at));
        let places =
            |kind| board.predators().iter().filter(move |it| it.kind() == kind).map(Predator::at);
        game.outcome() == Outcome::Playing
            && match self.kind {
                GoalKind::Trap(kind) | GoalKind::Lure(kind) => places(kind).all(|at| at != self.at),
                GoalKind::Destroy(kind, fate) => {
                    places(kind).count() > 0 && (fate != Fate::Pit || tile == Tile::Pit)
                }
                GoalKind::Push(onto) => tile == onto,
                GoalKind::Reach(_) => board.prey() != self.at,
            }
    }

    /// Whether `solution`, which wins `game`, achieves this goal.
    pub(super) fn is_part_of(self, game: &Game, solution: &[Event]) -> bool {
        // Every win comes to the berries and the exit in the end. To head for one is good advice
        // only if nothing has to be done first.
        if matches!(self.kind, GoalKind::Reach(Tile::Berry | Tile::Exit)) {
            return Self::first(game, solution) == self;
        }
        let (mut game, at) = (game.clone(), self.at);
        solution.iter().any(|&turn| {
            let happenings = game.turn(turn).map(|it| it.happenings).unwrap_or_default();
            match self.kind {
                GoalKind::Trap(kind) | GoalKind::Lure(kind) => {
                    game.board().predators().iter().any(|it| it.kind() == kind && it.at() == at)
                }
                GoalKind::Destroy(..) => happenings.iter().any(|it| match *it {
                    Happening::Lost { kind, at, fate, .. } => {
                        self == Self { kind: GoalKind::Destroy(kind, fate), at }
                    }
                    _ => false,
                }),
                GoalKind::Push(_) => happenings
                    .iter()
                    .any(|it| matches!(it, Happening::CratePushed { to, .. } if *to == at)),
                GoalKind::Reach(_) => game.board().prey() == at,
            }
        })
    }

    /// The first goal of `solution`, which wins `game`.
    pub(super) fn first(game: &Game, solution: &[Event]) -> Self {
        let mut game = game.clone();
        let mut turns = Vec::new();
        for &turn in solution.iter().take(MAX_LOOKAHEAD) {
            let before = game.clone();
            turns.extend(
                game.turn(turn).map(|it| SolutionTurn { before, happenings: it.happenings }),
            );
        }
        let first = (0..turns.len()).find_map(|turn| Some((turn, goal_of(&turns, turn)?)));
        match first {
            Some((turn, goal @ Goal { kind: GoalKind::Reach(_), at, .. })) => {
                lure_behind_detour(&turns[..=turn], at).unwrap_or(goal)
            }
            Some((_, goal)) => goal,
            None => Self { kind: GoalKind::Reach(Tile::Floor), at: game.board().prey() },
        }
    }
}

/// How many turns of a solution are searched for a goal. One that is farther off would be no help.
const MAX_LOOKAHEAD: usize = 100;

/// The most important thing that `turns[turn]` achieves, if anything.
fn goal_of(turns: &[SolutionTurn], turn: usize) -> Option<Goal> {
    let now = turns[0].before.board();
    let predator = |id, at, goal_kind: &dyn Fn(Kind) -> GoalKind| {
        let it = now.predators().iter().find(|it| it.id() == id)?;
        Some(Goal { kind: goal_kind(it.kind()), at })
    };
    let reach = |at| Some(Goal { kind: GoalKind::Reach(now.terrain().get(at)), at });
    let opens = turns[turn].happenings.iter().any(|it| matches!(it, Happening::GatesOpened { .. }));
    let presses = |at| opens && now.terrain().get(at).plate_of().is_some();
    let is_trapped = |id, at| {
        let stays = |played: &SolutionTurn| {
            played.happenings.contains(&Happening::Stopped { id, at, why: Stop::Wall })
        };
        let came_to_rest = turn > 0 && !stays(&turns[turn - 1]);
        came_to_rest && turns[turn..].iter().take_while(|it| stays(it)).count() >= TRAPPED_TURNS
    };
    let goals = turns[turn].happenings.iter().filter_map(|&happening| match happening {
        Happening::Lost { id, at, fate, .. } => {
            predator(id, at, &|kind| GoalKind::Destroy(kind, fate))
        }
        Happening::CratePushed { to, .. } => {
            let at = final_crate_tile(&turns[turn + 1..], to);
            Some(Goal { kind: GoalKind::Push(now.terrain().get(at)), at })
        }
        Happening::Stepped { id, to, .. } | Happening::Dashed { id, to, .. } if presses(to) => {
            predator(id, to, &GoalKind::Lure)
        }
        Happening::Stopped { id, at, .. } if is_trapped(id, at) => {
            predator(id, at, &GoalKind::Trap)
        }
        Happening::PreyMoved { to, .. } if presses(to) => reach(to),
        Happening::BerryTaken { at } | Happening::Won { at } => reach(at),
        _ => None,
    });
    goals.min_by_key(|goal| match goal.kind {
        GoalKind::Destroy(..) => 0,
        GoalKind::Push(_) => 1,
        GoalKind::Lure(_) | GoalKind::Trap(_) => 2,
        GoalKind::Reach(_) => 3,
    })
}

/// Where the crate that was just pushed to `at` stands once the prey stops pushing it.
fn final_crate_tile(turns: &[SolutionTurn], mut at: Pos) -> Pos {
    let push = |played: &SolutionTurn| {
        played.happenings.iter().find_map(|it| match *it {
            Happening::CratePushed { to, .. } => Some(to),
            _ => None,
        })
    };
    turns.iter().map_while(push).for_each(|to| at = to);
    at
}

/// If `turns` make a detour on the way to `end`, its purpose must be to lure a predator. The goal
/// is then the tile where the nearest predator stands when the detour is over, and the straight run
/// begins.
fn lure_behind_detour(turns: &[SolutionTurn], end: Pos) -> Option<Goal> {
    let now = turns[0].before.board();
    // The search can stop early, since at most this many tiles lie within `turns.len()` moves.
    let mut walk = DistanceMap::begin(now.terrain().grid(), [end]);
    walk.spread((2 * turns.len() + 1).pow(2), |tile| tile != Tile::Pit);
    let is_straight = |&turn: &usize| {
        walk.to(turns[turn].before.board().prey())
            .is_none_or(|it| it as usize >= turns.len() - turn)
    };
    let then = turns[(0..turns.len()).find(is_straight)?].before.board();
    let moved =
        then.predators().iter().zip(now.predators()).filter(|(it, was)| it.at() != was.at());
    let (lured, _) = moved.min_by_key(|(it, _)| it.at().chebyshev_distance(then.prey()))?;
    Some(Goal { kind: GoalKind::Lure(lured.kind()), at: lured.at() })
}
