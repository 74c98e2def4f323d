//! Playing one puzzle, turn by turn.

use super::advice::{MoveAids, preview, turn_to};
use super::hints::Hints;
use super::saving::PositionSaver;
use crate::draw::board::{Biome, BoardView, PREY};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::input::{self, Button, shortcut};
use crate::screens::common::{LiveVerdict, PAR_BUDGET, count_of, goal_of, record_moves};
use crate::store::{EntryId, IdentifiedLevel, Position};
use crate::ui::navigation::{LevelSet, Mode, Request, Series};
use crate::ui::{
    Actions, Banner, BoardPointer, Command, Context, Event, Hud, Parts, Screen, Shareable, Stat,
    Tone, TouchButton,
};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::{Level, Moves};
use yellowline::play::TurnByTurn;
use yellowline::puzzle::Verdict;
use yellowline::rules::{self, Game, Happening, Outcome, Pos, Stop};

const HELP: &str = "You move or wait, then every predator steps, diagonally too. Lead them astray, take \
    every berry and reach the exit. A blue key marks where a predator steps if you press it; any \
    other move sends it to the large dot. Zoom in if no keys fit. Claws mark where you would be caught.";
const TOUCH_HELP: &str = "Swipe or tap to move, then every predator steps, diagonally too. Lead them \
    astray, take every berry and reach the exit. A blue arrow marks where a predator steps if you go \
    that way, and claws where you would be caught.";
const ABOUT_KEYS: &str =
    "A blue key is your move. Press it, and the predator steps there, not to its large dot.";
const ABOUT_SWIPES: &str =
    "A blue arrow is your move. Go that way, and the predator steps there, not to its large dot.";

/// How long one frame may spend on replaying the turns of a stored position.
const CATCH_UP_BUDGET: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Wait,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Undoes as far as the last position that can be won, which a hint has found.
    GoBack,
    WatchSolution,
    /// Goes on from a solved puzzle: to the next, or back to where the user came from.
    Proceed,
    /// Goes this many puzzles on in the series, or back.
    Neighbour(isize),
    CopyMoves,
    ToggleDangerMarks,
}

impl input::Action for Action {}

pub struct Puzzle {
    puzzle: IdentifiedLevel,
    series: Series,
    /// The file that `--record` names.
    record: Option<PathBuf>,
    play: TurnByTurn,
    /// The stored turns that are yet to be replayed. On a huge board they take several frames.
    backlog: VecDeque<rules::Event>,
    saver: PositionSaver,
    verdict: LiveVerdict,
    advice: MoveAids,
    hints: Hints,
    hovered: Option<Pos>,
    has_explained_waiting_tracker: bool,
    view: BoardView,
}

impl Puzzle {
    /// Opens `level` where it was left. A trial or a recorded game starts afresh.
    pub fn open(level: Level, series: Series, record: Option<PathBuf>, cx: &Context) -> Self {
        let starts_afresh = series == Series::Trial || record.is_some();
        let saver =
            if starts_afresh { PositionSaver::fresh_start() } else { PositionSaver::default() };
        let mut puzzle = Self { record, ..Self::new(level.into(), series, saver, cx) };
        puzzle.follow_stored_position(cx);
        puzzle
    }

    pub fn resume(id: EntryId, position: Position, cx: &Context) -> Self {
        let series = Series::of(&position, &cx.store);
        let mut puzzle = Self::new(position.level, series, PositionSaver::resuming(id, cx), cx);
        puzzle.jump_to(position.moves, cx);
        puzzle
    }

    fn new(puzzle: IdentifiedLevel, series: Series, saver: PositionSaver, cx: &Context) -> Self {
        let game = Game::new(&puzzle.level.setup);
        Self {
            view: BoardView::new(Biome::of(&puzzle.level)),
            puzzle,
            series,
            record: None,
            advice: MoveAids::new(&game, cx.store.settings.danger_marks),
            play: TurnByTurn::new(game),
            backlog: VecDeque::new(),
            saver,
            verdict: LiveVerdict::new(PAR_BUDGET),
            hints: Hints::default(),
            hovered: None,
            has_explained_waiting_tracker: false,
        }
    }

    fn follow_stored_position(&mut self, cx: &Context) {
        if let Some(moves) = self.saver.take_newer_moves(&self.puzzle, cx) {
            self.jump_to(moves, cx);
        }
    }

    /// Shows the position after `moves`. It gets there by a restart, which the user can undo.
    fn jump_to(&mut self, moves: Moves, cx: &Context) {
        self.play.restart();
        (self.backlog, self.hints) = (moves.0.into(), Hints::default());
        self.catch_up(cx);
    }

    fn catch_up(&mut self, cx: &Context) {
        let deadline = cx.platform.now() + CATCH_UP_BUDGET;
        while let Some(turn) = self.backlog.pop_front() {
            _ = self.play.turn(turn);
            if cx.platform.now() >= deadline && !self.backlog.is_empty() {
                return;
            }
        }
        self.refresh_advice(cx);
    }

