//! A breadth-first search on bit boards, one ring at a time. It finds the way for the mouse and
//! for the computer.

use serde::Serialize;

use super::Direction;
use crate::games::fruit::garden::{Board, Burrows, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Flood {
    pub origin: Tile,
    /// The tiles it may enter and has not yet.
    dry: Board,
    /// The tiles reached, by their distance modulo 3. That is enough to tell nearer from farther.
    rings: [Board; 3],
    /// The distance of the newest ring.
    pub depth: u8,
}

impl Flood {
    pub fn new(origin: Tile, mut open: Board) -> Self {
        open.remove(origin);
        Self {
            origin,
            dry: open,
            rings: [Board::only(origin), Board::EMPTY, Board::EMPTY],
            depth: 0,
        }
    }

    /// Adds a ring and returns it. It is empty once all that can be reached has been.
    pub fn widen(&mut self, burrows: &Burrows) -> Board {
        let mut ring = self.rings[usize::from(self.depth % 3)].beside(&self.dry);
        self.depth += 1;
        self.dry.remove_all(&ring);
        // Whoever steps on a burrow is at its twin, so the flood goes on from there.
        for &[one, two] in burrows.pairs() {
            let (near, far) = if ring.contains(one) { (one, two) } else { (two, one) };
            if ring.contains(near) && self.dry.contains(far) {
                ring.remove(near);
                ring.insert(far);
                self.dry.remove(far);
            }
        }
        self.rings[usize::from(self.depth % 3)].insert_all(&ring);
        ring
    }

    pub fn has_reached(&self, tile: Tile) -> bool {
        !self.dry.contains(tile)
    }

    /// The first of `ways` that leads from `from` a step nearer the origin, and the tile there.
    pub fn step_back(
        &self,
        from: Tile,
        ways: &[Direction; 4],
        burrows: &Burrows,
    ) -> Option<(Direction, Tile)> {
        let step_into = |ring: usize| {
            let step = |&way: &Direction| Some((way, way.step_from(from)?));
            ways.iter().filter_map(step).find(|&(_, next)| self.rings[ring].contains(next))
        };
        match burrows.twin_of(from).map(|twin| self.ring_of(twin)) {
            _ if from == self.origin => None,
            None => step_into((self.ring_of(from)? + 2) % 3),
            Some(Some(ring)) => step_into((ring + 2) % 3),
            // The way is back down this burrow, which takes a step off it first.
            Some(None) => (0..3).find_map(step_into),
        }
    }

    fn ring_of(&self, tile: Tile) -> Option<usize> {
        self.rings.iter().position(|ring| ring.contains(tile))
    }
}
