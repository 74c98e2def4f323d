//! `yellowline match`, which plays levels with bots and marks them, and `yellowline watch`.
//!
//! This file starts the bots and plays each level. `results` prints a row for each level as it
//! ends, and `record` writes and reads the file that `watch` replays.

mod record;
mod results;

pub use record::WatchCommand;

use super::Stdout;
use super::arguments::{parse_command, parse_seconds};
use crate::platform::desktop::bots::{DEFAULT_TIMEOUT, ExternalBot};
use anyhow::{Context, Result};
use record::Recorder;
use results::{Format, LevelResult, ResultPrinter};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use yellowline::bots::{Bout, BuiltInPrey, Finish, PredatorBot, PreyBot, Role};
use yellowline::job::Watch;
use yellowline::level::{Level, Source};
use yellowline::puzzle::{Budget, campaign, solve};
use yellowline::rules::Game;

/// What the solver may spend to find a level's par, the fewest turns that win it.
const PAR_BUDGET: Budget = Budget { work: 50_000_000, mebibytes: 256 };

#[derive(clap::Args)]
pub struct MatchCommand {
    /// Levels or packs, or - for standard input [default: the campaign]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The command that plays the prey, such as "python3 prey.py" [default: the built-in prey]
    #[arg(long, value_name = "CMD", value_parser = parse_command)]
    prey: Option<String>,
    /// The command that plays the predators [default: the built-in ones]
    #[arg(long, value_name = "CMD", value_parser = parse_command)]
    predator: Option<String>,
    /// End a level once the prey has been asked this often
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_turns: u32,
    /// How long an answer may take; the first has 10 seconds more, for the bot to start
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT.as_secs_f64(), value_parser = parse_seconds)]
    timeout: f64,
    /// Write the match to FILE, for `yellowline watch`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Print CSV, and the total on standard error
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl MatchCommand {
    pub fn print(&self, out: &mut Stdout) -> Result<ExitCode> {
        let levels = self.read_levels()?;
        let mut recorder = self
            .record
            .as_deref()
            .map(|path| Recorder::new(path, self.predator.is_some()))
            .transpose()?;
        // On Unix, each bot has a watchdog that kills it when the game dies.
        #[cfg(windows)]
        ctrlc::set_handler(|| {
            crate::platform::desktop::bots::kill_all();
            std::process::exit(130);
        })?;
        let mut printer = ResultPrinter::start(self.format(&levels), out)?;
        for (level, number) in levels.iter().zip(1..) {
            let bout = self.play(level)?;
            // The level is recorded before its row is printed, so any row that is seen can be
            // watched, however the match ends.
            if let Some(recorder) = &mut recorder {
                recorder.add(level, &bout)?;
            }
            let par = solve(&Game::new(&level.setup), PAR_BUDGET, &Watch::default()).verdict.par();
            printer.print(&LevelResult { number, level, par, bout: &bout }, out)?;
        }
        let is_predator_marked = self.predator.is_some() && self.prey.is_none();
        let marked = if is_predator_marked { Role::Predator } else { Role::Prey };
        printer.print_total(marked, out)?;
        Ok(if printer.has_faults() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    /// Every level is read before any is played, so that bad input is reported at once.
    fn read_levels(&self) -> Result<Vec<Level>> {
        if self.levels.is_empty() {
            return Ok(campaign().iter().flat_map(|chapter| chapter.levels.clone()).collect());
        }
        let packs = self.levels.iter().map(|path| Ok(Source::open(path)?.pack()?.levels));
        Ok(packs.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn format(&self, levels: &[Level]) -> Format {
        if self.json {
            Format::Json
        } else if self.csv {
            // A bot's command counts too, since its file's name can turn up in a fault.
            let commands = self.prey.iter().chain(&self.predator).map(String::as_str);
            Format::Csv {
                is_ascii: levels.iter().map(Level::title).chain(commands).all(str::is_ascii),
            }
        } else {
            Format::table_for(levels)
        }
    }

    /// Each level gets new processes, so that no result depends on the levels before it.
    fn play(&self, level: &Level) -> Result<Bout> {
        let timeout = Duration::from_secs_f64(self.timeout);
        let start = |command: &Option<String>| {
            let program = command.as_deref().map(|command| ExternalBot::start(command, timeout));
            program.transpose().context("the system's shell cannot be started")
        };
        let (mut prey, mut predator) = (start(&self.prey)?, start(&self.predator)?);
        let mut built_in_prey = BuiltInPrey::default();
        let play = if self.record.is_some() { Bout::play } else { Bout::play_without_orders };
        let mut bout = play(
            &level.setup,
            prey.as_mut().map_or(&mut built_in_prey as &mut dyn PreyBot, |program| program),
            predator.as_mut().map(|program| program as &mut dyn PredatorBot),
            self.max_turns as usize,
        );
        for (role, program) in [(Role::Prey, prey), (Role::Predator, predator)] {
            let has_fault = matches!(bout.finish, Finish::Fault(..));
            if !has_fault && let Some(Err(fault)) = program.map(ExternalBot::finish) {
                bout.finish = Finish::Fault(role, fault);
            }
        }
        Ok(bout)
    }
}

/// Which bot was at fault and how, if a fault ended `bout`.
fn fault_message(bout: &Bout) -> Option<String> {
    let Finish::Fault(role, fault) = &bout.finish else { return None };
    Some(format!("the {role} bot: {fault}"))
}
