//! The settings page.

use crate::draw::board::Biome;
use crate::draw::paint::{Align, Art, Canvas, Font, Rect, TOUCH_TARGET};
use crate::input::{self, Key, Keymap, shortcut};
use crate::platform::Sound;
use crate::screens::common::draw_backdrop;
use crate::store::{Settings, ThemeName};
use crate::ui::widgets::{List, ListAction, Row};
use crate::ui::{Actions, Command, Context, Drag, Event, Hud, Screen, ScreenParts};
use yellowline::rules::Direction;

/// A setting that steps through a few values.
struct Stepper {
    name: &'static str,
    about: &'static str,
    value: fn(&Settings) -> String,
    /// Moves the setting some steps up or down, and stops at its limits.
    shift: fn(&mut Settings, isize),
}

fn on_off(on: bool) -> String {
    if on { "On" } else { "Off" }.into()
}

/// `value` moved by `steps` of `size`, and kept between `min` and `max`.
fn stepped(value: u16, steps: isize, size: isize, min: isize, max: isize) -> u16 {
    (value as isize + steps * size).clamp(min, max) as u16
}

const STEPPERS: [Stepper; 8] = [
    Stepper {
        name: "Game speed",
        about: "Scales the predators' tick and your running together.",
        value: |it| it.speed.to_string(),
        shift: |it, steps| it.speed = it.speed.shifted(steps),
    },
    Stepper {
        name: "Delay before a run",
        about: "How long a key or a swipe is held before the prey runs.",
        value: |it| format!("{} ms", it.run_delay),
        shift: |it, steps| it.run_delay = stepped(it.run_delay, steps, 25, 75, 500),
    },
    Stepper {
        name: "Effects",
        about: "Everything that makes a sound also shows on the board.",
        value: |it| format!("{}%", it.volume),
        shift: |it, steps| it.volume = stepped(it.volume.into(), steps, 10, 0, 100) as u8,
    },
    Stepper {
        name: "Music",
        about: "It plays while you do, and fades when you stop.",
        value: |it| format!("{}%", it.music),
        shift: |it, steps| it.music = stepped(it.music.into(), steps, 10, 0, 100) as u8,
    },
    Stepper {
        name: "Sound",
        about: "Switches sound off and keeps the volumes.",
        value: |it| on_off(!it.muted),
        shift: |it, steps| it.muted = steps < 0,
    },
    Stepper {
        name: "Theme",
        about: "The light theme suits a projector.",
        value: |it| it.theme.to_string(),
        shift: |it, steps| it.theme = if steps < 0 { ThemeName::Dark } else { ThemeName::Light },
    },
    Stepper {
        name: "Reduced motion",
        about: "Pieces jump from tile to tile, and effects only fade.",
        value: |it| on_off(it.reduced_motion),
        shift: |it, steps| it.reduced_motion = steps > 0,
    },
    Stepper {
        name: "Danger marks",
        about: "In puzzles, claws mark where the prey would be caught this turn.",
        value: |it| on_off(it.danger_marks),
        shift: |it, steps| it.danger_marks = steps > 0,
    },
];

/// A click on the minus or the plus of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adjust {
    row: usize,
    steps: isize,
}

impl input::Action for Adjust {}

/// A list of the steppers, then a row for each shortcut that can be given a key, then one that
/// resets those keys.
#[derive(Default)]
pub struct SettingsPage {
    list: List,
    /// The name of the shortcut whose new key is being waited for.
    rebinding: Option<&'static str>,
}

/// Changes a setting, with a sound that also lets the user hear a new volume.
fn shift(stepper: &'static Stepper, steps: isize, cx: &mut Context) {
    (stepper.shift)(cx.store.settings.edit(), steps);
    cx.play(Sound::Berry(0));
}

/// Draws the value between a minus and a plus, at the right of `rect`.
fn draw_stepper(canvas: &mut Canvas, mut rect: Rect, row: usize, value: &str) {
    let side = rect.height() + 2.0;
    canvas.icon_button(rect.cut_right(side), Adjust { row, steps: 1 }, Art::Plus);
    canvas.text(rect.cut_right(56.0), Align::Centre, value, Font::BODY.bold(), canvas.theme.text);
    canvas.icon_button(rect.cut_right(side), Adjust { row, steps: -1 }, Art::Minus);
}

