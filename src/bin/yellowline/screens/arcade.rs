//! The arcade: a run of rounds, for a score.

use super::kit::*;
use crate::board::{BoardView, Setting};
use crate::context::Context;
use crate::input::Action;
use crate::navigation::Destination;
use crate::paint::Rect;
use crate::store::Record;
use crate::widgets::{Choice, Reply};
use yellowline::arcade::{Phase, Run, awards};
use yellowline::level::Level;
use yellowline::play::{Clock, Recording, Session, Speed};
use yellowline::rules::Event;

const HELP: &str = "Take every berry to clear the round. Points come from berries, from the time \
    bonus, and from luring predators into pits or each other. Each speed has its own best score.";

pub struct Arcade {
    /// From `--seed`. Without it, every run is new.
    seed: Option<u64>,
    run: Run,
    /// Fixed by the first move, so that a record belongs to one speed.
    stakes: Option<Stakes>,
    live: RealTime,
    gives_up: Reply<bool>,
}

#[derive(Clone, Copy)]
struct Stakes {
    speed: Speed,
    score_to_beat: u32,
}

impl Arcade {
    pub fn new(seed: Option<u64>, cx: &Context) -> Self {
        let run = Run::new(seed.unwrap_or_else(|| cx.platform.seed()));
        Self {
            seed,
            live: RealTime::new(run.level().tick, Setting::default()),
            run,
            stakes: None,
            gives_up: Reply::default(),
        }
    }

    fn stakes(&self, cx: &Context) -> Stakes {
        let speed = cx.store.settings.speed;
        self.stakes.unwrap_or(Stakes { speed, score_to_beat: cx.store.records.best_score(speed) })
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let Some(report) = self.live.follow(event, self.run.apply(event), cx) else { return };
        let stakes = *self.stakes.insert(self.stakes(cx));
        awards(&report).for_each(|award| self.live.view.show_points(award.points, award.at));
        if self.run.phase() != Phase::Playing
            || self.run.score() > cx.store.records.best_score(stakes.speed)
        {
            cx.store.records.edit().enter(stakes.speed, Record::of(&self.run));
        }
    }

    /// The replay that `action` would show now.
    fn recording(&self, action: Action, cx: &Context) -> Option<Recording> {
        let records = &cx.store.records;
        let record = match (action, self.run.phase()) {
            (Action::Replay, Phase::Caught | Phase::Over) => {
                return Some(Recording::Ending(self.run.replay().clone()));
            }
            (Action::ReplayBest, _) => records.best.get(&self.stakes(cx).speed),
            _ => records.last.as_ref(),
        };
        Some(Recording::Run(record?.replay.clone()))
    }

    fn banner(&self, cx: &Context) -> Option<Banner> {
        let (score, to_beat) = (self.run.score(), self.stakes(cx).score_to_beat);
        let summary = format!("{score} points, to round {}.", self.run.round());
        Some(match self.run.phase() {
            Phase::Playing => return self.live.banner(),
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
        let ending = Offer::main(Action::Replay, "See it slowly");
        let mut offers = match self.run.phase() {
            Phase::Playing => self.live.offers(),
            Phase::Cleared => vec![Offer::main(Action::Confirm, "Next round")],
            Phase::Caught => vec![Offer::main(Action::Confirm, "Try again"), ending],
            Phase::Over => vec![Offer::main(Action::Confirm, "New run"), ending],
        };
        if self.stakes.is_none() {
            offers.extend(speed_offers());
        }
        if self.live.session.clock != Clock::Running {
            let records = &cx.store.records;
            offers
                .extend(records.last.as_ref().map(|_| Offer::main(Action::ReplayLast, "Last run")));
            let best = records.best.get(&self.stakes(cx).speed);
            offers.extend(best.map(|_| Offer::main(Action::ReplayBest, "Best run")));
            offers.push(Offer::more(Action::Restart, "New run"));
        }
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Confirm if self.run.phase() != Phase::Over => self.run.proceed(),
            Action::Restart if self.run.score() > 0 && self.run.phase() != Phase::Over => {
                let choices =
                    [Choice::new("Play on", "", false), Choice::new("Start a new run", "", true)];
                cx.ask(self.gives_up.choice("Give up this run?", "", choices));
            }
            Action::Confirm | Action::Restart => *self = Self::new(self.seed, cx),
            Action::Replay | Action::ReplayLast | Action::ReplayBest => {
                if let Some(recording) = self.recording(action, cx) {
                    cx.open(Destination::Playback(recording));
                }
            }
            _ => self.live.act(action, cx),
        }
    }

    fn answer(&mut self, cx: &mut Context) {
        if self.gives_up.take() == Some(true) {
            *self = Self::new(self.seed, cx);
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.live.session)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.apply(Event::Tick, cx);
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.live.view.setting = Setting::nth(self.run.round() as usize - 1);
        self.live.session.tick = self.run.level().tick.duration();
        self.live.keep_pace(self.stakes(cx).speed, cx);
        self.live.view.show_game(self.run.game(), area, cx);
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

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.live.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.run.level().clone())
    }
}
