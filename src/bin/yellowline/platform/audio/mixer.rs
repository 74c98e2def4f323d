//! The software synthesiser: turning notes into samples, and mixing them.

use super::notes::{self, BEAT_SECONDS, Note};
use crate::platform::{Sound, Volumes};
use std::f32::consts::TAU;
use yellowline::random::Random;

pub const SAMPLES_PER_SECOND: f32 = 48_000.0;

/// The music plays only while the game makes sounds. These are how many seconds it goes on after
/// the last effect, and how many it then takes to fade out.
const MUSIC_HOLD_SECONDS: f32 = 2.0;
const MUSIC_FADE_SECONDS: f32 = 1.5;
/// This many seconds after the last effect, all is silent.
pub const SILENT_AFTER: f32 = MUSIC_HOLD_SECONDS + MUSIC_FADE_SECONDS;

const MAX_VOICES: usize = 32;

/// A note that is playing.
struct Voice {
    note: Note,
    is_music: bool,
    /// How many samples it has played.
    age: u32,
    /// The oscillator's phase, in radians.
    phase: f32,
}

/// Holds the notes that are playing, and sums them into one mono signal.
pub struct Mixer {
    voices: Vec<Voice>,
    volumes: Volumes,
    /// The samples since the last effect began.
    since_effect: u32,
    /// The position in the music, in samples. It stops in silence, so the tune goes on where it
    /// faded.
    music_clock: usize,
    /// How far the music has faded in, from 0 to 1.
    music_level: f32,
    noise: Random,
}

impl Default for Mixer {
    fn default() -> Self {
        let volumes = Volumes { effects: 0, music: 0 };
        Self {
            voices: Vec::new(),
            volumes,
            since_effect: u32::MAX,
            music_clock: 0,
            music_level: 0.0,
            noise: Random::new(0, 0),
        }
    }
}

impl Mixer {
    pub fn play(&mut self, sound: Sound, volumes: Volumes) {
        (self.volumes, self.since_effect) = (volumes, 0);
        let is_music = false;
        notes::effect(sound).into_iter().for_each(|note| self.start(note, is_music));
    }

    /// The next sample, from -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.since_effect = self.since_effect.saturating_add(1);
        let is_held = (self.since_effect as f32) < MUSIC_HOLD_SECONDS * SAMPLES_PER_SECOND;
        let change = if is_held { 2.0 } else { -1.0 } / (MUSIC_FADE_SECONDS * SAMPLES_PER_SECOND);
        self.music_level = (self.music_level + change).clamp(0.0, 1.0);
        if self.music_level > 0.0 {
            let beat = (BEAT_SECONDS * SAMPLES_PER_SECOND) as usize;
            if self.music_clock.is_multiple_of(beat) {
                let is_music = true;
                notes::music(self.music_clock / beat).for_each(|note| self.start(note, is_music));
            }
            self.music_clock += 1;
        }
        // Loudness is heard roughly as the root of amplitude.
        let gain = |volume: u8| (f32::from(volume.min(100)) / 100.0).powi(2);
        let gains = [gain(self.volumes.effects), gain(self.volumes.music) * self.music_level];
        let (mut sum, noise) = (0.0, self.noise.within(-100..=100) as f32 / 100.0);
        self.voices.retain_mut(|voice| {
            voice.sample(noise).map(|it| sum += it * gains[usize::from(voice.is_music)]).is_some()
        });
        // Soft clipping: many effects at once would crackle if the sum were simply cut off.
        f32::tanh(sum)
    }

    fn start(&mut self, note: Note, is_music: bool) {
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice { note, is_music, age: 0, phase: 0.0 });
        }
    }
}

impl Voice {
    /// The note's next sample, or `None` once it has ended. `noise` is a sample of white noise.
    fn sample(&mut self, noise: f32) -> Option<f32> {
        let Note { start, length, pitch, end_pitch, loudness, noise_share } = self.note;
        let time = (self.age as f32 / SAMPLES_PER_SECOND - start).max(0.0);
        let share = Some(time / length).filter(|&share| share < 1.0)?;
        self.age += 1;
        self.phase =
            (self.phase + TAU * (pitch + (end_pitch - pitch) * share) / SAMPLES_PER_SECOND) % TAU;
        let tone = 0.8 * self.phase.sin() + 0.2 * (2.0 * self.phase).sin();
        // A note that began or ended at full strength would click.
        let envelope = (time / 0.003).min(1.0) * (1.0 - share).powi(2);
        Some((tone + (noise - tone) * noise_share) * envelope * loudness)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(sound: Sound, effects: u8, music: u8) -> Vec<f32> {
        let mut mixer = Mixer::default();
        mixer.play(sound, Volumes { effects, music });
        (0..4 * SAMPLES_PER_SECOND as usize).map(|_| mixer.sample()).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, it| peak.max(it.abs()))
    }

    #[test]
    fn every_effect_is_short_audible_and_starts_with_no_click() {
        use Sound::*;
        for sound in [
            Step,
            PredatorSteps(0),
            Heartbeat(50),
            WallHit,
            NearMiss,
            Berry(0),
            Crash(0),
            Fall(200),
            ExitOpens,
            Capture,
            Win,
        ] {
            let samples = heard(sound, 100, 0);
            assert!((0.04..0.9).contains(&peak(&samples)), "{sound:?}");
            assert_eq!((samples[0], peak(&samples[48_000..])), (0.0, 0.0), "{sound:?}");
        }
    }

    #[test]
    fn pitch_climbs_with_a_streak_and_loudness_with_danger() {
        let waves = |streak| {
            heard(Sound::Berry(streak), 100, 0)[..1900]
                .windows(2)
                .filter(|it| it[0] < 0.0 && it[1] >= 0.0)
                .count()
        };
        assert!((0..9).all(|streak| waves(streak) < waves(streak + 1)));
        for sound in [Sound::PredatorSteps, Sound::Heartbeat] {
            assert!(peak(&heard(sound(100), 100, 0)) > 1.4 * peak(&heard(sound(45), 100, 0)));
        }
    }

    #[test]
    fn the_music_has_its_own_volume_and_fades_out() {
        let second = |samples: &[f32], from: f32| {
            peak(&samples[(from * SAMPLES_PER_SECOND) as usize..][..24_000])
        };
        let (full, half) = (heard(Sound::Step, 0, 100), heard(Sound::Step, 0, 50));
        assert!((second(&half, 1.2) / second(&full, 1.2) - 0.25).abs() < 0.01);
        assert!(second(&full, 1.2) > 2.0 * second(&full, 3.0) && second(&full, 3.0) > 0.0);
        assert!(second(&full, SILENT_AFTER) < 1e-3);
    }
}
