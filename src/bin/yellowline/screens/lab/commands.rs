//! The Lab's commands, in the order of the footer and the menu, and what each does.

use super::action::{Action, OpenAction};
use super::files;
use super::open_scenes::OpenScene;
use super::screen::Lab;
use super::stats_table::BOT_ROW;
use crate::input::shortcut;
use crate::screens::common::{ClockAction, DetailsAction, SaveAction, capitalised};
use crate::ui::{Actions, Command, Context, ShellAction};
use yellowline::lab::Runner;
use yellowline::rules::{Event, Kind};

impl Actions for Lab {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let mut commands = Vec::new();
        if self.is_presenting {
            let leave = "Leave the presenter's view";
            commands.extend([
                Command::footer(Action::SetPresenting(false), shortcut::STOP_PRESENTING, leave),
                Command::footer(Action::NextSlide, shortcut::NEXT_SLIDE, "Step, or next scene"),
                Command::footer(
                    Action::PreviousSlide,
                    shortcut::PREVIOUS_SLIDE,
                    "Back, or previous scene",
                ),
            ]);
        }
        let run = if self.is_running() { "Pause" } else { "Run" };
        commands.extend([
            Command::footer(Action::Clock(ClockAction::Pause), shortcut::PAUSE, run),
            Command::footer(Action::StepForward, shortcut::WAIT, "Step"),
            Command::footer(Action::StepBack, shortcut::UNDO, "Back"),
        ]);
        if self.bot.is_some() {
            commands.push(Command::footer(Action::ReloadBot, shortcut::RELOAD_BOT, "Reload yours"));
        }
        commands.extend([
            Command::footer(Action::ExplainMore, shortcut::CONFIRM, "Bit by bit"),
            Command::footer(Action::StepScene(1), shortcut::NEXT, "Next scene"),
        ]);
        if cx.form_factor.is_compact() {
            let label = if self.shows_table { "Show the reasons" } else { "Show the table" };
            commands.push(Command::footer(Action::SwitchPanel, shortcut::NONE, label));
        }
        if !self.is_presenting && !cx.is_touch_input {
            commands.push(Command::footer(
                Action::SetPresenting(true),
                shortcut::PRESENT,
                "Present",
            ));
        }
        let runner = match self.simulation().scene.runner {
            Runner::Still => cx.wording("Prey: by keys", "Prey: by hand"),
            Runner::Across => "Prey: across",
            Runner::Laps => "Prey: laps",
        };
        commands.push(Command::footer(Action::Restart, shortcut::RESTART, "Restart"));
        commands.push(Command::footer(Action::ChangeRunner, shortcut::PREY_RUNS, runner));
        commands.extend(ClockAction::speed_commands(Action::Clock));
        commands.extend([
            Command::arrows("Move the prey"),
            Command::menu(Action::StepScene(-1), shortcut::PREVIOUS, "Previous scene"),
            Command::menu(Action::SwapEnds, shortcut::SWAP, "Swap prey and start"),
            Command::menu(Action::ToggleWallAhead, shortcut::PAINT, "Wall ahead on or off")
                .keyboard_only(),
        ]);
        commands.extend(self.predator_commands());
        commands.extend(self.scene_commands());
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        // A pointer that merely rests on the board must not keep the lesson on its tile.
        self.hovered = None;
        let scene_before = self.scenes.index();
        match action {
            Action::Clock(ClockAction::Pause) => {
                self.wants_to_run = Some(!self.is_running());
                if self.simulation().is_settled() {
                    self.simulation_mut().restart();
                }
            }
            Action::Clock(ClockAction::ChangeSpeed(steps)) => {
                self.session.speed = self.session.speed.shifted(steps)
            }
            Action::NextSlide if self.simulation().is_over() => self.scenes.step(1),
            Action::NextSlide if self.lesson_player.is_manual() => self.explain_more(cx),
            Action::PreviousSlide if !self.simulation().has_past() => self.scenes.step(-1),
            Action::StepForward | Action::NextSlide => {
                self.wants_to_run = Some(false);
                self.play(Event::Tick, cx);
            }
            Action::StepBack | Action::PreviousSlide => {
                self.wants_to_run = Some(false);
                self.simulation_mut().step_back();
                self.lesson_player.show_all();
            }
            Action::ExplainMore => {
                self.wants_to_run = Some(false);
                self.explain_more(cx);
            }
            Action::StepScene(step) => self.scenes.step(step),
            Action::Restart => self.start_over(|scene| scene.simulation.restart()),
            Action::Reset => self.start_over(|scene| scene.reset()),
            Action::SwapEnds => self.start_over(|scene| scene.simulation.swap_ends()),
            Action::SelectRow(row) => self.select_row(row),
            Action::ChangeRunner => self.simulation_mut().change_runner(),
            Action::ToggleWallAhead => {
                let ahead = self.simulation().tile_ahead();
                self.set_walls([ahead], self.simulation().scene.grid.get(ahead).is_walkable());
            }
            Action::SetPresenting(is_presenting) => {
                self.is_presenting = is_presenting;
                if is_presenting {
                    cx.inform("PgDn steps, and PgUp steps back. Esc leaves this view.");
                }
            }
            Action::SwitchPanel => self.shows_table ^= true,
            Action::ReloadBot => {
                if let Some(bot) = &mut self.bot {
                    bot.reload(&self.scenes.current().simulation);
                }
                cx.inform("Your chaser starts afresh.");
            }
            Action::Details(action) => {
                if let Some(changed) = files::DETAILS.act(action, &self.simulation().scene, cx) {
                    self.simulation_mut().scene = changed;
                }
            }
            Action::CopyPlainLevel => {
                cx.copy(self.simulation().scene_to_save().level().to_string())
            }
            Action::Save(action) => files::save(action, &mut self.scenes, cx),
            Action::Open(action) => files::open(action, &mut self.scenes, cx),
        }
        if self.scenes.index() != scene_before {
            self.enter_scene();
        }
    }
}

