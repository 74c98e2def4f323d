//! How the creatures move and feel. The rules never wait for them.

use super::{Creature, DOT, Looks, Mood, PREY, Projection, middle};
use crate::paint::{Art, Canvas, Sprite};
use glam::{Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::f32::consts::{PI, TAU};
use yellowline::rules::{Board, Ending, Happening, Kind, Plan, Predator, Stop};

/// More than this many in sight are drawn as a crowd, with no acting.
const MOST_ACTING: usize = 48;

/// Times are in seconds. After `t`, a gliding piece has `exp(GLIDE_DECAY * t)` of its way left.
const GLIDE_DECAY: f32 = -30.0;
const HOP: f32 = 0.15;
const LANDING: f32 = 0.3;
/// Turn by turn the predators answer this long after the prey, so that cause and effect both show.
pub const ANSWER: f32 = 0.07;
const REELING: f32 = 1.4;
const CHEER: f32 = 0.4;
const TRIUMPH: f32 = 1.5;

/// A predator within this many steps of the prey is near: more of them, on a wider board.
pub fn nearness(board: &Board) -> usize {
    (board.terrain().grid().width() as usize / 6).clamp(2, 6)
}

#[derive(Clone, Copy, Default)]
struct Actor {
    /// How far it appears behind its tile, in tiles.
    lag: Vec2,
    /// The time left until it sets off, of its hop and landing, and of a feeling.
    delay: f32,
    hop: f32,
    feeling: f32,
    is_stopped: bool,
}

impl Actor {
    fn step(&mut self, way: Vec2, delay: f32) {
        (self.lag, self.delay, self.is_stopped) = (self.lag - way, delay, false);
        // A run is faster than a hop, which is let finish.
        if self.hop <= LANDING {
            self.hop = HOP + LANDING;
        }
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let moving = (seconds - self.delay).max(0.0);
        let lag = self.lag * (GLIDE_DECAY * moving).exp();
        self.lag = if lag.length() > 0.01 { lag } else { Vec2::ZERO };
        [self.delay, self.hop, self.feeling] =
            [self.delay - seconds, self.hop - moving, self.feeling - seconds].map(|it| it.max(0.0));
        self.lag != Vec2::ZERO || self.hop + self.feeling > 0.0
    }

    fn pose(&self, creature: Creature) -> Creature {
        let flight = ((self.hop - LANDING).max(0.0) / HOP * PI).sin();
        let left = if self.hop > LANDING { 0.0 } else { self.hop / LANDING };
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

#[derive(Default)]
pub struct Actors {
    prey: Actor,
    heading: Vec2,
    has_won: bool,
    /// By id.
    predators: FxHashMap<usize, Actor>,
}

/// The plan that will reach the prey first.
pub fn threat(plans: &[Plan]) -> Option<&Plan> {
    plans
        .iter()
        .filter(|plan| plan.ending == Some(Ending::Reaches))
        .min_by_key(|plan| plan.walked.len())
}

impl Actors {
    /// Acts out `happening`, and tells whether it was a predator running into a wall.
    pub fn follow(&mut self, happening: Happening, delay: f32) -> bool {
        match happening {
            Happening::PreyMoved { from, to } => {
                self.heading = middle(to) - middle(from);
                self.prey.step(self.heading, 0.0);
            }
            Happening::BerryTaken { .. } => self.prey.feeling = CHEER,
            Happening::Won { .. } => self.prey.feeling = TRIUMPH,
            Happening::Stepped { id, from, to } | Happening::Dashed { id, from, to, .. } => {
                self.predators.entry(id).or_default().step(middle(to) - middle(from), delay)
            }
            // It stamps.
            Happening::Locked { id, .. } | Happening::WoundUp { id, .. } => {
                self.predators.entry(id).or_default().step(Vec2::ZERO, delay)
            }
            Happening::Stopped { id, why: Stop::Wall, .. } => {
                let actor = self.predators.entry(id).or_default();
                if !actor.is_stopped {
                    *actor = Actor { hop: LANDING, feeling: REELING, is_stopped: true, ..*actor };
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    /// The prey shoves at what refused its move.
    pub fn bump(&mut self, way: Vec2) {
        if self.prey.hop == 0.0 {
            (self.prey.lag, self.prey.hop, self.heading) = (way * 0.3, LANDING, way);
        }
    }

    /// Everyone lands afresh, as on a board that has just appeared or been taken back.
    pub fn enter(&mut self, board: &Board) {
        let landing = Actor { hop: LANDING, ..Actor::default() };
        self.prey = landing;
        self.predators =
            board.predators().iter().take(MOST_ACTING).map(|it| (it.id(), landing)).collect();
    }

    /// Lets time pass, and tells whether anyone still moves.
    pub fn advance(&mut self, seconds: f32, has_won: bool) -> bool {
        self.has_won = has_won;
        let mut moves = self.prey.advance(seconds);
        self.predators.retain(|_, actor| {
            let acts = actor.advance(seconds);
            moves |= acts;
            acts || actor.is_stopped
        });
        moves
    }

    /// How far behind its tile a predator appears.
    pub fn lag(&self, id: usize) -> Vec2 {
        self.predators.get(&id).map_or(Vec2::ZERO, |actor| actor.lag)
    }

    /// `plans` has one for each predator. Creatures are drawn to fill a tile of `side`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        projection: &Projection,
        board: &Board,
        plans: &[Plan],
        side: f32,
        foremost: Option<Kind>,
    ) {
        // One that is larger than its tile stands on it, and rises above it.
        let place = |pos, lag| {
            projection.place(middle(pos) + lag) - vec2(0.0, (side - projection.tile) * 0.18)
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
            Creature::new(Looks::of(it.kind()), place(it.at(), self.lag(it.id())), side)
        };
        if shown.len() > MOST_ACTING {
            // Of those that would hide each other anyway, only one is drawn.
            let mut taken = FxHashSet::default();
            let crowd = shown.iter().map(|(it, _)| standing(it));
            let crowd = crowd.filter(|it| {
                taken.insert(
                    ((it.centre - projection.origin) / projection.tile.max(side * 1.3)).as_ivec2(),
                )
            });
            canvas.put_sorted(
                crowd.flat_map(|it| it.sprites().take(if side < 20.0 { 1 } else { 3 })),
            );
            return prey.draw(canvas);
        }

        let mut cast = vec![prey];
        for (index, &(predator, plan)) in shown.iter().enumerate() {
            let actor = self.predators.get(&predator.id()).copied().unwrap_or_default();
            let mut creature = actor.pose(standing(predator));
            creature.gaze = (prey.centre - creature.centre).normalize_or_zero();
            creature.mood = match plan.ending {
                _ if self.has_won => Mood::Beaten,
                _ if predator.at() == board.prey() => Mood::Glad,
                _ if predator.wind_up().is_some() => Mood::Tense,
                Some(Ending::Stuck) if plan.stopped_by == Some(Stop::NoSight) => Mood::Beaten,
                // It soon stops reeling, since it is no less dangerous for being stuck.
                Some(Ending::Stuck) if plan.walked.is_empty() && actor.feeling > 0.0 => Mood::Dazed,
                Some(Ending::Stuck) if plan.walked.is_empty() => Mood::Tense,
                Some(Ending::Reaches) if plan.walked.len() <= nearness(board) => Mood::Tense,
                _ => Mood::Usual,
            };
            match creature.mood {
                // It gloats beside its catch.
                Mood::Glad => {
                    (creature.centre, creature.lean) =
                        (creature.centre - vec2(0.2, 0.16) * side, -0.15)
                }
                Mood::Dazed => {
                    creature.lean += 0.12 + 0.14 * actor.feeling * (actor.feeling * 13.0).sin()
                }
                _ => creature.lean += 0.07 * creature.gaze.x,
            }
            // In a free chase they can share a tile. Then each stands behind the one before.
            let rank = |index: usize| (Some(shown[index].0.kind()) != foremost, index);
            let is_before =
                |&other: &usize| shown[other].0.at() == predator.at() && rank(other) < rank(index);
            creature.centre -=
                vec2(0.3, 0.45) * side * (0..shown.len()).filter(is_before).count().min(4) as f32;
            cast.push(creature);
        }
        let reeling = cast.iter().skip(1).zip(&shown).filter(|(it, _)| it.mood == Mood::Dazed);
        let feeling = |id| self.predators.get(&id).map_or(0.0, |actor| actor.feeling);
        let stars: Vec<Sprite> =
            reeling.flat_map(|(it, (_, plan))| stars_round(it, feeling(plan.id))).collect();
        cast.sort_by(|one, other| one.centre.y.total_cmp(&other.centre.y));
        canvas.put_sorted(cast.iter().map(Creature::shadow));
        cast.iter().for_each(|creature| creature.draw(canvas));
        canvas.put_sorted(stars);
    }

    fn prey(&self, board: &Board, plans: &[Plan], standing: Creature) -> Creature {
        let (mut prey, threat) = (self.prey.pose(standing), threat(plans));
        let watched = threat.or(plans.first()).filter(|_| self.prey.hop == 0.0);
        prey.gaze = watched.map_or(self.heading, |it| {
            (middle(it.from) - middle(board.prey())).normalize_or_zero()
        });
        if board.is_caught() {
            (prey.mood, prey.stretch, prey.lean) = (Mood::Dazed, prey.stretch * 0.7, 1.25);
            prey.centre += vec2(0.2, 0.08) * prey.side;
        } else if self.has_won || self.prey.feeling > 0.0 {
            prey.mood = Mood::Glad;
            prey.lift += if self.has_won {
                0.3 * (self.prey.feeling / TRIUMPH * 3.0 * PI).sin().abs()
            } else {
                0.0
            };
        } else if threat.is_some_and(|it| it.walked.len() <= nearness(board)) {
            prey.mood = Mood::Tense;
        }
        prey
    }
}

/// They circle for as long as it reels.
fn stars_round(creature: &Creature, reeling: f32) -> [Sprite; 3] {
    [0.0, 1.0, 2.0].map(|star| {
        let orbit =
            Vec2::from_angle(0.5 + star * TAU / 3.0 + reeling * reeling * 5.0) * vec2(0.3, 0.08);
        Sprite::new(
            Art::Star,
            creature.centre + (orbit - vec2(0.0, 0.47)) * creature.side,
            creature.side * 0.16,
        )
        .tinted(DOT.highlight())
    })
}
