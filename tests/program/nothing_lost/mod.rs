//! The test of the whole promise: only the user removes what the user made.
//!
//! Two copies of the game share one disk, and take random steps. `user` takes a step, and keeps a
//! model of everything that has been made and not deleted. After each step, `survey` starts a third
//! copy on a duplicate of the disk, and opens everything that its lists offer. All of the model must
//! be among what it finds. Both see only the canvas and the clipboard, as a person would.
//!
//! A new screen that keeps work needs a way to change that work in `user`, and its list in `survey`.

mod survey;
mod user;

use super::fuzz::rounds;
use super::*;
use user::{Arrival, Step, User};
use yellowline::random::Random;

const STEPS_PER_SEED: usize = 40;

/// Something that the user has made.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    /// The text of a level from the editor, saved or not.
    Level(String),
    /// The text of a scene from the Lab, saved or not.
    Scene(String),
    Position {
        puzzle: String,
        turns: String,
    },
    Solution {
        puzzle: String,
    },
    /// An arcade run with this score, to go on with or to watch.
    Run {
        score: String,
    },
}

fn random_step(random: &mut Random) -> Step {
    // The modes that keep work. The others come up by `Wander`.
    let mode = random.pick(&[
        Mode::Editor,
        Mode::Editor,
        Mode::Lab,
        Mode::Lab,
        Mode::Puzzles,
        Mode::Puzzles,
    ]);
    match random.below(100) {
        0..30 => Step::Change(mode),
        30..33 => Step::Change(Mode::Arcade),
        33..37 => Step::ChangeAndKill(mode),
        37..44 => Step::Save(mode),
        44..52 => Step::OpenFromList(mode),
        52..56 => Step::DeleteFromList(mode),
        56..68 => Step::Receive(random.pick(&[Arrival::Paste, Arrival::Link, Arrival::File])),
        68..76 => Step::Wander,
        76..79 => Step::Copy,
        79..85 => Step::SwitchCopy { gains_focus: true },
        85..88 => Step::SwitchCopy { gains_focus: false },
        88..92 => Step::FillOrFreeTheDisk,
        92..95 => Step::Restart,
        95..98 => Step::Kill,
        _ => Step::OpenSceneFile,
    }
}

#[test]
fn whatever_two_copies_do_all_that_the_user_made_can_be_opened() {
    let mut kinds_made = std::collections::HashSet::new();
    for seed in 0..rounds(1000) / STEPS_PER_SEED {
        let (mut user, mut random) = (User::new(seed as u64), Random::new(seed as u64, 1));
        (0..STEPS_PER_SEED).for_each(|_| user.take(random_step(&mut random)));
        kinds_made.extend(user.made().iter().map(std::mem::discriminant));
    }
    assert_eq!(kinds_made.len(), 5, "some kind of work was never made");
}

fn script(steps: &[Step]) {
    let mut user = User::new(0);
    steps.iter().for_each(|&step| user.take(step));
    assert!(!user.made().is_empty());
}

#[test]
fn a_level_that_arrives_spares_the_draft() {
    for arrival in [Arrival::Paste, Arrival::Link, Arrival::File] {
        // Several times, since the step chooses at random what arrives.
        script(&[[Step::Change(Mode::Editor), Step::Receive(arrival)]; 6].concat());
    }
}

#[test]
fn a_changed_scene_spares_those_of_the_last_start() {
    script(&[Step::Change(Mode::Lab), Step::Restart, Step::Change(Mode::Lab)]);
}

#[test]
fn saving_a_scene_keeps_the_pieces_of_its_file() {
    script(&[Step::OpenSceneFile, Step::Change(Mode::Lab), Step::Save(Mode::Lab)]);
}

#[test]
fn a_paused_run_outlasts_a_kill() {
    script(&[Step::Change(Mode::Arcade), Step::Kill]);
}
