//! One search of the tree, in an order that its frontier chooses.

use super::meter::Meter;
use super::tree::{Lead, Outlook, Quest, Tree};
use crate::level::Moves;
use crate::rules::Game;

/// The leads that wait, and the order in which they get their turn.
pub(super) trait Frontier {
    fn add(&mut self, lead: Lead, outlook: Outlook);

    /// `None` once no lead is left that could win in fewer turns than `to_beat`.
    fn choose(&mut self, to_beat: usize) -> Option<Ruling>;

    /// The fewest turns of any win that it may have missed by abandoning a lead.
    fn least_missed(&self) -> Option<usize>;
}

pub(super) enum Ruling {
    Follow(Lead),
    Abandon(Lead),
}

/// How a pass ended.
pub(super) struct Conclusion {
    /// Of the wins that it did not miss, the shortest, if that beats the quest.
    pub win: Option<Moves>,
    /// See [`Frontier::least_missed`].
    pub least_missed: Option<usize>,
}

pub(super) struct Pass<F> {
    tree: Tree,
    frontier: F,
}

impl<F: Frontier> Pass<F> {
    pub fn new(start: &Game, quest: Quest, mut frontier: F) -> Self {
        let tree = Tree::new(start, quest, |lead, outlook| frontier.add(lead, outlook));
        Self { tree, frontier }
    }

    /// Goes on until it ends, or `meter` needs a rest.
    pub fn advance(&mut self, quest: Quest, meter: &mut Meter) -> Option<Conclusion> {
        let Self { tree, frontier } = self;
        let win = loop {
            if meter.needs_rest() {
                return None;
            }
            match frontier.choose(quest.to_beat) {
                Some(Ruling::Follow(lead)) => {
                    meter.work += tree.work(lead);
                    let win = tree.follow(lead, quest, |lead, outlook| frontier.add(lead, outlook));
                    if win.is_some() {
                        break win;
                    }
                }
                Some(Ruling::Abandon(lead)) => {
                    meter.work += 1;
                    tree.abandon(lead);
                }
                None => break None,
            }
        };
        Some(Conclusion { win, least_missed: frontier.least_missed() })
    }

    pub fn positions(&self) -> usize {
        self.tree.positions()
    }

    pub fn bytes(&self) -> u64 {
        self.tree.bytes()
    }
}
