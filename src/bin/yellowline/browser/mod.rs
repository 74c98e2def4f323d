//! The browser: a canvas on a page, and the platform behind it. `web/plugin.js` is its other half.

mod news;
mod page;
mod speaker;
mod storage;
mod tab;

use crate::input::Input;
use crate::link::Link;
use crate::navigation::{Launch, Mode};
use crate::paint::{Canvas, Item};
use crate::shell::{Frame, Shell};
use crate::surface::{Events, Painter, configuration};
use glam::Vec2;
use macroquad::input::{self, utils};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use news::{News, Typist};
use page::Favour;
use std::rc::Rc;
use std::time::Duration;
use tab::Tab;

/// Long work gets this much of each frame.
const WORKING_TIME: Duration = Duration::from_millis(14);

pub fn main() {
    macroquad::Window::from_config(configuration(Conf { icon: None, ..Conf::default() }), play());
}

async fn play() {
    let tab = Rc::new(Tab::default());
    let mut shell = Shell::new(Launch::Mode(Mode::Chase), tab.clone());
    let (subscriber, mut events, mut painter) =
        (utils::register_input_subscriber(), Events::default(), Painter::default());
    let (mut typist, mut last_frame, mut shown) = (Typist::default(), page::clock(), None);
    input::simulate_mouse_with_touch(false);
    loop {
        utils::repeat_all_miniquad_input(&mut events, subscriber);
        let (mut inputs, takes_text) = (events.take(), shell.takes_text());
        for news in News::take() {
            match news {
                News::Key(key) => inputs.extend(typist.inputs(key, takes_text)),
                News::Pasted(text) => inputs.push(Input::Pasted(text)),
                News::Entered(text) => inputs.extend(Typist::entering(text)),
                News::Address(address) => {
                    if let Some(link) = Link::find(&address) {
                        shell.dispatcher.follow(link);
                    }
                }
                News::Hidden => inputs.push(Input::FocusLost),
            }
        }
        let is_leaving = inputs.contains(&Input::FocusLost);
        let elapsed = page::clock().saturating_sub(last_frame);
        last_frame += elapsed;
        let (pixels, dpi_scale) = (Vec2::from(window::screen_size()), window::dpi_scale());
        shell.dispatcher.serve_requests(None);
        let canvas =
            shell.frame(Frame { inputs, elapsed, pixels, dpi_scale, has_touch: page::has_touch() });
        painter.paint(&canvas);
        if is_leaving {
            // No frame may come after this one.
            shell.context().store.flush();
        }

        let state = Favour::Show {
            words: words_on(&canvas),
            field: shell.dispatcher.field().map(|field| field.text.clone()),
            is_unsaved: shell.context().store.outbox.trouble.is_some(),
        };
        if shown.as_ref() != Some(&state) {
            _ = page::ask(shown.insert(state));
        }
        if tab.work(WORKING_TIME) | shell.context().store.sync() | shell.is_busy() {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}

fn words_on(canvas: &Canvas) -> String {
    let texts = canvas.items.iter().filter_map(|item| match item {
        Item::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    let mut texts = Vec::from_iter(texts);
    texts.dedup();
    texts.join(" ")
}
