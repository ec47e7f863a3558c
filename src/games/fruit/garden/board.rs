//! Tiles, and sets of tiles as bit boards.

use core::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::engine::{Rng, bit_rows};

pub const COLUMNS: usize = 20;
pub const ROWS: usize = 11;

const WHOLE_ROW: u32 = (1 << COLUMNS) - 1;

/// A column and a row, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub x: u8,
    pub y: u8,
}

impl Tile {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// `None` outside the garden.
    #[inline(always)]
    pub const fn at(x: i32, y: i32) -> Option<Self> {
        let inside = (x as u32) < COLUMNS as u32 && (y as u32) < ROWS as u32;
        if inside { Some(Self::new(x as u8, y as u8)) } else { None }
    }

    #[inline(always)]
    pub const fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        Self::at(self.x as i32 + dx, self.y as i32 + dy)
    }

    /// Row by row.
    pub fn all() -> Tiles {
        Board::FULL.tiles()
    }
}

/// A set of tiles: bit `x` of word `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Board([u32; ROWS]);

impl Board {
    pub const EMPTY: Self = Self([0; ROWS]);
    pub const FULL: Self = Self([WHOLE_ROW; ROWS]);

    pub fn only(tile: Tile) -> Self {
        let mut board = Self::EMPTY;
        board.insert(tile);
        board
    }

    /// The tiles up to `radius` columns and rows from `centre`.
    pub fn square(centre: Tile, radius: u8) -> Self {
        let columns = columns_around(centre, radius);
        Self(core::array::from_fn(
            |y| if centre.y.abs_diff(y as u8) <= radius { columns } else { 0 },
        ))
    }

    #[inline(always)]
    pub fn from_rows(mut row: impl FnMut(usize) -> u32) -> Self {
        let mut board = Self::EMPTY;
        each_row(
            #[inline(always)]
            |y| board.0[y] = row(y),
        );
        board
    }

    #[inline(always)]
    pub const fn row(&self, y: usize) -> u32 {
        self.0[y]
    }

    #[inline(always)]
    pub const fn contains(&self, tile: Tile) -> bool {
        self.0[tile.y as usize] >> tile.x & 1 != 0
    }

    pub const fn insert(&mut self, tile: Tile) {
        self.0[tile.y as usize] |= 1 << tile.x;
    }

    pub const fn remove(&mut self, tile: Tile) {
        self.0[tile.y as usize] &= !(1 << tile.x);
    }

    pub fn insert_all(&mut self, other: &Self) {
        each_row(
            #[inline(always)]
            |y| self.0[y] |= other.0[y],
        );
    }

    pub fn remove_all(&mut self, other: &Self) {
        each_row(
            #[inline(always)]
            |y| self.0[y] &= !other.0[y],
        );
    }

    /// Becomes a copy of `new`, and adds the tiles where it differed to `changed`.
    pub fn catch_up(&mut self, new: &Self, changed: &mut Self) {
        if self != new {
            for ((row, new), changed) in self.0.iter_mut().zip(&new.0).zip(&mut changed.0) {
                *changed |= core::mem::replace(row, *new) ^ new;
            }
        }
    }

    pub fn first(&self) -> Option<Tile> {
        bit_rows::first_from(&self.0, 0).map(|(x, y)| Tile::new(x, y))
    }

    pub fn is_empty(&self) -> bool {
        let [a, b, c, d, e, f, g, h, i, j, k] = &self.0;
        a | b | c | d | e | f | g | h | i | j | k == 0
    }

    pub fn count(&self) -> u32 {
        bit_rows::count(&self.0)
    }

    /// How many of these tiles lie in [`Self::square`].
    pub fn count_around(&self, centre: Tile, radius: u8) -> u32 {
        let columns = columns_around(centre, radius);
        let rows = usize::from(centre.y.saturating_sub(radius))
            ..ROWS.min(usize::from(centre.y + radius) + 1);
        self.0[rows]
            .iter()
            .map(|row| row & columns)
            .filter(|&row| row != 0)
            .map(u32::count_ones)
            .sum()
    }

    /// Row by row. The cost follows the number of tiles in the set.
    pub fn tiles(self) -> Tiles {
        Tiles { y: if self.is_empty() { ROWS } else { 0 }, left: self }
    }

    /// One of the tiles, each as likely as any other.
    pub fn pick(&self, rng: &mut Rng) -> Option<Tile> {
        bit_rows::pick(&self.0, rng).map(|(x, y)| Tile::new(x, y))
    }

    /// The tiles of `open` that are one step from one of these.
    pub fn beside(&self, open: &Self) -> Self {
        let row = |y: usize| if y < ROWS { self.0[y] } else { 0 };
        Self::from_rows(
            #[inline(always)]
            |y| (row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1)) & open.0[y],
        )
    }

    /// These tiles, and all that a walk from them through `open` can reach.
    pub fn flood(mut self, open: &Self) -> Self {
        loop {
            let ring = self.beside(open) - self;
            if ring.is_empty() {
                return self;
            }
            self.insert_all(&ring);
        }
    }
}

/// Written out, because a loop costs three times as much when optimised for size.
#[inline(always)]
fn each_row(mut visit: impl FnMut(usize)) {
    const { assert!(ROWS == 11) };
    visit(0);
    visit(1);
    visit(2);
    visit(3);
    visit(4);
    visit(5);
    visit(6);
    visit(7);
    visit(8);
    visit(9);
    visit(10);
}

/// The bits of the columns up to `radius` from `centre`.
const fn columns_around(centre: Tile, radius: u8) -> u32 {
    (((2 << (2 * radius)) - 1) << centre.x >> radius) & WHOLE_ROW
}

impl BitOr for Board {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_rows(
            #[inline(always)]
            |y| self.0[y] | other.0[y],
        )
    }
}

impl BitAnd for Board {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_rows(
            #[inline(always)]
            |y| self.0[y] & other.0[y],
        )
    }
}

impl Sub for Board {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_rows(
            #[inline(always)]
            |y| self.0[y] & !other.0[y],
        )
    }
}

/// The tiles of a [`Board`].
#[derive(Clone, Debug, Default)]
pub struct Tiles {
    left: Board,
    y: usize,
}

impl Iterator for Tiles {
    type Item = Tile;

    fn next(&mut self) -> Option<Tile> {
        bit_rows::take_next(&mut self.left.0, &mut self.y).map(|(x, y)| Tile::new(x, y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_cut_off_at_the_edges() {
        for centre in Tile::all() {
            let near =
                |tile: &Tile| tile.x.abs_diff(centre.x) <= 2 && tile.y.abs_diff(centre.y) <= 2;
            assert!(Board::square(centre, 2).tiles().eq(Tile::all().filter(near)), "{centre:?}");
        }
    }

    #[test]
    fn picking_reaches_every_tile_and_no_other() {
        let board = Board::square(Tile::new(19, 4), 1);
        let mut rng = Rng::new(1);
        let picks = (0..100).filter_map(|_| board.pick(&mut rng));
        assert_eq!(picks.fold(Board::EMPTY, |seen, tile| seen | Board::only(tile)), board);
        assert_eq!(Board::EMPTY.pick(&mut rng), None);
    }
}
