//! Who does each action: the dialog, the shell itself, or the screen.

use super::board::unit;
use super::context::{Chore, Destination, Request, Work};
use super::dialog::Answer;
use super::input::Action;
use super::shell::{Overlay, Shell};
use crate::store::Document;

const PAN_STEP: f32 = 80.0;

impl Shell {
    pub(super) fn perform(&mut self, action: Action) {
        self.notices.dismiss(self.cx.now);
        if matches!(action, Action::Confirm | Action::Restart | Action::Pause) {
            // A key still held from before must not start the next round, or end the pause.
            self.steering().release_all();
        }
        if self.overlay.is_some() && !matches!(action, Action::Quit | Action::FullScreen) {
            return self.perform_in_dialog(action);
        }
        match action {
            Action::Menu => self.open_menu(),
            Action::Back => self.cx.request(Request::Back),
            _ if self.pages.top().toggle == Some(action) => self.cx.request(Request::Back),
            Action::Show(mode) => self.cx.request(Request::Show(mode)),
            Action::NextMode | Action::PreviousMode => {
                let modes = self.pages.modes();
                let steps = if action == Action::NextMode { 1 } else { modes.len() - 1 };
                let here = modes.iter().position(|&mode| mode == self.pages.mode()).unwrap_or(0);
                self.cx.request(Request::Show(modes[(here + steps) % modes.len()]));
            }
            Action::Settings => self.cx.request(Request::Push(Destination::Settings)),
            Action::Mute => {
                let muted = !self.cx.store.settings.muted;
                self.cx.store.settings.update(move |settings| settings.muted = muted);
                self.cx.remark(if muted { "Sound is off." } else { "Sound is on." });
            }
            Action::EditCopy | Action::Copy => self.take_level(action),
            Action::Paste => self.cx.chores.push(Chore::Paste),
            Action::FullScreen => self.cx.chores.push(Chore::FullScreen),
            Action::Quit => self.cx.chores.push(Chore::Quit),
            _ => self.with_screen(|screen, cx| match (action, screen.view()) {
                (Action::ZoomIn, Some(view)) => view.camera.zoom(1, None),
                (Action::ZoomOut, Some(view)) => view.camera.zoom(-1, None),
                (Action::Fit, Some(view)) => view.camera.fit(),
                (Action::Pan(way), Some(view)) => {
                    view.camera.pan(unit(way) * -PAN_STEP);
                }
                _ => screen.act(action, cx),
            }),
        }
        self.serve_requests(Some(action));
    }

    fn perform_in_dialog(&mut self, action: Action) {
        let Some(Overlay { dialog, menu }) = &mut self.overlay else { return };
        let chosen = match (dialog.act(action), menu) {
            (Some(Answer::Row(row)), Some(actions)) => Some(actions[row]),
            (Some(_), Some(_)) => None,
            // The keys that the menu lists work while it is open.
            (None, Some(actions)) if actions.contains(&action) && !steers(action) => Some(action),
            (None, _) => return,
            (Some(answer), None) => {
                self.with_screen(|screen, cx| screen.answer(answer, cx));
                None
            }
        };
        self.overlay = None;
        self.hotspots.clear();
        self.steering().release_all();
        if let Some(action) =
            chosen.filter(|&action| !matches!(action, Action::Move(_) | Action::Pan(_)))
        {
            self.perform(action);
        }
    }

    fn take_level(&mut self, action: Action) {
        let Some(level) = self.screen().level() else { return };
        if action == Action::Copy {
            self.cx.chores.push(Chore::Copy(level.to_string()));
        } else {
            self.cx.request(Request::Edit(Work::Open(Document::unfiled(level))));
        }
    }
}

/// Whether a list takes `action` to move its selection.
fn steers(action: Action) -> bool {
    matches!(action, Action::Move(_) | Action::Next)
}
