//! Where each key and click goes.

use super::board::Lens;
use super::context::Chore;
use super::dialog::Dialog;
use super::input::{Action, Button, Chord, Input, Key};
use super::screen::Pointing;
use super::shell::Shell;
use glam::Vec2;
use yellowline::level::{Level, Source};
use yellowline::rules::{Direction, Pos};

/// What the player is holding.
#[derive(Default)]
pub struct Hands {
    pub pointer: Option<Vec2>,
    /// Our own list, since the system's "repeat" flag is wrong after the window loses focus.
    keys: Vec<HeldKey>,
    /// The last sign typed, until a key goes up.
    typed: Option<char>,
    drag: Option<Drag>,
}

struct HeldKey {
    key: Key,
    steers: Option<Direction>,
}

#[derive(Clone, Copy)]
enum Drag {
    Camera,
    /// Over the board, last on this tile.
    Tiles(Pos),
}

impl Shell {
    pub(super) fn receive(&mut self, input: Input) {
        match input {
            Input::KeyDown(chord) => self.key_down(chord),
            Input::KeyUp(key) => self.key_up(key),
            Input::Typed(symbol) => self.typed(symbol),
            Input::Pasted(text) => self.paste(&text),
            Input::PointerAt(pixel) => self.move_pointer(pixel / self.cx.scale),
            Input::ButtonDown(button) => self.press(button),
            Input::ButtonUp => self.end_drag(),
            Input::Wheel(notches) => self.turn_wheel(notches),
            Input::FocusLost => {
                (self.hands.keys, self.hands.typed) = (Vec::new(), None);
                self.suspend();
            }
        }
    }

    pub(super) fn end_drag(&mut self) {
        if let Some(Drag::Tiles(_)) = self.hands.drag.take() {
            self.with_screen(|screen, cx| screen.point(Pointing::Release, cx));
        }
    }

    fn prompt(&mut self) -> Option<&mut Dialog> {
        self.overlay
            .as_mut()
            .map(|overlay| &mut overlay.dialog)
            .filter(|dialog| dialog.takes_text())
    }

    fn key_down(&mut self, chord: Chord) {
        let key = chord.key;
        let is_repeat = self.hands.keys.iter().any(|held| held.key == key);
        let action = if let Some(dialog) = self.prompt() {
            dialog.edit_text(key);
            if chord == Key::Symbol('V').ctrl() {
                self.cx.chores.push(Chore::Paste);
            }
            let is_text = !chord.ctrl && matches!(key, Key::Symbol(_) | Key::Space);
            self.meaning(chord).filter(|_| !is_text)
        } else if !is_repeat
            && !chord.ctrl
            && self.overlay.is_none()
            && self.with_screen(|screen, cx| screen.capture(key, cx))
        {
            None
        } else {
            self.meaning(chord)
        };
        let steers = if let Some(Action::Move(way)) = action { Some(way) } else { None };
        if !is_repeat {
            self.hands.keys.push(HeldKey { key, steers });
        }
        let Some(action) = action.filter(|action| !is_repeat || action.repeats()) else { return };
        let now = self.cx.now;
        if steers.is_none_or(|way| self.steering().press(way, now)) {
            self.perform(action);
        }
    }

    fn key_up(&mut self, key: Key) {
        self.hands.typed = None;
        let (held, now) =
            (self.hands.keys.extract_if(.., |held| held.key == key).next(), self.cx.now);
        if let Some(direction) = held.and_then(|held| held.steers) {
            self.steering().release(direction, now);
        }
    }

    /// Digits and signs lie on other keys in other layouts, so they count by what they type.
    fn typed(&mut self, symbol: char) {
        let is_repeat = self.hands.typed.replace(symbol) == Some(symbol);
        if let Some(dialog) = self.prompt() {
            dialog.type_text(symbol.encode_utf8(&mut [0; 4]));
        } else if (symbol.is_ascii_digit() || symbol.is_ascii_punctuation())
            && let Some(action) = self.meaning(Key::Symbol(symbol).plain())
            && (!is_repeat || action.repeats())
        {
            self.perform(action);
        }
    }

    fn paste(&mut self, text: &str) {
        if let Some(dialog) = self.prompt() {
            return dialog.type_text(text);
        }
        let source =
            Source::read("the clipboard", text.as_bytes()).map_err(|error| error.to_string());
        match source
            .and_then(|source| Level::from_chat(source.text()).map_err(|fault| fault.to_string()))
        {
            Ok(level) => self.with_screen(|screen, cx| screen.paste(level, cx)),
            Err(_) if text.trim().is_empty() => self.cx.remark("The clipboard holds no text."),
            Err(fault) => self.cx.warn(format!("That is not a level: {fault}.")),
        }
    }

    /// The lens of the screen's board, if the pointer can reach one.
    fn lens(&mut self) -> Option<Lens> {
        let lens = self.with_screen(|screen, _| Some(*screen.view()?.lens()));
        lens.filter(|lens| lens.tile > 0.0 && self.overlay.is_none())
    }

    fn move_pointer(&mut self, pointer: Vec2) {
        let moved = pointer - self.hands.pointer.replace(pointer).unwrap_or(pointer);
        let Some(lens) = self.lens() else { return };
        let to = lens.tile_at(pointer);
        let pointing = match self.hands.drag {
            None => Pointing::Hover(lens.area.contains(pointer).then_some(to)),
            Some(Drag::Tiles(from)) if from != to => {
                self.hands.drag = Some(Drag::Tiles(to));
                Pointing::Drag { from, to }
            }
            Some(Drag::Tiles(_)) => return,
            Some(Drag::Camera) => {
                return self.with_screen(|screen, _| {
                    screen.view().into_iter().for_each(|view| view.camera.pan(moved))
                });
            }
        };
        self.with_screen(|screen, cx| screen.point(pointing, cx));
    }

    fn press(&mut self, button: Button) {
        self.end_drag();
        self.notices.dismiss(self.cx.now);
        let Some(pointer) = self.hands.pointer else { return };
        if let Some(spot) = self.hotspots.iter().rfind(|spot| spot.rect.contains(pointer)) {
            if let Some(action) = spot.action.filter(|_| button == Button::Left) {
                self.perform(action);
            }
        } else if button == Button::Middle {
            self.hands.drag = Some(Drag::Camera);
        } else if let Some(lens) = self.lens().filter(|lens| lens.area.contains(pointer)) {
            let tile = lens.tile_at(pointer);
            self.hands.drag = Some(Drag::Tiles(tile));
            self.with_screen(|screen, cx| screen.point(Pointing::Press(tile, button), cx));
        }
    }

    fn turn_wheel(&mut self, notches: isize) {
        let anchor = self.hands.pointer;
        let zoomed = self.overlay.is_none()
            && self.with_screen(|screen, _| {
                screen.view().map(|view| view.camera.zoom(notches, anchor)).is_some()
            });
        if !zoomed {
            self.perform(Action::Move(if notches > 0 { Direction::Up } else { Direction::Down }));
        }
    }
}
