//! The graphs on the lab's explanation panel: Bresenham's error term, and the interceptor's search
//! for a meeting point.

use crate::draw::board::Appearance;
use crate::draw::paint::{Align, Art, Canvas, Color, Font, Rect};
use glam::{Vec2, vec2};
use yellowline::lab::{Candidate, LineLesson};
use yellowline::rules::Kind;

/// The most steps that the error graph shows. A longer line is shown a page at a time.
const MAX_STEPS: usize = 24;

/// Maps a graph's values to the canvas.
struct Plot {
    area: Rect,
    min_value: Vec2,
    max_value: Vec2,
}

impl Plot {
    fn place(&self, x: f32, y: f32) -> Vec2 {
        let share =
            (vec2(x, y) - self.min_value) / (self.max_value - self.min_value).max(Vec2::ONE);
        self.area.min + vec2(share.x, 1.0 - share.y) * self.area.size()
    }
}

/// Graphs the error term `E` step by step. The right-hand axis gives the drift that it stands for.
pub fn draw_error(canvas: &mut Canvas, area: Rect, line: &LineLesson, part: usize) {
    let (theme, n) = (canvas.theme, line.length() as f32);
    canvas.rounded(area, 8.0, theme.background);
    let mut inner = area.inset(5.0, 9.0);
    let font = if area.height() > 80.0 { Font::SMALL } else { Font::TINY };
    let levels = [
        (0.0, "E = 0".into(), "½"),
        (-n, format!("−{n}"), "0"),
        (-2.0 * n, format!("−{}", 2.0 * n), "−½"),
    ];
    let errors = inner.cut_left(font.width("E = 0").max(font.width(&levels[2].1)) + 4.0);
    let drifts = inner.cut_right(font.width("drift") + 4.0);
    let first = (line.number - 1) / MAX_STEPS * MAX_STEPS;
    let plot = Plot {
        area: inner.inset(2.0, 0.0),
        min_value: vec2(first as f32, -2.0 * n),
        max_value: vec2(first as f32 + n.min(MAX_STEPS as f32), (line.step.added as f32).max(n)),
    };
    let beside =
        |band: Rect, y| Rect::around(vec2(band.centre().x, y), vec2(band.width(), font.height()));
    canvas.text(beside(drifts, inner.min.y - 2.0), Align::Right, "drift", font, theme.good);
    for (error, name, drift) in levels {
        let y = plot.place(0.0, error).y;
        let color = if error == 0.0 { theme.gold } else { theme.raised };
        canvas.stroke(vec2(inner.min.x, y), vec2(inner.max.x, y), 1.0, color);
        if plot.place(0.0, error - n).y - y >= font.height() - 1.0 || error == 0.0 {
            canvas.text(beside(errors, y), Align::Left, &name, font, theme.faint_text);
            canvas.text(beside(drifts, y), Align::Right, drift, font, theme.good);
        }
    }
    let color = Appearance::of(Kind::Line).line_color(theme);
    for (step, number) in line.steps().zip(1..).skip(first).take(MAX_STEPS) {
        let (x, sum) = (number as f32, (step.before + step.added) as f32);
        let points = [
            plot.place(x - 1.0, step.before as f32),
            plot.place(x, sum),
            plot.place(x, sum - step.removed as f32),
        ];
        let opacity = if number < line.number { 1.0 } else { 0.3 };
        draw_curve(canvas, &points, 1.6, color.faded(opacity));
        if number == line.number {
            let shown = usize::from(line.has_added(part)) + usize::from(line.has_landed(part));
            draw_curve(canvas, &points[..=shown], 2.6, theme.text);
            canvas.mark(Art::Disc, points[shown], 8.0, theme.gold);
        }
    }
}

/// For each tile `t` ahead of the prey, graphs the steps that the interceptor needs against the
/// steps that it has time for. It aims where the curves meet.
pub fn draw_interception(canvas: &mut Canvas, area: Rect, candidates: &[Candidate], part: usize) {
    let (theme, font) = (canvas.theme, Font::SMALL);
    canvas.rounded(area, 8.0, theme.background);
    let mut inner = area.inset(8.0, 3.0);
    let (legend, x_axis) = (inner.cut_top(font.height()), inner.cut_bottom(font.height()));
    let max_value =
        candidates.iter().map(|candidate| candidate.reach.max(candidate.time())).max().unwrap_or(0)
            + 1;
    let mut y_axis = inner.cut_left(font.width(&max_value.to_string()) + 6.0);
    let last = candidates.len() - 1;
    let plot = Plot {
        area: inner.inset(3.0, 6.0),
        min_value: Vec2::ZERO,
        max_value: vec2(last as f32, max_value as f32),
    };
    let Rect { min, max } = plot.area;
    draw_curve(canvas, &[min, vec2(min.x, max.y), max], 1.0, theme.faint_text.faded(0.5));
    canvas.text(
        y_axis.cut_top(font.height()),
        Align::Left,
        &max_value.to_string(),
        font,
        theme.faint_text,
    );
    canvas.text(x_axis, Align::Left, "t = 0", font, theme.faint_text);
    canvas.text(x_axis, Align::Right, &format!("t = {last}"), font, theme.faint_text);
    let reach: fn(&Candidate) -> u32 = |candidate| candidate.reach;
    for (value, name, align, color) in [
        (reach, "needs: reach", Align::Left, theme.bad),
        (|candidate| candidate.time(), "has: t + 1", Align::Right, theme.accent),
    ] {
        canvas.text(legend, align, name, font, color);
        let place =
            |candidate: &Candidate| plot.place(candidate.ahead as f32, value(candidate) as f32);
        let points: Vec<Vec2> = candidates[..=part].iter().map(place).collect();
        draw_curve(canvas, &points, 2.2, color);
        canvas.mark(Art::Disc, points[part], 8.0, color);
    }
}

fn draw_curve(canvas: &mut Canvas, points: &[Vec2], width: f32, color: Color) {
    for pair in points.windows(2).filter(|pair| pair[0] != pair[1]) {
        canvas.stroke(pair[0], pair[1], width, color);
    }
}
