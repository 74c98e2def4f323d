//! The mouse pointer, or the finger that stands in for it: where it is, and what it is dragging.

use super::hotspots::{Hit, Hotspots};
use crate::input::{AnyAction, Button};
use crate::ui::{BoardPointer, Context, Event, Screen};
use glam::Vec2;
use yellowline::rules::{Direction, Pos};

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Vec2>,
    pub hotspots: Hotspots,
    /// Whether the button went down in a text field, and is still down.
    pub selects_text: bool,
    /// The direction that the held button is steering the prey in, as a key would.
    pub steering: Option<Direction>,
    /// Set while the window is behind another, since the click that raises it must not steer.
    pub ignores_next_click: bool,
    drag: Option<MouseDrag>,
    /// The fraction of a notch that the wheel has turned.
    wheel: f32,
}

/// What the mouse is dragging while a button is down.
#[derive(Clone, Copy)]
enum MouseDrag {
    Camera,
    /// Over the board, where it was last on this tile.
    Tiles(Pos),
}

impl Pointer {
    pub fn move_to(&mut self, at: Vec2, screen: &mut dyn Screen, cx: &mut Context) {
        let moved = at - self.at.replace(at).unwrap_or(at);
        let Some(view) = screen.parts().view.filter(|view| view.projection().tile > 0.0) else {
            return;
        };
        let camera = &mut view.camera;
        let (to, is_over) = (camera.projection.tile_at(at), camera.projection.area.contains(at));
        let event = match &mut self.drag {
            None => BoardPointer::Hover(is_over.then_some(to)),
            Some(MouseDrag::Tiles(last)) if *last == to => return,
            Some(MouseDrag::Tiles(last)) => {
                BoardPointer::Drag { from: std::mem::replace(last, to), to }
            }
            Some(MouseDrag::Camera) => return camera.pan(moved),
        };
        screen.handle(Event::Pointer(event), cx);
    }

    /// The tile that a button is held on, if it went down on the board.
    pub fn held_tile(&self) -> Option<Pos> {
        if let Some(MouseDrag::Tiles(tile)) = self.drag { Some(tile) } else { None }
    }

    /// Returns the action of the button that was clicked, if any.
    pub fn press(
        &mut self,
        button: Button,
        screen: &mut dyn Screen,
        cx: &mut Context,
    ) -> Option<AnyAction> {
        self.release(screen, cx);
        let (at, now) = (self.at?, cx.platform.now());
        match self.hotspots.hit(at, now) {
            Hit::Button(action) if button == Button::Left => {
                self.hotspots.note_click(&action, now);
                return Some(action);
            }
            Hit::Button(_) | Hit::Blocked => return None,
            Hit::Nothing => {}
        }
        let projection = *screen.parts().view?.projection();
        if button == Button::Middle {
            self.drag = Some(MouseDrag::Camera);
        } else if projection.area.contains(at) {
            let tile = projection.tile_at(at);
            self.drag = Some(MouseDrag::Tiles(tile));
            screen.handle(Event::Pointer(BoardPointer::Press(tile, button)), cx);
        }
        None
    }

    /// Adds `turned` to the wheel, and returns the whole notches that this completes.
    pub fn turn_wheel(&mut self, turned: f32) -> isize {
        let total = self.wheel + turned;
        self.wheel = total.fract();
        total as isize
    }

    pub fn release(&mut self, screen: &mut dyn Screen, cx: &mut Context) {
        self.selects_text = false;
        if let Some(MouseDrag::Tiles(_)) = self.drag.take() {
            screen.handle(Event::Pointer(BoardPointer::Release), cx);
        }
    }
}
