use super::strips::{self, Quad};
use super::{Colour, Point, Rect};
use crate::art::QUADS;

/// A picture compiled in from `assets/art`, as [`strips`].
#[derive(Debug)]
pub struct Sprite {
    /// Where its strips begin among those of all the art.
    start: u16,
    width: u8,
    height: u8,
    /// The left, top, right and bottom of the part that is not see-through.
    bounds: [u8; 4],
}

impl Sprite {
    pub const fn new(start: u16, width: u8, height: u8, bounds: [u8; 4]) -> Self {
        Self { start, width, height, bounds }
    }

    pub const fn width(&self) -> i32 {
        self.width as i32
    }

    pub const fn height(&self) -> i32 {
        self.height as i32
    }

    /// What it covers when drawn at `corner`.
    pub const fn area(&self, corner: Point) -> Rect {
        Rect::at(corner, self.width(), self.height())
    }

    /// Like [`Self::area`], less the see-through margins.
    #[inline(always)]
    pub(super) const fn bounds(&self, corner: Point) -> Rect {
        Rect {
            left: corner.x + self.bounds[0] as i32,
            top: corner.y + self.bounds[1] as i32,
            right: corner.x + self.bounds[2] as i32,
            bottom: corner.y + self.bounds[3] as i32,
        }
    }

    /// The corner that puts its middle on `centre`.
    pub const fn centred_on(&self, centre: Point) -> Point {
        centre.offset(-((self.width / 2) as i32), -((self.height / 2) as i32))
    }

    /// `None` where it is see-through, or outside it.
    pub fn pixel(&self, at: Point) -> Option<Colour> {
        let mut found = None;
        self.each_in_column(at.x, |y, colour| found = found.or((y == at.y).then_some(colour)));
        found
    }

    /// Visits the solid pixels of one column, each with its row.
    #[inline(always)]
    pub(super) fn each_in_column(&self, x: i32, mut visit: impl FnMut(i32, Colour)) {
        for strip in strips::each(self.quads()) {
            let place @ 0..4 = (x - strip.left) as usize else { continue };
            for (y, quad) in (strip.top..).zip(&strip.quads[..strip.rows]) {
                if quad[place] != 0 {
                    visit(y, Colour(quad[place]));
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn quads(&self) -> &'static [Quad] {
        &QUADS.as_chunks().0[self.start.into()..]
    }
}
