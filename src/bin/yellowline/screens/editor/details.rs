//! A level's name, tip, tick and size, as text that the player types.

use crate::screens::kit::{ABOUT_TICKS, Detail};
use yellowline::editor::resized;
use yellowline::level::{Label, Level};
use yellowline::rules::Grid;

pub const DETAILS: [Detail<Level>; 4] = [
    Detail {
        name: "Name",
        about: "The level's title.",
        text: |it| it.name.to_string(),
        set: |it, text| {
            it.name = Label::new(text);
            Ok(())
        },
    },
    Detail {
        name: "Tip",
        about: "One line that is shown during play.",
        text: |it| it.tip.to_string(),
        set: |it, text| {
            it.tip = Label::new(text);
            Ok(())
        },
    },
    Detail {
        name: "Tick (ms)",
        about: ABOUT_TICKS,
        text: |it| it.tick.to_string(),
        set: |it, text| {
            it.tick = text.parse()?;
            Ok(())
        },
    },
    Detail {
        name: "Size",
        about: "Width and height in tiles. The top left corner stays.",
        text: size_text,
        set: resize,
    },
];

pub fn size_text(level: &Level) -> String {
    format!("{}x{}", level.setup.grid().width(), level.setup.grid().height())
}

fn resize(level: &mut Level, text: &str) -> Result<(), String> {
    let words = text.split([' ', 'x', 'X', '×', '*', ',']).filter(|word| !word.is_empty());
    let [Some(width), Some(height)] = words.map(Grid::parse_side).collect::<Vec<_>>()[..] else {
        return Err(format!("write two numbers from 1 to {}, such as 14x9", Grid::MAX_SIDE));
    };
    level.setup = resized(&level.setup, width, height);
    Ok(())
}
