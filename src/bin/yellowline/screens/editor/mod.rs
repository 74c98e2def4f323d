//! The editor: paint a level, and see at once whether it can be won.

mod autosave;
mod brush;
mod details;
mod palette;
mod questions;
mod suggestions;

use crate::board::{BoardView, Setting};
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Destination, Request, Series, Work};
use crate::paint::{Art, Canvas, Rect};
use crate::screens::kit::*;
use crate::store::FiledLevel;
use crate::widgets::Reply;
use autosave::Autosave;
use brush::Brush;
use glam::Vec2;
use std::time::Duration;
use suggestions::Suggestions;
use yellowline::controls::Cadence;
use yellowline::editor::Document;
use yellowline::level::Level;
use yellowline::play::Session;
use yellowline::puzzle::{Budget, Verdict};
use yellowline::rules::{Game, Setup};

const HELP: &str = "Drag to paint or to move a piece; the right button erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";
const TOUCH_HELP: &str = "Drag to paint or to move a piece; the floor erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";

const VERDICT_BUDGET: Budget = Budget { work: 100_000_000, mebibytes: 64 };

pub struct Editor {
    document: Document,
    brush: Brush,
    autosave: Autosave,
    verdict: LiveVerdict,
    suggestions: Option<Suggestions>,
    details: Details<Level>,
    filer: Filer,
    /// The unsaved work to go on with, if that is wanted.
    restored: Reply<Option<Work>>,
    /// Only for its held keys, which start slowly and then run.
    session: Session,
    /// The game at the start of `shown`, kept because making it aims every predator.
    game: Game,
    shown: Setup,
    view: BoardView,
    palette: Rect,
}

impl Editor {
    pub fn new(work: Work, cx: &mut Context) -> Self {
        let (autosave, level) = Autosave::open(work, cx);
        let setup = level.setup.clone();
        Self {
            document: Document::new(level),
            brush: Brush::new(setup.prey()),
            autosave,
            verdict: LiveVerdict::new(VERDICT_BUDGET),
            suggestions: None,
            details: Details::new("Level details", &details::DETAILS),
            filer: Filer::new(cx.store.levels.clone(), "level"),
            restored: Reply::default(),
            session: Session::new(
                Duration::ZERO,
                Cadence { interval: Cadence::RUN.interval, ..Cadence::TURNS },
            ),
            game: Game::new(&setup),
            shown: setup,
            view: BoardView::default(),
            palette: Rect::default(),
        }
    }

    /// The editor as it first opens, which offers any work that was left unsaved.
    pub fn first(document: FiledLevel, cx: &mut Context) -> Self {
        let editor = Self::new(Work::Open(document), cx);
        editor.offer_draft(cx);
        editor
    }

    /// The suggestions, once they are there to choose from.
    fn choice(&mut self) -> Option<&mut Suggestions> {
        self.suggestions.as_mut().filter(|it| !it.is_searching())
    }

    /// Does `action` if it is about the suggestions, and tells whether it was.
    fn act_on_suggestions(&mut self, action: Action, cx: &Context) -> bool {
        match (&mut self.suggestions, action) {
            (None, Action::Generate) => {
                self.suggestions = Some(Suggestions::new(self.document.level(), cx))
            }
            (Some(shown), Action::Generate) if shown.is_searching() => shown.stop(),
            (Some(_), Action::Generate) => self.suggestions = None,
            (Some(shown), Action::Move(way)) if !shown.is_searching() => {
                shown.steer(way);
                self.view.focus = shown.selected().map(|it| it.edits[0].place());
            }
            (Some(shown), _) if let Some(edits) = shown.taken_by(action) => {
                self.document
                    .change(|level| edits.iter().for_each(|it| _ = it.apply(&mut level.setup)));
            }
            _ => return false,
        }
        true
    }

