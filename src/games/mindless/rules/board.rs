//! The tiles and the places where they lie.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::Settings;
use crate::engine::{Rng, bit_rows};

pub const MAX_WIDTH: usize = 25;
pub const MAX_HEIGHT: usize = 12;
pub const KINDS: usize = 30;

/// One of the ordinary icons, below [`KINDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Kind(pub u8);

/// Tells the two images apart, and the two hunters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Omen {
    Good,
    Bad,
}

impl Omen {
    pub const BOTH: [Self; 2] = [Self::Good, Self::Bad];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Face {
    Icon(Kind),
    Hunter(Omen),
    Shuffler,
}

/// A place on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// In steps along rows and columns.
    pub const fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}

/// A set of places, one word to a row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cells([u32; MAX_HEIGHT]);

impl Cells {
    pub fn whole_board(width: u8, height: u8) -> Self {
        let mut cells = Self::default();
        cells.0[..height.into()].fill((1 << width) - 1);
        cells
    }

    pub(super) fn rows(&self) -> &[u32; MAX_HEIGHT] {
        &self.0
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let row = self.0.get(usize::from(cell.row)).unwrap_or(&0);
        row.checked_shr(cell.column.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] &= !(1 << cell.column);
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(core::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    pub fn size(&self) -> u32 {
        bit_rows::count(&self.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let (mut rest, mut row) = (self.0, 0);
        core::iter::from_fn(move || bit_rows::take_next(&mut rest, &mut row))
            .map(|(column, row)| Cell::new(column, row))
    }

    pub fn pick(&self, rng: &mut Rng) -> Option<Cell> {
        bit_rows::pick(&self.0, rng).map(|(column, row)| Cell::new(column, row))
    }
}

/// Apart, so that its loop has the 386's few registers to itself.
#[inline(never)]
fn first_icon(faces: &[Face], kind: Kind) -> Option<usize> {
    faces.iter().position(|face| matches!(face, Face::Icon(it) if it.0 == kind.0))
}

/// What is on the underside of each tile: the secret of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Faces([[Face; MAX_WIDTH]; MAX_HEIGHT]);

impl Faces {
    /// Deals the specials and, as evenly as the board allows, a random choice of kinds.
    pub(super) fn deal(settings: &Settings, places: &Cells, rng: &mut Rng) -> Self {
        let mut kinds: [Kind; KINDS] = core::array::from_fn(|kind| Kind(kind as u8));
        rng.shuffle(&mut kinds);
        let good_hunters = usize::from(settings.good_hunters);
        let hunters = good_hunters + usize::from(settings.bad_hunters);
        let mut faces = Self([[Face::Shuffler; MAX_WIDTH]; MAX_HEIGHT]);
        for (dealt, cell) in places.iter().enumerate() {
            *faces.at_mut(cell) = match dealt {
                _ if dealt < good_hunters => Face::Hunter(Omen::Good),
                _ if dealt < hunters => Face::Hunter(Omen::Bad),
                _ if dealt < settings.specials() => Face::Shuffler,
                _ => Face::Icon(kinds[dealt % settings.kinds()]),
            };
        }
        faces.shuffle(places, rng);
        faces
    }

    pub fn at(&self, cell: Cell) -> Face {
        self.0[usize::from(cell.row)][usize::from(cell.column)]
    }

    pub(super) fn at_mut(&mut self, cell: Cell) -> &mut Face {
        &mut self.0[usize::from(cell.row)][usize::from(cell.column)]
    }

    /// Of equally near ones, the first in reading order.
    pub(super) fn nearest(&self, kind: Kind, from: Cell, places: &Cells) -> Option<Cell> {
        let (mut nearest, mut least) = (None, u8::MAX);
        for row in 0..MAX_HEIGHT as u8 {
            if places.0[usize::from(row)] == 0 || row.abs_diff(from.row) >= least {
                continue;
            }
            let mut column = 0;
            while let Some(further) = first_icon(&self.0[usize::from(row)][column..], kind) {
                let cell = Cell::new((column + further) as u8, row);
                column += further + 1;
                if cell.distance(from) < least && places.contains(cell) {
                    (nearest, least) = (Some(cell), cell.distance(from));
                }
            }
        }
        nearest
    }

    /// Fisher-Yates in one pass over the board, since it must fit in a tick.
    pub(super) fn shuffle(&mut self, places: &Cells, rng: &mut Rng) {
        let mut passed = ArrayVec::<Cell, { MAX_WIDTH * MAX_HEIGHT }>::new();
        for cell in places.iter() {
            passed.push(cell);
            let (face, other) = (self.at(cell), passed[rng.below(passed.len() as u32) as usize]);
            *self.at_mut(cell) = core::mem::replace(self.at_mut(other), face);
        }
    }
}
