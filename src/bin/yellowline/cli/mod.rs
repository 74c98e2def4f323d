//! The command line, parsed by clap.
//!
//! Each command has a struct for its arguments, in its own file. A command either prints its result
//! and needs no display, or checks its input and returns a [`Launch`], which says what the window
//! opens with. `arguments` and `progress` hold what several commands share.

mod arguments;
mod generate;
mod lab;
mod launch;
mod line;
mod link;
mod matches;
mod progress;
mod render;
mod replay;
mod solve;

use crate::ui::navigation::{Launch, Mode};
use anyhow::Result;
use clap::{Parser, Subcommand};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use yellowline::puzzle::Difficulty;

/// A chase game in which the predator shows you its plan. With no command, it opens the chase.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "LEVEL is a path, or - for standard input. \
    line, replay, render, solve, match, link and generate need no display.\n\
    Exit status: 0 done; 1 no solution was found, a bot was at fault, or no window could be opened; 2 bad input.";

#[derive(Subcommand)]
enum Command {
    /// Play a level, in real time or turn by turn
    Play(launch::PlayCommand),
    /// Open the arcade: lure packs to their end in real time, for a score
    Arcade {
        /// Fix the run's arenas
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Open the puzzles
    Puzzles {
        /// A pack of levels to keep there as a chapter, or - for standard input
        pack: Option<PathBuf>,
    },
    /// Open the lab, which shows how the chases work
    Lab(lab::LabCommand),
    /// Open the editor
    Edit {
        /// A level, a Moving AI map, or the path of a new level
        level: Option<PathBuf>,
    },
    /// Print the tiles of a line, with the error term E after each step
    Line(line::LineCommand),
    /// Print the board after some moves
    Replay(replay::ReplayCommand),
    /// Draw a level as SVG or PNG, or some moves as an animated GIF
    Render(render::RenderCommand),
    /// Find a shortest turn-by-turn solution, or prove that there is none
    Solve(solve::SolveCommand),
    /// Play levels with your own prey or predator: a program in any language
    Match(matches::MatchCommand),
    /// Watch a recorded match
    Watch(matches::WatchCommand),
    /// Print a link that holds a level, a pack, a scene or a replay
    Link(link::LinkCommand),
    /// Open a link in the window
    Open {
        /// The whole link, in quotes
        link: String,
    },
    /// Print a new puzzle as level text
    Generate {
        /// The same seed gives the same puzzle [default: a new one, named in the level]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How much thought it takes: easy, medium, hard or fiendish
        #[arg(long, default_value_t = Difficulty::Medium)]
        difficulty: Difficulty,
    },
}

pub fn main() -> ExitCode {
    Arguments::parse().run().unwrap_or_else(|error| {
        // A closed pipe is no error: a program such as `head` has read all that it wants.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}

impl Arguments {
    /// Runs the command. An error means bad input, and becomes exit status 2.
    fn run(self) -> Result<ExitCode> {
        let launch = match self.command {
            None => Launch::Mode(Mode::Chase),
            Some(Command::Puzzles { pack }) => launch::puzzles(pack)?,
            Some(Command::Arcade { seed }) => Launch::Arcade { seed },
            Some(Command::Play(play)) => play.launch()?,
            Some(Command::Lab(lab)) => lab.launch()?,
            Some(Command::Edit { level }) => launch::edit(level)?,
            Some(Command::Watch(watch)) => watch.launch()?,
            Some(Command::Match(command)) => return print(|out| command.print(out)),
            Some(Command::Open { link }) => link::open(&link)?,
            Some(Command::Link(link)) => return print(|out| link.print(out)),
            Some(Command::Line(line)) => return print(|out| line.print(out)),
            Some(Command::Replay(replay)) => return print(|out| replay.print(out)),
            Some(Command::Render(render)) => return render.write(),
            Some(Command::Solve(solve)) => return print(|out| solve.print(out)),
            Some(Command::Generate { seed, difficulty }) => {
                return print(|out| generate::generate(seed, difficulty, out));
            }
        };
        crate::platform::desktop::open_window(launch);
        Ok(ExitCode::SUCCESS)
    }
}

/// Buffered standard output.
type Stdout = BufWriter<io::StdoutLock<'static>>;

/// Runs a command that prints, and flushes its output.
fn print(command: impl FnOnce(&mut Stdout) -> Result<ExitCode>) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let status = command(&mut out)?;
    out.flush()?;
    Ok(status)
}

fn print_json(out: &mut Stdout, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
