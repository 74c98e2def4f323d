//! The platform of a browser's tab. It has no threads, so background jobs get a part of each frame.

use super::page::{self, JsRequest};
use super::speaker;
use super::storage::Storage;
use crate::platform::{
    BotCommand, CopyOutcome, ExportFile, Files, Platform, RunningBot, Sound, Typeface, Volumes,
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
pub struct BrowserPlatform {
    tasks: RefCell<VecDeque<Task>>,
    storage: Arc<Storage>,
}

impl BrowserPlatform {
    /// Runs the background jobs in turn for about `time`, and returns whether there were any.
    pub fn run_jobs(&self, time: Duration) -> bool {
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

impl Platform for BrowserPlatform {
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
        page::call(&JsRequest::Seed).unwrap_or_default()
    }

    fn copy(&self, text: String) -> CopyOutcome {
        page::send(&JsRequest::Copy { text: &text });
        CopyOutcome::Pending
    }

    fn paste(&self) {
        page::send(&JsRequest::Paste);
    }

    fn play(&self, sound: Sound, volumes: Volumes) {
        speaker::play(sound, volumes);
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn site(&self) -> String {
        page::call(&JsRequest::Site).unwrap_or_default()
    }

    fn start_predator(&self, _command: &BotCommand) -> Result<RunningBot, Fault> {
        Err(Fault("a page cannot start a program; use the desktop game".into()))
    }

    fn toggle_full_screen(&self) {
        page::send(&JsRequest::ToggleFullScreen);
    }

    fn export_file(&self, file: ExportFile) -> Job<io::Result<String>> {
        let name = file.names().next().unwrap_or_default();
        let result =
            page::call(&JsRequest::Download { name: &name, base64: STANDARD.encode(&file.bytes) });
        let place =
            result.map(|()| format!("{name}, among your downloads")).map_err(io::Error::other);
        <dyn Platform>::start(self, |_| async { place })
    }

    /// A page cannot read the system's fonts.
    fn find_fonts(&self, _symbols: Vec<char>) -> Job<Vec<Typeface>> {
        <dyn Platform>::start(self, |_| async { Vec::new() })
    }
}
