//! The puzzle screen's hints. The first request names the next goal, and the second shows the move.

use crate::draw::board::{Appearance, Creature, Mood, PREY, Projection, unit_vector};
use crate::draw::paint::{Art, Canvas, Font, Sprite};
use crate::screens::common::count_of;
use crate::ui::Context;
use glam::Vec2;
use std::time::Duration;
use yellowline::job::Job;
use yellowline::play::TurnByTurn;
use yellowline::puzzle::{Budget, Goal, GoalKind, Hint, hinting, rechecking_goal};
use yellowline::rules::{Event, Fate, Game, Tile};

const BUDGET: Budget = Budget { work: 200_000_000, mebibytes: 256 };

/// How long a goal stays on screen while it is being rechecked. Most rechecks are done sooner, so
/// the goal does not flicker. During a longer one it is hidden, since it may no longer be true.
const RECHECK_GRACE: Duration = Duration::from_millis(200);

/// The hint that the player has asked for, and the searches behind it.
#[derive(Default)]
pub struct Hints {
    /// The search for a hint, while it runs.
    search: Option<Job<Hint>>,
    /// The hint for the present position.
    hint: Option<Hint>,
    shows_move: bool,
    /// The goal that was last given. It stays until it is met or stops being true.
    goal: Option<Goal>,
    /// The search that tells whether the goal is still true after a move, while it runs.
    recheck: Option<Job<bool>>,
    recheck_started: Duration,
    is_goal_hidden: bool,
    /// The turns played so far, by which an undo or a restart is told from a move.
    turns: usize,
}

