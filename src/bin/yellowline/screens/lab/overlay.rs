//! What the lab draws on the board: the starting tiles, the trails, the user's bot, and the
//! lesson's diagram.

use super::diagrams::Diagram;
use super::student_bot::StudentBot;
use crate::draw::board::{
    Appearance, BOT_PREDATOR, BoardView, Creature, Mood, PREY, Projection, draw_starts, draw_trail,
    draw_trails,
};
use crate::draw::paint::{Art, Canvas, Sprite};
use glam::{Vec2, vec2};
use yellowline::lab::{BotPredator, Lesson, Simulation};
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
    pub bot: Option<&'a StudentBot>,
    pub view: &'a BoardView,
}

impl Overlay<'_> {
    /// The tile that the explanation is about.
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
            None => self.bot.map_or(self.simulation.board().prey(), |it| it.predator.at()),
        }
    }

    pub fn draw_board(&self, canvas: &mut Canvas) {
        let projection = self.view.projection();
        self.view.draw_with(canvas, |canvas| self.draw_under_pieces(canvas, projection));
        self.draw_over_pieces(canvas, projection);
    }

    /// Draws the explanation panel's close-up of the board. Only the kind that is being explained
    /// is shown, since the others would be in the way.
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
        if let Some(diagram) = self.diagram(projection) {
            diagram.draw_ground(canvas);
        }
        draw_trails(canvas, projection, self.simulation);
        if let Some(bot) = self.bot {
            self.draw_bot_path(canvas, projection, &bot.predator);
        }
        draw_starts(canvas, projection, &self.simulation.scene);
    }

    fn draw_over_pieces(&self, canvas: &mut Canvas, projection: &Projection) {
        canvas.clipped(projection.area, |canvas| {
            if let Some(diagram) = self.diagram(projection) {
                diagram.draw_labels(canvas);
            }
            if let Some(bot) = self.bot {
                self.draw_bot(canvas, projection, bot);
            }
        });
    }

    fn draw_bot_path(&self, canvas: &mut Canvas, projection: &Projection, predator: &BotPredator) {
        let (prey, tile) = (self.simulation.board().prey(), projection.tile.max(MIN_BOT_SIDE));
        let shifted = &Projection { origin: projection.origin + BOT_OFFSET * tile, ..*projection };
        let color = BOT_PREDATOR.line_color(canvas.theme);
        draw_trail(canvas, shifted, predator.trace(), 0.4, color);
        // Where dots would touch, some are left out.
        let plan = predator.plan().into_iter().step_by((6.0 / projection.tile).ceil() as usize);
        let dots = plan.filter(|&pos| pos != prey && shifted.shows(pos)).take(MAX_BOT_DOTS);
        let dot = |pos| {
            Sprite::new(Art::Disc, shifted.centre(pos), (tile * 0.2).min(9.0) + 2.0).tinted(color)
        };
        canvas.put_batched(dots.map(dot));
    }

    fn draw_bot(&self, canvas: &mut Canvas, projection: &Projection, bot: &StudentBot) {
        let (predator, prey) = (&bot.predator, self.simulation.board().prey());
        let tile = projection.tile.max(MIN_BOT_SIDE);
        let mood = match bot.fault {
            Some(_) => Mood::Dazed,
            None if predator.at() == prey => Mood::Glad,
            None => Mood::Usual,
        };
        let board = self.simulation.board();
        let shares_tile =
            predator.at() == prey || board.predators().iter().any(|it| it.at() == predator.at());
        let centre = projection.centre(predator.at())
            + BOT_OFFSET * tile * if shares_tile { 2.0 } else { 0.3 };
        let gaze = (projection.centre(prey) - centre).normalize_or_zero();
        Creature { mood, gaze, ..Creature::new(BOT_PREDATOR, centre, tile * 1.05) }.draw(canvas);
    }
}
