//! Measuring, fitting and rasterising text.

use super::Bitmap;
use super::typefaces::{Face, face_for};
use ab_glyph::{Font as _, GlyphId, OutlineCurve, Point, PxScaleFont, ScaleFont, point};
use glam::{Vec2, vec2};

/// A text style: a size in units, and a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    size: u8,
    bold: bool,
}

/// A glyph laid out in a line. `left` and `right` are where its advance begins and ends.
struct PlacedGlyph {
    face: PxScaleFont<Face>,
    id: GlyphId,
    /// The offset of its character in the text.
    byte: usize,
    left: f32,
    right: f32,
}

/// A glyph's outline and its place in the line, for an SVG.
pub struct GlyphOutline {
    /// SVG path data in font units, with y running up.
    pub path: String,
    pub origin: Vec2,
    /// Pixels per font unit.
    pub size: f32,
}

impl Font {
    pub const TINY: Self = Self { size: 9, bold: false };
    pub const SMALL: Self = Self { size: 12, bold: false };
    pub const BODY: Self = Self { size: 14, bold: false };
    pub const TITLE: Self = Self { size: 19, bold: true };
    pub const BANNER: Self = Self { size: 30, bold: true };
    pub const LOGO: Self = Self { size: 64, bold: true };

    pub const fn bold(self) -> Self {
        // The bold typeface looks smaller than the regular one at the same size.
        Self { bold: true, size: self.size + 1 }
    }

    /// The height of one line.
    pub fn height(self) -> f32 {
        (f32::from(self.size) * if self.bold { 1.25 } else { 1.35 }).round()
    }

    pub fn width(self, text: &str) -> f32 {
        self.lay_out(text, 1.0).last().map_or(0.0, |glyph| glyph.right.ceil())
    }

    /// This heading font, or a smaller one if `text` needs that to fit in `width`.
    pub fn shrunk_for(self, text: &str, width: f32) -> Self {
        let fitting = [self, Self::BODY.bold()].into_iter().find(|it| it.width(text) <= width);
        fitting.unwrap_or(Self::SMALL.bold())
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn fit(self, text: &str, width: f32) -> String {
        if self.first_overflow(text, width).is_none() {
            return text.into();
        }
        let end = self.first_overflow(text, width - self.width("…")).unwrap_or(0);
        if end == 0 { String::new() } else { format!("{}…", text[..end].trim_end()) }
    }

    /// `text` word-wrapped to `width`, in no more than `max_lines` lines. The last may end in an
    /// ellipsis.
    pub fn wrap(self, mut text: &str, width: f32, max_lines: usize) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(past) =
            self.first_overflow(text, width).filter(|_| lines.len() + 1 < max_lines)
        {
            let end = text[..text.ceil_char_boundary(past + 1)].rfind(' ').unwrap_or(past);
            lines.push(text[..end].into());
            text = text[end..].trim_start();
        }
        lines.extend((!text.is_empty()).then(|| self.fit(text, width)));
        lines
    }

    /// One line of `text` in white, at `scale` pixels per unit, with its capitals centred in
    /// height.
    pub fn bitmap(self, text: &str, scale: f32) -> Bitmap {
        let width = (self.width(text) * scale) as usize + 2;
        let height = (self.height() * scale).round() as usize;
        let baseline = self.baseline(scale);
        let mut coverage = vec![0_u8; width * height];
        for placed in self.lay_out(text, scale) {
            let face = placed.face;
            let glyph = placed.id.with_scale_and_position(face.scale, point(placed.left, baseline));
            let Some(outline) = face.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = (corner.x + x as f32, corner.y + y as f32);
                if (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y) {
                    // Blending is not linear in light, which would leave thin strokes too faint.
                    let pixel = &mut coverage[y as usize * width + x as usize];
                    *pixel = pixel.saturating_add((cover.powf(0.8) * 255.0) as u8);
                }
            });
        }
        let pixels = coverage.into_iter().map(|cover| [255, 255, 255, cover]).collect();
        Bitmap { width, pixels, offset: Vec2::ZERO }
    }

    /// What [`Font::bitmap`] would draw, as outlines.
    pub fn outlines(self, text: &str, scale: f32) -> impl Iterator<Item = GlyphOutline> {
        self.lay_out(text, scale).filter_map(move |PlacedGlyph { face, id, left, .. }| {
            let path = svg_path(&face.font.outline(id)?.curves);
            Some(GlyphOutline {
                path,
                origin: vec2(left, self.baseline(scale)),
                size: face.h_scale_factor(),
            })
        })
    }

    /// The distance in pixels from the top of a line to its baseline.
    fn baseline(self, scale: f32) -> f32 {
        const CAPITAL_HEIGHT: f32 = 0.715;
        let height = (self.height() * scale).round();
        ((height + CAPITAL_HEIGHT * f32::from(self.size) * scale) / 2.0).round()
    }

    /// The byte offset in `text` of the first character that does not fit in `width`.
    fn first_overflow(self, text: &str, width: f32) -> Option<usize> {
        self.lay_out(text, 1.0).find(|glyph| glyph.right > width + 0.01).map(|glyph| glyph.byte)
    }

    fn face(self, symbol: char, scale: f32) -> PxScaleFont<Face> {
        let face = face_for(symbol, self.bold);
        let em = face.units_per_em().unwrap_or(1000.0);
        face.as_scaled(f32::from(self.size) * scale * face.height_unscaled() / em)
    }

    /// Lays `text` out from left to right, with kerning.
    fn lay_out(self, text: &str, scale: f32) -> impl Iterator<Item = PlacedGlyph> {
        let (mut right, mut previous) = (0.0, None::<(Face, GlyphId)>);
        // Joiners and variation selectors only tell how to draw their neighbours.
        let shows = |(_, symbol): &(_, char)| !matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
        text.char_indices().filter(shows).map(move |(byte, symbol)| {
            let face = self.face(symbol, scale);
            let id = face.glyph_id(symbol);
            let before =
                previous.replace((face.font, id)).filter(|it| std::ptr::eq(it.0, face.font));
            let left = right + before.map_or(0.0, |(_, before)| face.kern(before, id));
            right = left + face.h_advance(id);
            PlacedGlyph { face, id, byte, left, right }
        })
    }
}

fn svg_path(curves: &[OutlineCurve]) -> String {
    let (mut path, mut pen) = (String::new(), None);
    let pair = |Point { x, y }: &Point| format!("{x} {y}");
    for curve in curves {
        let (start, command, points) = match *curve {
            OutlineCurve::Line(start, end) => (start, "L", vec![end]),
            OutlineCurve::Quad(start, control, end) => (start, "Q", vec![control, end]),
            OutlineCurve::Cubic(start, first, second, end) => {
                (start, "C", vec![first, second, end])
            }
        };
        if pen != Some(start) {
            path += &format!("M{}", pair(&start));
        }
        path += &format!("{command}{}", Vec::from_iter(points.iter().map(pair)).join(" "));
        pen = points.last().copied();
    }
    path
}
