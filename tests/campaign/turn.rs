//! One turn of a game, with the predicates by which `ideas.rs` describes what a level needs.

use yellowline::rules::{
    Event, Fate, Game, GateSymbol, Happening, Kind, Line, Pos, Predator, Stop, Tile,
};

pub struct Turn<'a> {
    pub before: &'a Game,
    pub event: Event,
    pub happenings: &'a [Happening],
    pub after: &'a Game,
}

impl Turn<'_> {
    pub fn prey(&self) -> Pos {
        self.after.board().prey()
    }

    /// The tile at `pos` when the level began.
    pub fn ground(&self, pos: Pos) -> Tile {
        self.after.board().terrain().grid().get(pos)
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.after.board().terrain().get(pos)
    }

    pub fn is_on(&self, ground: Tile) -> bool {
        self.ground(self.prey()) == ground
    }

    pub fn is_wait(&self) -> bool {
        self.event == Event::Tick
    }

    pub fn predators(&self) -> impl Iterator<Item = &Predator> {
        self.after.board().predators().iter()
    }

    fn predator_before(&self, id: usize) -> &Predator {
        self.before.board().predators().iter().find(|it| it.id() == id).unwrap()
    }

    /// The kinds that met `fate`.
    pub fn lost(&self, fate: Fate) -> Vec<Kind> {
        let kinds = self.happenings.iter().filter_map(|it| match *it {
            Happening::Lost { kind, fate: theirs, .. } if theirs == fate => Some(kind),
            _ => None,
        });
        kinds.collect()
    }

    pub fn loses(&self, kind: Kind, fate: Fate) -> bool {
        self.lost(fate).contains(&kind)
    }

    /// The predators that could not step, for the reason `why`.
    pub fn stopped(&self, why: Stop) -> impl Iterator<Item = &Predator> {
        self.predators().filter(move |it| {
            self.happenings.contains(&Happening::Stopped { id: it.id(), at: it.at(), why })
        })
    }

    /// What each stuck line predator or interceptor would have stepped on.
    pub fn obstacles(&self) -> impl Iterator<Item = Pos> {
        self.stopped(Stop::Wall).flat_map(|it| it.path().next())
    }

    pub fn pushes_onto(&self, ground: Tile) -> bool {
        self.happenings.iter().any(|it| match *it {
            Happening::CratePushed { to, sank, .. } => {
                self.ground(to) == ground && sank == (ground == Tile::Pit)
            }
            _ => false,
        })
    }

    /// Whether this is a wait on which a predator's kept path leads elsewhere than a new line
    /// would.
    pub fn keeps_an_old_line(&self) -> bool {
        let parts = |it: &Predator| it.path().next() != Line::new(it.at(), self.prey()).next();
        self.is_wait() && self.before.board().predators().iter().any(parts)
    }

    pub fn slides(&self) -> bool {
        self.predators().filter(|it| it.kind() == Kind::Simple).any(|it| {
            let (from, gap) = (
                self.predator_before(it.id()).at(),
                self.prey() - self.predator_before(it.id()).at(),
            );
            it.at() != from && it.at() != from + Pos::new(gap.x.signum(), gap.y.signum())
        })
    }

    /// The predators that held down a plate as the prey stepped into one of its gates.
    pub fn plate_holders(&self) -> impl Iterator<Item = &Predator> {
        let (predators, symbol) =
            (self.before.board().predators(), self.ground(self.prey()).gate_of());
        predators.iter().filter(move |it| {
            !self.is_wait() && Some(self.ground(it.at())) == symbol.map(GateSymbol::plate)
        })
    }

    /// Whether `predator` stands where it stood before the turn.
    pub fn has_stayed(&self, predator: &Predator) -> bool {
        self.predators().any(|it| (it.id(), it.at()) == (predator.id(), predator.at()))
    }

    /// Whether a predator enters a gate, one of whose plates satisfies `weight`.
    pub fn lets_through(&self, weight: impl Fn(Pos) -> bool) -> bool {
        let entered = self.happenings.iter().flat_map(|it| it.tiles_entered());
        let mut plates =
            entered.filter_map(|tile| self.ground(tile).gate_of().map(GateSymbol::plate));
        plates.any(|plate| self.after.board().terrain().grid().find(plate).any(&weight))
    }

    /// The chargers that dashed and are left, each with the end of the lane that it had locked.
    pub fn dashes(&self) -> impl Iterator<Item = (&Predator, Pos)> {
        let has_dashed = |it: &&Predator| {
            it.kind() == Kind::Charger && it.at() != self.predator_before(it.id()).at()
        };
        self.predators()
            .filter(has_dashed)
            .map(|it| (it, self.predator_before(it.id()).path().end()))
    }
}