    fn refresh_advice(&mut self, cx: &Context) {
        self.advice = MoveAids::new(self.play.game(), cx.store.settings.danger_marks);
        (self.hovered, self.view.preview) = (None, None);
    }

    /// The moves of the win on screen, or else the user's best.
    fn own_solution(&self, cx: &Context) -> Option<Moves> {
        let won = (self.play.game().outcome() == Outcome::Won).then(|| self.play.moves());
        won.or_else(|| cx.store.progress.solution(&self.puzzle.id).cloned())
    }

    fn play_turn(&mut self, turn: rules::Event, cx: &mut Context) {
        if !self.backlog.is_empty() {
            return;
        }
        let result = self.play.turn(turn);
        self.view.react(turn, &result, cx);
        let Ok(report) = result else { return };
        let has_no_route =
            |it: &Happening| matches!(it, Happening::Stopped { why: Stop::NoRoute, .. });
        if report.happenings.iter().any(has_no_route)
            && !std::mem::replace(&mut self.has_explained_waiting_tracker, true)
        {
            cx.inform("A tracker with no route to you waits where it is.");
        }
        self.position_changed(cx);
    }

    fn position_changed(&mut self, cx: &mut Context) {
        self.refresh_advice(cx);
        self.hints.follow(&self.play, cx);
        let outcome = self.play.game().outcome();
        if outcome != Outcome::Playing {
            record_moves(self.record.as_deref(), &self.play.moves(), cx);
        }
        match (self.series, outcome) {
            (Series::Trial, _) => {}
            // A win is stored at once, since an undo may follow within the same frame.
            (series, Outcome::Won) => {
                self.saver.save_win(&self.puzzle, series, self.play.moves(), cx)
            }
            _ => self.saver.note_change(),
        }
    }

