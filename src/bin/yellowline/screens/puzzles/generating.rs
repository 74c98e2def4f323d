//! The wait for a new puzzle. Going back cancels it.

use crate::board::Setting;
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Destination, Request, Series};
use crate::paint::{Canvas, Rect};
use crate::screens::kit::*;
use glam::vec2;
use yellowline::job::Job;
use yellowline::level::Level;
use yellowline::puzzle::{Difficulty, generating};

pub struct Generating {
    difficulty: Difficulty,
    job: Option<Job<Option<Level>>>,
    area: Rect,
}

impl Generating {
    pub fn new(difficulty: Difficulty, cx: &Context) -> Self {
        let seed = cx.platform.seed();
        let job =
            cx.platform.start(|watch| async move { generating(seed, difficulty, &watch).await });
        Self { difficulty, job: Some(job), area: Rect::default() }
    }
}

impl Screen for Generating {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        Vec::new()
    }

    fn act(&mut self, _action: Action, _cx: &mut Context) {}

    fn update(&mut self, area: Rect, cx: &mut Context) {
        (self.area, cx.animating) = (area, true);
        cx.requests.extend(Job::finished(&mut self.job).map(|level| {
            Request::Replace(match level {
                Some(level) => Destination::puzzle(level, Series::Endless(self.difficulty)),
                None => Destination::Generated(self.difficulty),
            })
        }));
    }

    fn labels(&self, _cx: &Context) -> Labels {
        Labels {
            title: format!("A new {} puzzle", self.difficulty),
            caption: "The generator proposes, and the solver judges…".into(),
            help: "Every generated puzzle is proved solvable, and has no piece that does nothing.",
            ..Labels::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        let percent = self.job.as_ref().map_or(100, |job| job.watch().percent());
        let bar = Rect::around(self.area.centre(), vec2(320.0, 6.0));
        draw_backdrop(canvas, &Setting::default(), bar.inset(-20.0, -20.0));
        canvas.progress(bar, f32::from(percent) / 100.0);
    }
}
