//! All the commands that work right now, and which of them a key means.
//!
//! The keys, the footer and the menu all come from this one list, so they cannot disagree.

use super::stacks::ScreenStacks;
use crate::input::{AnyAction, Chord, Keymap, Shortcut, shortcut};
use crate::ui::navigation::Mode;
use crate::ui::widgets::{Dialog, DialogAction, ListAction};
use crate::ui::{Command, Context, Placement, ShellAction};
use yellowline::play::Clock;
use yellowline::rules::Direction;

/// What a key stands for.
pub enum KeyMeaning {
    Move(Direction),
    Command(AnyAction, Shortcut),
}

/// A command as the footer and the menu show it.
pub struct LabelledCommand {
    pub command: Command,
    /// The name of the key that triggers it on this screen.
    pub key: String,
}

/// All the commands that work right now, with the user's keymap.
pub struct Commands {
    /// Of two commands with the same key, the earlier one gets it.
    list: Vec<Command>,
    keymap: Keymap,
}

impl Commands {
    /// The commands of the showing screen, followed by those that the shell offers on it.
    pub fn of_screen(stacks: &mut ScreenStacks, is_making_gif: bool, cx: &Context) -> Self {
        let mut list = stacks.screen().any_commands(cx);
        if is_making_gif {
            list.retain(|command| !command.is(ShellAction::SaveGif));
            list.insert(
                0,
                Command::footer(ShellAction::StopGif, shortcut::SAVE_GIF, "Stop the GIF"),
            );
        }
        for command in board_commands(stacks, cx).into_iter().chain(general_commands(stacks, cx)) {
            // A screen that lists one of the shell's commands itself has a better label for it.
            if command.action.is_none() || list.iter().all(|it| it.action != command.action) {
                list.push(command);
            }
        }
        if cx.platform.is_browser() {
            adapt_to_browser(&mut list);
        }
        if let Some(toggle) = stacks.toggle() {
            for command in list.iter_mut().filter(|command| command.shortcut == toggle) {
                command.action = Some(ShellAction::CloseScreen.into());
            }
            list.push(Command::hidden(ShellAction::CloseScreen, toggle));
        }
        Self { list, keymap: Keymap::new(&cx.store.settings.keys) }
    }

    /// The commands while `dialog` is open. The menu leaves the keys that it lists working.
    pub fn under_dialog(mut self, dialog: &Dialog, is_menu: bool) -> Self {
        self.list
            .retain(|it| is_menu || it.is(ShellAction::Quit) || it.is(ShellAction::FullScreen));
        let own = [
            Command::hidden(ListAction::Confirm, shortcut::CONFIRM),
            Command::hidden(ListAction::PreviousPage, shortcut::PAGE_UP),
            Command::hidden(ListAction::NextPage, shortcut::PAGE_DOWN),
            Command::hidden(DialogAction::Close, shortcut::MENU),
        ];
        let delete = Command::hidden(DialogAction::Delete(None), shortcut::DELETE);
        self.list.splice(..0, own.into_iter().chain(dialog.has_deletable_rows().then_some(delete)));
        self
    }

    pub fn meaning(&self, chord: Chord) -> Option<KeyMeaning> {
        // Shift is ignored where it has no meaning of its own.
        self.exact_meaning(chord).or_else(|| self.exact_meaning(Chord { shift: false, ..chord }))
    }

    /// The shortcut of the command that has `action`, if there is such a command.
    pub fn shortcut_of(&self, action: &AnyAction) -> Option<Shortcut> {
        self.list.iter().find(|it| it.action.as_ref() == Some(action)).map(|it| it.shortcut)
    }

    /// The action of the command that has `shortcut`, if there is such a command.
    pub fn action_of(&self, shortcut: Shortcut) -> Option<AnyAction> {
        self.list.iter().find(|it| it.shortcut == shortcut)?.action.clone()
    }

    /// The commands that the menu lists, in order.
    pub fn labelled(&self) -> impl Iterator<Item = LabelledCommand> {
        let listed = self.list.iter().filter(|command| command.placement != Placement::Hidden);
        listed.map(|command| LabelledCommand {
            key: self.key_name(command),
            command: command.clone(),
        })
    }

    fn key_name(&self, command: &Command) -> String {
        let Some(action) = &command.action else {
            let is_shifted = command.shortcut.chords[0].shift;
            return if is_shifted { "Shift+Arrows" } else { "Arrows" }.into();
        };
        let works = |&chord: &Chord| matches!(self.meaning(chord), Some(KeyMeaning::Command(it, _)) if it == *action);
        self.keymap
            .chords(command.shortcut)
            .find(works)
            .map(|it| it.to_string())
            .unwrap_or_default()
    }

