//! The editor's screen.

use super::action::{Action, BrushAction};
use super::brush::{self, Brush};
use super::saving::{SaveState, Update};
use super::suggestions::Suggestions;
use super::{details, palette};
use crate::draw::board::{Biome, BoardView};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::input::shortcut;
use crate::screens::common::{DetailsAction, LiveVerdict, SaveAction, SaveFlow, SaveOutcome};
use crate::store::LevelWithFile;
use crate::ui::navigation::{Content, Destination, EditorStart, Request, Series};
use crate::ui::widgets::{Choice, Dialog};
use crate::ui::{
    Actions, BoardPointer, Command, Context, Drag, Event, Hud, Parts, Screen, Shareable,
    ShellAction, Stat, Tone, TouchButton,
};
use glam::Vec2;
use std::time::Duration;
use yellowline::controls::KeyRepeat;
use yellowline::editor::Document;
use yellowline::play::Session;
use yellowline::puzzle::{Budget, Verdict};
use yellowline::rules::{Direction, Game, Setup};

const HELP: &str = "Drag to paint or to move a piece; the right button erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";
const TOUCH_HELP: &str = "Drag to paint or to move a piece; the floor erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";

const VERDICT_BUDGET: Budget = Budget { work: 100_000_000, mebibytes: 64 };

pub struct Editor {
    document: Document,
    brush: Brush,
    save_state: SaveState,
    save_flow: SaveFlow,
    verdict: LiveVerdict,
    suggestions: Option<Suggestions>,
    /// The editor has no clock. This only repeats held arrows, slowly at first and then fast.
    session: Session,
    /// The start of a game on `shown_setup`. It is cached because making it aims every predator.
    game: Game,
    shown_setup: Setup,
    view: BoardView,
    palette_area: Rect,
}

impl Editor {
    pub fn new(start: EditorStart, cx: &Context) -> Self {
        let (save_state, level) = SaveState::open(start, cx);
        let setup = level.setup.clone();
        let key_repeat = KeyRepeat { interval: KeyRepeat::RUN.interval, ..KeyRepeat::TURNS };
        Self {
            document: Document::new(level),
            brush: Brush::new(setup.prey()),
            save_state,
            save_flow: SaveFlow {
                folder: cx.store.levels_folder.clone(),
                noun: "level",
                wrap: |action| Action::Save(action).into(),
            },
            verdict: LiveVerdict::new(VERDICT_BUDGET),
            suggestions: None,
            session: Session::new(Duration::ZERO, key_repeat),
            game: Game::new(&setup),
            shown_setup: setup,
            view: BoardView::default(),
            palette_area: Rect::default(),
        }
    }

    /// The editor as it first opens. It offers the draft of the file that it opens, or else the
    /// newest draft.
    pub fn first(opened: LevelWithFile, cx: &mut Context) -> Self {
        let path = opened.file.as_ref().map(|file| &file.path);
        let is_of_this_file = |draft: &LevelWithFile| {
            path.is_some() && draft.file.as_ref().map(|file| &file.path) == path
        };
        if let Some((&id, draft)) = cx.store.drafts.iter().max_by_key(|(_, it)| is_of_this_file(it))
        {
            let body = format!("Changes to {} were not saved.", draft.level.title());
            let choices = [
                Choice::new("Restore them", Action::RestoreDraft(id)),
                Choice::cancel("Not now").detail("they stay in My levels"),
            ];
            cx.ask(Dialog::new("Unsaved work", &body, choices));
        }
        Self::new(EditorStart::Level(opened), cx)
    }

    fn follow(&mut self, update: Option<Update>, cx: &Context) {
        match update {
            None => {}
            Some(Update::Show(newer)) => self.document.change(|level| *level = newer),
            Some(Update::Reopen(opened)) => *self = Self::new(EditorStart::Level(opened), cx),
        }
    }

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

