//! A level's name, tip, tick and size, as text that the player types.

use super::action::Action;
use crate::screens::common::{DetailsForm, Field};
use yellowline::editor::resized;
use yellowline::level::Level;
use yellowline::rules::Grid;

pub const FORM: DetailsForm<Level> = DetailsForm {
    title: "Level details",
    fields: &FIELDS,
    wrap: |action| Action::Details(action).into(),
};

const FIELDS: [Field<Level>; 4] = [
    Field::label("Name", "The level's title.", |it| &mut it.name),
    Field::label("Tip", "One line that is shown during play.", |it| &mut it.tip),
    Field::tick(|it| &mut it.tick),
    Field::computed(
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
    let words =
        text.split([' ', 'x', 'X', '×', '*', ',']).filter(|word| !["", "by"].contains(word));
    let [Some(width), Some(height)] = words.map(Grid::parse_side).collect::<Vec<_>>()[..] else {
        return Err(format!("write two numbers from 1 to {}, such as 14x9", Grid::MAX_SIDE));
    };
    level.setup = resized(&level.setup, width, height);
    Ok(())
}
