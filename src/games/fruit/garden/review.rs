//! What the editor says of a garden as it changes.

use super::draft::Mirror;
use super::{Board, Garden, Ground};
use crate::engine::Seat;

/// With more, the garden is not meant to be even, and crosses would only hide it.
const MAX_MISFITS_MARKED: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Unplayable(&'static str),
    SoilOutOfReach,
    Parted,
    /// The tiles of soil that each seat reaches first.
    Uneven([u32; 2]),
    Fair,
}

impl Garden {
    /// The worst that can be said, and the tiles that it is about.
    pub(crate) fn review(&self) -> (Finding, Board) {
        if let Err(cause) = self.check_burrows() {
            return (Finding::Unplayable(cause), self.tiles_of(Ground::Burrow));
        }
        if self.soil().is_empty() {
            return (Finding::Unplayable("there is no soil for fruit to grow on"), Board::EMPTY);
        }
        if let Err((seat, cause)) = self.check_starts() {
            return (Finding::Unplayable(cause), Board::only(self.starts[seat]));
        }
        let (open, mut barren) = (self.open(), self.soil());
        barren.remove_all(&self.fertile());
        if !barren.is_empty() {
            return (Finding::SoilOutOfReach, barren);
        }
        if !Board::only(self.starts[0]).flood(&open).contains(self.starts[1]) {
            return (Finding::Parted, Board::EMPTY);
        }
        let (turned, flipped) = (Mirror::Turned.misfits(self), Mirror::LeftRight.misfits(self));
        let misfits = if turned.count() <= flipped.count() { turned } else { flipped };
        if misfits.is_empty() {
            return (Finding::Fair, Board::EMPTY);
        }
        let marked = if misfits.count() <= MAX_MISFITS_MARKED { misfits } else { Board::EMPTY };
        (Finding::Uneven(self.soil_reached_first(&open)), marked)
    }

    fn soil_reached_first(&self, open: &Board) -> [u32; 2] {
        let (mut reached, mut first) = (self.starts.map(Board::only), [Board::EMPTY; 2]);
        loop {
            for seat in Seat::BOTH {
                let mut own = reached[seat];
                own.remove_all(&reached[seat.other()]);
                first[seat].insert_all(&own);
            }
            let further = reached.map(|board| board | board.beside(open));
            if further == reached {
                return first.map(|board| (board & self.soil()).count());
            }
            reached = further;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Tile;
    use super::super::draft::Draft;
    use super::*;

    /// The empty garden, whose starts are at 17, 5 and 2, 5.
    fn with(tiles: impl IntoIterator<Item = (u8, u8, Ground)>) -> Garden {
        let mut garden = Draft::empty().garden().clone();
        tiles.into_iter().for_each(|(x, y, ground)| garden.set(Tile::new(x, y), ground));
        garden
    }

    const BEDS: [(u8, u8, Ground); 2] = [(4, 4, Ground::Soil), (15, 6, Ground::Soil)];

    #[test]
    fn each_fault_is_named_and_placed() {
        let marked = |garden: Garden| garden.review().1.tiles().collect::<alloc::vec::Vec<_>>();
        assert!(matches!(with([]).review().0, Finding::Unplayable(it) if it.contains("no soil")));
        assert_eq!(marked(with([BEDS[0], (2, 5, Ground::Water)])), [Tile::new(2, 5)]);
        assert_eq!(marked(with([BEDS[0], (9, 9, Ground::Burrow)])), [Tile::new(9, 9)]);
        let cornered = with([BEDS[0], (0, 0, Ground::Soil)]);
        assert_eq!(cornered.review(), (Finding::SoilOutOfReach, Board::only(Tile::new(0, 0))));
        let river = (0..11).map(|y| (9, y, Ground::Water));
        assert_eq!(with(river.chain(BEDS)).review().0, Finding::Parted);
    }

    #[test]
    fn an_uneven_garden_says_who_is_nearer_to_how_much() {
        assert_eq!(with(BEDS).review().0, Finding::Fair);
        let more = [(5, 4, Ground::Soil), (6, 4, Ground::Soil)];
        assert_eq!(with(BEDS.into_iter().chain(more)).review().0, Finding::Uneven([1, 3]));
    }

    #[test]
    fn the_tiles_unlike_their_image_in_the_nearer_mirror_are_marked_unless_they_are_many() {
        let pond = (1, 1, Ground::Water);
        let pair = |x, y| Board::only(Tile::new(1, 1)) | Board::only(Tile::new(x, y));
        assert_eq!(with([BEDS[0], BEDS[1], pond]).review(), (Finding::Uneven([1, 1]), pair(18, 9)));
        assert_eq!(with([BEDS[0], (15, 4, Ground::Soil), pond]).review().1, pair(18, 1));
        let field = (1..9).flat_map(|x| (1..4).map(move |y| (x, y, Ground::Soil)));
        assert_eq!(with(field).review(), (Finding::Uneven([0, 24]), Board::EMPTY));
    }

    #[test]
    fn the_built_in_gardens_are_fair() {
        for garden in Garden::all_built_in() {
            assert_eq!(garden.review().0, Finding::Fair, "{}", garden.name);
        }
    }
}
