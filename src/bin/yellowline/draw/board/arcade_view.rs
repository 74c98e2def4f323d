//! The arcade's additions to a board: burrows, incoming waves, dropped berries, the points on offer
//! for standing still, and the status bar.

use super::{Appearance, BERRY, Biome, BoardView, Creature, Mood, PREY, Projection, ViewContext};
use crate::draw::paint::{Align, Art, Canvas, Font, FormFactor, Rect, Sprite};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use yellowline::arcade::{DroppedBerry, IncomingWave, Phase, Run, StandForecast, TrapSpot};
use yellowline::rules::Pos;

const STATUS_BAR_HEIGHT: f32 = 32.0;
/// A tile smaller than this would be hidden by its own label.
const MIN_LABELLED_TILE: f32 = 22.0;
/// A dropped berry shrinks over this many ticks before it vanishes.
const BERRY_SHRINK_TICKS: f32 = 5.0;

/// A number with thousands separators, such as "1,234,567".
pub fn with_separators(points: u32) -> String {
    match points {
        0..1000 => points.to_string(),
        _ => format!("{},{:03}", with_separators(points / 1000), points % 1000),
    }
}

/// A number short enough to fit on one tile, such as "12k".
fn abbreviated(points: u32) -> String {
    match points {
        0..10_000 => points.to_string(),
        10_000..10_000_000 => format!("{}k", points / 1000),
        _ => format!("{}M", points / 1_000_000),
    }
}

/// How far a run has got. It changes with every event.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RunPosition {
    attempts: usize,
    events: usize,
}

/// Draws an arcade run on a [`BoardView`], and caches the forecasts that it shows.
#[derive(Default)]
pub struct ArcadeView {
    /// The position for which the forecasts below were made.
    position: Option<RunPosition>,
    /// What will happen if the prey stands still where it is.
    pub stand: StandForecast,
    /// The tiles on which standing still would score more.
    spots: Vec<TrapSpot>,
    status_bar: Rect,
}

impl ArcadeView {
    /// Shows `run` on `view`. Call it once a frame, after the frame's events.
    pub fn show(
        &mut self,
        run: &Run,
        view: &mut BoardView,
        mut area: Rect,
        cx: &mut impl ViewContext,
    ) {
        let attempts = run.replay().attempts();
        let events = attempts.last().map_or(0, |attempt| attempt.moves.0.len());
        let position = Some(RunPosition { attempts: attempts.len(), events });
        if std::mem::replace(&mut self.position, position) != position {
            let is_live = run.phase() == Phase::Playing && !run.replay().is_classic();
            let arena = is_live.then(|| run.arena());
            view.preview = arena.map(|it| it.plans());
            self.stand = arena.map(|it| it.forecast_standing_still()).unwrap_or_default();
            self.spots = arena.map(|it| it.trap_spots()).unwrap_or_default();
            let held = if self.stand.is_trap() { self.stand.points() } else { 0 };
            self.spots.retain(|spot| spot.points > held);
        }
        let status_bar =
            area.cut_top(if run.replay().is_classic() { 0.0 } else { STATUS_BAR_HEIGHT });
        view.biome = Biome::of_run(run);
        view.show_game(run.game(), area, cx);
        view.extra_sprites = berries(run, view.projection());
        let board = view.projection().board_rect(run.level().setup.grid());
        self.status_bar = status_bar.strip(board.width().min(status_bar.width()), Align::Centre);
    }

    pub fn draw(&self, run: &Run, view: &BoardView, canvas: &mut Canvas) {
        let projection = view.projection();
        view.draw_with(canvas, |canvas| self.draw_ground(run, projection, canvas));
        if run.replay().is_classic() {
            return;
        }
        canvas.clipped(projection.area, |canvas| {
            if run.phase() == Phase::Playing {
                if let Some(wave) = run.arena().incoming() {
                    draw_wave(&wave, projection, canvas);
                }
                self.draw_points(run, projection, canvas);
            }
        });
        self.draw_status_bar(run, projection, canvas);
    }

