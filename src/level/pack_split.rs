//! Splits the text of a pack into the texts of its levels.
//!
//! People make packs with `cat`, so there is no separator, and a file without a last newline runs
//! straight into the next. A level ends only at a `name:` below its rows, or at a second prey. No
//! valid level has either, so a valid level is never split.

use super::error::quoted;
use super::text_line::{TextLine, is_blank};
use super::{LineKind, Pack, TextError, glyph};

/// The text of one level.
pub(super) struct LevelText<'a> {
    pub text: &'a str,
    /// An empty line at the place where `text` starts.
    pub start: TextLine<'a>,
}

/// Splits `text` into at least one level. It fails only where the boundary between two levels is
/// unclear; errors inside a level are left for the parser.
pub(super) fn split(text: &str) -> Result<Vec<LevelText<'_>>, TextError> {
    let mut splitter =
        Splitter { starts: vec![TextLine::start_of(text)], level: CurrentLevel::default() };
    for line in TextLine::all(text) {
        match split_joined_line(line) {
            Some((row, next_file)) => {
                splitter.read_row(row)?;
                splitter.level.comments = CommentsBelow::ForNextLevel(next_file);
                splitter.read_line(next_file)?;
            }
            None => splitter.read_line(line)?,
        }
    }
    let offset_of = |line: &TextLine| line.text.as_ptr().addr() - text.as_ptr().addr();
    let ends = splitter.starts.iter().skip(1).map(offset_of).chain([text.len()]);
    let levels = splitter.starts.iter().zip(ends).map(|(start, end)| LevelText {
        text: text[offset_of(start)..end].trim_end_matches(is_blank),
        start: start.split_at(0).0,
    });
    Ok(levels.collect())
}

/// Whether `text` holds several levels. If it cannot be split, its `name:` lines are counted.
pub(super) fn has_several_levels(text: &str) -> bool {
    let is_name = |(key, _): &(&str, &str)| LineKind::from_key(key) == Some(LineKind::Name);
    let names = || TextLine::all(text).filter_map(TextLine::key_and_value).filter(is_name).count();
    split(text).map_or_else(|_| names(), |levels| levels.len()) > 1
}

/// Reads a pack line by line, and notes where each level starts.
struct Splitter<'a> {
    starts: Vec<TextLine<'a>>,
    level: CurrentLevel<'a>,
}

/// What the lines of the current level have held so far.
#[derive(Default)]
struct CurrentLevel<'a> {
    has_name: bool,
    has_prey: bool,
    last_row: Option<TextLine<'a>>,
    comments: CommentsBelow<'a>,
    /// The first `tip:` or `tick:` below the prey's row.
    key_below_prey: Option<TextLine<'a>>,
    /// Whether such a key has come since the last row.
    ends_in_key: bool,
    /// Each `name:` inside a comment below the prey, which may be the start of a joined file. Two
    /// are enough to know that the boundary is unclear.
    names_in_comments: Vec<NameInComment<'a>>,
}

/// The comments below the last row, and which level they belong to.
#[derive(Clone, Copy, Default)]
enum CommentsBelow<'a> {
    #[default]
    None,
    /// They start directly below the row, and belong to its level if an empty line follows them.
    Attached { first: TextLine<'a>, last: TextLine<'a> },
    /// From this line on they belong to the next level.
    ForNextLevel(TextLine<'a>),
}

/// A `name:` inside a comment, which may be the start of a file that was joined on.
#[derive(Clone, Copy)]
struct NameInComment<'a> {
    line: TextLine<'a>,
    /// Whether it follows the comment's text with no space between, as a joined file would.
    is_joined: bool,
}

impl<'a> Splitter<'a> {
    fn read_line(&mut self, line: TextLine<'a>) -> Result<(), TextError> {
        if line.is_comment() {
            self.level.read_comment(line);
            Ok(())
        } else if let Some((key, _)) = line.key_and_value() {
            self.read_key(line, LineKind::from_key(key))
        } else {
            self.read_row(line)
        }
    }