    fn exact_meaning(&self, chord: Chord) -> Option<KeyMeaning> {
        let is_triggered = |shortcut| self.keymap.chords(shortcut).any(|it| it == chord);
        if let Some(way) = Direction::ALL.into_iter().find(|&it| is_triggered(shortcut::moving(it)))
        {
            return Some(KeyMeaning::Move(way));
        }
        let mut triggered = self.list.iter().filter(|command| is_triggered(command.shortcut));
        triggered.find_map(|it| Some(KeyMeaning::Command(it.action.clone()?, it.shortcut)))
    }
}

/// The commands for a screen that shows a board.
fn board_commands(stacks: &mut ScreenStacks, cx: &Context) -> Vec<Command> {
    let is_editor = stacks.mode() == Mode::Editor;
    let parts = stacks.screen().parts();
    if parts.view.is_none() {
        return Vec::new();
    }
    // E lies among the letters that steer, so it must not interrupt a running game.
    let can_edit = !is_editor && parts.session.is_none_or(|it| it.clock != Clock::Running);
    let edit = Command::menu(ShellAction::EditCopy, shortcut::EDIT_COPY, "Edit a copy");
    let zoom_in = cx.wording("Zoom in (or wheel)", "Zoom in (or pinch)");
    let mut list = Vec::from_iter(can_edit.then_some(edit));
    list.extend([
        Command::menu(ShellAction::CopyLevel, shortcut::COPY, "Copy as level text"),
        Command::menu(ShellAction::Legend, shortcut::LEGEND, "What the marks mean"),
        Command::menu(ShellAction::CopyLink, shortcut::COPY_LINK, "Copy as a link"),
        Command::menu(ShellAction::SavePng, shortcut::SAVE_PNG, "Save a picture (PNG)"),
        Command::menu(ShellAction::SaveSvg, shortcut::SAVE_SVG, "Save a drawing (SVG)"),
        Command::menu(ShellAction::Zoom(1), shortcut::ZOOM_IN, zoom_in),
        Command::menu(ShellAction::Zoom(-1), shortcut::ZOOM_OUT, "Zoom out"),
        Command::shifted_arrows("Pan (or middle drag)"),
        Command::menu(ShellAction::FitBoard, shortcut::FIT_BOARD, "Show the whole board"),
    ]);
    let pan = |way| Command::hidden(ShellAction::Pan(way), shortcut::shifted_arrow(way));
    list.extend(Direction::ALL.map(pan));
    list
}

/// The commands for every screen.
fn general_commands(stacks: &ScreenStacks, cx: &Context) -> Vec<Command> {
    let mut list =
        vec![Command::menu(ShellAction::Paste, shortcut::PASTE, "Paste a link or a level")];
    if stacks.can_go_back() {
        list.push(Command::footer(ShellAction::Back, shortcut::BACK, "Back"));
    }
    let mute = if cx.store.settings.muted { "Sound on" } else { "Mute" };
    list.extend([
        match cx.is_touch_input {
            true => Command::menu(ShellAction::ModeMenu, shortcut::NONE, "Other modes"),
            false => Command::menu(ShellAction::StepMode(1), shortcut::NEXT_MODE, "Next mode"),
        },
        Command::menu(ShellAction::Settings, shortcut::SETTINGS, "Settings"),
        Command::menu(ShellAction::Mute, shortcut::MUTE, mute),
        Command::menu(ShellAction::FullScreen, shortcut::FULL_SCREEN, "Full screen"),
        Command::menu(ShellAction::Quit, shortcut::QUIT, "Quit"),
        Command::hidden(ShellAction::StepMode(-1), shortcut::PREVIOUS_MODE),
        Command::hidden(ShellAction::Menu, shortcut::MENU),
    ]);
    list
}

/// A page cannot be quit, and its files leave it only as downloads. The browser keeps Ctrl+N.
fn adapt_to_browser(list: &mut Vec<Command>) {
    list.retain(|command| !command.is(ShellAction::Quit));
    if let Some(index) = list.iter().position(|command| command.is(ShellAction::CopyLink)) {
        let label = "Download as a text file";
        list.insert(index + 1, Command::menu(ShellAction::Download, shortcut::DOWNLOAD, label));
    }
    for command in list.iter_mut().filter(|command| command.shortcut == shortcut::NEW) {
        command.shortcut = shortcut::NONE;
    }
}
