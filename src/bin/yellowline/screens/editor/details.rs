//! A level's name, tip, tick and size, as text that the player types.

use yellowline::editor::resized;
use yellowline::level::{Label, Level};
use yellowline::rules::Grid;

#[derive(Clone, Copy, Debug)]
pub enum Detail {
    Name,
    Tip,
    Tick,
    Size,
}

impl Detail {
    pub const ALL: [Self; 4] = [Self::Name, Self::Tip, Self::Tick, Self::Size];

    pub fn about(self) -> &'static str {
        match self {
            Self::Name => "The level's title.",
            Self::Tip => "One line that is shown during play.",
            Self::Tick => "Milliseconds between ticks in real time, from 10 to 2000.",
            Self::Size => "Width and height in tiles. The top left corner stays.",
        }
    }

    /// Sets it from `text`, or says how `text` should have been.
    pub fn set(self, level: &mut Level, text: &str) -> Result<(), String> {
        match self {
            Self::Name => level.name = Label::new(text),
            Self::Tip => level.tip = Label::new(text),
            Self::Tick => level.tick = text.parse()?,
            Self::Size => {
                let words =
                    text.split([' ', 'x', 'X', '×', '*', ',']).filter(|word| !word.is_empty());
                let [Some(width), Some(height)] =
                    words.map(Grid::parse_side).collect::<Vec<_>>()[..]
                else {
                    return Err(format!(
                        "write two numbers from 1 to {}, such as 14x9",
                        Grid::MAX_SIDE
                    ));
                };
                level.setup = resized(&level.setup, width, height);
            }
        }
        Ok(())
    }

    pub fn text(self, level: &Level) -> String {
        match self {
            Self::Name => level.name.to_string(),
            Self::Tip => level.tip.to_string(),
            Self::Tick => level.tick.to_string(),
            Self::Size => format!("{}x{}", level.setup.grid().width(), level.setup.grid().height()),
        }
    }
}
