//! What fingers come to: taps, swipes, strokes, scrolling and pinches.

use super::dispatch::Dispatcher;
use super::momentum::Momentum;
use crate::input::{Action, Button, Touch};
use crate::screens::Dragging;
use glam::Vec2;
use std::collections::BTreeMap;
use yellowline::rules::Direction;

/// A finger that strays less than this taps.
const SLOP: f32 = 10.0;
/// A swipe, and each turn of it, takes this much. Between the two lies a slip, which does nothing.
const STRIDE: f32 = 18.0;

#[derive(Default)]
pub struct Gestures {
    fingers: BTreeMap<u64, Finger>,
    momentum: Momentum,
}

#[derive(Clone, Copy)]
struct Finger {
    /// Where it came down, or last steered.
    anchor: Vec2,
    at: Vec2,
    landing: Landing,
    gesture: Gesture,
}

/// What a finger came down on.
#[derive(Clone, Copy, PartialEq)]
enum Landing {
    Button(Action),
    Board,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// It taps if it lifts now.
    Resting,
    /// Too far for a tap, and not far enough for a swipe.
    Straying,
    /// It holds a direction as a key would.
    Steering(Direction),
    Painting,
    Scrolling,
    Pinching(Pinch),
    /// It does no more until it lifts.
    Spent,
}

/// How the board lay when the second finger came down.
#[derive(Clone, Copy, PartialEq)]
struct Pinch {
    partner: u64,
    /// The point between the fingers, in tiles.
    held: Vec2,
    /// How many tiles apart they are.
    span: f32,
}

impl Gestures {
    pub fn touch(&mut self, id: u64, phase: Touch, at: Vec2, dispatcher: &mut Dispatcher) {
        match phase {
            Touch::Began => self.begin(id, at, dispatcher),
            Touch::Moved => self.slide(id, at, dispatcher),
            Touch::Ended => {
                // A flick may come with no word of the way between.
                self.slide(id, at, dispatcher);
                let tapper = self.fingers.get(&id).filter(|it| it.gesture == Gesture::Resting);
                if let Some(finger) = tapper {
                    finger.tap(dispatcher);
                }
                self.lift(id, dispatcher);
            }
            Touch::Cancelled => self.lift(id, dispatcher),
        }
    }

    /// Lets a list that was flung roll on. Call it once a frame.
    pub fn coast(&mut self, dispatcher: &mut Dispatcher) {
        let cx = &mut dispatcher.cx;
        if self.fingers.values().any(|finger| finger.gesture == Gesture::Scrolling) {
            self.momentum.measure(cx.elapsed);
            cx.animating = true;
        } else if self.momentum.is_rolling() && !cx.store.settings.reduced_motion {
            let distance = self.momentum.roll(cx.elapsed);
            cx.animating = true;
            dispatcher.scroll(distance);
        } else {
            self.momentum = Momentum::default();
        }
    }

    fn begin(&mut self, id: u64, at: Vec2, dispatcher: &mut Dispatcher) {
        self.lift(id, dispatcher);
        let Dispatcher { cx, pages, pointer, .. } = dispatcher;
        cx.notices.dismiss(cx.now);
        let board = pages.screen().view().map(|view| *view.projection());
        let board = board.filter(|projection| projection.tile > 0.0);
        let landing = match pointer.hotspot_at(at) {
            // A finger that stops a list chooses nothing in it.
            _ if std::mem::take(&mut self.momentum).is_fast() => Landing::Nothing,
            Some(spot) => spot.action.map_or(Landing::Nothing, Landing::Button),
            None if board.is_some_and(|it| it.area.contains(at)) => Landing::Board,
            None => Landing::Nothing,
        };
        let mut finger = Finger { anchor: at, at, landing, gesture: Gesture::Resting };
        let partner = self.fingers.iter_mut().find(|(_, other)| other.can_pinch());
        match (partner, board) {
            (Some((&partner, other)), Some(board)) if landing == Landing::Board => {
                other.let_go(dispatcher);
                let held = board.point_at(at.midpoint(other.at));
                let span = at.distance(other.at).max(STRIDE) / board.tile;
                finger.gesture = Gesture::Pinching(Pinch { partner, held, span });
                other.gesture = Gesture::Pinching(Pinch { partner: id, held, span });
            }
            // This lights up the button under it.
            _ => pointer.at = Some(at),
        }
        self.fingers.insert(id, finger);
    }

