//! The diagram that each lesson draws on the board's tiles. Each has a layer under the creatures,
//! and a layer of labels over them.

use crate::draw::board::{Appearance, DOT, Projection};
use crate::draw::paint::{Align, Art, Canvas, Color, Font, Rect};
use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;
use yellowline::lab::{
    ChargerLesson, InterceptorLesson, Lesson, LineLesson, SimpleLesson, Simulation, TrackerLesson,
    ViewMode,
};
use yellowline::rules::{Kind, Line, Pos};

/// With more tiles than this in sight, the tracker's distances show only in the close-up.
const MAX_TINTED: usize = 7000;

/// One of the steps that the simple predator tries, as far as the lesson has shown it.
struct TriedStep {
    number: usize,
    to: Pos,
    color: Color,
    is_refused: bool,
}

/// Draws one part of one lesson.
pub struct Diagram<'a> {
    pub lesson: &'a Lesson,
    pub part: usize,
    pub simulation: &'a Simulation,
    pub projection: &'a Projection,
}

impl Diagram<'_> {
    /// Draws the layer under the trails, the dots and the creatures.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        match self.lesson {
            Lesson::Line(line) => self.draw_lines(canvas, line),
            Lesson::Simple(simple) => self.draw_arrows(canvas, simple),
            Lesson::Interceptor(interceptor) => self.draw_reachable_square(canvas, interceptor),
            Lesson::Tracker(tracker) => self.draw_rings(canvas, tracker),
            Lesson::Charger(charger) => {
                let color = Appearance::of(Kind::Charger).color.faded(0.22);
                charger.lane.iter().for_each(|&tile| self.tint(canvas, tile, color));
            }
        }
    }

    /// Draws the layer over the creatures.
    pub fn draw_labels(&self, canvas: &mut Canvas) {
        match self.lesson {
            Lesson::Line(line) => self.draw_drift(canvas, line),
            Lesson::Simple(simple) => self.draw_tries(canvas, simple),
            Lesson::Interceptor(interceptor) => self.draw_candidates(canvas, interceptor),
            Lesson::Tracker(tracker) => self.draw_distances(canvas, tracker),
            Lesson::Charger(charger) => self.draw_lane_numbers(canvas, charger),
        }
    }

    /// Draws each exact straight line, and tints the tiles that Bresenham's algorithm picks for it.
    fn draw_lines(&self, canvas: &mut Canvas, line: &LineLesson) {
        let (projection, theme) = (self.projection, canvas.theme);
        for LineLesson { from, to, .. } in LineLesson::first_steps(self.simulation.comparison()) {
            for tile in Line::new(from, to).chain([from]) {
                self.tint(canvas, tile, theme.text.faded(0.14));
            }
            canvas.stroke(
                projection.centre(from),
                projection.centre(to),
                1.2,
                theme.text.faded(0.8),
            );
        }
        if self.simulation.scene.view_mode == ViewMode::WayBack {
            for tile in Line::new(line.to, line.from) {
                canvas.frame(projection.rect(tile).inset(1.0, 1.0), 1.5, theme.accent);
            }
        }
    }

    /// Frames the tile of the step, and draws its drift: the distance from the tile straight ahead
    /// to the exact line.
    fn draw_drift(&self, canvas: &mut Canvas, line: &LineLesson) {
        let (projection, theme) = (self.projection, canvas.theme);
        if line.has_landed(self.part) {
            let side = Vec2::splat(projection.tile.max(9.0));
            canvas.frame(Rect::around(projection.centre(line.step.tile), side), 1.0, theme.text);
        }
        if projection.tile < 14.0 || !line.has_added(self.part) {
            return;
        }
        let share = line.number as f32 / line.length() as f32;
        let on_line = projection.centre(line.from).lerp(projection.centre(line.to), share);
        let straight_on = projection.centre(line.straight_on);
        let way = (on_line - straight_on).normalize_or_zero();
        let cap = way.perp() * projection.tile * 0.14;
        // A dark edge keeps the measure readable across a dot.
        for (width, color) in [(5.0, theme.background), (3.0, theme.good)] {
            canvas.stroke(straight_on, on_line, width, color);
            for end in [straight_on, on_line] {
                canvas.stroke(end - cap, end + cap, width - 1.0, color);
            }
        }
        let (drift, font) = (line.drift(line.error_after_adding()), Font::SMALL.bold());
        let size = vec2(font.width(&drift) + 10.0, font.height());
        let centre = straight_on - way.try_normalize().unwrap_or(-Vec2::Y) * (size / 2.0 + 5.0);
        if self.fits_in_view(Rect::around(centre, size)) {
            canvas.tag(centre, &drift, font, theme.good, 1.0);
        }
    }

    /// The simple predator's tries, without those that stay in place or repeat an earlier one.
    fn tries(&self, canvas: &Canvas, simple: &SimpleLesson) -> Vec<TriedStep> {
        let (theme, steps) = (canvas.theme, &simple.steps);
        let is_new = |index: usize| {
            steps[index].to != simple.at && steps[..index].iter().all(|it| it.to != steps[index].to)
        };
        let color = |index: usize| match steps[index].rejection {
            _ if index > self.part => theme.faint_text.faded(0.6),
            Some(_) => theme.bad,
            None => theme.good,
        };
        (0..steps.len())
            .filter(|&it| is_new(it))
            .map(|it| TriedStep {
                number: it + 1,
                to: steps[it].to,
                color: color(it),
                is_refused: it <= self.part && steps[it].rejection.is_some(),
            })
            .collect()
    }

    fn draw_arrows(&self, canvas: &mut Canvas, simple: &SimpleLesson) {
        let projection = self.projection;
        for TriedStep { to, color, .. } in self.tries(canvas, simple) {
            let width = (projection.tile * 0.08).max(1.5);
            canvas.frame(projection.rect(to).inset(1.0, 1.0), width * 0.6, color);
            canvas.stroke(projection.centre(simple.at), projection.centre(to), width, color);
        }
    }

    /// Numbers the tries. One that is refused is struck out, so that colour is not the only sign.
    fn draw_tries(&self, canvas: &mut Canvas, simple: &SimpleLesson) {
        for TriedStep { number, to, color, is_refused } in self.tries(canvas, simple) {
            if is_refused {
                let (centre, arm) = (self.projection.centre(to), self.projection.tile * 0.42);
                for arm in [vec2(arm, arm), vec2(arm, -arm)] {
                    canvas.stroke(centre - arm, centre + arm, (arm.x * 0.2).max(1.5), color);
                }
            }
            self.badge(canvas, to, number, color, canvas.theme.panel);
        }
    }

    /// Draws the square of tiles that the interceptor can reach in the time that it has.
    fn draw_reachable_square(&self, canvas: &mut Canvas, interceptor: &InterceptorLesson) {
        let Some(candidate) = interceptor.candidates.get(self.part) else { return };
        let (projection, color) = (self.projection, canvas.theme.accent);
        let side = Vec2::splat((2 * candidate.time() + 1) as f32 * projection.tile);
        let square = Rect::around(projection.centre(interceptor.from), side);
        if let Some(shown) = square.overlap(projection.board_rect(&self.simulation.scene.grid)) {
            canvas.fill(shown, color.faded(0.14));
            canvas.frame(shown, 1.5, color);
        }
        canvas.mark(Art::Ring, square.centre(), projection.tile.max(12.0), color);
    }

    fn draw_candidates(&self, canvas: &mut Canvas, interceptor: &InterceptorLesson) {
        let theme = canvas.theme;
        for (index, candidate) in interceptor.candidates.iter().enumerate().take(self.part + 1) {
            let color =
                if index + 1 == interceptor.candidates.len() { theme.good } else { theme.bad };
            self.badge(canvas, candidate.tile, index, color, theme.panel);
        }
    }

    fn draw_lane_numbers(&self, canvas: &mut Canvas, charger: &ChargerLesson) {
        let color = Appearance::of(Kind::Charger).color;
        // The count floats above the charger, where it would cover the nearest numbers.
        let is_clear = |tile| {
            let apart = self.projection.centre(tile) - self.projection.centre(charger.at);
            charger.count == 0 || apart.x.abs() > 26.0 || apart.y.abs() > 60.0
        };
        for (&tile, number) in charger.lane.iter().zip(1..).filter(|(tile, _)| is_clear(**tile)) {
            self.badge(canvas, tile, number, color, Color::BLACK);
        }
    }

    /// The visible tiles that the breadth-first search has reached, with their distances.
    fn reached(&self, tracker: &TrackerLesson) -> impl Iterator<Item = (Pos, u32)> {
        let ring = tracker.ring(self.part).unwrap_or(u32::MAX);
        let tiles =
            self.projection.visible_tiles(&self.simulation.scene.grid, MAX_TINTED).into_iter();
        tiles.filter_map(move |tile| Some((tile, tracker.distance(tile).filter(|&it| it <= ring)?)))
    }

    /// Tints the rings of the search, from the prey's colour to the tracker's. The newest ring is
    /// yellow.
    fn draw_rings(&self, canvas: &mut Canvas, tracker: &TrackerLesson) {
        let (ring, farthest) = (tracker.ring(self.part), tracker.steps.unwrap_or(20).max(8));
        let lightness = if canvas.theme.is_dark { 0.47 } else { 0.83 };
        for (tile, steps) in self.reached(tracker) {
            let hue = 220.0 + 120.0 * (steps as f32 / farthest as f32).min(1.2);
            let band = Color::oklch(lightness + (steps % 2) as f32 * 0.045, 0.1, hue);
            let opacity = if tracker.steps.is_some_and(|it| steps > it) { 0.3 } else { 0.9 };
            self.tint(canvas, tile, if ring == Some(steps) { DOT } else { band.faded(opacity) });
        }
    }

    fn draw_distances(&self, canvas: &mut Canvas, tracker: &TrackerLesson) {
        let (projection, theme, ring) = (self.projection, canvas.theme, tracker.ring(self.part));
        let route: FxHashSet<Pos> = match ring {
            None => tracker.route().take(MAX_TINTED).filter(|&it| projection.shows(it)).collect(),
            Some(_) => FxHashSet::default(),
        };
        if ring.is_none() {
            for &way in &tracker.nearer_neighbours {
                let color = if Some(way) == tracker.chosen { theme.gold } else { theme.bad };
                canvas.frame(projection.rect(way), (projection.tile * 0.05).max(1.5), color);
            }
            canvas.frame(projection.rect(tracker.at), 1.5, theme.text);
        }
        for (tile, steps) in self.reached(tracker) {
            if route.contains(&tile) {
                self.badge(canvas, tile, steps as usize, DOT, Color::BLACK);
            } else {
                let color = if ring == Some(steps) { Color::BLACK } else { theme.text };
                self.number(canvas, tile, steps as usize, color);
            }
        }
    }

    fn tint(&self, canvas: &mut Canvas, tile: Pos, color: Color) {
        if self.projection.tile >= 2.0 && self.projection.shows(tile) {
            canvas.fill(self.projection.rect(tile), color);
        }
    }

    /// Draws a number on a disc, in place of a dot.
    fn badge(&self, canvas: &mut Canvas, tile: Pos, number: usize, disc: Color, ink: Color) {
        let (centre, side) = (self.projection.centre(tile), self.projection.tile);
        if self.is_empty_and_visible(tile) && side >= 2.0 {
            canvas.mark(Art::Disc, centre, side.min(11.0 + side * 0.42), disc);
            self.number(canvas, tile, number, ink);
        }
    }

    /// Draws a number as large as its tile allows, or not at all if the tile is too small.
    fn number(&self, canvas: &mut Canvas, tile: Pos, number: usize, ink: Color) {
        let (rect, text) = (self.projection.rect(tile), number.to_string());
        let fonts = [
            (Font::TITLE, 44.0),
            (Font::BODY.bold(), 26.0),
            (Font::SMALL.bold(), 17.0),
            (Font::TINY, 11.0),
        ];
        let fits =
            |&(font, side): &(Font, f32)| rect.width() >= side && font.width(&text) <= rect.width();
        if let Some((font, _)) = fonts.into_iter().find(fits)
            && self.is_empty_and_visible(tile)
            && self
                .fits_in_view(Rect::around(rect.centre(), vec2(font.width(&text), font.height())))
        {
            canvas.text(rect, Align::Centre, &text, font, ink);
        }
    }

    /// Whether `tile` is in sight, with no creature on it.
    fn is_empty_and_visible(&self, tile: Pos) -> bool {
        let board = self.simulation.board();
        self.projection.shows(tile)
            && board.prey() != tile
            && board.predators().iter().all(|it| it.at() != tile)
    }

    /// Whether a label is wholly in view. One that the edge would cut is left out.
    fn fits_in_view(&self, words: Rect) -> bool {
        words.overlap(self.projection.area) == Some(words)
    }
}
