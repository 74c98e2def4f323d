//! Playing an arcade run against the clock.

use super::action::{Action, Footage, NewRun};
use super::results::{self, Results};
use super::resume::rebuild_run;
use super::saving::RunSaver;
use crate::draw::board::{ArcadeView, BoardView, with_separators};
use crate::draw::paint::{Art, Canvas, FormFactor, Rect};
use crate::input::shortcut;
use crate::screens::common::{ClockAction, RealTime};
use crate::store::link::Link;
use crate::store::{EntryId, OutsideChange, Record, UnfinishedRun};
use crate::ui::navigation::Destination;
use crate::ui::widgets::{Choice, Dialog};
use crate::ui::{
    Actions, Banner, Command, Context, Event, Hud, Parts, Screen, Shareable, ShellAction, Stat,
    Tone, TouchButton,
};
use std::time::Duration;
use yellowline::arcade::{Phase, Run, RunEvent, seed_of_day};
use yellowline::job::Job;
use yellowline::play::{Clock, Recording, Session, Speed};
use yellowline::rules;

const HELP: &str = "You have no weapon but their plans. Stand where their lines end in a pit or in \
    each other: paw prints suggest tiles, and a green ring means that you are safe. Each one lost \
    while you keep still pays double the last, and drops a berry that raises your multiplier. So \
    does a near miss.";
/// The last capture is shown for this long before the results cover it.
const RESULTS_DELAY: Duration = Duration::from_millis(1200);
const PAUSE: Action = Action::Clock(ClockAction::Pause);

pub struct Arcade {
    /// From `--seed`. Without it, each new run has a new seed.
    fixed_seed: Option<u64>,
    run: Run,
    saver: RunSaver,
    /// Rebuilds a stored run. Until it ends, `run` is that run's start, and takes no input.
    rebuilding: Option<Job<Option<Run>>>,
    real_time: RealTime,
    arena: ArcadeView,
    /// Set by the Hurry key. It lasts until the prey moves or the trap has closed.
    is_hurrying: bool,
    /// Whether the latest capture cost some of the multiplier.
    has_lost_multiplier: bool,
    ended_at: Option<Duration>,
    results: Option<Results>,
}

impl Arcade {
    pub fn with_fixed_seed(seed: u64) -> Self {
        Self::new(seed, Some(seed))
    }

    /// Goes on with the newest unfinished run, if there is one.
    pub fn resumed_or_new(cx: &Context) -> Self {
        let mut arcade = Self::new(cx.platform.seed(), None);
        if let Some(&id) = cx.store.runs.keys().next_back() {
            arcade.resume(id, cx);
        }
        arcade
    }

    pub fn from_link(seed: u64, cx: &mut Context) -> Self {
        if !cx.store.runs.is_empty() {
            cx.inform("The run that you left waits under Continue.");
        }
        Self::new(seed, None)
    }

    fn new(seed: u64, fixed_seed: Option<u64>) -> Self {
        let run = Run::new(seed);
        Self {
            fixed_seed,
            real_time: RealTime { session: Session::for_run(&run), view: BoardView::default() },
            run,
            saver: RunSaver::default(),
            rebuilding: None,
            arena: ArcadeView::default(),
            is_hurrying: false,
            has_lost_multiplier: false,
            ended_at: None,
            results: None,
        }
    }

    fn resume(&mut self, id: EntryId, cx: &Context) {
        let Some(stored) = cx.store.runs.get(&id) else { return };
        let replay = stored.record.replay.clone();
        *self = Self::new(replay.seed(), self.fixed_seed);
        self.saver = RunSaver::resuming(id, stored, cx);
        self.rebuilding = Some(cx.platform.start(|_| rebuild_run(replay)));
    }

    fn finish_rebuilding(&mut self, cx: &mut Context) {
        match Job::finished(&mut self.rebuilding) {
            None => cx.needs_frame |= self.rebuilding.is_some(),
            Some(Some(run)) => {
                self.real_time =
                    RealTime { session: Session::for_run(&run), view: BoardView::default() };
                (self.run, self.arena) = (run, ArcadeView::default());
                cx.inform("This is the run that you left. The clock waits for your move.");
            }
            Some(None) => {
                self.saver.stored_record().into_iter().for_each(|it| self.saver.finish(it, cx));
                cx.warn(
                    "This version cannot go on with the run that you left. It is now Last run.",
                );
                *self = Self::new(self.new_seed(cx), self.fixed_seed);
            }
        }
    }

    fn speed(&self, cx: &Context) -> Speed {
        self.saver.speed.unwrap_or(cx.store.settings.speed)
    }

