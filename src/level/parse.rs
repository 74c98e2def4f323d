//! Parses the text of one level: its comments, its keys, and then its rows.

use super::error::quoted;
use super::pack_split::second_prey_error;
use super::quote_marks::check_no_quote_mark;
use super::text_line::TextLine;
use super::title_check::check_not_title;
use super::{Comment, Label, Level, LineKind, TextError, TickInterval, glyph, label};
use crate::rules::{Cell, Grid, Kind, Pos, Setup, Spawn};

const MAX_SIDE: usize = Grid::MAX_SIDE as usize;

pub(super) fn parse_level(text: &str) -> Result<Level, TextError> {
    let mut header = Header::default();
    let mut rows = Vec::new();
    let mut comments = Vec::new();
    let mut comment = String::new();
    for line in TextLine::all(text) {
        let kind = if line.is_comment() {
            comment.extend([line.text, "\n"]);
            continue;
        } else if let Some((key, value)) = line.key_and_value() {
            if let Some(&first) = rows.first() {
                check_not_title(first, &rows[1..])?;
                return Err(line.error_at(
                    0,
                    "a key below the rows",
                    "move it above the first row",
                ));
            }
            header.read(line, key, value)?
        } else {
            check_no_colour_code(line)?;
            check_no_quote_mark(line)?;
            check_limits(line, rows.len())?;
            rows.push(line);
            LineKind::Row(rows.len() as i32 - 1)
        };
        comments.push(Comment { above: kind, text: std::mem::take(&mut comment) });
    }
    if rows.is_empty() {
        let advice = "draw the board with one line of tiles per row, such as @..L";
        return Err(TextLine::last(text).error_at(0, "there are no rows", advice));
    }
    comments.push(Comment { above: LineKind::Row(rows.len() as i32), text: comment });
    comments.retain(|comment| !comment.text.is_empty());
    comments.sort_by_key(|comment| comment.above);
    let Header { name, tip, tick, .. } = header;
    Ok(Level { name, tip, tick, setup: parse_rows(&rows)?, comments: comments.into() })
}

/// The values of the keys above the rows.
#[derive(Default)]
struct Header {
    name: Label,
    tip: Label,
    tick: TickInterval,
    seen: Vec<LineKind>,
}

impl Header {
    fn read(&mut self, line: TextLine, key: &str, value: &str) -> Result<LineKind, TextError> {
        let value_at = line.width() - value.chars().count();
        let Some(kind) = LineKind::from_key(key) else {
            let advice = "the keys are name:, tip: and tick:, and a comment starts with ;";
            return Err(line.error_at(0, format!("unknown key {}", quoted(key)), advice));
        };
        if self.seen.contains(&kind) {
            let cause = format!("the key {} is repeated", quoted(key));
            return Err(line.error_at(0, cause, "keep only one of them"));
        }
        self.seen.push(kind);
        if let Some(at) = value.chars().position(|c| c != '\t' && label::is_control(c)) {
            return Err(line.error_at(
                value_at + at,
                "a control character in a value",
                "delete it",
            ));
        }
        match kind {
            LineKind::Name => self.name = Label::new(value),
            LineKind::Tip => self.tip = Label::new(value),
            _ => {
                let cause = format!("{} is not a tick", quoted(value));
                self.tick =
                    value.parse().map_err(|advice| line.error_at(value_at, cause, advice))?;
            }
        }
        Ok(kind)
    }
}

/// Refuses a line with a terminal's colour code. The code makes a key or a comment look like a row,
/// and any other error about that row would mislead.
fn check_no_colour_code(row: TextLine) -> Result<(), TextError> {
    let Some((before, _)) = row.text.split_once('\u{1b}') else { return Ok(()) };
    Err(row.error_at(
        before.chars().count(),
        "a terminal's colour code",
        "copy the level as plain text",
    ))
}

fn check_limits(row: TextLine, rows_above: usize) -> Result<(), TextError> {
    let (offset, extent) = match row.width() {
        _ if rows_above == MAX_SIDE => (0, "high"),
        width if width > MAX_SIDE => (MAX_SIDE, "wide"),
        _ => return Ok(()),
    };
    let cause = format!("the board is over the limit of {MAX_SIDE} tiles {extent}");
    Err(row.error_at(offset, cause, "make it smaller"))
}

fn parse_rows(rows: &[TextLine]) -> Result<Setup, TextError> {
    check_not_title(rows[0], &rows[1..])?;
    let width = most_common_width(rows);
    let mut grid = Grid::new(width as i32, rows.len() as i32);
    let mut prey: Option<Pos> = None;
    let mut spawns = Vec::new();
    for (y, &row) in rows.iter().enumerate() {
        for (x, symbol) in row.text.chars().enumerate() {
            let at = Pos::new(x as i32, y as i32);
            match glyph::parse_cell(symbol) {
                Some(Cell::Empty(tile)) => grid.set(at, tile),
                Some(Cell::Prey) if prey.is_none() => prey = Some(at),
                Some(Cell::Prey) => return Err(second_prey_error(row.split_at(x).1)),
                Some(Cell::Predator(_)) if spawns.len() == Setup::MAX_PREDATORS => {
                    let cause = format!("over the limit of {} predators", Setup::MAX_PREDATORS);
                    return Err(row.error_at(x, cause, "remove some"));
                }
                Some(Cell::Predator(kind)) => spawns.push(Spawn { kind, at }),
                None => return Err(unknown_tile_error(row, x, symbol)),
            }
        }
        if row.width() != width {
            let cause = format!("this row is {} tiles long, and others are {width}", row.width());
            return Err(row.error_at(
                row.width().min(width),
                cause,
                "make all rows the same length",
            ));
        }
    }
    let prey =
        prey.ok_or_else(|| rows[0].error_at(0, "there is no prey", "put one @ on the board"))?;
    let mut setup = Setup::new(grid, prey);
    for spawn in spawns {
        setup.put(spawn.at, Cell::Predator(spawn.kind));
    }
    Ok(setup)
}

/// The length that most rows have, so that an error points at the odd row even if it is the first.
fn most_common_width(rows: &[TextLine]) -> usize {
    let mut counts = [0_u16; MAX_SIDE + 1];
    rows.iter().for_each(|row| counts[row.width()] += 1);
    rows.iter().rev().map(|row| row.width()).max_by_key(|&width| counts[width]).unwrap_or(1)
}

fn unknown_tile_error(row: TextLine, offset: usize, symbol: char) -> TextError {
    if symbol.is_whitespace() {
        return row.error_at(offset, "a blank inside a row", "remove it, or write . for floor");
    }
    let letters = String::from_iter(Kind::ALL.map(|kind| glyph::glyph(Cell::Predator(kind))));
    let advice = format!(
        "use # wall, . floor, @ prey, O pit, * berry, > exit, $ crate, 1 or 2 plate, A or B gate, or a predator of {letters}"
    );
    row.error_at(offset, format!("{symbol:?} is not a tile"), advice)
}
