//! The puzzle screen's commands, in the order of the footer and the menu, and what each does.

use super::action::Action;
use super::screen::Puzzle;
use crate::input::shortcut;
use crate::ui::navigation::{Mode, PuzzleSource, Request};
use crate::ui::{Actions, Command, Context};
use yellowline::level::Moves;
use yellowline::rules::{self, Outcome};

impl Actions for Puzzle {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let outcome = self.play.game().outcome();
        let has_neighbour = |step| self.source.neighbour(step, &cx.store).is_some();
        let mut commands = Vec::new();
        if self.hints.turns_to_keep().is_some() {
            commands.push(Command::footer(Action::GoBack, shortcut::CONFIRM, "Go back"));
        } else if outcome == Outcome::Won {
            let label = match self.source {
                _ if has_neighbour(1) => "Next puzzle",
                PuzzleSource::Playtest => "Edit",
                _ => "More puzzles",
            };
            commands.push(Command::footer(Action::Proceed, shortcut::CONFIRM, label));
        }
        if outcome == Outcome::Playing {
            commands.push(Command::arrows("Move"));
            commands.push(Command::footer(Action::Wait, shortcut::WAIT, "Wait"));
        }
        commands.push(Command::footer(Action::Undo, shortcut::UNDO, "Undo"));
        if self.play.can_redo() {
            commands.push(Command::footer(Action::Redo, shortcut::REDO, "Redo"));
        }
        commands.push(Command::footer(Action::Restart, shortcut::RESTART, "Restart"));
        if outcome != Outcome::Won {
            commands.push(Command::footer(Action::Hint, shortcut::HINT, self.hints.label()));
        }
        if self.solver.best_turns().is_some() {
            commands.push(Command::footer(Action::WatchSolution, shortcut::WATCH, "Solution"));
        }
        if has_neighbour(1) {
            let next = Command::menu(Action::Neighbour(1), shortcut::NEXT, "Next");
            commands.push(next.in_footer_if(outcome != Outcome::Won));
        }
        if has_neighbour(-1) {
            commands.push(Command::menu(Action::Neighbour(-1), shortcut::PREVIOUS, "Previous"));
        }
        if outcome == Outcome::Won {
            commands.push(Command::footer(Action::CopyMoves, shortcut::COPY_RESULT, "Copy moves"));
        } else if cx.store.progress.best(&self.puzzle.id).is_some() {
            let label = "Copy your best moves";
            commands.push(Command::menu(Action::CopyMoves, shortcut::COPY_RESULT, label));
        }
        let label =
            if cx.store.settings.danger_marks { "Hide danger marks" } else { "Show danger marks" };
        commands.push(Command::menu(Action::ToggleDangerMarks, shortcut::DANGER_MARKS, label));
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !self.turns_to_replay.is_empty() {
            return;
        }
        let (play, turns_to_keep) = (&mut self.play, self.hints.turns_to_keep());
        let is_position_changed = match action {
            Action::Undo => play.undo(1),
            Action::GoBack => turns_to_keep.is_some_and(|keep| play.undo(play.turns() - keep)),
            Action::Redo => play.redo().is_some(),
            Action::Restart => play.restart(),
            Action::Wait => return self.play_turn(rules::Event::Tick, cx),
            Action::Hint => return self.hints.ask(play, cx),
            Action::WatchSolution => return self.solver.show_solution(&self.puzzle.level, cx),
            Action::Proceed => return self.go_to_neighbour(1, cx),
            Action::Neighbour(step) => return self.go_to_neighbour(step, cx),
            Action::CopyMoves => {
                if let Some(moves) = self.own_solution(cx) {
                    cx.copy(moves.to_string());
                }
                return;
            }
            Action::ToggleDangerMarks => {
                cx.store.settings.edit().danger_marks ^= true;
                return self.refresh_aids(cx);
            }
        };
        if is_position_changed {
            self.position_changed(cx);
        }
    }
}

impl Puzzle {
    /// The moves of the win on screen, or else the user's best.
    fn own_solution(&self, cx: &Context) -> Option<Moves> {
        let won = (self.play.game().outcome() == Outcome::Won).then(|| self.play.moves());
        won.or_else(|| cx.store.progress.solution(&self.puzzle.id).cloned())
    }

    /// Opens the puzzle that is `step` places on, or leaves the screen if there is none.
    fn go_to_neighbour(&self, step: isize, cx: &mut Context) {
        match self.source.neighbour(step, &cx.store) {
            Some(next) => cx.request(Request::Replace(next)),
            None if self.source == PuzzleSource::Playtest => cx.request(Request::Back),
            None => cx.requests.extend([Request::Back, Request::Show(Mode::Puzzles)]),
        }
    }
}
