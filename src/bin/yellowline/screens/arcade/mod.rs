//! The arcade: a run of waves, for a score.

mod results;
mod top_ten;

pub use top_ten::TopTen;

use super::kit::*;
use crate::board::{Arena, BoardView, grouped};
use crate::context::Context;
use crate::input::Action;
use crate::link::Link;
use crate::navigation::Destination;
use crate::paint::{Art, Canvas, Form, Rect};
use crate::store::Record;
use crate::widgets::{Choice, Reply};
use results::Results;
use std::time::Duration;
use yellowline::arcade::{Feat, Phase, Run, seed_of_day};
use yellowline::level::Level;
use yellowline::play::{Clock, Recording, Session, Speed};
use yellowline::rules::Event;

const HELP: &str = "You have no weapon but their plans. Stand where their lines end in a pit or in \
    each other: paw prints suggest tiles, and a green ring means that you are safe. Each one lost \
    while you keep still pays double the last, and drops a berry that raises your multiplier. So \
    does a near miss.";
/// The last capture plays out for this long before the results cover it.
const LAST_LOOK: Duration = Duration::from_millis(1200);

pub struct Arcade {
    /// From `--seed`. Without it, every run is new.
    seed: Option<u64>,
    run: Run,
    /// Fixed by the first move, so that a record belongs to one speed.
    stakes: Option<Stakes>,
    live: RealTime,
    arena: Arena,
    /// Set by its key, and lasts for one stand.
    hurries: bool,
    ended: Option<Duration>,
    results: Option<Results>,
    /// The seed of the run to start, if this one is given up.
    gives_up: Reply<Option<u64>>,
}

#[derive(Clone, Copy)]
struct Stakes {
    speed: Speed,
    score_to_beat: u32,
}

impl Arcade {
    pub fn new(seed: Option<u64>, cx: &Context) -> Self {
        Self::playing(Run::new(seed.unwrap_or_else(|| cx.platform.seed())), seed)
    }

    fn playing(run: Run, seed: Option<u64>) -> Self {
        let live = RealTime { session: Session::for_run(&run), view: BoardView::default() };
        Self {
            seed,
            run,
            stakes: None,
            live,
            arena: Arena::default(),
            hurries: false,
            ended: None,
            results: None,
            gives_up: Reply::default(),
        }
    }

    fn stakes(&self, cx: &Context) -> Stakes {
        let speed = cx.store.settings.speed;
        self.stakes.unwrap_or(Stakes { speed, score_to_beat: cx.store.records.best_score(speed) })
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        if self.live.follow(event, self.run.apply(event), cx).is_none() {
            return;
        }
        self.stakes = Some(self.stakes(cx));
        self.live.view.celebrate(event, self.run.feats(), cx);
        self.hurry(self.hurries && event == Event::Tick);
        if self.run.phase() != Phase::Playing || self.run.feats().contains(&Feat::WaveAnnounced) {
            self.save(cx);
        }
        self.ended = (self.run.phase() == Phase::Over).then_some(cx.now);
    }

    fn hurry(&mut self, wants_to: bool) {
        self.hurries = wants_to && self.run.field().stand().is_trap();
        self.live.session.keep_time_with(&self.run, self.hurries);
    }

    fn save(&self, cx: &mut Context) {
        let record = Record::of(&self.run);
        if let Some(stakes) = self.stakes
            && cx.store.records.latest.as_ref() != Some(&record)
        {
            cx.store.records.edit().enter(stakes.speed, record);
        }
    }

    /// Starts a run with `seed`, once the player has agreed to give up one that is under way.
    fn start(&mut self, seed: u64, cx: &mut Context) {
        if self.run.score() == 0 || self.run.phase() == Phase::Over {
            *self = Self::playing(Run::new(seed), self.seed);
        } else {
            let choices =
                [Choice::new("Play on", "", None), Choice::new("Start a new run", "", Some(seed))];
            cx.ask(self.gives_up.choice("Give up this run?", "", choices));
        }
    }

