//! The editor's commands, in the order of the footer and the menu, and what each does.

use super::action::{Action, BrushAction};
use super::brush;
use super::details;
use super::screen::Editor;
use super::suggestions::Suggestions;
use crate::input::shortcut;
use crate::screens::common::{DetailsAction, SaveAction, SaveOutcome};
use crate::store::LevelWithFile;
use crate::ui::navigation::{Content, Destination, EditorStart, PuzzleSource, Request};
use crate::ui::{Actions, Command, Context, ShellAction};
use yellowline::puzzle::Verdict;

impl Actions for Editor {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let (harder, is_choosing) = match &self.suggestions {
            None if self.solver.verdict() == Some(&Verdict::Unsolvable) => {
                ("Make it winnable", false)
            }
            None => ("Make it harder", false),
            Some(it) if it.is_searching() => ("Stop the search", false),
            Some(_) => ("Take none", true),
        };
        let harder = Command::footer(Action::ToggleSuggestions, shortcut::GENERATE, harder);
        let brush = |action, shortcut, label| Command::menu(Action::Brush(action), shortcut, label);
        // A finger has the whole palette at hand, and needs no commands for the tools.
        let for_keys = |command: Command| Some(command).filter(|_| !cx.is_touch_input);

        let mut commands = Vec::new();
        if is_choosing {
            let take = Command::footer(Action::TakeSuggestion(None), shortcut::CONFIRM, "Take it");
            commands.extend([Command::arrows("Choose"), take, harder.clone()]);
        }
        commands.push(brush(BrushAction::Paint, shortcut::PAINT, "Paint").keyboard_only());
        let next_tool = brush(BrushAction::StepTool(1), shortcut::NEXT, "Next tool");
        commands.extend(for_keys(next_tool.in_footer()));
        commands.extend([
            Command::footer(Action::TryTurns, shortcut::TRY_TURNS, "Try"),
            Command::footer(Action::Save(SaveAction::Save), shortcut::SAVE, "Save"),
            Command::footer(Action::Undo, shortcut::UNDO, "Undo"),
            Command::footer(
                Action::Details(DetailsAction::ListFields),
                shortcut::DETAILS,
                "Name, size…",
            ),
        ]);
        commands.extend((!is_choosing).then_some(harder));
        if self.solver.best_turns().is_some() {
            commands.push(Command::footer(Action::WatchSolution, shortcut::WATCH, "Solution"));
        }
        commands.extend([
            Command::footer(Action::MyLevels, shortcut::OPEN, "My levels"),
            Command::footer(ShellAction::CopyLink, shortcut::COPY_LINK, "Copy as a link"),
        ]);
        if !is_choosing {
            let label = self.brush.pen_label(&self.document);
            commands.push(brush(BrushAction::TogglePen, shortcut::CONFIRM, label).in_footer());
        }
        commands.push(brush(BrushAction::Erase, shortcut::DELETE, "Erase"));
        commands.extend(for_keys(brush(
            BrushAction::StepTool(-1),
            shortcut::PREVIOUS,
            "Previous tool",
        )));
        commands.extend([
            Command::menu(Action::TryRealTime, shortcut::TRY_REAL_TIME, "Try in real time"),
            Command::menu(Action::Save(SaveAction::AskForPath), shortcut::SAVE_AS, "Save as…"),
            Command::menu(Action::NewLevel, shortcut::NEW, "New level"),
            Command::menu(ShellAction::Paste, shortcut::PASTE, "Paste a level or a link"),
        ]);
        commands.extend(
            self.document.can_redo().then(|| Command::menu(Action::Redo, shortcut::REDO, "Redo")),
        );
        commands.extend(brush::tool_commands().filter_map(for_keys));
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if !matches!(action, Action::Brush(_)) {
            self.brush.lift(&mut self.document);
        }
        let level = self.document.level();
        match action {
            Action::Brush(action) => self.brush.act(action, &mut self.document),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Details(action) => {
                if let Some(changed) = details::FORM.act(action, level, cx) {
                    self.document.change(|level| *level = changed);
                }
            }
            Action::Save(action) => self.save(action, cx),
            Action::NewLevel => open(EditorStart::Level(LevelWithFile::blank()), cx),
            Action::MyLevels => cx.push(Destination::MyLevels),
            Action::RestoreDraft(id) => open(EditorStart::Draft(id), cx),
            Action::TryTurns => cx.push(Destination::puzzle(level.clone(), PuzzleSource::Playtest)),
            Action::TryRealTime => {
                cx.push(Destination::RealTimeLevel { level: level.clone(), record: None })
            }
            Action::WatchSolution => self.solver.show_solution(level, cx),
            Action::ToggleSuggestions => self.toggle_suggestions(cx),
            Action::TakeSuggestion(index) => self.take_suggestion(index),
        }
    }
}

impl Editor {
    fn save(&mut self, action: SaveAction, cx: &mut Context) {
        let level = self.document.level();
        match self.save_flow.act(action, level, self.save_state.file.as_ref(), cx) {
            SaveOutcome::Nothing => {}
            SaveOutcome::Saved(file) => self.save_state.note_saved(level, file, cx),
            SaveOutcome::Open(path) => match LevelWithFile::open(&*cx.platform.files(), &path) {
                Ok(opened) => open(EditorStart::Level(opened), cx),
                Err(error) => cx.warn(error.to_string()),
            },
        }
    }

    fn toggle_suggestions(&mut self, cx: &Context) {
        match &self.suggestions {
            None => self.suggestions = Some(Suggestions::new(self.document.level(), cx)),
            Some(suggestions) if suggestions.is_searching() => suggestions.stop(),
            Some(_) => self.suggestions = None,
        }
    }

    fn take_suggestion(&mut self, index: Option<usize>) {
        if let Some(edits) = self.suggestions.as_ref().and_then(|it| it.edits(index)) {
            self.document.change(|level| {
                for edit in edits {
                    _ = edit.apply(&mut level.setup);
                }
            });
        }
    }
}

/// Asks for a new editor in place of this one, whose unsaved work stays as a draft.
fn open(start: EditorStart, cx: &mut Context) {
    cx.request(Request::Open(Content::Edit(start)));
}
