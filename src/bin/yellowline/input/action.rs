//! Everything that a player can ask for.

use crate::navigation::Mode;
use yellowline::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Go on with the main thing that the screen proposes.
    Confirm,
    Pause,
    /// Let one tick pass.
    Step,
    /// Let the ticks of a safe stand come faster.
    Hurry,
    Restart,
    Undo,
    Redo,
    Slower,
    Faster,
    Next,
    Previous,
    NextPage,
    PreviousPage,
    /// Move the chosen entry of a list.
    Earlier,
    Later,
    /// A click in a line of text.
    PlaceCaret,
    /// A number key: a tool, or a kind of predator. Counted from 0.
    Number(usize),
    /// A click on an entry of a list.
    Pick(usize),
    /// A click that goes to an entry of a list, and does not open it.
    Select(usize),
    /// A click on the minus or the plus of a setting.
    Adjust {
        row: usize,
        notches: isize,
    },
    /// Go on with a puzzle that was left in the middle.
    Resume,
    Hint,
    Replay,
    ReplayLast,
    ReplayBest,
    SeedOfTheDay,
    /// Start a run with the seed of a link.
    Seed(u64),
    /// Copy a score and its seed, for a friend to beat.
    Challenge,
    DangerMarks,
    Generate,
    Runner,
    /// Show the lab's table or its card, where there is room for only one.
    OtherPanel,
    Swap,
    /// Into the presenter's view, and out of it.
    Present,
    StopPresenting,
    /// A clicker's two buttons.
    Advance,
    Retreat,
    /// Back to the scene as it opened.
    Revert,
    /// Start a bot's program afresh.
    Reload,
    CopyPlain,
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
    CopyPack,
    CopyMoves,
    CopyLink,
    /// Take a level or a pack out of the browser, as a file.
    Download,
    Paste,
    EditCopy,
    SavePng,
    SaveSvg,
    SaveGif,
    StopGif,
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    Back,
    Menu,
    Show(Mode),
    /// Ask which mode to show, where there is no room for tabs.
    Modes,
    NextMode,
    PreviousMode,
    Settings,
    Legend,
    Mute,
    FullScreen,
    Quit,
}

impl Action {
    /// Whether it also closes the screen that it opens.
    pub fn toggles(self) -> bool {
        matches!(
            self,
            Self::TryTurns
                | Self::TryRealTime
                | Self::Replay
                | Self::Open
                | Self::Settings
                | Self::Legend
        )
    }

    /// Whether a finger does it by moving, and so needs no entry in the menu.
    pub fn is_gesture(self) -> bool {
        matches!(
            self,
            Self::Move(_) | Self::Pan(_) | Self::NextPage | Self::PreviousPage | Self::Paint
        )
    }

    /// Whether holding its key does it again, at the system's rate. Moves have their own repeat.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::Pan(_)
                | Self::ZoomIn
                | Self::ZoomOut
                | Self::NextPage
                | Self::PreviousPage
                | Self::Earlier
                | Self::Later
        )
    }
}