    fn slide(&mut self, id: u64, at: Vec2, dispatcher: &mut Dispatcher) {
        let Some(mut finger) = self.fingers.get(&id).copied() else { return };
        let moved = at - std::mem::replace(&mut finger.at, at);
        if finger.gesture == Gesture::Resting && at.distance(finger.anchor) > SLOP {
            finger.set_off(dispatcher);
        }
        match finger.gesture {
            Gesture::Straying | Gesture::Steering(_) => finger.steer(dispatcher),
            Gesture::Painting => dispatcher.point_at(at),
            Gesture::Scrolling => {
                self.momentum.push(-moved.y);
                dispatcher.scroll(-moved.y);
            }
            Gesture::Pinching(Pinch { partner, held, span }) => {
                let other = self.fingers.get(&partner).filter(|it| it.pinches_with(id));
                if let Some((other, view)) = other.zip(dispatcher.pages.screen().view()) {
                    let tile = at.distance(other.at).max(STRIDE) / span;
                    view.camera.hold(held, at.midpoint(other.at), tile);
                }
            }
            Gesture::Resting | Gesture::Spent => {}
        }
        self.fingers.insert(id, finger);
    }

    fn lift(&mut self, id: u64, dispatcher: &mut Dispatcher) {
        if let Some(finger) = self.fingers.remove(&id) {
            finger.let_go(dispatcher);
        }
    }
}

impl Finger {
    fn can_pinch(&self) -> bool {
        self.landing == Landing::Board
            && matches!(self.gesture, Gesture::Resting | Gesture::Straying | Gesture::Painting)
    }

    fn pinches_with(&self, id: u64) -> bool {
        matches!(self.gesture, Gesture::Pinching(pinch) if pinch.partner == id)
    }

    /// It has moved, and so will not tap.
    fn set_off(&mut self, dispatcher: &mut Dispatcher) {
        dispatcher.pointer.at = None;
        self.gesture = match dispatcher.dragging() {
            Dragging::Steers => Gesture::Straying,
            Dragging::Scrolls => Gesture::Scrolling,
            Dragging::Paints | Dragging::Explores if self.landing == Landing::Board => {
                self.put_pen_down(dispatcher);
                Gesture::Painting
            }
            Dragging::Explores => Gesture::Straying,
            Dragging::Paints => Gesture::Spent,
        };
    }

    /// Not as the finger lands, since a second one may follow to pinch.
    fn put_pen_down(&self, dispatcher: &mut Dispatcher) {
        dispatcher.point_at(self.anchor);
        dispatcher.press(Button::Left);
    }

    fn steer(&mut self, dispatcher: &mut Dispatcher) {
        let steers = matches!(dispatcher.dragging(), Dragging::Steers | Dragging::Explores);
        if self.at.distance(self.anchor) < STRIDE || !steers {
            return;
        }
        let way = nearest_direction(self.at - std::mem::replace(&mut self.anchor, self.at));
        if dispatcher.pages.screen().session().is_none() {
            // Where every step is a turn, a swipe is one step however long it is.
            self.gesture = Gesture::Spent;
            dispatcher.perform(Action::Move(way));
        } else if self.gesture != Gesture::Steering(way) {
            self.let_go(dispatcher);
            self.gesture = Gesture::Steering(way);
            dispatcher.hold(way);
        }
    }

    fn tap(&self, dispatcher: &mut Dispatcher) {
        match (self.landing, dispatcher.dragging()) {
            // The button may have gone while the finger rested on it.
            (Landing::Button(action), _) if dispatcher.pointer.can_click(action) => {
                dispatcher.perform(action)
            }
            (Landing::Board, Dragging::Paints) => self.put_pen_down(dispatcher),
            (Landing::Board, Dragging::Explores) => dispatcher.point_at(self.anchor),
            (Landing::Board, Dragging::Steers) => self.step_toward(dispatcher),
            _ => {}
        }
        dispatcher.pointer.release(dispatcher.pages.screen(), &mut dispatcher.cx);
    }

    /// One step from the prey toward the finger. On the prey, it waits a turn.
    fn step_toward(&self, dispatcher: &mut Dispatcher) {
        let Some(prey) = dispatcher.pages.screen().view().and_then(|it| it.prey_rect()) else {
            return;
        };
        if !prey.contains(self.anchor) {
            let way = nearest_direction(self.anchor - prey.centre());
            dispatcher.hold(way);
            dispatcher.session().release(way);
        } else if dispatcher.commands().offers(Action::Step) {
            dispatcher.perform(Action::Step);
        }
    }

    fn let_go(&self, dispatcher: &mut Dispatcher) {
        let Dispatcher { cx, pages, pointer, .. } = dispatcher;
        pointer.at = None;
        match self.gesture {
            Gesture::Steering(way) => dispatcher.session().release(way),
            Gesture::Painting => pointer.release(pages.screen(), cx),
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
