//! The open screens. Each mode keeps a stack of its own, made on the first visit.

use crate::context::Context;
use crate::input::Action;
use crate::link::Link;
use crate::navigation::{Destination, Launch, Mode, Request, Series};
use crate::screens::{self, Screen};
use crate::store::KeptPack;
use std::collections::BTreeMap;
use yellowline::play::Recording;

struct Page {
    screen: Box<dyn Screen>,
    /// The action that opened it and also closes it, if there is one.
    toggle: Option<Action>,
}

impl From<Box<dyn Screen>> for Page {
    fn from(screen: Box<dyn Screen>) -> Self {
        Self { screen, toggle: None }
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
        Self { mode, stacks: BTreeMap::from([(mode, vec![screen.into()])]) }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn modes(&self) -> Vec<Mode> {
        let has_tab = |mode: &Mode| *mode != Mode::Level || self.stacks.contains_key(mode);
        Mode::ALL.into_iter().filter(has_tab).collect()
    }

    /// Which of the modes is showing.
    pub fn place(&self) -> usize {
        self.modes().iter().position(|&mode| mode == self.mode).unwrap_or(0)
    }

    pub fn screen(&mut self) -> &mut dyn Screen {
        &mut *self.top().screen
    }

    pub fn toggle(&mut self) -> Option<Action> {
        self.top().toggle
    }

    pub fn can_go_back(&self) -> bool {
        self.stacks[&self.mode].len() > 1
    }

    /// `cause` is the action that led to `request`, if one did.
    pub fn serve(&mut self, request: Request, cause: Option<Action>, cx: &mut Context) {
        match request {
            Request::Show(mode) => {
                self.mode = mode;
                self.stacks.entry(mode).or_insert_with(|| vec![screens::home(mode, cx).into()]);
            }
            Request::Push(destination) => {
                let toggle = cause.filter(|action| action.toggles());
                self.stack().push(Page { screen: screens::open(destination, cx), toggle });
            }
            Request::Replace(destination) => *self.top() = screens::open(destination, cx).into(),
            Request::Back if self.can_go_back() => {
                if let Some(left) = self.stack().pop().and_then(|page| page.screen.level()) {
                    self.screen().return_from(&left);
                }
            }
            Request::Back => {}
            Request::OpenPack(pack) => {
                self.mode = Mode::Puzzles;
                *self.stack() = vec![screens::list_with(pack, cx).into()];
            }
            Request::Follow(link) => self.follow(link, cx),
            Request::Edit(work) => {
                self.mode = Mode::Editor;
                *self.stack() = vec![screens::editor(work, cx).into()];
            }
        }
    }

    /// Opens what a link carries in the mode that it belongs to.
    fn follow(&mut self, link: Link, cx: &mut Context) {
        let (mode, destination) = match link {
            Link::Level(level) => (Mode::Puzzles, Destination::puzzle(level, Series::Single)),
            Link::Replay(level, moves, timing) => {
                (Mode::Puzzles, Destination::Playback(Recording::Level(level, moves, timing)))
            }
            Link::Run(replay) => (Mode::Arcade, Destination::Playback(Recording::Run(replay))),
            Link::Pack(pack) => return cx.request(Request::OpenPack(KeptPack::unfiled(pack))),
            Link::Scene(level) => {
                self.show_first_page(Mode::Lab, cx).paste_text(&level.to_string(), cx);
                return;
            }
            Link::Arcade { seed } => {
                return self.show_first_page(Mode::Arcade, cx).act(Action::Seed(seed), cx);
            }
        };
        cx.requests.extend([Request::Show(mode), Request::Push(destination)]);
    }

    fn show_first_page(&mut self, mode: Mode, cx: &mut Context) -> &mut dyn Screen {
        self.serve(Request::Show(mode), None, cx);
        self.stack().truncate(1);
        self.screen()
    }

    fn top(&mut self) -> &mut Page {
        self.stack().last_mut().expect("no stack is empty")
    }

    fn stack(&mut self) -> &mut Vec<Page> {
        self.stacks.entry(self.mode).or_default()
    }
}