    /// The replay that `action` would show now.
    fn recording(&self, action: Action, cx: &Context) -> Option<Recording> {
        let (records, speed) = (&cx.store.records, self.stakes(cx).speed);
        let record = match (action, self.run.phase()) {
            (Action::Replay, Phase::Over) => {
                return Some(Recording::BestMoment(self.run.replay().clone()));
            }
            (Action::Replay, _) => return Some(Recording::Ending(self.run.replay().clone())),
            (Action::Pick(place), _) => records.top(speed).get(place),
            (Action::ReplayBest, _) => records.top(speed).first(),
            _ => records.latest.as_ref(),
        };
        Some(Recording::Run(record?.replay.clone()))
    }

    fn banner(&self) -> Option<Banner> {
        let lives = self.run.lives();
        Some(match self.run.phase() {
            Phase::Playing | Phase::Over => return self.live.banner(),
            Phase::Cleared => {
                let has_gained = self.run.feats().contains(&Feat::LifeRegained);
                let detail =
                    if has_gained { "You have a life back." } else { "You keep your multiplier." };
                Banner::new(Tone::Good, "Escaped", detail).leading_to(&[Action::Confirm])
            }
            Phase::Caught => {
                let left =
                    if lives == 1 { "Last life".into() } else { format!("{lives} lives left") };
                let detail = match self.run.summary().top_multiplier {
                    0 => format!("{left}."),
                    _ => format!("{left}. Your multiplier is halved."),
                };
                Banner::new(Tone::Bad, "Caught", detail)
                    .leading_to(&[Action::Confirm, Action::Replay])
            }
        })
    }

    /// What matters most just now: how the stand ends, and otherwise what is new.
    fn caption(&self) -> String {
        let (run, stand) = (&self.run, &self.arena.stand);
        match (run.phase(), stand.capture) {
            (Phase::Over, _) => match run.to_destroy() {
                0 => format!("Seed {}. The exit was open.", run.seed()),
                left => format!("Seed {}. You were {left} short of the next arena.", run.seed()),
            },
            (Phase::Caught | Phase::Cleared, _) => {
                "Take your time. When you go on, the clock waits for your first move.".into()
            }
            _ if self.stakes.is_none() => {
                "Step onto the paw prints, and keep still: its line will lead it into a pit.".into()
            }
            (_, Some(..=3)) => "Run!".into(),
            (_, Some(_)) if !stand.payoffs.is_empty() && run.field().chain() > 0 => {
                "This stand pays, but is not safe. Hold it for as long as you dare.".into()
            }
            _ => run.tip().into(),
        }
    }
}

