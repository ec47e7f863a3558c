//! Pieces of a canvas, kept to be put down again.

use alloc::vec::Vec;

use super::bitmap::Bitmap;
use super::blit::first_of_four;
use super::strips::{self, MAX_ROWS, PADDING, Quad};
use super::{Canvas, Ink, PIXELS, Point, Rect};

/// A small piece, which is as quick to draw as a sprite.
#[derive(Default, PartialEq, Eq)]
pub struct Patch {
    width: i32,
    height: i32,
    quads: Vec<Quad>,
}

/// All of a canvas.
pub struct Snapshot(Vec<u8>);

impl Patch {
    fn of(bitmap: &Bitmap, area: Rect) -> Self {
        let (width, height) = (area.width(), area.height());
        let strip_length = height as usize + (height as usize).div_ceil(MAX_ROWS);
        let mut quads =
            Vec::with_capacity((width as usize).div_ceil(4) * strip_length + PADDING.len());
        let mut step = 0;
        for left in (area.left..area.right).step_by(4) {
            let count = (area.right - left).min(4);
            for (top, row) in (0..).zip(bitmap.rows(left, &area)) {
                if usize::from(top) % MAX_ROWS == 0 {
                    let rows = (height as u8 - top).min(MAX_ROWS as u8);
                    quads.push(strips::heading(core::mem::take(&mut step), top, rows, count == 4));
                }
                let four = u32::from_le_bytes([row[0], row[1], row[2], row[3]]);
                let [a, b, c, d] = (four & u32::MAX >> (32 - 8 * count)).to_le_bytes();
                quads.push([a, b, c, d, first_of_four(count)]);
            }
            step = 4;
        }
        quads.extend_from_slice(&PADDING);
        Self { width, height, quads }
    }
}

impl Canvas {
    /// Allocates, so it is for setting a match up. `area` must be on screen.
    pub fn save(&self, area: Rect) -> Patch {
        Patch::of(&self.bitmap, area)
    }

    pub fn paste(&mut self, patch: &Patch, corner: Point) {
        let area = Rect::at(corner, patch.width, patch.height);
        match self.touch(&area) {
            Some(part) if part.holds(&area) => {
                self.bitmap.draw_whole(&patch.quads, corner, &Ink::Own)
            }
            Some(part) => self.bitmap.draw_part(&patch.quads, corner, Ink::Own, &part),
            None => {}
        }
    }

    /// `None` if the heap has no room for it.
    pub fn try_snapshot(&self) -> Option<Snapshot> {
        let mut pixels = Vec::new();
        pixels.try_reserve_exact(PIXELS).ok()?;
        pixels.extend_from_slice(self.pixels());
        Some(Snapshot(pixels))
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.dirty.add(&Rect::SCREEN);
        self.bitmap.rows_mut(0, &Rect::SCREEN).as_flattened_mut().copy_from_slice(&snapshot.0);
    }
}
