//! What a screen says about being played with fingers.

use crate::input::Action;
use crate::paint::Art;

/// What one finger does as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dragging {
    /// As the arrow keys do.
    Steers,
    /// As the mouse does on the board.
    Paints,
    /// The same, but a tap only points, as the mouse does with no button down. Off the board, it steers.
    Explores,
    Scrolls,
}

/// A button for a thumb. While its action is not on offer it is dimmed, so that none ever moves.
#[derive(Clone, Copy)]
pub struct Control {
    pub action: Action,
    pub sign: Art,
    /// One short word or two.
    pub label: &'static str,
}

impl Control {
    pub const UNDO: Self = Self::new(Action::Undo, Art::Undo, "Undo");
    pub const REDO: Self = Self::new(Action::Redo, Art::Redo, "Redo");
    pub const RESTART: Self = Self::new(Action::Restart, Art::Restart, "Restart");
    pub const SLOWER: Self = Self::new(Action::Slower, Art::Minus, "Slower");
    pub const FASTER: Self = Self::new(Action::Faster, Art::Plus, "Faster");
    const PAUSE: Self = Self::new(Action::Pause, Art::Pause, "Pause");
    pub const STEP: Self = Self::new(Action::Step, Art::StepOn, "Step");
    pub const REWIND: Self = Self::new(Action::Undo, Art::StepBack, "Rewind");
    pub const TODAY: Self = Self::new(Action::SeedOfTheDay, Art::Calendar, "Today's");

    pub const fn new(action: Action, sign: Art, label: &'static str) -> Self {
        Self { action, sign, label }
    }

    /// Pause while something runs, and otherwise the way to start it.
    pub fn pause_or(label: &'static str, is_running: bool) -> Self {
        if is_running { Self::PAUSE } else { Self::new(Action::Pause, Art::Play, label) }
    }
}