    /// The best score of any other run at this speed, as the store has it now.
    fn score_to_beat(&self, cx: &Context) -> u32 {
        cx.store.records.score_to_beat(self.speed(cx), self.run.replay())
    }

    fn new_seed(&self, cx: &Context) -> u64 {
        self.fixed_seed.unwrap_or_else(|| cx.platform.seed())
    }

    fn apply(&mut self, event: rules::Event, cx: &mut Context) {
        if self.rebuilding.is_some() {
            return;
        }
        let (multiplier, period) = (self.run.arena().multiplier(), self.real_time.session.period());
        if self.real_time.show_result(event, self.run.apply(event), cx).is_none() {
            return;
        }
        let is_tick = event == rules::Event::Tick;
        self.saver.note_event(cx);
        self.saver.time_played += if is_tick { period } else { Duration::ZERO };
        self.has_lost_multiplier = self.run.arena().multiplier() < multiplier;
        self.real_time.view.react_to_arcade(event, self.run.run_events(), cx);
        self.set_hurry(self.is_hurrying && is_tick);
        if self.run.phase() == Phase::Over {
            self.saver.finish(Record::of(&self.run, self.speed(cx)), cx);
            self.ended_at = Some(cx.now);
        }
    }

    fn set_hurry(&mut self, is_wanted: bool) {
        self.is_hurrying = is_wanted && self.run.arena().forecast_standing_still().is_trap();
        self.real_time.session.sync_with_run(&self.run, self.is_hurrying);
    }

    fn start(&mut self, new_run: NewRun, cx: &mut Context) {
        let next_seed = match new_run {
            NewRun::NewSeed => self.new_seed(cx),
            NewRun::SameSeed => self.run.seed(),
            NewRun::SeedOfTheDay => seed_of_day(cx.platform.today()),
        };
        if self.run.score() == 0 || self.run.phase() == Phase::Over {
            *self = Self::new(next_seed, self.fixed_seed);
        } else {
            let give_up = Choice::new("Start a new run", Action::GiveUp { next_seed });
            cx.ask(Dialog::new("Give up this run?", "", [Choice::cancel("Play on"), give_up]));
        }
    }

