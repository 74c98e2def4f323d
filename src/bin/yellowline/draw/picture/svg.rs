//! A canvas as SVG 1.1. Each drawing and each glyph is defined once and then reused. Text is
//! written as outlines, so a viewer needs no font.

use crate::draw::paint::{Canvas, Color, Drawing, Font, Item, Rect, Sprite, TileColors};
use fnv::FnvHasher;
use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::hash::Hasher;
use yellowline::job::pause;
use yellowline::rules::{Pos, Terrain};

/// A path of tiles ends with the row that takes it past this many bytes, since libxml2 refuses a
/// document with many long attributes.
const MAX_PATH_BYTES: usize = 4000;
const ROWS_BETWEEN_PAUSES: i32 = 32;
/// Stands for the prefix of the ids until that is known. It occurs nowhere else in a document.
const ID_PREFIX: char = '\0';

pub async fn document(canvas: &Canvas) -> String {
    let bounds = canvas.bounds.in_pixels(canvas.scale);
    let mut writer = Writer { scale: canvas.scale, bounds, ..Writer::default() };
    writer.rect(bounds, 0.0, canvas.background);
    for item in &canvas.items {
        writer.add(item).await;
    }
    writer.clip_to(bounds);
    let Writer { definitions, body, .. } = writer;
    let (Vec2 { x, y }, [width, height]) = (bounds.min, bounds.size().to_array());
    let document = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
        width=\"{width}\" height=\"{height}\" viewBox=\"{x} {y} {width} {height}\">\n\
        <defs>\n{definitions}</defs>\n{body}</svg>\n"
    );
    // Ids are global in an HTML page, so two pictures that are pasted into one must not share any.
    // A hash of the content makes them differ, while the same picture still gives the same bytes.
    let mut hasher = FnvHasher::default();
    hasher.write(document.as_bytes());
    document.replace(ID_PREFIX, &format!("y{:08x}-", hasher.finish() >> 32))
}

/// Something that goes in `<defs>`.
#[derive(PartialEq, Eq, Hash)]
enum Definition {
    /// A drawing and its tint.
    Drawing(Drawing, Color),
    /// A glyph, as its path data.
    Glyph(String),
    /// A clipping rectangle, as its attributes.
    Clip(String),
}

/// A document being written. Lengths are in the pixels of the PNG of the same canvas, so that edges
/// are equally sharp at that size.
#[derive(Default)]
struct Writer {
    scale: f32,
    bounds: Rect,
    clip: Option<Rect>,
    ids: FxHashMap<Definition, usize>,
    definitions: String,
    body: String,
}

impl Writer {
    async fn add(&mut self, item: &Item) {
        let scale = self.scale;
        match *item {
            Item::Clip(rect) => self.clip_to(rect.in_pixels(scale)),
            Item::Fill { rect, color } => self.rect(rect.in_pixels(scale), 0.0, color),
            Item::Rounded { rect, radius, color } => {
                self.rect(rect.in_pixels(scale), radius * scale, color)
            }
            Item::Stroke { from, to, width, color } => self.line(format_args!(
                r#"<path d="M{}L{}" stroke="{color}" stroke-width="{}"{}/>"#,
                Xy(from * scale),
                Xy(to * scale),
                Decimal(width * scale),
                Opacity(color)
            )),
            Item::Sprite(sprite) => self.sprite(sprite.in_pixels(scale)),
            Item::Text { ref text, font, rect, color } => self.text(text, font, rect, color),
            Item::Tiles { ref terrain, colors, rect } => {
                self.tiles(terrain, colors, rect.in_pixels(scale)).await
            }
            Item::CachedLayer { .. } => {}
        }
    }

    fn line(&mut self, element: fmt::Arguments) {
        _ = writeln!(self.body, "{element}");
    }

