//! What the shell shows round an arena: the title, scores, caption, banner and touch buttons.

use super::action::{Action, NewRun, PAUSE, ReplayChoice};
use super::screen::Arcade;
use crate::draw::board::with_separators;
use crate::draw::paint::Art;
use crate::ui::{Banner, Context, Hud, Stat, Tone, TouchButton};
use yellowline::arcade::{Phase, RunEvent, seed_of_day};
use yellowline::play::Clock;

const HELP: &str = "You have no weapon but their plans. Stand where their lines end in a pit or in \
    each other: paw prints suggest tiles, and a green ring means that you are safe. Each one lost \
    while you keep still pays double the last, and drops a berry that raises your multiplier. So \
    does a near miss.";

impl Arcade {
    pub(super) fn make_hud(&self, cx: &Context) -> Hud {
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

    /// The best score of any other run at this speed, as the store has it now.
    fn score_to_beat(&self, cx: &Context) -> u32 {
        cx.store.records.score_to_beat(self.speed(cx), self.run.replay())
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
                    .button(Action::Watch(ReplayChoice::Highlight))
            }
        })
    }

    /// The caption. It tells what happens if the prey keeps still, or else what is new in this
    /// round.
    fn caption(&self, cx: &Context) -> String {
        let (run, stand) = (&self.run, &self.arcade_view.stand);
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
            _ if self.saver.is_just_resumed => {
                "This is the run that you left. The clock waits for your move.".into()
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
            Some(_) => TouchButton::new(Action::ListUnfinished, Art::Paws, "Other runs"),
            None => TouchButton::new(Action::Start(NewRun::SeedOfTheDay), Art::Calendar, "Today's"),
        };
        let hurry = TouchButton::new(Action::Hurry, Art::Hurry, "Hurry");
        vec![top_ten, another_run, self.real_time.pause_button(PAUSE), hurry]
    }
}
