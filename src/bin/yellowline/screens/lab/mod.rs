//! The Lab: several kinds of predator chase one prey, and one of them is explained step by step.
//!
//! The simulation and the lessons are in the library's `lab` module. `screen` holds the state and
//! runs the clock. Its keys are in `commands`, what a drag holds in `grip`, and saving and opening
//! in `files`; `open_scenes` are the scenes that it pages through. `layout` places three panels: the
//! board (`overlay`, `diagrams`, `axes`), the table of results (`roster`), and the explanation
//! (`card`, `graphs`). `visitor` runs a student's own predator beside ours.

mod action;
mod axes;
mod card;
mod commands;
mod diagrams;
mod files;
mod graphs;
mod grip;
mod layout;
mod open_scenes;
mod overlay;
mod roster;
mod screen;
mod visitor;

pub use screen::Lab;
