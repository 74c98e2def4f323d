//! Playing one puzzle, turn by turn.

use super::advice::{Advice, preview, turn_to};
use super::attempt::{Attempt, Step};
use super::{campaign_index, campaign_levels};
use crate::app::board::BoardView;
use crate::app::context::{Context, Destination, Request, Series};
use crate::app::input::{Action, Button};
use crate::app::paint::{Canvas, Form, Rect};
use crate::app::prover::Prover;
use crate::app::screen::{Banner, Labels, Offer, Pointing, Screen, Stat, Tone};
use crate::app::screens::recorder::record_moves;
use crate::app::screens::words::{count_of, goal_of};
use crate::store::{InHand, PuzzleId};
use crate::timeline::Timeline;
use std::path::PathBuf;
use yellowline::level::Level;
use yellowline::puzzle::{Budget, Hint, Verdict};
use yellowline::rules::{Event, Game, Outcome, Pos};

const HELP: &str = "You move or wait, then every predator steps, diagonally too. Lead them astray, take \
    every berry and reach the exit. Crosses mark where you would be caught. Point at a tile beside you \
    to see what a move there would do.";

/// Small, because every puzzle spends it unasked. It holds every campaign level.
pub const PAR_BUDGET: Budget = Budget { work: 60_000_000, mebibytes: 20 };

pub struct Puzzle {
    level: Level,
    id: PuzzleId,
    series: Series,
    /// Its place in the campaign, if it is played as part of it.
    number: Option<usize>,
    record: Option<PathBuf>,
    timeline: Timeline<Attempt>,
    prover: Prover,
    advice: Advice,
    hovered: Option<Pos>,
    view: BoardView,
}

impl Puzzle {
    pub fn new(level: Level, series: Series, record: Option<PathBuf>) -> Self {
        let game = Game::new(&level.setup);
        Self {
            id: PuzzleId::of(&level),
            number: campaign_index(&level).filter(|_| series == Series::Campaign),
            level,
            series,
            record,
            advice: Advice::new(&game),
            timeline: Timeline::new(Attempt::new(game), Vec::new()),
            prover: Prover::new(PAR_BUDGET),
            hovered: None,
            view: BoardView::default(),
        }
    }

    pub fn resume(InHand { level, moves, difficulty }: InHand) -> Self {
        let unless_endless = campaign_index(&level).map_or(Series::Single, |_| Series::Campaign);
        let mut puzzle = Self::new(level, difficulty.map_or(unless_endless, Series::Endless), None);
        moves.0.into_iter().for_each(|turn| _ = puzzle.timeline.push(Step::Turn(turn)));
        puzzle.advice = Advice::new(puzzle.game());
        puzzle
    }

    fn game(&self) -> &Game {
        &self.timeline.now().game
    }

    fn turns(&self) -> usize {
        self.timeline.now().moves.0.len()
    }

    /// The puzzle that lies `offset` places on in its series.
    fn neighbour(&self, offset: isize) -> Option<Destination> {
        if let Series::Endless(difficulty) = self.series {
            return (offset > 0).then_some(Destination::Generated(difficulty));
        }
        let level = campaign_levels().nth(self.number?.checked_add_signed(offset)?)?;
        Some(Destination::puzzle(level.clone(), Series::Campaign))
    }

    fn play(&mut self, turn: Event, cx: &mut Context) {
        let result = self.timeline.push(Step::Turn(turn));
        self.view.react(turn, &result, self.timeline.now().game.board(), cx);
        if result.is_ok() {
            self.arrive(cx);
        }
    }

    /// Does all that follows from the position having changed.
    fn arrive(&mut self, cx: &mut Context) {
        let Attempt { game, moves, .. } = self.timeline.now();
        (self.advice, self.hovered, self.view.preview) = (Advice::new(game), None, None);
        if game.outcome() != Outcome::Playing {
            record_moves(self.record.as_deref(), moves, cx);
        }
        if self.series == Series::Trial {
            return;
        }
        let (id, level, moves) = (self.id.clone(), self.level.clone(), moves.clone());
        let difficulty =
            if let Series::Endless(difficulty) = self.series { Some(difficulty) } else { None };
        let (won, in_hand) = (game.outcome() == Outcome::Won, InHand { level, moves, difficulty });
        cx.store.progress.update(move |progress| {
            if won {
                progress.solve(&id, in_hand.level.title(), &in_hand.moves);
            }
            progress.in_hand = (!won).then(|| in_hand.clone());
        });
    }

    fn take_back(&mut self, steps: usize, cx: &mut Context) {
        if !self.timeline.past().is_empty() {
            self.timeline.back(steps);
            self.arrive(cx);
        }
    }

    fn caption(&self, cx: &Context) -> String {
        let is_new_to_marks = self.number.is_some_and(|index| index < 3) && self.turns() > 0;
        self.advice.caption(self.turns()).unwrap_or_else(|| match self.game().outcome() {
            Outcome::Caught => "Caught. Undo, and try another way.".into(),
            _ if self.view.preview.is_some() => {
                "The dots show the paths that a move to the ring would cause.".into()
            }
            _ if is_new_to_marks && !self.advice.marks(cx).is_empty() => {
                "End this turn on a tile with a cross, even your own, and you are caught.".into()
            }
            _ => goal_of(&self.level, self.game()),
        })
    }

