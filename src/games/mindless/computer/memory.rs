//! A memory of limited size that fades.

use arrayvec::ArrayVec;

use crate::engine::Rng;
use crate::games::mindless::rules::{Cell, Cells, Face, Table};

pub const LARGEST: usize = 96;

#[derive(Clone, Copy, Debug)]
struct Trace {
    cell: Cell,
    face: Face,
}

#[derive(Clone, Debug)]
pub struct Memory {
    /// Oldest first.
    traces: ArrayVec<Trace, LARGEST>,
    places: Cells,
    capacity: usize,
}

impl Memory {
    pub fn new(capacity: usize) -> Self {
        Self { traces: ArrayVec::new(), places: Cells::default(), capacity }
    }

    pub fn places(&self) -> &Cells {
        &self.places
    }

    pub fn is_half_full(&self) -> bool {
        self.traces.len() * 2 >= self.capacity
    }

    /// When the memory is full, the oldest tile that is neither a special nor one of the two images
    /// makes room; failing that, the oldest of all.
    pub fn note(&mut self, cell: Cell, face: Face, table: &Table) {
        if self.places.contains(cell) {
            return;
        }
        if self.traces.len() == self.capacity {
            let is_dull = |face| matches!(face, Face::Icon(_)) && table.omen_of(face).is_none();
            let oldest = self.traces.iter().position(|trace| is_dull(trace.face)).unwrap_or(0);
            self.places.remove(self.traces.remove(oldest).cell);
        }
        self.traces.push(Trace { cell, face });
        self.places.insert(cell);
    }

    /// Loses each tile with a chance of `rate` in 256, and any that has left the board.
    pub fn fade(&mut self, rate: u32, tiles: &Cells, rng: &mut Rng) {
        // One number serves four tiles, which keeps a full memory within a tick's budget.
        let (mut dice, mut thrown) = (0, 0_u8);
        self.traces.retain(|trace| {
            dice = if thrown % 4 == 0 { rng.next_u32() } else { dice >> 8 };
            thrown += 1;
            let stays = dice & 0xFF >= rate && tiles.contains(trace.cell);
            if !stays {
                self.places.remove(trace.cell);
            }
            stays
        });
    }

    pub fn wipe(&mut self) {
        self.traces.clear();
        self.places = Cells::default();
    }

    /// Where this face was last seen among the tiles still on the board.
    pub fn recall(&self, face: Face, tiles: &Cells) -> Option<Cell> {
        let fits = |trace: &&Trace| trace.face == face && tiles.contains(trace.cell);
        self.traces.iter().rev().find(fits).map(|trace| trace.cell)
    }
}
