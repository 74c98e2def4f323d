//! The gesture recogniser: turns touches into taps, swipes, brush strokes, scrolling and pinches.

use super::app::App;
use super::hotspots::Hit;
use super::momentum::Momentum;
use crate::input::{AnyAction, Button, TouchPhase, shortcut};
use crate::ui::Drag;
use glam::Vec2;
use std::collections::BTreeMap;
use std::time::Duration;
use yellowline::rules::Direction;

/// A finger that moves less than this far is a tap.
const TAP_SLOP: f32 = 10.0;
/// A swipe, and each turn within one, needs this distance. A shorter move does nothing.
const SWIPE_DISTANCE: f32 = 18.0;

/// Follows each finger on the screen, and decides which gesture it makes.
#[derive(Default)]
pub struct GestureRecogniser {
    fingers: BTreeMap<u64, Finger>,
    momentum: Momentum,
}

#[derive(Clone)]
struct Finger {
    /// Where it came down, or where it last changed the prey's direction.
    anchor: Vec2,
    at: Vec2,
    target: TouchTarget,
    gesture: Gesture,
}

/// What a finger came down on.
#[derive(Clone, PartialEq)]
enum TouchTarget {
    Button { action: AnyAction, touched_at: Duration },
    Board,
    Nothing,
}

/// What one finger's touch has been recognised as so far.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// It is a tap if the finger lifts now.
    Tap,
    /// It has moved too far for a tap, and not yet far enough for a swipe.
    Undecided,
    /// It holds a direction, as a key would.
    Steering(Direction),
    Painting,
    Scrolling,
    Pinching(Pinch),
    /// It does nothing more until it lifts.
    Finished,
}

/// How the board lay under two fingers when the second came down.
#[derive(Clone, Copy, PartialEq)]
struct Pinch {
    other_finger: u64,
    /// The point of the board that is between the fingers, in tiles.
    centre: Vec2,
    /// How many tiles apart the fingers are.
    span: f32,
}

impl GestureRecogniser {
    pub fn handle(&mut self, id: u64, phase: TouchPhase, at: Vec2, app: &mut App) {
        match phase {
            TouchPhase::Began => self.begin(id, at, app),
            TouchPhase::Moved => self.slide(id, at, app),
            TouchPhase::Ended => {
                // A quick flick may end with no report of its movement before that.
                self.slide(id, at, app);
                if let Some(finger) = self.fingers.get(&id).filter(|it| it.gesture == Gesture::Tap)
                {
                    finger.tap(app);
                }
                self.lift(id, app);
            }
            TouchPhase::Cancelled => self.lift(id, app),
        }
    }

    /// Keeps a list scrolling after it has been flung. Call it once in each frame.
    pub fn apply_momentum(&mut self, app: &mut App) {
        let cx = &mut app.cx;
        if self.fingers.values().any(|finger| finger.gesture == Gesture::Scrolling) {
            self.momentum.measure_speed(cx.elapsed);
            cx.needs_frame = true;
        } else if self.momentum.is_moving() && !cx.store.settings.reduced_motion {
            let distance = self.momentum.advance(cx.elapsed);
            cx.needs_frame = true;
            app.scroll(distance);
        } else {
            self.momentum = Momentum::default();
        }
    }

    fn begin(&mut self, id: u64, at: Vec2, app: &mut App) {
        self.lift(id, app);
        app.cx.messages.dismiss(app.cx.now);
        let board = app.stacks.screen().parts().view.map(|view| *view.projection());
        let board = board.filter(|projection| projection.tile > 0.0);
        let touched_at = app.cx.platform.now();
        let target = match app.pointer.hotspots.hit(at, touched_at) {
            // A finger that stops a fast list does not also choose something in it.
            _ if std::mem::take(&mut self.momentum).is_fast() => TouchTarget::Nothing,
            Hit::Button(action) => TouchTarget::Button { action, touched_at },
            Hit::Nothing if board.is_some_and(|it| it.area.contains(at)) => TouchTarget::Board,
            Hit::Nothing | Hit::Blocked => TouchTarget::Nothing,
        };
        let mut finger = Finger { anchor: at, at, target, gesture: Gesture::Tap };
        let partner = self.fingers.iter_mut().find(|(_, other)| other.can_pinch());
        match (partner, board) {
            (Some((&other_finger, other)), Some(board)) if finger.target == TouchTarget::Board => {
                other.end_gesture(app);
                let centre = board.point_at(at.midpoint(other.at));
                let span = at.distance(other.at).max(SWIPE_DISTANCE) / board.tile;
                finger.gesture = Gesture::Pinching(Pinch { other_finger, centre, span });
                other.gesture = Gesture::Pinching(Pinch { other_finger: id, centre, span });
            }
            // Moving the pointer there highlights the button under the finger.
            _ => app.pointer.at = Some(at),
        }
        self.fingers.insert(id, finger);
    }

