//! The settings page.

use super::kit::*;
use crate::board::Setting;
use crate::context::Context;
use crate::input::{Action, Key, Keymap};
use crate::paint::{Align, Art, Canvas, FINGER, Font, Rect};
use crate::platform::Sound;
use crate::store::{Settings, ThemeName};
use crate::widgets::{List, Row};
use yellowline::rules::Direction;

/// One setting with a few values.
struct Dial {
    name: &'static str,
    about: &'static str,
    value: fn(&Settings) -> String,
    /// Moves it some notches up or down, as far as it goes.
    shift: fn(&mut Settings, isize),
}

fn on_off(on: bool) -> String {
    if on { "On" } else { "Off" }.into()
}

fn notched(value: u16, notches: isize, notch: isize, least: isize, most: isize) -> u16 {
    (value as isize + notches * notch).clamp(least, most) as u16
}

const DIALS: [Dial; 8] = [
    Dial {
        name: "Game speed",
        about: "Scales the predators' tick and your running together.",
        value: |it| it.speed.to_string(),
        shift: |it, notches| it.speed = it.speed.shifted(notches),
    },
    Dial {
        name: "Delay before a run",
        about: "How long a key or a swipe is held before the prey runs.",
        value: |it| format!("{} ms", it.run_delay),
        shift: |it, notches| it.run_delay = notched(it.run_delay, notches, 25, 75, 500),
    },
    Dial {
        name: "Effects",
        about: "Everything that makes a sound also shows on the board.",
        value: |it| format!("{}%", it.volume),
        shift: |it, notches| it.volume = notched(it.volume.into(), notches, 10, 0, 100) as u8,
    },
    Dial {
        name: "Music",
        about: "It plays while you do, and fades when you stop.",
        value: |it| format!("{}%", it.music),
        shift: |it, notches| it.music = notched(it.music.into(), notches, 10, 0, 100) as u8,
    },
    Dial {
        name: "Sound",
        about: "Switches sound off and keeps the volumes.",
        value: |it| on_off(!it.muted),
        shift: |it, notches| it.muted = notches < 0,
    },
    Dial {
        name: "Theme",
        about: "The light theme suits a projector.",
        value: |it| it.theme.to_string(),
        shift: |it, notches| {
            it.theme = if notches < 0 { ThemeName::Dark } else { ThemeName::Light }
        },
    },
    Dial {
        name: "Reduced motion",
        about: "Pieces jump from tile to tile, and effects only fade.",
        value: |it| on_off(it.reduced_motion),
        shift: |it, notches| it.reduced_motion = notches > 0,
    },
    Dial {
        name: "Danger marks",
        about: "In puzzles, claws mark where the prey would be caught this turn.",
        value: |it| on_off(it.danger_marks),
        shift: |it, notches| it.danger_marks = notches > 0,
    },
];

/// The dials, then a row for each key that can be assigned, then one that resets them.
#[derive(Default)]
pub struct SettingsPage {
    list: List,
    /// The name of the action whose new key is being waited for.
    listening: Option<&'static str>,
}

fn shift(dial: &'static Dial, notches: isize, cx: &mut Context) {
    (dial.shift)(cx.store.settings.edit(), notches);
    cx.play(Sound::Berry(0));
}

/// A minus and a plus, at the right of `rect`.
fn draw_stepper(canvas: &mut Canvas, mut rect: Rect, row: usize, value: &str) {
    let side = rect.height() + 2.0;
    canvas.sign_button(rect.cut_right(side), Action::Adjust { row, notches: 1 }, Art::Plus);
    canvas.text(rect.cut_right(56.0), Align::Centre, value, Font::BODY.bold(), canvas.theme.text);
    canvas.sign_button(rect.cut_right(side), Action::Adjust { row, notches: -1 }, Art::Minus);
}

