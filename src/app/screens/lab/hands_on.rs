//! Changing a scene: dragging its ends, building walls, and leading the prey.

use super::{Lab, PIXEL_STRIDE};
use crate::app::input::Button;
use crate::app::screen::Pointing;
use crate::lab::Exhibit;
use crate::timeline::Timeline;
use std::sync::Arc;
use yellowline::rules::{Direction, Event, Kind, Line, Pos, Tile};

/// How near on the canvas a press must be to take hold of a piece.
const GRAB_RADIUS: f32 = 9.0;

/// What a drag has hold of.
#[derive(Clone, Copy)]
pub enum Grip {
    Prey,
    Start(usize),
    Walls { build: bool },
}

impl Lab {
    pub(super) fn handle(&mut self, pointing: Pointing) {
        match pointing {
            Pointing::Hover(tile) => {
                self.hovered = tile;
                let on_board = tile.filter(|&tile| self.scene.grid.contains(tile));
                if self.scene.exhibit == Exhibit::Pixels && on_board.is_some() {
                    self.lure = on_board;
                    self.wake();
                }
            }
            Pointing::Press(tile, button) => {
                let grip = *self.grip.insert(self.grip_at(tile, button));
                if let Grip::Walls { build } = grip {
                    self.set_walls([tile], build);
                }
            }
            Pointing::Drag { from, to } => match self.grip {
                Some(Grip::Walls { build }) => self.set_walls(Line::new(from, to), build),
                Some(grip) => self.carry(grip, self.scene.grid.clamp(to)),
                None => {}
            },
            Pointing::Release => self.grip = None,
        }
    }

    fn grip_at(&self, tile: Pos, button: Button) -> Grip {
        let (lens, board) = (self.view.lens(), self.board());
        let near =
            |pos: Pos| pos == tile || lens.centre(pos).distance(lens.centre(tile)) < GRAB_RADIUS;
        let start = self.scene.starts.iter().position(|&start| near(start));
        let predator = board.predators().iter().position(|predator| near(predator.at()));
        match start.or(predator.map(|index| index / self.scene.kinds.len())) {
            _ if button == Button::Right => Grip::Walls { build: false },
            _ if near(board.prey()) => Grip::Prey,
            Some(start) => Grip::Start(start),
            None => Grip::Walls { build: self.scene.grid.get(tile) != Tile::Wall },
        }
    }

    fn carry(&mut self, grip: Grip, to: Pos) {
        if self.scene.grid.get(to) != Tile::Wall {
            self.scene.prey = self.board().prey();
            match grip {
                Grip::Start(index) => self.scene.starts[index] = to,
                _ => self.scene.prey = to,
            }
            self.restart();
        }
    }

    /// Changes the walls under the chase as it runs. Stepping back then stops here.
    fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let mut experiment = self.timeline.now().clone();
        let is_free = |tile: &Pos| *tile != self.scene.prey && !self.scene.starts.contains(tile);
        tiles.into_iter().filter(is_free).for_each(|tile| experiment.chase.set_wall(tile, build));
        self.scene.grid = Arc::clone(experiment.chase.board().terrain().grid());
        self.timeline = Timeline::new(experiment, Vec::new());
        self.at_rest = false;
    }

    pub(super) fn toggle_wall_ahead(&mut self) {
        let experiment = self.timeline.now();
        let ahead = experiment.chase.board().prey() + experiment.heading.offset();
        self.set_walls([ahead], self.scene.grid.get(ahead) != Tile::Wall);
    }

    pub(super) fn swap_ends(&mut self) {
        let prey = self.board().prey();
        self.scene.prey = std::mem::replace(&mut self.scene.starts[0], prey);
        self.restart();
    }

    pub(super) fn switch(&mut self, kind: Kind) {
        if !self.scene.kinds.remove(&kind) {
            self.scene.kinds.insert(kind);
        }
        self.restart();
    }

    /// Takes the prey a few steps along the line to the pointer, each as one or two moves.
    pub(super) fn follow_lure(&mut self) {
        let Some(lure) = self.lure else { return };
        let start = self.board().prey();
        for next in Line::new(start, lure).take(PIXEL_STRIDE as usize) {
            for direction in Direction::ALL {
                let (way, offset) = (next - self.board().prey(), direction.offset());
                if way.x * offset.x + way.y * offset.y > 0 {
                    _ = self.timeline.push(Event::Move(direction));
                }
            }
        }
        if self.board().prey() == start {
            self.lure = None;
        }
    }
}