    fn point(&mut self, pointer: BoardPointer, cx: &mut Context) {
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

    /// Where the series has no such puzzle, this leaves the screen.
    fn go_to_neighbour(&self, step: isize, cx: &mut Context) {
        match self.series.neighbour(step, &cx.store) {
            Some(next) => cx.request(Request::Replace(next)),
            None if self.series == Series::Trial => cx.request(Request::Back),
            None => cx.requests.extend([Request::Back, Request::Show(Mode::Puzzles)]),
        }
    }

    fn buttons(&self) -> Vec<TouchButton> {
        vec![
            TouchButton::restart(Action::Restart),
            match self.hints.way_back() {
                Some(_) => TouchButton::new(Action::GoBack, Art::StepBack, "Go back"),
                None => TouchButton::redo(Action::Redo),
            },
            TouchButton::new(Action::Hint, Art::Bulb, self.hints.short_label()),
            TouchButton::undo(Action::Undo),
            TouchButton::new(Action::Wait, Art::Hourglass, "Wait"),
        ]
    }

    fn caption(&self, cx: &Context) -> String {
        let is_new_to_marks =
            matches!(self.series, Series::Listed { set: LevelSet::Campaign, index: ..3 })
                && self.play.turns() > 0;
        self.hints.caption(self.play.turns()).unwrap_or_else(|| match self.play.game().outcome() {
            _ if !self.backlog.is_empty() => "Going back to where you left it…".into(),
            Outcome::Caught => "Caught. Undo, and try another way.".into(),
            _ if self.view.preview.is_some() => {
                "The dots show the paths that a move to the ring would cause.".into()
            }
            _ if is_new_to_marks && !self.advice.marks(cx).is_empty() => {
                "End this turn on a tile with claw marks, even your own, and you are caught.".into()
            }
            _ if is_new_to_marks && !self.advice.move_previews.is_empty() => {
                cx.wording(ABOUT_KEYS, ABOUT_SWIPES).into()
            }
            // A shared level may be the first thing that its player sees of the game.
            _ if self.series == Series::Single
                && self.play.turns() == 0
                && cx.store.progress.is_empty() =>
            {
                let goal = goal_of(&self.puzzle.level, self.play.game());
                format!(
                    "{goal} {} to move. The dots are the predator's plan.",
                    cx.wording("Use the arrows", "Swipe")
                )
            }
            _ => goal_of(&self.puzzle.level, self.play.game()),
        })
    }

    fn banner(&self) -> Option<Banner> {
        let turns = count_of(self.play.turns(), "turn");
        let banner = match (self.play.game().outcome(), self.verdict.known().and_then(Verdict::par))
        {
            // A capture gets no banner: the player wants to see the whole board, and what went wrong.
            (Outcome::Playing | Outcome::Caught, _) => return None,
            (Outcome::Won, Some(par)) if par == self.play.turns() => {
                Banner::new(Tone::Good, "Solved in par", format!("{turns}. Nothing is shorter."))
            }
            (Outcome::Won, Some(par)) => {
                Banner::new(Tone::Good, "Solved", format!("{turns}. Par is {par}."))
            }
            (Outcome::Won, None) => Banner::new(Tone::Good, "Solved", format!("{turns}.")),
        };
        let is_par = self.verdict.known().and_then(Verdict::par) == Some(self.play.turns());
        Some(
            Banner { has_star: is_par, ..banner }
                .button(Action::Proceed)
                .button(Action::Restart)
                .button(Action::CopyMoves),
        )
    }
}

impl Actions for Puzzle {
    type Action = Action;

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let outcome = self.play.game().outcome();
        let has_neighbour = |step| self.series.neighbour(step, &cx.store).is_some();
        let mut commands = Vec::new();
        if self.hints.way_back().is_some() {
            commands.push(Command::footer(Action::GoBack, shortcut::CONFIRM, "Go back"));
        } else if outcome == Outcome::Won {
            let label = match self.series {
                _ if has_neighbour(1) => "Next puzzle",
                Series::Trial => "Edit",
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
        if self.verdict.best_turns().is_some() {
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
        if !self.backlog.is_empty() {
            return;
        }
        let (play, way_back) = (&mut self.play, self.hints.way_back());
        let is_position_changed = match action {
            Action::Undo => play.undo(1),
            Action::GoBack => way_back.is_some_and(|keep| play.undo(play.turns() - keep)),
            Action::Redo => play.redo().is_some(),
            Action::Restart => play.restart(),
            Action::Wait => return self.play_turn(rules::Event::Tick, cx),
            Action::Hint => return self.hints.ask(play, cx),
            Action::WatchSolution => return self.verdict.show_solution(&self.puzzle.level, cx),
            Action::Proceed => return self.go_to_neighbour(1, cx),
            Action::Neighbour(step) => return self.go_to_neighbour(step, cx),
            Action::CopyMoves => {
                return self.own_solution(cx).into_iter().for_each(|it| cx.copy(it.to_string()));
            }
            Action::ToggleDangerMarks => {
                cx.store.settings.edit().danger_marks ^= true;
                return self.refresh_advice(cx);
            }
        };
        if is_position_changed {
            self.position_changed(cx);
        }
    }
}

impl Screen for Puzzle {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => self.play_turn(rules::Event::Move(direction), cx),
            Event::Pointer(pointer) => self.point(pointer, cx),
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        if self.saver.is_changed() {
            self.saver.save_position(&self.puzzle, self.series, self.play.moves(), cx);
        }
        self.follow_stored_position(cx);
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        if !self.backlog.is_empty() {
            self.catch_up(cx);
            cx.needs_frame = true;
        }
        self.verdict.update(&self.puzzle.level.setup, cx);
        self.hints.update(cx);
        self.view.show_game(self.play.game(), area, cx);
    }

    fn hud(&self, cx: &Context) -> Hud {
        let par = self.verdict.known().and_then(Verdict::par);
        let par_text = match self.verdict.known() {
            Some(Verdict::Solved(moves)) => moves.0.len().to_string(),
            Some(Verdict::Unsolvable) => "none".into(),
            _ if let Some(turns) = self.verdict.best_turns() => format!("{turns} or less"),
            Some(Verdict::GaveUp) => "unknown".into(),
            None => "…".into(),
        };
        let best = cx.store.progress.best(&self.puzzle.id).map(|best| match par == Some(best) {
            true => Stat::new("Best", format!("{best}, par")).with_tone(Tone::Good),
            false => Stat::new("Best", best),
        });
        let caught = self
            .play
            .game()
            .board()
            .is_caught()
            .then(|| Stat::new("", "Caught").with_tone(Tone::Bad));
        Hud {
            title: self.series.title(&self.puzzle.level, cx.platform.today()),
            stats: caught
                .into_iter()
                .chain(best)
                .chain([Stat::new("Turns", self.play.turns()), Stat::new("Par", par_text)])
                .collect(),
            caption: self.caption(cx),
            banner: self.banner(),
            help: cx.wording(HELP, TOUCH_HELP),
            buttons: self.buttons(),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let projection = self.view.projection();
        self.view.draw_with(canvas, |canvas| {
            self.advice.draw(canvas, projection, self.play.game(), cx);
            self.hints.draw_goal(canvas, projection);
            match self.hovered.filter(|_| self.view.preview.is_some()) {
                Some(tile) => canvas.mark(
                    Art::Ring,
                    projection.centre(tile),
                    projection.tile * 0.82,
                    PREY.color,
                ),
                None => self.advice.move_previews.draw_ghosts(canvas, projection),
            }
        });
        canvas.clipped(projection.area.inset(0.0, -12.0), |canvas| {
            if self.view.preview.is_none() {
                self.advice.move_previews.draw_arrows(canvas, projection);
            }
            self.hints.draw_move(canvas, projection, self.play.game());
        });
    }

    fn parts(&mut self) -> Parts<'_> {
        Parts { view: Some(&mut self.view), ..Parts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        Shareable::level(&self.puzzle.level)
    }
}
