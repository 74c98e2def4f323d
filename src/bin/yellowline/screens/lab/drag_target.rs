//! What a drag on the Lab's board moves or paints.

use crate::draw::board::Projection;
use crate::draw::paint::TOUCH_TARGET;
use crate::input::Button;
use yellowline::lab::Simulation;
use yellowline::rules::{Pos, Tile};

/// How near on the canvas a press must be to take hold of a piece.
const GRAB_RADIUS: f32 = 9.0;
const FINGER_RADIUS: f32 = TOUCH_TARGET / 2.0;

/// What the present drag moves or paints.
#[derive(Clone, Copy)]
pub enum DragTarget {
    Prey,
    /// The predators' start that is on this tile.
    Start(Pos),
    /// The drag builds walls or, without `build`, clears them.
    Walls {
        build: bool,
    },
}

impl DragTarget {
    /// What a press on `tile` takes hold of.
    pub fn at(
        tile: Pos,
        button: Button,
        simulation: &Simulation,
        projection: &Projection,
        is_touch_input: bool,
    ) -> Self {
        let (scene, board) = (&simulation.scene, simulation.board());
        let radius = if is_touch_input { FINGER_RADIUS } else { GRAB_RADIUS };
        let near =
            |pos| pos == tile || projection.centre(pos).distance(projection.centre(tile)) < radius;
        let predator = board.predators().iter().position(|predator| near(predator.at()));
        let its_start =
            predator.and_then(|index| scene.starts.iter().nth(index / scene.kinds.len()));
        match scene.starts.iter().find(|&&start| near(start)).or(its_start) {
            _ if button == Button::Right => Self::Walls { build: false },
            _ if near(board.prey()) => Self::Prey,
            Some(&start) => Self::Start(start),
            None => Self::Walls { build: scene.grid.get(tile) != Tile::Wall },
        }
    }
}
