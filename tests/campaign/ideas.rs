//! The idea behind each campaign level, and a check that the level cannot be won without it. This
//! file spoils every level.

use crate::turn::Turn;
use Proof::{LostWith, Needs};
use yellowline::rules::Kind::{Charger, Interceptor, Line, Simple, Tracker};
use yellowline::rules::Tile::{Berry, Crate, Exit, Floor, MoonGate, Pit, SunGate, SunPlate};
use yellowline::rules::{Cell, Fate, GateSymbol, Pos, Stop};

pub struct Idea {
    pub level: &'static str,
    pub par: usize,
    pub sentence: &'static str,
    pub proofs: &'static [Proof],
}

pub enum Proof {
    /// Every win has a turn for which this is true.
    Needs(fn(&Turn) -> bool),
    /// The level cannot be won if each `in_place_of` is replaced by `this`.
    LostWith { in_place_of: Cell, this: Cell },
}

const STUCK: Proof = Needs(|turn| turn.stopped(Stop::Wall).next().is_some());
const FALL: Proof = Needs(|turn| !turn.lost(Fate::Pit).is_empty());
const CRASH: Proof = Needs(|turn| !turn.lost(Fate::Crash).is_empty());
const CROSSES_FILLED_PIT: Proof = Needs(|turn| turn.is_on(Pit));
const SLIDE: Proof = Needs(|turn| turn.slides());
const FEINT: Proof =
    LostWith { in_place_of: Cell::Predator(Interceptor), this: Cell::Predator(Line) };
const TRACKER_CRASHES: Proof = Needs(|turn| turn.loses(Tracker, Fate::Crash));
const TRACKER_HAS_NO_ROUTE: Proof = Needs(|turn| turn.stopped(Stop::NoRoute).next().is_some());
const CRATE_IN_PIT: Proof = Needs(|turn| turn.pushes_onto(Pit));
const CRATE_ON_PLATE: Proof = Needs(|turn| turn.pushes_onto(SunPlate));
const PREY_OPENS_GATE_FOR_PREDATOR: Proof =
    Needs(|turn| turn.lets_through(|plate| plate == turn.prey()));
const PREDATOR_HOLDS_MOON_PLATE: Proof =
    Needs(|turn| turn.is_on(MoonGate) && turn.plate_holders().next().is_some());
const CHARGER_FALLS: Proof = Needs(|turn| turn.loses(Charger, Fate::Pit));

const fn idea(
    level: &'static str,
    par: usize,
    sentence: &'static str,
    proofs: &'static [Proof],
) -> Idea {
    Idea { level, par, sentence, proofs }
}

