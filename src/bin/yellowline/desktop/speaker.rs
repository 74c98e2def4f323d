//! Playing effects on a thread of their own, with the device open only while there is sound.

use super::synth;
use crate::platform::Sound;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// The device stops this long after the last effect began, which is longer than any effect.
const QUIET: Duration = Duration::from_millis(1500);

/// Left to itself, miniaudio ends on a device that plays nothing and still costs CPU.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];

struct Order {
    sound: Sound,
    volume: u8,
}

/// Looks for a device at the first effect, so start-up never waits. With none, it stays silent.
#[derive(Default)]
pub struct Speaker {
    cues: Option<Sender<Order>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: u8) {
        let cues = self.cues.get_or_insert_with(|| {
            let (cues, inbox) = mpsc::channel();
            std::thread::spawn(move || serve(&inbox));
            cues
        });
        _ = cues.send(Order { sound, volume });
    }
}

fn serve(inbox: &Receiver<Order>) -> MaResult<()> {
    let mix = Arc::new(Mutex::new(VecDeque::<f32>::new()));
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
            let mut mix = playing.lock().expect("mixing does not panic");
            out.fill_with(|| mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        })?;
    drop(hushed);
    let add = |Order { sound, volume }| {
        let samples = synth::render(sound, volume);
        let mut mix = mix.lock().expect("mixing does not panic");
        let length = mix.len().max(samples.len());
        mix.resize(length, 0.0);
        mix.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    };
    for first in inbox {
        add(first);
        device.device_start()?;
        while let Ok(cue) = inbox.recv_timeout(QUIET) {
            add(cue);
        }
        device.device_stop()?;
    }
    Ok(())
}
