//! A board on screen: what was last seen of it, and what moves.

use super::camera::Camera;
use super::effects::{Effect, Effects};
use super::pieces::Pieces;
use super::{Dots, Lens, ground};
use crate::app::context::Context;
use crate::app::paint::{Canvas, Rect};
use crate::app::sound::Sound;
use yellowline::rules::{Board, Chase, Event, Fate, Game, Outcome, Plan, Pos, Refusal, Report};

/// The plans of all predators together are cut short at about this many tiles.
const MOST_PLANNED: usize = 20_000;

/// The plans to show for `game`: none once it is over.
pub fn plans_of(game: &Game) -> Vec<Plan> {
    game.plans(if game.outcome() == Outcome::Playing { MOST_PLANNED } else { 0 })
}

#[derive(Default)]
pub struct BoardView {
    pub camera: Camera,
    pub dots: Dots,
    /// What a zoomed camera follows, in place of the prey.
    pub focus: Option<Pos>,
    /// Plans to draw in place of the board's own.
    pub preview: Option<Vec<Plan>>,
    board: Option<Board>,
    plans: Vec<Plan>,
    landmarks: Vec<Pos>,
    pieces: Pieces,
    effects: Effects,
}

impl BoardView {
    /// Shows `game` in `area`. Call it once a frame, after the frame's events.
    pub fn show_game(&mut self, game: &Game, area: Rect, cx: &mut Context) {
        self.show(game.board(), || plans_of(game), area, cx);
    }

    /// As [`BoardView::show_game`], for a free chase.
    pub fn show_chase(&mut self, chase: &Chase, area: Rect, cx: &mut Context) {
        self.show(chase.board(), || chase.plans(MOST_PLANNED), area, cx);
    }

    fn show(&mut self, board: &Board, plans: impl Fn() -> Vec<Plan>, area: Rect, cx: &mut Context) {
        if self.board.as_ref() != Some(board) {
            if self.board.as_ref().map(Board::terrain) != Some(board.terrain()) {
                self.landmarks = ground::landmarks(board.terrain());
            }
            self.plans = plans();
            self.board = Some(board.clone());
        }
        let focus = self.focus.unwrap_or(board.prey());
        self.camera.lay_out(area, cx.scale, board.terrain().grid(), focus);
        let still = cx.store.settings.reduced_motion;
        let seconds = if still { f32::INFINITY } else { cx.elapsed.as_secs_f32() };
        cx.animating |= self.pieces.glide(board, seconds) | self.effects.advance(cx.elapsed, still);
    }

    /// Starts the effects and sounds for an `event` that left `board` as it is.
    pub fn react(
        &mut self,
        event: Event,
        result: &Result<Report, Refusal>,
        board: &Board,
        cx: &mut Context,
    ) {
        let mut play = |effect, at, sound| {
            if self.effects.add(effect, at) {
                cx.play(sound);
            }
        };
        let (prey, report) = match (result, event) {
            (Ok(report), _) => (board.prey(), report),
            (Err(Refusal::Wall | Refusal::Pit), Event::Move(direction)) => {
                self.effects.add(Effect::Bump(direction), board.prey());
                return;
            }
            (Err(_), _) => return,
        };
        for loss in &report.losses {
            match loss.fate {
                Fate::Pit => play(Effect::Fall(loss.kind), loss.at, Sound::Pit),
                Fate::Crash => play(Effect::Crash(loss.kind), loss.at, Sound::Crash),
            }
        }
        if report.took_berry {
            play(Effect::Berry, prey, Sound::Berry);
        }
        match report.outcome {
            Outcome::Won => play(Effect::Win, prey, Sound::Win),
            Outcome::Caught => play(Effect::Capture, prey, Sound::Capture),
            Outcome::Playing if event != Event::Tick && !report.took_berry => cx.play(Sound::Step),
            Outcome::Playing => {}
        }
    }

    pub fn show_points(&mut self, points: u32, at: Pos) {
        self.effects.add(Effect::Points(points), at);
    }

    pub fn lens(&self) -> &Lens {
        &self.camera.lens
    }

    /// How far down the canvas the prey is.
    pub fn prey_height(&self) -> Option<f32> {
        self.board.as_ref().map(|board| self.lens().centre(board.prey()).y)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_| {});
    }

    /// `marks` paints above the ground, below dots and pieces.
    pub fn draw_with(&self, canvas: &mut Canvas, marks: impl FnOnce(&mut Canvas)) {
        let (Some(board), lens) = (&self.board, self.lens()) else { return };
        self.draw_close_up(canvas, lens, |canvas| {
            marks(canvas);
            let plans = self.preview.as_ref().unwrap_or(&self.plans);
            self.dots.draw(canvas, lens, plans, board.terrain());
        });
        canvas.clipped(lens.area, |canvas| self.effects.draw(canvas, lens));
    }

    /// Only the ground, `marks` and the pieces, through any `lens`.
    pub fn draw_close_up(&self, canvas: &mut Canvas, lens: &Lens, marks: impl FnOnce(&mut Canvas)) {
        let Some(board) = &self.board else { return };
        canvas.clipped(lens.area, |canvas| {
            ground::draw(canvas, lens, board.terrain(), &self.landmarks);
            marks(canvas);
            self.pieces.draw(canvas, lens, board);
        });
    }
}
