//! Everything that the HUD shows in one frame.

use crate::draw::paint::{Color, Theme};
use crate::input::AnyAction;
use crate::shell::commands::LabelledCommand;
use crate::ui::Hud;
use crate::ui::navigation::Mode;

pub struct HudContents {
    /// The modes that have a tab, and the present one.
    pub modes: Vec<Mode>,
    pub mode: Mode,
    /// The title, figures, caption, banner and touch buttons that the screen asks for.
    pub screen: Hud,
    pub commands: Vec<LabelledCommand>,
    /// The presenter's view hides the mode bar and the footer.
    pub is_presenting: bool,
    /// How far down the canvas the prey is, so that the banner can keep clear of it.
    pub prey_y: Option<f32>,
    /// A message that takes the caption's place.
    pub status: Option<String>,
    pub warnings: Vec<String>,
}

impl HudContents {
    /// The command that has `action`, if the screen offers it now.
    pub fn command(&self, action: &AnyAction) -> Option<&LabelledCommand> {
        self.commands.iter().find(|it| it.command.action.as_ref() == Some(action))
    }

    /// The text below the board, and its colour.
    pub fn caption(&self, theme: &Theme) -> (&str, Color) {
        match &self.status {
            Some(status) => (status, theme.accent),
            None => (&self.screen.caption, theme.text),
        }
    }
}