    fn read_key(&mut self, line: TextLine<'a>, kind: Option<LineKind>) -> Result<(), TextError> {
        let level = &mut self.level;
        match kind {
            Some(LineKind::Name) if level.last_row.is_none() => level.has_name = true,
            Some(LineKind::Name) if level.has_name => {
                if let Some(key) = level.key_below_prey.filter(|_| level.ends_in_key) {
                    let cause = format!(
                        "{} stands between two levels, and could belong to either",
                        quoted(key.text)
                    );
                    return Err(key.error_at(0, cause, "move it below the name: of its own level"));
                }
                let start = level.start_above(line);
                self.start_level(start)?;
            }
            Some(LineKind::Name) if level.has_prey => {
                let advice = "move it above the first row, or if it starts another level, \
                            give the first level a name: too";
                return Err(line.error_at(0, "a key below the rows", advice));
            }
            Some(_) if level.has_prey => {
                level.key_below_prey.get_or_insert(line);
                level.ends_in_key = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_row(&mut self, row: TextLine<'a>) -> Result<(), TextError> {
        // An @ in a line of words is no prey. The parser will report that line as a title.
        for (at, _) in row.text.match_indices('@').take_while(|_| is_all_tiles(row.text)) {
            if self.level.has_prey {
                let start = self.level.start_for_second_prey(row.split_at(at).1)?;
                self.start_level(start)?;
            }
            self.level.has_prey = true;
        }
        (self.level.last_row, self.level.comments) = (Some(row), CommentsBelow::None);
        self.level.ends_in_key = false;
        Ok(())
    }

    fn start_level(&mut self, start: TextLine<'a>) -> Result<(), TextError> {
        if self.starts.len() == Pack::MAX_LEVELS {
            return Err(Pack::too_many_levels_error(start));
        }
        self.starts.push(start);
        self.level = CurrentLevel { has_name: true, ..CurrentLevel::default() };
        Ok(())
    }
}

impl<'a> CurrentLevel<'a> {
    fn read_comment(&mut self, line: TextLine<'a>) {
        self.comments = match self.comments {
            CommentsBelow::None if self.last_row.is_some_and(|row| line.is_directly_below(row)) => {
                CommentsBelow::Attached { first: line, last: line }
            }
            CommentsBelow::Attached { first, last } if line.is_directly_below(last) => {
                CommentsBelow::Attached { first, last: line }
            }
            CommentsBelow::None | CommentsBelow::Attached { .. } => {
                CommentsBelow::ForNextLevel(line)
            }
            detached @ CommentsBelow::ForNextLevel(_) => detached,
        };
        if self.has_prey {
            let room = 2 - self.names_in_comments.len();
            self.names_in_comments.extend(find_names(line).take(room));
        }
    }

    /// Where the level starts whose `name:` is on `line`: at the comments above it, if it has any.
    fn start_above(&self, line: TextLine<'a>) -> TextLine<'a> {
        match self.comments {
            CommentsBelow::Attached { first, last } if line.is_directly_below(last) => first,
            CommentsBelow::None | CommentsBelow::Attached { .. } => line,
            CommentsBelow::ForNextLevel(first) => first,
        }
    }

    /// Finds the start of the next level, when a second `prey` turns up before any `name:` line.
    /// That is valid only if exactly one `name:` was joined to the end of a comment.
    fn start_for_second_prey(&self, prey: TextLine<'a>) -> Result<TextLine<'a>, TextError> {
        match (&self.names_in_comments[..], self.key_below_prey) {
            (&[NameInComment { line, is_joined: true }], _) if self.has_name => Ok(line),
            ([.., NameInComment { line, .. }], _) if self.has_name => {
                let cause = "this name: is in a comment, and yet another level follows";
                Err(line.error_at(0, cause, "start each level with name: on a line of its own"))
            }
            (_, Some(key)) => {
                let cause = "another level seems to start here, with no name";
                Err(key.error_at(0, cause, "start each level of a pack with name:"))
            }
            (_, None) => Err(second_prey_error(prey)),
        }
    }
}

pub(super) fn second_prey_error(prey: TextLine) -> TextError {
    let advice = "keep only one @, or if these are two levels, start each with a line of name:";
    prey.error_at(0, "a second prey", advice)
}

/// Splits a line such as `@.>name: Two`, which is the last row of a file that had no last newline,
/// followed by the key or comment that starts the next file.
fn split_joined_line(line: TextLine<'_>) -> Option<(TextLine<'_>, TextLine<'_>)> {
    let mark = line.text.find([':', '：', ';', '；'])?;
    let is_key = line.text[mark..].starts_with([':', '：']);
    let next_file = if is_key { key_at_end(&line.text[..mark])?.0 } else { mark };
    let row = line.text[..next_file].trim_end_matches(is_blank);
    (!row.is_empty() && is_all_tiles(row))
        .then(|| (line.split_at(row.len()).0, line.split_at(next_file).1))
}

/// Each `name:` inside `comment`.
fn find_names(comment: TextLine<'_>) -> impl Iterator<Item = NameInComment<'_>> {
    comment.text.match_indices([':', '：']).filter_map(move |(colon, _)| {
        let (at, _) =
            key_at_end(&comment.text[..colon]).filter(|&(_, kind)| kind == LineKind::Name)?;
        let (words, line) = comment.split_at(at);
        let is_apart = words.text.ends_with(|c: char| c.is_whitespace() || ";；".contains(c));
        Some(NameInComment { line, is_joined: !is_apart })
    })
}

/// If `text` ends in a key's word, such as `name`, the byte offset of that word and its kind.
fn key_at_end(text: &str) -> Option<(usize, LineKind)> {
    let text = text.trim_end();
    LineKind::KEYS.into_iter().find_map(|(key, kind)| {
        let start = text.len().checked_sub(key.len())?;
        text.get(start..)?.eq_ignore_ascii_case(key).then_some((start, kind))
    })
}

fn is_all_tiles(text: &str) -> bool {
    text.trim_end_matches(is_blank).chars().all(|symbol| glyph::parse_cell(symbol).is_some())
}