    /// Adds `definition` unless it is there already, and returns its id.
    fn define(&mut self, definition: Definition) -> String {
        let next = self.ids.len();
        let number = *self.ids.entry(definition).or_insert_with_key(|definition| {
            let id = format!("{ID_PREFIX}{next}");
            self.definitions += &match definition {
                Definition::Drawing(drawing, tint) => drawing.definition(&id, *tint),
                Definition::Glyph(path) => format!(r#"<path id="{id}" d="{path}"/>"#),
                Definition::Clip(at) => format!(r#"<clipPath id="{id}"><rect {at}/></clipPath>"#),
            };
            self.definitions.push('\n');
            next
        });
        format!("{ID_PREFIX}{number}")
    }

    fn clip_to(&mut self, rect: Rect) {
        if self.clip.take().is_some() {
            self.line(format_args!("</g>"));
        }
        if rect != self.bounds {
            let id = self.define(Definition::Clip(rect_attributes(rect)));
            self.line(format_args!(r#"<g clip-path="url(#{id})">"#));
            self.clip = Some(rect);
        }
    }

    fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        let radius = Decimal(radius.min(rect.size().min_element() / 2.0));
        let (place, opacity_attribute) = (rect_attributes(rect), Opacity(color));
        self.line(format_args!(
            r#"<rect {place} rx="{radius}" fill="{color}"{opacity_attribute}/>"#
        ));
    }

    fn sprite(&mut self, Sprite { drawing, centre, side, stretch, rotation, tint }: Sprite) {
        let id = self.define(Definition::Drawing(drawing, tint.opaque()));
        let rotation =
            (rotation != 0.0).then(|| format!(" rotate({})", Decimal(rotation.to_degrees())));
        self.line(format_args!(
            r##"<use xlink:href="#{id}" transform="translate({}){} scale({})"{}/>"##,
            Xy(centre),
            rotation.unwrap_or_default(),
            Xy(stretch * side / Drawing::SIDE),
            Opacity(tint)
        ));
    }

    fn text(&mut self, text: &str, font: Font, rect: Rect, color: Color) {
        let corner = Xy((rect.min * self.scale).round());
        let opacity_attribute = Opacity(color);
        self.line(format_args!(
            r#"<g transform="translate({corner})" fill="{color}"{opacity_attribute}>"#
        ));
        for glyph in font.outlines(text, self.scale) {
            let id = self.define(Definition::Glyph(glyph.path));
            self.line(format_args!(
                r##"<use xlink:href="#{id}" transform="translate({}) scale({size} -{size})"/>"##,
                Xy(glyph.origin),
                size = glyph.size
            ));
        }
        self.line(format_args!("</g>"));
    }

    /// Draws the floor as one rectangle, and on it each visible run of tiles of another colour.
    async fn tiles(&mut self, terrain: &Terrain, colors: TileColors, board: Rect) {
        let Some(shown) = board.overlap(self.clip.unwrap_or(self.bounds)) else { return };
        let grid = terrain.grid();
        let tile = board.size() / vec2(grid.width() as f32, grid.height() as f32);
        let [first, last] = [shown.min, shown.max].map(|corner| {
            let at = (corner - board.min) / tile;
            grid.clamp(Pos::new(at.x as i32, at.y as i32))
        });
        self.rect(shown, 0.0, colors.floor());
        self.line(format_args!(
            r#"<g transform="translate({}) scale({} {})" shape-rendering="crispEdges">"#,
            Xy(board.min),
            tile.x,
            tile.y
        ));
        let mut paths: BTreeMap<[u8; 4], String> = BTreeMap::new();
        for y in first.y..=last.y {
            let row = (first.x..=last.x).map(|x| colors.at(Pos::new(x, y), terrain));
            let mut x = first.x as usize;
            for run in Vec::from_iter(row).chunk_by(PartialEq::eq) {
                let (color, length) = (run[0], run.len());
                if color != colors.floor() {
                    let path = paths.entry(color.0).or_default();
                    _ = write!(path, "M{x} {y}h{length}v1H{x}z");
                }
                x += length;
            }
            let is_due = |_: &_, path: &mut String| path.len() > MAX_PATH_BYTES || y == last.y;
            for (color, path) in paths.extract_if(.., is_due) {
                self.line(format_args!(r#"<path fill="{}" d="{path}"/>"#, Color(color)));
            }
            if y % ROWS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        self.line(format_args!("</g>"));
    }
}

fn rect_attributes(rect: Rect) -> String {
    let (Vec2 { x, y }, [width, height]) = (rect.min, rect.size().to_array());
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// Displays a number with at most three decimals.
struct Decimal(f32);

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 1000.0).round() / 1000.0).fmt(f)
    }
}

/// Displays a point as `x y`.
struct Xy(Vec2);

impl Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Decimal(self.0.x), Decimal(self.0.y))
    }
}

/// Displays the `opacity` attribute for a colour, or nothing if it is opaque.
struct Opacity(Color);

impl Display for Opacity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opacity = self.0.opacity();
        if opacity < 1.0 { write!(f, r#" opacity="{}""#, Decimal(opacity)) } else { Ok(()) }
    }
}
