//! What the shell shows round a puzzle: its title, par, caption, banner and touch buttons.

use super::action::Action;
use super::screen::Puzzle;
use crate::draw::paint::Art;
use crate::screens::common::{count_of, goal_of};
use crate::ui::navigation::{LevelSet, PuzzleSource};
use crate::ui::{Banner, Context, Hud, Stat, Tone, TouchButton};
use yellowline::puzzle::Verdict;
use yellowline::rules::Outcome;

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

impl Puzzle {
    pub(super) fn make_hud(&self, cx: &Context) -> Hud {
        let par = self.solver.verdict().and_then(Verdict::par);
        let par_text = match self.solver.verdict() {
            Some(Verdict::Solved(moves)) => moves.0.len().to_string(),
            Some(Verdict::Unsolvable) => "none".into(),
            _ if let Some(turns) = self.solver.best_turns() => format!("{turns} or less"),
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
            title: self.source.title(&self.puzzle.level, cx.platform.today()),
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

    fn buttons(&self) -> Vec<TouchButton> {
        vec![
            TouchButton::restart(Action::Restart),
            match self.hints.turns_to_keep() {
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
            matches!(self.source, PuzzleSource::Listed { set: LevelSet::Campaign, index: ..3 })
                && self.play.turns() > 0;
        self.hints.caption(self.play.turns()).unwrap_or_else(|| match self.play.game().outcome() {
            _ if !self.turns_to_replay.is_empty() => "Going back to where you left it…".into(),
            Outcome::Caught => "Caught. Undo, and try another way.".into(),
            _ if self.view.preview.is_some() => {
                "The dots show the paths that a move to the ring would cause.".into()
            }
            _ if is_new_to_marks && !self.aids.danger_marks(cx).is_empty() => {
                "End this turn on a tile with claw marks, even your own, and you are caught.".into()
            }
            _ if is_new_to_marks && !self.aids.move_previews.is_empty() => {
                cx.wording(ABOUT_KEYS, ABOUT_SWIPES).into()
            }
            // A shared level may be the first thing that its player sees of the game.
            _ if self.source == PuzzleSource::Single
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
        let banner =
            match (self.play.game().outcome(), self.solver.verdict().and_then(Verdict::par)) {
                // A capture gets no banner: the player wants to see the whole board, and what went wrong.
                (Outcome::Playing | Outcome::Caught, _) => return None,
                (Outcome::Won, Some(par)) if par == self.play.turns() => Banner::new(
                    Tone::Good,
                    "Solved in par",
                    format!("{turns}. Nothing is shorter."),
                ),
                (Outcome::Won, Some(par)) => {
                    Banner::new(Tone::Good, "Solved", format!("{turns}. Par is {par}."))
                }
                (Outcome::Won, None) => Banner::new(Tone::Good, "Solved", format!("{turns}.")),
            };
        let is_par = self.solver.verdict().and_then(Verdict::par) == Some(self.play.turns());
        Some(
            Banner { has_star: is_par, ..banner }
                .button(Action::Proceed)
                .button(Action::Restart)
                .button(Action::CopyMoves),
        )
    }
}
