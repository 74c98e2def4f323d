//! The puzzle screen's state, and how turns and the pointer change it.

use super::action::Action;
use super::hints::Hints;
use super::move_aids::{MoveAids, preview, turn_to};
use super::saving::PositionSaver;
use crate::draw::board::{Biome, BoardView, PREY};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::input::Button;
use crate::screens::common::{BackgroundSolver, PAR_BUDGET, record_moves};
use crate::store::{EntryId, IdentifiedLevel, Position};
use crate::ui::navigation::PuzzleSource;
use crate::ui::{Actions, BoardPointer, Context, Event, Hud, Screen, ScreenParts, Shareable};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::{Level, Moves};
use yellowline::play::TurnByTurn;
use yellowline::rules::{self, Game, Happening, Outcome, Pos, Stop};

/// How long one frame may spend on replaying the turns of a stored position.
const CATCH_UP_BUDGET: Duration = Duration::from_millis(20);

/// The screen on which one puzzle is played, turn by turn.
pub struct Puzzle {
    pub(super) puzzle: IdentifiedLevel,
    pub(super) source: PuzzleSource,
    /// The file that `--record` names.
    record: Option<PathBuf>,
    pub(super) play: TurnByTurn,
    /// The stored turns that are yet to be replayed. On a huge board they take several frames.
    pub(super) turns_to_replay: VecDeque<rules::Event>,
    saver: PositionSaver,
    pub(super) solver: BackgroundSolver,
    pub(super) aids: MoveAids,
    pub(super) hints: Hints,
    hovered: Option<Pos>,
    has_explained_waiting_tracker: bool,
    pub(super) view: BoardView,
}

impl Puzzle {
    /// Opens `level` where it was left. A playtest or a recorded game starts afresh.
    pub fn open(level: Level, source: PuzzleSource, record: Option<PathBuf>, cx: &Context) -> Self {
        let starts_afresh = source == PuzzleSource::Playtest || record.is_some();
        let saver =
            if starts_afresh { PositionSaver::fresh_start() } else { PositionSaver::default() };
        let mut puzzle = Self { record, ..Self::new(level.into(), source, saver, cx) };
        puzzle.resume_latest(cx);
        puzzle
    }

    pub fn resume(id: EntryId, position: Position, cx: &Context) -> Self {
        let source = PuzzleSource::of(&position, &cx.store);
        let mut puzzle = Self::new(position.level, source, PositionSaver::resuming(id, cx), cx);
        puzzle.jump_to(position.moves, cx);
        puzzle
    }

    fn new(
        puzzle: IdentifiedLevel,
        source: PuzzleSource,
        saver: PositionSaver,
        cx: &Context,
    ) -> Self {
        let game = Game::new(&puzzle.level.setup);
        Self {
            view: BoardView::new(Biome::of(&puzzle.level)),
            puzzle,
            source,
            record: None,
            aids: MoveAids::new(&game, cx.store.settings.danger_marks),
            play: TurnByTurn::new(game),
            turns_to_replay: VecDeque::new(),
            saver,
            solver: BackgroundSolver::new(PAR_BUDGET),
            hints: Hints::default(),
            hovered: None,
            has_explained_waiting_tracker: false,
        }
    }

    /// Shows the puzzle's newest stored position, if nothing has been played here yet.
    fn resume_latest(&mut self, cx: &Context) {
        if let Some(moves) = self.saver.resume_latest(&self.puzzle, cx) {
            self.jump_to(moves, cx);
        }
    }

    /// Shows the position after `moves`. It gets there by a restart, which the user can undo.
    fn jump_to(&mut self, moves: Moves, cx: &Context) {
        self.play.restart();
        self.turns_to_replay = moves.0.into();
        self.hints = Hints::default();
        self.catch_up(cx);
    }

    /// Replays stored turns until none is left, or this frame's time for them is used up.
    fn catch_up(&mut self, cx: &Context) {
        let deadline = cx.platform.now() + CATCH_UP_BUDGET;
        while let Some(turn) = self.turns_to_replay.pop_front() {
            _ = self.play.turn(turn);
            if cx.platform.now() >= deadline && !self.turns_to_replay.is_empty() {
                return;
            }
        }
        self.refresh_aids(cx);
    }