#[rustfmt::skip]
pub const IDEAS: &[Idea] = &[
    idea("First steps", 6, "A wall stops the line.", &[STUCK]),
    idea("Two posts", 9, "Your move decides which wall its line runs into.", &[STUCK]),
    idea("Mind the gap", 7, "Put a pit on its line.", &[FALL]),
    idea("Head on", 8, "Make two lines meet.", &[CRASH]),
    idea("Hold still", 8, "A wait brings it on without giving ground.", &[Needs(|turn| turn.is_wait())]),
    idea("The river", 9, "The predator is your bridge.", &[FALL, CROSSES_FILLED_PIT]),

    idea("The staircase", 20, "Two walls that touch at a corner are one wall.",
        &[Needs(|turn| turn.obstacles().any(|at| turn.tile(at).is_walkable()))]),
    idea("The old line", 14, "A wait keeps it on a line that a move would redraw.",
        &[Needs(|turn| turn.keeps_an_old_line())]),
    idea("Twins", 13, "Hold one at a wall until the other runs into it.", &[STUCK, CRASH]),
    idea("A bite to eat", 12, "Park it before you stop for the berry.", &[STUCK]),
    idea("Not yet", 24, "The way to the berry leads over the exit.",
        &[Needs(|turn| turn.is_on(Exit) && turn.after.berries() > 0)]),
    idea("Save it for later", 22, "Take the far berry first.",
        &[Needs(|turn| turn.after.berries() == 1 && turn.tile(Pos::new(0, 3)) == Berry)]),

    idea("Slippery", 10, "A slide along the wall costs it the race.", &[SLIDE]),
    idea("Special delivery", 20, "Steer its slides through the maze, into the pit.", &[SLIDE, FALL]),
    idea("The feint", 9, "Send it where you are not going.", &[FEINT]),
    idea("Crossed wires", 25, "One feint sends two to the same tile.", &[FEINT, CRASH]),
    idea("Sure-footed", 19, "Pits are walls to a tracker.",
        &[LostWith { in_place_of: Cell::Empty(Pit), this: Cell::Empty(Floor) }]),
    idea("A useful fool", 16, "Only another predator can stop a tracker.", &[TRACKER_CRASHES]),

    idea("Heave", 9, "Get behind the crate, and it is a bridge.", &[CRATE_IN_PIT]),
    idea("Portable wall", 10, "Push your cover to where the line will come.",
        &[Needs(|turn| turn.obstacles().any(|at| turn.tile(at) == Crate && turn.ground(at) != Crate))]),
    idea("Side door", 7, "Shut the tracker in its corridor, just in time.", &[TRACKER_HAS_NO_ROUTE]),
    idea("Two rivers", 16, "It fills the far pit, and the crate the near one in the same row.",
        &[FALL, CRATE_IN_PIT]),
    idea("Both doors", 18, "Shut a door only when it has walked all the way there.",
        &[TRACKER_HAS_NO_ROUTE, Needs(|turn| turn.after.board().terrain().pushed().len() == 2)]),

    idea("One way", 9, "The gate shuts behind you, so finish this side first.", &[TRACKER_HAS_NO_ROUTE]),
    idea("Paperweight", 10, "A crate holds the plate for you.", &[CRATE_ON_PLATE]),
    idea("The doorman", 12, "So does a predator that is stuck on it.",
        &[Needs(|turn| turn.plate_holders().any(|it| turn.has_stayed(it)))]),
    idea("In passing", 14, "Be at the gate as it runs over the plate.",
        &[Needs(|turn| turn.plate_holders().any(|it| !turn.has_stayed(it)))]),
    idea("Just too far", 16, "Push the crate over the plate, into the gate itself.",
        &[Needs(|turn| turn.is_on(SunGate) && !turn.before.board().terrain().is_pressed(GateSymbol::Sun))]),
    idea("Revolving door", 15, "Let it in by one gate, and leave by the other.", &[PREY_OPENS_GATE_FOR_PREDATOR, TRACKER_HAS_NO_ROUTE]),
    idea("Remote control", 22, "Walk one predator from plate to plate, from behind a wall.",
        &[Needs(|turn| turn.is_on(SunGate) && turn.plate_holders().next().is_some()), PREDATOR_HOLDS_MOON_PLATE]),
    idea("The prisoner", 9, "Free the prisoner, into the tracker's way.", &[PREY_OPENS_GATE_FOR_PREDATOR, TRACKER_CRASHES]),

    idea("Red rag", 7, "Draw it out of the doorway, and step aside.",
        &[Needs(|turn| turn.dashes().next().is_some())]),
    idea("Overshoot", 12, "Stand before the pit that you want filled.", &[CHARGER_FALLS, CROSSES_FILLED_PIT]),
    idea("Rivals", 11, "Give two lanes one end.",
        &[Needs(|turn| turn.lost(Fate::Crash) == [Charger, Charger])]),
    idea("Steamroller", 10, "Lead the tracker onto the lane as the count runs out.",
        &[Needs(|turn| turn.loses(Tracker, Fate::Flattened))]),
    idea("Parking", 13, "Aim a dash so that it ends on the plate.",
        &[Needs(|turn| turn.plate_holders().any(|it| it.kind() == Charger))]),
    idea("A crowd", 12, "Line up two for one dash.",
        &[Needs(|turn| turn.lost(Fate::Flattened) == [Simple, Simple])]),

    idea("Night porter", 7, "Cut the tracker's route just as it crosses the plate.",
        &[TRACKER_HAS_NO_ROUTE, Needs(|turn| turn.plate_holders().any(|it| it.kind() == Tracker))]),
    idea("Airlock", 18, "The crate holds one gate, and from behind it you call the predator to the other.",
        &[CRATE_ON_PLATE, PREDATOR_HOLDS_MOON_PLATE]),
    idea("Now you see me", 15, "Open the gate to be seen, and shut it in the charger's face.",
        &[Needs(|turn| turn.dashes().any(|(it, end)| it.at() != end)), PREDATOR_HOLDS_MOON_PLATE]),
    idea("Full employment", 24, "Three jobs, and one piece that can do each.",
        &[CHARGER_FALLS, CRATE_ON_PLATE, PREDATOR_HOLDS_MOON_PLATE]),

    idea("The long night", 483, "A maze can be played like a sliding puzzle.", &[STUCK]),
];
