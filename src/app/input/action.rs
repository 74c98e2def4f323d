//! Everything that a player can ask for.

use yellowline::rules::Direction;

/// The tabs of the mode bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// The level given to `yellowline play`. Without one, there is no such tab.
    Level,
    Chase,
    Arcade,
    Puzzles,
    Lab,
    Editor,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Level, Self::Chase, Self::Arcade, Self::Puzzles, Self::Lab, Self::Editor];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Go on with the main thing that the screen proposes.
    Confirm,
    Pause,
    /// Let one tick pass.
    Step,
    Restart,
    Undo,
    Redo,
    Slower,
    Faster,
    Next,
    Previous,
    /// A number key: a tool, or a kind of predator. Counted from 0.
    Number(usize),
    /// A click on an entry of a list.
    Pick(usize),
    Hint,
    Watch,
    WatchLast,
    WatchBest,
    DangerMarks,
    Generate,
    Runner,
    Swap,
    Paint,
    Erase,
    Details,
    TryRealTime,
    TryTurns,
    New,
    Open,
    Save,
    SaveAs,
    Copy,
    Paste,
    EditCopy,
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    Back,
    Menu,
    Show(Mode),
    NextMode,
    PreviousMode,
    Settings,
    Mute,
    FullScreen,
    Quit,
}

impl Action {
    /// Whether it also closes the screen that it opens.
    pub fn toggles(self) -> bool {
        matches!(
            self,
            Self::TryTurns | Self::TryRealTime | Self::Watch | Self::Open | Self::Settings
        )
    }

    /// Whether holding its key does it again, at the system's rate. Moves have their own repeat.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Pan(_) | Self::ZoomIn | Self::ZoomOut)
    }
}
