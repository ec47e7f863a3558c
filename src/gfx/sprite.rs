use super::{Colour, Point, Rect};

/// Four pixels side by side, then a byte whose low bits say which of them are solid.
pub(super) type Quad = [u8; 5];

/// A picture compiled in from `assets/art`.
///
/// It is stored as upright strips four pixels wide, so that a 386 draws it a dword at a time with
/// no work per row, and clips it by masking the outer strips.
#[derive(Debug)]
pub struct Sprite {
    width: u16,
    height: u8,
    pub(super) opaque: bool,
    pub(super) quads: &'static [Quad],
}

impl Sprite {
    pub const fn new(width: u16, height: u8, opaque: bool, quads: &'static [u8]) -> Self {
        Self { width, height, opaque, quads: quads.as_chunks().0 }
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

    /// The corner that puts its middle on `centre`.
    pub const fn centred_on(&self, centre: Point) -> Point {
        centre.offset(-self.width() / 2, -self.height() / 2)
    }

    /// `None` where it is see-through, or outside it.
    pub fn pixel(&self, at: Point) -> Option<Colour> {
        if !self.area(Point::default()).contains(at) {
            return None;
        }
        let colour = self.quads[(at.x / 4 * self.height() + at.y) as usize][at.x as usize % 4];
        (colour != 0).then_some(Colour(colour))
    }
}

/// Sprites are statics, so the same address means the same picture.
impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}
