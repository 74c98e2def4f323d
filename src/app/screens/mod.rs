//! The screens. Only this file knows them all: none imports another.

mod arcade;
mod chase;
mod editor;
mod lab;
mod my_levels;
mod puzzles;
mod real_time;
mod round;
mod settings;
mod watch;

use super::context::{Context, Destination, Work};
use super::input::Mode;
use super::screen::Screen;
use super::shell::Launch;
use crate::store::{Document, write_atomically};
use std::path::Path;
use yellowline::level::Moves;

/// The mode that the game opens in, and its screen.
pub fn launch(launch: Launch, cx: &mut Context) -> (Mode, Box<dyn Screen>) {
    match launch {
        Launch::Mode(mode) => (mode, home(mode, cx)),
        Launch::Level(destination) => (Mode::Level, open(destination, cx)),
        Launch::Arcade { seed } => (Mode::Arcade, Box::new(arcade::Arcade::new(seed))),
        Launch::Lab(level) => (Mode::Lab, Box::new(lab::Lab::new(Some(&level)))),
        Launch::Editor(document) => (Mode::Editor, Box::new(editor::Editor::first(document, cx))),
    }
}

/// The screen that a mode opens on.
pub fn home(mode: Mode, cx: &mut Context) -> Box<dyn Screen> {
    match mode {
        Mode::Level | Mode::Chase => Box::new(chase::FreeChase::new()),
        Mode::Arcade => Box::new(arcade::Arcade::new(None)),
        Mode::Puzzles => Box::new(puzzles::Shelf::new(cx)),
        Mode::Lab => Box::new(lab::Lab::new(None)),
        Mode::Editor => Box::new(editor::Editor::first(Document::blank(), cx)),
    }
}

pub fn open(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Round { level, record } => Box::new(round::Round::new(level, record)),
        Destination::Puzzle { level, series, record } => {
            Box::new(puzzles::Puzzle::new(level, series, record))
        }
        Destination::Resume(in_hand) => Box::new(puzzles::Puzzle::resume(in_hand)),
        Destination::Generated(difficulty) => Box::new(puzzles::Generating::new(difficulty)),
        Destination::Watch(reel) => Box::new(watch::Watch::new(reel)),
        Destination::MyLevels => Box::new(my_levels::MyLevels::new(cx)),
        Destination::Settings => Box::new(settings::SettingsPage::default()),
    }
}

pub fn editor(work: Work, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(editor::Editor::new(work, cx))
}

/// Writes a finished round's moves to the file that `--record` named, if it named one.
fn record_moves(file: Option<&Path>, moves: &Moves, cx: &mut Context) {
    if let Some(Err(error)) =
        file.map(|file| write_atomically(file, format!("{moves}\n").as_bytes()))
    {
        cx.notify(format!("The moves could not be recorded: {error}."));
    }
}
