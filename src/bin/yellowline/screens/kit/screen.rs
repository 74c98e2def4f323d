//! What every screen is.

use super::{Control, Dragging};
use crate::board::BoardView;
use crate::context::Context;
use crate::input::{Action, Button, Key};
use crate::link::Link;
use crate::navigation::Request;
use crate::paint::{Canvas, Color, Font, Rect, Theme};
use crate::picture::Film;
use yellowline::level::Level;
use yellowline::play::Session;
use yellowline::rules::{Direction, Pos};

/// One page of the game. Each frame brings its actions and ticks, then `update`, then `draw`.
pub trait Screen {
    /// What the player can do now. Keys, the footer and the menu all follow from this list.
    fn offers(&self, cx: &Context) -> Vec<Offer>;

    /// The offers that get a button on a phone: at most six, and the most used last.
    fn controls(&self, _cx: &Context) -> Vec<Control> {
        Vec::new()
    }

    /// Does one of the offers, a move, or a click on one of its own buttons.
    fn act(&mut self, action: Action, cx: &mut Context);

    /// Takes in finished work, and lays itself out in `area`.
    fn update(&mut self, area: Rect, cx: &mut Context);

    fn labels(&self, cx: &Context) -> Labels;

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        if let Some(view) = self.view() {
            view.draw(canvas);
        }
    }

    /// Its clock and held keys, if it runs in real time.
    fn session(&mut self) -> Option<&mut Session> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) {}

    /// The player has turned away: to a menu, another mode or another window.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Its board, if it has one, to zoom, pan and point at.
    fn view(&mut self) -> Option<&mut BoardView> {
        None
    }

    fn point(&mut self, _pointing: Pointing, _cx: &mut Context) {}

    fn dragging(&self) -> Dragging {
        Dragging::Steers
    }

    /// Whether a click on the board steps toward it, and a held button runs there.
    fn runs_to_the_mouse(&self) -> bool {
        false
    }

    /// A finger has moved its list on by `distance`.
    fn scroll(&mut self, _distance: f32) {}

    /// The level on screen, to copy or to edit. Only screens with a view are asked.
    fn level(&self) -> Option<Level> {
        None
    }

    /// The part of it that a still picture shows, if that is more than its board.
    fn slide(&self) -> Option<Rect> {
        None
    }

    /// What to save, if it offers [`Action::SaveGif`].
    fn film(&self) -> Option<Film> {
        None
    }

    /// What a link to this screen carries.
    fn link(&self, _cx: &Context) -> Option<Link> {
        self.level().map(Link::Level)
    }

    /// The screen above it, which showed `level`, has closed.
    fn return_from(&mut self, _level: &Level) {}

    fn paste(&mut self, level: Level, cx: &mut Context) {
        cx.request(Request::Follow(Link::Level(level)));
    }

    /// Takes pasted text before it is read as levels, and tells whether it did.
    fn paste_text(&mut self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// Whether it is shown to a room: twice as large, and with no bars round it.
    fn is_presenting(&self) -> bool {
        false
    }

    /// Its dialog has closed.
    fn answer(&mut self, _cx: &mut Context) {}

    /// Takes a key before it is given a meaning, and tells whether it did.
    fn capture(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }
}

/// What the pointer did on the board. Tiles may lie beyond its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// `None` away from the board's area.
    Hover(Option<Pos>),
    Press(Pos, Button),
    Drag {
        from: Pos,
        to: Pos,
    },
    Release,
}

#[derive(Clone)]
pub struct Offer {
    pub action: Action,
    pub label: String,
    pub in_footer: bool,
}

impl Offer {
    /// An offer that the footer shows, as far as there is room.
    pub fn main(action: Action, label: impl Into<String>) -> Self {
        Self { action, label: label.into(), in_footer: true }
    }

    /// An offer that only the menu shows.
    pub fn more(action: Action, label: impl Into<String>) -> Self {
        Self { in_footer: false, ..Self::main(action, label) }
    }

    /// Says what the arrow keys do.
    pub fn arrows(label: &str) -> Self {
        Self::main(Action::Move(Direction::Up), label)
    }
}

/// The words around a screen's own drawing.
#[derive(Default)]
pub struct Labels {
    pub title: String,
    pub stats: Vec<Stat>,
    /// A line or two below the board.
    pub caption: String,
    pub banner: Option<Banner>,
    /// A few sentences for the menu.
    pub help: &'static str,
}

pub struct Stat {
    pub name: &'static str,
    pub value: String,
    pub tone: Tone,
}

impl Stat {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self { name, value: value.to_string(), tone: Tone::Plain }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// As wide as with the widest digits, so that a running figure moves nothing.
    pub fn value_width(&self, font: Font) -> f32 {
        let widest = self.value.replace(|it: char| it.is_ascii_digit(), "0");
        font.width(&widest).max(font.width(&self.value))
    }
}

pub struct Banner {
    pub title: String,
    pub detail: String,
    pub tone: Tone,
    pub has_star: bool,
    /// Offers to show as buttons.
    pub buttons: &'static [Action],
}

impl Banner {
    pub fn new(tone: Tone, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { title: title.into(), detail: detail.into(), tone, has_star: false, buttons: &[] }
    }

    pub fn leading_to(self, buttons: &'static [Action]) -> Self {
        Self { buttons, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Plain => theme.text,
            Self::Good => theme.good,
            Self::Bad => theme.bad,
        }
    }
}
