//! Small edits that make a given level harder.

use super::edit::{Edit, FLOOR, WALL, pieces};
use super::{Budget, Verdict, solving};
use crate::job::{self, Watch};
use crate::level::{Level, Moves};
use crate::rules::{Cell, Game, Grid, Happening, Kind, Outcome, Pos, Setup, Tile, Timing};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The work for all edits together: a few seconds.
const ALLOWANCE: u64 = 100_000_000;
const EACH: Budget = Budget { work: 5_000_000, mebibytes: 64 };
const MOST_SUGGESTIONS: usize = 5;

/// A small change to a level, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// One edit, and then the same in each mirror that the level's walls have.
    pub edits: Vec<Edit>,
    /// The par after them.
    pub par: usize,
    /// The turns that they add. `None` if the level could not be won before.
    pub gain: Option<usize>,
}

/// The few small edits that raise the par of `level` most, the best first and no two of one place or piece.
///
/// Each builds or removes a wall, or moves a piece by one tile. Where the walls are symmetric they
/// stay so. For a level that cannot be won these are edits after which it can, for one with no goal
/// they place an exit, and for one with no predator they place that.
///
/// If `watch` is cancelled, these are the best so far. A level too large to judge gives none.
pub fn harden(level: &Level, watch: &Watch) -> Vec<Suggestion> {
    job::complete(hardening(level, watch))
}

/// [`harden`], as work for a [`Job`](job::Job).
pub async fn hardening(level: &Level, watch: &Watch) -> Vec<Suggestion> {
    let (setup, mut found) = (&level.setup, Vec::new());
    let search = solving(&Game::new(setup), EACH, watch).await;
    let (old_par, mut spent) = (search.verdict.par(), search.work);
    let solution = match search.verdict {
        Verdict::Solved(moves) => Some(moves),
        Verdict::Unsolvable => None,
        Verdict::GaveUp => return found,
    };
    let (mirrors, edits) = (Mirror::all_of(setup.grid()), edits_of(setup, solution.as_ref()));
    for (index, &edit) in edits.iter().enumerate() {
        job::pause().await;
        watch.report(spent.max(ALLOWANCE / edits.len() as u64 * index as u64), ALLOWANCE);
        if spent >= ALLOWANCE || watch.is_cancelled() {
            break;
        }
        let (edits, mut edited) = (mirrored(edit, &mirrors, setup.grid()), setup.clone());
        spent += (setup.grid().area() + old_par.unwrap_or(0) * setup.spawns().len()) as u64;
        // Where the old solution still wins, the par cannot have risen.
        if !edits.iter().all(|edit| edit.apply(&mut edited))
            || solution.as_ref().is_some_and(|moves| play(&edited, moves, |_| {}) == Outcome::Won)
        {
            continue;
        }
        let search = solving(&Game::new(&edited), EACH, &Watch::default()).await;
        spent += search.work;
        if let Some(par) = search.verdict.par().filter(|&par| Some(par) > old_par) {
            found.push(Suggestion { edits, par, gain: old_par.map(|old| par - old) });
        }
    }
    found.sort_by_key(|it| (Reverse(it.par), it.edits.len()));
    let mut taken = BTreeSet::new();
    found.retain(|it| {
        let places = it.edits.iter().flat_map(|&edit| match edit {
            Edit::Put { at, .. } => [at, at],
            Edit::Carry { from, to } => [from, to],
        });
        let is_apart = places.clone().all(|at| !taken.contains(&at));
        taken.extend(places.filter(|_| is_apart));
        is_apart
    });
    found.truncate(MOST_SUGGESTIONS);
    found
}

fn play(setup: &Setup, moves: &Moves, mut note: impl FnMut(Happening)) -> Outcome {
    let mut game = Game::new(setup);
    moves.0.iter().for_each(|&turn| _ = game.observe(turn, Timing::Turns, &mut note));
    game.outcome()
}

/// The edits to try. What is far from all that moves in the `solution` could not spoil it.
fn edits_of(setup: &Setup, solution: Option<&Moves>) -> Vec<Edit> {
    let (grid, mut pieces) = (setup.grid(), pieces(setup));
    // Each try costs the board's area, so no more than these could have their turn.
    let most_tries = ALLOWANCE as usize / grid.area();
    pieces.truncate(most_tries);
    let mut trodden = BTreeSet::from_iter(pieces.iter().copied());
    match solution {
        Some(moves) if !setup.spawns().is_empty() => {
            play(setup, moves, |happening| {
                trodden.extend(happening.tiles_entered());
                if let Happening::PreyMoved { to, .. } | Happening::CratePushed { to, .. } =
                    happening
                {
                    trodden.insert(to);
                }
            });
        }
        _ => trodden.extend(grid.places().take(most_tries)),
    }
    let around = |at: Pos| at.around().filter(|&pos| grid.contains(pos));
    let near = BTreeSet::from_iter(trodden.into_iter().flat_map(around)).into_iter();
    let is_free = |&at: &Pos| setup.cell(at) == FLOOR;
    let lacking = match grid.count(Tile::Exit) + grid.count(Tile::Berry) {
        0 => Some(Cell::Empty(Tile::Exit)),
        _ => {
            (setup.spawns().is_empty() && solution.is_some()).then_some(Cell::Predator(Kind::Line))
        }
    };
    if let Some(cell) = lacking {
        return near.filter(is_free).map(|at| Edit::Put { at, cell }).collect();
    }
    let walls = near.map(|at| Edit::Put { at, cell: if is_free(&at) { WALL } else { FLOOR } });
    let steps = |from| around(from).filter(is_free).map(move |to| Edit::Carry { from, to });
    walls.chain(pieces.into_iter().flat_map(steps)).collect()
}

#[derive(Clone, Copy)]
enum Mirror {
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Mirror {
    /// Those in which the walls of `grid` look the same.
    fn all_of(grid: &Grid) -> Vec<Self> {
        let keeps = |mirror: &Self| {
            let mut images = grid.find(Tile::Wall).map(|at| mirror.image(at, grid));
            grid.count(Tile::Wall) > 0 && images.all(|at| grid.get(at) == Tile::Wall)
        };
        [Self::LeftRight, Self::TopBottom, Self::HalfTurn].into_iter().filter(keeps).collect()
    }

    fn image(self, at: Pos, grid: &Grid) -> Pos {
        let opposite = Pos::new(grid.width() - 1, grid.height() - 1) - at;
        match self {
            Self::LeftRight => Pos::new(opposite.x, at.y),
            Self::TopBottom => Pos::new(at.x, opposite.y),
            Self::HalfTurn => opposite,
        }
    }
}

fn mirrored(edit: Edit, mirrors: &[Mirror], grid: &Grid) -> Vec<Edit> {
    let mut edits = vec![edit];
    if let Edit::Put { at, cell: cell @ (FLOOR | WALL) } = edit {
        for image in mirrors.iter().map(|it| Edit::Put { at: it.image(at, grid), cell }) {
            edits.extend((!edits.contains(&image)).then_some(image));
        }
    }
    edits
}