impl Hints {
    /// The name of the hint command, which says what it would do now.
    pub fn label(&self) -> &'static str {
        match self.hint {
            _ if self.search.is_some() => "Stop",
            Some(Hint::Play { .. }) => "Show the move",
            _ => "Hint",
        }
    }

    /// A shorter [`Hints::label`], for a touch button.
    pub fn short_label(&self) -> &'static str {
        if matches!(self.hint, Some(Hint::Play { .. })) { "Show" } else { self.label() }
    }

    /// How many of the turns played can be kept, if the hint says that the position is lost.
    pub fn turns_to_keep(&self) -> Option<usize> {
        if let Some(Hint::GoBack { keep }) = self.hint { Some(keep) } else { None }
    }

    /// Starts the search for a hint. If it is running this cancels it, and if a hint is showing
    /// this reveals the move.
    pub fn ask(&mut self, play: &TurnByTurn, cx: &Context) {
        self.shows_move = self.hint.is_some();
        if self.hint.is_none() && self.search.take().is_none() {
            let (start, moves) = (play.start().clone(), play.moves());
            self.turns = play.turns();
            self.search = Some(cx.platform.start(|progress| async move {
                hinting(&start, &moves.0, BUDGET, &progress).await
            }));
        }
    }

    /// Drops the hint, since it was for the previous position. The goal is dropped too after an
    /// undo or a restart, and after a move the solver is asked whether it is still true.
    pub fn position_changed(&mut self, play: &TurnByTurn, cx: &Context) {
        let has_gone_on = play.turns() > self.turns;
        let goal = self.goal.filter(|goal| has_gone_on && goal.is_open(play.game()));
        let recheck = goal.map(|goal| {
            let game = play.game().clone();
            cx.platform.start(|progress| async move {
                rechecking_goal(goal, &game, BUDGET, &progress).await
            })
        });
        let recheck_started = if self.recheck.is_some() { self.recheck_started } else { cx.now };
        *self = Self { goal, recheck, recheck_started, turns: play.turns(), ..Self::default() };
    }

    fn visible_goal(&self) -> Option<Goal> {
        self.goal.filter(|_| !self.is_goal_hidden)
    }

    /// Takes in the results of the searches that have finished. Call this once in each frame.
    pub fn update(&mut self, cx: &mut Context) {
        if Job::finished(&mut self.recheck) == Some(false) {
            self.goal = None;
        }
        if let Some(hint) = Job::finished(&mut self.search) {
            let goal = if let Hint::Play { goal, .. } = hint { Some(goal) } else { None };
            // A player who asks again and would get the same goal wants the move.
            self.shows_move = goal == self.goal;
            self.hint = Some(hint);
            self.goal = goal;
            self.recheck = None;
        }
        self.is_goal_hidden =
            self.recheck.is_some() && cx.now > self.recheck_started + RECHECK_GRACE;
        cx.needs_frame |= self.search.is_some() || self.recheck.is_some();
    }

    /// The hint in words, for the line above the board. `played` is the number of turns so far.
    pub fn caption(&self, played: usize) -> Option<String> {
        if let Some(job) = &self.search {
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
            Some(Hint::Play { .. }) | None => {
                format!("Next goal: {}.", describe(self.visible_goal()?.kind))
            }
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

    /// Marks the goal's tile, with a ghost of the piece that should get there. Call this before the
    /// creatures are drawn.
    pub fn draw_goal(&self, canvas: &mut Canvas, projection: &Projection) {
        let Some(Goal { kind: goal_kind, at }) = self.visible_goal() else { return };
        let (centre, side) = (projection.centre(at), projection.tile.max(14.0));
        canvas.mark(Art::Glow, centre, side * 1.9, canvas.theme.accent.faded(0.5));
        canvas.mark(Art::Frame, centre, side * 1.04, canvas.theme.accent);
        let (kind, mood) = match goal_kind {
            GoalKind::Trap(kind) => (kind, Mood::Dazed),
            GoalKind::Destroy(kind, _) => (kind, Mood::Shocked),
            GoalKind::Lure(kind) => (kind, Mood::Usual),
            GoalKind::Push(_) => {
                return canvas.put(Sprite::new(Art::Crate, centre, side * 0.7).faded(0.6));
            }
            GoalKind::Reach(_) => return,
        };
        Creature {
            opacity: 0.75,
            ..Creature::ghost(Appearance::of(kind), mood, centre, side * 1.2)
        }
        .draw(canvas);
    }

    /// Shows the hinted move beside the prey. Call this after the creatures are drawn.
    pub fn draw_move(&self, canvas: &mut Canvas, projection: &Projection, game: &Game) {
        let (Some(Hint::Play { turn, .. }), true) = (self.hint, self.shows_move) else { return };
        let (prey, side) =
            (projection.centre(game.board().prey()), (projection.tile * 0.55).max(18.0));
        match turn {
            Event::Move(way) => {
                let centre = prey + unit_vector(way) * projection.tile * 0.8;
                canvas.mark(Art::Glow, centre, side * 2.6, PREY.color.faded(0.7));
                canvas.put(
                    Sprite::new(Art::ArrowKey.colored(PREY.color), centre, side)
                        .pointing(unit_vector(way)),
                );
            }
            Event::Tick => {
                let below = prey + Vec2::Y * projection.tile * 0.5;
                canvas.tag(below, "wait", Font::BODY.bold(), canvas.theme.accent, 1.0);
            }
        }
    }
}

fn describe(goal_kind: GoalKind) -> String {
    match goal_kind {
        GoalKind::Trap(kind) => format!("get the {} stuck here", kind.noun()),
        GoalKind::Destroy(kind, Fate::Pit) => format!("lead the {} into this pit", kind.noun()),
        GoalKind::Destroy(_, Fate::Crash) => "make them crash here".into(),
        GoalKind::Destroy(kind, Fate::Flattened) => {
            format!("have the {} flattened here", kind.noun())
        }
        GoalKind::Lure(kind) => format!("bring the {} here", kind.noun()),
        GoalKind::Push(Tile::Pit) => "push a crate into this pit".into(),
        GoalKind::Push(_) => "push a crate here".into(),
        GoalKind::Reach(Tile::Berry) => "take this berry".into(),
        GoalKind::Reach(Tile::Exit) => "run for the exit".into(),
        GoalKind::Reach(_) => "get here".into(),
    }
}
