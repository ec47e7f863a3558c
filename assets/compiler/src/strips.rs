//! Cuts a picture into the strips that `gfx::strips` describes.

use std::ops::Range;

use crate::art::image::{CLEAR, Image};

const MAX_ROWS: i32 = 16;

/// A quad without its mask, which packs badly and is worked out again after unpacking.
pub(crate) type Pixels = [u8; 4];

pub(crate) struct Strips {
    pub width: i32,
    pub height: i32,
    /// The left, top, right and bottom of the part that is not see-through.
    pub bounds: [i32; 4],
    pub quads: Vec<Pixels>,
}

impl Strips {
    pub fn of(image: &Image) -> Result<Self, String> {
        let (width, height) = (image.width, image.height);
        if width.max(height) > u8::MAX.into() {
            return Err(format!("it is {width} x {height}, and the limit is 255 each way"));
        }
        let columns = extent(0..width, |x| (0..height).any(|y| image.is_solid(x, y)));
        let rows = extent(0..height, |y| (0..width).any(|x| image.is_solid(x, y)));
        let bounds = [columns.start, rows.start, columns.end, rows.end];
        Ok(Self { width, height, bounds, quads: quads(image, columns) })
    }
}

/// Each strip goes from its first solid row to its last.
fn quads(image: &Image, columns: Range<i32>) -> Vec<Pixels> {
    let (mut quads, mut last_left) = (Vec::new(), 0);
    for left in columns.step_by(4) {
        let pixels = |y| [0, 1, 2, 3].map(|x| image.get(left + x, y));
        let shows = |y| pixels(y) != [CLEAR; 4];
        let mut below = 0;
        while let Some(top) = (below..image.height).find(|&y| shows(y)) {
            let rows = extent(top..top + MAX_ROWS, shows);
            let is_solid = rows.clone().all(|y| !pixels(y).contains(&CLEAR));
            quads.push([(left - last_left) as u8, top as u8, rows.len() as u8, is_solid.into()]);
            (last_left, below) = (left, rows.end);
            quads.extend(rows.map(pixels));
        }
    }
    quads.push([0; 4]);
    quads
}

/// From the first of `places` that `is_wanted` to the last.
fn extent(mut places: Range<i32>, is_wanted: impl Fn(i32) -> bool) -> Range<i32> {
    let Some(first) = places.find(|&place| is_wanted(place)) else { return 0..0 };
    first..places.rfind(|&place| is_wanted(place)).unwrap_or(first) + 1
}
