//! `yellowline render`.

use super::arguments::{check_writable, ensure_one_input, parse_moves, timing};
use super::progress::with_progress;
use crate::desktop::Disk;
use crate::paint::Theme;
use crate::picture::{self, Encoded, Film, Format, Framing};
use crate::platform::Files;
use crate::store::ThemeName;
use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use yellowline::job::{Watch, complete};
use yellowline::level::{Level, Moves, Source};
use yellowline::play::{Playback, Recording, Speed};
use yellowline::puzzle::{Budget, turn_work};
use yellowline::rules::{Game, Refusal};

#[derive(clap::Args)]
pub struct Render {
    /// The path of a level or a Moving AI map, or - for standard input
    level: PathBuf,
    /// U, D, L and R, and . to wait; or the path of a file that holds them, or - for standard input
    moves: Option<String>,
    /// The file to write: .svg or .png for the position after the moves, .gif to play them
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Read a letter as a move alone, and every . as a tick
    #[arg(long)]
    realtime: bool,
    /// The picture's width [default: one that suits the board]
    #[arg(long, value_name = "PIXELS")]
    #[arg(value_parser = clap::value_parser!(u32).range(100..=i64::from(Framing::LONGEST_SIDE)))]
    width: Option<u32>,
    /// Use the light theme
    #[arg(long)]
    light: bool,
}

impl Render {
    pub fn write(&self) -> Result<ExitCode> {
        let (output, format) = (&self.output, self.format()?);
        ensure_one_input(&self.level, self.moves.as_deref())?;
        let level = Source::open(&self.level)?.level_or_map()?;
        let moves = self.moves.as_deref().map(parse_moves).transpose()?.unwrap_or_default();
        self.check_output()?;
        check_work(&level, &moves)?;
        let framing = self.framing(&level, format)?;
        let bytes = with_progress("drawn", |watch| {
            let still =
                || picture::portrait(self.after(&level, &moves, watch), framing, self.theme());
            match format {
                Format::Svg => Ok(complete(picture::svg(still()))),
                Format::Png => Ok(complete(picture::png(still()))),
                Format::Gif => self.gif(&level, &moves, framing, watch),
            }
        })?;
        Disk::default()
            .write(output, &bytes)
            .with_context(|| format!("{output:?}: cannot be written; name another file"))?;
        Ok(ExitCode::SUCCESS)
    }

    fn format(&self) -> Result<Format> {
        let output = &self.output;
        output
            .extension()
            .and_then(|ending| ending.to_str()?.parse().ok())
            .with_context(|| format!("{output:?}: no known format; end it in .svg, .png or .gif"))
    }

    fn check_output(&self) -> Result<()> {
        let output = &self.output;
        // Opening a pipe would wait for its other end.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = |path| if path == Path::new("-") { Handle::stdin().ok() } else { open(path) };
        let inputs = [Some(&*self.level), self.moves.as_deref().map(Path::new)];
        let mut inputs = inputs.into_iter().flatten().filter_map(input);
        ensure!(
            !open(output).is_some_and(|output| inputs.any(|input| input == output)),
            "{output:?}: the picture would overwrite the level or the moves; name another file"
        );
        check_writable(output)
    }

    fn framing(&self, level: &Level, format: Format) -> Result<Framing> {
        let framing = Framing::new(level.setup.grid(), format, self.width);
        let (height, most) = (framing.pixels.y, Framing::LONGEST_SIDE);
        ensure!(
            height <= most,
            "the picture would be {height} pixels high, and the most is {most}; give a smaller --width"
        );
        Ok(framing)
    }

    fn after(&self, level: &Level, moves: &Moves, watch: &Watch) -> Playback {
        let mut game = Game::new(&level.setup);
        for (&event, played) in moves.0.iter().zip(0..) {
            if game.observe(event, timing(self.realtime), |_| {}) == Err(Refusal::Over) {
                break;
            }
            watch.report(played, moves.0.len() as u64);
        }
        Playback::Level(level.clone(), game.into(), timing(self.realtime))
    }

    fn gif(
        &self,
        level: &Level,
        moves: &Moves,
        framing: Framing,
        watch: &Watch,
    ) -> Result<Encoded> {
        let longest = Film::longest(framing);
        // Enough to tell that there are too many, without timing millions.
        let enough = Moves(moves.0.iter().take(Film::MOST_CUES + 1).copied().collect());
        let playback =
            Playback::load(Recording::Level(level.clone(), enough, timing(self.realtime)));
        let (start, cues) = (playback.now().clone(), playback.future().to_vec());
        let film = Film { start, cues, speed: Speed::NORMAL };
        let (fitting, count) = (film.cues_within(longest), moves.0.len());
        ensure!(
            fitting == count,
            "a GIF of this size plays for at most {} s, which is {fitting} of these {count} moves; \
            give fewer, or write a .png or .svg of the end",
            longest.as_secs()
        );
        complete(film.gif(framing, self.theme(), watch))
            .map_err(|why| anyhow!("{why}; give fewer moves or a smaller --width"))
    }

    fn theme(&self) -> &'static Theme {
        Theme::named(if self.light { ThemeName::Light } else { ThemeName::Dark })
    }
}

/// All the moves together may take as much work as a search does.
fn check_work(level: &Level, moves: &Moves) -> Result<()> {
    let (count, most) =
        (moves.0.len() as u64, Budget::default().work / turn_work(&Game::new(&level.setup)));
    ensure!(
        count <= most,
        "{count} moves would take too long on this level, where the most is {most}; give fewer"
    );
    Ok(())
}