    pub(super) fn refresh_aids(&mut self, cx: &Context) {
        self.aids = MoveAids::new(self.play.game(), cx.store.settings.danger_marks);
        self.hovered = None;
        self.view.preview = None;
    }

    pub(super) fn play_turn(&mut self, turn: rules::Event, cx: &mut Context) {
        if !self.turns_to_replay.is_empty() {
            return;
        }
        let result = self.play.turn(turn);
        self.view.react(turn, &result, cx);
        let Ok(report) = result else { return };
        let has_no_route =
            |it: &Happening| matches!(it, Happening::Stopped { why: Stop::NoRoute, .. });
        if report.happenings.iter().any(has_no_route) && !self.has_explained_waiting_tracker {
            self.has_explained_waiting_tracker = true;
            cx.inform("A tracker with no route to you waits where it is.");
        }
        self.position_changed(cx);
    }

    pub(super) fn position_changed(&mut self, cx: &mut Context) {
        self.refresh_aids(cx);
        self.hints.position_changed(&self.play, cx);
        let outcome = self.play.game().outcome();
        if outcome != Outcome::Playing {
            record_moves(self.record.as_deref(), &self.play.moves(), cx);
        }
        match (self.source, outcome) {
            (PuzzleSource::Playtest, _) => {}
            // A win is stored at once, since an undo may follow within the same frame.
            (source, Outcome::Won) => {
                self.saver.save_win(&self.puzzle, source, self.play.moves(), cx)
            }
            _ => self.saver.note_change(),
        }
    }

    fn handle_pointer(&mut self, pointer: BoardPointer, cx: &mut Context) {
        match pointer {
            BoardPointer::Hover(tile) if tile != self.hovered => {
                self.hovered = tile;
                self.view.preview = tile.and_then(|tile| preview(self.play.game(), tile));
            }
            BoardPointer::Press(tile, Button::Left) => match turn_to(self.play.game(), tile) {
                Some(turn) => self.play_turn(turn, cx),
                None => cx.inform("Click a tile beside you to move, or yourself to wait."),
            },
            BoardPointer::Press(_, Button::Right) => self.act(Action::Undo, cx),
            _ => {}
        }
    }
}

impl Screen for Puzzle {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.play_turn(rules::Event::Move(direction), cx),
            Event::Pointer(pointer) => self.handle_pointer(pointer, cx),
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        if self.saver.is_changed() {
            self.saver.save_position(&self.puzzle, self.source, self.play.moves(), cx);
        }
        self.resume_latest(cx);
        if let Some(moves) = self.saver.take_newer_moves(cx) {
            self.jump_to(moves, cx);
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        if !self.turns_to_replay.is_empty() {
            self.catch_up(cx);
            cx.needs_frame = true;
        }
        self.solver.update(&self.puzzle.level.setup, cx);
        self.hints.update(cx);
        self.view.show_game(self.play.game(), area, cx);
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let projection = self.view.projection();
        self.view.draw_with(canvas, |canvas| {
            self.aids.draw(canvas, projection, self.play.game(), cx);
            self.hints.draw_goal(canvas, projection);
            match self.hovered.filter(|_| self.view.preview.is_some()) {
                Some(tile) => canvas.mark(
                    Art::Ring,
                    projection.centre(tile),
                    projection.tile * 0.82,
                    PREY.color,
                ),
                None => self.aids.move_previews.draw_ghosts(canvas, projection),
            }
        });
        canvas.clipped(projection.area.inset(0.0, -12.0), |canvas| {
            if self.view.preview.is_none() {
                self.aids.move_previews.draw_arrows(canvas, projection);
            }
            self.hints.draw_move(canvas, projection, self.play.game());
        });
    }

    fn hud(&self, cx: &Context) -> Hud {
        self.make_hud(cx)
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts { view: Some(&mut self.view), ..ScreenParts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable::level(&self.puzzle.level)
    }
}