impl Lab {
    /// A number key for each row of the table.
    fn predator_commands(&self) -> impl Iterator<Item = Command> {
        let pick = |row, label| Command::menu(Action::SelectRow(row), shortcut::number(row), label);
        let for_kind = move |(row, kind)| {
            let verb = match self.simulation().scene.kinds.contains(&kind) {
                _ if self.explained() == Some(kind) => "Take out",
                true => "Explain",
                false => "Bring in",
            };
            pick(row, format!("{verb} {}", capitalised(kind)))
        };
        let with_bot = self.bot.as_ref().map(|_| pick(BOT_ROW, "Explain yours".into()));
        Kind::ALL.into_iter().enumerate().map(for_kind).chain(with_bot)
    }

    fn scene_commands(&self) -> [Command; 8] {
        let reset = if self.scenes.current().can_undo_reset() {
            "Undo the reset"
        } else {
            "Reset the scene"
        };
        [
            Command::menu(
                Action::Details(DetailsAction::ListFields),
                shortcut::DETAILS,
                "Name, caption, tick",
            ),
            Command::menu(Action::Reset, shortcut::RESET, reset),
            Command::menu(ShellAction::CopyLevel, shortcut::COPY, "Copy the scene"),
            Command::menu(Action::CopyPlainLevel, shortcut::COPY_PLAIN, "Copy a plain level"),
            Command::menu(ShellAction::Paste, shortcut::PASTE, "Paste a scene or a level"),
            Command::menu(Action::Save(SaveAction::Save), shortcut::SAVE, "Save the scene"),
            Command::menu(Action::Save(SaveAction::AskForPath), shortcut::SAVE_AS, "Save as…"),
            Command::menu(Action::Open(OpenAction::List), shortcut::OPEN, "Open a scene"),
        ]
    }

    /// Shows the lesson's next part. After its last part, plays the tick and starts the next
    /// lesson.
    fn explain_more(&mut self, cx: &mut Context) {
        let lesson = self.make_lesson();
        if lesson.is_none_or(|lesson| self.lesson_player.next_part(&lesson)) {
            self.play(Event::Tick, cx);
            if let Some(lesson) = self.make_lesson() {
                self.lesson_player.next_part(&lesson);
            }
        }
    }

    /// Selects a row of the table. That explains its predator, and first brings it in if it is left
    /// out. Selecting the explained kind again takes it out.
    fn select_row(&mut self, row: usize) {
        let was_explained = self.explained();
        if let Some(bot) = &mut self.bot {
            bot.is_explained = row == BOT_ROW;
        }
        if let Some(&kind) = Kind::ALL.get(row)
            // Picking the explained kind takes it out, but not on coming from the student's row.
            && (was_explained.is_some() || self.explained() != Some(kind))
            && self.simulation_mut().pick(kind)
        {
            self.wants_to_run = None;
        }
        self.start_lesson();
    }

    /// Applies a `change` that restarts the chase, and waits for the first move.
    fn start_over(&mut self, change: impl FnOnce(&mut OpenScene)) {
        change(self.scenes.current_mut());
        self.wants_to_run = None;
        self.start_lesson();
    }
}
