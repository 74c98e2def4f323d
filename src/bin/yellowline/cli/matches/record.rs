//! The file that `match --record` writes and `yellowline watch` reads: one line of JSON for each
//! level.

use super::fault_message;
use crate::cli::arguments::check_writable;
use crate::platform::Files;
use crate::platform::desktop::Disk;
use crate::platform::desktop::bots::protocol::JsonPos;
use crate::ui::navigation::{Destination, Launch};
use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use yellowline::bots::{Bout, Order};
use yellowline::level::{Label, Level, Moves};
use yellowline::play::Recording;
use yellowline::rules::{Pos, Timing};

const VERSION: u32 = 1;
/// How every line starts, which tells a record from a file that must not be overwritten.
const LINE_START: &str = r#"{"match":1,"#;

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct RecordedLevel {
    #[serde(rename = "match")]
    version: u32,
    level: Level,
    moves: Moves,
    /// A predator bot's orders on each tick. Left out where the built-in predators played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ticks: Option<Vec<Vec<RecordedOrder>>>,
    /// What a bot did wrong, if that ended the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fault: Option<Label>,
}

/// A predator bot's order for one predator on one tick, as the file stores it.
#[derive(Serialize, Deserialize)]
struct RecordedOrder {
    id: usize,
    step: JsonPos,
    plan: Vec<JsonPos>,
}

impl From<&Order> for RecordedOrder {
    fn from(order: &Order) -> Self {
        let plan = order.plan.iter().copied().map(JsonPos::from).collect();
        Self { id: order.id, step: order.step.into(), plan }
    }
}

impl From<RecordedOrder> for Order {
    fn from(RecordedOrder { id, step, plan }: RecordedOrder) -> Self {
        Self { id, step: step.into(), plan: plan.into_iter().map(Pos::from).collect() }
    }
}

impl From<RecordedLevel> for Recording {
    fn from(RecordedLevel { level, moves, ticks, fault, .. }: RecordedLevel) -> Self {
        let recording = match ticks {
            Some(ticks) => {
                let orders = |tick: Vec<RecordedOrder>| tick.into_iter().map(Order::from).collect();
                Self::Bout(level, moves, ticks.into_iter().map(orders).collect())
            }
            None => Self::Level(level, moves, Timing::Turns),
        };
        match fault {
            Some(fault) => {
                Self::EndedByFault(Box::new(recording), Label::new(&format!("Fault of {fault}.")))
            }
            None => recording,
        }
    }
}

/// Writes each level to the file as soon as it has been played, so that a match that is
/// interrupted keeps the levels that it finished.
pub struct Recorder {
    path: PathBuf,
    has_predator_bot: bool,
    /// Open for appending, once the first level has replaced the old record.
    file: Option<File>,
}

impl Recorder {
    /// Checks that `path` can be written and holds nothing but an older record. It is not changed
    /// until a level is added.
    pub fn new(path: &Path, has_predator_bot: bool) -> Result<Self> {
        check_writable(path)?;
        let mut start = Vec::new();
        if path.is_file() {
            File::open(path)?.take(LINE_START.len() as u64).read_to_end(&mut start)?;
        }
        ensure!(
            LINE_START.as_bytes() == start || start.is_empty(),
            "{path:?}: recording would overwrite what is not a match; name another file"
        );
        Ok(Self { path: path.into(), has_predator_bot, file: None })
    }

    pub fn add(&mut self, level: &Level, bout: &Bout) -> Result<()> {
        let ticks = bout.orders.iter().map(|tick| tick.iter().map(RecordedOrder::from).collect());
        let mut line = serde_json::to_vec(&RecordedLevel {
            version: VERSION,
            level: level.clone(),
            moves: bout.moves.clone(),
            ticks: self.has_predator_bot.then(|| ticks.collect()),
            fault: fault_message(bout).map(Label::from),
        })?;
        line.push(b'\n');
        self.write(&line).with_context(|| format!("{:?}: cannot be written", self.path))
    }

    fn write(&mut self, line: &[u8]) -> io::Result<()> {
        let Some(file) = &mut self.file else {
            Disk::default().write(&self.path, line)?;
            self.file = Some(File::options().append(true).open(&self.path)?);
            return Ok(());
        };
        // If the disk fills up, the half-written line is taken back.
        let old_length = file.metadata()?.len();
        file.write_all(line).inspect_err(|_| _ = file.set_len(old_length))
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
        let level = read_level(&self.file, self.number)?;
        Ok(Launch::Level(Destination::Playback(level.into())))
    }
}

/// Streams through the record, keeping only level `number`, so the file may be of any size.
fn read_level(path: &Path, number: u32) -> Result<RecordedLevel> {
    let file = File::open(path).with_context(|| format!("{path:?}: cannot be read"))?;
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(text));
    let explain = |error: serde_json::Error| {
        if error.is_io() {
            return anyhow!("{path:?}: cannot be read: {error}");
        }
        let advice = "write one with `yellowline match --record FILE`";
        anyhow!("{path:?}:{}: this is not a whole match; {advice}", error.line())
    };
    for levels_before in 0..number {
        let is_at_end = json.end().is_ok();
        ensure!(!is_at_end, "{path:?}: there is no level {number}; it holds {levels_before}");
        if levels_before + 1 < number {
            IgnoredAny::deserialize(&mut json).map_err(explain)?;
        }
    }
    let level = RecordedLevel::deserialize(&mut json).map_err(explain)?;
    ensure!(level.version == VERSION, "{path:?}: it is from a newer version; update the game");
    Ok(level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use yellowline::bots::{BuiltInPrey, Fault, Finish, Role};

    fn record(path: &Path, finish: Finish) {
        let level: Level = "@.>".parse().unwrap();
        let bout = Bout::play(&level.setup, &mut BuiltInPrey::default(), None, 9);
        Recorder::new(path, false).unwrap().add(&level, &Bout { finish, ..bout }).unwrap();
    }

    #[test]
    fn the_replay_of_a_bot_that_crashed_has_its_fault() {
        let file = tempfile::NamedTempFile::new().unwrap();
        record(file.path(), Finish::Fault(Role::Prey, Fault("KeyError: 7".into())));
        let Recording::EndedByFault(_, message) = read_level(file.path(), 1).unwrap().into() else {
            panic!("the fault was dropped")
        };
        assert_eq!(message.as_str(), "Fault of the prey bot: KeyError: 7.");
    }

    #[test]
    fn a_finished_level_opens_however_much_follows_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        record(file.path(), Finish::Won);
        File::options().write(true).open(&file).unwrap().set_len(300 << 20).unwrap();
        assert_eq!(read_level(file.path(), 1).unwrap().moves.to_string(), "RR");
        assert!(read_level(file.path(), 2).is_err());
    }
}
