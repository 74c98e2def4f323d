//! The charger: it locks a line through the prey, winds up, and dashes along it.

use super::{Happening, Line, Pos, Predator, Stop, Terrain, Tile};

impl Predator {
    /// A charger dashes this many ticks after the one on which it locked its line.
    pub const WIND_UP: u8 = 3;

    /// The ticks until a charger dashes, counting that one. `None` while it has no line locked.
    #[inline]
    pub fn wind_up(&self) -> Option<u8> {
        (self.wind_up > 0).then_some(self.wind_up)
    }

    /// Where the prey stood when a charger locked its line.
    #[inline]
    pub fn locked_on(&self) -> Option<Pos> {
        self.wind_up().map(|_| self.at + self.path.span())
    }

    /// A charger's lane: the one that it has locked, or else the one that it looks along for `prey`.
    pub fn lane(&self, terrain: &Terrain, prey: Pos) -> Line {
        match self.wind_up() {
            None if self.at != prey => {
                Line::new(self.at, prey).up_to_wall(|pos| terrain.is_solid(pos))
            }
            _ => self.path.clone(),
        }
    }

    /// A charger's tick. Not inlined, so that it costs the other kinds' loop nothing.
    #[inline(never)]
    pub(super) fn charge(
        &mut self,
        terrain: &Terrain,
        prey: Pos,
        note: &mut impl FnMut(Happening),
    ) {
        let (id, at) = (self.id(), self.at);
        if self.wind_up > 1 {
            self.wind_up -= 1;
            return note(Happening::WoundUp { id, at, left: self.wind_up });
        }
        if self.wind_up == 1 {
            self.dash(terrain, prey, note);
            if self.at != at {
                return;
            }
            // Its first tile has been blocked since the lock.
            note(Happening::WoundUp { id, at, left: 0 });
        }
        note(self.lock(terrain, prey));
    }

    fn lock(&mut self, terrain: &Terrain, prey: Pos) -> Happening {
        let (id, at) = (self.id(), self.at);
        let lane = self.lane(terrain, prey);
        if lane.len() < at.reach(prey) as usize {
            return Happening::Stopped { id, at, why: Stop::Wall };
        }
        (self.path, self.wind_up) = (lane, Self::WIND_UP);
        Happening::Locked { id, at, end: self.path.end() }
    }

    fn dash(&mut self, terrain: &Terrain, prey: Pos, note: &mut impl FnMut(Happening)) {
        while self.at != prey
            && terrain.get(self.at) != Tile::Pit
            && let Some(to) = self.path.advance(|pos| terrain.is_solid(pos))
        {
            note(Happening::Dashed { id: self.id(), from: self.at, to });
            self.at = to;
        }
        (self.path, self.wind_up) = (Line::new(self.at, self.at), 0);
    }
}
