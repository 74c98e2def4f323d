//! The `yellowline` program: the library behind a command line and a window.
//!
//! The `desktop` or the `browser` feeds input to the `shell`, which passes named actions to one of
//! the `screens`, and it shows the canvas that comes back. All else reaches the system through the
//! `platform`.
#![cfg_attr(
    target_family = "wasm",
    expect(
        dead_code,
        unused_imports,
        reason = "some things serve only the desktop and its commands"
    )
)]

mod board;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod context;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod input;
mod link;
mod navigation;
mod paint;
mod picture;
mod platform;
mod screens;
mod shell;
mod store;
mod surface;
#[cfg(any(feature = "sound", target_family = "wasm"))]
mod synth;
#[cfg(test)]
#[path = "../../../tests/program/mod.rs"]
mod tests;
mod widgets;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    browser::main()
}
