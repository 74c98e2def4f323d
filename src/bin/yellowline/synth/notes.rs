//! Each effect and each bar of the music, as a few gliding notes.

use crate::platform::Sound;

/// Times are in seconds and pitches in hertz.
#[derive(Clone, Copy)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub pitch: f32,
    pub end_pitch: f32,
    pub loudness: f32,
    /// The share of it that is noise.
    pub rasp: f32,
}

pub const BEAT: f32 = 0.3;

fn chime(start: f32, length: f32, pitch: f32) -> Note {
    Note { start, length, pitch, end_pitch: pitch, loudness: 0.35, rasp: 0.0 }
}

impl Note {
    fn to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    fn at(self, loudness: f32) -> Self {
        Self { loudness, ..self }
    }

    fn rough(self, rasp: f32) -> Self {
        Self { rasp, ..self }
    }
}

/// A step of the pentatonic scale that starts on middle C. Effects keep to it, as the music does.
fn scale(step: u8) -> f32 {
    let semitones = [0, 2, 4, 7, 9][usize::from(step % 5)] + 12 * (step / 5);
    261.63 * (f32::from(semitones) / 12.0).exp2()
}

pub fn effect(sound: Sound) -> Vec<Note> {
    let share = |percent: u8| f32::from(percent) / 100.0;
    let climb = |first: u8, streak: u8| scale(first + streak.min(9));
    match sound {
        Sound::Step => vec![chime(0.0, 0.035, 330.0).to(240.0).at(0.1)],
        Sound::Paws(danger) => vec![
            chime(0.02, 0.06, 130.0 + 70.0 * share(danger))
                .to(90.0)
                .at(0.07 + 0.2 * share(danger))
                .rough(0.15),
        ],
        Sound::Pulse(danger) => {
            let beat =
                |start, strength| chime(start, 0.13, 82.0).to(50.0).at(strength * share(danger));
            vec![beat(0.0, 0.6), beat(0.15, 0.4)]
        }
        Sound::Bonk => vec![
            chime(0.05, 0.09, 420.0).to(190.0),
            chime(0.14, 0.2, scale(13)).to(scale(12)).at(0.07),
        ],
        Sound::NearMiss => vec![chime(0.04, 0.2, 500.0).to(1500.0).at(0.14).rough(0.6)],
        Sound::Berry(streak) => {
            vec![chime(0.0, 0.06, climb(8, streak)), chime(0.04, 0.1, climb(10, streak))]
        }
        Sound::Crash(streak) => vec![
            chime(0.2, 0.3, 180.0).to(50.0).at(0.55).rough(0.55),
            chime(0.1, 0.4, climb(5, streak)).at(0.25),
        ],
        Sound::Fall(streak) => vec![
            chime(0.34, 0.36, 880.0).to(160.0).at(0.25),
            chime(0.7, 0.16, 110.0).to(60.0).at(0.5).rough(0.2),
            chime(0.0, 0.25, climb(5, streak)).at(0.25),
        ],
        Sound::Beat => vec![chime(0.0, 0.05, scale(10)).to(scale(5)).at(0.11).rough(0.1)],
        Sound::Growl => vec![chime(0.0, 0.4, 75.0).to(110.0).at(0.35).rough(0.35)],
        Sound::WindUp(stamps) => {
            vec![chime(0.0, 0.14, scale(stamps * 2)).to(scale(stamps * 2 + 1)).at(0.25).rough(0.25)]
        }
        Sound::Scrape => vec![chime(0.0, 0.13, 120.0).to(150.0).at(0.25).rough(0.65)],
        Sound::Thud => vec![
            chime(0.0, 0.13, 120.0).to(150.0).at(0.25).rough(0.65),
            chime(0.36, 0.2, 110.0).to(55.0).at(0.55).rough(0.25),
        ],
        Sound::GateOpens => {
            vec![chime(0.03, 0.07, scale(3)).at(0.2).rough(0.3), chime(0.1, 0.22, scale(8)).at(0.2)]
        }
        Sound::GateShuts => {
            vec![
                chime(0.03, 0.07, scale(3)).at(0.15),
                chime(0.12, 0.14, scale(0)).to(150.0).rough(0.4),
            ]
        }
        Sound::Dash => vec![chime(0.0, 0.25, 900.0).to(140.0).at(0.35).rough(0.7)],
        Sound::ExitOpens => [3, 5, 8]
            .map(|step| chime(0.1 + f32::from(step) * 0.03, 0.5, scale(step)).at(0.2))
            .into(),
        Sound::Capture => vec![
            chime(0.04, 0.16, 311.0).rough(0.15),
            chime(0.16, 0.45, 220.0).to(130.0).at(0.5).rough(0.1),
        ],
        Sound::Win => (0_u8..)
            .zip([5, 7, 8, 10, 12])
            .map(|(at, step)| chime(f32::from(at) * 0.085, 0.5, scale(step)).at(0.26))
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
    let bass = beat.is_multiple_of(4).then(|| chime(0.0, 1.3, scale(root) / 2.0).at(0.16));
    let echo = (beat % 4 == 3).then(|| chime(0.0, 0.5, scale(root + 3)).at(0.04));
    let tune = char::from(TUNE[beat % TUNE.len()])
        .to_digit(16)
        .map(|step| chime(0.0, 0.9, scale(step as u8)).at(0.11));
    [bass, echo, tune].into_iter().flatten()
}