    /// The unfinished runs other than this one, newest first.
    fn other_runs<'a>(
        &self,
        cx: &'a Context,
    ) -> impl Iterator<Item = (EntryId, &'a UnfinishedRun)> {
        let own = self.saver.id();
        cx.store
            .runs
            .iter()
            .rev()
            .map(|(&id, run)| (id, run))
            .filter(move |&(id, _)| Some(id) != own)
    }

    fn list_unfinished(&self, cx: &mut Context) {
        let choice = |(id, UnfinishedRun { record, .. }): (_, &UnfinishedRun)| {
            Choice::new(format!("{} points", with_separators(record.score)), Action::Resume(id))
                .detail(format!("round {}, seed {}", record.round, record.replay.seed()))
                .deletable(Action::DeleteUnfinished(id))
        };
        let choices = Vec::from_iter(self.other_runs(cx).map(choice));
        if !choices.is_empty() {
            cx.ask(Dialog::new("Continue", "", choices));
        }
    }

    fn recording(&self, footage: Footage, cx: &Context) -> Option<Recording> {
        let (records, speed) = (&cx.store.records, self.speed(cx));
        let own_replay = || self.run.replay().clone().played_at(speed);
        Some(match footage {
            Footage::Highlight if self.run.phase() == Phase::Over => {
                Recording::BestMoment(own_replay())
            }
            Footage::Highlight => Recording::Ending(own_replay()),
            Footage::LastRun => Recording::Run(records.latest.as_ref()?.replay_with_speed()),
            Footage::Ranked(index) => {
                Recording::Run(records.top(speed).get(index)?.replay_with_speed())
            }
        })
    }

    fn challenge(&self, cx: &Context) -> String {
        let (score, seed) = (with_separators(self.run.score()), self.run.seed());
        let link = Link::Arcade { seed }.address(&cx.platform.site()).unwrap_or_default();
        let speed = match self.speed(cx) {
            Speed::NORMAL => String::new(),
            speed => format!(", at {speed} speed"),
        };
        let command = match cx.platform.is_browser() {
            true => String::new(),
            false => format!(" or with yellowline arcade --seed {seed}"),
        };
        format!("I scored {score} in Yellowline{speed}. Beat it at {link}{command}")
    }

    fn banner(&self) -> Option<Banner> {
        Some(match self.run.phase() {
            Phase::Playing | Phase::Over => return self.real_time.pause_banner(),
            Phase::Cleared => {
                let has_gained = self.run.run_events().contains(&RunEvent::LifeRegained);
                let detail =
                    if has_gained { "You have a life back." } else { "You keep your multiplier." };
                Banner::new(Tone::Good, "Escaped", detail).button(Action::Proceed)
            }
            Phase::Caught => {
                let lives = match self.run.lives() {
                    1 => "Last life.".into(),
                    lives => format!("{lives} lives left."),
                };
                let loss =
                    if self.has_lost_multiplier { " Your multiplier is halved." } else { "" };
                Banner::new(Tone::Bad, "Caught", lives + loss)
                    .button(Action::Proceed)
                    .button(Action::Watch(Footage::Highlight))
            }
        })
    }

    /// What matters most just now: what happens if the prey keeps still, or else what is new.
    fn caption(&self, cx: &Context) -> String {
        let (run, stand) = (&self.run, &self.arena.stand);
        let (speed, chosen_speed) = (self.speed(cx), cx.store.settings.speed);
        match (run.phase(), stand.capture) {
            _ if self.rebuilding.is_some() => "Going back to where you left it…".into(),
            (Phase::Over, _) => match run.to_destroy() {
                0 => format!("Seed {}. The exit was open.", run.seed()),
                left => format!("Seed {}. You were {left} short of the next arena.", run.seed()),
            },
            _ if speed != chosen_speed && self.real_time.session.clock != Clock::Running => {
                format!("This run stays at {speed} speed. Your next one is at {chosen_speed}.")
            }
            (Phase::Caught | Phase::Cleared, _) => {
                "Take your time. When you go on, the clock waits for your first move.".into()
            }
            _ if self.saver.speed.is_none() => {
                "Step onto the paw prints, and keep still: its line will lead it into a pit.".into()
            }
            (_, Some(..=3)) => "Run!".into(),
            (_, Some(_)) if !stand.kills.is_empty() && run.arena().chain() > 0 => {
                "This stand pays, but is not safe. Hold it for as long as you dare.".into()
            }
            _ => run.tip().into(),
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<TouchButton> {
        let top_ten = TouchButton::new(Action::TopTen, Art::Star, "Top ten");
        if self.run.phase() == Phase::Over {
            return vec![top_ten, TouchButton::new(Action::CopyChallenge, Art::Sheets, "Share")];
        }
        let another_run = match self.other_runs(cx).next() {
            Some(_) => TouchButton::new(Action::ListUnfinished, Art::Paws, "Continue"),
            None => TouchButton::new(Action::Start(NewRun::SeedOfTheDay), Art::Calendar, "Today's"),
        };
        let hurry = TouchButton::new(Action::Hurry, Art::Hurry, "Hurry");
        vec![top_ten, another_run, self.real_time.pause_button(PAUSE), hurry]
    }
}

impl Actions for Arcade {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let (phase, has_begun) = (self.run.phase(), self.saver.speed.is_some());
        let mut commands = match phase {
            _ if self.rebuilding.is_some() => return Vec::new(),
            Phase::Playing => self.real_time.commands(PAUSE),
            Phase::Cleared => {
                vec![Command::footer(Action::Proceed, shortcut::CONFIRM, "Next arena")]
            }
            Phase::Caught => vec![
                Command::footer(Action::Proceed, shortcut::CONFIRM, "Go on"),
                Command::footer(
                    Action::Watch(Footage::Highlight),
                    shortcut::WATCH,
                    "See it slowly",
                ),
            ],
            Phase::Over => {
                let mut commands = Vec::from(results::commands(self.run.summary()));
                let label = "Copy a challenge";
                commands.insert(
                    0,
                    Command::footer(Action::CopyChallenge, shortcut::COPY_RESULT, label),
                );
                let label = "Copy the seed as a link";
                commands.push(Command::menu(ShellAction::CopyLink, shortcut::COPY_LINK, label));
                commands
            }
        };
        if self.real_time.session.clock == Clock::Running {
            // It shares Space with Pause, and gets that key by coming first.
            commands
                .insert(1, Command::footer(Action::Hurry, shortcut::HURRY, "Speed up while safe"));
            return commands;
        }
        if self.other_runs(cx).next().is_some() {
            commands.push(Command::footer(Action::ListUnfinished, shortcut::CONTINUE, "Continue"));
        }
        if phase != Phase::Over {
            commands.extend([
                Command::menu(
                    Action::Start(NewRun::SameSeed),
                    shortcut::RESTART,
                    "Restart this seed",
                ),
                Command::menu(Action::Start(NewRun::NewSeed), shortcut::NEW, "New run"),
                results::daily_command().in_footer_if(!has_begun),
            ]);
        }
        commands.push(Command::footer(Action::TopTen, shortcut::OPEN, "Top ten"));
        if !has_begun {
            commands.extend(ClockAction::speed_commands(Action::Clock));
        }
        if cx.store.records.latest.is_some() {
            let watch = Action::Watch(Footage::LastRun);
            commands.push(Command::menu(watch, shortcut::WATCH_LAST_RUN, "Last run"));
        }
        if !cx.store.records.top(self.speed(cx)).is_empty() {
            let watch = Action::Watch(Footage::Ranked(0));
            commands.push(Command::menu(watch, shortcut::WATCH_BEST_RUN, "Best run"));
        }
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Clock(action) => self.real_time.act(action, cx),
            Action::Hurry => self.set_hurry(true),
            Action::Proceed => {
                self.run.proceed();
                self.saver.note_event(cx);
                self.set_hurry(false);
            }
            // An Enter that was meant for the banner of a capture must not skip the results.
            Action::Start(NewRun::NewSeed) if self.ended_at.is_some() && self.results.is_none() => {
            }
            Action::Start(new_run) => self.start(new_run, cx),
            Action::GiveUp { next_seed } => {
                self.saver.finish(Record::of(&self.run, self.speed(cx)), cx);
                *self = Self::new(next_seed, self.fixed_seed);
            }
            Action::ListUnfinished => self.list_unfinished(cx),
            Action::Resume(id) => self.resume(id, cx),
            Action::DeleteUnfinished(id) => {
                cx.store.runs.delete(id);
                self.list_unfinished(cx);
            }
            Action::Watch(footage) => self
                .recording(footage, cx)
                .into_iter()
                .for_each(|it| cx.push(Destination::Playback(it))),
            Action::TopTen => cx.push(Destination::TopTen(self.speed(cx))),
            Action::CopyChallenge => cx.copy(self.challenge(cx)),
        }
    }
}

