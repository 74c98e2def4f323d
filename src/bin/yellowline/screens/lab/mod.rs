//! The Lab: several kinds of predator chase one prey, and one of them is explained step by step.
//!
//! The simulation and the lessons are in the library's `lab` module. `screen` holds the state and
//! runs the clock, `commands` offers and carries out each `action`, and `drag_target` says what a
//! drag moves. `open_scenes` are the scenes that the user pages through, and `files` saves and
//! opens them. `layout` places three panels: the board (`overlay`, `diagrams`, `axes`), the
//! `stats_table`, and the `explanation_panel` with its `graphs`. `student_bot` runs a student's own
//! predator beside the built-in ones.

mod action;
mod axes;
mod commands;
mod diagrams;
mod drag_target;
mod explanation_panel;
mod files;
mod graphs;
mod layout;
mod open_scenes;
mod overlay;
mod screen;
mod stats_table;
mod student_bot;

pub use screen::Lab;