    fn draw_ground(&self, run: &Run, projection: &Projection, canvas: &mut Canvas) {
        let (tile, good) = (projection.tile, canvas.theme.good);
        let on = |art: Art, pos| Sprite::new(art, projection.centre(pos), tile);
        canvas.put_batched(
            run.burrows().into_iter().map(|pos| on(Art::Burrow, pos).scaled(0.9).faded(0.6)),
        );
        if let Some(wave) = run.arena().incoming() {
            let opened = 0.55 + 0.45 * arrival_progress(&wave);
            canvas.put_batched(wave.pits.iter().map(|&pos| on(Art::Pit, pos).scaled(opened)));
        }
        for spot in &self.spots {
            canvas.put(on(Art::Frame, spot.at).tinted(PREY.line_color(canvas.theme)));
            canvas.put(on(Art::Paws, spot.at).scaled(0.55).tinted(PREY.line_color(canvas.theme)));
        }
        if self.stand.is_trap() {
            let prey = run.game().board().prey();
            canvas.put(on(Art::Glow, prey).scaled(2.6).tinted(good.faded(0.7)));
            canvas.put(on(Art::Ring, prey).scaled(1.3).tinted(good));
        }
    }

    /// Labels each predator that will be destroyed, and each marked tile, with its points. It also
    /// warns of a coming capture.
    fn draw_points(&self, run: &Run, projection: &Projection, canvas: &mut Canvas) {
        let (theme, font, prey) = (canvas.theme, Font::SMALL.bold(), run.game().board().prey());
        // A label goes on the side of its tile that faces away from the prey, so as not to hide it.
        let beside = |pos: Pos, reach: f32| {
            projection.centre(pos) + Vec2::Y * reach * if pos.y < prey.y { -1.0 } else { 1.0 }
        };
        let edge = projection.tile * 0.5;
        let mut losses: BTreeMap<Pos, u32> = BTreeMap::new();
        for kill in &self.stand.kills {
            let sum = losses.entry(kill.at).or_default();
            *sum = sum.saturating_add(kill.points);
        }
        let is_narrow = projection.tile < font.width("+000");
        let clear = |usual: f32| if is_narrow { edge + 9.0 } else { edge + usual };
        let losses = losses.into_iter().map(|(at, sum)| (beside(at, clear(3.0)), sum, theme.gold));
        let spots =
            self.spots.iter().map(|it| (beside(it.at, clear(-3.0)), it.points, theme.accent));
        let marked = self.spots.iter().map(|it| it.at).chain([prey]);
        let mut taken: Vec<Rect> = marked.map(|pos| projection.rect(pos)).collect();
        for (centre, points, color) in losses.chain(spots) {
            let label = format!("+{}", abbreviated(points));
            let rect = Rect::around(centre, vec2(font.width(&label) + 6.0, font.height()));
            if !is_narrow || taken.iter().all(|it| it.overlap(rect).is_none()) {
                canvas.tag(centre, &label, font, color, 1.0);
                taken.push(rect);
            }
        }
        // A beginner gets the warnings in words. Later they would only hide the board.
        let is_learning = run.summary().destroyed < 5;
        let warning = self.stand.capture.filter(|&it| it <= 4 || !self.stand.kills.is_empty());
        let side = if prey.y > 1 { -1.0 } else { 1.0 };
        let above = projection.centre(prey) + Vec2::Y * side * (projection.tile * 0.8 + 10.0);
        let corner = projection.centre(prey) + vec2(0.42, -0.42) * label_square_side(projection);
        match warning {
            Some(ticks) if is_learning => {
                canvas.tag(above, &format!("Caught in {ticks}"), font, theme.bad, 1.0)
            }
            Some(ticks) => canvas.tag(corner, &ticks.to_string(), font, theme.bad, 1.0),
            None if is_learning && self.stand.is_trap() => {
                canvas.tag(above, "Hold still", font, theme.good, 1.0)
            }
            None => {}
        }
    }