impl SettingsPage {
    fn choose(&mut self, row: usize, cx: &mut Context) {
        if let Some(stepper) = STEPPERS.get(row) {
            // Past the last value comes the first, so that clicks alone reach them all.
            let mut next = cx.store.settings.clone();
            (stepper.shift)(&mut next, 1);
            shift(stepper, if next == *cx.store.settings { -100 } else { 1 }, cx);
        } else if let Some(shortcut) = shortcut::ASSIGNABLE.get(row - STEPPERS.len()) {
            self.rebinding = shortcut.setting;
        } else {
            cx.store.settings.edit().keys.clear();
        }
    }

    /// Gives `key` to the shortcut that is waiting for one.
    fn rebind(&mut self, key: Key, cx: &mut Context) {
        let Some(name) = self.rebinding.take() else { return };
        if Key::assignable().any(|each| each == key) {
            let settings = cx.store.settings.edit();
            settings.keys.retain(|_, old| *old != key.to_string());
            settings.keys.insert(name.into(), key.to_string());
            cx.inform(format!(
                "{key} now means {name} and nothing else. What it did before is in the menu."
            ));
        } else if key != Key::Escape {
            cx.inform(format!(
                "{key} keeps its meaning. Choose a letter, Space, Backspace or Delete."
            ));
        }
    }
}

impl Actions for SettingsPage {
    type Action = Adjust;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        vec![
            Command::arrows("Choose and change"),
            Command::footer(ListAction::Confirm, shortcut::CONFIRM, "Change"),
        ]
    }

    fn act(&mut self, Adjust { row, steps }: Adjust, cx: &mut Context) {
        self.list.selected = row;
        self.rebinding = None;
        shift(&STEPPERS[row], steps, cx);
    }
}

impl Screen for SettingsPage {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match (&event, STEPPERS.get(self.list.selected)) {
            (&Event::KeyCaptured(key), _) => self.rebind(key, cx),
            (Event::Move(Direction::Left), Some(stepper)) => shift(stepper, -1, cx),
            (Event::Move(Direction::Right), Some(stepper)) => shift(stepper, 1, cx),
            _ if let Some(action) = event.for_list() => {
                self.rebinding = None;
                if let Some(row) = self.list.act(action) {
                    self.choose(row, cx);
                }
            }
            _ => {}
        }
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts {
            drag: Drag::Scrolls,
            captures_next_key: self.rebinding.is_some(),
            ..ScreenParts::default()
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        let settings = &*cx.store.settings;
        let keymap = Keymap::new(&settings.keys);
        let steppers = STEPPERS.iter().map(|it| Row::new(it.name, ""));
        let keys = shortcut::ASSIGNABLE.map(|it| {
            let chords: Vec<String> =
                keymap.chords(it).take(4).map(|key| key.to_string()).collect();
            let detail = if self.rebinding == it.setting {
                "Press a key…".into()
            } else if chords.is_empty() {
                "none".into()
            } else {
                chords.join("  ")
            };
            Row::new(format!("Key for {}", it.setting.unwrap_or_default()), detail)
        });
        let keys =
            keys.into_iter().chain([Row::new("Reset the keys", "")]).filter(|_| !cx.is_touch_input);
        self.list.rows = steppers.chain(keys).collect();
        self.list.selected = self.list.selected.min(self.list.rows.len() - 1);
        let height = self.list.rows.len() as f32 * List::row_height(cx.form_factor);
        let columns = if area.height() < height && area.width() > 600.0 { 2 } else { 1 };
        let mut place = area.strip(area.width().min(240.0 + 240.0 * columns as f32), Align::Centre);
        if cx.form_factor.is_compact() {
            place = place
                .inset(6.0, 4.0)
                .cut_top(self.list.rows.len().div_ceil(columns) as f32 * TOUCH_TARGET);
        }
        self.list.lay_out(place, columns, cx.form_factor);
    }

    fn hud(&self, _cx: &Context) -> Hud {
        let about = match STEPPERS.get(self.list.selected) {
            Some(stepper) => stepper.about,
            None if self.rebinding.is_some() => {
                "Press a letter, Space, Backspace or Delete. Esc cancels."
            }
            None => "A key you choose works beside the usual ones, and loses its old meaning.",
        };
        let help = "Settings are saved as you change them.";
        Hud { title: "Settings".into(), caption: about.into(), help, ..Hud::default() }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        draw_backdrop(canvas, &Biome::default(), self.list.area);
        self.list.draw_with(canvas, |canvas, row, rect| {
            if let Some(stepper) = STEPPERS.get(row) {
                draw_stepper(canvas, rect, row, &(stepper.value)(&cx.store.settings));
            }
        });
    }
}
