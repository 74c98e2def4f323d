//! Shortest solutions, by A* over the game's own turns.

use super::estimate::Estimate;
use super::seen::Seen;
use crate::job::{self, Watch};
use crate::level::Moves;
use crate::rules::{Event, Game, Happening, Kind, Outcome, Timing};

/// How much a search may spend before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Units of work: about one for each piece in each turn tried. It is counted, never timed, so
    /// a verdict is the same on every machine.
    pub work: u64,
    /// Mebibytes of memory for the search.
    pub mebibytes: u16,
}

impl Budget {
    /// The most memory that a search can use, whatever its budget says.
    pub const MAX_MEBIBYTES: u16 = 16_000;
}

impl Default for Budget {
    fn default() -> Self {
        Self { work: 500_000_000, mebibytes: 640 }
    }
}

/// What a search concluded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These turns win, and no fewer do.
    Solved(Moves),
    /// No turns win.
    Unsolvable,
    /// The budget ran out, or the search was cancelled.
    GaveUp,
}

impl Verdict {
    /// The length of the solution, if there is one.
    pub fn par(&self) -> Option<usize> {
        if let Self::Solved(moves) = self { Some(moves.0.len()) } else { None }
    }
}

/// A verdict and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// What the search concluded.
    pub verdict: Verdict,
    /// The shortest win that it found, even if it gave up before the proof.
    pub best: Option<Moves>,
    /// How many positions it went to.
    pub positions: usize,
    /// How much [`Budget::work`] it used.
    pub work: u64,
}

/// Searches for a shortest turn-by-turn win from `game`.
///
/// ```
/// use yellowline::job::Watch;
/// use yellowline::level::Level;
/// use yellowline::puzzle::{Budget, solve};
/// use yellowline::rules::Game;
///
/// let level: Level = "L#@..>".parse()?;
/// let search = solve(&Game::new(&level.setup), Budget::default(), &Watch::default());
/// assert_eq!(search.verdict.par(), Some(3));
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
pub fn solve(game: &Game, budget: Budget, watch: &Watch) -> Search {
    job::complete(solving(game, budget, watch))
}

/// [`solve`], as work for a [`Job`](job::Job).
pub async fn solving(game: &Game, budget: Budget, watch: &Watch) -> Search {
    let mut solver = Solver::default();
    let verdict = match game.outcome() {
        Outcome::Won => Verdict::Solved(Moves::default()),
        Outcome::Caught => Verdict::Unsolvable,
        Outcome::Playing => solver.run(game, budget, watch).await,
    };
    let best = if let Verdict::Solved(moves) = &verdict { Some(moves.clone()) } else { None };
    watch.report_best(best.clone());
    Search { verdict, best, positions: solver.seen.len(), work: solver.work }
}

/// Work between two looks at the budget and the watch.
const CHECK_EVERY: u64 = 2048;

/// A state that waits in the queue. Only these are kept whole; the ones behind are in [`Seen`].
struct Node {
    /// In the middle of its turn: the tick, which is the costly half, is left until it is taken
    /// out, and most never are.
    game: Game,
    turns: usize,
    link: Link,
}

/// The turn that led to a state, and where in [`Solver::trail`] the state before it is.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    turn: Event,
}

#[derive(Default)]
struct Solver {
    /// One stack for each lower bound on the whole solution, from `bound` upward.
    queue: Vec<Vec<Node>>,
    bound: usize,
    seen: Seen,
    trail: Vec<Link>,
    /// Games that have been used, kept for their buffers.
    spare: Vec<Game>,
    games_made: usize,
    most_cleared: usize,
    work: u64,
}

impl Solver {
    async fn run(&mut self, start: &Game, budget: Budget, watch: &Watch) -> Verdict {
        let Some(estimate) = Estimate::new(start) else { return Verdict::Unsolvable };
        self.bound = estimate.turns_left(start);
        let link = Link { parent: 0, turn: Event::Tick };
        self.push(Node { game: start.clone(), turns: 0, link }, &estimate);
        loop {
            watch.report(self.work, budget.work);
            let full =
                self.bytes(start) >> 20 >= budget.mebibytes.min(Budget::MAX_MEBIBYTES).into();
            if self.work >= budget.work || full || watch.is_cancelled() {
                return Verdict::GaveUp;
            }
            match self.search_until(self.work + CHECK_EVERY, &estimate) {
                Some(verdict) => return verdict,
                None => job::pause().await,
            }
        }
    }

