//! The open screens. Each mode keeps a stack of its own, made on the first visit.

use super::context::{Context, Destination, Work};
use super::input::{Action, Mode};
use super::screen::Screen;
use super::screens::{self, Launch};
use std::collections::BTreeMap;
use yellowline::controls::{Cadence, Pacer};

pub struct Page {
    pub screen: Box<dyn Screen>,
    /// Its own, so that a tick that was paused halfway goes on from there.
    pub pacer: Pacer,
    /// The action that opened it and also closes it, if there is one.
    pub toggle: Option<Action>,
}

impl Page {
    fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, pacer: Pacer::new(Cadence::TURNS), toggle: None }
    }
}

pub struct Pages {
    mode: Mode,
    /// None is empty, and the showing mode has one.
    stacks: BTreeMap<Mode, Vec<Page>>,
}

impl Pages {
    pub fn new(launch: Launch, cx: &mut Context) -> Self {
        let (mode, screen) = screens::launch(launch, cx);
        Self { mode, stacks: BTreeMap::from([(mode, vec![Page::new(screen)])]) }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn modes(&self) -> Vec<Mode> {
        let has_tab = |mode: &Mode| *mode != Mode::Level || self.stacks.contains_key(mode);
        Mode::ALL.into_iter().filter(has_tab).collect()
    }

    pub fn top(&self) -> &Page {
        self.stacks[&self.mode].last().expect("no stack is empty")
    }

    pub fn top_mut(&mut self) -> &mut Page {
        self.stack().last_mut().expect("no stack is empty")
    }

    pub fn can_go_back(&self) -> bool {
        self.stacks[&self.mode].len() > 1
    }

    pub fn go_back(&mut self) {
        if self.can_go_back() {
            self.stack().pop();
        }
    }

    pub fn show(&mut self, mode: Mode, cx: &mut Context) {
        self.mode = mode;
        self.stacks.entry(mode).or_insert_with(|| vec![Page::new(screens::home(mode, cx))]);
    }

    pub fn push(&mut self, destination: Destination, toggle: Option<Action>, cx: &mut Context) {
        self.stack().push(Page { toggle, ..Page::new(screens::open(destination, cx)) });
    }

    pub fn replace(&mut self, destination: Destination, cx: &mut Context) {
        *self.top_mut() = Page::new(screens::open(destination, cx));
    }

    pub fn edit(&mut self, work: Work, cx: &mut Context) {
        self.mode = Mode::Editor;
        *self.stack() = vec![Page::new(screens::editor(work, cx))];
    }

    fn stack(&mut self) -> &mut Vec<Page> {
        self.stacks.entry(self.mode).or_default()
    }
}
