//! Each effect, as a few gliding notes.

use crate::platform::Sound;
use std::f32::consts::TAU;
use yellowline::random::Random;

pub const SAMPLES_PER_SECOND: f32 = 48_000.0;

/// Times are in seconds and pitches in hertz.
#[derive(Clone, Copy)]
struct Note {
    start: f32,
    length: f32,
    pitch: f32,
    end_pitch: f32,
    loudness: f32,
    /// The share of it that is noise.
    rasp: f32,
}

fn chime(start: f32, length: f32, pitch: f32) -> Note {
    Note { start, length, pitch, end_pitch: pitch, loudness: 0.35, rasp: 0.0 }
}

fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Step => vec![Note { end_pitch: 240.0, loudness: 0.12, ..chime(0.0, 0.035, 330.0) }],
        Sound::Berry => vec![chime(0.0, 0.06, 784.0), chime(0.04, 0.1, 1175.0)],
        Sound::Crash => {
            vec![Note { end_pitch: 60.0, loudness: 0.6, rasp: 0.6, ..chime(0.0, 0.25, 180.0) }]
        }
        Sound::Pit => {
            vec![Note { end_pitch: 110.0, ..chime(0.0, 0.35, 660.0) }, chime(0.24, 0.12, 98.0)]
        }
        Sound::Capture => vec![
            Note { rasp: 0.15, ..chime(0.0, 0.16, 311.0) },
            Note { end_pitch: 130.0, loudness: 0.5, rasp: 0.1, ..chime(0.12, 0.4, 220.0) },
        ],
        Sound::Win => vec![
            chime(0.0, 0.16, 523.0),
            chime(0.09, 0.16, 659.0),
            chime(0.18, 0.16, 784.0),
            chime(0.27, 0.45, 1047.0),
        ],
    }
}

/// The samples of `sound` at `volume`, from 0 to 100.
pub fn render(sound: Sound, volume: u8) -> Vec<f32> {
    // Loudness is heard roughly as the root of amplitude.
    let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
    let mut noise = Random::new(0, 0);
    let mut samples = Vec::new();
    for note in notes(sound) {
        let [first, count] =
            [note.start, note.length].map(|time| (time * SAMPLES_PER_SECOND) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let mut phase = 0.0;
        for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
            let share = index as f32 / count as f32;
            phase +=
                TAU * note.pitch * (note.end_pitch / note.pitch).powf(share) / SAMPLES_PER_SECOND;
            let tone = 0.8 * phase.sin() + 0.2 * (2.0 * phase).sin();
            let hiss = noise.within(-100..=100) as f32 / 100.0;
            // A note that began or ended at full strength would click.
            let envelope = (index as f32 / 150.0).min(1.0) * (1.0 - share).powi(2);
            *sample += (tone + (hiss - tone) * note.rasp) * envelope * note.loudness * gain;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_short_audible_and_free_of_clicks() {
        use Sound::*;
        for sound in [Step, Berry, Crash, Pit, Capture, Win] {
            let samples = render(sound, 100);
            let peak =
                |samples: &[f32]| samples.iter().fold(0.0_f32, |peak, it| peak.max(it.abs()));
            assert!(samples.len() < SAMPLES_PER_SECOND as usize, "{sound:?}");
            assert!((0.05..1.0).contains(&peak(&samples)), "{sound:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?}");
            assert!((peak(&render(sound, 50)) / peak(&samples) - 0.25).abs() < 0.001);
        }
    }
}
