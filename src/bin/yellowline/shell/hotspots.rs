//! The clickable areas of the last frame, and a guard against clicks that were meant for others.
//!
//! A person needs a moment to react. A click on a button that has only just appeared was aimed at
//! what was there before, and so was the second half of a double click. Both are ignored.

use crate::draw::paint::Hotspot;
use crate::input::AnyAction;
use glam::Vec2;
use std::time::Duration;

const REACTION_TIME: Duration = Duration::from_millis(350);

/// What a click or a tap lands on.
#[derive(Clone, PartialEq)]
pub enum Hit {
    Button(AnyAction),
    /// Something that swallows the click: a panel, or what has only just appeared.
    Blocked,
    /// No hotspot, so the click may go to the board.
    Nothing,
}

/// A hotspot, and the time since which it has been on screen.
struct ShownHotspot {
    hotspot: Hotspot,
    /// When a button with its action first appeared.
    since: Duration,
}

/// The clickable areas of the last frame. All times are by the platform's clock, which also runs
/// while the game sleeps.
#[derive(Default)]
pub struct Hotspots {
    shown: Vec<ShownHotspot>,
    /// The button that was clicked last, and when.
    last_click: Option<(AnyAction, Duration)>,
}

impl Hotspots {
    /// Takes the hotspots of a new frame.
    pub fn update(&mut self, hotspots: Vec<Hotspot>, now: Duration) {
        let old = std::mem::take(&mut self.shown);
        let with_age = |hotspot: Hotspot| {
            let same = old.iter().find(|it| it.hotspot.action == hotspot.action);
            ShownHotspot { since: same.map_or(now, |it| it.since), hotspot }
        };
        self.shown = hotspots.into_iter().map(with_age).collect();
    }

    /// Another screen or dialog is taking over, so all the buttons of the next frame count as new.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    pub fn hit(&self, at: Vec2, now: Duration) -> Hit {
        let is_recent = |time: Duration| now.abs_diff(time) < REACTION_TIME;
        match self.shown.iter().rfind(|it| it.hotspot.rect.contains(at)) {
            Some(ShownHotspot { hotspot: Hotspot { action: Some(action), .. }, since })
                if !is_recent(*since) =>
            {
                Hit::Button(action.clone())
            }
            Some(_) => Hit::Blocked,
            None => match &self.last_click {
                Some((action, time))
                    if is_recent(*time) && !self.has_been_shown_since(action, *time) =>
                {
                    Hit::Blocked
                }
                _ => Hit::Nothing,
            },
        }
    }

    pub fn note_click(&mut self, action: &AnyAction, now: Duration) {
        self.last_click = Some((action.clone(), now));
    }

    /// Whether a button with `action` has been showing ever since `time`.
    pub fn has_been_shown_since(&self, action: &AnyAction, time: Duration) -> bool {
        self.shown.iter().any(|it| it.hotspot.action.as_ref() == Some(action) && it.since <= time)
    }

    #[cfg(test)]
    pub fn all(&self) -> impl Iterator<Item = &Hotspot> {
        self.shown.iter().map(|it| &it.hotspot)
    }
}
