//! Several levels in one text.

use super::parse::read_level;
use super::plain::PlainText;
use super::seams::{self, Piece};
use super::text_line::TextLine;
use super::write::NameLine;
use super::{Level, TextError, map};
use std::fmt;
use std::str::FromStr;

/// Levels that each start with `name:`, joined as `cat` joins them. A single level is a pack of
/// one. It parses from pack text and displays as pack text.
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
    /// In the order to play them. A pack that was read has at least one.
    pub levels: Vec<Level>,
}

impl Pack {
    /// The most levels that pack text may hold.
    pub const MAX_LEVELS: usize = 2000;

    pub(super) fn too_long(line: TextLine) -> TextError {
        let cause = format!("over the limit of {} levels in a pack", Self::MAX_LEVELS);
        line.fault(0, cause, "put the rest in another pack")
    }
}

impl FromStr for Pack {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        PlainText::new(text).read(|text| {
            Ok(Self { levels: pieces(text)?.iter().map(read).collect::<Result<_, _>>()? })
        })
    }
}

impl FromStr for Level {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        PlainText::new(text).read(|text| match &pieces(text)?[..] {
            all @ [_, second, ..] => {
                let cause = format!("this is a pack of {} levels, not one level", all.len());
                let cure = "open it with `yellowline puzzles`, where E edits a copy of a level";
                Err(second.start.fault(0, cause, cure))
            }
            all => read(&all[0]),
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

fn pieces(text: &str) -> Result<Vec<Piece<'_>>, TextError> {
    map::check_not_map(text)?;
    seams::split(text)
}

fn read(piece: &Piece) -> Result<Level, TextError> {
    read_level(piece.text).map_err(|fault| piece.start.followed_by(fault))
}
