//! A match kept in a file, with one line of JSON for each level, and `yellowline watch`.

use crate::cli::arguments::check_writable;
use crate::desktop::Disk;
use crate::desktop::bots::protocol::Pair;
use crate::navigation::{Destination, Launch};
use crate::platform::Files;
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use yellowline::bots::{Bout, Order};
use yellowline::level::{Level, Moves, decode};
use yellowline::play::Recording;
use yellowline::rules::{Pos, Timing};

/// How every line starts.
const STAMP: &str = r#"{"match":1,"#;
const MOST_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Transcript {
    #[serde(rename = "match")]
    version: u32,
    level: Level,
    moves: Moves,
    /// Left out where the built-in predators played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ticks: Option<Vec<Vec<Noted>>>,
}

#[derive(Serialize, Deserialize)]
struct Noted {
    id: usize,
    step: Pair,
    plan: Vec<Pair>,
}

pub struct Recorder {
    path: PathBuf,
    has_predator_bot: bool,
    lines: Vec<u8>,
}

impl Recorder {
    pub fn new(path: &Path, has_predator_bot: bool) -> Result<Self> {
        check_writable(path)?;
        let mut start = Vec::new();
        if path.exists() {
            File::open(path)?.take(STAMP.len() as u64).read_to_end(&mut start)?;
        }
        ensure!(
            STAMP.as_bytes() == start || start.is_empty(),
            "{path:?}: recording would overwrite what is not a match; name another file"
        );
        Ok(Self { path: path.into(), has_predator_bot, lines: Vec::new() })
    }

    pub fn add(&mut self, level: &Level, bout: &Bout) -> Result<()> {
        let noted = |it: &Order| Noted {
            id: it.id,
            step: it.step.into(),
            plan: it.plan.iter().map(|&it| it.into()).collect(),
        };
        let ticks = bout.orders.iter().map(|orders| orders.iter().map(noted).collect());
        let ticks = self.has_predator_bot.then(|| ticks.collect());
        let transcript =
            Transcript { version: 1, level: level.clone(), moves: bout.moves.clone(), ticks };
        serde_json::to_writer(&mut self.lines, &transcript)?;
        self.lines.push(b'\n');
        Ok(())
    }

    pub fn save(self) -> Result<()> {
        let Self { path, lines, .. } = self;
        if lines.is_empty() {
            return Ok(());
        }
        Disk::default().write(&path, &lines).with_context(|| format!("{path:?}: cannot be written"))
    }
}

#[derive(clap::Args)]
pub struct WatchCommand {
    /// What `yellowline match --record` wrote
    file: PathBuf,
    /// The level's number in the results
    #[arg(default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    number: u32,
}

impl WatchCommand {
    pub fn launch(self) -> Result<Launch> {
        let Self { file, number } = self;
        let mut bytes = Vec::new();
        File::open(&file)
            .and_then(|it| it.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("{file:?}: cannot be read"))?;
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "{file:?}: over the limit of 256 MiB; record fewer levels"
        );
        let text = decode(&bytes).text;
        let transcripts = serde_json::Deserializer::from_str(&text).into_iter::<Transcript>();
        let mut transcripts: Vec<_> = transcripts.take(number as usize).collect::<Result<_, _>>().map_err(|error| {
            anyhow!("{file:?}:{}: this is not a whole match; write one with `yellowline match --record FILE`", error.line())
        })?;
        let count = transcripts.len();
        let Some(Transcript { version, level, moves, ticks }) =
            transcripts.pop().filter(|_| count == number as usize)
        else {
            bail!("{file:?}: there is no level {number}; it holds {count}");
        };
        ensure!(version == 1, "{file:?}: it is from a newer version; update the game");
        let order = |it: Noted| Order {
            id: it.id,
            step: it.step.into(),
            plan: it.plan.into_iter().map(Pos::from).collect(),
        };
        Ok(Launch::Level(Destination::Playback(match ticks {
            Some(ticks) => Recording::Bout(
                level,
                moves,
                ticks.into_iter().map(|it| it.into_iter().map(order).collect()).collect(),
            ),
            None => Recording::Level(level, moves, Timing::Turns),
        })))
    }
}
