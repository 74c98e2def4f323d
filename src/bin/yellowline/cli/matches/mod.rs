//! `yellowline match`.

mod record;
mod results;

pub use record::WatchCommand;

use super::Out;
use super::arguments::{command, seconds};
use crate::desktop::bots::{Program, USUAL_TIMEOUT, end_all};
use anyhow::{Context, Result};
use record::Recorder;
use results::{Layout, Mark, Marksheet};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use yellowline::bots::{Bout, Finish, HousePrey, PredatorBot, PreyBot, Role};
use yellowline::job::Watch;
use yellowline::level::{Level, Source};
use yellowline::puzzle::{Budget, campaign, solve};
use yellowline::rules::Game;

const PAR_BUDGET: Budget = Budget { work: 50_000_000, mebibytes: 256 };

#[derive(clap::Args)]
pub struct Match {
    /// Levels or packs, or - for standard input [default: the campaign]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The command that plays the prey, such as "python3 prey.py" [default: the built-in prey]
    #[arg(long, value_name = "CMD", value_parser = command)]
    prey: Option<String>,
    /// The command that plays the predators [default: the built-in ones]
    #[arg(long, value_name = "CMD", value_parser = command)]
    predator: Option<String>,
    /// End a level once the prey has been asked this often
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_turns: u32,
    /// How long an answer may take
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_TIMEOUT.as_secs_f64(), value_parser = seconds)]
    timeout: f64,
    /// Write the match to FILE, for `yellowline watch`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Match {
    pub fn print(&self, out: &mut Out) -> Result<ExitCode> {
        let levels = self.levels()?;
        let mut recorder = self
            .record
            .as_deref()
            .map(|path| Recorder::new(path, self.predator.is_some()))
            .transpose()?;
        _ = ctrlc::set_handler(|| {
            end_all();
            std::process::exit(130);
        });
        let status = self.mark(&levels, recorder.as_mut(), out);
        // What was played is kept even if the reader of the results has left.
        recorder.map(Recorder::save).transpose()?;
        status
    }

    fn mark(
        &self,
        levels: &[Level],
        mut recorder: Option<&mut Recorder>,
        out: &mut Out,
    ) -> Result<ExitCode> {
        let layout = match (self.json, self.csv) {
            (true, _) => Layout::Json,
            (_, true) => Layout::Csv,
            _ => Layout::table_for(levels),
        };
        let mut results = Marksheet::begin(layout, out)?;
        for (level, number) in levels.iter().zip(1..) {
            let bout = self.play(level)?;
            if let Some(recorder) = &mut recorder {
                recorder.add(level, &bout)?;
            }
            let par = solve(&Game::new(&level.setup), PAR_BUDGET, &Watch::default()).verdict.par();
            results.add(&Mark { number, level, par, bout: &bout }, out)?;
        }
        let marked = if self.predator.is_some() && self.prey.is_none() {
            Role::Predator
        } else {
            Role::Prey
        };
        Ok(if results.end(marked, out)? == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// All are read before any is played, so that bad input costs no time.
    fn levels(&self) -> Result<Vec<Level>> {
        if self.levels.is_empty() {
            return Ok(campaign().iter().flat_map(|chapter| chapter.levels.clone()).collect());
        }
        let packs = self.levels.iter().map(|path| Ok(Source::open(path)?.pack()?.levels));
        Ok(packs.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// Each level gets new processes, so that none depends on those before it.
    fn play(&self, level: &Level) -> Result<Bout> {
        let timeout = Duration::from_secs_f64(self.timeout);
        let start = |command: &Option<String>| {
            let process = command.as_deref().map(|command| Program::start(command, timeout));
            process.transpose().context("the system's shell cannot be started")
        };
        let (mut prey, mut predator, mut house) =
            (start(&self.prey)?, start(&self.predator)?, HousePrey::default());
        let mut bout = Bout::play(
            &level.setup,
            prey.as_mut().map_or(&mut house as &mut dyn PreyBot, |it| it),
            predator.as_mut().map(|it| it as &mut dyn PredatorBot),
            self.max_turns as usize,
        );
        for (role, process) in [(Role::Prey, prey), (Role::Predator, predator)] {
            let is_faultless = !matches!(bout.finish, Finish::Fault(..));
            if let Some(Err(fault)) = process.filter(|_| is_faultless).map(Program::finish) {
                bout.finish = Finish::Fault(role, fault);
            }
        }
        Ok(bout)
    }
}
