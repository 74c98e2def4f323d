//! `yellowline lab`: opening the Lab, with the user's scenes and predator program if given.

use super::arguments::{parse_command, parse_seconds};
use crate::platform::BotCommand;
use crate::platform::desktop::Disk;
use crate::platform::desktop::bots::DEFAULT_TIMEOUT;
use crate::store::SceneWithFile;
use crate::ui::navigation::Launch;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;
use yellowline::lab::Scene;
use yellowline::level::Source;

#[derive(clap::Args)]
pub struct LabCommand {
    /// A scene, a level, a pack of either, or a Moving AI map; or - for standard input
    file: Option<PathBuf>,
    /// The command that plays a chaser of your own beside ours, such as "python3 predator.py"
    #[arg(long, value_name = "CMD", value_parser = parse_command)]
    predator: Option<String>,
    /// How long its answer may take
    #[arg(long, value_name = "SECONDS", requires = "predator")]
    #[arg(default_value_t = DEFAULT_TIMEOUT.as_secs_f64(), value_parser = parse_seconds)]
    timeout: f64,
}

impl LabCommand {
    pub fn launch(self) -> Result<Launch> {
        let scenes = match self.file.as_deref() {
            None => Vec::new(),
            Some(path) if path == Path::new("-") => {
                let scenes = Scene::from_source(&Source::open(path)?)?;
                scenes.into_iter().map(SceneWithFile::without_file).collect()
            }
            Some(path) => SceneWithFile::open(&Disk::default(), path)?,
        };
        let timeout = Duration::from_secs_f64(self.timeout);
        Ok(Launch::Lab { scenes, predator: self.predator.map(|line| BotCommand { line, timeout }) })
    }
}
