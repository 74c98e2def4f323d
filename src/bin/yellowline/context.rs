//! What a screen can see of the world, and what it can ask of it.

use crate::navigation::{Destination, Request};
use crate::paint::Form;
use crate::platform::{Platform, Sound, Volumes};
use crate::store::{Settings, Store};
use crate::widgets::{Dialog, Notices};
use std::rc::Rc;
use std::time::Duration;

pub struct Context {
    pub platform: Rc<dyn Platform>,
    pub store: Store,
    /// The time since the start, less any stalls.
    pub now: Duration,
    /// The time since the last frame.
    pub elapsed: Duration,
    /// Pixels to a unit of the canvas.
    pub scale: f32,
    pub form: Form,
    /// Whether the player uses fingers, and so has no keys and nothing that hovers.
    pub by_touch: bool,
    /// Set during a frame by whatever needs another one after it.
    pub animating: bool,
    pub requests: Vec<Request>,
    /// A dialog to open.
    pub question: Option<Dialog>,
    pub notices: Notices,
}

impl Context {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            store: Store::open(platform.clone()),
            platform,
            now: Duration::ZERO,
            elapsed: Duration::ZERO,
            scale: 1.0,
            form: Form::Desk,
            by_touch: false,
            animating: false,
            requests: Vec::new(),
            question: None,
            notices: Notices::default(),
        }
    }

    /// Whichever words suit how the player plays.
    pub fn wording<'a>(&self, for_keys: &'a str, for_touch: &'a str) -> &'a str {
        if self.by_touch { for_touch } else { for_keys }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, destination: Destination) {
        self.request(Request::Push(destination));
    }

    pub fn ask(&mut self, dialog: Dialog) {
        self.question = Some(dialog);
    }

    pub fn remark(&mut self, text: impl Into<String>) {
        self.notices.remark(text.into(), self.now);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notices.warn(text.into(), self.now);
    }

    pub fn copy(&mut self, text: String) {
        self.copy_saying(text, "Copied.");
    }

    pub fn copy_saying(&mut self, text: String, remark: &str) {
        match self.platform.copy(text) {
            Ok(()) => self.remark(remark),
            Err(reason) => self.warn(format!("Not copied: {reason}")),
        }
    }

    pub fn play(&self, sound: Sound) {
        let Settings { volume: effects, music, muted, .. } = *self.store.settings;
        if !muted && effects.max(music) > 0 {
            self.platform.play(sound, Volumes { effects, music });
        }
    }
}