impl Screen for Arcade {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.apply(rules::Event::Move(direction), cx),
            Event::Tick => self.apply(rules::Event::Tick, cx),
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        self.saver.save(&self.run, self.real_time.session.clock == Clock::Running, cx);
        match (self.saver.id(), self.saver.take_outside_change(cx)) {
            (Some(id), Some(OutsideChange::Continued(_))) => self.resume(id, cx),
            (_, Some(OutsideChange::Deleted)) => {
                *self = Self::new(self.new_seed(cx), self.fixed_seed)
            }
            _ => {}
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.finish_rebuilding(cx);
        self.real_time.session.speed = self.speed(cx);
        self.real_time.session.key_repeat.delay =
            cx.store.settings.key_repeat().delay.max(Session::ARCADE_DELAY);
        if self.ended_at.is_some_and(|at| cx.now >= at + RESULTS_DELAY) {
            let (speed, time) = (self.speed(cx), self.saver.time_played);
            self.results = Some(Results::of(&self.run, speed, time, area, cx));
        } else {
            cx.needs_frame |= self.ended_at.is_some();
            // A wide arena needs all the width of an upright phone.
            let area = area.inset(if cx.form == FormFactor::Portrait { -6.0 } else { 0.0 }, 0.0);
            self.arena.show(&self.run, &mut self.real_time.view, area, cx);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        match &self.results {
            Some(results) => results.draw(canvas, cx),
            None => self.arena.draw(&self.run, &self.real_time.view, canvas),
        }
    }

    fn hud(&self, cx: &Context) -> Hud {
        let (run, score, to_beat) = (&self.run, self.run.score(), self.score_to_beat(cx));
        let tone = if score > to_beat && to_beat > 0 { Tone::Good } else { Tone::Plain };
        let speed = self.saver.speed.is_none().then(|| Stat::new("Speed", self.speed(cx)));
        let scores = [
            Stat::new("Best", with_separators(to_beat.max(score))),
            Stat::new("Score", with_separators(score)).with_tone(tone),
        ];
        let is_daily = run.seed() == seed_of_day(cx.platform.today());
        let round = if is_daily { "Today's round" } else { "Round" };
        Hud {
            title: format!("{round} {}: {}", run.round(), run.level().title()),
            stats: speed.into_iter().chain(scores).collect(),
            caption: self.caption(cx),
            banner: self.banner(),
            help: HELP,
            buttons: self.buttons(cx),
        }
    }

    fn parts(&mut self) -> Parts<'_> {
        let mut parts = self.real_time.parts();
        parts.view = parts.view.filter(|_| self.results.is_none());
        parts
    }

    fn share(&self, _cx: &Context) -> Shareable {
        let link = Some(Link::Arcade { seed: self.run.seed() });
        Shareable { level: Some(self.run.level().clone()), link, film: None }
    }
}
