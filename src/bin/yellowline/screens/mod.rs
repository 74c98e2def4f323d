//! The screens: one module for each page of the game.
//!
//! A screen implements `Screen` and `Actions` from `ui`, and has an `Action` enum of its own. No
//! screen imports another. To go somewhere, it sends the shell a `Request` that names the place,
//! and the functions of this file build the screen for it. `common` has the parts that several use.

mod arcade;
mod chase;
mod common;
mod editor;
mod lab;
mod legend;
mod my_levels;
mod puzzles;
mod real_time_level;
mod replay;
mod settings;

pub use common::can_take_moves;
pub use puzzles::puzzle_from_outside;

use crate::store::{LevelWithFile, SavedPack};
use crate::ui::navigation::{Content, Destination, EditorStart, Launch, LevelSet, Mode, Request};
use crate::ui::{Context, Screen};

/// The mode that the game opens in, and its first screen.
pub fn launch(launch: Launch, cx: &mut Context) -> (Mode, Box<dyn Screen>) {
    match launch {
        Launch::Mode(mode) => (mode, home(mode, cx)),
        Launch::Level(destination) => (Mode::Level, open(destination, cx)),
        Launch::Arcade { seed: None } => (Mode::Arcade, home(Mode::Arcade, cx)),
        Launch::Arcade { seed: Some(seed) } => {
            (Mode::Arcade, Box::new(arcade::Arcade::with_fixed_seed(seed)))
        }
        Launch::Link(link) => {
            match Content::of_link(link) {
                Ok(content) => cx.request(Request::Open(content)),
                Err(message) => cx.warn(message),
            }
            (Mode::Chase, home(Mode::Chase, cx))
        }
        Launch::Pack(pack) => (Mode::Puzzles, list_with_pack(pack, cx)),
        Launch::Lab { scenes, predator } => {
            (Mode::Lab, Box::new(lab::Lab::new(scenes, predator, cx)))
        }
        Launch::Editor(level) => (Mode::Editor, Box::new(editor::Editor::first(level, cx))),
    }
}

/// The screen that a mode opens on.
pub fn home(mode: Mode, cx: &mut Context) -> Box<dyn Screen> {
    match mode {
        Mode::Level | Mode::Chase => Box::new(chase::FreeChase::new(cx)),
        Mode::Arcade => Box::new(arcade::Arcade::resumed_or_new(cx)),
        Mode::Puzzles => Box::new(puzzles::PuzzleList::new(LevelSet::Campaign, cx)),
        Mode::Lab => Box::new(lab::Lab::new(Vec::new(), None, cx)),
        Mode::Editor => Box::new(editor::Editor::first(LevelWithFile::blank(), cx)),
    }
}

pub fn open(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::RealTimeLevel { level, record } => {
            Box::new(real_time_level::RealTimeLevel::new(level, record))
        }
        Destination::Puzzle { level, source, record } => {
            Box::new(puzzles::Puzzle::open(level, source, record, cx))
        }
        Destination::Position(id, position) => Box::new(puzzles::Puzzle::resume(id, position, cx)),
        Destination::Generated(request) => Box::new(puzzles::Generating::new(request, cx)),
        Destination::MaybeDaily(level) => Box::new(puzzles::Generating::to_check_daily(level, cx)),
        Destination::Playback(recording) => Box::new(replay::ReplayViewer::new(recording)),
        Destination::TopTen(speed) => Box::new(arcade::TopTen::new(speed)),
        Destination::Legend => Box::new(legend::Legend::new()),
        Destination::MyLevels => Box::new(my_levels::MyLevels::default()),
        Destination::Settings => Box::new(settings::SettingsPage::default()),
    }
}

/// Stores `pack`, and returns the list of puzzles, scrolled to it.
pub fn list_with_pack(pack: SavedPack, cx: &mut Context) -> Box<dyn Screen> {
    let set = LevelSet::Pack(cx.store.packs.add_pack(pack));
    Box::new(puzzles::PuzzleList::new(set, cx))
}

pub fn arcade_from_seed(seed: u64, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(arcade::Arcade::from_link(seed, cx))
}

pub fn editor(start: EditorStart, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(editor::Editor::new(start, cx))
}
