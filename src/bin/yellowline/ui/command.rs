//! Commands: the actions that a screen offers, each with a shortcut and a label.

use crate::input::{self, AnyAction, Shortcut, shortcut};
use crate::ui::navigation::Mode;
use crate::ui::widgets::ListAction;
use std::path::PathBuf;
use yellowline::rules::Direction;

/// One thing that the user can do now. The shell makes its key binding, its menu entry and its
/// footer button from this.
#[derive(Clone)]
pub struct Command {
    /// The action to carry out, or `None` for an entry that only describes the arrow keys.
    pub action: Option<AnyAction>,
    pub shortcut: Shortcut,
    pub label: String,
    pub placement: Placement,
    /// Whether a finger does it by a gesture, so that a phone's menu leaves it out.
    pub is_keyboard_only: bool,
}

/// Where a command is listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// In the menu, and in the footer as far as there is room.
    Footer,
    Menu,
    Hidden,
}

impl Command {
    pub fn footer(
        action: impl Into<AnyAction>,
        shortcut: Shortcut,
        label: impl Into<String>,
    ) -> Self {
        let (action, label) = (Some(action.into()), label.into());
        Self { action, shortcut, label, placement: Placement::Footer, is_keyboard_only: false }
    }

    pub fn menu(
        action: impl Into<AnyAction>,
        shortcut: Shortcut,
        label: impl Into<String>,
    ) -> Self {
        Self { placement: Placement::Menu, ..Self::footer(action, shortcut, label) }
    }

    pub fn hidden(action: impl Into<AnyAction>, shortcut: Shortcut) -> Self {
        Self { placement: Placement::Hidden, ..Self::footer(action, shortcut, "") }
    }

    /// Says in the footer what the arrow keys do.
    pub fn arrows(label: &str) -> Self {
        let (shortcut, label) = (shortcut::moving(Direction::Up), label.into());
        Self { action: None, shortcut, label, placement: Placement::Footer, is_keyboard_only: true }
    }

    /// Says in the menu what Shift and the arrow keys do.
    pub fn shifted_arrows(label: &str) -> Self {
        let shortcut = shortcut::shifted_arrow(Direction::Up);
        Self { shortcut, placement: Placement::Menu, ..Self::arrows(label) }
    }

    /// The commands that turn the pages of a long list.
    pub fn paging() -> [Self; 2] {
        [
            Self::menu(ListAction::PreviousPage, shortcut::PAGE_UP, "Page up").keyboard_only(),
            Self::menu(ListAction::NextPage, shortcut::PAGE_DOWN, "Page down").keyboard_only(),
        ]
    }

    pub fn keyboard_only(self) -> Self {
        Self { is_keyboard_only: true, ..self }
    }

    pub fn in_footer(self) -> Self {
        Self { placement: Placement::Footer, ..self }
    }

    pub fn in_footer_if(self, condition: bool) -> Self {
        Self { placement: if condition { Placement::Footer } else { Placement::Menu }, ..self }
    }

    /// Whether this is the command for `action`.
    pub fn is(&self, action: impl input::Action) -> bool {
        self.action.as_ref().and_then(AnyAction::get) == Some(action)
    }
}

/// What the shell carries out itself, on any screen. A screen may list one of these among its own
/// commands, to give it a better label or a place in the footer.
#[derive(Clone, Debug, PartialEq)]
pub enum ShellAction {
    Menu,
    /// Opens the list of modes, on a phone.
    ModeMenu,
    Show(Mode),
    /// Goes this many tabs on, or back.
    StepMode(isize),
    Back,
    /// Closes the screen, as `Back` does, by the key that opened it.
    CloseScreen,
    Settings,
    Legend,
    Mute,
    FullScreen,

    /// Zooms in by this many steps, or out.
    Zoom(isize),
    Pan(Direction),
    FitBoard,

    Paste,
    CopyLevel,
    CopyLink,
    EditCopy,
    /// Saves what is on screen as a text file, in the browser.
    Download,
    SavePng,
    SaveSvg,
    SaveGif,
    StopGif,
    /// Downloads these damaged files, and removes them from the browser's storage.
    RemoveDamaged(Vec<PathBuf>),

    Quit,
    QuitAfterGif,
    QuitWithoutGif,
    /// Quits although some changes cannot be saved.
    QuitAnyway,
}

impl input::Action for ShellAction {}
