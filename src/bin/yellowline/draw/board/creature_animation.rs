//! Animates the prey and the predators: their hops from tile to tile, and their facial expressions.

use super::{Appearance, Creature, DOT, Mood, PREY, Projection, tile_centre};
use crate::draw::paint::{Art, Canvas, Sprite};
use glam::{Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::f32::consts::{PI, TAU};
use yellowline::rules::{Board, Ending, Happening, Kind, Plan, Predator, Stop};

/// With more predators than this in sight, they are drawn as a plain crowd, with no animation.
const MAX_ANIMATED: usize = 48;

/// A creature eases toward its tile: after `t` seconds, it has `exp(GLIDE_DECAY * t)` of the
/// distance left. The times below are in seconds too.
const GLIDE_DECAY: f32 = -30.0;
const HOP_TIME: f32 = 0.15;
const LANDING_TIME: f32 = 0.3;
/// In turn-based play the predators move this long after the prey, so that cause and effect can be
/// told apart.
pub const PREDATOR_DELAY: f32 = 0.07;
const DAZE_TIME: f32 = 1.4;
const CHEER_TIME: f32 = 0.4;
const WIN_TIME: f32 = 1.5;

/// The number of steps within which a predator counts as close to the prey. It is larger on a wide
/// board.
pub fn danger_distance(board: &Board) -> usize {
    (board.terrain().grid().width() as usize / 6).clamp(2, 6)
}

/// The animation state of one creature.
#[derive(Clone, Copy, Default)]
struct Animation {
    /// The offset from the creature's real tile to where it is drawn, in tiles.
    lag: Vec2,
    /// The time until the creature starts to move.
    delay: f32,
    /// The time left of the hop and the landing.
    hop: f32,
    /// The time left of a cheer or a daze.
    reaction_time: f32,
    /// Whether the creature is stuck at a wall, and has already reacted to that.
    is_stopped: bool,
}

impl Animation {
    fn step(&mut self, offset: Vec2, delay: f32) {
        self.lag -= offset;
        self.delay = delay;
        self.is_stopped = false;
        // A run takes steps faster than a hop lasts, so a hop in the air is not restarted.
        if self.hop <= LANDING_TIME {
            self.hop = HOP_TIME + LANDING_TIME;
        }
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let moving = (seconds - self.delay).max(0.0);
        let lag = self.lag * (GLIDE_DECAY * moving).exp();
        self.lag = if lag.length() > 0.01 { lag } else { Vec2::ZERO };
        self.delay = (self.delay - seconds).max(0.0);
        self.hop = (self.hop - moving).max(0.0);
        self.reaction_time = (self.reaction_time - seconds).max(0.0);
        self.lag != Vec2::ZERO || self.hop + self.reaction_time > 0.0
    }

    /// Applies the hop to `creature`, with squash and stretch.
    fn pose(&self, creature: Creature) -> Creature {
        let flight = ((self.hop - LANDING_TIME).max(0.0) / HOP_TIME * PI).sin();
        let left = if self.hop > LANDING_TIME { 0.0 } else { self.hop / LANDING_TIME };
        let squash = match self.delay > 0.0 {
            true => 0.14,
            false => 0.2 * left * left * ((1.0 - left) * TAU * 1.3).sin() - 0.12 * flight,
        };
        let lean = if self.delay > 0.0 { 0.0 } else { (-self.lag.x * 0.6).clamp(-0.3, 0.3) };
        Creature {
            lift: 0.13 * flight,
            stretch: vec2(1.0 + squash, 1.0 - squash),
            lean,
            ..creature
        }
    }
}

/// The animations of all creatures on one board.
#[derive(Default)]
pub struct CreatureAnimations {
    prey: Animation,
    heading: Vec2,
    has_won: bool,
    /// The predators' animations, by id.
    predators: FxHashMap<usize, Animation>,
}

/// The plan that will reach the prey first.
pub fn nearest_threat(plans: &[Plan]) -> Option<&Plan> {
    plans
        .iter()
        .filter(|plan| plan.ending == Some(Ending::Reaches))
        .min_by_key(|plan| plan.walked.len())
}

impl CreatureAnimations {
    /// Starts the animation for `happening` after `delay`. Returns whether a predator has just run
    /// into a wall.
    pub fn follow(&mut self, happening: Happening, delay: f32) -> bool {
        match happening {
            Happening::PreyMoved { from, to } => {
                self.heading = tile_centre(to) - tile_centre(from);
                self.prey.step(self.heading, 0.0);
            }
            Happening::BerryTaken { .. } => self.prey.reaction_time = CHEER_TIME,
            Happening::Won { .. } => self.prey.reaction_time = WIN_TIME,
            Happening::Stepped { id, from, to } | Happening::Dashed { id, from, to, .. } => self
                .predators
                .entry(id)
                .or_default()
                .step(tile_centre(to) - tile_centre(from), delay),
            // A wind-up is shown as a hop on the spot.
            Happening::Locked { id, .. } | Happening::WoundUp { id, .. } => {
                self.predators.entry(id).or_default().step(Vec2::ZERO, delay)
            }
            Happening::Stopped { id, why: Stop::Wall, .. } => {
                let animation = self.predators.entry(id).or_default();
                if !animation.is_stopped {
                    *animation = Animation {
                        hop: LANDING_TIME,
                        reaction_time: DAZE_TIME,
                        is_stopped: true,
                        ..*animation
                    };
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    /// Bumps the prey against whatever refused its move.
    pub fn bump(&mut self, offset: Vec2) {
        if self.prey.hop == 0.0 {
            self.prey.lag = offset * 0.3;
            self.prey.hop = LANDING_TIME;
            self.heading = offset;
        }
    }

    /// Restarts every creature with a landing, for a board that has just appeared or been undone.
    pub fn enter(&mut self, board: &Board) {
        let landing = Animation { hop: LANDING_TIME, ..Animation::default() };
        self.prey = landing;
        self.predators =
            board.predators().iter().take(MAX_ANIMATED).map(|it| (it.id(), landing)).collect();
    }

    /// Advances the animations. Returns whether any is still running.
    pub fn advance(&mut self, seconds: f32, has_won: bool) -> bool {
        self.has_won = has_won;
        let mut moves = self.prey.advance(seconds);
        self.predators.retain(|_, animation| {
            let is_active = animation.advance(seconds);
            moves |= is_active;
            is_active || animation.is_stopped
        });
        moves
    }

    /// The offset from a predator's real tile to where it is drawn, in tiles.
    pub fn lag(&self, id: usize) -> Vec2 {
        self.predators.get(&id).map_or(Vec2::ZERO, |animation| animation.lag)
    }

    /// Draws all creatures, each as large as a tile of `side`. `plans` has one for each predator.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        projection: &Projection,
        board: &Board,
        plans: &[Plan],
        side: f32,
        front_kind: Option<Kind>,
    ) {
        // A creature that is larger than its tile keeps its feet on the tile.
        let place = |pos, lag| {
            projection.place(tile_centre(pos) + lag) - vec2(0.0, (side - projection.tile) * 0.18)
        };
        let prey =
            self.prey(board, plans, Creature::new(PREY, place(board.prey(), self.prey.lag), side));
        let shown: Vec<_> = board
            .predators()
            .iter()
            .zip(plans)
            .filter(|(it, _)| projection.shows(it.at()))
            .collect();
        let standing = |it: &Predator| {
            Creature::new(Appearance::of(it.kind()), place(it.at(), self.lag(it.id())), side)
        };
        if shown.len() > MAX_ANIMATED {
            // Where several would cover each other, only one is drawn.
            let mut taken = FxHashSet::default();
            let crowd = shown.iter().map(|(it, _)| standing(it));
            let crowd = crowd.filter(|it| {
                taken.insert(
                    ((it.centre - projection.origin) / projection.tile.max(side * 1.3)).as_ivec2(),
                )
            });
            canvas.put_batched(
                crowd.flat_map(|it| it.sprites().take(if side < 20.0 { 1 } else { 3 })),
            );
            return prey.draw(canvas);
        }

        let mut creatures = vec![prey];
        for (index, &(predator, plan)) in shown.iter().enumerate() {
            let animation = self.predators.get(&predator.id()).copied().unwrap_or_default();
            let mut creature = animation.pose(standing(predator));
            creature.gaze = (prey.centre - creature.centre).normalize_or_zero();
            creature.mood = match plan.ending {
                _ if self.has_won => Mood::Beaten,
                _ if predator.at() == board.prey() => Mood::Glad,
                _ if predator.wind_up().is_some() => Mood::Tense,
                Some(Ending::Stuck) if plan.stopped_by == Some(Stop::NoSight) => Mood::Beaten,
                // The daze soon wears off, because a stuck predator is still dangerous.
                Some(Ending::Stuck) if plan.walked.is_empty() && animation.reaction_time > 0.0 => {
                    Mood::Dazed
                }
                Some(Ending::Stuck) if plan.walked.is_empty() => Mood::Tense,
                Some(Ending::Reaches) if plan.walked.len() <= danger_distance(board) => Mood::Tense,
                _ => Mood::Usual,
            };
            match creature.mood {
                // The captor moves aside, so that the prey stays visible.
                Mood::Glad => {
                    creature.centre -= vec2(0.2, 0.16) * side;
                    creature.lean = -0.15;
                }
                Mood::Dazed => {
                    creature.lean += 0.12
                        + 0.14 * animation.reaction_time * (animation.reaction_time * 13.0).sin()
                }
                _ => creature.lean += 0.07 * creature.gaze.x,
            }
            // In a free chase predators can share a tile. Each is then drawn behind the one before.
            let rank = |index: usize| (Some(shown[index].0.kind()) != front_kind, index);
            let is_before =
                |&other: &usize| shown[other].0.at() == predator.at() && rank(other) < rank(index);
            creature.centre -=
                vec2(0.3, 0.45) * side * (0..shown.len()).filter(is_before).count().min(4) as f32;
            creatures.push(creature);
        }
        let dazed = creatures.iter().skip(1).zip(&shown).filter(|(it, _)| it.mood == Mood::Dazed);
        let reaction_time =
            |id| self.predators.get(&id).map_or(0.0, |animation| animation.reaction_time);
        let stars: Vec<Sprite> =
            dazed.flat_map(|(it, (_, plan))| daze_stars(it, reaction_time(plan.id))).collect();
        creatures.sort_by(|one, other| one.centre.y.total_cmp(&other.centre.y));
        canvas.put_batched(creatures.iter().map(Creature::shadow));
        creatures.iter().for_each(|creature| creature.draw(canvas));
        canvas.put_batched(stars);
    }

    fn prey(&self, board: &Board, plans: &[Plan], standing: Creature) -> Creature {
        let (mut prey, threat) = (self.prey.pose(standing), nearest_threat(plans));
        let watched = threat.or(plans.first()).filter(|_| self.prey.hop == 0.0);
        prey.gaze = watched.map_or(self.heading, |it| {
            (tile_centre(it.from) - tile_centre(board.prey())).normalize_or_zero()
        });
        if board.is_caught() {
            prey.mood = Mood::Dazed;
            prey.stretch *= 0.7;
            prey.lean = 1.25;
            prey.centre += vec2(0.2, 0.08) * prey.side;
        } else if self.has_won || self.prey.reaction_time > 0.0 {
            prey.mood = Mood::Glad;
            prey.lift += if self.has_won {
                0.3 * (self.prey.reaction_time / WIN_TIME * 3.0 * PI).sin().abs()
            } else {
                0.0
            };
        } else if threat.is_some_and(|it| it.walked.len() <= danger_distance(board)) {
            prey.mood = Mood::Tense;
        }
        prey
    }
}

/// The stars that circle over a dazed creature. `dazed` is the time left of its daze.
fn daze_stars(creature: &Creature, dazed: f32) -> [Sprite; 3] {
    [0.0, 1.0, 2.0].map(|star| {
        let orbit =
            Vec2::from_angle(0.5 + star * TAU / 3.0 + dazed * dazed * 5.0) * vec2(0.3, 0.08);
        Sprite::new(
            Art::Star,
            creature.centre + (orbit - vec2(0.0, 0.47)) * creature.side,
            creature.side * 0.16,
        )
        .tinted(DOT.highlight())
    })
}
