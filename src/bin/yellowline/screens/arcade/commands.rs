//! The arcade's commands, in the order of the footer and the menu, and what each does.

use super::action::{Action, NewRun, PAUSE, ReplayChoice};
use super::results;
use super::screen::Arcade;
use crate::draw::board::with_separators;
use crate::input::shortcut;
use crate::screens::common::ClockAction;
use crate::store::link::Link;
use crate::store::{Record, UnfinishedRun};
use crate::ui::navigation::Destination;
use crate::ui::widgets::{Choice, Dialog};
use crate::ui::{Actions, Command, Context, ShellAction};
use yellowline::arcade::{Phase, seed_of_day};
use yellowline::play::{Clock, Recording, Speed};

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
                    Action::Watch(ReplayChoice::Highlight),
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
            commands.push(Command::footer(
                Action::ListUnfinished,
                shortcut::CONTINUE,
                "Other runs",
            ));
        }
        if phase != Phase::Over {
            commands.extend([
                Command::menu(
                    Action::Start(NewRun::SameSeed),
                    shortcut::RESTART,
                    "Restart this seed",
                ),
                Command::menu(Action::Start(NewRun::NewSeed), shortcut::NEW, "New run")
                    .in_footer_if(self.saver.is_just_resumed),
                results::daily_command().in_footer_if(!has_begun),
            ]);
        }
        commands.push(Command::footer(Action::TopTen, shortcut::OPEN, "Top ten"));
        if !has_begun {
            commands.extend(ClockAction::speed_commands(Action::Clock));
        }
        if cx.store.records.latest.is_some() {
            let watch = Action::Watch(ReplayChoice::LastRun);
            commands.push(Command::menu(watch, shortcut::WATCH_LAST_RUN, "Last run"));
        }
        if !cx.store.records.top(self.speed(cx)).is_empty() {
            let watch = Action::Watch(ReplayChoice::Ranked(0));
            commands.push(Command::menu(watch, shortcut::WATCH_BEST_RUN, "Best run"));
        }
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Clock(action) => self.real_time.act(action, cx),
            Action::Hurry => {
                self.is_hurrying = true;
                self.sync_clock();
            }
            Action::Proceed => {
                self.run.proceed();
                self.saver.note_event(cx);
                self.is_hurrying = false;
                self.sync_clock();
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
                self.deleted_runs.extend(cx.store.runs.delete(id).map(|run| (id, run)));
                self.list_unfinished(cx);
            }
            Action::UndoDelete => {
                if let Some((id, run)) = self.deleted_runs.pop() {
                    cx.store.runs.put(id, run);
                }
                self.list_unfinished(cx);
            }
            Action::Watch(choice) => {
                if let Some(recording) = self.recording(choice, cx) {
                    cx.push(Destination::Playback(recording));
                }
            }
            Action::TopTen => cx.push(Destination::TopTen(self.speed(cx))),
            Action::CopyChallenge => cx.copy(self.challenge(cx)),
        }
    }
}

impl Arcade {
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

    fn list_unfinished(&self, cx: &mut Context) {
        let choice = |(id, UnfinishedRun { record, .. }): (_, &UnfinishedRun)| {
            Choice::new(format!("{} points", with_separators(record.score)), Action::Resume(id))
                .detail(format!("round {}, seed {}", record.round, record.replay.seed()))
                .deletable(Action::DeleteUnfinished(id))
        };
        let mut choices = Vec::from_iter(self.other_runs(cx).map(choice));
        choices.extend(self.deleted_runs.last().map(|(_, run)| {
            Choice::new("Bring back the deleted run", Action::UndoDelete)
                .detail(format!("{} points", with_separators(run.record.score)))
        }));
        if !choices.is_empty() {
            cx.ask(Dialog::new("Continue another run", "", choices));
        }
    }

    fn recording(&self, choice: ReplayChoice, cx: &Context) -> Option<Recording> {
        let (records, speed) = (&cx.store.records, self.speed(cx));
        let own_replay = || self.run.replay().clone().played_at(speed);
        Some(match choice {
            ReplayChoice::Highlight if self.run.phase() == Phase::Over => {
                Recording::BestMoment(own_replay())
            }
            ReplayChoice::Highlight => Recording::Ending(own_replay()),
            ReplayChoice::LastRun => Recording::Run(records.latest.as_ref()?.replay_with_speed()),
            ReplayChoice::Ranked(index) => {
                Recording::Run(records.top(speed).get(index)?.replay_with_speed())
            }
        })
    }

    /// The text that dares a friend to beat this score on the same seed.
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
}
