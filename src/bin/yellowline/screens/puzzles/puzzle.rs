//! Playing one puzzle, turn by turn.

use super::advice::{Advice, preview, turn_to};
use super::hints::Hints;
use crate::board::{BoardView, PREY, Setting};
use crate::context::Context;
use crate::input::{Action, Button};
use crate::navigation::{Book, Mode, Request, Series};
use crate::paint::{Art, Canvas, Rect};
use crate::screens::kit::*;
use crate::store::{InHand, PuzzleId};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;
use yellowline::level::{Level, Moves};
use yellowline::play::TurnByTurn;
use yellowline::puzzle::Verdict;
use yellowline::rules::{Event, Game, Happening, Outcome, Pos, Stop};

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

/// How long a frame may spend on the turns that were stored.
const CATCHING_UP: Duration = Duration::from_millis(20);

pub struct Puzzle {
    level: Level,
    id: PuzzleId,
    series: Series,
    record: Option<PathBuf>,
    play: TurnByTurn,
    /// The stored turns that are yet to be played again. On a huge board they take several frames.
    backlog: VecDeque<Event>,
    verdict: LiveVerdict,
    advice: Advice,
    hints: Hints,
    hovered: Option<Pos>,
    /// Whether the position has changed since it was stored.
    has_moved: bool,
    /// Not if it began afresh while another position was in hand, which that would replace.
    keeps_position: bool,
    has_told_of_routes: bool,
    view: BoardView,
}

impl Puzzle {
    fn new(level: Level, series: Series, record: Option<PathBuf>, cx: &Context) -> Self {
        let game = Game::new(&level.setup);
        Self {
            id: PuzzleId::of(&level),
            view: BoardView::new(Setting::of(&level)),
            level,
            series,
            record,
            advice: Advice::new(&game, cx.store.settings.danger_marks),
            play: TurnByTurn::new(game),
            backlog: VecDeque::new(),
            verdict: LiveVerdict::new(PAR_BUDGET),
            hints: Hints::default(),
            hovered: None,
            has_moved: false,
            keeps_position: true,
            has_told_of_routes: false,
        }
    }

    pub fn resume(in_hand: InHand, cx: &Context) -> Self {
        let series = Series::of(&in_hand, &cx.store);
        Self::new(in_hand.level, series, None, cx).after(in_hand.moves, cx)
    }

    /// Opens `level` where it was left, unless it is only tried or recorded.
    pub fn open(level: Level, series: Series, record: Option<PathBuf>, cx: &Context) -> Self {
        let puzzle = Self::new(level, series, record, cx);
        match cx.store.in_hand.get(&puzzle.id) {
            Some(_) if series == Series::Trial || puzzle.record.is_some() => {
                Self { keeps_position: false, ..puzzle }
            }
            Some(in_hand) => puzzle.after(in_hand.moves.clone(), cx),
            None => puzzle,
        }
    }

    fn after(mut self, moves: Moves, cx: &Context) -> Self {
        self.backlog = moves.0.into();
        self.catch_up(cx);
        self
    }

    fn catch_up(&mut self, cx: &Context) {
        let deadline = cx.platform.now() + CATCHING_UP;
        while cx.platform.now() < deadline
            && let Some(turn) = self.backlog.pop_front()
        {
            _ = self.play.turn(turn);
        }
        self.advice = Advice::new(self.play.game(), cx.store.settings.danger_marks);
    }

    /// The moves of the win on screen, or else the player's best.
    fn own_solution(&self, cx: &Context) -> Option<Moves> {
        let won = (self.play.game().outcome() == Outcome::Won).then(|| self.play.moves());
        won.or_else(|| cx.store.progress.solution(&self.id).cloned())
    }

    fn play(&mut self, turn: Event, cx: &mut Context) {
        let result = self.play.turn(turn);
        self.view.react(turn, &result, cx);
        let Ok(report) = result else { return };
        let has_no_route =
            |it: &Happening| matches!(it, Happening::Stopped { why: Stop::NoRoute, .. });
        if report.happenings.iter().any(has_no_route)
            && !std::mem::replace(&mut self.has_told_of_routes, true)
        {
            cx.remark("A tracker with no route to you waits where it is.");
        }
        self.arrive(cx);
    }

