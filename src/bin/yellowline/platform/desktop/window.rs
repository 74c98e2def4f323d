//! The loop of frames, which stops whenever nothing moves.

use super::inbox::{Inbox, Shutdown};
use super::placing::Placer;
use super::{Disk, Display, System, bots, startup};
use crate::draw::gpu::Painter;
use crate::input::{Incoming, Input};
use crate::platform::window::Events;
use crate::shell::{Frame, Shell};
use crate::ui::navigation::Launch;
use glam::Vec2;
use macroquad::input::{self, utils};
use macroquad::miniquad::window;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

const USUAL_REFRESH: Duration = Duration::from_micros(16_667);

/// macroquad draws no frame for a close button that it holds back, so then we look this often.
const LOOKOUT: Duration = Duration::from_millis(200);

/// Opens the window and plays until it is closed. If there can be none, it says why and exits.
pub fn open_window(launch: Launch) {
    let disk = Disk::usual().unwrap_or_else(|_| {
        startup::give_up("there is no home folder to keep progress in; set HOME")
    });
    let (system, inbox) = (Rc::new(System::new(disk)), Arc::<Inbox>::default());
    let display = Display::connect(inbox.clone()).unwrap_or_else(|_| {
        startup::give_up("no display; start it from a desktop session, or set DISPLAY")
    });
    let mut shell = Shell::new(launch, system.clone());
    let placer = Placer::new(shell.context().store.settings.window);
    system.full_screen.set(placer.full_screen);
    let signals = inbox.clone();
    _ = ctrlc::set_handler(move || {
        bots::kill_all();
        signals.shut_down(Shutdown::Signal)
    });
    let (title, size) = (display.title.clone(), display.opening_size(placer.windowed));
    startup::open(title, size, play(shell, system, display, inbox, placer));
    // One that is still thinking belongs to a thread, which will not get to drop it.
    bots::kill_all();
}

async fn play(
    mut shell: Shell,
    system: Rc<System>,
    display: Arc<Display>,
    inbox: Arc<Inbox>,
    mut placer: Placer,
) {
    let (subscriber, mut events, mut painter) =
        (utils::register_input_subscriber(), Events::default(), Painter::default());
    // Nothing else limits the frame rate where there is no vsync. Where there is, this is shorter.
    let shortest_frame = display.refresh_period().unwrap_or(USUAL_REFRESH) * 9 / 10;
    let mut last_frame = Instant::now() - shortest_frame;
    let (mut holds_close, mut patience) = (false, Duration::ZERO);
    display.set_takes_text(false);
    input::simulate_mouse_with_touch(false);
    loop {
        let pasted = system.clipboard.borrow_mut().poll();
        let mut inputs = Vec::from_iter(pasted.map(Incoming::Paste).map(Input::Incoming));
        utils::repeat_all_miniquad_input(&mut events, subscriber);
        // macroquad keeps every typed character for polling too, until it is told not to.
        input::clear_input_queue();
        inputs.extend(events.take().into_iter().filter(Display::heeds));
        inputs.extend(input::is_quit_requested().then_some(Input::Close));
        inbox.wait_for_press(shortest_frame.saturating_sub(last_frame.elapsed()));
        let mail = inbox.take(if inputs.is_empty() { patience } else { Duration::ZERO });
        inputs.extend(mail.inputs);

        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        let (pixels, dpi_scale) = (Vec2::from(window::screen_size()), window::dpi_scale());
        painter.paint(&shell.frame(Frame { inputs, elapsed, pixels, dpi_scale, has_touch: false }));
        // These are checked before the loop can go to sleep, which would wait for another event.
        if let Some(shutdown) = mail.shutdown {
            drop(shell);
            shutdown.exit();
        } else if shell.has_quit() {
            return;
        }

        if std::mem::replace(&mut events.takes_text, shell.text_prompt().is_some())
            != events.takes_text
        {
            display.set_takes_text(events.takes_text);
        }
        if let Some(full_screen) = mail.full_screen {
            system.full_screen.set(full_screen);
        }
        let store = &mut shell.context().store;
        let is_resized =
            placer.follow((pixels / dpi_scale).round(), system.full_screen.get(), &display, store);
        holds_close |= store.save_error().is_some();
        // A driver may take up a window's new size only after a frame, so that gets two.
        let is_busy = store.sync()
            || is_resized
            || mail.is_exposed
            || shell.is_busy()
            || system.clipboard.borrow().is_busy();
        patience = if holds_close && !is_busy { LOOKOUT } else { Duration::ZERO };
        if holds_close {
            input::prevent_quit();
        }
        if is_busy || holds_close || !inbox.rest() {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}
