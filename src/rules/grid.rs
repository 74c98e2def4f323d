//! The rectangle of tiles.

use super::strips::Strips;
use super::{Pos, Tile};

/// A rectangle of tiles. Outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    /// Framed by one tile of wall, so that a search can look at neighbours without testing edges.
    framed: Vec<Tile>,
    /// How many places hold each of [`Tile::ALL`].
    census: [u32; Tile::ALL.len()],
    /// The same tiles as bits, for the trackers.
    strips: Strips,
}

impl Grid {
    /// The longest side a grid can have.
    pub const MAX_SIDE: i32 = 2048;

    /// The length of a side, if `text` is a number that a side can have.
    pub fn parse_side(text: &str) -> Option<i32> {
        text.parse().ok().filter(|side| (1..=Self::MAX_SIDE).contains(side))
    }

    /// A grid of floor.
    ///
    /// # Panics
    /// If a side is not between 1 and [`Grid::MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Self {
        let sides = 1..=Self::MAX_SIDE;
        assert!(sides.contains(&width) && sides.contains(&height), "no grid is {width}x{height}");
        let framed = vec![Tile::Wall; ((width + 2) * (height + 2)) as usize];
        let census =
            Tile::ALL.map(|tile| if tile == Tile::Floor { (width * height) as u32 } else { 0 });
        let strips = Strips::new(width as usize, height as usize);
        let mut grid = Self { width, height, framed, census, strips };
        for y in 0..height {
            let start = grid.index(Pos::new(0, y));
            grid.framed[start..][..width as usize].fill(Tile::Floor);
        }
        grid
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The number of tiles.
    pub fn area(&self) -> usize {
        (self.width * self.height) as usize
    }

    /// Whether `pos` is inside the rectangle.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    /// The place inside the rectangle that is nearest to `pos`.
    pub fn clamp(&self, pos: Pos) -> Pos {
        Pos::new(pos.x.clamp(0, self.width - 1), pos.y.clamp(0, self.height - 1))
    }

    /// The tile at `pos`.
    #[inline]
    pub fn get(&self, pos: Pos) -> Tile {
        if self.contains(pos) { self.framed[self.index(pos)] } else { Tile::Wall }
    }

    /// Changes the tile at `pos`. Outside the rectangle, nothing changes.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if self.contains(pos) && self.get(pos) != tile {
            let index = self.index(pos);
            self.census[self.framed[index] as usize] -= 1;
            self.census[tile as usize] += 1;
            self.framed[index] = tile;
            self.strips.set(pos, tile);
        }
    }

    /// The tiles of row `y`, which must be inside the rectangle.
    pub fn row(&self, y: i32) -> &[Tile] {
        &self.framed[self.index(Pos::new(0, y))..][..self.width as usize]
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The places that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        let rows =
            (0..self.height).filter(move |&y| self.count(tile) > 0 && self.row_holds(y, tile));
        let places = rows.flat_map(|y| (0..self.width).map(move |x| Pos::new(x, y)));
        places.filter(move |&pos| self.get(pos) == tile)
    }

    /// How many places hold `tile`.
    #[inline]
    pub fn count(&self, tile: Tile) -> usize {
        self.census[tile as usize] as usize
    }

    /// No early exit: this way the comparison is vectorised.
    fn row_holds(&self, y: i32, tile: Tile) -> bool {
        self.row(y).iter().fold(false, |holds, &other| holds | (other == tile))
    }

    /// Whether `pos`, which is at most one tile outside the rectangle, is a wall.
    #[inline]
    pub(super) fn is_wall(&self, pos: Pos) -> bool {
        self.framed[self.index(pos)] == Tile::Wall
    }

    pub(super) fn framed(&self) -> &[Tile] {
        &self.framed
    }

    pub(super) fn strips(&self) -> &Strips {
        &self.strips
    }

    /// How far apart in [`Grid::framed`] a tile and the one below it are.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.width as usize + 2
    }

    /// Where `pos` is in [`Grid::framed`].
    #[inline]
    pub(super) fn index(&self, pos: Pos) -> usize {
        (pos.y + 1) as usize * self.stride() + (pos.x + 1) as usize
    }
}
