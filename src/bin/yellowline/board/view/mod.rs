//! A board on screen: what was last seen of it, and what moves.

mod reactions;

use super::actors::{self, Actors};
use super::camera::Camera;
use super::effects::Effects;
use super::fixtures::Motion;
use super::ground::{self, Landscape};
use super::plans::{Forecast, RIPPLE_TIME};
use super::sounds::Sounds;
use super::{Projection, Setting, Venue, draw_scenery};
use crate::paint::{Canvas, Rect, Sprite};
use crate::platform::Sound;
use glam::Vec2;
use yellowline::rules::{Board, Chase, Game, Kind, Outcome, Plan, Pos, Tile};

/// The plans of all predators together are cut short at about this many tiles.
const MOST_PLANNED: usize = 20_000;
/// In seconds.
const DOOR_SWING: f32 = 0.35;
const PROP_SIDE: f32 = 104.0;

/// The plans to show for `game`: empty ones once it is over.
pub fn plans_of(game: &Game) -> Vec<Plan> {
    game.plans(if game.outcome() == Outcome::Playing { MOST_PLANNED } else { 0 })
}

#[derive(Default)]
pub struct BoardView {
    pub camera: Camera,
    pub setting: Setting,
    /// What a zoomed camera follows, in place of the prey.
    pub focus: Option<Pos>,
    /// Plans to draw in place of the board's own.
    pub preview: Option<Vec<Plan>>,
    /// The kind that keeps its place where several share a tile.
    pub foremost: Option<Kind>,
    /// Things that lie on the board but are no part of it. They go above the dots, below the creatures.
    pub loose: Vec<Sprite>,
    /// Whether it is spared the shake of a crash.
    pub is_steady: bool,
    board: Option<Board>,
    plans: Vec<Plan>,
    landmarks: Vec<Pos>,
    is_open_ground: bool,
    /// The seconds since it appeared.
    age: f32,
    /// How far the exits are shut, from 0 to 1.
    shut: f32,
    /// Whether events have been reported since the last frame, which account for any change.
    has_news: bool,
    /// The tile that the prey has left since the last tick.
    vacated: Option<Pos>,
    actors: Actors,
    motion: Motion,
    effects: Effects,
    sounds: Sounds,
}

impl BoardView {
    pub fn new(setting: Setting) -> Self {
        Self { setting, ..Self::default() }
    }

    /// Shows `game` in `area`. Call it once a frame, after the frame's events.
    pub fn show_game(&mut self, game: &Game, area: Rect, cx: &mut impl Venue) {
        let is_shut = game.berries() > 0 && game.has_exit();
        if self.shut == 1.0 && !is_shut && self.has_news && game.outcome() == Outcome::Playing {
            self.sounds.add(Sound::ExitOpens);
        }
        let swings = self.has_news || self.shut < 1.0;
        let swung = if swings && !cx.reduces_motion() {
            cx.elapsed().as_secs_f32() / DOOR_SWING
        } else {
            1.0
        };
        self.shut = if is_shut { 1.0 } else { (self.shut - swung).clamp(0.0, 0.99) };
        cx.animate(!is_shut && self.shut > 0.0);
        self.show(game.board(), || plans_of(game), game.outcome(), area, cx);
    }

    /// As [`BoardView::show_game`], for a free chase.
    pub fn show_chase(&mut self, chase: &Chase, area: Rect, cx: &mut impl Venue) {
        self.show(chase.board(), || chase.plans(MOST_PLANNED), Outcome::Playing, area, cx);
    }

    fn show(
        &mut self,
        board: &Board,
        plans: impl Fn() -> Vec<Plan>,
        outcome: Outcome,
        area: Rect,
        cx: &mut impl Venue,
    ) {
        if self.board.as_ref() != Some(board) {
            if self.board.as_ref().map(Board::terrain) != Some(board.terrain()) {
                if let Some(old) = &self.board {
                    self.motion.leave(old.terrain().clone());
                }
                self.landmarks = ground::landmarks(board.terrain());
                let grid = board.terrain().grid();
                self.is_open_ground = grid.width() >= 20
                    && Tile::ALL.iter().all(|&it| it.is_walkable() || grid.count(it) == 0);
            }
            if !self.has_news {
                (self.effects, self.vacated) = Default::default();
                self.actors.enter(board);
            }
            (self.plans, self.board) = (plans(), Some(board.clone()));
        }
        self.has_news = false;
        self.camera.lay_out(
            area,
            cx.scale(),
            board.terrain().grid(),
            self.focus.unwrap_or(board.prey()),
        );

        let (still, elapsed) = (cx.reduces_motion(), cx.elapsed().as_secs_f32());
        let acted = if still { RIPPLE_TIME * 100.0 } else { elapsed };
        self.age = if self.age + acted < RIPPLE_TIME { self.age + acted } else { f32::MAX };
        cx.animate(
            self.actors.advance(acted, outcome == Outcome::Won)
                | self.motion.advance(acted)
                | self.effects.advance(elapsed, still)
                | (self.age < RIPPLE_TIME),
        );
        let steps = actors::threat(&self.plans).map_or(f32::MAX, |plan| plan.walked.len() as f32);
        let danger = 1.0 - (steps - 1.0) / (2.5 * actors::nearness(board) as f32);
        self.sounds
            .play(if outcome == Outcome::Playing { danger.clamp(0.0, 1.0) } else { 0.0 }, cx);
    }

