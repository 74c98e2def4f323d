//! Importing the `.map` files of the Moving AI grid benchmarks.

use super::error::quoted;
use super::plain::PlainText;
use super::text_line::TextLine;
use super::{Level, TextError};
use crate::rules::{Cell, Direction, Grid, Kind, Pos, Setup, Tile, Walk};
use std::sync::Arc;

impl Level {
    /// Reads a Moving AI map. The prey and one line predator are put far apart, in the largest
    /// stretch of connected floor.
    pub fn from_map(text: &str) -> Result<Self, TextError> {
        PlainText::new(text).read(read_map)
    }
}

fn read_map(text: &str) -> Result<Level, TextError> {
    let mut lines = TextLine::all(text).peekable();
    lines.next_if(|&line| value_of(line, "type").is_ok());
    let width_first = lines.peek().is_some_and(|&line| value_of(line, "width").is_ok());
    let ended = |wanted: &str| {
        let cure = "check that the file is whole and its height is right";
        TextLine::last(text).fault(0, format!("the map ends before {wanted}"), cure)
    };
    let mut header = |key: &str| {
        let line = lines.next().ok_or_else(|| ended(&format!("its \"{key}\" line")))?;
        Ok::<_, TextError>((line, value_of(line, key)?))
    };
    let mut side_named = |key| header(key).and_then(|(line, value)| side(line, value));
    let (width, height) = if width_first {
        (side_named("width")?, side_named("height")?)
    } else {
        let height = side_named("height")?;
        (side_named("width")?, height)
    };
    let (map_line, _) = header("map")?;
    let mut grid = Grid::new(width, height);
    for y in 0..height {
        let row = lines.next().ok_or_else(|| ended(&format!("row {} of {height}", y + 1)))?;
        read_row(row, y, &mut grid)?;
    }
    if let Some(extra) = lines.next() {
        let cause = format!("more rows than the height of {height}");
        return Err(extra.fault(0, cause, "correct the height, or remove the extra rows"));
    }
    let cure = "a chase needs two passable tiles side by side";
    populate(grid).map(Level::new).ok_or_else(|| map_line.fault(0, "too little floor", cure))
}

/// Whether `text` opens the way a map does, even a broken one.
pub(crate) fn is_map(text: &str) -> bool {
    let opening = TextLine::all(text).take(8);
    let is_header =
        |line| ["type", "height", "width", "map"].iter().any(|key| value_of(line, key).is_ok());
    // One line could be a level's title, such as "Map of doom", unless its value fits too.
    let is_exact = |line| {
        let is_side = |key| value_of(line, key).is_ok_and(|value| value.parse::<u32>().is_ok());
        let is_type = value_of(line, "type").is_ok_and(|it| it.eq_ignore_ascii_case("octile"));
        is_type || is_side("height") || is_side("width")
    };
    opening.clone().take(1).any(is_exact) || opening.filter(|&line| is_header(line)).count() > 1
}

/// Refuses a map where only a level will do.
pub(super) fn check_not_map(text: &str) -> Result<(), TextError> {
    let Some(first) = TextLine::all(text).next().filter(|_| is_map(text)) else { return Ok(()) };
    let cure = "open its file with `yellowline lab` or `yellowline edit`";
    Err(first.fault(0, "this is a Moving AI map", cure))
}

fn value_of<'a>(line: TextLine<'a>, key: &str) -> Result<&'a str, TextError> {
    let (word, value) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
    if !word.eq_ignore_ascii_case(key) {
        let cure = "a map opens with the lines: type octile, height H, width W, map";
        return Err(line.fault(
            0,
            format!("expected \"{key}\", found {}", quoted(line.text)),
            cure,
        ));
    }
    Ok(value.trim_start())
}

fn side(line: TextLine, value: &str) -> Result<i32, TextError> {
    Grid::parse_side(value).ok_or_else(|| {
        let cure = format!("write a whole number from 1 to the limit of {}", Grid::MAX_SIDE);
        let cause = format!("{} is not a side", quoted(value));
        line.fault(line.width() - value.chars().count(), cause, cure)
    })
}

fn read_row(row: TextLine, y: i32, grid: &mut Grid) -> Result<(), TextError> {
    let width = grid.width() as usize;
    if row.width() != width {
        let cause = format!("this row is {} tiles long, and the width is {width}", row.width());
        return Err(row.fault(row.width().min(width), cause, "correct the row or the width"));
    }
    for (x, symbol) in row.text.chars().enumerate() {
        match symbol.to_ascii_uppercase() {
            '.' | 'G' | 'S' | 'E' => {}
            '@' | 'O' | 'T' | 'W' => grid.set(Pos::new(x as i32, y), Tile::Wall),
            _ => {
                let cure = "use . G S E for passable tiles and @ O T W for the others";
                return Err(row.fault(x, format!("{symbol:?} is not a map tile"), cure));
            }
        }
    }
    Ok(())
}

fn populate(grid: Grid) -> Option<Setup> {
    let grid = Arc::new(grid);
    let farthest_from = |start| {
        let walk = Walk::new(&grid, [start], Tile::is_walkable);
        grid.places().max_by_key(|&pos| walk.to(pos))
    };
    let predator = farthest_from(in_largest_room(&grid)?)?;
    let prey = farthest_from(predator)?;
    let mut setup = Setup::new(Arc::unwrap_or_clone(grid), prey);
    setup.put(predator, Cell::Predator(Kind::Line)).then_some(setup)
}

/// A tile of the largest stretch of connected floor.
fn in_largest_room(grid: &Grid) -> Option<Pos> {
    let mut unvisited = grid.clone();
    let mut edge = Vec::new();
    grid.find(Tile::Floor).max_by_key(|&start| {
        let mut size = 0;
        edge.push(start);
        while let Some(pos) = edge.pop() {
            if unvisited.get(pos) == Tile::Floor {
                unvisited.set(pos, Tile::Wall);
                size += 1;
                edge.extend(Direction::ALL.map(|direction| pos + direction.offset()));
            }
        }
        size
    })
}
