//! What a drag in the lab has hold of.

use crate::board::Projection;
use crate::input::Button;
use yellowline::lab::Bench;
use yellowline::rules::{Pos, Tile};

/// How near on the canvas a press must be to take hold of a piece.
const GRAB_RADIUS: f32 = 9.0;

#[derive(Clone, Copy)]
pub enum Grip {
    /// One of the starts, or else the prey.
    End(Option<usize>),
    Walls {
        build: bool,
    },
}

impl Grip {
    pub fn at(tile: Pos, button: Button, bench: &Bench, projection: &Projection) -> Self {
        let (scene, board) = (&bench.scene, bench.board());
        let near = |pos| {
            pos == tile || projection.centre(pos).distance(projection.centre(tile)) < GRAB_RADIUS
        };
        let start = scene.starts.iter().position(|&start| near(start));
        let predator = board.predators().iter().position(|predator| near(predator.at()));
        match start.or(predator.map(|index| index / scene.kinds.len())) {
            _ if button == Button::Right => Self::Walls { build: false },
            _ if near(board.prey()) => Self::End(None),
            Some(start) => Self::End(Some(start)),
            None => Self::Walls { build: scene.grid.get(tile) != Tile::Wall },
        }
    }
}