    fn search_until(&mut self, work: u64, estimate: &Estimate) -> Option<Verdict> {
        while let Some(mut node) = self.pop() {
            if node.game.outcome() == Outcome::Won {
                return Some(Verdict::Solved(self.solution(&node)));
            }
            if self.work >= work {
                self.queue[0].push(node);
                return None;
            }
            let turns = self.arrive(&mut node);
            if !turns.is_empty() {
                self.expand(&node, turns, estimate);
            }
            self.spare.push(node.game);
        }
        Some(Verdict::Unsolvable)
    }

    /// Finishes the node's turn, and gives the turns that are worth trying from there.
    fn arrive(&mut self, node: &mut Node) -> &'static [Event] {
        let mut at_rest = false;
        if node.turns > 0 {
            self.work += tick_cost(&node.game);
            let mut moved = false;
            let note = |happening: Happening| moved |= happening.is_progress();
            at_rest = node.game.observe(Event::Tick, Timing::RealTime, note).is_ok() && !moved;
        }
        if node.game.outcome() == Outcome::Caught || (at_rest && node.link.turn == Event::Tick) {
            return &[];
        }
        let board = node.game.board();
        let keeps_paths = || board.predators().iter().any(|it| it.kind().keeps_path());
        let [moves @ .., wait] = &Event::ALL;
        // Predators that neither stepped nor wound up will not next time, so a wait does nothing.
        match (self.seen.insert(board), at_rest) {
            (true, false) => &Event::ALL,
            (true, true) => moves,
            // The moves from here were tried before, but under other paths a wait can differ.
            (false, false) if keeps_paths() => std::slice::from_ref(wait),
            (false, _) => &[],
        }
    }

    fn expand(&mut self, node: &Node, turns: &[Event], estimate: &Estimate) {
        let (parent, board) = (self.trail.len() as u32, node.game.board());
        self.trail.push(node.link);
        self.most_cleared = self.most_cleared.max(board.terrain().cleared().len());
        self.work += turns.len() as u64 * copy_cost(&node.game);
        let mut game = self.copy(&node.game);
        for &turn in turns {
            // A refused move changes nothing, so the copy still serves for the next turn.
            if turn == Event::Tick || game.observe(turn, Timing::RealTime, |_| {}).is_ok() {
                self.push(
                    Node { game, turns: node.turns + 1, link: Link { parent, turn } },
                    estimate,
                );
                game = self.copy(&node.game);
            }
        }
        self.spare.push(game);
    }

    fn copy(&mut self, game: &Game) -> Game {
        let Some(mut spare) = self.spare.pop() else {
            self.games_made += 1;
            return game.clone();
        };
        spare.clone_from(game);
        spare
    }

    fn push(&mut self, node: Node, estimate: &Estimate) {
        let later = node.turns + estimate.turns_left(&node.game) - self.bound;
        if self.queue.len() <= later {
            self.queue.resize_with(later + 1, Vec::new);
        }
        self.queue[later].push(node);
    }

    /// The newest of the most promising states, so that on open ground the search runs straight.
    fn pop(&mut self) -> Option<Node> {
        let empty = self.queue.iter().position(|stack| !stack.is_empty())?;
        self.queue.rotate_left(empty);
        self.bound += empty;
        self.queue[0].pop()
    }

    fn solution(&self, end: &Node) -> Moves {
        let back =
            std::iter::successors(Some(end.link), |link| Some(self.trail[link.parent as usize]));
        let mut turns: Vec<Event> = back.take(end.turns).map(|link| link.turn).collect();
        turns.reverse();
        Moves(turns)
    }

    /// An upper bound on the memory in use.
    fn bytes(&self, start: &Game) -> usize {
        let buffers = size_of_val(start.board().predators()) + 16 * (self.most_cleared + 4);
        let games = self.games_made * (4 * size_of::<Node>() + buffers);
        games + self.seen.bytes() + size_of_val(&self.trail[..])
    }
}

/// The work that copying `game` and moving its prey is counted as.
fn copy_cost(game: &Game) -> u64 {
    let board = game.board();
    (1 + board.predators().len() + board.terrain().cleared().len() / 16) as u64
}

/// The work that the predators' searches in one turn are counted as, roughly in step with time.
fn tick_cost(game: &Game) -> u64 {
    let grid = game.board().terrain().grid();
    let side = grid.width().max(grid.height()) as usize;
    let (mut shared, mut own) = (0, 0);
    for predator in game.board().predators() {
        match predator.kind() {
            Kind::Line | Kind::Simple => {}
            Kind::Interceptor => shared = shared.max(side / 8),
            Kind::Tracker => shared = shared.max(grid.area() / 4),
            // Each looks or dashes along a line of its own.
            Kind::Charger => own += side,
        }
    }
    (shared + own) as u64
}