    /// Does all that follows from the position having changed.
    fn arrive(&mut self, cx: &mut Context) {
        let game = self.play.game();
        (self.advice, self.hovered, self.view.preview) =
            (Advice::new(game, cx.store.settings.danger_marks), None, None);
        self.hints.follow(&self.play, cx);
        self.has_moved = self.series != Series::Trial;
        if game.outcome() != Outcome::Playing {
            record_moves(self.record.as_deref(), &self.play.moves(), cx);
            self.store(cx);
        }
    }

    /// Keeps the solution, or else the position. Once a frame is enough, however many turns it had.
    fn store(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.has_moved) {
            return;
        }
        let (level, moves) = (self.level.clone(), self.play.moves());
        if self.play.game().outcome() == Outcome::Won {
            cx.store.progress.edit().solve(&self.id, level.title(), &moves);
            self.series.count_win(&self.id, cx.store.progress.edit());
            return cx.store.in_hand.remove(&self.id);
        }
        if !self.keeps_position {
            return;
        }
        // With no turn played, only a level that is nowhere else, and not yet solved, is worth keeping.
        let is_at_hand = matches!(self.series, Series::InBook { .. })
            || cx.store.progress.best(&self.id).is_some();
        if moves.0.is_empty() && is_at_hand {
            return cx.store.in_hand.remove(&self.id);
        }
        let origin = self.series.origin().or_else(|| cx.store.in_hand.get(&self.id)?.origin);
        let played_at = cx.platform.now().as_nanos() as u64;
        cx.store.in_hand.put(self.id.clone(), InHand { level, moves, origin, played_at });
    }

    fn caption(&self, cx: &Context) -> String {
        let is_new_to_marks =
            matches!(self.series, Series::InBook { book: Book::Campaign, index: ..3 })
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
            _ if is_new_to_marks && !self.advice.prospects.is_empty() => {
                cx.wording(ABOUT_KEYS, ABOUT_SWIPES).into()
            }
            // A shared level may be the first that they see of the game.
            _ if self.series == Series::Single
                && self.play.turns() == 0
                && cx.store.progress.is_empty() =>
            {
                let goal = goal_of(&self.level, self.play.game());
                format!(
                    "{goal} {} to move. The dots are the predator's plan.",
                    cx.wording("Use the arrows", "Swipe")
                )
            }
            _ => goal_of(&self.level, self.play.game()),
        })
    }

    fn banner(&self) -> Option<Banner> {
        let turns = count_of(self.play.turns(), "turn");
        let banner = match (self.play.game().outcome(), self.verdict.known().and_then(Verdict::par))
        {
            // A capture gets none: the player wants to see the whole board, and what went wrong.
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
        Some(Banner { has_star: is_par, ..banner }.leading_to(&[
            Action::Confirm,
            Action::Restart,
            Action::CopyMoves,
        ]))
    }
}