    /// The suggestions, once the search has ended and they can be chosen from.
    fn shown_suggestions(&mut self) -> Option<&mut Suggestions> {
        self.suggestions.as_mut().filter(|it| !it.is_searching())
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
            self.document
                .change(|level| edits.iter().for_each(|it| _ = it.apply(&mut level.setup)));
        }
    }

    fn update_suggestions(&mut self, cx: &mut Context) {
        // They were found for one setup, so any edit ends them.
        self.suggestions.take_if(|it| it.setup != self.document.level().setup);
        if self.suggestions.take_if(|it| !it.update(cx)).is_some() {
            cx.inform("No small edit was found that makes it harder.");
        }
    }

    /// The camera follows the keys. It does not follow the pointer, which it would run away from.
    fn move_cursor(&mut self, direction: Direction) {
        if let Some(suggestions) = self.shown_suggestions() {
            suggestions.select_next(direction);
            self.view.focus = suggestions.selected().map(|it| it.edits[0].place());
        } else {
            self.brush.step(direction, &mut self.document);
            self.view.focus = Some(self.brush.cursor);
        }
    }

    fn point(&mut self, pointer: BoardPointer) {
        match (self.shown_suggestions(), pointer) {
            (Some(suggestions), BoardPointer::Hover(Some(tile))) => suggestions.select_at(tile),
            // A click beside the suggestions only dismisses them.
            (Some(_), BoardPointer::Press(..)) => return self.suggestions = None,
            _ => {}
        }
        self.brush.point(pointer, &mut self.document);
    }

    fn verdict(&self) -> Stat {
        let (text, tone) = match self.verdict.known() {
            _ if self.game.berries() == 0 && !self.game.has_exit() => {
                ("needs an exit or a berry".into(), Tone::Bad)
            }
            Some(Verdict::Solved(moves)) => (format!("par {}", moves.0.len()), Tone::Good),
            Some(Verdict::Unsolvable) => ("cannot be won".into(), Tone::Bad),
            _ if let Some(turns) = self.verdict.best_turns() => {
                (format!("can be won in {turns}"), Tone::Good)
            }
            Some(Verdict::GaveUp) => ("too large to prove".into(), Tone::Plain),
            None if self.verdict.percent() == 0 => ("…".into(), Tone::Plain),
            None => (format!("solving… {}%", self.verdict.percent()), Tone::Plain),
        };
        Stat::new("Verdict", text).with_tone(tone)
    }
}

/// Asks for a new editor in place of this one, whose unsaved work stays as a draft.
fn open(start: EditorStart, cx: &mut Context) {
    cx.request(Request::Open(Content::Edit(start)));
}

impl Actions for Editor {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let (harder, is_choosing) = match &self.suggestions {
            None if self.verdict.known() == Some(&Verdict::Unsolvable) => {
                ("Make it winnable", false)
            }
            None => ("Make it harder", false),
            Some(it) if it.is_searching() => ("Stop the search", false),
            Some(_) => ("Take none", true),
        };
        let harder = Command::footer(Action::ToggleSuggestions, shortcut::GENERATE, harder);
        let brush = |action, shortcut, label| Command::menu(Action::Brush(action), shortcut, label);
        // A finger has the whole palette at hand, and needs no commands for the tools.
        let for_keys = |command: Command| Some(command).filter(|_| !cx.by_touch);

