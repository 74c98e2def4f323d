//! The arcade: a run of rounds, for a score.

use super::real_time::{Clock, shift_game_speed, speed_offers};
use super::words::goal_of;
use crate::app::board::BoardView;
use crate::app::context::{Context, Destination, Reel, Request};
use crate::app::dialog::{Answer, Dialog};
use crate::app::input::Action;
use crate::app::list::Row;
use crate::app::paint::{Canvas, Rect};
use crate::app::screen::{Banner, Labels, Offer, Pace, Screen, Stat, Tone};
use crate::store::{Record, Speed};
use yellowline::arcade::{Phase, Run, points};
use yellowline::level::Level;
use yellowline::random::Random;
use yellowline::rules::Event;

const HELP: &str = "Take every berry to clear the round. Points come from berries, from the time \
    bonus, and from luring predators into pits or each other. Each speed has its own best score.";

pub struct Arcade {
    /// From `--seed`. Without it, every run is new.
    seed: Option<u64>,
    run: Run,
    /// Fixed by the first move, so that a record belongs to one speed.
    stakes: Option<Stakes>,
    clock: Clock,
    view: BoardView,
}

#[derive(Clone, Copy)]
struct Stakes {
    speed: Speed,
    score_to_beat: u32,
}

impl Arcade {
    pub fn new(seed: Option<u64>) -> Self {
        let run = Run::new(seed.unwrap_or_else(Random::fresh_seed));
        Self { seed, run, stakes: None, clock: Clock::Waiting, view: BoardView::default() }
    }

    fn stakes(&self, cx: &Context) -> Stakes {
        let speed = cx.store.settings.speed;
        self.stakes.unwrap_or(Stakes { speed, score_to_beat: cx.store.records.best_score(speed) })
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let result = self.run.apply(event);
        self.view.react(event, &result, self.run.game().board(), cx);
        self.clock.follow(&result);
        let Ok(report) = result else { return };
        let stakes = *self.stakes.insert(self.stakes(cx));
        report.losses.iter().for_each(|loss| self.view.show_points(points(loss.fate), loss.at));
        if self.run.phase() != Phase::Playing {
            let record = Record::of(&self.run);
            cx.store.records.update(move |records| records.enter(stakes.speed, &record));
        }
    }

    /// The replay that `Watch`, `WatchLast` or `WatchBest` would show now.
    fn reel(&self, action: Action, cx: &Context) -> Option<Reel> {
        let records = &cx.store.records;
        let record = match (action, self.run.phase()) {
            (Action::Watch, Phase::Caught | Phase::Over) => {
                return Some(Reel::Ending(self.run.replay().clone()));
            }
            (Action::WatchBest, _) => records.best.get(&self.stakes(cx).speed),
            _ => records.last.as_ref(),
        };
        Some(Reel::Run(record?.replay.clone()))
    }

    fn banner(&self, cx: &Context) -> Option<Banner> {
        let (score, to_beat) = (self.run.score(), self.stakes(cx).score_to_beat);
        let summary = format!("{score} points, to round {}.", self.run.round());
        Some(match self.run.phase() {
            Phase::Playing => return self.clock.banner(),
            Phase::Cleared => {
                Banner::new(Tone::Good, "Cleared", format!("Time bonus +{}", self.run.bonus()))
            }
            Phase::Caught if self.run.lives() == 1 => {
                Banner::new(Tone::Bad, "Caught", "Last life.")
            }
            Phase::Caught => {
                Banner::new(Tone::Bad, "Caught", format!("{} lives left.", self.run.lives()))
            }
            Phase::Over if score > to_beat => {
                Banner::new(Tone::Good, "Run over: a new best", summary)
            }
            Phase::Over => {
                Banner::new(Tone::Bad, "Run over", format!("{summary} Your best is {to_beat}."))
            }
        })
    }
}

impl Screen for Arcade {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let ending = Offer::main(Action::Watch, "See it slowly");
        let mut offers = match self.run.phase() {
            Phase::Playing => self.clock.offers(),
            Phase::Cleared => vec![Offer::main(Action::Confirm, "Next round")],
            Phase::Caught => vec![Offer::main(Action::Confirm, "Try again"), ending],
            Phase::Over => vec![Offer::main(Action::Confirm, "New run"), ending],
        };
        if self.stakes.is_none() {
            offers.extend(speed_offers());
        }
        if self.clock != Clock::Running {
            let records = &cx.store.records;
            offers
                .extend(records.last.as_ref().map(|_| Offer::main(Action::WatchLast, "Last run")));
            let best = records.best.get(&self.stakes(cx).speed);
            offers.extend(best.map(|_| Offer::main(Action::WatchBest, "Best run")));
            offers.push(Offer::more(Action::Restart, "New run"));
        }
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Pause => self.clock.toggle(),
            Action::Confirm if self.run.phase() != Phase::Over => self.run.proceed(),
            Action::Restart if self.run.score() > 0 && self.run.phase() != Phase::Over => {
                let rows = vec![Row::new("Play on", ""), Row::new("Start a new run", "")];
                cx.request(Request::Ask(Dialog::choice("Give up this run?", "", rows)));
            }
            Action::Confirm | Action::Restart => *self = Self::new(self.seed),
            Action::Slower | Action::Faster => shift_game_speed(action, cx),
            Action::Watch | Action::WatchLast | Action::WatchBest => {
                if let Some(reel) = self.reel(action, cx) {
                    cx.request(Request::Push(Destination::Watch(reel)));
                }
            }
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, _cx: &mut Context) {
        if let Answer::Row(1) = answer {
            *self = Self::new(self.seed);
        }
    }

    fn pace(&self, cx: &Context) -> Pace {
        self.clock.pace(self.run.level().tick.duration(), self.stakes(cx).speed, cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.apply(Event::Tick, cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.clock.pause();
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.view.show_game(self.run.game(), area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let Stakes { speed, score_to_beat } = self.stakes(cx);
        let (run, score) = (&self.run, self.run.score());
        let tone =
            if score > score_to_beat && score_to_beat > 0 { Tone::Good } else { Tone::Plain };
        Labels {
            title: format!("Round {}: {}", run.round(), run.level().title()),
            stats: vec![
                match self.stakes {
                    None => Stat::new("Speed", speed),
                    Some(_) => Stat::new("Bonus", run.bonus()),
                },
                Stat::new("Lives", run.lives()),
                Stat::new("Best", score_to_beat.max(score)),
                Stat::new("Score", score).toned(tone),
            ],
            caption: match run.phase() {
                Phase::Over => {
                    format!("To play these arenas again: yellowline arcade --seed {}", run.seed())
                }
                _ => goal_of(run.level(), run.game()),
            },
            banner: self.banner(cx),
            help: HELP,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _cx: &Context) {
        self.view.draw(canvas);
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.run.level().clone())
    }
}
