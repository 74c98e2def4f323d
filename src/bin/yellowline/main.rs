//! The `yellowline` program: the library behind a command line and a window.
//!
//! `desktop` feeds input to the `shell`, which passes named actions to one of the `screens`, and it
//! shows the canvas that comes back. All else reaches the system through the `platform`.

mod board;
mod cli;
mod context;
mod desktop;
mod input;
mod navigation;
mod paint;
mod picture;
mod platform;
mod screens;
mod shell;
mod store;
#[cfg(test)]
#[path = "../../../tests/program/mod.rs"]
mod tests;
mod widgets;

use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    cli::Arguments::parse().run().unwrap_or_else(|error| {
        // A reader such as `head` may leave early, and that is nobody's fault.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}
