//! Finding where one level of a pack ends and the next begins.
//!
//! A level ends only at a `name:` below its rows, or at a second prey. No valid level has either, so
//! none is ever split.

use super::error::quoted;
use super::text_line::{TextLine, is_blank};
use super::{Pack, Part, TextError, glyph};

/// The text of one level.
pub(super) struct Piece<'a> {
    pub text: &'a str,
    /// An empty line at the place where `text` starts.
    pub start: TextLine<'a>,
}

/// The levels of `text`, of which there is at least one. Their own faults are left to be found.
pub(super) fn split(text: &str) -> Result<Vec<Piece<'_>>, TextError> {
    let mut scan = Scan { starts: vec![TextLine::start_of(text)], level: SoFar::default() };
    for line in TextLine::all(text) {
        match unglue(line) {
            Some((row, next_file)) => {
                scan.row(row)?;
                scan.level.gap = Gap::Leading(next_file);
                scan.line(next_file)?;
            }
            None => scan.line(line)?,
        }
    }
    let offset = |line: &TextLine| line.text.as_ptr().addr() - text.as_ptr().addr();
    let ends = scan.starts.iter().skip(1).map(offset).chain([text.len()]);
    let piece = |(start, end): (&TextLine<'_>, usize)| &text[offset(start)..end];
    let texts = scan.starts.iter().zip(ends).map(piece).map(|it| it.trim_end_matches(is_blank));
    Ok(texts.zip(&scan.starts).map(|(text, it)| Piece { text, start: it.split_at(0).0 }).collect())
}

/// Whether `text` holds several levels. Where it is not clear how they join, its names tell.
pub(super) fn has_several(text: &str) -> bool {
    let is_name = |(key, _): &(&str, &str)| Part::of_key(key) == Some(Part::Name);
    let names = || TextLine::all(text).filter_map(TextLine::key_and_value).filter(is_name).count();
    split(text).map_or_else(|_| names(), |pieces| pieces.len()) > 1
}

struct Scan<'a> {
    starts: Vec<TextLine<'a>>,
    level: SoFar<'a>,
}

/// What the lines of the current level have held so far.
#[derive(Default)]
struct SoFar<'a> {
    has_name: bool,
    has_prey: bool,
    last_row: Option<TextLine<'a>>,
    gap: Gap<'a>,
    /// The first key below the prey.
    late_key: Option<TextLine<'a>>,
    /// Whether such a key has come since the last row.
    ends_in_key: bool,
    /// Each `name:` in a comment below the prey, up to two.
    hidden_names: Vec<HiddenName<'a>>,
}

/// The comments since the last row.
#[derive(Clone, Copy, Default)]
enum Gap<'a> {
    #[default]
    Empty,
    /// They touch the row, and stay with it if an empty line follows.
    Trailing { first: TextLine<'a>, last: TextLine<'a> },
    /// From this line on they belong to the next level.
    Leading(TextLine<'a>),
}

#[derive(Clone, Copy)]
struct HiddenName<'a> {
    line: TextLine<'a>,
    /// Whether it follows the comment's words as a joined file would, with no blank.
    is_glued: bool,
}

impl<'a> Scan<'a> {
    fn line(&mut self, line: TextLine<'a>) -> Result<(), TextError> {
        if line.is_comment() {
            self.level.comment(line);
            Ok(())
        } else if let Some((key, _)) = line.key_and_value() {
            self.key(line, Part::of_key(key))
        } else {
            self.row(line)
        }
    }

