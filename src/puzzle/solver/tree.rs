//! Plays the turns of a search, and tells which are worth trying next.

use super::bound::Bound;
use super::cost;
use super::nodes::{Digest, Node, NodeId, Nodes};
use super::trail::{Trail, Waypoint};
use crate::level::Moves;
use crate::puzzle::seen::Seen;
use crate::rules::{Event, Game, Happening, KeyScope, Outcome, Pos, Tile, Timing};

/// A turn that is yet to be played. Most never are, so it is only a note of which and from where.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    from: NodeId,
    turn: Event,
}

/// What can be told of a lead without playing it.
pub(super) struct Outlook {
    /// No win this way has fewer turns, counted from the start.
    pub least_turns: usize,
    /// Where the prey would be.
    pub to: Pos,
    /// The bound's tour from there.
    pub tour: usize,
    /// The berries that the tour leaves out.
    pub strays: usize,
    /// How many predators there are before the turn.
    pub predators: usize,
}

/// What a search is after.
#[derive(Clone, Copy)]
pub(super) struct Quest<'a> {
    pub bound: &'a Bound,
    /// Only wins with fewer turns than this are wanted.
    pub to_beat: usize,
}

/// Leads must be followed so that each position is first reached by the fewest turns.
#[derive(Default)]
pub(super) struct Tree {
    nodes: Nodes,
    /// What the largest node takes.
    node_bytes: u64,
    trail: Trail,
    seen: Seen,
    /// The positions that were reached again, with their paths.
    revisits: Seen,
}

impl Tree {
    /// A tree at `start`, whose first leads go to `offer`.
    pub fn new(start: &Game, quest: Quest, offer: impl FnMut(Lead, Outlook)) -> Self {
        let mut tree = Self { node_bytes: cost::node_bytes(start), ..Self::default() };
        let digest = Digest::new(start, quest.bound);
        let root = tree.nodes.add(Node {
            game: start.clone(),
            digest,
            waypoint: Waypoint::default(),
            leads: 0,
        });
        tree.seen.insert(start, KeyScope::Lasting);
        tree.branch(root, &Event::ALL, quest, offer);
        tree
    }

    /// The work that following `lead` is counted as.
    #[inline]
    pub fn work(&self, lead: Lead) -> u64 {
        self.nodes[lead.from].digest.turn_work
    }

    /// Plays `lead`. Gives all the turns from the start if it wins, or else hands `offer` the next leads.
    #[inline]
    pub fn follow(
        &mut self,
        Lead { from, turn }: Lead,
        quest: Quest,
        offer: impl FnMut(Lead, Outlook),
    ) -> Option<Moves> {
        let id = self.nodes.take(from);
        let mut notes = TurnNotes::default();
        let turns = match self.nodes[id].game.observe(turn, Timing::Turns, |it| notes.note(it)) {
            Ok(Outcome::Playing) => self.turns_worth_trying(id, turn, notes),
            Ok(Outcome::Caught) | Err(_) => &[],
            Ok(Outcome::Won) => {
                let end = self.trail.extend(self.nodes[id].waypoint, turn);
                return Some(self.trail.moves_to(end));
            }
        };
        if !turns.is_empty() {
            let node = &mut self.nodes[id];
            node.waypoint = self.trail.extend(node.waypoint, turn);
            if notes.has_dated_digest {
                node.digest = Digest::new(&node.game, quest.bound);
                self.node_bytes = self.node_bytes.max(cost::node_bytes(&node.game));
            }
            self.branch(id, turns, quest, offer);
        }
        self.nodes.release(id);
        None
    }

    /// Does without `lead`.
    pub fn abandon(&mut self, lead: Lead) {
        self.nodes[lead.from].leads -= 1;
        self.nodes.release(lead.from);
    }

    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    pub fn bytes(&self) -> u64 {
        self.nodes.len() as u64 * self.node_bytes
            + self.seen.bytes()
            + self.revisits.bytes()
            + self.trail.bytes()
    }

    #[inline]
    fn turns_worth_trying(
        &mut self,
        id: NodeId,
        last: Event,
        notes: TurnNotes,
    ) -> &'static [Event] {
        let [moves @ .., wait] = &Event::ALL;
        let game = &self.nodes[id].game;
        let has_waited = last == Event::Tick;
        // Predators that got nowhere on this tick will not on the next, so a wait would do nothing.
        if !notes.has_progress {
            let is_new = !has_waited && self.seen.insert(game, KeyScope::Lasting);
            return if is_new { moves } else { &[] };
        }
        if self.seen.insert(game, KeyScope::Lasting) {
            return &Event::ALL;
        }
        // The moves from here were tried before, but under other paths a wait can differ.
        if self.seen.was_key_partial() && self.revisits.insert(game, KeyScope::Full) {
            return std::slice::from_ref(wait);
        }
        &[]
    }

    #[inline]
    fn branch(
        &mut self,
        from: NodeId,
        turns: &[Event],
        quest: Quest,
        mut offer: impl FnMut(Lead, Outlook),
    ) {
        let Node { game, digest, waypoint, leads } = &mut self.nodes[from];
        let (prey, terrain) = (game.board().prey(), game.board().terrain());
        for &turn in turns {
            let to = turn.landing(prey);
            let berries = match terrain.grid().get(to) {
                Tile::Wall => continue,
                Tile::Berry if terrain.get(to) == Tile::Berry => game.berries() - 1,
                _ => game.berries(),
            };
            let tour = quest.bound.tour(to, digest.stops);
            let least_turns = waypoint.turns() + 1 + tour.max(berries);
            if least_turns < quest.to_beat {
                let strays = game.berries() - digest.stops.count();
                let predators = game.board().predators().len();
                offer(Lead { from, turn }, Outlook { least_turns, to, tour, strays, predators });
                *leads += 1;
            }
        }
    }
}

/// What a search needs to know of the happenings of one turn.
#[derive(Clone, Copy, Default)]
struct TurnNotes {
    has_progress: bool,
    has_dated_digest: bool,
}

impl TurnNotes {
    #[inline]
    fn note(&mut self, happening: Happening) {
        use Happening::{BerryTaken, CratePushed, Lost};
        self.has_progress |= happening.is_progress();
        self.has_dated_digest |=
            matches!(happening, BerryTaken { .. } | CratePushed { .. } | Lost { .. });
    }
}
