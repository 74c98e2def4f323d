//! The `yellowline` program: the library behind a window and a command line.
//!
//! From the top down, it has these parts:
//!
//! - `cli` reads the arguments, and either prints a result or opens the window.
//! - `platform` runs the loop of frames on the desktop or in a browser. All other code reaches files,
//!   threads, the clock and the clipboard through its `Platform` trait.
//! - `shell` plays one frame: it turns input into actions for the screen that is showing.
//! - `screens` are the pages of the game, and `ui` is the framework that they are built on.
//! - `draw` has all drawing, `input` the keys and actions, and `store` all that is saved or shared.
#![cfg_attr(
    target_family = "wasm",
    expect(
        dead_code,
        unused_imports,
        reason = "some things serve only the desktop and its commands"
    )
)]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod draw;
mod input;
mod platform;
mod screens;
mod shell;
mod store;
#[cfg(test)]
#[path = "../../../tests/program/mod.rs"]
mod tests;
mod ui;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    platform::browser::main()
}
