//! Playing effects on a thread of their own, with the device open only while there is sound.

use crate::platform::audio::{Mixer, SILENT_AFTER};
use crate::platform::{Sound, Volumes};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// A device that has taken none of our sound for this long is gone. A sleeping one can take 2 s.
const STALL: Duration = Duration::from_millis(2500);

/// Left to itself, miniaudio ends on a device that plays nothing and still costs CPU.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];

struct Booking {
    sound: Sound,
    volumes: Volumes,
}

/// Looks for a device at the first effect, so start-up never waits. With none, it stays silent.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
}

struct Output {
    bookings: Sender<Booking>,
    /// Since when the device has left a booking unanswered.
    waiting: Arc<Mutex<Option<Instant>>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volumes: Volumes) {
        // When the sound server restarts, miniaudio fails or never returns. Its thread is left be.
        self.output.take_if(|it| lock(&it.waiting).is_some_and(|since| since.elapsed() > STALL));
        let output = self.output.get_or_insert_with(|| {
            let ((bookings, inbox), waiting) = (mpsc::channel(), Arc::default());
            let answered = Arc::clone(&waiting);
            std::thread::spawn(move || serve(&inbox, answered));
            Output { bookings, waiting }
        });
        lock(&output.waiting).get_or_insert_with(Instant::now);
        _ = output.bookings.send(Booking { sound, volumes });
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("mixing does not panic")
}

fn serve(inbox: &Receiver<Booking>, waiting: Arc<Mutex<Option<Instant>>>) -> MaResult<()> {
    let mix = Arc::<Mutex<Mixer>>::default();
    let playing = Arc::clone(&mix);
    // With no sound card, the ALSA library prints dozens of lines as it looks for one.
    let hushed = gag::Gag::stderr();
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| {
            let mut mix = lock(&playing);
            *lock(&waiting) = None;
            out.fill_with(|| mix.sample());
        })?;
    drop(hushed);
    let add = |Booking { sound, volumes }| lock(&mix).play(sound, volumes);
    for first in inbox {
        add(first);
        device.device_start()?;
        while let Ok(cue) = inbox.recv_timeout(Duration::from_secs_f32(SILENT_AFTER)) {
            add(cue);
        }
        device.device_stop()?;
    }
    Ok(())
}