    fn update_suggestions(&mut self, cx: &mut Context) {
        // They are about one setup, so any edit ends them.
        self.suggestions.take_if(|it| it.setup != self.document.level().setup);
        if self.suggestions.take_if(|it| !it.update(cx)).is_some() {
            cx.remark("No small edit was found that makes it harder.");
        }
    }

    fn verdict(&self) -> Stat {
        let (text, tone) = match self.verdict.known() {
            _ if self.game.berries() == 0 && !self.game.has_exit() => {
                ("needs an exit or a berry".into(), Tone::Bad)
            }
            Some(Verdict::Solved(moves)) => (format!("par {}", moves.0.len()), Tone::Good),
            Some(Verdict::Unsolvable) => ("cannot be won".into(), Tone::Bad),
            _ if let Some(turns) = self.verdict.best_turns() => {
                (format!("can be won in {turns}"), Tone::Good)
            }
            Some(Verdict::GaveUp) => ("too large to prove".into(), Tone::Plain),
            None if self.verdict.percent() == 0 => ("…".into(), Tone::Plain),
            None => (format!("solving… {}%", self.verdict.percent()), Tone::Plain),
        };
        Stat::new("Verdict", text).toned(tone)
    }
}

impl Screen for Editor {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let (harder, choosing) = match &self.suggestions {
            None if self.verdict.known() == Some(&Verdict::Unsolvable) => {
                ("Make it winnable", false)
            }
            None => ("Make it harder", false),
            Some(it) if it.is_searching() => ("Stop the search", false),
            Some(_) => ("Take none", true),
        };
        let choices = [
            Offer::arrows("Choose"),
            Offer::main(Action::Confirm, "Take it"),
            Offer::main(Action::Generate, harder),
        ];
        let mut offers = vec![
            Offer::more(Action::Paint, "Paint"),
            Offer::main(Action::Next, "Next tool"),
            Offer::main(Action::TryTurns, "Try"),
            Offer::main(Action::Save, "Save"),
            Offer::main(Action::Undo, "Undo"),
            Offer::main(Action::Details, "Name, size…"),
            Offer::main(Action::Generate, harder),
        ];
        offers.extend(self.verdict.best_turns().map(|_| Offer::main(Action::Replay, "Solution")));
        offers.extend([
            Offer::main(Action::Open, "My levels"),
            Offer::main(Action::CopyLink, "Copy as a link"),
            Offer::main(Action::Confirm, self.brush.pen_label(&self.document)),
            Offer::more(Action::Erase, "Erase"),
            Offer::more(Action::Previous, "Previous tool"),
            Offer::more(Action::TryRealTime, "Try in real time"),
            Offer::more(Action::SaveAs, "Save as…"),
            Offer::more(Action::New, "New level"),
            Offer::more(Action::Paste, "Paste a level or a link"),
        ]);
        offers.extend(self.document.can_redo().then(|| Offer::more(Action::Redo, "Redo")));
        offers.extend(Brush::tool_offers());
        // A finger has the whole palette at hand.
        let picks_tool =
            |it: &Offer| matches!(it.action, Action::Number(_) | Action::Next | Action::Previous);
        offers.retain(|offer| !(cx.by_touch && picks_tool(offer)));
        if choosing {
            offers.retain(|offer| choices.iter().all(|it| it.action != offer.action));
            offers.splice(..0, choices);
        }
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        let harder = match &self.suggestions {
            None => Control::new(Action::Generate, Art::Bulb, "Harder"),
            Some(_) => Control::new(Action::Generate, Art::Close, "Stop"),
        };
        vec![
            Control::new(Action::Details, Art::Pencil, "Details"),
            Control::new(Action::Save, Art::Check, "Save"),
            harder,
            Control::REDO,
            Control::UNDO,
            Control::new(Action::TryTurns, Art::Play, "Try"),
        ]
    }

    fn dragging(&self) -> Dragging {
        Dragging::Paints
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if self.act_on_suggestions(action, cx) {
            return self.brush.lift(&mut self.document);
        }
        self.brush.act(action, &mut self.document);
        let level = || self.document.level().clone();
        match action {
            // The camera follows the keys, but would run away from a pointer.
            Action::Move(_) => self.view.focus = Some(self.brush.cursor),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Details => self.details.ask(self.document.level(), cx),
            Action::Save => self.file(Filer::save, cx),
            Action::SaveAs => self.filer.ask_for_path(self.autosave.file.as_ref(), cx),
            Action::New => cx.request(Request::Edit(Work::Open(FiledLevel::blank()))),
            Action::Open => cx.open(Destination::MyLevels),
            Action::TryTurns => cx.open(Destination::puzzle(level(), Series::Trial)),
            Action::TryRealTime => cx.open(Destination::Round { level: level(), record: None }),
            Action::Replay => self.verdict.show_solution(self.document.level(), cx),
            _ => {}
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn point(&mut self, pointing: Pointing, _cx: &mut Context) {
        match (self.choice(), pointing) {
            (Some(shown), Pointing::Hover(Some(tile))) => shown.point(tile),
            // A click beside them only puts them away.
            (Some(_), Pointing::Press(..)) => return self.suggestions = None,
            _ => {}
        }
        self.brush.point(pointing, &mut self.document);
    }

    /// One of My levels is not pasted over, since the next save would be the end of it.
    fn paste(&mut self, pasted: Level, cx: &mut Context) {
        match &self.autosave.file {
            Some(file) if file.path.starts_with(&self.filer.folder) => {
                return cx.request(Request::Edit(Work::Pasted(pasted)));
            }
            Some(_) => {
                cx.remark("Pasted over this level. Undo brings it back; saving replaces it.")
            }
            None => {}
        }
        self.brush.lift(&mut self.document);
        self.document.change(|level| level.replace_with(pasted));
    }

    fn answer(&mut self, cx: &mut Context) {
        self.take_answer(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.brush.lift(&mut self.document);
        self.autosave.write_draft(self.document.level(), cx);
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.update_suggestions(cx);
        let level = self.document.level();
        self.autosave.keep(level, cx);
        if self.shown != level.setup {
            (self.game, self.shown) = (Game::new(&level.setup), level.setup.clone());
        }
        self.brush.cursor = level.setup.grid().clamp(self.brush.cursor);
        self.view.focus.get_or_insert(self.brush.cursor);
        self.verdict.update(&level.setup, cx);
        self.palette = palette::cut_from(&mut area, cx.form);
        self.view.setting = Setting::of(level);
        self.view.show_game(&self.game, area, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let level = self.document.level();
        let caption = match &self.suggestions {
            Some(suggestions) => suggestions.caption(cx),
            None if !level.tip.is_empty() => level.tip.to_string(),
            None if cx.by_touch => format!(
                "{}: tap or drag to paint, or drag a piece. Two fingers zoom and pan.",
                brush::name(self.brush.tool)
            ),
            None => "Paint with the mouse, or with the arrows and Space. The right button erases."
                .into(),
        };
        let state = if self.autosave.is_dirty(level) { " (not saved)" } else { "" };
        Labels {
            title: format!("{}{state}", level.title()),
            stats: vec![Stat::new("Size", details::size_text(level)), self.verdict()],
            caption,
            banner: None,
            help: cx.wording(HELP, TOUCH_HELP),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        self.view.draw(canvas);
        palette::draw(canvas, self.palette, self.brush.tool, &self.view.setting);
        let projection = self.view.projection();
        let cursor = Rect::around(
            projection.centre(self.brush.cursor),
            Vec2::splat(projection.tile.max(8.0) + 2.0),
        );
        let width = if self.brush.is_down() { 3.0 } else { 1.5 };
        canvas.windowed(projection.area, |canvas| match &self.suggestions {
            Some(it) if !it.is_searching() => it.draw(canvas, projection, &self.view.setting),
            _ => canvas.frame(cursor, width, canvas.theme.text),
        });
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.document.level().clone())
    }
}
