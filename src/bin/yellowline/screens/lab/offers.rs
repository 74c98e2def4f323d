//! What can be done in the lab, in the order of the footer and the menu.

use super::Lab;
use super::roster::GUEST_NUMBER;
use crate::context::Context;
use crate::input::Action;
use crate::paint::Art;
use crate::screens::kit::{Control, Offer, capitalised, speed_offers};
use yellowline::lab::Runner;
use yellowline::rules::Kind;

impl Lab {
    pub(super) fn all_offers(&self, cx: &Context) -> Vec<Offer> {
        let runner = match self.bench().scene.runner {
            Runner::Still => cx.wording("Prey: by keys", "Prey: by hand"),
            Runner::Across => "Prey: across",
            Runner::Laps => "Prey: laps",
        };
        let mut offers = Vec::new();
        if self.is_presenting {
            offers.extend([
                Offer::main(Action::StopPresenting, "Leave the presenter's view"),
                Offer::main(Action::Advance, "Step, or next scene"),
                Offer::main(Action::Retreat, "Back, or previous scene"),
            ]);
        }
        offers.extend([
            Offer::main(Action::Pause, if self.is_moving() { "Pause" } else { "Run" }),
            Offer::main(Action::Step, "Step"),
            Offer::main(Action::Undo, "Back"),
        ]);
        offers.extend(self.visitor.is_some().then(|| Offer::main(Action::Reload, "Reload yours")));
        offers.extend([
            Offer::main(Action::Confirm, "Bit by bit"),
            Offer::main(Action::Next, "Next scene"),
        ]);
        let panel = if self.shows_table { "Show the reasons" } else { "Show the table" };
        offers.extend(cx.form.is_compact().then(|| Offer::main(Action::OtherPanel, panel)));
        offers.extend(
            (!self.is_presenting && !cx.by_touch).then(|| Offer::main(Action::Present, "Present")),
        );
        offers
            .extend([Offer::main(Action::Restart, "Restart"), Offer::main(Action::Runner, runner)]);
        offers.extend(speed_offers());
        offers.extend([
            Offer::arrows("Move the prey"),
            Offer::more(Action::Previous, "Previous scene"),
            Offer::more(Action::Swap, "Swap prey and start"),
            Offer::more(Action::Paint, "Wall ahead on or off"),
        ]);
        offers.extend(self.kind_offers());
        offers.extend(self.scene_offers());
        offers
    }

    pub(super) fn all_controls(&self) -> Vec<Control> {
        let panel = match self.shows_table {
            true => Control::new(Action::OtherPanel, Art::Bulb, "Why"),
            false => Control::new(Action::OtherPanel, Art::Table, "Table"),
        };
        let next = Control::new(Action::Next, Art::Rightward, "Scene");
        let run = Control::pause_or("Run", self.is_moving());
        vec![panel, next, Control::RESTART, Control::REWIND, Control::STEP, run]
    }

    fn kind_offers(&self) -> impl Iterator<Item = Offer> {
        let offer = |(index, kind)| {
            let deed = match self.bench().scene.kinds.contains(&kind) {
                _ if self.explained() == Some(kind) => "Take out",
                true => "Explain",
                false => "Bring in",
            };
            Offer::more(Action::Number(index), format!("{deed} {}", capitalised(kind)))
        };
        let guest = |_| Offer::more(Action::Number(GUEST_NUMBER), "Explain yours");
        Kind::ALL.into_iter().enumerate().map(offer).chain(self.visitor.as_ref().map(guest))
    }

    fn scene_offers(&self) -> [Offer; 8] {
        let is_reset = self.deck.station().can_get_changes_back();
        [
            Offer::more(Action::Details, "Name, caption, tick"),
            Offer::more(
                Action::Revert,
                if is_reset { "Undo the reset" } else { "Reset the scene" },
            ),
            Offer::more(Action::Copy, "Copy the scene"),
            Offer::more(Action::CopyPlain, "Copy a plain level"),
            Offer::more(Action::Paste, "Paste a scene or a level"),
            Offer::more(Action::Save, "Save the scene"),
            Offer::more(Action::SaveAs, "Save as…"),
            Offer::more(Action::Open, "Open a scene"),
        ]
    }
}
