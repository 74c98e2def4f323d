//! The arcade screen's state: the run, its clock, and starting or resuming one.

use super::results::Results;
use super::resume::rebuild_run;
use super::saving::RunSaver;
use crate::draw::board::{ArcadeView, BoardView};
use crate::draw::paint::{Canvas, FormFactor, Rect};
use crate::screens::common::RealTime;
use crate::store::link::Link;
use crate::store::{EntryId, OutsideChange, Record, UnfinishedRun};
use crate::ui::{Context, Event, Hud, Screen, ScreenParts, Shareable};
use std::time::Duration;
use yellowline::arcade::{Phase, Run};
use yellowline::job::Job;
use yellowline::play::{Clock, Session, Speed};
use yellowline::rules;

/// The last capture is shown for this long before the results cover it.
const RESULTS_DELAY: Duration = Duration::from_millis(1200);

/// The screen on which an arcade run is played against the clock.
pub struct Arcade {
    /// The seed that `--seed` gave. Without one, each new run has a new seed.
    pub(super) fixed_seed: Option<u64>,
    pub(super) run: Run,
    pub(super) saver: RunSaver,
    /// The job that rebuilds a stored run. Until it ends, `run` is that run's start, and takes no
    /// input.
    pub(super) rebuilding: Option<Job<Option<Run>>>,
    pub(super) real_time: RealTime,
    pub(super) arcade_view: ArcadeView,
    /// Whether the Hurry key has sped up the ticks. That lasts until the prey moves or the trap has
    /// closed.
    pub(super) is_hurrying: bool,
    /// Whether the latest capture cost some of the multiplier.
    pub(super) has_lost_multiplier: bool,
    pub(super) ended_at: Option<Duration>,
    pub(super) results: Option<Results>,
    /// The unfinished runs that the user has just deleted, the latest last, for Undo.
    pub(super) deleted_runs: Vec<(EntryId, UnfinishedRun)>,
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
            cx.inform("The run that you left waits under Other runs.");
        }
        Self::new(seed, None)
    }

    pub(super) fn new(seed: u64, fixed_seed: Option<u64>) -> Self {
        let run = Run::new(seed);
        Self {
            fixed_seed,
            real_time: RealTime { session: Session::for_run(&run), view: BoardView::default() },
            run,
            saver: RunSaver::default(),
            rebuilding: None,
            arcade_view: ArcadeView::default(),
            is_hurrying: false,
            has_lost_multiplier: false,
            ended_at: None,
            results: None,
            deleted_runs: Vec::new(),
        }
    }

    pub(super) fn resume(&mut self, id: EntryId, cx: &Context) {
        let Some(stored) = cx.store.runs.get(&id) else { return };
        let replay = stored.record.replay.clone();
        *self = Self::new(replay.seed(), self.fixed_seed);
        self.saver = RunSaver::resuming(id, stored, cx);
        self.rebuilding = Some(cx.platform.start(|_| rebuild_run(replay)));
    }

    /// Takes over the rebuilt run once its job has ended.
    fn finish_rebuilding(&mut self, cx: &mut Context) {
        match Job::finished(&mut self.rebuilding) {
            None => cx.needs_frame |= self.rebuilding.is_some(),
            Some(Some(run)) => {
                self.real_time =
                    RealTime { session: Session::for_run(&run), view: BoardView::default() };
                self.run = run;
                self.arcade_view = ArcadeView::default();
            }
            Some(None) => {
                if let Some(record) = self.saver.stored_record() {
                    self.saver.finish(record, cx);
                }
                cx.warn(
                    "This version cannot go on with the run that you left. It is now Last run.",
                );
                *self = Self::new(self.new_seed(cx), self.fixed_seed);
            }
        }
    }

    /// The run's own speed or, before its first move, the one in the settings.
    pub(super) fn speed(&self, cx: &Context) -> Speed {
        self.saver.speed.unwrap_or(cx.store.settings.speed)
    }

    pub(super) fn new_seed(&self, cx: &Context) -> u64 {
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
        if is_tick {
            self.saver.time_played += period;
        }
        self.has_lost_multiplier = self.run.arena().multiplier() < multiplier;
        self.real_time.view.react_to_arcade(event, self.run.run_events(), cx);
        self.is_hurrying &= is_tick;
        self.sync_clock();
        if self.run.phase() == Phase::Over {
            self.saver.finish(Record::of(&self.run, self.speed(cx)), cx);
            self.ended_at = Some(cx.now);
        }
    }

    /// Sets the clock to match the run. Hurrying lasts only while the prey is safe in a trap.
    pub(super) fn sync_clock(&mut self) {
        self.is_hurrying = self.is_hurrying && self.run.arena().forecast_standing_still().is_trap();
        self.real_time.session.sync_with_run(&self.run, self.is_hurrying);
    }

    /// The unfinished runs other than this one, newest first.
    pub(super) fn other_runs<'a>(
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
            // A wide arena needs all the width of a phone in portrait.
            let area =
                area.inset(if cx.form_factor == FormFactor::Portrait { -6.0 } else { 0.0 }, 0.0);
            self.arcade_view.show(&self.run, &mut self.real_time.view, area, cx);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        match &self.results {
            Some(results) => results.draw(canvas, cx),
            None => self.arcade_view.draw(&self.run, &self.real_time.view, canvas),
        }
    }

    fn hud(&self, cx: &Context) -> Hud {
        self.make_hud(cx)
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        let mut parts = self.real_time.parts();
        parts.view = parts.view.filter(|_| self.results.is_none());
        parts
    }

    fn share(&self, _cx: &Context) -> Shareable {
        let link = Some(Link::Arcade { seed: self.run.seed() });
        Shareable { level: Some(self.run.level().clone()), link, gif_clip: None }
    }
}
