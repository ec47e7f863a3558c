//! Where things are on the screen.

use crate::engine::Seat;
use crate::games::mindless::rules::{Cell, Omen, Settings, Spot};
use crate::gfx::{Point, Rect};

pub const TOP_BAR: Rect = Rect::new(0, 0, 320, 31);
pub const BOTTOM_BAR: Rect = Rect::new(0, 187, 320, 13);
pub const PEEK_BUTTON: Rect = Rect::new(228, 188, 91, 12);
/// The most that the tiles may cover.
const STAGE: Rect = Rect::new(8, 34, 304, 150);
pub const LARGEST_PITCH: i32 = 25;
/// A board with more tiles than this is parted into blocks, as landmarks.
pub(super) const MOST_TILES_UNMARKED: usize = 72;

pub const fn image_frame(omen: Omen) -> Rect {
    Rect::new([1, 291][omen as usize], 1, 28, 28)
}

pub const fn plaque(seat: Seat) -> Rect {
    Rect::new([80, 162][seat as usize], 1, 78, 27)
}

/// The width and height, in tiles, of the blocks into which a board is parted.
pub(super) fn block_size(settings: &Settings) -> [u8; 2] {
    let size = [settings.width, settings.height];
    if settings.tiles() <= MOST_TILES_UNMARKED {
        return size;
    }
    // Blocks that divide it evenly if there are any, or else those that leave the fullest last one.
    size.map(|tiles| {
        [4, 5, 3].into_iter().min_by_key(|side| tiles.div_ceil(*side) * side).unwrap_or(4)
    })
}

/// The grid of one board.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Rect,
    /// From one tile to the next, gap included.
    pub pitch: i32,
}

impl Layout {
    pub fn new(settings: &Settings) -> Self {
        let (columns, rows) = (i32::from(settings.width), i32::from(settings.height));
        let pitch = (STAGE.width() / columns).min(STAGE.height() / rows).min(LARGEST_PITCH);
        Self { board: Rect::around(STAGE.centre(), columns * pitch, rows * pitch), pitch }
    }

    /// Without the gap, which lies below it and to its right.
    pub fn tile(&self, cell: Cell) -> Rect {
        let (x, y) = (i32::from(cell.column) * self.pitch, i32::from(cell.row) * self.pitch);
        Rect::at(self.board.corner().offset(x, y), self.pitch - 1, self.pitch - 1)
    }

    pub fn area(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Tile(cell) => self.tile(cell),
            Spot::PeekButton => PEEK_BUTTON.inset(1),
        }
    }

    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        if self.board.contains(point) {
            let inside = point - self.board.corner();
            let [column, row] = [inside.x, inside.y].map(|pixels| (pixels / self.pitch) as u8);
            Some(Spot::Tile(Cell::new(column, row)))
        } else {
            PEEK_BUTTON.contains(point).then_some(Spot::PeekButton)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mindless::rules::Cells;
    use crate::games::mindless::rules::settings::{HEIGHTS, WIDTHS};

    #[test]
    fn every_board_fits_and_every_tile_is_found_under_its_own_corners() {
        for (width, height) in WIDTHS.flat_map(|width| HEIGHTS.map(move |height| (width, height))) {
            let layout = Layout::new(&Settings { width, height, ..Settings::default() });
            assert!(layout.pitch >= 12 && layout.board.intersection(STAGE) == layout.board);
            for cell in Cells::whole_board(width, height).iter() {
                let tile = layout.tile(cell);
                for corner in [tile.corner(), Point::new(tile.right, tile.bottom)] {
                    assert_eq!(layout.spot_at(corner), Some(Spot::Tile(cell)));
                }
            }
        }
    }
}
