//! The rectangle of tiles.

use super::{Pos, Tile};

/// A rectangle of tiles. Outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    /// Framed by one tile of wall, so that a search can look at neighbours without testing edges.
    framed: Vec<Tile>,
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
        let mut grid = Self { width, height, framed };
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
        if self.contains(pos) {
            let index = self.index(pos);
            self.framed[index] = tile;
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
        let rows = (0..self.height).filter(move |&y| self.count_in_row(y, tile) > 0);
        let places = rows.flat_map(|y| (0..self.width).map(move |x| Pos::new(x, y)));
        places.filter(move |&pos| self.get(pos) == tile)
    }

    /// How many places hold `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        (0..self.height).map(|y| usize::from(self.count_in_row(y, tile))).sum()
    }

    /// A row's count fits 16 bits, and narrow sums are what the compiler can vectorise.
    fn count_in_row(&self, y: i32, tile: Tile) -> u16 {
        self.row(y).iter().map(|&other| u16::from(other == tile)).sum()
    }

    /// Whether `pos`, which is at most one tile outside the rectangle, is a wall.
    #[inline]
    pub(super) fn is_wall(&self, pos: Pos) -> bool {
        self.framed[self.index(pos)] == Tile::Wall
    }

    pub(super) fn framed(&self) -> &[Tile] {
        &self.framed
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
