//! The desktop's game loop. It sleeps whenever nothing moves, so a waiting screen uses no CPU.

use super::event_queue::{EventQueue, Shutdown};
use super::window_state::WindowState;
use super::{DesktopPlatform, Disk, WindowBackend, bots, startup};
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

/// The refresh period to assume if the monitor does not report one: 60 Hz.
const DEFAULT_REFRESH_PERIOD: Duration = Duration::from_micros(16_667);

/// After a save has failed, the close button is intercepted so that the game can ask first.
/// macroquad does not wake the loop for an intercepted close, so the loop then polls at this
/// interval.
const CLOSE_POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Opens the window and plays until it is closed. If no window can open, says why and exits.
pub fn open_window(launch: Launch) {
    let disk = Disk::with_data_folder().unwrap_or_else(|_| {
        startup::exit_without_window("there is no home folder to keep progress in; set HOME")
    });
    let (platform, queue) = (Rc::new(DesktopPlatform::new(disk)), Arc::<EventQueue>::default());
    let backend = WindowBackend::connect(queue.clone()).unwrap_or_else(|_| {
        startup::exit_without_window("no display; start it from a desktop session, or set DISPLAY")
    });
    let mut shell = Shell::new(launch, platform.clone());
    let window_state = WindowState::new(shell.context().store.settings.window);
    platform.full_screen.set(window_state.full_screen);
    let signal_queue = queue.clone();
    _ = ctrlc::set_handler(move || {
        bots::kill_all();
        signal_queue.shut_down(Shutdown::Signal)
    });
    let (title, size) = (backend.title.clone(), backend.initial_size(window_state.windowed_size));
    startup::open(title, size, run_frames(shell, platform, backend, queue, window_state));
    // A bot that is still thinking is owned by a background thread, which will never drop it.
    bots::kill_all();
}

/// Runs frames until the game quits. Each one gathers input, updates and paints the shell, and then
/// decides whether another frame is needed.
async fn run_frames(
    mut shell: Shell,
    platform: Rc<DesktopPlatform>,
    backend: Arc<WindowBackend>,
    queue: Arc<EventQueue>,
    mut window_state: WindowState,
) {
    let (subscriber, mut events, mut painter) =
        (utils::register_input_subscriber(), Events::default(), Painter::default());
    // This limits the frame rate where there is no vsync. It is a little shorter than a refresh, so
    // that it never makes a frame miss a vsync.
    let min_frame_time = backend.refresh_period().unwrap_or(DEFAULT_REFRESH_PERIOD) * 9 / 10;
    let mut last_frame = Instant::now() - min_frame_time;
    let (mut intercepts_close, mut poll_timeout) = (false, Duration::ZERO);
    backend.set_takes_text(false);
    input::simulate_mouse_with_touch(false);
    loop {
        let pasted = platform.clipboard.borrow_mut().poll();
        let mut inputs = Vec::from_iter(pasted.map(Incoming::Paste).map(Input::Incoming));
        utils::repeat_all_miniquad_input(&mut events, subscriber);
        // macroquad also queues every typed character for polling, and that queue would only grow.
        input::clear_input_queue();
        inputs.extend(events.take().into_iter().filter(WindowBackend::accepts_macroquad_input));
        inputs.extend(input::is_quit_requested().then_some(Input::Close));
        queue.wait_for_press(min_frame_time.saturating_sub(last_frame.elapsed()));
        let pending = queue.take(if inputs.is_empty() { poll_timeout } else { Duration::ZERO });
        inputs.extend(pending.inputs);

        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        let (pixels, dpi_scale) = (Vec2::from(window::screen_size()), window::dpi_scale());
        painter.paint(&shell.frame(Frame { inputs, elapsed, pixels, dpi_scale, has_touch: false }));
        // The ways to quit are checked before the loop can go to sleep, which would wait for
        // another event.
        if let Some(shutdown) = pending.shutdown {
            drop(shell);
            shutdown.exit();
        } else if shell.has_quit() {
            return;
        }

        if std::mem::replace(&mut events.takes_text, shell.text_prompt().is_some())
            != events.takes_text
        {
            backend.set_takes_text(events.takes_text);
        }
        if let Some(full_screen) = pending.full_screen {
            platform.full_screen.set(full_screen);
        }
        let store = &mut shell.context().store;
        let is_resized = window_state.update(
            (pixels / dpi_scale).round(),
            platform.full_screen.get(),
            &backend,
            store,
        );
        intercepts_close |= store.save_error().is_some();
        // A driver may apply a window's new size one frame late, so a resize gets a second frame.
        let is_busy = store.sync()
            || is_resized
            || pending.needs_redraw
            || shell.is_busy()
            || platform.clipboard.borrow().is_busy();
        poll_timeout =
            if intercepts_close && !is_busy { CLOSE_POLL_INTERVAL } else { Duration::ZERO };
        if intercepts_close {
            input::prevent_quit();
        }
        if is_busy || intercepts_close || !queue.try_sleep() {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}