    fn banner(&self) -> Option<Banner> {
        let turns = count_of(self.turns(), "turn");
        Some(match (self.game().outcome(), self.prover.verdict().and_then(Verdict::par)) {
            // A capture gets none: the player wants to see the whole board, and what went wrong.
            (Outcome::Playing | Outcome::Caught, _) => return None,
            (Outcome::Won, Some(par)) if par == self.turns() => {
                Banner::new(Tone::Good, "Solved in par", format!("{turns}. Nothing is shorter."))
            }
            (Outcome::Won, Some(par)) => {
                Banner::new(Tone::Good, "Solved", format!("{turns}. Par is {par}."))
            }
            (Outcome::Won, None) => Banner::new(Tone::Good, "Solved", format!("{turns}.")),
        })
    }
}

impl Screen for Puzzle {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let outcome = self.game().outcome();
        let mut offers = Vec::new();
        if let Some(Hint::GoBack { .. }) = self.advice.hint {
            offers.push(Offer::main(Action::Confirm, "Go back"));
        } else if outcome == Outcome::Won && self.neighbour(1).is_some() {
            offers.push(Offer::main(Action::Confirm, "Next puzzle"));
        }
        if outcome == Outcome::Playing {
            offers.extend([Offer::arrows("Move"), Offer::main(Action::Step, "Wait")]);
        }
        offers.push(Offer::main(Action::Undo, "Undo"));
        offers.extend(self.timeline.future().first().map(|_| Offer::main(Action::Redo, "Redo")));
        offers.push(Offer::main(Action::Restart, "Restart"));
        if outcome != Outcome::Won {
            offers.push(Offer::main(
                Action::Hint,
                if self.advice.is_thinking() { "Stop" } else { "Hint" },
            ));
        }
        offers.extend(self.prover.solution().map(|_| Offer::main(Action::Watch, "Solution")));
        let next =
            Offer { in_footer: outcome != Outcome::Won, ..Offer::main(Action::Next, "Next") };
        offers.extend(self.neighbour(1).map(|_| next));
        offers.extend(self.neighbour(-1).map(|_| Offer::more(Action::Previous, "Previous")));
        let marks =
            if cx.store.settings.danger_marks { "Hide danger marks" } else { "Show danger marks" };
        offers.extend([
            Offer::more(Action::DangerMarks, marks),
            Offer::more(Action::Paste, "Play a pasted level"),
        ]);
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.advice.hint) {
            (Action::Move(direction), _) => self.play(Event::Move(direction), cx),
            (Action::Step, _) => self.play(Event::Tick, cx),
            (Action::Undo, _) => self.take_back(1, cx),
            (Action::Confirm, Some(Hint::GoBack { keep })) => {
                self.take_back(self.turns() - keep, cx)
            }
            (Action::Redo, _) if self.timeline.forward().is_some() => self.arrive(cx),
            (Action::Restart, _) if self.turns() > 0 => {
                _ = self.timeline.push(Step::Restart);
                self.arrive(cx);
            }
            (Action::Hint, _) => self.advice.toggle_hint(self.timeline.now()),
            (Action::Watch, _) => self.prover.show_solution(&self.level, cx),
            (Action::Confirm | Action::Next, _) => {
                cx.requests.extend(self.neighbour(1).map(Request::Replace))
            }
            (Action::Previous, _) => cx.requests.extend(self.neighbour(-1).map(Request::Replace)),
            (Action::DangerMarks, _) => {
                let shown = !cx.store.settings.danger_marks;
                cx.store.settings.update(move |settings| settings.danger_marks = shown);
            }
            _ => {}
        }
    }

    fn point(&mut self, pointing: Pointing, cx: &mut Context) {
        match pointing {
            Pointing::Hover(tile) if tile != self.hovered => {
                self.hovered = tile;
                self.view.preview = tile.and_then(|tile| preview(self.game(), tile));
            }
            Pointing::Press(tile, Button::Left) => {
                turn_to(self.game(), tile).into_iter().for_each(|turn| self.play(turn, cx));
            }
            Pointing::Press(_, Button::Right) => self.take_back(1, cx),
            _ => {}
        }
    }

    fn paste(&mut self, level: Level, cx: &mut Context) {
        cx.request(Request::Push(Destination::puzzle(level, Series::Single)));
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.prover.update(&self.level.setup, cx);
        self.advice.update(cx);
        self.view.show_game(&self.timeline.now().game, area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let par = self.prover.verdict().and_then(Verdict::par);
        let par_text = match self.prover.verdict() {
            None => "…".into(),
            Some(Verdict::Solved(moves)) => moves.0.len().to_string(),
            Some(Verdict::Unsolvable) => "none".into(),
            Some(Verdict::GaveUp) => "unknown".into(),
        };
        let best = cx.store.progress.best(&self.id).map(|best| match par == Some(best) {
            true => Stat::new("Best", format!("{best}, par")).toned(Tone::Good),
            false => Stat::new("Best", best),
        });
        let caught =
            self.game().board().is_caught().then(|| Stat::new("", "Caught").toned(Tone::Bad));
        let number = self.number.map(|index| format!("{}. ", index + 1)).unwrap_or_default();
        Labels {
            title: number + self.level.title(),
            stats: caught
                .into_iter()
                .chain(best)
                .chain([Stat::new("Turns", self.turns()), Stat::new("Par", par_text)])
                .collect(),
            caption: self.caption(cx),
            banner: self.banner(),
            help: HELP,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lens = self.view.lens();
        self.view.draw_with(canvas, |canvas| {
            self.advice.draw(canvas, lens, self.game(), cx);
            if let Some(tile) = self.hovered.filter(|_| self.view.preview.is_some()) {
                canvas.shape(
                    Form::Disc.hollow(),
                    lens.centre(tile),
                    lens.tile * 0.82,
                    canvas.theme.prey,
                );
            }
        });
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.level.clone())
    }
}
