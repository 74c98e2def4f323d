//! The traits that every screen implements, and the events that it is sent.

use super::{Command, Hud};
use crate::draw::board::BoardView;
use crate::draw::paint::{Canvas, Rect};
use crate::draw::picture::GifClip;
use crate::input::{self, AnyAction, Button, Key};
use crate::store::SceneWithFile;
use crate::store::link::Link;
use crate::ui::Context;
use crate::ui::widgets::ListAction;
use yellowline::level::Level;
use yellowline::play::Session;
use yellowline::rules::{Direction, Pos};

/// One page of the game. In each frame it gets its actions and events, and then `autosave`,
/// `update` and `draw`, in that order.
pub trait Screen: AnyActions {
    /// Reacts to input that is not one of its own actions, or to news from the shell.
    fn handle(&mut self, _event: Event, _cx: &mut Context) {}

    /// Passes unfinished work to the screen's [`Autosave`](crate::store::Autosave). The shell also
    /// calls this before it covers, leaves or replaces the screen, so no way out can lose work.
    fn autosave(&mut self, _cx: &mut Context) {}

    /// Collects finished background jobs, and lays itself out in `area`.
    fn update(&mut self, area: Rect, cx: &mut Context);

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    /// The text and the buttons that the shell shows round the screen.
    fn hud(&self, cx: &Context) -> Hud;

    /// Lends the shell the clock and the board, and says how to treat input.
    fn parts(&mut self) -> ScreenParts<'_>;

    /// What the commands for copying, linking and saving pictures work on.
    fn share(&self, _cx: &Context) -> Shareable {
        Shareable::default()
    }
}

/// A screen's own actions, and the keys and labels for them.
pub trait Actions {
    type Action: input::Action;

    /// What the user can do now, in the order of the footer and the menu.
    fn commands(&self, cx: &Context) -> Vec<Command>;

    /// Carries out a command, a click on one of its own buttons, or the answer to its dialog.
    fn act(&mut self, action: Self::Action, cx: &mut Context);
}

/// [`Actions`] with the action type erased, so that the shell can hold any screen as a `dyn
/// Screen`.
pub trait AnyActions {
    fn any_commands(&self, cx: &Context) -> Vec<Command>;
    fn act_on_any(&mut self, action: &AnyAction, cx: &mut Context);
}

impl<S: Actions> AnyActions for S {
    fn any_commands(&self, cx: &Context) -> Vec<Command> {
        self.commands(cx)
    }

    fn act_on_any(&mut self, action: &AnyAction, cx: &mut Context) {
        let own = action.get();
        debug_assert!(own.is_some(), "{action:?} was sent to a screen that does not own it");
        if let Some(action) = own {
            self.act(action, cx);
        }
    }
}

/// The action type of a screen that has no actions of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAction {}

impl input::Action for NoAction {}

/// What can happen to any screen.
pub enum Event {
    /// An arrow key, a swipe, or the repeat of a held one.
    Move(Direction),
    /// The screen's session says that a tick is due.
    Tick,
    Pointer(BoardPointer),
    List(ListAction),
    /// The key that the screen was waiting for; see [`ScreenParts::captures_next_key`].
    KeyCaptured(Key),
    /// The user has turned to a dialog, another screen or another window.
    Suspended,
    /// The user is back from another screen or window, where anything may have changed. `closed` is
    /// the level of the screen above this one, if that has just closed.
    Resumed {
        closed: Option<Level>,
    },
    /// Scenes have been pasted, dropped or linked to. Only the Lab is sent this.
    AddScenes(Vec<SceneWithFile>),
}

impl Event {
    /// What the event means to a screen that shows a list.
    pub fn for_list(&self) -> Option<ListAction> {
        match *self {
            Self::Move(direction) => Some(ListAction::Move(direction)),
            Self::List(action) => Some(action),
            _ => None,
        }
    }
}

/// What the pointer did on the board. The tiles may lie beyond its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPointer {
    /// `None` means that the pointer has left the board's area.
    Hover(Option<Pos>),
    Press(Pos, Button),
    Drag {
        from: Pos,
        to: Pos,
    },
    Release,
}

/// The parts of a screen that the shell works on directly, and how it should treat input for it.
#[derive(Default)]
pub struct ScreenParts<'a> {
    /// The screen's clock and held keys, if it runs in real time.
    pub session: Option<&'a mut Session>,
    /// The screen's board, if it has one, to zoom, pan and point at.
    pub view: Option<&'a mut BoardView>,
    pub drag: Drag,
    /// Whether a click on the board steps toward the pointer, and a held button runs there.
    pub is_steered_by_mouse: bool,
    /// Whether the next key comes as [`Event::KeyCaptured`], in place of its usual meaning.
    pub captures_next_key: bool,
    /// Whether the screen is in the presenter's view: twice as large, with no mode bar and no
    /// footer.
    pub is_presenting: bool,
    /// The area that a saved picture shows, if that is more than the board.
    pub picture_area: Option<Rect>,
}

/// What one finger does when it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drag {
    /// The finger acts as the arrow keys.
    #[default]
    Steers,
    /// The finger acts as the mouse with its button down.
    Paints,
    /// The finger paints on the board and steers off it. A tap only points, like a hovering mouse.
    PaintsOrSteers,
    /// The finger scrolls a list.
    Scrolls,
}

/// What is on screen, in the forms that the user can copy, link to or save.
#[derive(Default)]
pub struct Shareable {
    pub level: Option<Level>,
    pub link: Option<Link>,
    /// The replay to make a GIF of.
    pub gif_clip: Option<GifClip>,
}

impl Shareable {
    pub fn level(level: &Level) -> Self {
        Self { level: Some(level.clone()), link: Some(Link::Level(level.clone())), gif_clip: None }
    }
}
