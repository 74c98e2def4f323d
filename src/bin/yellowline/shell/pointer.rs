//! What the mouse is on, and what it holds.

use crate::context::Context;
use crate::input::{Action, Button};
use crate::paint::Hotspot;
use crate::screens::{Pointing, Screen};
use glam::Vec2;
use yellowline::rules::Pos;

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Vec2>,
    /// From the last frame, which is what the player clicks on.
    pub hotspots: Vec<Hotspot>,
    /// Whether the button went down in a text field, and still is.
    pub selects_text: bool,
    drag: Option<Drag>,
    /// The part of a notch that the wheel has turned.
    wheel: f32,
}

#[derive(Clone, Copy)]
enum Drag {
    Camera,
    /// Over the board, last on this tile.
    Tiles(Pos),
}

impl Pointer {
    pub fn move_to(&mut self, at: Vec2, screen: &mut dyn Screen, cx: &mut Context) {
        let moved = at - self.at.replace(at).unwrap_or(at);
        let Some(view) = screen.view().filter(|view| view.projection().tile > 0.0) else { return };
        let camera = &mut view.camera;
        let (to, is_over) = (camera.projection.tile_at(at), camera.projection.area.contains(at));
        match &mut self.drag {
            None => screen.point(Pointing::Hover(is_over.then_some(to)), cx),
            Some(Drag::Tiles(last)) if *last == to => {}
            Some(Drag::Tiles(last)) => {
                screen.point(Pointing::Drag { from: std::mem::replace(last, to), to }, cx)
            }
            Some(Drag::Camera) => camera.pan(moved),
        }
    }

    /// The tile that a button is held on, if it went down on the board.
    pub fn held_tile(&self) -> Option<Pos> {
        if let Some(Drag::Tiles(tile)) = self.drag { Some(tile) } else { None }
    }

    pub fn hotspot_at(&self, at: Vec2) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|spot| spot.rect.contains(at))
    }

    pub fn can_click(&self, action: Action) -> bool {
        self.hotspots.iter().any(|spot| spot.action == Some(action))
    }

    /// Gives the action that was clicked, if any.
    pub fn press(
        &mut self,
        button: Button,
        screen: &mut dyn Screen,
        cx: &mut Context,
    ) -> Option<Action> {
        self.release(screen, cx);
        let at = self.at?;
        if let Some(spot) = self.hotspot_at(at) {
            return spot.action.filter(|_| button == Button::Left);
        }
        let projection = *screen.view()?.projection();
        if button == Button::Middle {
            self.drag = Some(Drag::Camera);
        } else if projection.area.contains(at) {
            self.drag = Some(Drag::Tiles(projection.tile_at(at)));
            screen.point(Pointing::Press(projection.tile_at(at), button), cx);
        }
        None
    }

    /// Gives the whole notches that `turned` adds up to.
    pub fn turn_wheel(&mut self, turned: f32) -> isize {
        let total = self.wheel + turned;
        self.wheel = total.fract();
        total as isize
    }

    pub fn release(&mut self, screen: &mut dyn Screen, cx: &mut Context) {
        self.selects_text = false;
        if let Some(Drag::Tiles(_)) = self.drag.take() {
            screen.point(Pointing::Release, cx);
        }
    }
}
