//! Each lesson as it is drawn on the tiles.

use crate::board::{DOT, Looks, Projection};
use crate::paint::{Align, Art, Canvas, Color, Font, Rect};
use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;
use yellowline::lab::{
    Bench, Descent, Exhibit, Inspection, Interception, Lesson, Sliding, Standoff,
};
use yellowline::rules::{Kind, Line, Pos};

/// With more tiles than this in sight, the tracker's distances show only in the close-up.
const MOST_TINTED: usize = 7000;

/// One of the simple chase's tries, as far as the lesson has told of it.
struct Try {
    number: usize,
    to: Pos,
    color: Color,
    is_refused: bool,
}

pub struct Diagram<'a> {
    pub lesson: &'a Lesson,
    pub part: usize,
    pub bench: &'a Bench,
    pub projection: &'a Projection,
}

impl Diagram<'_> {
    /// What goes under the trails, the dots and the creatures.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        match self.lesson {
            Lesson::Line(inspection) => self.draw_lines(canvas, inspection),
            Lesson::Simple(sliding) => self.draw_arrows(canvas, sliding),
            Lesson::Interceptor(interception) => self.draw_reach(canvas, interception),
            Lesson::Tracker(descent) => self.draw_rings(canvas, descent),
            Lesson::Charger(standoff) => {
                let color = Looks::of(Kind::Charger).color.faded(0.22);
                standoff.lane.iter().for_each(|&tile| self.tint(canvas, tile, color));
            }
        }
    }

    /// What goes over them.
    pub fn draw_labels(&self, canvas: &mut Canvas) {
        match self.lesson {
            Lesson::Line(inspection) => self.draw_drift(canvas, inspection),
            Lesson::Simple(sliding) => self.draw_tries(canvas, sliding),
            Lesson::Interceptor(interception) => self.draw_looks(canvas, interception),
            Lesson::Tracker(descent) => self.draw_distances(canvas, descent),
            Lesson::Charger(standoff) => self.draw_lane(canvas, standoff),
        }
    }

    /// The true lines, and the tiles that stand for them.
    fn draw_lines(&self, canvas: &mut Canvas, inspection: &Inspection) {
        let (projection, theme) = (self.projection, canvas.theme);
        for Inspection { from, to, .. } in self.bench.experiment().lines() {
            Line::new(from, to)
                .chain([from])
                .for_each(|it| self.tint(canvas, it, theme.text.faded(0.14)));
            canvas.stroke(
                projection.centre(from),
                projection.centre(to),
                1.2,
                theme.text.faded(0.8),
            );
        }
        if self.bench.scene.exhibit == Exhibit::WayBack {
            for tile in Line::new(inspection.to, inspection.from) {
                canvas.frame(projection.rect(tile).inset(1.0, 1.0), 1.5, theme.accent);
            }
        }
    }

    /// Frames the step's tile, and measures from the tile straight on to the true line.
    fn draw_drift(&self, canvas: &mut Canvas, inspection: &Inspection) {
        let (projection, theme) = (self.projection, canvas.theme);
        if inspection.has_landed(self.part) {
            let side = Vec2::splat(projection.tile.max(9.0));
            canvas.frame(
                Rect::around(projection.centre(inspection.step.tile), side),
                1.0,
                theme.text,
            );
        }
        if projection.tile < 14.0 || !inspection.has_added(self.part) {
            return;
        }
        let share = inspection.number as f32 / inspection.reach() as f32;
        let on_line =
            projection.centre(inspection.from).lerp(projection.centre(inspection.to), share);
        let straight_on = projection.centre(inspection.straight_on);
        let way = (on_line - straight_on).normalize_or_zero();
        let cap = way.perp() * projection.tile * 0.14;
        // A dark edge keeps the measure readable across a dot.
        for (width, color) in [(5.0, theme.background), (3.0, theme.good)] {
            canvas.stroke(straight_on, on_line, width, color);
            for end in [straight_on, on_line] {
                canvas.stroke(end - cap, end + cap, width - 1.0, color);
            }
        }
        let (drift, font) = (inspection.drift(inspection.sum()), Font::SMALL.bold());
        let size = vec2(font.width(&drift) + 10.0, font.height());
        let centre = straight_on - way.try_normalize().unwrap_or(-Vec2::Y) * (size / 2.0 + 5.0);
        if self.holds(Rect::around(centre, size)) {
            canvas.tag(centre, &drift, font, theme.good, 1.0);
        }
    }

    /// Each try that leads to a tile of its own.
    fn tries(&self, canvas: &Canvas, sliding: &Sliding) -> Vec<Try> {
        let (theme, slides) = (canvas.theme, &sliding.slides);
        let is_new = |index: usize| {
            slides[index].to != sliding.at
                && slides[..index].iter().all(|it| it.to != slides[index].to)
        };
        let color = |index: usize| match slides[index].objection {
            _ if index > self.part => theme.faint_text.faded(0.6),
            Some(_) => theme.bad,
            None => theme.good,
        };
        (0..slides.len())
            .filter(|&it| is_new(it))
            .map(|it| Try {
                number: it + 1,
                to: slides[it].to,
                color: color(it),
                is_refused: it <= self.part && slides[it].objection.is_some(),
            })
            .collect()
    }

    fn draw_arrows(&self, canvas: &mut Canvas, sliding: &Sliding) {
        let projection = self.projection;
        for Try { to, color, .. } in self.tries(canvas, sliding) {
            let width = (projection.tile * 0.08).max(1.5);
            canvas.frame(projection.rect(to).inset(1.0, 1.0), width * 0.6, color);
            canvas.stroke(projection.centre(sliding.at), projection.centre(to), width, color);
        }
    }

    /// A try that is refused is struck out, so that colour is not the only sign.
    fn draw_tries(&self, canvas: &mut Canvas, sliding: &Sliding) {
        for Try { number, to, color, is_refused } in self.tries(canvas, sliding) {
            if is_refused {
                let (centre, arm) = (self.projection.centre(to), self.projection.tile * 0.42);
                for arm in [vec2(arm, arm), vec2(arm, -arm)] {
                    canvas.stroke(centre - arm, centre + arm, (arm.x * 0.2).max(1.5), color);
                }
            }
            self.badge(canvas, to, number, color, canvas.theme.panel);
        }
    }

    /// The square of all that it can reach in the time that it has.
    fn draw_reach(&self, canvas: &mut Canvas, interception: &Interception) {
        let Some(look) = interception.looks.get(self.part) else { return };
        let (projection, color) = (self.projection, canvas.theme.accent);
        let side = Vec2::splat((2 * look.time() + 1) as f32 * projection.tile);
        let square = Rect::around(projection.centre(interception.from), side);
        if let Some(shown) = square.overlap(projection.board_rect(&self.bench.scene.grid)) {
            canvas.fill(shown, color.faded(0.14));
            canvas.frame(shown, 1.5, color);
        }
        canvas.mark(Art::Ring, square.centre(), projection.tile.max(12.0), color);
    }

    fn draw_looks(&self, canvas: &mut Canvas, interception: &Interception) {
        let theme = canvas.theme;
        for (index, look) in interception.looks.iter().enumerate().take(self.part + 1) {
            let color = if index + 1 == interception.looks.len() { theme.good } else { theme.bad };
            self.badge(canvas, look.tile, index, color, theme.panel);
        }
    }

    fn draw_lane(&self, canvas: &mut Canvas, standoff: &Standoff) {
        let color = Looks::of(Kind::Charger).color;
        // The count floats above the charger, where it would cover the nearest numbers.
        let is_clear = |tile| {
            let apart = self.projection.centre(tile) - self.projection.centre(standoff.at);
            standoff.count == 0 || apart.x.abs() > 26.0 || apart.y.abs() > 60.0
        };
        for (&tile, number) in standoff.lane.iter().zip(1..).filter(|(tile, _)| is_clear(**tile)) {
            self.badge(canvas, tile, number, color, Color::BLACK);
        }
    }

    /// The tiles in sight that the search has come to, with their distances.
    fn reached(&self, descent: &Descent) -> impl Iterator<Item = (Pos, u32)> {
        let ring = descent.ring(self.part).unwrap_or(u32::MAX);
        let tiles = self.projection.tiles_in_sight(&self.bench.scene.grid, MOST_TINTED).into_iter();
        tiles.filter_map(move |tile| Some((tile, descent.distance(tile).filter(|&it| it <= ring)?)))
    }

    /// From the prey's colour to the tracker's, in bands. The ring that is being made is lit.
    fn draw_rings(&self, canvas: &mut Canvas, descent: &Descent) {
        let (ring, farthest) = (descent.ring(self.part), descent.steps.unwrap_or(20).max(8));
        let lightness = if canvas.theme.is_dark { 0.47 } else { 0.83 };
        for (tile, steps) in self.reached(descent) {
            let hue = 220.0 + 120.0 * (steps as f32 / farthest as f32).min(1.2);
            let band = Color::mixed(lightness + (steps % 2) as f32 * 0.045, 0.1, hue);
            let opacity = if descent.steps.is_some_and(|it| steps > it) { 0.3 } else { 0.9 };
            self.tint(canvas, tile, if ring == Some(steps) { DOT } else { band.faded(opacity) });
        }
    }

    fn draw_distances(&self, canvas: &mut Canvas, descent: &Descent) {
        let (projection, theme, ring) = (self.projection, canvas.theme, descent.ring(self.part));
        let route: FxHashSet<Pos> = match ring {
            None => descent.route().take(MOST_TINTED).filter(|&it| projection.shows(it)).collect(),
            Some(_) => FxHashSet::default(),
        };
        if ring.is_none() {
            for &way in &descent.ways {
                let color = if Some(way) == descent.chosen { theme.gold } else { theme.bad };
                canvas.frame(projection.rect(way), (projection.tile * 0.05).max(1.5), color);
            }
            canvas.frame(projection.rect(descent.at), 1.5, theme.text);
        }
        for (tile, steps) in self.reached(descent) {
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

    /// A number on a disc, which takes the place of a dot.
    fn badge(&self, canvas: &mut Canvas, tile: Pos, number: usize, disc: Color, ink: Color) {
        let (centre, side) = (self.projection.centre(tile), self.projection.tile);
        if self.is_bare(tile) && side >= 2.0 {
            canvas.mark(Art::Disc, centre, side.min(11.0 + side * 0.42), disc);
            self.number(canvas, tile, number, ink);
        }
    }

    /// As large as its tile allows, and not at all if that is too small.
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
            && self.is_bare(tile)
            && self.holds(Rect::around(rect.centre(), vec2(font.width(&text), font.height())))
        {
            canvas.text(rect, Align::Centre, &text, font, ink);
        }
    }

    /// Whether `tile` is in sight, with no creature on it.
    fn is_bare(&self, tile: Pos) -> bool {
        let board = self.bench.board();
        self.projection.shows(tile)
            && board.prey() != tile
            && board.predators().iter().all(|it| it.at() != tile)
    }

    /// Words that the edge would cut are left out.
    fn holds(&self, words: Rect) -> bool {
        words.overlap(self.projection.area) == Some(words)
    }
}
