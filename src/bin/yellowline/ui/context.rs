//! What a screen is given besides its own state: the store, the platform, the clock, and a way to
//! ask the shell for things.

use crate::draw::board::ViewContext;
use crate::draw::paint::FormFactor;
use crate::platform::{CopyOutcome, Platform, Sound, Volumes};
use crate::store::{Settings, Store};
use crate::ui::navigation::{Destination, Request};
use crate::ui::widgets::{Dialog, Messages};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

/// The state that the shell and all screens share. It is passed as `cx` everywhere.
pub struct Context {
    pub platform: Rc<dyn Platform>,
    pub store: Store,
    /// The game's clock: the time since the start, not counting stalls and rests.
    pub now: Duration,
    /// The time since the last frame.
    pub elapsed: Duration,
    /// How many pixels make one unit of the canvas.
    pub scale: f32,
    pub form_factor: FormFactor,
    /// Whether the user plays by touch, and so has no keys and no hovering pointer.
    pub is_touch_input: bool,
    /// Set during a frame by whatever needs another frame after it. Otherwise the game sleeps.
    pub needs_frame: bool,
    /// What the shell is to do once the screen has returned, in order.
    pub requests: VecDeque<Request>,
    pub messages: Messages,
    /// What to say if the copy that is under way succeeds.
    pending_copy_message: Option<String>,
}

impl Context {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            store: Store::open(platform.clone()),
            platform,
            now: Duration::ZERO,
            elapsed: Duration::ZERO,
            scale: 1.0,
            form_factor: FormFactor::Desktop,
            is_touch_input: false,
            needs_frame: false,
            requests: VecDeque::new(),
            messages: Messages::default(),
            pending_copy_message: None,
        }
    }

    /// Whichever of the two texts suits how the user plays.
    pub fn wording<'a>(&self, for_keys: &'a str, for_touch: &'a str) -> &'a str {
        if self.is_touch_input { for_touch } else { for_keys }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Opens a screen above the present one.
    pub fn push(&mut self, destination: Destination) {
        self.request(Request::Push(destination));
    }

    /// Opens `dialog` over the screen.
    pub fn ask(&mut self, dialog: Dialog) {
        self.request(Request::Ask(dialog));
    }

    /// Shows `text` in place of the caption for a moment.
    pub fn inform(&mut self, text: impl Into<String>) {
        self.messages.inform(text.into(), self.now);
    }

    /// Shows `text` over the screen until the user has had time to read it.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.messages.warn(text.into(), self.now);
    }

    pub fn copy(&mut self, text: String) {
        self.copy_with_message(text, "Copied.");
    }

    /// Puts `text` on the clipboard, and shows `message` once the clipboard has really taken it.
    pub fn copy_with_message(&mut self, text: String, message: &str) {
        match self.platform.copy(text) {
            CopyOutcome::Copied => self.inform(message),
            CopyOutcome::Failed(reason) => self.warn(format!("Not copied: {reason}")),
            CopyOutcome::Pending => self.pending_copy_message = Some(message.into()),
        }
    }

    /// Shows the message for a copy that the browser has now finished. A refused copy needs none,
    /// since the page then shows the text in a box of its own.
    pub fn finish_copy(&mut self, succeeded: bool) {
        if let Some(message) = self.pending_copy_message.take().filter(|_| succeeded) {
            self.inform(message);
        }
    }

    pub fn play(&self, sound: Sound) {
        let Settings { volume: effects, music, muted, .. } = *self.store.settings;
        if !muted && effects.max(music) > 0 {
            self.platform.play(sound, Volumes { effects, music });
        }
    }
}

impl ViewContext for Context {
    fn now(&self) -> Duration {
        self.now
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn scale(&self) -> f32 {
        self.scale
    }

    fn reduces_motion(&self) -> bool {
        self.store.settings.reduced_motion
    }

    fn animate(&mut self, moves: bool) {
        self.needs_frame |= moves;
    }

    fn sound(&self, sound: Sound) {
        self.play(sound);
    }
}