    /// Draws the lives, the progress toward opening the exit, and the multiplier.
    fn draw_status_bar(&self, run: &Run, projection: &Projection, canvas: &mut Canvas) {
        let theme = canvas.theme;
        // On a phone in portrait the bar moves down to the board, so that both are seen at a
        // glance.
        let gap = (projection.origin.y - self.status_bar.max.y - 9.0).max(0.0);
        let drop = if canvas.form_factor == FormFactor::Portrait { gap } else { 0.0 };
        let corner = self.status_bar.min + Vec2::Y * drop;
        let panel = Rect::new(corner, vec2(self.status_bar.width(), STATUS_BAR_HEIGHT - 6.0));
        canvas.rounded(panel, 13.0, theme.panel.faded(0.9));
        let mut row = panel.inset(10.0, 0.0);
        for life in 0..Run::LIVES {
            let color = if life < run.lives() { PREY.line_color(theme) } else { theme.raised };
            canvas.mark(Art::Heart, row.cut_left(24.0).centre(), 22.0, color);
        }
        let times = format!("×{}", run.arena().multiplier());
        canvas.text(
            row.cut_right(Font::TITLE.width(&times)),
            Align::Right,
            &times,
            Font::TITLE,
            BERRY,
        );
        canvas.put(Sprite::new(Art::Berry.colored(BERRY), row.cut_right(28.0).centre(), 30.0));

        if run.arena().chain() > 1 && panel.width() > 600.0 {
            let chain = format!("Chain of {}", run.arena().chain());
            canvas.text(row.inset(14.0, 0.0), Align::Right, &chain, Font::BODY.bold(), theme.gold);
        }

        let is_narrow = panel.width() < 440.0;
        let usual = (panel.width() - 220.0).min(panel.width() * 0.25 + 160.0);
        let mut way =
            if is_narrow { row.inset(8.0, 0.0) } else { panel.strip(usual, Align::Centre) };
        let (words, color) = match run.to_destroy() {
            0 if is_narrow => ("Exit open".into(), theme.good),
            left if is_narrow => (format!("{left} to go"), theme.text),
            0 => ("The exit is open".into(), theme.good),
            left => (format!("{left} more to destroy"), theme.text),
        };
        let place = way.cut_right(if is_narrow { 72.0 } else { 140.0 });
        canvas.text(place, Align::Right, &words, Font::BODY.bold(), color);
        canvas.progress(way.inset(0.0, 9.0), 1.0 - run.to_destroy() as f32 / run.quota() as f32);
    }
}

fn has_small_tiles(projection: &Projection) -> bool {
    projection.tile < MIN_LABELLED_TILE
}

/// The side of the square, centred on a creature, on whose corner its countdown is drawn.
fn label_square_side(projection: &Projection) -> f32 {
    if has_small_tiles(projection) { 1.7 * MIN_LABELLED_TILE } else { projection.tile }
}

/// How close a wave is to leaving its burrows, from 0 to 1.
fn arrival_progress(wave: &IncomingWave) -> f32 {
    (IncomingWave::WARNING_TICKS - wave.ticks_left) as f32
        / (IncomingWave::WARNING_TICKS - 1) as f32
}

fn draw_wave(wave: &IncomingWave, projection: &Projection, canvas: &mut Canvas) {
    let (tile, arrival_progress) = (projection.tile, arrival_progress(wave));
    let side = if has_small_tiles(projection) { MIN_LABELLED_TILE } else { tile };
    for spawn in wave.spawns {
        let centre = projection.centre(spawn.at);
        let peering = centre + Vec2::Y * tile * 0.18 * (1.0 - arrival_progress);
        let creature = Creature::new(
            Appearance::of(spawn.kind),
            peering,
            side * (0.75 + 0.3 * arrival_progress),
        );
        Creature { mood: Mood::Tense, ..creature }.draw(canvas);
        let mut corner = centre + vec2(0.34, -0.26) * label_square_side(projection);
        if has_small_tiles(projection) && corner.x + 10.0 > projection.area.max.x {
            corner.x = 2.0 * centre.x - corner.x;
        }
        canvas.tag(
            corner,
            &wave.ticks_left.to_string(),
            Font::SMALL.bold(),
            canvas.theme.text,
            1.0,
        );
    }
}

/// The sprites of the dropped berries. Berries on one tile are spread out into a heap.
fn berries(run: &Run, projection: &Projection) -> Vec<Sprite> {
    let mut count_on_tile: BTreeMap<Pos, f32> = BTreeMap::new();
    let sprite = |berry: &DroppedBerry| {
        let below = *count_on_tile.entry(berry.at).and_modify(|it| *it += 1.0).or_default();
        let aside = Vec2::from_angle(below * 2.4) * below.sqrt().min(1.5) * 0.22;
        let centre = projection.centre(berry.at) + aside * projection.tile;
        let freshness = (berry.ticks_left as f32 / BERRY_SHRINK_TICKS).min(1.0);
        Sprite::new(Art::Berry.colored(BERRY), centre, projection.tile * 1.1)
            .scaled(0.4 + 0.6 * freshness)
    };
    run.arena().berries().iter().map(sprite).collect()
}
