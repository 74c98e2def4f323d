//! [`BoardView`], which ties the parts of this module together.
//!
//! This file keeps the view in step with a game and draws it. `reactions.rs` starts the animations,
//! effects and sounds for each happening.

mod reactions;

use super::camera::Camera;
use super::creature_animation::{self, CreatureAnimations};
use super::effects::Effects;
use super::ground::{self, GroundPainter};
use super::moving_parts::TerrainAnimation;
use super::plans::{PlanPainter, RIPPLE_TIME};
use super::sounds::Sounds;
use super::{Biome, Projection, ViewContext, draw_scenery};
use crate::draw::paint::{Canvas, Rect, Sprite};
use crate::platform::Sound;
use glam::Vec2;
use yellowline::rules::{Board, Chase, Game, Kind, Outcome, Plan, Pos, Tile};

/// The plans are cut short once they hold about this many tiles in all.
const MAX_PLANNED_TILES: usize = 20_000;
/// How long an exit's door takes to open, in seconds.
const DOOR_TIME: f32 = 0.35;
const PROP_SIDE: f32 = 104.0;

/// The plans to show for `game`: empty ones once it is over.
pub fn plans_of(game: &Game) -> Vec<Plan> {
    game.plans(if game.outcome() == Outcome::Playing { MAX_PLANNED_TILES } else { 0 })
}

/// A board on screen: a copy of the board as it was last shown, its plans, and its animations.
#[derive(Default)]
pub struct BoardView {
    pub camera: Camera,
    pub biome: Biome,
    /// What a zoomed camera follows, in place of the prey.
    pub focus: Option<Pos>,
    /// Plans to draw in place of the board's own.
    pub preview: Option<Vec<Plan>>,
    /// The kind that is drawn in front where several predators share a tile.
    pub front_kind: Option<Kind>,
    /// Sprites for things that the rules do not know of, such as the arcade's berries. They go over
    /// the dots and under the creatures.
    pub extra_sprites: Vec<Sprite>,
    /// Whether screen shake is turned off.
    pub is_shake_off: bool,
    board: Option<Board>,
    plans: Vec<Plan>,
    landmarks: Vec<Pos>,
    /// Whether the board is wide and has no obstacles, so that large creatures hide nothing.
    is_open_ground: bool,
    /// The seconds since the board appeared.
    age: f32,
    /// How far the exits' doors are shut, from 0 to 1.
    door_shut: f32,
    /// Whether events were reported since the last frame. If the board changes without any, it was
    /// replaced or undone, and the animations start afresh.
    has_events: bool,
    /// The tile that the prey has left since the last tick. A predator that steps on it is a near
    /// miss.
    vacated: Option<Pos>,
    animations: CreatureAnimations,
    terrain_animation: TerrainAnimation,
    effects: Effects,
    sounds: Sounds,
}

impl BoardView {
    pub fn new(biome: Biome) -> Self {
        Self { biome, ..Self::default() }
    }

    /// Shows `game` in `area`. Call it once a frame, after the frame's events.
    pub fn show_game(&mut self, game: &Game, area: Rect, cx: &mut impl ViewContext) {
        let is_shut = game.berries() > 0 && game.has_exit();
        if self.door_shut == 1.0
            && !is_shut
            && self.has_events
            && game.outcome() == Outcome::Playing
        {
            self.sounds.add(Sound::ExitOpens);
        }
        let swings = self.has_events || self.door_shut < 1.0;
        let swung = if swings && !cx.reduces_motion() {
            cx.elapsed().as_secs_f32() / DOOR_TIME
        } else {
            1.0
        };
        self.door_shut = if is_shut { 1.0 } else { (self.door_shut - swung).clamp(0.0, 0.99) };
        cx.animate(!is_shut && self.door_shut > 0.0);
        self.show(game.board(), || plans_of(game), game.outcome(), area, cx);
    }

    /// Shows a free chase in `area`. Call it once a frame, after the frame's events.
    pub fn show_chase(&mut self, chase: &Chase, area: Rect, cx: &mut impl ViewContext) {
        self.show(chase.board(), || chase.plans(MAX_PLANNED_TILES), Outcome::Playing, area, cx);
    }

    fn show(
        &mut self,
        board: &Board,
        plans: impl Fn() -> Vec<Plan>,
        outcome: Outcome,
        area: Rect,
        cx: &mut impl ViewContext,
    ) {
        if self.board.as_ref() != Some(board) {
            self.replace_board(board, plans());
        }
        self.has_events = false;
        self.camera.lay_out(
            area,
            cx.scale(),
            board.terrain().grid(),
            self.focus.unwrap_or(board.prey()),
        );

        let (reduced_motion, elapsed) = (cx.reduces_motion(), cx.elapsed().as_secs_f32());
        let animated_time = if reduced_motion { RIPPLE_TIME * 100.0 } else { elapsed };
        self.age = if self.age + animated_time < RIPPLE_TIME {
            self.age + animated_time
        } else {
            f32::MAX
        };
        cx.animate(
            self.animations.advance(animated_time, outcome == Outcome::Won)
                | self.terrain_animation.advance(animated_time)
                | self.effects.advance(elapsed, reduced_motion)
                | (self.age < RIPPLE_TIME),
        );
        self.play_sounds(board, outcome, cx);
    }

