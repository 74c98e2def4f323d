//! The wait for a new puzzle. Going back cancels it.

use crate::board::Setting;
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Commission, Destination, Request, Series};
use crate::paint::{Canvas, Rect};
use crate::screens::kit::*;
use glam::vec2;
use yellowline::arcade::seed_of_day;
use yellowline::job::Job;
use yellowline::level::Level;
use yellowline::puzzle::generating;

pub struct Generating {
    commission: Commission,
    seed: u64,
    job: Option<Job<Option<Level>>>,
    area: Rect,
}

impl Generating {
    pub fn new(commission: Commission, cx: &Context) -> Self {
        let seed = match commission {
            Commission::Endless(_) => cx.platform.seed(),
            Commission::Day(day) => seed_of_day(day),
        };
        Self::from_seed(commission, seed, cx)
    }

    fn from_seed(commission: Commission, seed: u64, cx: &Context) -> Self {
        let difficulty = commission.difficulty();
        let job =
            cx.platform.start(|watch| async move { generating(seed, difficulty, &watch).await });
        Self { commission, seed, job: Some(job), area: Rect::default() }
    }
}

impl Screen for Generating {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        Vec::new()
    }

    fn act(&mut self, _action: Action, _cx: &mut Context) {}

    fn update(&mut self, area: Rect, cx: &mut Context) {
        match Job::finished(&mut self.job) {
            Some(Some(level)) => cx.request(Request::Replace(Destination::puzzle(
                level,
                Series::Generated(self.commission),
            ))),
            // The next seed, and not a fresh one, so that everyone still gets the same on a day.
            Some(None) => *self = Self::from_seed(self.commission, self.seed + 1, cx),
            None => {}
        }
        (self.area, cx.animating) = (area, true);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        Labels {
            title: match self.commission {
                Commission::Endless(difficulty) => format!("A new {difficulty} puzzle"),
                Commission::Day(_) => "Puzzle of the day".into(),
            },
            caption: "The generator proposes, and the solver judges…".into(),
            help: "Every generated puzzle is proved solvable, and has no piece that does nothing.",
            ..Labels::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        let percent = self.job.as_ref().map_or(100, |job| job.watch().percent());
        let bar =
            Rect::around(self.area.centre(), vec2((self.area.width() - 60.0).min(320.0), 6.0));
        draw_backdrop(canvas, &Setting::default(), bar.inset(-20.0, -20.0));
        canvas.progress(bar, f32::from(percent) / 100.0);
    }
}
