//! The `yellowline` program: the library's rules behind a command line and a window.

mod app;
mod cli;
#[cfg(test)]
mod fuzz;
mod lab;
mod store;
mod timeline;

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
