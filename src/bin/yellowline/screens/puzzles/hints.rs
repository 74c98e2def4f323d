//! Hints that teach: first the next goal, and then the move.

use crate::board::{Creature, Looks, Mood, PREY, Projection, unit};
use crate::context::Context;
use crate::paint::{Art, Canvas, Font, Sprite};
use crate::screens::kit::count_of;
use glam::Vec2;
use yellowline::job::Job;
use yellowline::play::TurnByTurn;
use yellowline::puzzle::{Aim, Budget, Goal, Hint, hinting};
use yellowline::rules::{Event, Fate, Game, Kind, Tile};

const BUDGET: Budget = Budget { work: 200_000_000, mebibytes: 256 };

#[derive(Default)]
pub struct Hints {
    thinking: Option<Job<Hint>>,
    /// About the present position.
    hint: Option<Hint>,
    shows_move: bool,
    /// The goal that was last given. It stays in sight while the player works toward it.
    goal: Option<Goal>,
}

impl Hints {
    /// What asking would do now.
    pub fn label(&self) -> &'static str {
        match self.hint {
            _ if self.thinking.is_some() => "Stop",
            Some(Hint::Play { .. }) => "Show the move",
            _ => "Hint",
        }
    }

    /// As [`Hints::label`], for a button.
    pub fn short_label(&self) -> &'static str {
        if matches!(self.hint, Some(Hint::Play { .. })) { "Show" } else { self.label() }
    }

    /// How many turns to keep, if the position was found to be lost.
    pub fn way_back(&self) -> Option<usize> {
        if let Some(Hint::GoBack { keep }) = self.hint { Some(keep) } else { None }
    }

    /// Asks for a hint or for more of it, or stops asking.
    pub fn ask(&mut self, play: &TurnByTurn, cx: &Context) {
        self.shows_move = self.hint.is_some();
        if self.hint.is_none() && self.thinking.take().is_none() {
            let (start, moves) = (play.start().clone(), play.moves());
            self.thinking = Some(
                cx.platform
                    .start(|watch| async move { hinting(&start, &moves.0, BUDGET, &watch).await }),
            );
        }
    }

    /// The position has changed to `game`.
    pub fn follow(&mut self, game: &Game) {
        *self = Self { goal: self.goal.filter(|goal| goal.is_open(game)), ..Self::default() };
    }

    pub fn update(&mut self, cx: &mut Context) {
        if let Some(hint) = Job::finished(&mut self.thinking) {
            let goal = if let Hint::Play { goal, .. } = hint { Some(goal) } else { None };
            // Whoever asks again about the goal that they were given wants the move.
            self.shows_move = goal.map(|it| (it.aim, it.at)) == self.goal.map(|it| (it.aim, it.at));
            (self.hint, self.goal) = (Some(hint), goal);
        }
        cx.animating |= self.thinking.is_some();
    }

    pub fn caption(&self, played: usize) -> Option<String> {
        if let Some(job) = &self.thinking {
            return Some(format!("Thinking… {}% of the search's budget", job.watch().percent()));
        }
        Some(match self.hint {
            Some(Hint::Play { turn, turns_left, .. }) if self.shows_move => {
                let what = match turn {
                    Event::Move(direction) => format!("go {direction}"),
                    Event::Tick => "wait".into(),
                };
                format!("Hint: {what}. From here you can win in {}.", count_of(turns_left, "turn"))
            }
            Some(Hint::Play { .. }) | None => format!("Next goal: {}.", words(self.goal?.aim)),
            Some(Hint::GoBack { keep }) => {
                format!(
                    "There is no win from here. Go back {} and there is.",
                    count_of(played - keep, "turn")
                )
            }
            Some(Hint::Unsolvable) => "This level cannot be won.".into(),
            Some(Hint::Unknown) => "This level is too large for the solver to give a hint.".into(),
        })
    }

    /// Goes under the creatures: a ghost of whatever is to come to the goal.
    pub fn draw_goal(&self, canvas: &mut Canvas, projection: &Projection) {
        let Some(Goal { aim, at, .. }) = self.goal else { return };
        let (centre, side) = (projection.centre(at), projection.tile.max(14.0));
        canvas.mark(Art::Glow, centre, side * 1.9, canvas.theme.accent.faded(0.5));
        canvas.mark(Art::Frame, centre, side * 1.04, canvas.theme.accent);
        let (kind, mood) = match aim {
            Aim::Trap(kind) => (kind, Mood::Dazed),
            Aim::Destroy(kind, _) => (kind, Mood::Shocked),
            Aim::Lure(kind) => (kind, Mood::Usual),
            Aim::Push(_) => {
                return canvas.put(Sprite::new(Art::Crate, centre, side * 0.7).faded(0.6));
            }
            Aim::Reach(_) => return,
        };
        Creature { opacity: 0.75, ..Creature::ghost(Looks::of(kind), mood, centre, side * 1.2) }
            .draw(canvas);
    }

    /// Goes above them.
    pub fn draw_move(&self, canvas: &mut Canvas, projection: &Projection, game: &Game) {
        let (Some(Hint::Play { turn, .. }), true) = (self.hint, self.shows_move) else { return };
        let (prey, side) =
            (projection.centre(game.board().prey()), (projection.tile * 0.55).max(18.0));
        match turn {
            Event::Move(way) => {
                let centre = prey + unit(way) * projection.tile * 0.8;
                canvas.mark(Art::Glow, centre, side * 2.6, PREY.color.faded(0.7));
                canvas.put(
                    Sprite::new(Art::ArrowKey.inked(PREY.color), centre, side).pointing(unit(way)),
                );
            }
            Event::Tick => {
                let below = prey + Vec2::Y * projection.tile * 0.5;
                canvas.tag(below, "wait", Font::BODY.bold(), canvas.theme.accent, 1.0);
            }
        }
    }
}

fn words(aim: Aim) -> String {
    match aim {
        Aim::Trap(kind) => format!("get the {} stuck here", name_of(kind)),
        Aim::Destroy(kind, Fate::Pit) => format!("lead the {} into this pit", name_of(kind)),
        Aim::Destroy(_, Fate::Crash) => "make them crash here".into(),
        Aim::Destroy(kind, Fate::Flattened) => format!("have the {} flattened here", name_of(kind)),
        Aim::Lure(kind) => format!("bring the {} here", name_of(kind)),
        Aim::Push(Tile::Pit) => "push a crate into this pit".into(),
        Aim::Push(_) => "push a crate here".into(),
        Aim::Reach(Tile::Berry) => "take this berry".into(),
        Aim::Reach(Tile::Exit) => "run for the exit".into(),
        Aim::Reach(_) => "get here".into(),
    }
}

fn name_of(kind: Kind) -> String {
    if matches!(kind, Kind::Line | Kind::Simple) {
        format!("{kind} predator")
    } else {
        kind.to_string()
    }
}