    fn slide(&mut self, id: u64, at: Vec2, app: &mut App) {
        let Some(mut finger) = self.fingers.get(&id).cloned() else { return };
        let moved = at - std::mem::replace(&mut finger.at, at);
        if finger.gesture == Gesture::Tap && at.distance(finger.anchor) > TAP_SLOP {
            finger.start_drag(app);
        }
        match finger.gesture {
            Gesture::Undecided | Gesture::Steering(_) => finger.steer(app),
            Gesture::Painting => app.point_at(at),
            Gesture::Scrolling => {
                self.momentum.add_drag(-moved.y);
                app.scroll(-moved.y);
            }
            Gesture::Pinching(Pinch { other_finger, centre, span }) => {
                let other = self.fingers.get(&other_finger).filter(|it| it.pinches_with(id));
                if let Some((other, view)) = other.zip(app.stacks.screen().parts().view) {
                    let tile = at.distance(other.at).max(SWIPE_DISTANCE) / span;
                    view.camera.pinch(centre, at.midpoint(other.at), tile);
                }
            }
            Gesture::Tap | Gesture::Finished => {}
        }
        self.fingers.insert(id, finger);
    }

    fn lift(&mut self, id: u64, app: &mut App) {
        if let Some(finger) = self.fingers.remove(&id) {
            finger.end_gesture(app);
        }
    }
}

impl Finger {
    fn can_pinch(&self) -> bool {
        self.target == TouchTarget::Board
            && matches!(self.gesture, Gesture::Tap | Gesture::Undecided | Gesture::Painting)
    }

    fn pinches_with(&self, id: u64) -> bool {
        matches!(self.gesture, Gesture::Pinching(pinch) if pinch.other_finger == id)
    }

    /// The finger has moved too far for a tap, so the screen decides what it does.
    fn start_drag(&mut self, app: &mut App) {
        app.pointer.at = None;
        self.gesture = match app.drag() {
            Drag::Scrolls => Gesture::Scrolling,
            Drag::Paints | Drag::PaintsOrSteers if self.target == TouchTarget::Board => {
                self.press_like_a_mouse(app);
                Gesture::Painting
            }
            Drag::Steers | Drag::PaintsOrSteers => Gesture::Undecided,
            Drag::Paints => Gesture::Finished,
        };
    }

    /// This is not done as soon as the finger lands, since a second finger may follow to pinch.
    fn press_like_a_mouse(&self, app: &mut App) {
        app.point_at(self.anchor);
        app.press(Button::Left);
    }

    fn steer(&mut self, app: &mut App) {
        let steers = matches!(app.drag(), Drag::Steers | Drag::PaintsOrSteers);
        if self.at.distance(self.anchor) < SWIPE_DISTANCE || !steers {
            return;
        }
        let direction = nearest_direction(self.at - std::mem::replace(&mut self.anchor, self.at));
        if app.stacks.screen().parts().session.is_none() {
            // In a turn-based game a swipe is one step, however long it is.
            self.gesture = Gesture::Finished;
            app.step(direction);
        } else if self.gesture != Gesture::Steering(direction) {
            self.end_gesture(app);
            self.gesture = Gesture::Steering(direction);
            app.hold(direction);
        }
    }

    fn tap(&self, app: &mut App) {
        match (&self.target, app.drag()) {
            // The button may have gone while the finger rested on it.
            (TouchTarget::Button { action, touched_at }, _)
                if app.pointer.hotspots.has_been_shown_since(action, *touched_at) =>
            {
                app.pointer.hotspots.note_click(action, app.cx.platform.now());
                app.perform(action.clone());
            }
            (TouchTarget::Board, Drag::Paints) => self.press_like_a_mouse(app),
            (TouchTarget::Board, Drag::PaintsOrSteers) => app.point_at(self.anchor),
            (TouchTarget::Board, Drag::Steers) => self.step_toward(app),
            _ => {}
        }
        app.release_pointer();
    }

    /// Takes one step from the prey toward the finger. A tap on the prey itself waits a turn.
    fn step_toward(&self, app: &mut App) {
        let Some(prey) = app.stacks.screen().parts().view.and_then(|it| it.prey_rect()) else {
            return;
        };
        if !prey.contains(self.anchor) {
            let direction = nearest_direction(self.anchor - prey.centre());
            app.hold(direction);
            app.session().release(direction);
        } else if let Some(wait) = app.screen_commands().action_of(shortcut::WAIT) {
            app.perform(wait);
        }
    }

    fn end_gesture(&self, app: &mut App) {
        app.pointer.at = None;
        match self.gesture {
            Gesture::Steering(direction) => app.session().release(direction),
            Gesture::Painting => app.release_pointer(),
            _ => {}
        }
    }
}

pub fn nearest_direction(offset: Vec2) -> Direction {
    match offset.x.abs() > offset.y.abs() {
        true if offset.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if offset.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}
