//! Reading the text of one level.

use super::error::quoted;
use super::quoting::check_unquoted;
use super::seams::second_prey;
use super::text_line::TextLine;
use super::title::check_title;
use super::{Comment, Label, Level, Part, TextError, Tick, glyph, label};
use crate::rules::{Cell, Grid, Kind, Pos, Setup, Spawn};

const MAX_SIDE: usize = Grid::MAX_SIDE as usize;

pub(super) fn read_level(text: &str) -> Result<Level, TextError> {
    let mut header = Header::default();
    let mut rows = Vec::new();
    let mut comments = Vec::new();
    let mut comment = String::new();
    for line in TextLine::all(text) {
        let part = if line.is_comment() {
            comment.extend([line.text, "\n"]);
            continue;
        } else if let Some((key, value)) = line.key_and_value() {
            if let Some(&first) = rows.first() {
                check_title(first, &rows[1..])?;
                return Err(line.fault(0, "a key below the rows", "move it above the first row"));
            }
            header.read(line, key, value)?
        } else {
            check_uncoloured(line)?;
            check_unquoted(line)?;
            check_limits(line, rows.len())?;
            rows.push(line);
            Part::Row(rows.len() as i32 - 1)
        };
        comments.push(Comment { above: part, text: std::mem::take(&mut comment) });
    }
    if rows.is_empty() {
        let cure = "draw the board with one line of tiles per row, such as @..L";
        return Err(TextLine::last(text).fault(0, "there are no rows", cure));
    }
    comments.push(Comment { above: Part::Row(rows.len() as i32), text: comment });
    comments.retain(|comment| !comment.text.is_empty());
    comments.sort_by_key(|comment| comment.above);
    let Header { name, tip, tick, .. } = header;
    Ok(Level { name, tip, tick, setup: read_rows(&rows)?, comments: comments.into() })
}

#[derive(Default)]
struct Header {
    name: Label,
    tip: Label,
    tick: Tick,
    seen: Vec<Part>,
}

impl Header {
    fn read(&mut self, line: TextLine, key: &str, value: &str) -> Result<Part, TextError> {
        let value_at = line.width() - value.chars().count();
        let Some(part) = Part::of_key(key) else {
            let cure = "the keys are name:, tip: and tick:, and a comment starts with ;";
            return Err(line.fault(0, format!("unknown key {}", quoted(key)), cure));
        };
        if self.seen.contains(&part) {
            let cause = format!("the key {} is repeated", quoted(key));
            return Err(line.fault(0, cause, "keep only one of them"));
        }
        self.seen.push(part);
        if let Some(at) = value.chars().position(|each| each != '\t' && label::is_control(each)) {
            return Err(line.fault(value_at + at, "a control character in a value", "delete it"));
        }
        match part {
            Part::Name => self.name = Label::new(value),
            Part::Tip => self.tip = Label::new(value),
            _ => {
                let cause = format!("{} is not a tick", quoted(value));
                self.tick = value.parse().map_err(|cure| line.fault(value_at, cause, cure))?;
            }
        }
        Ok(part)
    }
}

/// A colour code hides a key or a comment, so it is blamed before the line counts as a row.
fn check_uncoloured(row: TextLine) -> Result<(), TextError> {
    let Some((before, _)) = row.text.split_once('\u{1b}') else { return Ok(()) };
    Err(row.fault(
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
    Err(row.fault(offset, cause, "make it smaller"))
}

fn read_rows(rows: &[TextLine]) -> Result<Setup, TextError> {
    check_title(rows[0], &rows[1..])?;
    let width = usual_width(rows);
    let mut grid = Grid::new(width as i32, rows.len() as i32);
    let mut prey: Option<Pos> = None;
    let mut spawns = Vec::new();
    for (y, &row) in rows.iter().enumerate() {
        for (x, symbol) in row.text.chars().enumerate() {
            let at = Pos::new(x as i32, y as i32);
            match glyph::cell(symbol) {
                Some(Cell::Empty(tile)) => grid.set(at, tile),
                Some(Cell::Prey) if prey.is_none() => prey = Some(at),
                Some(Cell::Prey) => return Err(second_prey(row.split_at(x).1)),
                Some(Cell::Predator(_)) if spawns.len() == Setup::MAX_PREDATORS => {
                    let cause = format!("over the limit of {} predators", Setup::MAX_PREDATORS);
                    return Err(row.fault(x, cause, "remove some"));
                }
                Some(Cell::Predator(kind)) => spawns.push(Spawn { kind, at }),
                None => return Err(stranger(row, x, symbol)),
            }
        }
        if row.width() != width {
            let cause = format!("this row is {} tiles long, and others are {width}", row.width());
            return Err(row.fault(row.width().min(width), cause, "make all rows the same length"));
        }
    }
    let prey =
        prey.ok_or_else(|| rows[0].fault(0, "there is no prey", "put one @ on the board"))?;
    let mut setup = Setup::new(grid, prey);
    for spawn in spawns {
        setup.put(spawn.at, Cell::Predator(spawn.kind));
    }
    Ok(setup)
}

/// The length that most rows have, so that the odd one out is blamed even if it comes first.
fn usual_width(rows: &[TextLine]) -> usize {
    let mut tally = [0_u16; MAX_SIDE + 1];
    rows.iter().for_each(|row| tally[row.width()] += 1);
    rows.iter().rev().map(|row| row.width()).max_by_key(|&width| tally[width]).unwrap_or(1)
}

fn stranger(row: TextLine, offset: usize, symbol: char) -> TextError {
    if symbol.is_whitespace() {
        return row.fault(offset, "a blank inside a row", "remove it, or write . for floor");
    }
    let letters = String::from_iter(Kind::ALL.map(|kind| glyph::glyph(Cell::Predator(kind))));
    let cure = format!(
        "use # wall, . floor, @ prey, O pit, * berry, > exit, $ crate, 1 or 2 plate, A or B gate, or a predator of {letters}"
    );
    row.fault(offset, format!("{symbol:?} is not a tile"), cure)
}
