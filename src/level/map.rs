//! Imports the `.map` files of the Moving AI pathfinding benchmarks.

use super::clean_text::CleanText;
use super::error::quoted;
use super::text_line::TextLine;
use super::{Level, TextError};
use crate::rules::{Cell, Direction, DistanceMap, Grid, Kind, Pos, Setup, Tile};
use std::sync::Arc;

impl Level {
    /// Reads a Moving AI map. The prey and one line predator are put far apart, in the largest
    /// connected region of floor.
    pub fn from_map(text: &str) -> Result<Self, TextError> {
        CleanText::new(text).parse(parse_map)
    }
}

fn parse_map(text: &str) -> Result<Level, TextError> {
    let mut lines = TextLine::all(text).peekable();
    lines.next_if(|&line| header_value(line, "type").is_ok());
    let width_first = lines.peek().is_some_and(|&line| header_value(line, "width").is_ok());
    let ends_early = |wanted: &str| {
        let advice = "check that the file is whole and its height is right";
        TextLine::last(text).error_at(0, format!("the map ends before {wanted}"), advice)
    };
    let mut header = |key: &str| {
        let line = lines.next().ok_or_else(|| ends_early(&format!("its \"{key}\" line")))?;
        Ok::<_, TextError>((line, header_value(line, key)?))
    };
    let mut side_named = |key| header(key).and_then(|(line, value)| parse_side(line, value));
    let (width, height) = if width_first {
        (side_named("width")?, side_named("height")?)
    } else {
        let height = side_named("height")?;
        (side_named("width")?, height)
    };
    let (map_line, _) = header("map")?;
    let mut grid = Grid::new(width, height);
    for y in 0..height {
        let row = lines.next().ok_or_else(|| ends_early(&format!("row {} of {height}", y + 1)))?;
        parse_row(row, y, &mut grid)?;
    }
    if let Some(extra) = lines.next() {
        let cause = format!("more rows than the height of {height}");
        return Err(extra.error_at(0, cause, "correct the height, or remove the extra rows"));
    }
    let advice = "a chase needs two passable tiles side by side";
    place_pieces(grid)
        .map(Level::new)
        .ok_or_else(|| map_line.error_at(0, "too little floor", advice))
}

/// Whether `text` starts like a map. This is true of a broken map too, so that it gets a map's
/// error message.
pub(crate) fn is_map(text: &str) -> bool {
    let first_lines = TextLine::all(text).take(8);
    let is_header =
        |line| ["type", "height", "width", "map"].iter().any(|key| header_value(line, key).is_ok());
    // A single header word could be a level's title, such as "Map of doom". So one line counts
    // only if its value is right too.
    let is_exact = |line| {
        let is_side = |key| header_value(line, key).is_ok_and(|value| value.parse::<u32>().is_ok());
        let is_type =
            header_value(line, "type").is_ok_and(|value| value.eq_ignore_ascii_case("octile"));
        is_type || is_side("height") || is_side("width")
    };
    first_lines.clone().take(1).any(is_exact)
        || first_lines.filter(|&line| is_header(line)).count() > 1
}

/// Refuses a map where a level is needed, and says which commands open it.
pub(super) fn check_not_map(text: &str) -> Result<(), TextError> {
    let Some(first) = TextLine::all(text).next().filter(|_| is_map(text)) else { return Ok(()) };
    let advice = "open its file with `yellowline lab` or `yellowline edit`";
    Err(first.error_at(0, "this is a Moving AI map", advice))
}

/// The value on a header line such as `height 12`, which must start with `key`.
fn header_value<'a>(line: TextLine<'a>, key: &str) -> Result<&'a str, TextError> {
    let (word, value) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
    if !word.eq_ignore_ascii_case(key) {
        let advice = "a map opens with the lines: type octile, height H, width W, map";
        return Err(line.error_at(
            0,
            format!("expected \"{key}\", found {}", quoted(line.text)),
            advice,
        ));
    }
    Ok(value.trim_start())
}

fn parse_side(line: TextLine, value: &str) -> Result<i32, TextError> {
    Grid::parse_side(value).ok_or_else(|| {
        let advice = format!("write a whole number from 1 to the limit of {}", Grid::MAX_SIDE);
        let cause = format!("{} is not a side", quoted(value));
        line.error_at(line.width() - value.chars().count(), cause, advice)
    })
}

fn parse_row(row: TextLine, y: i32, grid: &mut Grid) -> Result<(), TextError> {
    let width = grid.width() as usize;
    if row.width() != width {
        let cause = format!("this row is {} tiles long, and the width is {width}", row.width());
        return Err(row.error_at(row.width().min(width), cause, "correct the row or the width"));
    }
    for (x, symbol) in row.text.chars().enumerate() {
        match symbol.to_ascii_uppercase() {
            '.' | 'G' | 'S' | 'E' => {}
            '@' | 'O' | 'T' | 'W' => grid.set(Pos::new(x as i32, y), Tile::Wall),
            _ => {
                let advice = "use . G S E for passable tiles and @ O T W for the others";
                return Err(row.error_at(x, format!("{symbol:?} is not a map tile"), advice));
            }
        }
    }
    Ok(())
}

/// Puts the predator and the prey far apart, by two breadth-first searches: the predator as far as
/// possible from some tile, and the prey as far as possible from the predator.
fn place_pieces(grid: Grid) -> Option<Setup> {
    let grid = Arc::new(grid);
    let farthest_from = |start| {
        let walk = DistanceMap::new(&grid, [start], Tile::is_walkable);
        grid.places().max_by_key(|&pos| walk.to(pos))
    };
    let predator = farthest_from(tile_in_largest_region(&grid)?)?;
    let prey = farthest_from(predator)?;
    let mut setup = Setup::new(Arc::unwrap_or_clone(grid), prey);
    setup.put(predator, Cell::Predator(Kind::Line)).then_some(setup)
}

/// A tile of the largest connected region of floor, found by flood fill.
fn tile_in_largest_region(grid: &Grid) -> Option<Pos> {
    let mut unvisited = grid.clone();
    let mut stack = Vec::new();
    grid.find(Tile::Floor).max_by_key(|&start| {
        let mut size = 0;
        stack.push(start);
        while let Some(pos) = stack.pop() {
            if unvisited.get(pos) == Tile::Floor {
                unvisited.set(pos, Tile::Wall);
                size += 1;
                stack.extend(Direction::ALL.map(|direction| pos + direction.offset()));
            }
        }
        size
    })
}
