//! Drawing the predators' plans: yellow dots on a thread of their owner's colour, and an ending.

use super::actors::Actors;
use super::{DOT, Looks, Projection, middle};
use crate::paint::{Art, Canvas, Color, Sprite};
use glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};
use yellowline::rules::{Board, Ending, Fate, Plan, Pos, Tile};

const MOST_DOTS: usize = 1000;
/// With more plans than this, or smaller tiles, there are only dots.
const MOST_THREADS: usize = 48;
const SMALLEST_THREADED: f32 = 9.0;
/// However small the tiles, dots stay this large.
const SMALLEST_DOT: f32 = 5.0;
/// A ripple runs down a new board's plans at this many tiles a second, at least.
const RIPPLE_SPEED: f32 = 9.0;
pub const RIPPLE_TIME: f32 = 1.6;

pub struct Forecast<'a> {
    pub plans: &'a [Plan],
    pub board: &'a Board,
    pub projection: &'a Projection,
    /// The seconds since the board appeared.
    pub age: f32,
}

/// Where a plan crosses a tile that others may cross too.
struct Lane {
    /// From the tile's centre, in tiles.
    offset: Vec2,
    sharers: usize,
}

impl Forecast<'_> {
    fn is_threaded(&self) -> bool {
        self.plans.len() <= MOST_THREADS && self.projection.tile >= SMALLEST_THREADED
    }

    fn dot_side(&self) -> f32 {
        (self.projection.tile * 0.44).min(7.0 + self.projection.tile * 0.14).max(SMALLEST_DOT)
    }

    /// What lies on the ground: threads, dots and the marks of pits.
    pub fn draw_paths(&self, canvas: &mut Canvas, actors: &Actors) {
        if !self.is_threaded() {
            return self.draw_only_dots(canvas);
        }
        let Self { plans, board, projection, .. } = *self;
        let (theme, tile, side, lanes) =
            (canvas.theme, projection.tile, self.dot_side(), self.lanes());
        let taken: FxHashSet<Pos> = board.predators().iter().map(|it| it.at()).collect();
        let is_covered = |pos| {
            taken.contains(&pos) || matches!(board.terrain().get(pos), Tile::Berry | Tile::Exit)
        };
        let (mut glows, mut hollow, mut dots) = (Vec::new(), Vec::new(), Vec::new());
        for plan in plans {
            let looks = Looks::of(plan.kind);
            let mut last = projection.place(middle(plan.from) + actors.lag(plan.id));
            for (step, &pos) in plan.walked.iter().enumerate() {
                let lane = lanes.get(&(plan.id, pos));
                let centre =
                    projection.place(middle(pos) + lane.map_or(Vec2::ZERO, |it| it.offset));
                let from = std::mem::replace(&mut last, centre);
                if !projection.shows(pos) {
                    continue;
                }
                let is_end = step + 1 == plan.walked.len();
                // A thread stops at the edge of a pit, and under the tip of its arrow.
                let short = match plan.ending.filter(|_| is_end) {
                    Some(Ending::Lost(Fate::Pit) | Ending::Reaches) => {
                        (centre - from).normalize_or_zero() * tile * 0.4
                    }
                    _ => Vec2::ZERO,
                };
                canvas.stroke(
                    from,
                    centre - short,
                    (side * 0.26).max(2.0),
                    looks.thread(theme).faded(0.85),
                );
                let size = match (step, lane) {
                    (0, _) => 1.5,
                    (_, Some(lane)) if lane.sharers > 2 => 0.66,
                    (_, Some(_)) => 0.82,
                    (_, None) => 1.0,
                };
                let dot = Sprite::new(Art::Dot.inked(looks.color), centre, side * size)
                    .scaled(self.ripple(step, plan));
                match is_covered(pos) {
                    // The mark of its fall takes its place.
                    _ if is_end && plan.ending == Some(Ending::Lost(Fate::Pit)) => continue,
                    true => dots.push(Sprite::new(
                        Art::WideDot.inked(looks.color),
                        projection.centre(pos),
                        tile * 1.04,
                    )),
                    false => dots.push(dot),
                }
                if theme.is_dark && lane.is_none() && pos != board.prey() {
                    glows.push(
                        Sprite::new(Art::Glow, centre, side * size * 3.4)
                            .tinted(DOT.faded(if step == 0 { 0.34 } else { 0.2 })),
                    );
                }
            }
            let beyond = plan
                .beyond
                .iter()
                .filter(|&&pos| projection.shows(pos) && !is_covered(pos) && pos != board.prey());
            // They tell why it stops. In a crowd the first few do, and the rest would be a fog.
            let beyond = beyond.take(if plans.len() > 3 { 2 } else { MOST_DOTS });
            hollow.extend(beyond.map(|&pos| {
                Sprite::new(Art::HollowDot, projection.centre(pos), side * 0.8).faded(0.8)
            }));
        }
        [glows, hollow, dots].into_iter().for_each(|sprites| canvas.put_sorted(sprites));
    }

    /// What must show above the creatures: how each plan ends, and where it aims.
    pub fn draw_endings(&self, canvas: &mut Canvas, creature_side: f32) {
        let Self { projection, board, .. } = *self;
        let mut crashes = FxHashSet::default();
        for plan in self.plans.iter().filter(|_| self.is_threaded()) {
            let (color, end, tile) =
                (Looks::of(plan.kind).color, plan.end(), projection.tile.max(26.0));
            let centre = projection.centre(end);
            let inked = |art: Art, centre, side| Sprite::new(art.inked(color), centre, side);
            let toward = |pos| (projection.centre(pos) - centre).normalize_or_zero();
            if let Some(aim) = plan.aim {
                canvas.put(inked(Art::Aim, projection.centre(aim), tile * 0.72));
            }
            match plan.ending {
                Some(Ending::Reaches) if !plan.walked.is_empty() => {
                    let back =
                        toward(plan.walked.iter().rev().nth(1).copied().unwrap_or(plan.from));
                    canvas.put(
                        inked(
                            Art::Reaches,
                            centre + back * creature_side * 0.48,
                            self.dot_side() * 1.35,
                        )
                        .pointing(-back),
                    );
                }
                Some(Ending::Stuck) => {
                    let way = toward(plan.beyond.first().copied().unwrap_or(board.prey()));
                    let edge = way / way.abs().max_element().max(0.1)
                        * projection.tile
                        * if way.x * way.y == 0.0 { 0.47 } else { 0.38 };
                    canvas.put(inked(Art::Stuck, centre + edge, tile * 0.8).pointing(way));
                }
                Some(Ending::Lost(Fate::Pit)) => canvas.put(inked(Art::Falls, centre, tile)),
                Some(Ending::Lost(_)) if crashes.insert(end) => {
                    // Where a creature stands now, the mark moves off its face.
                    let is_taken =
                        end == board.prey() || board.predators().iter().any(|it| it.at() == end);
                    let (aside, size) =
                        if is_taken { (Vec2::new(0.3, -0.3), 0.46) } else { (Vec2::ZERO, 0.7) };
                    canvas.put(Sprite::new(Art::Crashes, centre + aside * tile, tile * size));
                }
                _ => {}
            }
        }
    }

    /// Plans that share a tile run side by side across it, so that each can be followed.
    fn lanes(&self) -> FxHashMap<(usize, Pos), Lane> {
        let mut crossings: FxHashMap<Pos, Vec<&Plan>> = FxHashMap::default();
        for plan in self.plans {
            let meets = matches!(plan.ending, Some(Ending::Reaches | Ending::Lost(_)));
            let apart = &plan.walked[..plan.walked.len().saturating_sub(meets.into())];
            apart
                .iter()
                .filter(|&&pos| self.projection.shows(pos))
                .for_each(|&pos| crossings.entry(pos).or_default().push(plan));
        }
        let mut lanes = FxHashMap::default();
        for (pos, mut plans) in crossings.into_iter().filter(|(_, plans)| plans.len() > 1) {
            let across =
                (middle(self.board.prey()) - middle(pos)).try_normalize().unwrap_or(Vec2::X).perp();
            let bearing = |plan: &Plan| {
                (middle(plan.from) - middle(self.board.prey())).normalize_or_zero().dot(across)
            };
            plans.sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
            let (sharers, count) = (plans.len(), plans.len() as f32);
            let gap = (self.dot_side() / self.projection.tile * 1.15).min(0.8 / count);
            for (lane, plan) in plans.into_iter().enumerate() {
                lanes.insert(
                    (plan.id, pos),
                    Lane { offset: across * gap * (lane as f32 - (count - 1.0) / 2.0), sharers },
                );
            }
        }
        lanes
    }

    /// How much the dot of a `step` swells, as a ripple passes it.
    fn ripple(&self, step: usize, plan: &Plan) -> f32 {
        let speed = RIPPLE_SPEED.max((plan.walked.len() + 6) as f32 / (RIPPLE_TIME - 0.2));
        let away = ((self.age - 0.2) * speed - 2.0 - step as f32).abs() / 2.5;
        1.0 + 0.7 * (1.0 - away).max(0.0)
    }

    fn draw_only_dots(&self, canvas: &mut Canvas) {
        // Where dots would touch, some are left out. They are counted from the path's end, so that
        // they stay put as the predator walks.
        let every = (SMALLEST_DOT * 1.25 / self.projection.tile).ceil() as usize;
        let allowance = (MOST_DOTS / self.plans.len().max(1)).max(1);
        let spaced = self.plans.iter().flat_map(|Plan { walked, .. }| {
            let tiles = walked.iter().skip(walked.len().saturating_sub(1) % every).step_by(every);
            tiles.filter(|&&pos| self.projection.shows(pos)).take(allowance)
        });
        let dot = |&pos| {
            Sprite::new(Art::Dot.inked(Color::BLACK), self.projection.centre(pos), self.dot_side())
        };
        canvas.put_sorted(spaced.take(MOST_DOTS).map(dot));
    }
}
