//! A lower bound on the turns that a win still needs.

use crate::rules::{Game, Pos, Tile, Walk};

/// Each berry that is measured from costs a walk over the whole board.
const MOST_BERRIES: usize = 6;

/// Walking distances with the predators taken away and every pit filled.
///
/// One turn lowers the bound by at most 1, which is what lets the solver close a position the first
/// time it takes it from the queue.
pub(super) struct Estimate {
    exits: Option<Walk>,
    berries: Vec<Berry>,
}

struct Berry {
    at: Pos,
    walk: Walk,
}

impl Estimate {
    /// `None` if the prey could not win even alone.
    pub(super) fn new(game: &Game) -> Option<Self> {
        let terrain = game.board().terrain();
        let grid = terrain.grid();
        let walk_from = |at| Walk::new(grid, [at], |_| true);
        let exits = game.has_exit().then(|| Walk::new(grid, grid.find(Tile::Exit), |_| true));
        let mut berries = Vec::new();
        if game.berries() > 0 {
            let from_prey = walk_from(game.board().prey());
            let left = grid.find(Tile::Berry).filter(|&at| terrain.get(at) == Tile::Berry);
            let spacing = game.berries().div_ceil(MOST_BERRIES);
            for (index, at) in left.enumerate() {
                from_prey.to(at)?;
                if index % spacing == 0 {
                    berries.push(Berry { at, walk: walk_from(at) });
                }
            }
        }
        let possible = match &exits {
            Some(exits) => exits.to(game.board().prey()).is_some(),
            None => !berries.is_empty(),
        };
        possible.then_some(Self { exits, berries })
    }

    pub(super) fn turns_left(&self, game: &Game) -> usize {
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        let to_exit = |from| self.exits.as_ref().and_then(|walk| walk.to(from)).unwrap_or(0);
        let left = self.berries.iter().filter(|berry| terrain.get(berry.at) == Tile::Berry);
        let by_berry = left.map(|berry| berry.walk.to(prey).unwrap_or(0) + to_exit(berry.at));
        game.berries().max(by_berry.fold(to_exit(prey), u32::max) as usize)
    }
}
