//! The editor: paint a level, and see at once whether it can be won.

mod brush;
mod details;
mod draft;
mod keeper;
mod questions;

use crate::app::board::BoardView;
use crate::app::context::{Context, Destination, Request, Series, Work};
use crate::app::dialog::Answer;
use crate::app::input::Action;
use crate::app::paint::{Canvas, Rect};
use crate::app::prover::Prover;
use crate::app::screen::{Labels, Offer, Pace, Pointing, Screen, Stat, Ticking, Tone};
use crate::store::Document;
use brush::Brush;
use details::Detail;
use draft::Draft;
use glam::Vec2;
use keeper::Keeper;
use questions::Question;
use yellowline::controls::Cadence;
use yellowline::job::Job;
use yellowline::level::Level;
use yellowline::puzzle::{Budget, Verdict, harden};
use yellowline::random::Random;
use yellowline::rules::{Game, Setup};

const HELP: &str = "Drag to paint or to move a piece; the right button erases. The solver judges every \
    edit. Unsaved work is kept, and offered at the next start.";

const VERDICT_BUDGET: Budget = Budget { work: 100_000_000, mebibytes: 64 };

/// A search for a harder version of `from`.
struct Hardening {
    from: Level,
    job: Option<Job<Option<Level>>>,
}

pub struct Editor {
    draft: Draft,
    brush: Brush,
    keeper: Keeper,
    prover: Prover,
    hardening: Option<Hardening>,
    question: Option<Question>,
    /// The game at the start of `shown`, kept because making it counts the whole board.
    game: Game,
    shown: Setup,
    view: BoardView,
    palette: Rect,
}

impl Editor {
    pub fn new(work: Work, cx: &mut Context) -> Self {
        let (keeper, level) = Keeper::open(work, cx);
        let setup = level.setup.clone();
        Self {
            draft: Draft::new(level),
            brush: Brush::new(setup.prey()),
            keeper,
            prover: Prover::new(VERDICT_BUDGET),
            hardening: None,
            question: None,
            game: Game::new(&setup),
            shown: setup,
            view: BoardView::default(),
            palette: Rect::default(),
        }
    }

    /// The editor as it first opens, which offers any work that was left unsaved.
    pub fn first(document: Document, cx: &mut Context) -> Self {
        let mut editor = Self::new(Work::Open(document), cx);
        editor.offer_draft(cx);
        editor
    }

    fn hardening_job(&self) -> Option<&Job<Option<Level>>> {
        self.hardening.as_ref()?.job.as_ref()
    }

    /// Starts the search for a harder level, or stops it with the best it has.
    fn toggle_hardening(&mut self) {
        if let Some(job) = self.hardening_job() {
            return job.watch().cancel();
        }
        let (from, level) = (self.draft.level().clone(), self.draft.level().clone());
        let job = Job::spawn(move |watch| harden(&level, Random::fresh_seed(), watch));
        self.hardening = Some(Hardening { from, job: Some(job) });
    }

    fn update_hardening(&mut self, cx: &mut Context) {
        // The result would overwrite an edit that was made meanwhile, so an edit ends the search.
        self.hardening.take_if(|it| it.job.is_none() || it.from != *self.draft.level());
        let Some(hardening) = &mut self.hardening else { return };
        cx.animating = true;
        match Job::finished(&mut hardening.job) {
            Some(Some(harder)) => {
                self.draft.change(|level| *level = harder);
                cx.remark(
                    "Walls and pieces were moved to raise the par. Undo brings your level back.",
                );
            }
            Some(None) => cx.remark("The search found nothing harder."),
            None => {}
        }
    }

    fn verdict(&self) -> Stat {
        let (text, tone) = match self.prover.verdict() {
            _ if self.game.berries() == 0 && !self.game.has_exit() => {
                ("needs an exit or a berry".into(), Tone::Bad)
            }
            Some(Verdict::Solved(moves)) => (format!("par {}", moves.0.len()), Tone::Good),
            Some(Verdict::Unsolvable) => ("cannot be won".into(), Tone::Bad),
            Some(Verdict::GaveUp) => ("too large to prove".into(), Tone::Plain),
            None if self.prover.percent() == 0 => ("…".into(), Tone::Plain),
            None => (format!("solving… {}%", self.prover.percent()), Tone::Plain),
        };
        Stat::new("Verdict", text).toned(tone)
    }
}

