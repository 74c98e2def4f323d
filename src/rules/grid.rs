//! The grid of tiles that a level starts with.

use super::bit_grid::BitGrid;
use super::{Pos, Tile};

/// A rectangle of tiles. Everything outside it counts as wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    /// The tiles row by row, with a border of wall around them. The border lets a search look at a
    /// tile's neighbours with no bounds check.
    padded: Vec<Tile>,
    /// How often each of [`Tile::ALL`] occurs.
    counts: [u32; Tile::ALL.len()],
    /// The same tiles as bits, for the trackers' breadth-first search.
    bit_grid: BitGrid,
}

impl Grid {
    /// The longest side a grid can have.
    pub const MAX_SIDE: i32 = 2048;

    /// The length of a side, if `text` is a number that a side can have.
    pub fn parse_side(text: &str) -> Option<i32> {
        text.parse().ok().filter(|side| (1..=Self::MAX_SIDE).contains(side))
    }

    /// A grid that is all floor.
    ///
    /// # Panics
    ///
    /// If a side is not between 1 and [`Grid::MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Self {
        let sides = 1..=Self::MAX_SIDE;
        assert!(sides.contains(&width) && sides.contains(&height), "no grid is {width}x{height}");
        let padded = vec![Tile::Wall; ((width + 2) * (height + 2)) as usize];
        let counts =
            Tile::ALL.map(|tile| if tile == Tile::Floor { (width * height) as u32 } else { 0 });
        let bit_grid = BitGrid::new(width as usize, height as usize);
        let mut grid = Self { width, height, padded, counts, bit_grid };
        for y in 0..height {
            let start = grid.index(Pos::new(0, y));
            grid.padded[start..][..width as usize].fill(Tile::Floor);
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

    /// The width or the height, whichever is greater.
    pub(super) fn longer_side(&self) -> usize {
        self.width.max(self.height) as usize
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
        if self.contains(pos) { self.padded[self.index(pos)] } else { Tile::Wall }
    }

    /// Changes the tile at `pos`. Outside the rectangle, nothing changes.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if self.contains(pos) && self.get(pos) != tile {
            let index = self.index(pos);
            self.counts[self.padded[index] as usize] -= 1;
            self.counts[tile as usize] += 1;
            self.padded[index] = tile;
            self.bit_grid.set(pos, tile);
        }
    }

    /// The tiles of row `y`, which must be inside the rectangle.
    pub fn row(&self, y: i32) -> &[Tile] {
        &self.padded[self.index(Pos::new(0, y))..][..self.width as usize]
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
        self.counts[tile as usize] as usize
    }

    /// This has no early exit, so that the compiler can vectorise the comparison.
    fn row_holds(&self, y: i32, tile: Tile) -> bool {
        self.row(y).iter().fold(false, |holds, &other| holds | (other == tile))
    }

    /// Whether `pos`, which is at most one tile outside the rectangle, is a wall.
    #[inline]
    pub(super) fn is_wall(&self, pos: Pos) -> bool {
        self.padded[self.index(pos)] == Tile::Wall
    }

    pub(super) fn padded(&self) -> &[Tile] {
        &self.padded
    }

    pub(super) fn bit_grid(&self) -> &BitGrid {
        &self.bit_grid
    }

    /// How far apart in [`Grid::padded`] a tile and the one below it are.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.width as usize + 2
    }

    /// The index of `pos` in [`Grid::padded`].
    #[inline]
    pub(super) fn index(&self, pos: Pos) -> usize {
        (pos.y + 1) as usize * self.stride() + (pos.x + 1) as usize
    }
}
