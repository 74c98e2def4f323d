//! The screen that waits for the generator. Going back cancels the job.

use crate::draw::board::Biome;
use crate::draw::paint::{Canvas, Rect};
use crate::screens::common::draw_backdrop;
use crate::store::{IdentifiedLevel, Position};
use crate::ui::navigation::{Destination, PuzzleRequest, PuzzleSource, Request};
use crate::ui::{Actions, Command, Context, Hud, NoAction, Screen, ScreenParts};
use glam::vec2;
use yellowline::arcade::seed_of_day;
use yellowline::job::Job;
use yellowline::level::{Level, Moves};
use yellowline::puzzle::generating;

/// Shows a progress bar while a puzzle is generated, and then replaces itself with that puzzle.
pub struct Generating {
    request: PuzzleRequest,
    seed: u64,
    /// A level from outside that may be the puzzle being generated. It opens either way.
    candidate: Option<Level>,
    job: Option<Job<Option<Level>>>,
    area: Rect,
}

/// Where a level from a paste, a link or a file opens. If it has the name of today's puzzle, the
/// generator first checks whether it really is that puzzle, so that a win counts for the day.
pub fn puzzle_from_outside(level: Level, cx: &mut Context) -> Destination {
    keep_under_continue(level.clone().into(), cx);
    let today = cx.platform.today();
    let name = format!("{} {}", PuzzleRequest::Day(today).difficulty(), seed_of_day(today));
    match level.name.as_str() == name {
        true => Destination::MaybeDaily(level),
        false => Destination::puzzle(level, PuzzleSource::Single),
    }
}

/// Stores an unsolved level from outside before any turn is played. It is in no other list, and a
/// browser has already taken its link out of the address bar.
fn keep_under_continue(level: IdentifiedLevel, cx: &mut Context) {
    let is_known = cx.store.progress.best(&level.id).is_some()
        || cx.store.positions.latest_in(&level.id).is_some();
    if !is_known {
        cx.store.positions.add(Position::new(level, Moves::default(), None, cx.platform.now()));
    }
}

impl Generating {
    /// Generates today's puzzle, to find out whether `candidate` is that puzzle.
    pub fn to_check_daily(candidate: Level, cx: &Context) -> Self {
        let daily = Self::new(PuzzleRequest::Day(cx.platform.today()), cx);
        Self { candidate: Some(candidate), ..daily }
    }

    pub fn new(request: PuzzleRequest, cx: &Context) -> Self {
        let seed = match request {
            PuzzleRequest::Endless(_) => cx.platform.seed(),
            PuzzleRequest::Day(day) => seed_of_day(day),
        };
        Self::from_seed(request, seed, cx)
    }

    fn from_seed(request: PuzzleRequest, seed: u64, cx: &Context) -> Self {
        let difficulty = request.difficulty();
        let job = cx
            .platform
            .start(|progress| async move { generating(seed, difficulty, &progress).await });
        Self { request, seed, candidate: None, job: Some(job), area: Rect::default() }
    }
}

impl Actions for Generating {
    type Action = NoAction;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        Vec::new()
    }

    fn act(&mut self, _action: NoAction, _cx: &mut Context) {}
}

impl Screen for Generating {
    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts::default()
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        if let Some(generated) = Job::finished(&mut self.job) {
            let is_generated =
                |it: &Level| generated.as_ref().is_some_and(|made| made.setup == it.setup);
            match (self.candidate.take_if(|it| !is_generated(it)), generated) {
                (Some(other), _) => {
                    cx.request(Request::Replace(Destination::puzzle(other, PuzzleSource::Single)))
                }
                (None, Some(level)) => {
                    let source = PuzzleSource::Generated(self.request);
                    cx.request(Request::Replace(Destination::puzzle(level, source)));
                }
                // The seed gave no puzzle. The next seed is the same for everyone, as the daily needs.
                (None, None) => *self = Self::from_seed(self.request, self.seed + 1, cx),
            }
        }
        self.area = area;
        cx.needs_frame = true;
    }

    fn hud(&self, _cx: &Context) -> Hud {
        Hud {
            title: match self.request {
                PuzzleRequest::Endless(difficulty) => format!("A new {difficulty} puzzle"),
                PuzzleRequest::Day(_) => "Puzzle of the day".into(),
            },
            caption: "The generator proposes, and the solver judges…".into(),
            help: "Every generated puzzle is proved solvable, and has no piece that does nothing.",
            ..Hud::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        let percent = self.job.as_ref().map_or(100, |job| job.watch().percent());
        let bar =
            Rect::around(self.area.centre(), vec2((self.area.width() - 60.0).min(320.0), 6.0));
        draw_backdrop(canvas, &Biome::default(), bar.inset(-20.0, -20.0));
        canvas.progress(bar, f32::from(percent) / 100.0);
    }
}
