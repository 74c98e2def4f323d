//! The editor's "make it harder": it tries small edits to a level, and suggests those that raise
//! the par most.

use super::edit::{Edit, FLOOR, WALL, pieces};
use super::{Budget, Verdict, solving};
use crate::job::{self, Watch};
use crate::level::{Level, Moves};
use crate::rules::{Cell, Game, Grid, Happening, Kind, Outcome, Pos, Setup, Tile, Timing};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The solver's work for all edits together, which takes a few seconds.
const TOTAL_WORK: u64 = 100_000_000;
const BUDGET_PER_EDIT: Budget = Budget { work: 5_000_000, mebibytes: 64 };
const MAX_SUGGESTIONS: usize = 5;

/// A small change to a level, and the par that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// One edit, followed by its mirror images if the level's walls are symmetric.
    pub edits: Vec<Edit>,
    /// The par after the edits.
    pub par: usize,
    /// How many turns the edits add to the par. `None` if the level could not be won before.
    pub gain: Option<usize>,
}

/// The few small edits that raise the par of `level` most, the best first. No two of them touch the
/// same tile.
///
/// Each builds or removes a wall, or moves a piece by one tile. Symmetric walls stay symmetric. For
/// a level that cannot be won, the edits are those that make it winnable. For a level with no berry
/// or exit they add an exit, and for one with no predator they add a predator.
///
/// If `progress` is cancelled, it returns the best so far. A level too large to solve quickly gives
/// none.
pub fn harden(level: &Level, progress: &Watch) -> Vec<Suggestion> {
    job::complete(hardening(level, progress))
}

/// [`harden()`], as work for a [`Job`](job::Job).
pub async fn hardening(level: &Level, progress: &Watch) -> Vec<Suggestion> {
    let (setup, mut found) = (&level.setup, Vec::new());
    let search = solving(&Game::new(setup), BUDGET_PER_EDIT, progress).await;
    let (old_par, mut spent) = (search.verdict.par(), search.work);
    let solution = match search.verdict {
        Verdict::Solved(moves) => Some(moves),
        Verdict::Unsolvable => None,
        Verdict::GaveUp => return found,
    };
    let (symmetries, edits) =
        (Symmetry::all_of(setup.grid()), candidate_edits(setup, solution.as_ref()));
    for (index, &edit) in edits.iter().enumerate() {
        job::pause().await;
        progress.report(spent.max(TOTAL_WORK / edits.len() as u64 * index as u64), TOTAL_WORK);
        if spent >= TOTAL_WORK || progress.is_cancelled() {
            break;
        }
        let (edits, mut edited) = (mirrored(edit, &symmetries, setup.grid()), setup.clone());
        spent += (setup.grid().area() + old_par.unwrap_or(0) * setup.spawns().len()) as u64;
        // Where the old solution still wins, the par cannot have risen.
        if !edits.iter().all(|edit| edit.apply(&mut edited))
            || solution.as_ref().is_some_and(|moves| play(&edited, moves, |_| {}) == Outcome::Won)
        {
            continue;
        }
        let search = solving(&Game::new(&edited), BUDGET_PER_EDIT, &Watch::default()).await;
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
    found.truncate(MAX_SUGGESTIONS);
    found
}

fn play(setup: &Setup, moves: &Moves, mut emit: impl FnMut(Happening)) -> Outcome {
    let mut game = Game::new(setup);
    moves.0.iter().for_each(|&turn| _ = game.observe(turn, Timing::Turns, &mut emit));
    game.outcome()
}

/// The edits to try. Only tiles next to something that moves in the `solution` are edited, since an
/// edit elsewhere could not break that solution.
fn candidate_edits(setup: &Setup, solution: Option<&Moves>) -> Vec<Edit> {
    let (grid, mut pieces) = (setup.grid(), pieces(setup));
    // Each try costs at least the board's area, so the budget allows no more than this many.
    let max_tries = TOTAL_WORK as usize / grid.area();
    pieces.truncate(max_tries);
    let mut visited = BTreeSet::from_iter(pieces.iter().copied());
    match solution {
        Some(moves) if !setup.spawns().is_empty() => {
            play(setup, moves, |happening| {
                visited.extend(happening.tiles_entered());
                if let Happening::PreyMoved { to, .. } | Happening::CratePushed { to, .. } =
                    happening
                {
                    visited.insert(to);
                }
            });
        }
        _ => visited.extend(grid.places().take(max_tries)),
    }
    let around = |at: Pos| at.around().filter(|&pos| grid.contains(pos));
    let near = BTreeSet::from_iter(visited.into_iter().flat_map(around)).into_iter();
    let is_free = |&at: &Pos| setup.cell(at) == FLOOR;
    let missing = match grid.count(Tile::Exit) + grid.count(Tile::Berry) {
        0 => Some(Cell::Empty(Tile::Exit)),
        _ => {
            (setup.spawns().is_empty() && solution.is_some()).then_some(Cell::Predator(Kind::Line))
        }
    };
    if let Some(cell) = missing {
        return near.filter(is_free).map(|at| Edit::Put { at, cell }).collect();
    }
    let walls = near.map(|at| Edit::Put { at, cell: if is_free(&at) { WALL } else { FLOOR } });
    let steps = |from| around(from).filter(is_free).map(move |to| Edit::Carry { from, to });
    walls.chain(pieces.into_iter().flat_map(steps)).collect()
}

/// A way in which a level can be its own mirror image or rotation.
#[derive(Clone, Copy)]
enum Symmetry {
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Symmetry {
    /// The symmetries that the walls of `grid` have.
    fn all_of(grid: &Grid) -> Vec<Self> {
        let keeps = |symmetry: &Self| {
            let mut images = grid.find(Tile::Wall).map(|at| symmetry.image(at, grid));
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

/// `edit`, and if it builds or removes a wall, its image under each of `symmetries`.
fn mirrored(edit: Edit, symmetries: &[Symmetry], grid: &Grid) -> Vec<Edit> {
    let mut edits = vec![edit];
    if let Edit::Put { at, cell: cell @ (FLOOR | WALL) } = edit {
        for image in symmetries.iter().map(|it| Edit::Put { at: it.image(at, grid), cell }) {
            edits.extend((!edits.contains(&image)).then_some(image));
        }
    }
    edits
}
