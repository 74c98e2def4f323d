//! A level's name, tip, tick and size, as text that the player types.

use crate::screens::kit::Detail;
use yellowline::editor::resized;
use yellowline::level::Level;
use yellowline::rules::Grid;

pub const DETAILS: [Detail<Level>; 4] = [
    Detail::label("Name", "The level's title.", |it| &mut it.name),
    Detail::label("Tip", "One line that is shown during play.", |it| &mut it.tip),
    Detail::tick(|it| &mut it.tick),
    Detail::derived(
        "Size",
        "Width and height in tiles. The top left corner stays.",
        size_text,
        resize,
    ),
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
