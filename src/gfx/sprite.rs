use alloc::vec::Vec;

use super::{Colour, Point, Rect, cache, strips};

/// A picture compiled in from `assets/art`, as [`strips`] that the [`cache`] unpacks.
#[derive(Debug)]
pub struct Sprite {
    pub(super) block: u16,
    /// Where its strips begin in that block.
    pub(super) start: u16,
    /// Its number among the [`super::routines`], or 0.
    pub(super) routine: u8,
    /// The [`super::Ink::kind`] in which that routine draws.
    pub(super) routine_ink: u8,
    width: u8,
    height: u8,
    /// The left, top, right and bottom of the part that is not see-through.
    bounds: [u8; 4],
}

impl Sprite {
    /// The picture whose strips begin at `start` among those of the fonts.
    pub const fn new(start: u16, width: u8, height: u8, bounds: [u8; 4]) -> Self {
        Self::in_block(0, start, width, height, bounds)
    }

    pub(crate) const fn in_block(
        block: u16,
        start: u16,
        width: u8,
        height: u8,
        bounds: [u8; 4],
    ) -> Self {
        Self { block, start, routine: 0, routine_ink: 0, width, height, bounds }
    }

    pub(crate) const fn with_routine(self, routine: u8, routine_ink: u8) -> Self {
        Self { routine, routine_ink, ..self }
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

    /// `None` where it is see-through, or outside it. Each call unpacks the picture, which takes a
    /// 386 longer than a frame, so for more than one use [`Self::pixels`].
    pub fn pixel(&self, at: Point) -> Option<Colour> {
        if !self.bounds(Point::default()).contains(at) {
            return None;
        }
        strips::column(&cache::unpack_alone(self), at.x).find(|&(y, _)| y == at.y).map(|it| it.1)
    }

    /// All that are not see-through. It unpacks and allocates, so it is not for use in play.
    pub fn pixels(&self) -> Vec<(Point, Colour)> {
        let quads = cache::unpack_alone(self);
        let column = |x| strips::column(&quads, x).map(move |(y, it)| (Point::new(x, y), it));
        (0..self.width()).flat_map(column).collect()
    }
}
