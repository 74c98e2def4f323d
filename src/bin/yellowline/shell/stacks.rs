//! The open screens. Each mode has a stack of its own, which is made on the first visit.

use crate::input::Shortcut;
use crate::screens;
use crate::ui::navigation::{Content, Destination, Launch, Mode};
use crate::ui::{Context, Event, Screen};
use std::collections::BTreeMap;
use yellowline::play::Recording;

struct OpenScreen {
    screen: Box<dyn Screen>,
    /// The shortcut that opened it, if pressing that again should close it.
    toggle: Option<Shortcut>,
}

impl From<Box<dyn Screen>> for OpenScreen {
    fn from(screen: Box<dyn Screen>) -> Self {
        Self { screen, toggle: None }
    }
}

/// A stack of open screens for each mode, and which mode is showing.
pub struct ScreenStacks {
    mode: Mode,
    /// No stack is empty, and the present mode always has one.
    stacks: BTreeMap<Mode, Vec<OpenScreen>>,
}

impl ScreenStacks {
    pub fn new(launch: Launch, cx: &mut Context) -> Self {
        let (mode, screen) = screens::launch(launch, cx);
        Self { mode, stacks: BTreeMap::from([(mode, vec![screen.into()])]) }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The modes that have a tab.
    pub fn modes(&self) -> Vec<Mode> {
        let has_tab = |mode: &Mode| *mode != Mode::Level || self.stacks.contains_key(mode);
        Mode::ALL.into_iter().filter(has_tab).collect()
    }

    /// The index of the present mode among [`ScreenStacks::modes`].
    pub fn mode_index(&self) -> usize {
        self.modes().iter().position(|&mode| mode == self.mode).unwrap_or(0)
    }

    /// The screen that is showing.
    pub fn screen(&mut self) -> &mut dyn Screen {
        &mut *self.top().screen
    }

    /// The shortcut that closes the showing screen, besides Esc.
    pub fn toggle(&mut self) -> Option<Shortcut> {
        self.top().toggle
    }

    pub fn can_go_back(&self) -> bool {
        self.stacks[&self.mode].len() > 1
    }

    pub fn show(&mut self, mode: Mode, cx: &mut Context) {
        self.mode = mode;
        self.stacks.entry(mode).or_insert_with(|| vec![screens::home(mode, cx).into()]);
        self.screen().handle(Event::Resumed { closed: None }, cx);
    }

    /// `cause` is the shortcut of the command that asked for this, if one did.
    pub fn push(&mut self, destination: Destination, cause: Option<Shortcut>, cx: &mut Context) {
        let toggle = cause.filter(|shortcut| shortcut.toggles);
        let screen = screens::open(destination, cx);
        self.stack().push(OpenScreen { screen, toggle });
    }

    pub fn replace(&mut self, destination: Destination, cx: &mut Context) {
        *self.top() = screens::open(destination, cx).into();
    }

    pub fn go_back(&mut self, cx: &mut Context) {
        if self.can_go_back() {
            let closed = self.stack().pop().and_then(|open| open.screen.share(cx).level);
            self.screen().handle(Event::Resumed { closed }, cx);
        }
    }

    /// Opens `content` in the mode that it belongs to. The screens that this replaces have all
    /// autosaved, so their work can be opened again.
    pub fn open(&mut self, content: Content, cx: &mut Context) {
        match content {
            Content::Chase => self.show_home(Mode::Chase, cx),
            Content::Seed(seed) => self.reset(Mode::Arcade, screens::arcade_from_seed(seed, cx)),
            Content::Pack(pack) => self.reset(Mode::Puzzles, screens::list_with_pack(pack, cx)),
            Content::Edit(start) => self.reset(Mode::Editor, screens::editor(start, cx)),
            Content::Puzzle(level) => {
                self.push_in(Mode::Puzzles, screens::puzzle_from_outside(level, cx), cx)
            }
            Content::Replay(recording) => {
                let is_run = matches!(recording, Recording::Run(_));
                let mode = if is_run { Mode::Arcade } else { Mode::Puzzles };
                self.push_in(mode, Destination::Playback(recording), cx)
            }
            Content::Scenes(scenes) => {
                self.show_home(Mode::Lab, cx);
                self.screen().handle(Event::AddScenes(scenes), cx);
            }
        }
    }

    fn push_in(&mut self, mode: Mode, destination: Destination, cx: &mut Context) {
        self.show(mode, cx);
        self.push(destination, None, cx);
    }

    fn show_home(&mut self, mode: Mode, cx: &mut Context) {
        self.show(mode, cx);
        self.stack().truncate(1);
    }

    fn reset(&mut self, mode: Mode, screen: Box<dyn Screen>) {
        self.mode = mode;
        *self.stack() = vec![screen.into()];
    }

    fn top(&mut self) -> &mut OpenScreen {
        self.stack().last_mut().expect("no stack is empty")
    }

    fn stack(&mut self) -> &mut Vec<OpenScreen> {
        self.stacks.entry(self.mode).or_default()
    }
}
