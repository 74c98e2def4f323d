//! What the shell shows round the editor's board: the title, the solver's verdict, a caption and
//! touch buttons.

use super::action::Action;
use super::brush;
use super::details;
use super::screen::Editor;
use crate::draw::paint::Art;
use crate::screens::common::{DetailsAction, SaveAction};
use crate::ui::{Context, Hud, Stat, Tone, TouchButton};
use yellowline::puzzle::Verdict;

const HELP: &str = "Drag to paint or to move a piece; the right button erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";

const TOUCH_HELP: &str = "Drag to paint or to move a piece; the floor erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";

impl Editor {
    pub(super) fn make_hud(&self, cx: &Context) -> Hud {
        let level = self.document.level();
        let caption = match &self.suggestions {
            Some(suggestions) => suggestions.caption(cx),
            None if !level.tip.is_empty() => level.tip.to_string(),
            None if cx.is_touch_input => format!(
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
            stats: vec![Stat::new("Size", details::size_text(level)), self.verdict_stat()],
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

    /// Whether the level can be won, as far as the solver has found out.
    fn verdict_stat(&self) -> Stat {
        let (text, tone) = match self.solver.verdict() {
            _ if self.game.berries() == 0 && !self.game.has_exit() => {
                ("needs an exit or a berry".into(), Tone::Bad)
            }
            Some(Verdict::Solved(moves)) => (format!("par {}", moves.0.len()), Tone::Good),
            Some(Verdict::Unsolvable) => ("cannot be won".into(), Tone::Bad),
            _ if let Some(turns) = self.solver.best_turns() => {
                (format!("can be won in {turns}"), Tone::Good)
            }
            Some(Verdict::GaveUp) => ("too large to prove".into(), Tone::Plain),
            None if self.solver.percent() == 0 => ("…".into(), Tone::Plain),
            None => (format!("solving… {}%", self.solver.percent()), Tone::Plain),
        };
        Stat::new("Verdict", text).with_tone(tone)
    }
}
