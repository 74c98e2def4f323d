//! The screens. Only this file knows them all: none imports another.

mod arcade;
mod chase;
mod editor;
mod kit;
mod lab;
mod legend;
mod my_levels;
mod puzzles;
mod replay;
mod round;
mod settings;

pub use kit::{
    Banner, Control, Dragging, Labels, Offer, Pointing, Screen, Stat, Tone, can_take_moves,
};

use crate::context::Context;
use crate::navigation::{Book, Destination, Launch, Mode, Request, Work};
use crate::store::{FiledLevel, KeptPack};

/// The mode that the game opens in, and its screen.
pub fn launch(launch: Launch, cx: &mut Context) -> (Mode, Box<dyn Screen>) {
    match launch {
        Launch::Mode(mode) => (mode, home(mode, cx)),
        Launch::Level(destination) => (Mode::Level, open(destination, cx)),
        Launch::Arcade { seed } => (Mode::Arcade, Box::new(arcade::Arcade::new(seed, cx))),
        Launch::Link(link) => {
            cx.request(Request::Follow(link));
            (Mode::Chase, home(Mode::Chase, cx))
        }
        Launch::Pack(pack) => (Mode::Puzzles, list_with(pack, cx)),
        Launch::Lab { scenes, predator } => {
            (Mode::Lab, Box::new(lab::Lab::new(scenes, predator, cx)))
        }
        Launch::Editor(document) => (Mode::Editor, Box::new(editor::Editor::first(document, cx))),
    }
}

/// The screen that a mode opens on.
pub fn home(mode: Mode, cx: &mut Context) -> Box<dyn Screen> {
    match mode {
        Mode::Level | Mode::Chase => Box::new(chase::FreeChase::new()),
        Mode::Arcade => Box::new(arcade::Arcade::new(None, cx)),
        Mode::Puzzles => Box::new(puzzles::PuzzleList::new(Book::Campaign, cx)),
        Mode::Lab => Box::new(lab::Lab::new(Vec::new(), None, cx)),
        Mode::Editor => Box::new(editor::Editor::first(FiledLevel::blank(), cx)),
    }
}

pub fn open(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Round { level, record } => Box::new(round::Round::new(level, record)),
        Destination::Puzzle { level, series, record } => {
            Box::new(puzzles::Puzzle::open(level, series, record, cx))
        }
        Destination::Resume(in_hand) => Box::new(puzzles::Puzzle::resume(in_hand, cx)),
        Destination::Generated(errand) => Box::new(puzzles::Generating::new(errand, cx)),
        Destination::Playback(recording) => Box::new(replay::Viewer::new(recording)),
        Destination::TopTen(speed) => Box::new(arcade::TopTen::new(speed, cx)),
        Destination::Legend => Box::new(legend::Legend::new()),
        Destination::MyLevels => Box::new(my_levels::MyLevels::default()),
        Destination::Settings => Box::new(settings::SettingsPage::default()),
    }
}

/// Keeps `pack`, and gives the list of puzzles, open at it.
pub fn list_with(pack: KeptPack, cx: &mut Context) -> Box<dyn Screen> {
    let book = Book::Pack(cx.store.keep_pack(pack));
    Box::new(puzzles::PuzzleList::new(book, cx))
}

pub fn editor(work: Work, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(editor::Editor::new(work, cx))
}
