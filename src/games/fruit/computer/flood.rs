//! A breadth-first search on bit boards, one ring at a time.

use crate::games::fruit::garden::{Board, Tile};
use crate::games::fruit::rules::Direction;

#[derive(Clone, Debug, Default)]
pub struct Flood {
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
    pub fn widen(&mut self) -> Board {
        let ring = self.rings[usize::from(self.depth % 3)].beside(&self.dry);
        self.depth += 1;
        self.dry.remove_all(&ring);
        self.rings[usize::from(self.depth % 3)].insert_all(&ring);
        ring
    }

    pub fn has_reached(&self, tile: Tile) -> bool {
        self.ring_of(tile).is_some()
    }

    /// The first of `ways` that leads from `from` a step nearer the origin, and the tile there.
    pub fn step_back(&self, from: Tile, ways: &[Direction; 4]) -> Option<(Direction, Tile)> {
        let nearer = &self.rings[(self.ring_of(from)? + 2) % 3];
        for &way in ways {
            if let Some(next) = way.step_from(from).filter(|&next| nearer.contains(next)) {
                return Some((way, next));
            }
        }
        None
    }

    fn ring_of(&self, tile: Tile) -> Option<usize> {
        self.rings.iter().position(|ring| ring.contains(tile))
    }
}