    /// Takes a copy of a board that has changed, and updates what is cached about it.
    fn replace_board(&mut self, board: &Board, plans: Vec<Plan>) {
        if self.board.as_ref().map(Board::terrain) != Some(board.terrain()) {
            if let Some(old) = &self.board {
                self.terrain_animation.start_from(old.terrain().clone());
            }
            self.landmarks = ground::landmarks(board.terrain());
            let grid = board.terrain().grid();
            self.is_open_ground = grid.width() >= 20
                && Tile::ALL.iter().all(|&it| it.is_walkable() || grid.count(it) == 0);
        }
        if !self.has_events {
            self.effects = Effects::default();
            self.vacated = None;
            self.animations.enter(board);
        }
        self.plans = plans;
        self.board = Some(board.clone());
    }

    /// Plays the frame's sounds, which grow more urgent as the nearest predator closes in.
    fn play_sounds(&mut self, board: &Board, outcome: Outcome, cx: &impl ViewContext) {
        let steps = creature_animation::nearest_threat(&self.plans)
            .map_or(f32::MAX, |plan| plan.walked.len() as f32);
        let danger =
            1.0 - (steps - 1.0) / (2.5 * creature_animation::danger_distance(board) as f32);
        self.sounds
            .play(if outcome == Outcome::Playing { danger.clamp(0.0, 1.0) } else { 0.0 }, cx);
    }

    pub fn projection(&self) -> &Projection {
        &self.camera.projection
    }

    /// The part of the board that is in sight, once there is a board.
    pub fn visible_rect(&self) -> Option<Rect> {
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

    /// Draws the board and its scenery. `marks` is called to draw over the ground, and under the
    /// dots and creatures.
    pub fn draw_with(&self, canvas: &mut Canvas, marks: impl FnOnce(&mut Canvas)) {
        let Some(seen) = self.visible_rect() else { return };
        canvas.background = self.biome.palette(canvas.theme).outside;
        draw_scenery(canvas, &self.biome, canvas.bounds, seen, PROP_SIDE);
        self.draw_board(canvas, marks);
    }

    /// Draws the board and `marks` as [`BoardView::draw_with`] does, but no scenery around it.
    pub fn draw_board(&self, canvas: &mut Canvas, marks: impl FnOnce(&mut Canvas)) {
        let Some(board) = &self.board else { return };
        let Projection { area, origin, tile } = *self.projection();
        let whole = self.projection().board_rect(board.terrain().grid());
        let shake = if self.is_shake_off { Vec2::ZERO } else { self.effects.shake() };
        let shake = (shake * canvas.scale).round() / canvas.scale;
        let projection = &Projection { area, origin: origin + shake, tile };
        let plans = self.preview.as_ref().unwrap_or(&self.plans);
        let (plan_painter, side) =
            (PlanPainter { plans, board, projection, age: self.age }, self.creature_side(tile));
        // If the whole board is in sight, ears and confetti may reach beyond its area.
        let clip = if whole.overlap(area) == Some(whole) { canvas.bounds } else { area };
        canvas.clipped(clip, |canvas| {
            self.draw_ground(canvas, projection, |canvas| {
                marks(canvas);
                plan_painter.draw_paths(canvas, &self.animations);
            });
            self.animations.draw(canvas, projection, board, &self.plans, side, self.front_kind);
            plan_painter.draw_endings(canvas, side);
            self.effects.draw(canvas, projection, side);
        });
    }

    /// Draws only the ground and `marks`, with no creatures, through any `projection`.
    pub fn draw_ground(
        &self,
        canvas: &mut Canvas,
        projection: &Projection,
        marks: impl FnOnce(&mut Canvas),
    ) {
        let Some(board) = &self.board else { return };
        let Self { biome, landmarks, door_shut, terrain_animation, .. } = self;
        let painter = GroundPainter {
            board,
            terrain_animation,
            biome,
            projection,
            landmarks,
            door_shut: *door_shut,
        };
        painter.draw_ground(canvas);
        canvas.mark_static();
        painter.draw_moving_parts(canvas, self.preview.as_ref().unwrap_or(&self.plans));
        marks(canvas);
        painter.draw_berries_and_exits(canvas);
        canvas.put_batched(self.extra_sprites.iter().copied());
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
