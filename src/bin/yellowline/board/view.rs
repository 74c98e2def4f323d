//! A board on screen: what was last seen of it, and what moves.

use super::camera::Camera;
use super::effects::{Effect, Effects};
use super::pieces::Pieces;
use super::{Dots, Projection, ground};
use crate::context::Context;
use crate::paint::{Canvas, Rect};
use crate::platform::Sound;
use yellowline::rules::{
    Board, Chase, Event, Fate, Game, Happening, Outcome, Plan, Pos, Refusal, Report,
};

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
        cx.animating |= self.pieces.glide(seconds) | self.effects.advance(cx.elapsed, still);
    }

    /// Starts the movements, effects and sounds for what `event` did.
    pub fn react(&mut self, event: Event, result: &Result<Report, Refusal>, cx: &Context) {
        if let (Err(Refusal::Wall | Refusal::Pit), Event::Move(way), Some(board)) =
            (result, event, &self.board)
        {
            self.effects.add(Effect::Bump(way), board.prey());
        }
        let mut sounds = Vec::new();
        for &happening in result.iter().flat_map(|report| &report.happenings) {
            self.pieces.follow(happening);
            let (effect, at, sound) = match happening {
                Happening::PreyMoved { .. } => {
                    sounds.push(Sound::Step);
                    continue;
                }
                Happening::Stepped { .. } | Happening::Stopped { .. } => continue,
                Happening::BerryTaken { at } => (Effect::Berry, at, Sound::Berry),
                Happening::Lost { kind, at, fate: Fate::Pit, .. } => {
                    (Effect::Fall(kind), at, Sound::Pit)
                }
                Happening::Lost { kind, at, fate: Fate::Crash, .. } => {
                    (Effect::Crash(kind), at, Sound::Crash)
                }
                Happening::Caught { at, .. } => (Effect::Capture, at, Sound::Capture),
                Happening::Won { at } => (Effect::Win, at, Sound::Win),
            };
            sounds.extend(
                (self.effects.add(effect, at) && !sounds.contains(&sound)).then_some(sound),
            );
        }
        sounds.retain(|&sound| {
            sound != Sound::Step || !result.as_ref().is_ok_and(Report::took_berry)
        });
        sounds.into_iter().for_each(|sound| cx.play(sound));
    }

    pub fn show_points(&mut self, points: u32, at: Pos) {
        self.effects.add_points(points, at);
    }

    pub fn projection(&self) -> &Projection {
        &self.camera.projection
    }

    /// How far down the canvas the prey is.
    pub fn prey_height(&self) -> Option<f32> {
        self.board.as_ref().map(|board| self.projection().centre(board.prey()).y)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_| {});
    }

    /// `marks` paints above the ground, below dots and pieces.
    pub fn draw_with(&self, canvas: &mut Canvas, marks: impl FnOnce(&mut Canvas)) {
        let (Some(board), projection) = (&self.board, self.projection()) else { return };
        self.draw_close_up(canvas, projection, |canvas| {
            marks(canvas);
            let plans = self.preview.as_ref().unwrap_or(&self.plans);
            self.dots.draw(canvas, projection, plans, board.terrain());
        });
        canvas.clipped(projection.area, |canvas| self.effects.draw(canvas, projection));
    }

    /// Only the ground, `marks` and the pieces, through any `projection`.
    pub fn draw_close_up(
        &self,
        canvas: &mut Canvas,
        projection: &Projection,
        marks: impl FnOnce(&mut Canvas),
    ) {
        let Some(board) = &self.board else { return };
        canvas.clipped(projection.area, |canvas| {
            ground::draw(canvas, projection, board.terrain(), &self.landmarks);
            marks(canvas);
            self.pieces.draw(canvas, projection, board);
        });
    }
}