    pub fn projection(&self) -> &Projection {
        &self.camera.projection
    }

    /// The part of the board that is in sight, once there is a board.
    pub fn seen(&self) -> Option<Rect> {
        let whole = self.projection().board_rect(self.board.as_ref()?.terrain().grid());
        Some(whole.overlap(self.projection().area).unwrap_or(self.projection().area))
    }

    /// The prey's tile on the canvas.
    pub fn prey_rect(&self) -> Option<Rect> {
        self.prey().map(|prey| self.projection().rect(prey))
    }

    pub fn prey(&self) -> Option<Pos> {
        self.board.as_ref().map(Board::prey)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_| {});
    }

    /// `marks` paints above the ground, below dots and creatures.
    pub fn draw_with(&self, canvas: &mut Canvas, marks: impl FnOnce(&mut Canvas)) {
        let Some(seen) = self.seen() else { return };
        canvas.background = self.setting.palette(canvas.theme).outside;
        draw_scenery(canvas, &self.setting, canvas.bounds, seen, PROP_SIDE);
        self.draw_board(canvas, marks);
    }

    /// As [`BoardView::draw_with`], without the scenery around it.
    pub fn draw_board(&self, canvas: &mut Canvas, marks: impl FnOnce(&mut Canvas)) {
        let Some(board) = &self.board else { return };
        let Projection { area, origin, tile } = *self.projection();
        let whole = self.projection().board_rect(board.terrain().grid());
        let shake = if self.is_steady { Vec2::ZERO } else { self.effects.shake() };
        let shake = (shake * canvas.scale).round() / canvas.scale;
        let projection = &Projection { area, origin: origin + shake, tile };
        let plans = self.preview.as_ref().unwrap_or(&self.plans);
        let (forecast, side) =
            (Forecast { plans, board, projection, age: self.age }, self.creature_side(tile));
        // Ears and confetti may reach beyond a board that shows whole.
        let clip = if whole.overlap(area) == Some(whole) { canvas.bounds } else { area };
        canvas.clipped(clip, |canvas| {
            self.draw_ground(canvas, projection, |canvas| {
                marks(canvas);
                forecast.draw_paths(canvas, &self.actors);
            });
            self.actors.draw(canvas, projection, board, &self.plans, side, self.foremost);
            forecast.draw_endings(canvas, side);
            self.effects.draw(canvas, projection, side);
        });
    }

    /// Only the ground and `marks`, with no creatures, through any `projection`.
    pub fn draw_ground(
        &self,
        canvas: &mut Canvas,
        projection: &Projection,
        marks: impl FnOnce(&mut Canvas),
    ) {
        let Some(board) = &self.board else { return };
        let Self { setting, landmarks, shut, motion, .. } = self;
        let landscape = Landscape { board, motion, setting, projection, landmarks, shut: *shut };
        landscape.draw_ground(canvas);
        canvas.settle();
        landscape.draw_fixtures(canvas, self.preview.as_ref().unwrap_or(&self.plans));
        marks(canvas);
        landscape.draw_things(canvas);
        canvas.put_sorted(self.loose.iter().copied());
    }

    /// On small tiles creatures are larger than their tile, so that their faces can be read.
    fn creature_side(&self, tile: f32) -> f32 {
        let is_roomy = self.is_open_ground && self.plans.len() < 4;
        (tile * if is_roomy { 2.6 } else { 1.25 })
            .min(if is_roomy { 60.0 } else { 50.0 })
            .max(tile * 0.96)
            .max(15.0)
    }
}