impl Screen for Editor {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let harder =
            if self.hardening_job().is_some() { "Stop the search" } else { "Make it harder" };
        let mut offers = vec![
            Offer::more(Action::Paint, "Paint"),
            Offer::main(Action::TryTurns, "Try"),
            Offer::main(Action::Save, "Save"),
            Offer::main(Action::Undo, "Undo"),
            Offer::main(Action::Details, "Name, size…"),
            Offer::main(Action::Generate, harder),
        ];
        offers.extend(self.prover.solution().map(|_| Offer::main(Action::Watch, "Solution")));
        offers.extend([
            Offer::main(Action::Open, "My levels"),
            Offer::main(Action::Confirm, self.brush.pen_label(&self.draft)),
            Offer::more(Action::Erase, "Erase"),
            Offer::more(Action::TryRealTime, "Try in real time"),
            Offer::more(Action::SaveAs, "Save as…"),
            Offer::more(Action::New, "New level"),
            Offer::more(Action::Paste, "Paste level text"),
        ]);
        offers.extend(self.draft.can_redo().then(|| Offer::more(Action::Redo, "Redo")));
        offers.extend(Brush::tool_offers());
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.brush.act(action, &mut self.draft);
        let level = || self.draft.level().clone();
        match action {
            // The camera follows the keys, but would run away from a pointer.
            Action::Move(_) => self.view.focus = Some(self.brush.cursor),
            Action::Undo => self.draft.undo(),
            Action::Redo => self.draft.redo(),
            Action::Details => self.ask_for_details(cx),
            Action::Save => self.save(self.usual_file(cx), cx),
            Action::SaveAs => self.ask_for_path(cx),
            Action::Generate => self.toggle_hardening(),
            Action::New => cx.request(Request::Edit(Work::Open(Document::blank()))),
            Action::Open => cx.request(Request::Push(Destination::MyLevels)),
            Action::TryTurns => {
                cx.request(Request::Push(Destination::puzzle(level(), Series::Trial)))
            }
            Action::TryRealTime => {
                cx.request(Request::Push(Destination::Round { level: level(), record: None }))
            }
            Action::Watch => self.prover.show_solution(self.draft.level(), cx),
            _ => {}
        }
    }

    fn pace(&self, _cx: &Context) -> Pace {
        let cadence = Cadence { interval: Cadence::RUN.interval, ..Cadence::TURNS };
        Pace { cadence, ticking: Ticking::Off }
    }

    fn point(&mut self, pointing: Pointing, _cx: &mut Context) {
        self.brush.point(pointing, &mut self.draft);
    }

    fn paste(&mut self, pasted: Level, _cx: &mut Context) {
        self.brush.lift(&mut self.draft);
        self.draft.change(|level| level.replace_with(pasted));
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        self.take_answer(answer, cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.brush.lift(&mut self.draft);
        self.keeper.write_draft(self.draft.level(), cx);
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.update_hardening(cx);
        let level = self.draft.level();
        if !self.brush.is_down() {
            self.keeper.keep(level, cx);
        }
        if self.shown != level.setup {
            (self.game, self.shown) = (Game::new(&level.setup), level.setup.clone());
        }
        self.brush.cursor = level.setup.grid().clamp(self.brush.cursor);
        self.view.focus.get_or_insert(self.brush.cursor);
        self.prover.update(&level.setup, cx);
        self.palette = area.cut_left(140.0).inset(0.0, 4.0);
        area.cut_left(8.0);
        self.view.show_game(&self.game, area, cx);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let level = self.draft.level();
        let caption = match self.hardening_job() {
            Some(job) => format!("Looking for a harder version… {}%", job.watch().percent()),
            None if !level.tip.is_empty() => level.tip.to_string(),
            None => "Paint with the mouse, or with the arrows and Space. The right button erases."
                .into(),
        };
        let state = if self.keeper.is_dirty(level) { " (not saved)" } else { "" };
        Labels {
            title: format!("{}{state}", level.title()),
            stats: vec![Stat::new("Size", Detail::Size.text(level)), self.verdict()],
            caption,
            banner: None,
            help: HELP,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _cx: &Context) {
        self.brush.draw_palette(canvas, self.palette);
        self.view.draw(canvas);
        let lens = self.view.lens();
        let cursor =
            Rect::around(lens.centre(self.brush.cursor), Vec2::splat(lens.tile.max(8.0) + 2.0));
        let width = if self.brush.is_down() { 3.0 } else { 1.5 };
        canvas.clipped(lens.area, |canvas| canvas.frame(cursor, width, canvas.theme.text));
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.draft.level().clone())
    }
}
