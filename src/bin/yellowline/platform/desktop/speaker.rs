//! Audio output, on a thread of its own. The device runs only while there is sound to play.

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

/// A device that asks for no samples for this long counts as lost. A suspended one can take 2 s.
const STALL_TIMEOUT: Duration = Duration::from_millis(2500);

/// The audio backends to try. miniaudio's default list ends in a null device, which plays nothing
/// and still costs CPU.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];

/// A request to the audio thread to play one effect.
struct AudioCommand {
    sound: Sound,
    volumes: Volumes,
}

/// Plays sound effects. It opens the device at the first effect, so start-up never waits for audio.
/// With no device, it stays silent.
#[derive(Default)]
pub struct Speaker {
    thread: Option<AudioThread>,
}

/// The game's handle to the audio thread.
struct AudioThread {
    commands: Sender<AudioCommand>,
    /// Set when a command is sent, and cleared whenever the device asks for samples.
    waiting_since: Arc<Mutex<Option<Instant>>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volumes: Volumes) {
        // When the sound server restarts, miniaudio fails or never returns. So a stalled
        // thread is abandoned, and a new one is started.
        self.thread.take_if(|it| {
            lock(&it.waiting_since).is_some_and(|since| since.elapsed() > STALL_TIMEOUT)
        });
        let thread = self.thread.get_or_insert_with(|| {
            let ((commands, receiver), waiting_since) = (mpsc::channel(), Arc::default());
            let shared = Arc::clone(&waiting_since);
            std::thread::spawn(move || run_audio_thread(&receiver, shared));
            AudioThread { commands, waiting_since }
        });
        lock(&thread.waiting_since).get_or_insert_with(Instant::now);
        _ = thread.commands.send(AudioCommand { sound, volumes });
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("mixing does not panic")
}

/// Opens the device and plays each command, stopping the device in every silence.
fn run_audio_thread(
    receiver: &Receiver<AudioCommand>,
    waiting_since: Arc<Mutex<Option<Instant>>>,
) -> MaResult<()> {
    let mixer = Arc::<Mutex<Mixer>>::default();
    let callback_mixer = Arc::clone(&mixer);
    // With no sound card, the ALSA library prints dozens of lines as it looks for one.
    let muted_stderr = gag::Gag::stderr();
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| {
            let mut mixer = lock(&callback_mixer);
            *lock(&waiting_since) = None;
            out.fill_with(|| mixer.sample());
        })?;
    drop(muted_stderr);
    let add = |AudioCommand { sound, volumes }| lock(&mixer).play(sound, volumes);
    for first in receiver {
        add(first);
        device.device_start()?;
        while let Ok(command) = receiver.recv_timeout(Duration::from_secs_f32(SILENT_AFTER)) {
            add(command);
        }
        device.device_stop()?;
    }
    Ok(())
}
