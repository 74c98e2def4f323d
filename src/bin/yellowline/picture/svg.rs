//! A canvas as SVG 1.1. Each figure and each letter is defined once, and no font is named.

use crate::paint::{Canvas, Color, Figure, Font, Item, Rect, Sprite, TileColors};
use fnv::FnvHasher;
use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::hash::Hasher;
use yellowline::job::pause;
use yellowline::rules::{Pos, Terrain};

/// A path ends with the row that takes it past so many bytes. libxml2 refuses many long ones.
const LONGEST_PATH: usize = 4000;
const ROWS_AT_ONCE: i32 = 32;
/// Stands for the prefix of the ids until that is known. It occurs nowhere else in a document.
const ID_PREFIX: char = '\0';

pub async fn document(canvas: &Canvas) -> String {
    let bounds = canvas.bounds.in_pixels(canvas.scale);
    let mut sheet = Sheet { scale: canvas.scale, bounds, ..Sheet::default() };
    sheet.rect(bounds, 0.0, canvas.background);
    for item in &canvas.items {
        sheet.add(item).await;
    }
    sheet.clip_to(bounds);
    let Sheet { definitions, body, .. } = sheet;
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

#[derive(PartialEq, Eq, Hash)]
enum Definition {
    /// With its tint.
    Figure(Figure, Color),
    /// By its path.
    Letter(String),
    /// By its place.
    Clip(String),
}

/// Lengths are in the pixels of the PNG, so that edges are as sharp at that size.
#[derive(Default)]
struct Sheet {
    scale: f32,
    bounds: Rect,
    clip: Option<Rect>,
    ids: FxHashMap<Definition, usize>,
    definitions: String,
    body: String,
}

impl Sheet {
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
                Short(width * scale),
                Fading(color)
            )),
            Item::Sprite(sprite) => self.sprite(sprite.in_pixels(scale)),
            Item::Text { ref text, font, rect, color } => self.text(text, font, rect, color),
            Item::Tiles { ref terrain, colors, rect } => {
                self.tiles(terrain, colors, rect.in_pixels(scale)).await
            }
            Item::Inset { .. } => {}
        }
    }

    fn line(&mut self, element: fmt::Arguments) {
        _ = writeln!(self.body, "{element}");
    }

    /// Gives its id.
    fn define(&mut self, definition: Definition) -> String {
        let next = self.ids.len();
        let number = *self.ids.entry(definition).or_insert_with_key(|definition| {
            let id = format!("{ID_PREFIX}{next}");
            self.definitions += &match definition {
                Definition::Figure(figure, tint) => figure.definition(&id, *tint),
                Definition::Letter(path) => format!(r#"<path id="{id}" d="{path}"/>"#),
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
            let id = self.define(Definition::Clip(placed(rect)));
            self.line(format_args!(r#"<g clip-path="url(#{id})">"#));
            self.clip = Some(rect);
        }
    }

    fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        let radius = Short(radius.min(rect.size().min_element() / 2.0));
        let (place, fading) = (placed(rect), Fading(color));
        self.line(format_args!(r#"<rect {place} rx="{radius}" fill="{color}"{fading}/>"#));
    }

    fn sprite(&mut self, Sprite { figure, centre, side, stretch, turn, tint }: Sprite) {
        let id = self.define(Definition::Figure(figure, tint.opaque()));
        let turn = (turn != 0.0).then(|| format!(" rotate({})", Short(turn.to_degrees())));
        self.line(format_args!(
            r##"<use xlink:href="#{id}" transform="translate({}){} scale({})"{}/>"##,
            Xy(centre),
            turn.unwrap_or_default(),
            Xy(stretch * side / Figure::SIDE),
            Fading(tint)
        ));
    }

    fn text(&mut self, text: &str, font: Font, rect: Rect, color: Color) {
        let corner = Xy((rect.min * self.scale).round());
        let fading = Fading(color);
        self.line(format_args!(r#"<g transform="translate({corner})" fill="{color}"{fading}>"#));
        for letter in font.letters(text, self.scale) {
            let id = self.define(Definition::Letter(letter.path));
            self.line(format_args!(
                r##"<use xlink:href="#{id}" transform="translate({}) scale({size} -{size})"/>"##,
                Xy(letter.origin),
                size = letter.size
            ));
        }
        self.line(format_args!("</g>"));
    }

    /// The floor, and on it the runs of other colours that are in sight.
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
            let is_due = |_: &_, path: &mut String| path.len() > LONGEST_PATH || y == last.y;
            for (color, path) in paths.extract_if(.., is_due) {
                self.line(format_args!(r#"<path fill="{}" d="{path}"/>"#, Color(color)));
            }
            if y % ROWS_AT_ONCE == 0 {
                pause().await;
            }
        }
        self.line(format_args!("</g>"));
    }
}

fn placed(rect: Rect) -> String {
    let (Vec2 { x, y }, [width, height]) = (rect.min, rect.size().to_array());
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// A number with no more digits than can be seen.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 1000.0).round() / 1000.0).fmt(f)
    }
}

struct Xy(Vec2);

impl Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Short(self.0.x), Short(self.0.y))
    }
}

/// The attribute for a colour's opacity, if it needs one.
struct Fading(Color);

impl Display for Fading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opacity = self.0.opacity();
        if opacity < 1.0 { write!(f, r#" opacity="{}""#, Short(opacity)) } else { Ok(()) }
    }
}
