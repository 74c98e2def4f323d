//! The editor's state, and how the cursor keys and the pointer change it.

use super::action::Action;
use super::brush::Brush;
use super::palette;
use super::saving::{OutsideUpdate, SaveState};
use super::suggestions::Suggestions;
use crate::draw::board::{Biome, BoardView};
use crate::draw::paint::{Canvas, Rect};
use crate::screens::common::{BackgroundSolver, SaveFlow};
use crate::store::LevelWithFile;
use crate::ui::navigation::EditorStart;
use crate::ui::widgets::{Choice, Dialog};
use crate::ui::{BoardPointer, Context, Drag, Event, Hud, Screen, ScreenParts, Shareable};
use glam::Vec2;
use std::time::Duration;
use yellowline::controls::KeyRepeat;
use yellowline::editor::Document;
use yellowline::play::Session;
use yellowline::puzzle::Budget;
use yellowline::rules::{Direction, Game, Setup};

const SOLVER_BUDGET: Budget = Budget { work: 100_000_000, mebibytes: 64 };

/// The screen on which a level is painted.
pub struct Editor {
    pub(super) document: Document,
    pub(super) brush: Brush,
    pub(super) save_state: SaveState,
    pub(super) save_flow: SaveFlow,
    pub(super) solver: BackgroundSolver,
    pub(super) suggestions: Option<Suggestions>,
    /// The editor has no clock. Its session only repeats held arrow keys, slowly at first and then
    /// fast.
    session: Session,
    /// The start of a game on `shown_setup`. It is cached because making it aims every predator.
    pub(super) game: Game,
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
            solver: BackgroundSolver::new(SOLVER_BUDGET),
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

    fn apply_outside_update(&mut self, update: Option<OutsideUpdate>, cx: &Context) {
        match update {
            None => {}
            Some(OutsideUpdate::Show(newer)) => self.document.change(|level| *level = newer),
            Some(OutsideUpdate::Reopen(opened)) => {
                *self = Self::new(EditorStart::Level(opened), cx)
            }
        }
    }

    /// The suggestions, once the search has ended and they can be chosen from.
    fn shown_suggestions(&mut self) -> Option<&mut Suggestions> {
        self.suggestions.as_mut().filter(|it| !it.is_searching())
    }

    fn update_suggestions(&mut self, cx: &mut Context) {
        // Suggestions are for one setup, so any edit ends them.
        self.suggestions.take_if(|it| it.setup != self.document.level().setup);
        if self.suggestions.take_if(|it| !it.update(cx)).is_some() {
            cx.inform("No small edit was found that makes it harder.");
        }
    }

    /// Moves the cursor, or the choice among suggestions, by an arrow key. The camera follows. It
    /// does not follow the pointer, which it would run away from.
    fn move_cursor(&mut self, direction: Direction) {
        if let Some(suggestions) = self.shown_suggestions() {
            suggestions.select_next(direction);
            self.view.focus = suggestions.selected().map(|it| it.edits[0].place());
        } else {
            self.brush.step(direction, &mut self.document);
            self.view.focus = Some(self.brush.cursor);
        }
    }

    fn handle_pointer(&mut self, pointer: BoardPointer) {
        match (self.shown_suggestions(), pointer) {
            (Some(suggestions), BoardPointer::Hover(Some(tile))) => suggestions.select_at(tile),
            // A click beside the suggestions only dismisses them.
            (Some(_), BoardPointer::Press(..)) => {
                self.suggestions = None;
                return;
            }
            _ => {}
        }
        self.brush.handle_pointer(pointer, &mut self.document);
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.move_cursor(direction),
            Event::Pointer(pointer) => self.handle_pointer(pointer),
            Event::Suspended => self.brush.lift(&mut self.document),
            Event::Resumed { .. } => {
                let update = self.save_state.check_file(self.document.level(), cx);
                self.apply_outside_update(update, cx);
            }
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        let update = self.save_state.autosave(self.document.level(), cx);
        self.apply_outside_update(update, cx);
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.update_suggestions(cx);
        let level = self.document.level();
        if self.shown_setup != level.setup {
            self.game = Game::new(&level.setup);
            self.shown_setup = level.setup.clone();
        }
        self.brush.cursor = level.setup.grid().clamp(self.brush.cursor);
        self.view.focus.get_or_insert(self.brush.cursor);
        self.solver.update(&level.setup, cx);
        self.palette_area = palette::cut_from(&mut area, cx.form_factor);
        self.view.biome = Biome::of(level);
        self.view.show_game(&self.game, area, cx);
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

    fn hud(&self, cx: &Context) -> Hud {
        self.make_hud(cx)
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        let (session, view) = (Some(&mut self.session), Some(&mut self.view));
        ScreenParts { session, view, drag: Drag::Paints, ..ScreenParts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable::level(self.document.level())
    }
}
