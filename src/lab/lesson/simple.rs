//! The lesson on the simple predator: the three steps that it tries.

use super::{Light, Reason, Reasoning};
use crate::rules::{Board, Objection, Pos, SimpleStep};

const AXES: [&str; 3] = ["both axes", "x only", "y only"];

/// What a simple predator tries from one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliding {
    /// The predator's tile.
    pub at: Pos,
    /// All three steps, in the order they are tried.
    pub slides: Vec<SimpleStep>,
    gap: Pos,
}

impl Sliding {
    pub(in crate::lab) fn new(board: &Board, at: Pos) -> Self {
        let slides = SimpleStep::all(board.terrain(), at, board.prey()).collect();
        Self { at, slides, gap: board.prey() - at }
    }

    /// The steps that it really tries: those up to the one that it takes, or all three if it takes
    /// none.
    pub fn tried(&self) -> &[SimpleStep] {
        let taken = self.slides.iter().position(|it| it.objection.is_none());
        taken.map_or(&self.slides, |index| &self.slides[..=index])
    }

    pub(super) fn reasoning(&self, part: usize) -> Reasoning {
        let reason = |(index, slide): (usize, &SimpleStep)| {
            let (result, light) = match slide.objection {
                _ if index > part => ("", Light::Unlit),
                Some(Objection::NoStep) => ("no gap", Light::Refused),
                Some(Objection::Blocked) => ("blocked", Light::Refused),
                None => ("taken", Light::Lit),
            };
            Reason::new(format!("{}. Try {}", index + 1, AXES[index]), result, light)
                .beside(slide.to)
        };
        let (axes, is_last) = (AXES[part], part + 1 == self.slides.len());
        let sentence = match self.slides[part].objection {
            _ if self.gap == Pos::default() => "It is on the prey, with no gap left.".into(),
            None if part == 0 => "It closes the gap on each axis that has one.".into(),
            None => format!("A wall is in the way, so it slides along it, on {axes}."),
            Some(_) if is_last => "All three are refused. It knows no way round, and waits.".into(),
            Some(Objection::NoStep) => format!("There is no gap to close on {axes}."),
            Some(Objection::Blocked) => format!("A wall blocks the step on {axes}."),
        };
        Reasoning {
            title: format!("Gap: {} by {}", self.gap.x.abs(), self.gap.y.abs()),
            place: format!("from {}", self.at),
            reasons: self.slides.iter().enumerate().map(reason).collect(),
            sentence,
        }
    }
}