impl SettingsPage {
    fn choose(&mut self, row: usize, cx: &mut Context) {
        if let Some(dial) = DIALS.get(row) {
            // Past the last value comes the first, so that clicks alone reach them all.
            let mut next = cx.store.settings.clone();
            (dial.shift)(&mut next, 1);
            shift(dial, if next == *cx.store.settings { -100 } else { 1 }, cx);
        } else if let Some(assignable) = Keymap::ASSIGNABLE.get(row - DIALS.len()) {
            self.listening = Some(assignable.name);
        } else {
            cx.store.settings.edit().keys.clear();
        }
    }
}

impl Screen for SettingsPage {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        vec![Offer::arrows("Choose and change"), Offer::main(Action::Confirm, "Change")]
    }

    fn dragging(&self) -> Dragging {
        Dragging::Scrolls
    }

    fn scroll(&mut self, distance: f32) {
        self.list.scroll(distance);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.listening = None;
        match (action, DIALS.get(self.list.selected)) {
            (Action::Adjust { row, notches }, _) => {
                self.list.selected = row;
                if let Some(dial) = DIALS.get(row) {
                    shift(dial, notches, cx);
                }
            }
            (Action::Move(Direction::Left), Some(dial)) => shift(dial, -1, cx),
            (Action::Move(Direction::Right), Some(dial)) => shift(dial, 1, cx),
            _ if let Some(row) = self.list.act(action) => self.choose(row, cx),
            _ => {}
        }
    }

    fn capture(&mut self, key: Key, cx: &mut Context) -> bool {
        let Some(name) = self.listening.take() else { return false };
        if Key::assignable().any(|each| each == key) {
            let settings = cx.store.settings.edit();
            settings.keys.retain(|_, old| *old != key.to_string());
            settings.keys.insert(name.into(), key.to_string());
            cx.remark(format!(
                "{key} now means {name} and nothing else. What it did before is in the menu."
            ));
        } else if key != Key::Escape {
            cx.remark(format!(
                "{key} keeps its meaning. Choose a letter, Space, Backspace or Delete."
            ));
        }
        true
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        let settings = &*cx.store.settings;
        let keymap = Keymap::new(&settings.keys);
        let dials = DIALS.iter().map(|it| Row::new(it.name, ""));
        let keys = Keymap::ASSIGNABLE.iter().map(|it| {
            let chords: Vec<String> =
                keymap.chords(it.action).take(4).map(|key| key.to_string()).collect();
            let detail = if self.listening == Some(it.name) {
                "Press a key…".into()
            } else if chords.is_empty() {
                "none".into()
            } else {
                chords.join("  ")
            };
            Row::new(format!("Key for {}", it.name), detail)
        });
        let keys = keys.chain([Row::new("Reset the keys", "")]).filter(|_| !cx.by_touch);
        self.list.rows = dials.chain(keys).collect();
        self.list.selected = self.list.selected.min(self.list.rows.len() - 1);
        let height = self.list.rows.len() as f32 * List::row_height(cx.form);
        let columns = if area.height() < height && area.width() > 600.0 { 2 } else { 1 };
        let mut place = area.strip(area.width().min(240.0 + 240.0 * columns as f32), Align::Centre);
        if cx.form.is_compact() {
            place = place
                .inset(6.0, 4.0)
                .cut_top(self.list.rows.len().div_ceil(columns) as f32 * FINGER);
        }
        self.list.lay_out(place, columns, cx.form);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let about = match DIALS.get(self.list.selected) {
            Some(dial) => dial.about,
            None if self.listening.is_some() => {
                "Press a letter, Space, Backspace or Delete. Esc cancels."
            }
            None => "A key you choose works beside the usual ones, and loses its old meaning.",
        };
        let help = "Settings are saved as you change them.";
        Labels { title: "Settings".into(), caption: about.into(), help, ..Labels::default() }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        draw_backdrop(canvas, &Setting::default(), self.list.area);
        self.list.draw_with(canvas, |canvas, row, rect| {
            if let Some(dial) = DIALS.get(row) {
                draw_stepper(canvas, rect, row, &(dial.value)(&cx.store.settings));
            }
        });
    }
}
