//! Draws the predators' plans.
//!
//! A plan is a row of yellow dots, joined by a line in its predator's colour, with a mark for how
//! it ends. All that is drawn here comes from the [`Plan`]. Its kind only picks the colour and the
//! ghost.

use super::creature_animation::CreatureAnimations;
use super::{Appearance, Creature, DOT, Mood, Projection, tile_centre};
use crate::draw::paint::{Art, Canvas, Color, Font, Sprite};
use glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};
use yellowline::rules::{Board, Ending, Fate, Line, Motion, Plan, Pos, Stop};

const MAX_DOTS: usize = 1000;
/// With more plans than this, only the dots are drawn.
const MAX_DETAILED_PLANS: usize = 48;
/// On tiles smaller than this, only the dots are drawn.
const MIN_DETAILED_TILE: f32 = 8.0;
/// However small the tiles, dots stay this large.
const MIN_DOT_SIDE: f32 = 5.0;
/// When a board appears, a ripple runs along each plan at this many tiles a second, or faster.
const RIPPLE_SPEED: f32 = 9.0;
pub const RIPPLE_TIME: f32 = 1.6;

/// Draws the plans on one board, in one frame.
pub struct PlanPainter<'a> {
    pub plans: &'a [Plan],
    pub board: &'a Board,
    pub projection: &'a Projection,
    /// The seconds since the board appeared.
    pub age: f32,
}

/// Where one plan is drawn on a tile that several plans cross.
struct Crossing {
    /// The offset from the tile's centre, in tiles.
    offset: Vec2,
    plans_on_tile: usize,
}

