//! The browser build: the game loop on a canvas, and the platform behind it.
//!
//! `web/plugin.js` is its other half. `page` calls that script, and `events` are what the script has
//! heard since the last frame. `tab` implements the platform with those calls, using `storage` for
//! files and `speaker` for sound.

mod events;
mod page;
mod speaker;
mod storage;
mod tab;

use crate::draw::gpu::Painter;
use crate::draw::paint::{Canvas, Item};
use crate::input::Input;
use crate::platform::window::{Events, configuration};
use crate::shell::{Frame, Shell};
use crate::ui::navigation::{Launch, Mode};
use events::PageEvents;
use glam::Vec2;
use macroquad::input::{self, utils};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use page::JsRequest;
use std::rc::Rc;
use std::time::Duration;
use tab::BrowserPlatform;

/// A page has no threads, so background jobs get this much of each frame.
const JOB_BUDGET: Duration = Duration::from_millis(14);

pub fn main() {
    macroquad::Window::from_config(configuration(Conf { icon: None, ..Conf::default() }), play());
}

async fn play() {
    let tab = Rc::new(BrowserPlatform::default());
    let mut shell = Shell::new(Launch::Mode(Mode::Chase), tab.clone());
    let (subscriber, mut pointer_events, mut painter) =
        (utils::register_input_subscriber(), Events::default(), Painter::default());
    let (mut page_events, mut last_frame, mut shown) = (PageEvents::default(), page::clock(), None);
    input::simulate_mouse_with_touch(false);
    loop {
        utils::repeat_all_miniquad_input(&mut pointer_events, subscriber);
        let mut inputs = pointer_events.take();
        inputs.extend(page_events.take(shell.text_prompt().is_some()));
        let may_be_last_frame = inputs.contains(&Input::FocusLost);
        let elapsed = page::clock().saturating_sub(last_frame);
        last_frame += elapsed;
        let (pixels, dpi_scale) = (Vec2::from(window::screen_size()), window::dpi_scale());
        let canvas =
            shell.frame(Frame { inputs, elapsed, pixels, dpi_scale, has_touch: page::has_touch() });
        painter.paint(&canvas);
        if may_be_last_frame {
            shell.context().store.flush();
        }

        let state = JsRequest::Show {
            words: screen_reader_text(&canvas),
            prompt: shell.text_prompt(),
            is_unsaved: shell.has_unsaved_work(),
        };
        if shown.as_ref() != Some(&state) {
            page::send(shown.insert(state));
        }
        if tab.run_jobs(JOB_BUDGET) | shell.context().store.sync() | shell.is_busy() {
            window::schedule_update();
        } else if let Some(delay) = shell.context().store.time_to_retry() {
            page::send(&JsRequest::WakeAfter { millis: delay.as_millis() as u32 + 1 });
        }
        macroquad::window::next_frame().await;
    }
}

/// All the text on screen, for a screen reader.
fn screen_reader_text(canvas: &Canvas) -> String {
    let texts = canvas.items.iter().filter_map(|item| match item {
        Item::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    let mut texts = Vec::from_iter(texts);
    texts.dedup();
    texts.join(" ")
}
