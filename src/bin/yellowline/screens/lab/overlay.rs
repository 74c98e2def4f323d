//! What the lab draws on the board: the starting tiles, the trails, the user's bot, and the
//! lesson's diagram.

use super::diagrams::Diagram;
use super::visitor::Visitor;
use crate::draw::board::{
    Appearance, BOT_PREDATOR, BoardView, Creature, Mood, PREY, Projection, tile_centre,
};
use crate::draw::paint::{Art, Canvas, Color, Sprite};
use glam::{Vec2, vec2};
use yellowline::lab::{BotPredator, Lesson, Simulation, Trace};
use yellowline::rules::Pos;

/// The bot's predator is drawn this far from the middle of its tile, so that it shows beside one of
/// ours.
const BOT_OFFSET: Vec2 = vec2(0.14, 0.26);
/// The bot's predator is never drawn smaller than this.
const MIN_BOT_SIDE: f32 = 13.0;
const MAX_BOT_DOTS: usize = 1000;

/// Draws the lab's board with its overlay, in one frame.
pub struct Overlay<'a> {
    pub simulation: &'a Simulation,
    pub lesson: Option<&'a Lesson>,
    /// The part of the lesson that is showing.
    pub part: usize,
    pub visitor: Option<&'a Visitor>,
    pub view: &'a BoardView,
}

impl Overlay<'_> {
    /// The tile that the card is about.
    pub fn subject(&self) -> Pos {
        match self.lesson {
            Some(Lesson::Line(it)) if it.has_landed(self.part) => it.step.tile,
            Some(Lesson::Line(it)) => it.previous,
            Some(Lesson::Simple(it)) => it.at,
            Some(Lesson::Interceptor(it)) => {
                it.candidates.get(self.part).map_or(it.from, |it| it.tile)
            }
            Some(Lesson::Tracker(it)) => it.at,
            Some(Lesson::Charger(it)) => it.at,
            None => self.visitor.map_or(self.simulation.board().prey(), |it| it.guest.at()),
        }
    }

    pub fn draw_board(&self, canvas: &mut Canvas) {
        let projection = self.view.projection();
        self.view.draw_with(canvas, |canvas| self.draw_under_pieces(canvas, projection));
        self.draw_over_pieces(canvas, projection);
    }

    /// Draws the card's close-up. Only the kind that is being explained is shown, since the others
    /// would be in the way.
    pub fn draw_close_up(&self, canvas: &mut Canvas, projection: &Projection) {
        let (board, kind) =
            (self.simulation.board(), self.lesson.and(self.simulation.scene.explained));
        let predators = board.predators().iter().filter(|it| Some(it.kind()) == kind);
        let creatures = predators.map(|it| (Appearance::of(it.kind()), it.at()));
        canvas.clipped(projection.area, |canvas| {
            self.view.draw_ground(canvas, projection, |it| self.draw_under_pieces(it, projection));
            for (appearance, at) in [(PREY, board.prey())].into_iter().chain(creatures) {
                Creature::new(appearance, projection.centre(at), projection.tile.max(15.0))
                    .draw(canvas);
            }
        });
        self.draw_over_pieces(canvas, projection);
    }

    fn diagram<'a>(&'a self, projection: &'a Projection) -> Option<Diagram<'a>> {
        self.lesson.map(|lesson| Diagram {
            lesson,
            part: self.part,
            simulation: self.simulation,
            projection,
        })
    }

    fn draw_under_pieces(&self, canvas: &mut Canvas, projection: &Projection) {
        let (theme, scene) = (canvas.theme, &self.simulation.scene);
        if let Some(diagram) = self.diagram(projection) {
            diagram.draw_ground(canvas);
        }
        // Later trails are thinner, so that where they share tiles they all show.
        let kinds = scene.kinds.len().max(1);
        for (index, trace) in self.simulation.comparison().traces.iter().enumerate() {
            let weight = (kinds - index % kinds) as f32 / kinds as f32;
            draw_trail(
                canvas,
                projection,
                trace,
                weight,
                Appearance::of(trace.kind).line_color(theme),
            );
        }
        if let Some(visitor) = self.visitor {
            self.draw_bot_path(canvas, projection, &visitor.guest);
        }
        for &start in &scene.starts {
            let side = projection.tile.max(12.0) * 0.8;
            canvas.mark(Art::Ring, projection.centre(start), side, theme.faint_text);
        }
    }

    fn draw_over_pieces(&self, canvas: &mut Canvas, projection: &Projection) {
        canvas.clipped(projection.area, |canvas| {
            if let Some(diagram) = self.diagram(projection) {
                diagram.draw_labels(canvas);
            }
            if let Some(visitor) = self.visitor {
                self.draw_bot(canvas, projection, visitor);
            }
        });
    }

    fn draw_bot_path(&self, canvas: &mut Canvas, projection: &Projection, guest: &BotPredator) {
        let (prey, tile) = (self.simulation.board().prey(), projection.tile.max(MIN_BOT_SIDE));
        let aside = &Projection { origin: projection.origin + BOT_OFFSET * tile, ..*projection };
        let color = BOT_PREDATOR.line_color(canvas.theme);
        draw_trail(canvas, aside, guest.trace(), 0.4, color);
        // Where dots would touch, some are left out.
        let plan = guest.plan().into_iter().step_by((6.0 / projection.tile).ceil() as usize);
        let dots = plan.filter(|&pos| pos != prey && aside.shows(pos)).take(MAX_BOT_DOTS);
        let dot = |pos| {
            Sprite::new(Art::Disc, aside.centre(pos), (tile * 0.2).min(9.0) + 2.0).tinted(color)
        };
        canvas.put_batched(dots.map(dot));
    }

    fn draw_bot(&self, canvas: &mut Canvas, projection: &Projection, visitor: &Visitor) {
        let (guest, prey) = (&visitor.guest, self.simulation.board().prey());
        let tile = projection.tile.max(MIN_BOT_SIDE);
        let mood = match visitor.fault {
            Some(_) => Mood::Dazed,
            None if guest.at() == prey => Mood::Glad,
            None => Mood::Usual,
        };
        let board = self.simulation.board();
        let shares = guest.at() == prey || board.predators().iter().any(|it| it.at() == guest.at());
        let centre =
            projection.centre(guest.at()) + BOT_OFFSET * tile * if shares { 2.0 } else { 0.3 };
        let gaze = (projection.centre(prey) - centre).normalize_or_zero();
        Creature { mood, gaze, ..Creature::new(BOT_PREDATOR, centre, tile * 1.05) }.draw(canvas);
    }
}

fn draw_trail(
    canvas: &mut Canvas,
    projection: &Projection,
    trace: &Trace,
    weight: f32,
    color: Color,
) {
    let width = (projection.tile * 0.1).clamp(1.5, 3.0) * (0.6 + weight);
    let mut corners = Vec::new();
    for &tile in &trace.trail {
        // A straight run is one stroke.
        if let [.., before, last] = corners[..]
            && (tile_centre(last) - tile_centre(before))
                .normalize()
                .abs_diff_eq((tile_centre(tile) - tile_centre(last)).normalize(), 0.01)
        {
            corners.pop();
        }
        corners.push(tile);
    }
    for pair in corners.windows(2) {
        canvas.stroke(projection.centre(pair[0]), projection.centre(pair[1]), width, color);
    }
}
