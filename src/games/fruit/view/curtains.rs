//! Clears the stall away a few tiles in a frame, from the middle outwards as curtains open.

use core::ops::Range;

use crate::games::fruit::garden::{COLUMNS, Tile};
use crate::games::fruit::rules::TILE_SIZE;
use crate::gfx::{Rect, WIDTH};

const MIDDLE: u8 = COLUMNS as u8 / 2;

pub struct Curtains {
    rows: Range<u8>,
    /// The whole columns that are clear on each side of the middle.
    columns: u8,
    /// The tiles that are clear of the next two.
    tiles: u8,
}

impl Curtains {
    pub const OPEN: Self = Self { rows: 0..0, columns: MIDDLE, tiles: 0 };

    /// Right across the garden, as high as `area`.
    pub const fn over(area: Rect) -> Self {
        let rows = (area.top / TILE_SIZE) as u8..((area.bottom - 1) / TILE_SIZE + 1) as u8;
        Self { rows, columns: 0, tiles: 0 }
    }

    pub const fn are_open(&self) -> bool {
        self.columns == MIDDLE
    }

    /// Whether something that reaches this far to each side of `x` would touch neither.
    pub const fn show(&self, x: i32, reach: i32) -> bool {
        self.are_open() || (x - WIDTH / 2).abs() + reach <= self.columns as i32 * TILE_SIZE
    }

    /// Gives the next tile to paint.
    pub const fn draw_back(&mut self) -> Option<Tile> {
        if self.are_open() {
            return None;
        }
        let height = self.rows.end - self.rows.start;
        // Counted only now, so that the figures do not appear in the frame that paints the last tiles.
        if self.tiles == 2 * height {
            (self.columns, self.tiles) = (self.columns + 1, 0);
            return self.draw_back();
        }
        // A column at a time, since tiles that touch go to the VGA in one copy.
        let tile = match self.tiles.checked_sub(height) {
            None => Tile::new(MIDDLE - 1 - self.columns, self.rows.start + self.tiles),
            Some(row) => Tile::new(MIDDLE + self.columns, self.rows.start + row),
        };
        self.tiles += 1;
        Some(tile)
    }
}
