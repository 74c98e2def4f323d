//! A prey that runs by itself.

use crate::rules::{Board, Direction};
use strum::{Display, VariantArray};

/// How the prey moves by itself. It displays as the value of `lab.runner` in scene text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Runner {
    /// The prey moves only when it is steered.
    Still,
    /// Straight on, and back again from a wall.
    Across,
    /// Straight on, turning right at a wall.
    Laps,
}

impl Runner {
    /// The next way to run, wrapping round at the end of the list.
    pub fn next(self) -> Self {
        match self {
            Self::Still => Self::Across,
            Self::Across => Self::Laps,
            Self::Laps => Self::Still,
        }
    }

    /// The prey's next move, if its last was `heading`.
    pub fn steer(self, board: &Board, heading: Direction) -> Option<Direction> {
        let turn = match self {
            Self::Still => return None,
            Self::Across => Direction::opposite,
            Self::Laps => right_of,
        };
        let is_open =
            |way: &Direction| board.terrain().get(board.prey() + way.offset()).is_walkable();
        std::iter::successors(Some(heading), |&way| Some(turn(way))).take(4).find(is_open)
    }
}

fn right_of(heading: Direction) -> Direction {
    match heading {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
