//! Watching a solution, a round or a whole run.

mod film;

use super::real_time::{Clock, shifted, speed_offers};
use crate::app::board::BoardView;
use crate::app::context::{Context, Reel};
use crate::app::input::Action;
use crate::app::paint::{Canvas, Rect};
use crate::app::screen::{Labels, Offer, Pace, Screen, Stat, Ticking};
use crate::store::Speed;
use crate::timeline::Timeline;
use film::{Cue, Film};
use std::time::Duration;
use yellowline::controls::Cadence;
use yellowline::level::Level;
use yellowline::rules::{Direction, Outcome};

/// Moves closer together than this are spread out, so that a file of moves alone can be followed.
const SHORTEST_CUE: Duration = Duration::from_millis(8);

pub struct Watch {
    film: Timeline<Film>,
    /// How many cues came before the part that is shown.
    start: usize,
    clock: Clock,
    speed: Speed,
    view: BoardView,
    progress_bar: Rect,
}

impl Watch {
    pub fn new(reel: Reel) -> Self {
        let speed =
            if matches!(reel, Reel::Ending(_)) { Speed::SLOW_MOTION } else { Speed::NORMAL };
        let film = Film::load(reel);
        let (view, progress_bar) = Default::default();
        Self { start: film.past().len(), film, clock: Clock::Running, speed, view, progress_bar }
    }

    fn is_over(&self) -> bool {
        self.film.future().is_empty()
    }
}

impl Screen for Watch {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let play = if self.clock == Clock::Running && !self.is_over() { "Pause" } else { "Play" };
        let mut offers = vec![
            Offer::main(Action::Pause, play),
            Offer::arrows("Step"),
            Offer::more(Action::Step, "Step forward"),
            Offer::more(Action::Undo, "Step back"),
            Offer::main(Action::Restart, "From the start"),
        ];
        offers.extend(speed_offers());
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pause if !self.is_over() => self.clock.toggle(),
            Action::Pause | Action::Restart => {
                self.film.back(self.film.past().len().saturating_sub(self.start));
                self.clock = Clock::Running;
            }
            Action::Step | Action::Move(Direction::Right | Direction::Down) => {
                self.clock.pause();
                self.tick(cx);
            }
            Action::Undo | Action::Move(Direction::Left | Direction::Up) => {
                self.clock.pause();
                self.film.back(1);
            }
            Action::Slower | Action::Faster => self.speed = shifted(self.speed, action),
            _ => {}
        }
    }

    fn pace(&self, _cx: &Context) -> Pace {
        let period = |cue: &Cue| self.speed.scale(cue.after.max(SHORTEST_CUE));
        let ticking =
            self.film.future().first().map_or(Ticking::Off, |cue| self.clock.ticking(period(cue)));
        Pace { cadence: Cadence::RUN, ticking }
    }

    fn tick(&mut self, cx: &mut Context) {
        let event = self.film.future().first().and_then(|cue| cue.event);
        if let (Some(result), Some(event)) = (self.film.forward(), event) {
            self.view.react(event, &result, self.film.now().game().board(), cx);
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.clock.pause();
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.progress_bar = area.cut_bottom(10.0).cut_bottom(4.0);
        self.view.show_game(self.film.now().game(), area, cx);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let (film, played) = (self.film.now(), self.film.past().len());
        let mut stats = match film {
            Film::Run(run) => vec![
                Stat::new("Round", run.round()),
                Stat::new("Lives", run.lives()),
                Stat::new("Score", run.score()),
            ],
            Film::Level { .. } => {
                vec![Stat::new(
                    "Step",
                    format!("{played} of {}", played + self.film.future().len()),
                )]
            }
        };
        stats.push(Stat::new("Speed", self.speed));
        let caption = match film.game().outcome() {
            Outcome::Won => "Won.",
            Outcome::Caught => "Caught.",
            Outcome::Playing if self.is_over() => "The moves end here.",
            Outcome::Playing if self.clock == Clock::Paused => "Paused.",
            Outcome::Playing => "",
        };
        Labels {
            title: format!("Replay: {}", film.level().title()),
            stats,
            caption: caption.into(),
            banner: None,
            help: "A replay plays the same moves by the same rules, so the dots are what they were.",
        }
    }

    fn draw(&self, canvas: &mut Canvas, _cx: &Context) {
        self.view.draw(canvas);
        let (played, left) =
            (self.film.past().len().saturating_sub(self.start), self.film.future().len());
        canvas.progress(self.progress_bar, played as f32 / (played + left).max(1) as f32);
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.film.now().level().clone())
    }
}
