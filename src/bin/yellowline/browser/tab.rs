//! The platform of a browser's tab. It has no threads, so long work gets a part of each frame.

use super::page::{self, Favour};
use super::speaker;
use super::storage::Storage;
use crate::platform::{
    BotCommand, Files, Keepsake, Platform, RunningBot, Sound, Typeface, Volumes,
};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use macroquad::miniquad::date;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use yellowline::bots::Fault;
use yellowline::job::{Job, Task};

#[derive(Default)]
pub struct Tab {
    tasks: RefCell<VecDeque<Task>>,
    storage: Arc<Storage>,
}

impl Tab {
    /// Lets the tasks take turns for about `time`, and tells whether there were any.
    pub fn work(&self, time: Duration) -> bool {
        let (end, mut tasks) = (page::clock() + time, self.tasks.borrow_mut());
        let had_work = !tasks.is_empty();
        while page::clock() < end
            && let Some(mut task) = tasks.pop_front()
        {
            if task() {
                tasks.push_back(task);
            }
        }
        had_work
    }
}

impl Platform for Tab {
    fn files(&self) -> Arc<dyn Files> {
        self.storage.clone()
    }

    fn run(&self, task: Task) {
        self.tasks.borrow_mut().push_front(task);
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(date::now())
    }

    fn seed(&self) -> u64 {
        page::answer(&Favour::Seed).unwrap_or_default()
    }

    fn copy(&self, text: String) -> Result<(), String> {
        page::ask(&Favour::Copy { text: &text })
    }

    fn paste(&self) {
        _ = page::ask(&Favour::Paste);
    }

    fn play(&self, sound: Sound, volumes: Volumes) {
        speaker::play(sound, volumes);
    }

    fn is_a_page(&self) -> bool {
        true
    }

    fn site(&self) -> String {
        page::answer(&Favour::Site).unwrap_or_default()
    }

    fn start_predator(&self, _command: &BotCommand) -> Result<RunningBot, Fault> {
        Err(Fault("a page cannot start a program; use the desktop game".into()))
    }

    fn toggle_full_screen(&self) {
        _ = page::ask(&Favour::ToggleFullScreen);
    }

    fn hand_over(&self, keepsake: Keepsake) -> Job<io::Result<String>> {
        let name = keepsake.names().next().unwrap_or_default();
        let result =
            page::ask(&Favour::Download { name: &name, base64: STANDARD.encode(&keepsake.bytes) });
        let place =
            result.map(|()| format!("{name}, among your downloads")).map_err(io::Error::other);
        <dyn Platform>::start(self, |_| async { place })
    }

    /// A page cannot read the system's fonts.
    fn find_fonts(&self, _symbols: Vec<char>) -> Job<Vec<Typeface>> {
        <dyn Platform>::start(self, |_| async { Vec::new() })
    }
}