    fn key(&mut self, line: TextLine<'a>, part: Option<Part>) -> Result<(), TextError> {
        let level = &mut self.level;
        match part {
            Some(Part::Name) if level.last_row.is_none() => level.has_name = true,
            Some(Part::Name) if level.has_name => {
                if let Some(key) = level.late_key.filter(|_| level.ends_in_key) {
                    let cause = format!(
                        "{} stands between two levels, and could belong to either",
                        quoted(key.text)
                    );
                    return Err(key.fault(0, cause, "move it below the name: of its own level"));
                }
                let start = level.start_above(line);
                self.begin(start)?;
            }
            Some(Part::Name) if level.has_prey => {
                let cure = "move it above the first row, or if it starts another level, \
                            give the first level a name: too";
                return Err(line.fault(0, "a key below the rows", cure));
            }
            Some(_) if level.has_prey => {
                level.late_key.get_or_insert(line);
                level.ends_in_key = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn row(&mut self, row: TextLine<'a>) -> Result<(), TextError> {
        // An @ among words is left for the level's reader to call a title.
        for (at, _) in row.text.match_indices('@').take_while(|_| is_tiles(row.text)) {
            if self.level.has_prey {
                let start = self.level.start_of_second(row.split_at(at).1)?;
                self.begin(start)?;
            }
            self.level.has_prey = true;
        }
        (self.level.last_row, self.level.gap) = (Some(row), Gap::Empty);
        self.level.ends_in_key = false;
        Ok(())
    }

    fn begin(&mut self, start: TextLine<'a>) -> Result<(), TextError> {
        if self.starts.len() == Pack::MAX_LEVELS {
            return Err(Pack::too_long(start));
        }
        self.starts.push(start);
        self.level = SoFar { has_name: true, ..SoFar::default() };
        Ok(())
    }
}

impl<'a> SoFar<'a> {
    fn comment(&mut self, line: TextLine<'a>) {
        self.gap = match self.gap {
            Gap::Empty if self.last_row.is_some_and(|row| line.is_next_after(row)) => {
                Gap::Trailing { first: line, last: line }
            }
            Gap::Trailing { first, last } if line.is_next_after(last) => {
                Gap::Trailing { first, last: line }
            }
            Gap::Empty | Gap::Trailing { .. } => Gap::Leading(line),
            leading @ Gap::Leading(_) => leading,
        };
        if self.has_prey {
            let room = 2 - self.hidden_names.len();
            self.hidden_names.extend(hidden_names(line).take(room));
        }
    }

    /// Where the level starts whose `name:` is on `line`: at the comments above it, if it has any.
    fn start_above(&self, line: TextLine<'a>) -> TextLine<'a> {
        match self.gap {
            Gap::Trailing { first, last } if line.is_next_after(last) => first,
            Gap::Empty | Gap::Trailing { .. } => line,
            Gap::Leading(first) => first,
        }
    }

    /// Where the level starts that a second `prey` is in, which no line of its own has said.
    fn start_of_second(&self, prey: TextLine<'a>) -> Result<TextLine<'a>, TextError> {
        match (&self.hidden_names[..], self.late_key) {
            (&[HiddenName { line, is_glued: true }], _) if self.has_name => Ok(line),
            ([.., HiddenName { line, .. }], _) if self.has_name => {
                let cause = "this name: is in a comment, and yet another level follows";
                Err(line.fault(0, cause, "start each level with name: on a line of its own"))
            }
            (_, Some(key)) => {
                let cause = "another level seems to start here, with no name";
                Err(key.fault(0, cause, "start each level of a pack with name:"))
            }
            (_, None) => Err(second_prey(prey)),
        }
    }
}

pub(super) fn second_prey(prey: TextLine) -> TextError {
    let cure = "keep only one @, or if these are two levels, start each with a line of name:";
    prey.fault(0, "a second prey", cure)
}

/// A last row with no newline, and the key or comment that opens the next file.
fn unglue(line: TextLine<'_>) -> Option<(TextLine<'_>, TextLine<'_>)> {
    let mark = line.text.find([':', '：', ';', '；'])?;
    let is_key = line.text[mark..].starts_with([':', '：']);
    let seam = if is_key { key_before(&line.text[..mark])?.0 } else { mark };
    let row = line.text[..seam].trim_end_matches(is_blank);
    (!row.is_empty() && is_tiles(row)).then(|| (line.split_at(row.len()).0, line.split_at(seam).1))
}

fn hidden_names(comment: TextLine<'_>) -> impl Iterator<Item = HiddenName<'_>> {
    comment.text.match_indices([':', '：']).filter_map(move |(colon, _)| {
        let (at, _) = key_before(&comment.text[..colon]).filter(|it| it.1 == Part::Name)?;
        let (words, line) = comment.split_at(at);
        let is_apart = words.text.ends_with(|it: char| it.is_whitespace() || ";；".contains(it));
        Some(HiddenName { line, is_glued: !is_apart })
    })
}

/// Where the key starts that `text` ends in, and which it is.
fn key_before(text: &str) -> Option<(usize, Part)> {
    let text = text.trim_end();
    Part::KEYS.into_iter().find_map(|(key, part)| {
        let start = text.len().checked_sub(key.len())?;
        text.get(start..)?.eq_ignore_ascii_case(key).then_some((start, part))
    })
}

fn is_tiles(text: &str) -> bool {
    text.trim_end_matches(is_blank).chars().all(|symbol| glyph::cell(symbol).is_some())
}