impl PlanPainter<'_> {
    fn is_detailed(&self) -> bool {
        self.plans.len() <= MAX_DETAILED_PLANS && self.projection.tile >= MIN_DETAILED_TILE
    }

    fn dot_side(&self) -> f32 {
        (self.projection.tile * 0.44).min(7.0 + self.projection.tile * 0.14).max(MIN_DOT_SIDE)
    }

    /// Draws what goes under the creatures: lines, dots, and ghosts where predators will fall or
    /// land.
    pub fn draw_paths(&self, canvas: &mut Canvas, animations: &CreatureAnimations) {
        if !self.is_detailed() {
            return self.draw_only_dots(canvas);
        }
        let Self { plans, board, projection, .. } = *self;
        let (side, offsets) = (self.dot_side(), self.offsets());
        let (mut glows, mut dots, mut ghosts) = (Vec::new(), Vec::new(), Vec::new());
        for plan in plans {
            let appearance = Appearance::of(plan.kind);
            self.draw_locked_lane(canvas, plan);
            ghosts.extend(self.dash_end(plan).map(|pos| {
                Creature::ghost(appearance, Mood::Usual, projection.centre(pos), projection.tile)
            }));
            self.draw_blocked_sight(canvas, plan);
            let place = |pos| {
                projection.place(
                    tile_centre(pos)
                        + offsets.get(&(plan.id, pos)).map_or(Vec2::ZERO, |it| it.offset),
                )
            };
            let start = projection.place(tile_centre(plan.from) + animations.lag(plan.id));
            self.draw_path_line(
                canvas,
                plan,
                [start].into_iter().chain(plan.walked.iter().map(|&pos| place(pos))).collect(),
            );
            for (step, &pos) in
                plan.walked.iter().enumerate().filter(|(_, pos)| projection.shows(**pos))
            {
                if plan.ending == Some(Ending::Lost(Fate::Pit)) && step + 1 == plan.walked.len() {
                    let (centre, tile) = (projection.centre(pos), projection.tile.max(36.0));
                    let ghost = Creature::ghost(appearance, Mood::Shocked, centre, tile);
                    ghosts.push(Creature { lean: 0.2, opacity: 0.85, ..ghost });
                    continue;
                }
                let plans_on_tile = offsets.get(&(plan.id, pos)).map_or(1, |it| it.plans_on_tile);
                // The dot of the next step is larger. A dash crosses all its tiles at once, so it
                // has no such dot.
                let is_next = step == 0 && plan.motion == Motion::Steps;
                let size = if is_next { 1.55 } else { [1.0, 0.85, 0.7][plans_on_tile.min(3) - 1] };
                let dot = Sprite::new(Art::Dot.colored(appearance.color), place(pos), side * size);
                dots.push(dot.scaled(self.ripple(step, plan)));
                if canvas.theme.is_dark && pos != board.prey() && (step == 0 || plans.len() < 4) {
                    let glow = Sprite::new(Art::Glow, place(pos), side * size * 3.2);
                    glows.push(glow.tinted(DOT.faded(0.3)));
                }
            }
        }
        // The dots are drawn before whatever stands on their tile, so they hide nothing.
        canvas.put_batched(glows);
        canvas.put_batched(dots);
        ghosts.iter().for_each(|ghost| ghost.draw(canvas));
    }

    /// Tints every tile of a locked lane, more strongly as the dash gets closer.
    fn draw_locked_lane(&self, canvas: &mut Canvas, plan: &Plan) {
        let Some(left) = plan.motion.countdown() else { return };
        let Self { projection, board, .. } = *self;
        let color = Appearance::of(plan.kind).color.faded(0.62 - 0.12 * f32::from(left));
        let is_open = |&&pos: &&Pos| board.terrain().get(pos).is_walkable();
        let lane = plan.walked.iter().chain(&plan.beyond).take_while(is_open);
        for &pos in lane.filter(|&&pos| projection.shows(pos)).take(MAX_DOTS) {
            canvas.rounded(projection.rect(pos).inset(1.0, 1.0), projection.tile * 0.16, color);
        }
    }

    /// The tiles of the path past the plan's end. A dash goes on if the prey steps aside, but never
    /// past a pit.
    fn beyond<'a>(&'a self, plan: &'a Plan) -> impl Iterator<Item = Pos> {
        let is_open = |pos| !plan.motion.is_dash() || self.board.terrain().get(pos).is_walkable();
        let before = [plan.end()].into_iter().chain(plan.beyond.iter().copied());
        before.zip(&plan.beyond).take_while(move |&(from, _)| is_open(from)).map(|(_, &to)| to)
    }

    /// Where a dash will end if the prey steps aside. `None` for a plan that is no dash.
    fn dash_end(&self, plan: &Plan) -> Option<Pos> {
        let is_dash =
            plan.motion.is_dash() && matches!(plan.ending, Some(Ending::Reaches | Ending::Misses));
        let is_free = |&pos: &Pos| {
            plan.ending == Some(Ending::Reaches) && !self.board.terrain().get(pos).is_solid()
        };
        let last =
            self.beyond(plan).take(MAX_DOTS).take_while(is_free).last().unwrap_or(plan.end());
        (is_dash && last != self.board.prey()).then_some(last)
    }

    /// For a predator that waits for a line of sight, draws that line up to the obstacle, and a
    /// cross.
    fn draw_blocked_sight(&self, canvas: &mut Canvas, plan: &Plan) {
        let Self { projection, board, .. } = *self;
        if plan.stopped_by != Some(Stop::NoSight) {
            return;
        }
        let is_wall = |pos| board.terrain().get(pos).is_solid();
        let mut line = Line::new(plan.from, board.prey());
        let last = std::iter::from_fn(|| line.advance(is_wall)).take(MAX_DOTS).last();
        let last = projection.centre(last.unwrap_or(plan.from));
        let Some(obstacle) = line.next() else { return };
        let (eye, end) =
            (projection.centre(plan.from), last.lerp(projection.centre(obstacle), 0.5));
        let color = Appearance::of(plan.kind).line_color(canvas.theme);
        canvas.stroke(eye, end, (projection.tile * 0.03).max(1.5), color.faded(0.6));
        for way in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|it| it * self.dot_side() * 0.35) {
            canvas.stroke(end - way, end + way, (projection.tile * 0.05).max(2.0), color);
        }
    }

    /// Draws the line through `points`, in yellow with edges of the predator's colour. Past
    /// whatever stops the predator, it goes on in faint dashes.
    fn draw_path_line(&self, canvas: &mut Canvas, plan: &Plan, mut points: Vec<Vec2>) {
        let Self { projection, .. } = *self;
        let (color, width) =
            (Appearance::of(plan.kind).line_color(canvas.theme), (self.dot_side() * 0.46).max(4.4));
        // The dashes show why the predator stops. With many plans one tile of them is enough, and
        // more would be clutter.
        let beyond = self.beyond(plan).take(if self.plans.len() > 3 { 1 } else { MAX_DOTS });
        let mut last = projection.centre(plan.end());
        let mut hollow = Vec::new();
        for centre in beyond.filter(|&pos| projection.shows(pos)).map(|pos| projection.centre(pos))
        {
            for start in [0.22, 0.44, 0.66] {
                let (from, to) = (last.lerp(centre, start), last.lerp(centre, start + 0.12));
                canvas.stroke(from, to, width * 0.3, color.faded(0.5));
            }
            hollow.push(Sprite::new(Art::HollowDot, centre, self.dot_side() * 0.7).faded(0.75));
            last = centre;
        }
        canvas.put_batched(hollow);
        if plan.ending == Some(Ending::Stuck) && !plan.walked.is_empty() {
            points.push(self.impact(plan));
        }
        for (width, color) in [(width, color), (width * 0.38, DOT)] {
            let shown =
                points.windows(2).filter(|pair| projection.shows(projection.tile_at(pair[1])));
            shown.for_each(|pair| canvas.stroke(pair[0], pair[1], width, color));
        }
    }

    /// Where a plan that gets stuck meets the wall.
    fn impact(&self, plan: &Plan) -> Vec2 {
        let way = tile_centre(plan.beyond.first().copied().unwrap_or(self.board.prey()))
            - tile_centre(plan.end());
        self.projection
            .place(tile_centre(plan.end()) + way / way.abs().max_element().max(1.0) * 0.5)
    }

    /// Draws what goes over the creatures: countdowns, targets, and the mark for how each plan
    /// ends.
    pub fn draw_endings(&self, canvas: &mut Canvas, creature_side: f32) {
        let Self { projection, board, .. } = *self;
        let mut crashes = FxHashSet::default();
        for plan in self.plans.iter().filter(|_| self.is_detailed()) {
            let (color, end, tile) =
                (Appearance::of(plan.kind).color, plan.end(), projection.tile.max(26.0));
            let centre = projection.centre(end);
            let colored_sprite =
                |art: Art, centre, side| Sprite::new(art.colored(color), centre, side);
            let toward = |pos| (projection.centre(pos) - centre).normalize_or_zero();
            if let Some(left) = plan.motion.countdown() {
                let shoulder =
                    projection.centre(plan.from) + Vec2::new(0.42, -0.36) * creature_side;
                let font = if creature_side < 60.0 { Font::TITLE } else { Font::BANNER };
                canvas.tag(shoulder, &left.to_string(), font, canvas.theme.bad, 1.0);
            }
            // A dash needs no target mark, since its lane shows where it leads.
            if let Some(aim) = plan.aim.filter(|_| !plan.motion.is_dash()) {
                canvas.put(colored_sprite(Art::Aim, projection.centre(aim), tile * 0.72));
            }
            match plan.ending {
                Some(Ending::Reaches) if !plan.walked.is_empty() => {
                    let back =
                        toward(plan.walked.iter().rev().nth(1).copied().unwrap_or(plan.from));
                    canvas.put(
                        colored_sprite(
                            Art::Reaches,
                            centre + back * creature_side * 0.48,
                            self.dot_side() * 1.6,
                        )
                        .pointing(-back),
                    );
                }
                Some(Ending::Stuck) if plan.stopped_by == Some(Stop::Wall) => {
                    canvas.put(
                        colored_sprite(Art::Stuck, self.impact(plan), tile * 0.6)
                            .pointing(self.impact(plan) - centre),
                    );
                }
                Some(Ending::Lost(Fate::Crash | Fate::Flattened)) if crashes.insert(end) => {
                    // If a creature stands on the tile now, the mark moves aside so as not to cover
                    // its face.
                    let is_taken =
                        end == board.prey() || board.predators().iter().any(|it| it.at() == end);
                    let (aside, size) =
                        if is_taken { (Vec2::new(0.36, -0.32), 0.6) } else { (Vec2::ZERO, 0.8) };
                    canvas.put(Sprite::new(Art::Crashes, centre + aside * tile, tile * size));
                    if let Some(ticks @ 2..) = plan.lost_in
                        && projection.tile >= 48.0
                    {
                        let words = format!("in {ticks}");
                        let above = centre + aside * tile - Vec2::Y * tile * size * 0.55;
                        canvas.tag(above, &words, Font::SMALL.bold(), canvas.theme.gold, 1.0);
                    }
                }
                _ => {}
            }
        }
    }

    /// Spreads out the plans that share a tile, so that each can be followed. The key is a plan's
    /// id and a tile.
    fn offsets(&self) -> FxHashMap<(usize, Pos), Crossing> {
        let mut crossings: FxHashMap<Pos, Vec<&Plan>> = FxHashMap::default();
        for plan in self.plans {
            let meets = matches!(plan.ending, Some(Ending::Reaches | Ending::Lost(_)));
            let apart = &plan.walked[..plan.walked.len().saturating_sub(meets.into())];
            apart
                .iter()
                .filter(|&&pos| self.projection.shows(pos))
                .for_each(|&pos| crossings.entry(pos).or_default().push(plan));
        }
        let mut offsets = FxHashMap::default();
        for (pos, mut plans) in crossings.into_iter().filter(|(_, plans)| plans.len() > 1) {
            let across = (tile_centre(self.board.prey()) - tile_centre(pos))
                .try_normalize()
                .unwrap_or(Vec2::X)
                .perp();
            let bearing = |plan: &Plan| {
                (tile_centre(plan.from) - tile_centre(self.board.prey()))
                    .normalize_or_zero()
                    .dot(across)
            };
            plans.sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
            let (plans_on_tile, count) = (plans.len(), plans.len() as f32);
            let gap = (self.dot_side() / self.projection.tile * 1.15).min(0.8 / count);
            for (lane, plan) in plans.into_iter().enumerate() {
                offsets.insert(
                    (plan.id, pos),
                    Crossing {
                        offset: across * gap * (lane as f32 - (count - 1.0) / 2.0),
                        plans_on_tile,
                    },
                );
            }
        }
        offsets
    }

    /// The factor by which the dot of a `step` is enlarged as the ripple passes it.
    fn ripple(&self, step: usize, plan: &Plan) -> f32 {
        let speed = RIPPLE_SPEED.max((plan.walked.len() + 6) as f32 / (RIPPLE_TIME - 0.2));
        let away = ((self.age - 0.2) * speed - 2.0 - step as f32).abs() / 2.5;
        1.0 + 0.7 * (1.0 - away).max(0.0)
    }

    fn draw_only_dots(&self, canvas: &mut Canvas) {
        // Where dots would touch, some are left out. They are counted from the path's end, so that
        // they stay put as the predator walks.
        let every = (MIN_DOT_SIDE * 1.25 / self.projection.tile).ceil() as usize;
        let allowance = (MAX_DOTS / self.plans.len().max(1)).max(1);
        let spaced = self.plans.iter().flat_map(|Plan { walked, .. }| {
            let tiles = walked.iter().skip(walked.len().saturating_sub(1) % every).step_by(every);
            tiles.filter(|&&pos| self.projection.shows(pos)).take(allowance)
        });
        let dot = |&pos| {
            Sprite::new(
                Art::Dot.colored(Color::BLACK),
                self.projection.centre(pos),
                self.dot_side(),
            )
        };
        canvas.put_batched(spaced.take(MAX_DOTS).map(dot));
    }
}
