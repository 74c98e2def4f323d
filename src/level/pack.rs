//! A pack, which is several levels in one text. A single level is parsed here as a pack of one.

use super::clean_text::CleanText;
use super::pack_split::{self, LevelText};
use super::parse::parse_level;
use super::text_line::TextLine;
use super::write::NameLine;
use super::{Level, TextError, map};
use std::fmt;
use std::str::FromStr;

/// Levels that each start with `name:`, joined as `cat` joins them. A single level is a pack of
/// one. It is read with [`str::parse`], and written with [`to_string`](ToString::to_string).
///
/// ```
/// use yellowline::level::Pack;
///
/// let pack: Pack = "name: One\n@.>name: Two\n@.L>\n".parse()?;
/// assert_eq!(pack.levels[1].title(), "Two");
/// assert_eq!(pack.to_string(), "name: One\n@.>\n\nname: Two\n@.L>\n");
/// # Ok::<(), yellowline::level::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The levels, in the order to play them. A pack that was parsed has at least one.
    pub levels: Vec<Level>,
}

impl Pack {
    /// The most levels that pack text may hold.
    pub const MAX_LEVELS: usize = 2000;

    pub(super) fn too_many_levels_error(line: TextLine) -> TextError {
        let cause = format!("over the limit of {} levels in a pack", Self::MAX_LEVELS);
        line.error_at(0, cause, "put the rest in another pack")
    }
}

impl FromStr for Pack {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        CleanText::new(text).parse(|text| {
            Ok(Self { levels: split(text)?.iter().map(parse).collect::<Result<_, _>>()? })
        })
    }
}

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        CleanText::new(text).parse(|text| match &split(text)?[..] {
            all @ [_, second, ..] => {
                let cause = format!("this is a pack of {} levels, not one level", all.len());
                let advice = "open it with `yellowline puzzles`, where E edits a copy of a level";
                Err(second.start.error_at(0, cause, advice))
            }
            all => parse(&all[0]),
        })
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, level) in self.levels.iter().enumerate() {
            // The empty line keeps a level's last comment from passing to the next level.
            if index > 0 {
                writeln!(f)?;
            }
            level.write(f, NameLine::Always)?;
        }
        Ok(())
    }
}

fn split(text: &str) -> Result<Vec<LevelText<'_>>, TextError> {
    map::check_not_map(text)?;
    pack_split::split(text)
}

fn parse(level: &LevelText) -> Result<Level, TextError> {
    parse_level(level.text).map_err(|error| level.start.shift_error(error))
}
