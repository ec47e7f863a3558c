//! Which burrow leads to which.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Garden, Ground, Tile};

pub const MAX_BURROWS: usize = 8;

/// In reading order the first is the twin of the last, and so on inwards. So in a garden that looks
/// the same upside down, each leads to the one opposite.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Burrows(ArrayVec<[Tile; 2], { MAX_BURROWS / 2 }>);

impl Burrows {
    /// Any that [`Garden::check`] would object to are left out.
    pub fn of(garden: &Garden) -> Self {
        let burrows = garden.tiles_of(Ground::Burrow).tiles();
        let all: ArrayVec<Tile, MAX_BURROWS> = burrows.take(MAX_BURROWS).collect();
        Self((0..all.len() / 2).map(|pair| [all[pair], all[all.len() - 1 - pair]]).collect())
    }

    pub fn pairs(&self) -> &[[Tile; 2]] {
        &self.0
    }

    #[inline]
    pub fn twin_of(&self, tile: Tile) -> Option<Tile> {
        self.0.iter().find_map(|&[one, two]| match tile {
            _ if tile == one => Some(two),
            _ => (tile == two).then_some(one),
        })
    }
}
