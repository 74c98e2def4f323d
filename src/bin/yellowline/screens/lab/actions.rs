//! What the keys and the pointer do in the lab.

use super::Lab;
use super::deck::Station;
use super::grip::Grip;
use super::roster::GUEST_NUMBER;
use crate::context::Context;
use crate::input::Action;
use crate::screens::kit::{Filer, Pointing, shifted};
use yellowline::lab::Exhibit;
use yellowline::rules::{Event, Kind, Line, Pos};

impl Lab {
    pub(super) fn perform(&mut self, action: Action, cx: &mut Context) {
        // A pointer that merely rests on the board must not hold the lesson back.
        self.hovered = None;
        match action {
            Action::Move(direction) => {
                self.is_on = self.is_on.or(Some(true));
                self.play(Event::Move(direction), cx);
            }
            Action::Advance if self.bench().is_over() => self.turn_to(1),
            Action::Advance if self.tutor.is_held() => self.go_on(cx),
            Action::Retreat if !self.bench().has_past() => self.turn_to(-1),
            Action::Step | Action::Advance => {
                self.is_on = Some(false);
                self.play(Event::Tick, cx);
            }
            Action::Undo | Action::Retreat => {
                self.is_on = Some(false);
                self.bench_mut().step_back();
                self.tutor.tell_all();
            }
            Action::Confirm => {
                self.is_on = Some(false);
                self.go_on(cx);
            }
            Action::Pause => {
                self.is_on = Some(!self.is_moving());
                if self.bench().is_settled() {
                    self.bench_mut().restart();
                }
            }
            Action::Restart => self.start_over(|station| station.bench.restart()),
            Action::Revert => self.start_over(Station::revert),
            Action::Swap => self.start_over(|station| station.bench.swap_ends()),
            Action::Next => self.turn_to(1),
            Action::Previous => self.turn_to(-1),
            Action::Slower | Action::Faster => {
                self.session.speed = shifted(self.session.speed, action)
            }
            Action::OtherPanel => self.shows_table ^= true,
            Action::Runner => self.bench_mut().change_runner(),
            Action::Paint => {
                let ahead = self.bench().tile_ahead();
                self.set_walls([ahead], self.bench().scene.grid.get(ahead).is_walkable());
            }
            Action::Number(number) => self.pick(number),
            Action::Present => {
                self.is_presenting = true;
                cx.remark("PgDn steps, and PgUp steps back. Esc leaves this view.");
            }
            Action::StopPresenting => self.is_presenting = false,
            Action::Reload => {
                if let Some(visitor) = &mut self.visitor {
                    visitor.reload(&self.deck.station().bench);
                }
                cx.remark("Your chaser starts afresh.");
            }
            Action::Details => self.details.ask(&self.bench().scene, cx),
            Action::CopyPlain => cx.copy(self.bench().staged().level().to_string()),
            Action::Save => self.file(Filer::save, cx),
            Action::SaveAs => self.filer.ask_for_path(self.deck.station().file.as_ref(), cx),
            Action::Open => self.ask_what_to_open(cx),
            _ => {}
        }
    }

    pub(super) fn follow_pointer(&mut self, pointing: Pointing, by_touch: bool) {
        let grid = &self.bench().scene.grid;
        match (pointing, self.grip) {
            (Pointing::Hover(tile), _) => {
                let is_on_board = tile.is_some_and(|it| grid.contains(it));
                if self.bench().scene.exhibit == Exhibit::Pixels && is_on_board {
                    (self.bench_mut().lure, self.is_on) = (tile, self.is_on.or(Some(true)));
                }
                self.hovered = tile;
            }
            (Pointing::Press(tile, button), _) => {
                let grip = Grip::at(tile, button, self.bench(), self.view.projection(), by_touch);
                self.hovered = None;
                if let Grip::Walls { build } = *self.grip.insert(grip) {
                    self.set_walls([tile], build);
                }
            }
            (Pointing::Drag { from, to }, Some(Grip::Walls { build })) => {
                self.set_walls(Line::new(from, to), build)
            }
            (Pointing::Drag { to, .. }, Some(Grip::End(start))) => {
                let to = grid.clamp(to);
                if self.bench_mut().carry(start, to) {
                    (self.grip, self.is_on) = (Some(Grip::End(start.and(Some(to)))), None);
                }
            }
            _ => self.grip = None,
        }
    }

    fn turn_to(&mut self, by: isize) {
        self.deck.turn(by);
        self.enter_scene();
    }

    /// Tells the next part of the lesson, and after its last takes the step.
    fn go_on(&mut self, cx: &mut Context) {
        let lesson = self.make_lesson();
        if lesson.is_none_or(|lesson| self.tutor.go_on(&lesson)) {
            self.play(Event::Tick, cx);
            if let Some(lesson) = self.make_lesson() {
                self.tutor.go_on(&lesson);
            }
        }
    }

    fn pick(&mut self, number: usize) {
        let was_explained = self.explained();
        if let Some(visitor) = &mut self.visitor {
            visitor.is_explained = number == GUEST_NUMBER;
        }
        if let Some(&kind) = Kind::ALL.get(number)
            // Coming from the guest's row is no second pick.
            && (was_explained.is_some() || self.explained() != Some(kind))
            && self.bench_mut().pick(kind)
        {
            self.is_on = None;
        }
        self.start_lesson();
    }

    fn start_over(&mut self, change: impl FnOnce(&mut Station)) {
        change(self.deck.station_mut());
        self.is_on = None;
        self.start_lesson();
    }

    /// No wall is built under the guest.
    fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let guest = self.visitor.as_ref().map(|visitor| visitor.guest.at());
        self.bench_mut().set_walls(tiles.into_iter().filter(|&it| Some(it) != guest), build);
    }
}
