//! Help with the position in hand: danger marks, previews and hints.

use crate::board::Prospects;
use crate::board::{Projection, plans_of};
use crate::context::Context;
use crate::paint::{Art, Canvas, Sprite};
use crate::screens::kit::count_of;
use yellowline::job::Job;
use yellowline::play::TurnByTurn;
use yellowline::puzzle::{Budget, Hint, hinting};
use yellowline::rules::{Event, Game, Outcome, Plan, Pos};

const HINT_BUDGET: Budget = Budget { work: 200_000_000, mebibytes: 256 };

/// All of it is about one position, so a turn or an undo replaces it whole.
pub struct Advice {
    pub prospects: Prospects,
    deadly: Vec<Pos>,
    thinking: Option<Job<Hint>>,
    pub hint: Option<Hint>,
}

/// The tile that the prey stands on after `turn`.
fn landing(game: &Game, turn: Event) -> Pos {
    let prey = game.board().prey();
    if let Event::Move(direction) = turn { prey + direction.offset() } else { prey }
}

/// The turn that ends on `tile`.
pub fn turn_to(game: &Game, tile: Pos) -> Option<Event> {
    Event::ALL.into_iter().find(|&turn| landing(game, turn) == tile)
}

/// The plans that a move to `tile` would cause, before the predators step.
pub fn preview(game: &Game, tile: Pos) -> Option<Vec<Plan>> {
    let turn = turn_to(game, tile).filter(|&turn| turn != Event::Tick)?;
    let mut game = game.clone();
    game.apply(turn).ok()?;
    Some(plans_of(&game))
}

impl Advice {
    pub fn new(game: &Game, has_marks: bool) -> Self {
        // Trying a turn can mean a search of the whole board, so it is only tried where it matters.
        let in_reach =
            |tile| game.board().predators().iter().any(|each| each.at().reach(tile) <= 1);
        let catches =
            |turn| game.clone().turn(turn).is_ok_and(|did| did.outcome == Outcome::Caught);
        let deadly =
            Event::ALL.into_iter().filter(|&turn| in_reach(landing(game, turn)) && catches(turn));
        let deadly: Vec<Pos> = deadly.map(|turn| landing(game, turn)).collect();
        Self {
            // Where a move is deadly, its mark says all that matters.
            prospects: Prospects::of(game, |way| {
                has_marks && deadly.contains(&landing(game, Event::Move(way)))
            }),
            deadly,
            thinking: None,
            hint: None,
        }
    }

    /// The tiles to mark as deadly.
    pub fn marks(&self, cx: &Context) -> &[Pos] {
        if cx.store.settings.danger_marks { &self.deadly } else { &[] }
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Asks for a hint, or stops asking.
    pub fn toggle_hint(&mut self, play: &TurnByTurn, cx: &Context) {
        let (start, moves) = (play.start().clone(), play.moves());
        if self.thinking.take().is_none() {
            self.thinking = Some(cx.platform.start(|watch| async move {
                hinting(&start, &moves.0, HINT_BUDGET, &watch).await
            }));
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.hint = Job::finished(&mut self.thinking).or(self.hint);
        cx.animating |= self.is_thinking();
    }

    pub fn caption(&self, played: usize) -> Option<String> {
        if let Some(job) = &self.thinking {
            return Some(format!("Thinking… {}% of the search's budget", job.watch().percent()));
        }
        Some(match self.hint? {
            Hint::Play { turn, turns_left } => {
                let what = match turn {
                    Event::Move(direction) => format!("go {direction:?}").to_lowercase(),
                    Event::Tick => "wait".into(),
                };
                format!("Hint: {what}. From here you can win in {}.", count_of(turns_left, "turn"))
            }
            Hint::GoBack { keep } => {
                format!(
                    "There is no win from here. Go back {} and there is.",
                    count_of(played - keep, "turn")
                )
            }
            Hint::Unsolvable => "This level cannot be won.".into(),
            Hint::Unknown => "This level is too large for the solver to give a hint.".into(),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, game: &Game, cx: &Context) {
        let theme = canvas.theme;
        canvas.put_sorted(
            self.marks(cx)
                .iter()
                .map(|&tile| Sprite::new(Art::Claws, projection.centre(tile), projection.tile)),
        );
        if let Some(Hint::Play { turn, .. }) = self.hint {
            let centre = projection.centre(landing(game, turn));
            canvas.mark(Art::Frame, centre, projection.tile.max(14.0), theme.accent);
        }
    }
}