        let mut commands = Vec::new();
        if is_choosing {
            let take = Command::footer(Action::TakeSuggestion(None), shortcut::CONFIRM, "Take it");
            commands.extend([Command::arrows("Choose"), take, harder.clone()]);
        }
        commands.push(brush(BrushAction::Paint, shortcut::PAINT, "Paint").keyboard_only());
        let next_tool = brush(BrushAction::StepTool(1), shortcut::NEXT, "Next tool");
        commands.extend(for_keys(next_tool.in_footer_if(true)));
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
        if self.verdict.best_turns().is_some() {
            commands.push(Command::footer(Action::WatchSolution, shortcut::WATCH, "Solution"));
        }
        commands.extend([
            Command::footer(Action::MyLevels, shortcut::OPEN, "My levels"),
            Command::footer(ShellAction::CopyLink, shortcut::COPY_LINK, "Copy as a link"),
        ]);
        if !is_choosing {
            let label = self.brush.pen_label(&self.document);
            commands
                .push(brush(BrushAction::TogglePen, shortcut::CONFIRM, label).in_footer_if(true));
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
            Action::TryTurns => cx.push(Destination::puzzle(level.clone(), Series::Trial)),
            Action::TryRealTime => {
                cx.push(Destination::Round { level: level.clone(), record: None })
            }
            Action::WatchSolution => self.verdict.show_solution(level, cx),
            Action::ToggleSuggestions => self.toggle_suggestions(cx),
            Action::TakeSuggestion(index) => self.take_suggestion(index),
        }
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.move_cursor(direction),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Suspended => self.brush.lift(&mut self.document),
            Event::Resumed { .. } => {
                let update = self.save_state.check_file(self.document.level(), cx);
                self.follow(update, cx);
            }
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        let update = self.save_state.autosave(self.document.level(), cx);
        self.follow(update, cx);
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.update_suggestions(cx);
        let level = self.document.level();
        if self.shown_setup != level.setup {
            (self.game, self.shown_setup) = (Game::new(&level.setup), level.setup.clone());
        }
        self.brush.cursor = level.setup.grid().clamp(self.brush.cursor);
        self.view.focus.get_or_insert(self.brush.cursor);
        self.verdict.update(&level.setup, cx);
        self.palette_area = palette::cut_from(&mut area, cx.form);
        self.view.biome = Biome::of(level);
        self.view.show_game(&self.game, area, cx);
    }

    fn hud(&self, cx: &Context) -> Hud {
        let level = self.document.level();
        let caption = match &self.suggestions {
            Some(suggestions) => suggestions.caption(cx),
            None if !level.tip.is_empty() => level.tip.to_string(),
            None if cx.by_touch => format!(
                "{}: tap or drag to paint, or drag a piece. Two fingers zoom and pan.",
                brush::name(self.brush.tool)
            ),
            None => "Paint with the mouse, or with the arrows and Space. The right button erases."
                .into(),
        };
        let state = if self.save_state.has_unsaved_changes(level) { " (not saved)" } else { "" };
        let harder = match &self.suggestions {
            None => TouchButton::new(Action::ToggleSuggestions, Art::Bulb, "Harder"),
            Some(_) => TouchButton::new(Action::ToggleSuggestions, Art::Close, "Stop"),
        };
        Hud {
            title: format!("{}{state}", level.title()),
            stats: vec![Stat::new("Size", details::size_text(level)), self.verdict()],
            caption,
            banner: None,
            help: cx.wording(HELP, TOUCH_HELP),
            buttons: vec![
                TouchButton::new(
                    Action::Details(DetailsAction::ListFields),
                    Art::Pencil,
                    "Details",
                ),
                TouchButton::new(Action::Save(SaveAction::Save), Art::Check, "Save"),
                harder,
                TouchButton::redo(Action::Redo),
                TouchButton::undo(Action::Undo),
                TouchButton::new(Action::TryTurns, Art::Play, "Try"),
            ],
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        self.view.draw(canvas);
        palette::draw(canvas, self.palette_area, self.brush.tool, &self.view.biome);
        let projection = self.view.projection();
        let cursor = Rect::around(
            projection.centre(self.brush.cursor),
            Vec2::splat(projection.tile.max(8.0) + 2.0),
        );
        let width = if self.brush.is_down() { 3.0 } else { 1.5 };
        canvas.scroll_area(projection.area, |canvas| match &self.suggestions {
            Some(it) if !it.is_searching() => it.draw(canvas, projection, &self.view.biome),
            _ => canvas.frame(cursor, width, canvas.theme.text),
        });
    }

    fn parts(&mut self) -> Parts<'_> {
        let (session, view) = (Some(&mut self.session), Some(&mut self.view));
        Parts { session, view, drag: Drag::Paints, ..Parts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable::level(self.document.level())
    }
}
