//! The dialogs that the shell opens itself.

use super::commands::Commands;
use super::stacks::ScreenStacks;
use crate::ui::navigation::Mode;
use crate::ui::widgets::{Choice, Dialog};
use crate::ui::{Hud, ShellAction};
use std::path::PathBuf;

/// Every command of the screen, under its title and its help text.
pub fn menu(commands: &Commands, hud: &Hud, is_touch_input: bool) -> Dialog {
    let listed = commands.labelled().filter(|it| !(is_touch_input && it.command.is_keyboard_only));
    let choices = listed.map(|it| match it.command.action {
        Some(action) => Choice::new(it.command.label, action).key(it.key),
        None => Choice::cancel(it.command.label).key(it.key),
    });
    Dialog::new(&hud.title, hud.help, choices)
}

/// The modes, for a phone, which has no room for tabs.
pub fn mode_menu(stacks: &ScreenStacks) -> Dialog {
    let choice = |it: Mode| Choice::new(it.to_string(), ShellAction::Show(it)).detail(it.summary());
    let settings = Choice::new("Settings", ShellAction::Settings);
    let choices = stacks.modes().into_iter().map(choice).chain([settings]);
    Dialog::new("Yellowline", "", choices).starting_at(stacks.mode_index())
}

pub fn quit_without_saving() -> Dialog {
    Dialog::new(
        "Your latest changes cannot be saved",
        "They are lost if you quit now. You can make room on the disk, or save or copy a level \
        elsewhere.",
        [
            Choice::cancel("Stay"),
            Choice::new("Quit, and lose them", ShellAction::QuitAnyway).key("Ctrl+Q"),
        ],
    )
}

pub fn quit_during_gif() -> Dialog {
    Dialog::new(
        "A GIF is still being made",
        "",
        [
            Choice::new("Quit when it is saved", ShellAction::QuitAfterGif),
            Choice::new("Quit without it", ShellAction::QuitWithoutGif).key("Ctrl+Q"),
            Choice::cancel("Stay"),
        ],
    )
}

/// A browser gives the user no other way to reach its files, and so to be rid of the warning.
pub fn damaged_files(paths: Vec<PathBuf>) -> Dialog {
    let names = paths.iter().filter_map(|path| Some(path.file_name()?.to_string_lossy()));
    let body = format!(
        "The game cannot read {}, and saves beside it. You can download it, to repair it or to keep \
        it.",
        Vec::from_iter(names).join(" and ")
    );
    let choices = [
        Choice::cancel("Leave it for now"),
        Choice::new("Download it, and remove it here", ShellAction::RemoveDamaged(paths)),
    ];
    Dialog::new("A saved file is damaged", &body, choices)
}
