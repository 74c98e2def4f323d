//! The HUD (heads-up display): what a screen asks the shell to show round it. That is a title,
//! statistics, a caption, a banner, and the buttons of a phone.

use crate::draw::paint::{Art, Color, Font, Theme};
use crate::input::AnyAction;

/// The heads-up display: what a screen asks the shell to show round it.
#[derive(Default)]
pub struct Hud {
    pub title: String,
    pub stats: Vec<Stat>,
    /// A line or two below the board.
    pub caption: String,
    pub banner: Option<Banner>,
    /// A few sentences for the top of the menu.
    pub help: &'static str,
    /// The touch buttons: at most six, with the most used one last.
    pub buttons: Vec<TouchButton>,
}

/// A figure in the heading, such as the score.
pub struct Stat {
    pub name: &'static str,
    pub value: String,
    pub tone: Tone,
}

impl Stat {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self { name, value: value.to_string(), tone: Tone::Plain }
    }

    pub fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The width that the value would have with the widest digits, so that it does not jitter as
    /// it counts.
    pub fn value_width(&self, font: Font) -> f32 {
        let widest = self.value.replace(|it: char| it.is_ascii_digit(), "0");
        font.width(&widest).max(font.width(&self.value))
    }
}

/// A large message over the board, such as "Caught".
pub struct Banner {
    pub title: String,
    pub detail: String,
    pub tone: Tone,
    pub has_star: bool,
    /// The actions to show as buttons. Each takes its label and its key from its command.
    pub buttons: Vec<AnyAction>,
}

impl Banner {
    pub fn new(tone: Tone, title: impl Into<String>, detail: impl Into<String>) -> Self {
        let (title, detail) = (title.into(), detail.into());
        Self { title, detail, tone, has_star: false, buttons: Vec::new() }
    }

    pub fn button(mut self, action: impl Into<AnyAction>) -> Self {
        self.buttons.push(action.into());
        self
    }
}

/// Whether a message is good news or bad, which decides its colour.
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

/// A button for a thumb. It is dimmed while the screen has no command with its action.
pub struct TouchButton {
    pub action: AnyAction,
    pub icon: Art,
    /// One or two short words.
    pub label: &'static str,
}

impl TouchButton {
    pub fn new(action: impl Into<AnyAction>, icon: Art, label: &'static str) -> Self {
        Self { action: action.into(), icon, label }
    }

    pub fn undo(action: impl Into<AnyAction>) -> Self {
        Self::new(action, Art::Undo, "Undo")
    }

    pub fn redo(action: impl Into<AnyAction>) -> Self {
        Self::new(action, Art::Redo, "Redo")
    }

    pub fn restart(action: impl Into<AnyAction>) -> Self {
        Self::new(action, Art::Restart, "Restart")
    }

    /// Shows Pause while something runs, and otherwise `label` for starting it.
    pub fn pause_or(action: impl Into<AnyAction>, label: &'static str, is_running: bool) -> Self {
        match is_running {
            true => Self::new(action, Art::Pause, "Pause"),
            false => Self::new(action, Art::Play, label),
        }
    }
}
