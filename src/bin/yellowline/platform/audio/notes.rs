//! Each sound effect and each beat of the music, as a few notes.

use crate::platform::Sound;

/// A tone that glides from one pitch to another. Times are in seconds and pitches in hertz.
#[derive(Clone, Copy)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub pitch: f32,
    pub end_pitch: f32,
    pub loudness: f32,
    /// How much of it is white noise, from 0 to 1.
    pub noise_share: f32,
}

pub const BEAT_SECONDS: f32 = 0.3;

fn note(start: f32, length: f32, pitch: f32) -> Note {
    Note { start, length, pitch, end_pitch: pitch, loudness: 0.35, noise_share: 0.0 }
}

impl Note {
    fn gliding_to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    fn with_loudness(self, loudness: f32) -> Self {
        Self { loudness, ..self }
    }

    fn with_noise(self, noise_share: f32) -> Self {
        Self { noise_share, ..self }
    }
}

/// A step of the pentatonic scale that starts on middle C. Effects keep to it, as the music does.
fn scale(step: u8) -> f32 {
    let semitones = [0, 2, 4, 7, 9][usize::from(step % 5)] + 12 * (step / 5);
    261.63 * (f32::from(semitones) / 12.0).exp2()
}

/// The notes of a sound effect.
pub fn effect(sound: Sound) -> Vec<Note> {
    let share = |percent: u8| f32::from(percent) / 100.0;
    let rising_pitch = |first: u8, streak: u8| scale(first + streak.min(9));
    match sound {
        Sound::Step => vec![note(0.0, 0.035, 330.0).gliding_to(240.0).with_loudness(0.1)],
        Sound::PredatorSteps(danger) => vec![
            note(0.02, 0.06, 130.0 + 70.0 * share(danger))
                .gliding_to(90.0)
                .with_loudness(0.07 + 0.2 * share(danger))
                .with_noise(0.15),
        ],
        Sound::Heartbeat(danger) => {
            let beat = |start, strength| {
                note(start, 0.13, 82.0).gliding_to(50.0).with_loudness(strength * share(danger))
            };
            vec![beat(0.0, 0.6), beat(0.15, 0.4)]
        }
        Sound::WallHit => vec![
            note(0.05, 0.09, 420.0).gliding_to(190.0),
            note(0.14, 0.2, scale(13)).gliding_to(scale(12)).with_loudness(0.07),
        ],
        Sound::NearMiss => {
            vec![note(0.04, 0.2, 500.0).gliding_to(1500.0).with_loudness(0.14).with_noise(0.6)]
        }
        Sound::Berry(streak) => {
            vec![
                note(0.0, 0.06, rising_pitch(8, streak)),
                note(0.04, 0.1, rising_pitch(10, streak)),
            ]
        }
        Sound::Crash(streak) => vec![
            note(0.2, 0.3, 180.0).gliding_to(50.0).with_loudness(0.55).with_noise(0.55),
            note(0.1, 0.4, rising_pitch(5, streak)).with_loudness(0.25),
        ],
        Sound::Fall(streak) => vec![
            note(0.34, 0.36, 880.0).gliding_to(160.0).with_loudness(0.25),
            note(0.7, 0.16, 110.0).gliding_to(60.0).with_loudness(0.5).with_noise(0.2),
            note(0.0, 0.25, rising_pitch(5, streak)).with_loudness(0.25),
        ],
        Sound::Tick => vec![
            note(0.0, 0.05, scale(10)).gliding_to(scale(5)).with_loudness(0.11).with_noise(0.1),
        ],
        Sound::WaveWarning => {
            vec![note(0.0, 0.4, 75.0).gliding_to(110.0).with_loudness(0.35).with_noise(0.35)]
        }
        Sound::WindUp(count) => {
            vec![
                note(0.0, 0.14, scale(count * 2))
                    .gliding_to(scale(count * 2 + 1))
                    .with_loudness(0.25)
                    .with_noise(0.25),
            ]
        }
        Sound::CrateSlides => {
            vec![note(0.0, 0.13, 120.0).gliding_to(150.0).with_loudness(0.25).with_noise(0.65)]
        }
        Sound::CrateFalls => vec![
            note(0.0, 0.13, 120.0).gliding_to(150.0).with_loudness(0.25).with_noise(0.65),
            note(0.36, 0.2, 110.0).gliding_to(55.0).with_loudness(0.55).with_noise(0.25),
        ],
        Sound::GateOpens => {
            vec![
                note(0.03, 0.07, scale(3)).with_loudness(0.2).with_noise(0.3),
                note(0.1, 0.22, scale(8)).with_loudness(0.2),
            ]
        }
        Sound::GateShuts => {
            vec![
                note(0.03, 0.07, scale(3)).with_loudness(0.15),
                note(0.12, 0.14, scale(0)).gliding_to(150.0).with_noise(0.4),
            ]
        }
        Sound::Dash => {
            vec![note(0.0, 0.25, 900.0).gliding_to(140.0).with_loudness(0.35).with_noise(0.7)]
        }
        Sound::ExitOpens => [3, 5, 8]
            .map(|step| note(0.1 + f32::from(step) * 0.03, 0.5, scale(step)).with_loudness(0.2))
            .into(),
        Sound::Capture => vec![
            note(0.04, 0.16, 311.0).with_noise(0.15),
            note(0.16, 0.45, 220.0).gliding_to(130.0).with_loudness(0.5).with_noise(0.1),
        ],
        Sound::Win => (0_u8..)
            .zip([5, 7, 8, 10, 12])
            .map(|(at, step)| note(f32::from(at) * 0.085, 0.5, scale(step)).with_loudness(0.26))
            .collect(),
    }
}

/// The notes that start on one `beat` of the music: a music box over a slow bass, eight to a bar.
pub fn music(beat: usize) -> impl Iterator<Item = Note> {
    /// Steps of the scale, and dots for rests.
    const TUNE: &[u8] = b"7.8.9.7.5...4.5.7.8.a.9.8.......7.8.9.7.5...4.3.4.5.7.6.5.......\
        a.9.7.9.8...7...9.8.5.7.6...3...4.5.7.8.9.7.5.4.3.4.6.4.5.......";
    const BASS: [u8; 8] = [0, 4, 2, 3, 0, 4, 1, 0];
    let root = BASS[beat / 8 % BASS.len()];
    let bass =
        beat.is_multiple_of(4).then(|| note(0.0, 1.3, scale(root) / 2.0).with_loudness(0.16));
    let echo = (beat % 4 == 3).then(|| note(0.0, 0.5, scale(root + 3)).with_loudness(0.04));
    let tune = char::from(TUNE[beat % TUNE.len()])
        .to_digit(16)
        .map(|step| note(0.0, 0.9, scale(step as u8)).with_loudness(0.11));
    [bass, echo, tune].into_iter().flatten()
}
