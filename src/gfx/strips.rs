//! How pictures are stored: as upright strips, four pixels wide and up to 16 tall, which a 386 draws
//! a dword at a time with no work per row.
//!
//! A picture is a series of strips from left to right, each a heading and then a [`Quad`] for each
//! row. A heading with no rows ends it. The asset compiler writes the same form.

use super::Colour;

pub(super) const MAX_ROWS: usize = 16;
pub(super) const ALL_FOUR: u8 = 0b1111;

/// Four pixels side by side, then a byte whose low bits say which of them are solid. The others are
/// zeros.
pub(super) type Quad = [u8; 5];

/// What must follow the last picture in a list, so that every strip can be read as a full one.
pub(super) const PADDING: [Quad; MAX_ROWS + 1] = [[0; 5]; MAX_ROWS + 1];

/// `step` is the distance from the last strip, or from the picture's left edge.
pub(super) const fn heading(step: u8, top: u8, rows: u8, is_solid: bool) -> Quad {
    [step, top, rows, is_solid as u8, 0]
}

pub(super) struct Strip<'a> {
    pub left: i32,
    pub top: i32,
    pub rows: usize,
    /// It has no see-through pixel.
    pub is_solid: bool,
    /// Its own, and all that follow.
    pub quads: &'a [Quad],
}

pub(super) struct Strips<'a> {
    rest: &'a [Quad],
    left: i32,
}

/// The strips of the picture that `quads` begins with.
#[inline(always)]
pub(super) fn each(quads: &[Quad]) -> Strips<'_> {
    Strips { rest: quads, left: 0 }
}

/// The solid pixels in one column of that picture, each with its row.
pub(super) fn column(quads: &[Quad], x: i32) -> impl Iterator<Item = (i32, Colour)> {
    each(quads).filter(move |strip| (strip.left..strip.left + 4).contains(&x)).flat_map(
        move |strip| {
            let colours = strip.quads[..strip.rows]
                .iter()
                .map(move |quad| Colour(quad[(x - strip.left) as usize]));
            (strip.top..).zip(colours).filter(|(_, colour)| colour.0 != 0)
        },
    )
}

impl<'a> Iterator for Strips<'a> {
    type Item = Strip<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Strip<'a>> {
        let ([step, top, rows, is_solid, _], quads) = self.rest.split_first()?;
        let rows = usize::from(*rows);
        if rows == 0 {
            return None;
        }
        self.left += i32::from(*step);
        self.rest = quads.get(rows..)?;
        Some(Strip { left: self.left, top: (*top).into(), rows, is_solid: *is_solid != 0, quads })
    }
}