impl Screen for Puzzle {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let outcome = self.play.game().outcome();
        let mut offers = Vec::new();
        if self.hints.way_back().is_some() {
            offers.push(Offer::main(Action::Confirm, "Go back"));
        } else if outcome == Outcome::Won {
            let onward = match self.series.neighbour(1, &cx.store) {
                Some(_) => "Next puzzle",
                None if self.series == Series::Trial => "Edit",
                None => "More puzzles",
            };
            offers.push(Offer::main(Action::Confirm, onward));
        }
        if outcome == Outcome::Playing {
            offers.extend([Offer::arrows("Move"), Offer::main(Action::Step, "Wait")]);
        }
        offers.push(Offer::main(Action::Undo, "Undo"));
        offers.extend(self.play.can_redo().then(|| Offer::main(Action::Redo, "Redo")));
        offers.push(Offer::main(Action::Restart, "Restart"));
        if outcome != Outcome::Won {
            offers.push(Offer::main(Action::Hint, self.hints.label()));
        }
        offers.extend(self.verdict.best_turns().map(|_| Offer::main(Action::Replay, "Solution")));
        let next =
            Offer { in_footer: outcome != Outcome::Won, ..Offer::main(Action::Next, "Next") };
        offers.extend(self.series.neighbour(1, &cx.store).map(|_| next));
        offers.extend(
            self.series.neighbour(-1, &cx.store).map(|_| Offer::more(Action::Previous, "Previous")),
        );
        let copy = match outcome {
            Outcome::Won => Offer::main(Action::CopyMoves, "Copy moves"),
            _ => Offer::more(Action::CopyMoves, "Copy your best moves"),
        };
        offers.extend(self.own_solution(cx).map(|_| copy));
        let marks =
            if cx.store.settings.danger_marks { "Hide danger marks" } else { "Show danger marks" };
        offers.push(Offer::more(Action::DangerMarks, marks));
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        let onward = match self.hints.way_back() {
            Some(_) => Control::new(Action::Confirm, Art::StepBack, "Go back"),
            None => Control::REDO,
        };
        let hint = Control::new(Action::Hint, Art::Bulb, self.hints.short_label());
        let wait = Control::new(Action::Step, Art::Hourglass, "Wait");
        vec![Control::RESTART, onward, hint, Control::UNDO, wait]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.hints.way_back()) {
            _ if !self.backlog.is_empty() => {}
            (Action::Move(direction), _) => self.play(Event::Move(direction), cx),
            (Action::Step, _) => self.play(Event::Tick, cx),
            (Action::Undo, _) if self.play.undo(1) => self.arrive(cx),
            (Action::Confirm, Some(keep)) if self.play.undo(self.play.turns() - keep) => {
                self.arrive(cx)
            }
            (Action::Redo, _) if self.play.redo().is_some() => self.arrive(cx),
            (Action::Restart, _) if self.play.restart() => self.arrive(cx),
            (Action::Hint, _) => self.hints.ask(&self.play, cx),
            (Action::Replay, _) => self.verdict.show_solution(&self.level, cx),
            (Action::Confirm | Action::Next, _) => match self.series.neighbour(1, &cx.store) {
                Some(next) => cx.request(Request::Replace(next)),
                None if self.series == Series::Trial => cx.request(Request::Back),
                None => cx.requests.extend([Request::Back, Request::Show(Mode::Puzzles)]),
            },
            (Action::Previous, _) => {
                cx.requests.extend(self.series.neighbour(-1, &cx.store).map(Request::Replace))
            }
            (Action::CopyMoves, _) if let Some(moves) = self.own_solution(cx) => {
                cx.copy(moves.to_string())
            }
            (Action::DangerMarks, _) => {
                cx.store.settings.edit().danger_marks ^= true;
                self.advice = Advice::new(self.play.game(), cx.store.settings.danger_marks);
            }
            _ => {}
        }
    }

    fn point(&mut self, pointing: Pointing, cx: &mut Context) {
        match pointing {
            Pointing::Hover(tile) if tile != self.hovered => {
                self.hovered = tile;
                self.view.preview = tile.and_then(|tile| preview(self.play.game(), tile));
            }
            Pointing::Press(tile, Button::Left) => match turn_to(self.play.game(), tile) {
                Some(Event::Move(direction)) => self.act(Action::Move(direction), cx),
                Some(Event::Tick) => self.act(Action::Step, cx),
                None => cx.remark("Click a tile beside you to move, or yourself to wait."),
            },
            Pointing::Press(_, Button::Right) => self.act(Action::Undo, cx),
            _ => {}
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.store(cx);
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        if !self.backlog.is_empty() {
            self.catch_up(cx);
            cx.animating = true;
        }
        self.store(cx);
        self.verdict.update(&self.level.setup, cx);
        self.hints.update(cx);
        self.view.show_game(self.play.game(), area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let par = self.verdict.known().and_then(Verdict::par);
        let par_text = match self.verdict.known() {
            Some(Verdict::Solved(moves)) => moves.0.len().to_string(),
            Some(Verdict::Unsolvable) => "none".into(),
            _ if let Some(turns) = self.verdict.best_turns() => format!("{turns} or less"),
            Some(Verdict::GaveUp) => "unknown".into(),
            None => "…".into(),
        };
        let best = cx.store.progress.best(&self.id).map(|best| match par == Some(best) {
            true => Stat::new("Best", format!("{best}, par")).toned(Tone::Good),
            false => Stat::new("Best", best),
        });
        let caught =
            self.play.game().board().is_caught().then(|| Stat::new("", "Caught").toned(Tone::Bad));
        Labels {
            title: self.series.title(&self.level, cx.platform.today()),
            stats: caught
                .into_iter()
                .chain(best)
                .chain([Stat::new("Turns", self.play.turns()), Stat::new("Par", par_text)])
                .collect(),
            caption: self.caption(cx),
            banner: self.banner(),
            help: cx.wording(HELP, TOUCH_HELP),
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
                None => self.advice.prospects.draw_threads(canvas, projection),
            }
        });
        canvas.clipped(projection.area.inset(0.0, -12.0), |canvas| {
            if self.view.preview.is_none() {
                self.advice.prospects.draw_arrows(canvas, projection);
            }
            self.hints.draw_move(canvas, projection, self.play.game());
        });
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.level.clone())
    }
}
