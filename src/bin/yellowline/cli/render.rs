//! `yellowline render`: a level or a Lab scene as an SVG, a PNG or an animated GIF.

use super::arguments::{check_writable, ensure_one_input, parse_moves, timing};
use super::progress::with_progress;
use crate::draw::paint::{Canvas, Theme};
use crate::draw::picture::{self, Encoded, Format, Framing, GifClip, SceneView};
use crate::platform::Files;
use crate::platform::desktop::Disk;
use crate::store::ThemeName;
use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use yellowline::job::{Watch, complete};
use yellowline::lab::Scene;
use yellowline::level::{Level, Moves, Source};
use yellowline::play::{Playback, Recording, Speed};
use yellowline::puzzle::{Budget, turn_work};
use yellowline::rules::{Cell, Game, Grid, Setup, Timing};

#[derive(clap::Args)]
pub struct RenderCommand {
    /// The path of a level, a Lab scene or a Moving AI map, or - for standard input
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
    #[arg(value_parser = clap::value_parser!(u32).range(100..=i64::from(Framing::MAX_SIDE)))]
    width: Option<u32>,
    /// Use the light theme
    #[arg(long)]
    light: bool,
}

/// What to draw.
struct RenderInput {
    level: Level,
    /// If the level's text is scene text, the moves are played on this scene, as in the Lab.
    scene: Option<Scene>,
    moves: Moves,
    timing: Timing,
}

impl RenderCommand {
    pub fn write(&self) -> Result<ExitCode> {
        let (output, format) = (&self.output, self.format()?);
        let mut input = self.read_input()?;
        self.check_output()?;
        let framing = self.framing(&input.level, format)?;
        if format == Format::Gif {
            input.fit_to_gif(framing)?;
        }
        input.check_work()?;
        let theme = Theme::named(if self.light { ThemeName::Light } else { ThemeName::Dark });
        let bytes = with_progress("drawn", |progress| match format {
            Format::Svg => {
                Ok(complete(picture::svg(input.last_position(framing, theme, progress))))
            }
            Format::Png => {
                Ok(complete(picture::png(input.last_position(framing, theme, progress))))
            }
            Format::Gif => input.gif(framing, theme, progress),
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
            .and_then(|extension| extension.to_str()?.parse().ok())
            .with_context(|| format!("{output:?}: no known format; end it in .svg, .png or .gif"))
    }

    fn read_input(&self) -> Result<RenderInput> {
        ensure_one_input(&self.level, self.moves.as_deref())?;
        let source = Source::open(&self.level)?;
        let level = source.level_or_map()?;
        let scene =
            if Scene::is_scene_text(&level) { Scene::from_source(&source)?.pop() } else { None };
        let moves = self.moves.as_deref().map(parse_moves).transpose()?.unwrap_or_default();
        Ok(RenderInput { level, scene, moves, timing: timing(self.realtime) })
    }

    /// Refuses an output that cannot be written, or that is one of the inputs under any name.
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
        let (height, most) = (framing.pixels.y, Framing::MAX_SIDE);
        ensure!(
            height <= most,
            "the picture would be {height} pixels high, and the most is {most}; give a smaller --width"
        );
        Ok(framing)
    }
}

impl RenderInput {
    /// Drops the moves after a win or a capture, and refuses a GIF that is still too long.
    fn fit_to_gif(&mut self, framing: Framing) -> Result<()> {
        let max_duration = GifClip::max_duration(framing);
        // One more than can ever fit is enough to tell, so millions of moves are never timed.
        let clip = self.clip(GifClip::MAX_STEPS + 1);
        let fitting = clip.steps_within(max_duration);
        // A scene's chase never ends.
        if self.scene.is_none()
            && let Some(end) = clip.end_within(fitting.min(self.max_moves()))
        {
            self.moves.0.truncate(end);
        }
        let count = self.moves.0.len();
        ensure!(
            count <= fitting,
            "a GIF of this size plays for at most {} s, which is {fitting} of these {count} moves; \
            give fewer, or write a .png or .svg of the end",
            max_duration.as_secs()
        );
        Ok(())
    }

    /// Refuses more moves than can be played on this level in a reasonable time.
    fn check_work(&self) -> Result<()> {
        let (count, most) = (self.moves.0.len(), self.max_moves());
        ensure!(
            count <= most,
            "{count} moves would take too long on this level, where the most is {most}; give fewer"
        );
        Ok(())
    }

    /// All the moves together may take as much work as the solver's default budget allows.
    fn max_moves(&self) -> usize {
        let work_per_move = match &self.scene {
            None => turn_work(&Game::new(&self.level.setup)),
            Some(scene) => {
                let work_of_kind = |&kind| {
                    let mut setup = Setup::new(Grid::clone(&scene.grid), scene.prey);
                    scene.starts.iter().for_each(|&at| _ = setup.put(at, Cell::Predator(kind)));
                    turn_work(&Game::new(&setup))
                };
                scene.kinds.iter().map(work_of_kind).sum::<u64>().max(1)
            }
        };
        (Budget::default().work / work_per_move) as usize
    }

    /// The first `count` moves, each with the time at which a replay plays it.
    fn clip(&self, count: usize) -> GifClip {
        let moves = Moves(self.moves.0.iter().take(count).copied().collect());
        let playback = Playback::load(Recording::Level(self.level.clone(), moves, self.timing));
        GifClip {
            start: playback.now().clone(),
            steps: playback.future().to_vec(),
            speed: Speed::NORMAL,
        }
    }

    fn gif(&self, framing: Framing, theme: &'static Theme, progress: &Watch) -> Result<Encoded> {
        let clip = self.clip(self.moves.0.len());
        let gif = match &self.scene {
            None => complete(clip.gif(framing, theme, progress)),
            Some(scene) => {
                complete(clip.gif_of_scene(scene, self.timing, framing, theme, progress))
            }
        };
        gif.map_err(|why| anyhow!("{why}; give fewer moves or a smaller --width"))
    }

    /// Plays all the moves, and draws the position after them.
    fn last_position(&self, framing: Framing, theme: &'static Theme, progress: &Watch) -> Canvas {
        let total = self.moves.0.len() as u64;
        let report = |(&event, played)| {
            progress.report(played, total);
            event
        };
        let moves = self.moves.0.iter().zip(0..).map(report);
        if let Some(scene) = &self.scene {
            return SceneView::still_after(scene, moves, self.timing, framing, theme);
        }
        let mut game = Game::new(&self.level.setup);
        for event in moves {
            _ = game.observe(event, self.timing, |_| {});
        }
        let playback = Playback::Level(self.level.clone(), game.into(), self.timing);
        picture::still(playback, framing, theme)
    }
}