impl Screen for Arcade {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let (phase, is_running) = (self.run.phase(), self.live.session.clock == Clock::Running);
        let mut offers = match phase {
            Phase::Playing => self.live.offers(),
            Phase::Cleared => vec![Offer::main(Action::Confirm, "Next arena")],
            Phase::Caught => vec![
                Offer::main(Action::Confirm, "Go on"),
                Offer::main(Action::Replay, "See it slowly"),
            ],
            Phase::Over => {
                let challenge = Offer::main(Action::Challenge, "Copy a challenge");
                let link = Offer::more(Action::CopyLink, "Copy the seed as a link");
                [challenge]
                    .into_iter()
                    .chain(results::offers(self.run.summary()))
                    .chain([link])
                    .collect()
            }
        };
        if is_running {
            offers.insert(1, Offer::main(Action::Hurry, "Speed up while safe"));
            return offers;
        }
        if phase != Phase::Over {
            offers.push(Offer::more(Action::Restart, "Restart this seed"));
            offers.push(Offer::more(Action::New, "New run"));
            offers.push(Offer { in_footer: self.stakes.is_none(), ..results::daily_offer() });
        }
        offers.push(Offer::main(Action::Open, "Top ten"));
        if self.stakes.is_none() {
            offers.extend(speed_offers());
        }
        let records = &cx.store.records;
        offers.extend(records.latest.as_ref().map(|_| Offer::more(Action::ReplayLast, "Last run")));
        let best = records.top(self.stakes(cx).speed).first();
        offers.extend(best.map(|_| Offer::more(Action::ReplayBest, "Best run")));
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        let top_ten = Control::new(Action::Open, Art::Star, "Top ten");
        if self.run.phase() == Phase::Over {
            return vec![top_ten, Control::new(Action::Challenge, Art::Sheets, "Share")];
        }
        let hurry = Control::new(Action::Hurry, Art::Hurry, "Hurry");
        vec![top_ten, Control::TODAY, self.live.pause_control(), hurry]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let is_over = self.run.phase() == Phase::Over;
        match action {
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Hurry => self.hurry(true),
            // A key meant for the banner of a capture must not skip the results.
            Action::Confirm if is_over && self.results.is_none() => {}
            Action::Confirm if !is_over => {
                self.run.proceed();
                self.hurry(false);
            }
            Action::Restart => self.start(self.run.seed(), cx),
            Action::Confirm | Action::New => {
                self.start(self.seed.unwrap_or_else(|| cx.platform.seed()), cx)
            }
            Action::Seed(seed) => self.start(seed, cx),
            Action::SeedOfTheDay => self.start(seed_of_day(cx.platform.today()), cx),
            Action::Challenge => {
                let (score, seed) = (grouped(self.run.score()), self.run.seed());
                let link = Link::Arcade { seed }.address(&cx.platform.site()).unwrap_or_default();
                let command = if cx.platform.is_a_page() {
                    String::new()
                } else {
                    format!(" or with yellowline arcade --seed {seed}")
                };
                cx.copy(format!("I scored {score} in Yellowline. Beat it at {link}{command}"))
            }
            Action::Open => cx.open(Destination::TopTen(self.stakes(cx).speed)),
            Action::Replay | Action::ReplayLast | Action::ReplayBest | Action::Pick(_) => {
                if let Some(recording) = self.recording(action, cx) {
                    cx.open(Destination::Playback(recording));
                }
            }
            _ => self.live.act(action, cx),
        }
    }

    fn answer(&mut self, _cx: &mut Context) {
        if let Some(Some(seed)) = self.gives_up.take() {
            *self = Self::playing(Run::new(seed), self.seed);
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.live.session)
    }

    fn runs_to_the_mouse(&self) -> bool {
        true
    }

    fn tick(&mut self, cx: &mut Context) {
        self.apply(Event::Tick, cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.save(cx);
    }

    fn link(&self, _cx: &Context) -> Option<Link> {
        Some(Link::Arcade { seed: self.run.seed() })
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        let stakes = self.stakes(cx);
        self.live.session.speed = stakes.speed;
        self.live.session.cadence.delay =
            cx.store.settings.cadence().delay.max(Session::ARCADE_DELAY);
        match self.ended {
            Some(at) if cx.now >= at + LAST_LOOK => {
                self.results = Some(Results::of(&self.run, stakes, area, cx))
            }
            _ => {
                cx.animating |= self.ended.is_some();
                // A wide arena needs all the width of an upright phone.
                let area = area.inset(if cx.form == Form::Upright { -6.0 } else { 0.0 }, 0.0);
                self.arena.show(&self.run, &mut self.live.view, area, cx);
            }
        }
    }

    fn labels(&self, cx: &Context) -> Labels {
        let Stakes { speed, score_to_beat } = self.stakes(cx);
        let (run, score) = (&self.run, self.run.score());
        let tone =
            if score > score_to_beat && score_to_beat > 0 { Tone::Good } else { Tone::Plain };
        let mut stats = Vec::from_iter(self.stakes.is_none().then(|| Stat::new("Speed", speed)));
        stats.push(Stat::new("Best", grouped(score_to_beat.max(score))));
        stats.push(Stat::new("Score", grouped(score)).toned(tone));
        let is_daily = run.seed() == seed_of_day(cx.platform.today());
        let round = if is_daily { "Today's round" } else { "Round" };
        Labels {
            title: format!("{round} {}: {}", run.round(), run.level().title()),
            stats,
            caption: self.caption(),
            banner: self.banner(),
            help: HELP,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        match &self.results {
            Some(results) => results.draw(canvas, cx),
            None => self.arena.draw(&self.run, &self.live.view, canvas),
        }
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        self.results.is_none().then_some(&mut self.live.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.run.level().clone())
    }
}
