//! The inner loops: columns one dword wide, drawn down a bitmap.
//!
//! A 16-bit offset cannot reach past the end of [`Pixels`], so no row checks a bound. Each loop is
//! a function of its own, so that it has the 386's few registers to itself.

use super::strips::{self, ALL_FOUR, MAX_ROWS, Quad, Strip};
use super::{Ink, Rect, WIDTH};

pub(super) const STRIDE: usize = WIDTH as usize;
pub(super) const LENGTH: usize = (1 << 16) + MAX_ROWS * STRIDE;
const SHADE_BITS: u32 = four_of(7);

pub(super) type Pixels = [u8; LENGTH];
/// From the top of a strip to the bottom of the tallest.
type Column = [u8; MAX_ROWS * STRIDE];
type Quads = [Quad; MAX_ROWS];
/// By a quad's last byte, the dword that selects the pixels to leave alone. It has an entry for
/// every byte so that indexing it needs no check.
type Holes = [u32; 256];

/// The start of a [`Holes`] for each set of visible pixels.
static HOLES: [u32; 512] = {
    let mut holes = [0; 512];
    let mut index = 0;
    while index < 256 {
        let drawn = (index as u32 >> 4) & index as u32;
        holes[index] = !(((drawn * 0x0020_4081) & four_of(1)) * 0xFF);
        index += 1;
    }
    holes
};

/// A picture that is clipped.
pub(super) struct Cut<'a> {
    pub quads: &'a [Quad],
    /// Where its corner goes, which may be off the bitmap.
    pub corner: u16,
    /// The part to draw, measured from that corner.
    pub part: Rect,
    pub ink: Ink,
}

/// Runs `$body` for each of `$count` rows, up to sixteen, from the last to the first. It jumps into
/// a run of all sixteen, as a loop would take half as long again.
macro_rules! unrolled {
    ($count:expr, $row:ident => $body:expr) => {
        unrolled!($count, $row => $body, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15])
    };
    ($count:expr, $row:ident => $body:expr, [$number:literal $($later:literal)*] $($jumps:tt)*) => {
        'past: {
            unrolled!($count, $row => $body, [$($later)*] $($jumps)* $number => break 'past,);
            let $row = $number;
            $body;
        }
    };
    ($count:expr, $row:ident => $body:expr, [] $($jumps:tt)*) => {
        match $count { $($jumps)* _ => {} }
    };
}

/// Draws all of a picture in its own colours. Most are drawn so, and need none of the cutting.
#[inline(never)]
pub(super) fn whole(pixels: &mut Pixels, corner: u16, quads: &[Quad]) {
    for strip in strips::each(quads) {
        let to = column(pixels, moved(corner, strip.left, strip.top));
        let Some(quads) = strip.quads.first_chunk::<MAX_ROWS>() else { return };
        if strip.is_solid {
            unrolled!(strip.rows, row => write(to, row, own(&quads[row])));
        } else {
            unrolled!(strip.rows, row => {
                let (old, new, holes) = parts(to, quads, row, holes_among(ALL_FOUR));
                write(to, row, old & holes | new)
            });
        }
    }
}

/// Draws all of a picture in another ink.
#[inline(never)]
pub(super) fn recoloured(pixels: &mut Pixels, corner: u16, quads: &[Quad], ink: &Ink) {
    for Strip { left, top, rows, quads, .. } in strips::each(quads) {
        let Some(quads) = quads.first_chunk() else { return };
        paint_in(ink, column(pixels, moved(corner, left, top)), quads, rows, holes_among(ALL_FOUR));
    }
}

#[inline(never)]
pub(super) fn cut(pixels: &mut Pixels, cut: &Cut) {
    let part = &cut.part;
    for Strip { left, mut top, mut rows, mut quads, .. } in strips::each(cut.quads) {
        let mut holes = holes_among(ALL_FOUR);
        if left < part.left || left + 4 > part.right {
            let (first, end) = (part.left - left, part.right - left);
            if first >= 4 {
                continue;
            } else if end <= 0 {
                return;
            }
            holes = holes_among(first_of_four(end.min(4)) & !first_of_four(first.max(0)));
        }
        if top < part.top || top + rows as i32 > part.bottom {
            let (first, end) = ((part.top - top).max(0), (part.bottom - top).min(rows as i32));
            let (true, Some(lower)) = (first < end, quads.get(first as usize..)) else { continue };
            (top, rows, quads) = (top + first, (end - first) as usize, lower);
        }
        let Some(quads) = quads.first_chunk() else { return };
        paint_in(&cut.ink, column(pixels, moved(cut.corner, left, top)), quads, rows, holes);
    }
}

#[inline(always)]
fn paint_in(ink: &Ink, to: &mut Column, quads: &Quads, rows: usize, holes: &Holes) {
    match *ink {
        Ink::Own => own_colours(to, quads, rows, holes),
        Ink::Tinted(ramp) => tinted(to, quads, rows, holes, ramp.shade(0).0),
        Ink::Flat(colour) => flat(to, quads, rows, holes, colour.0),
        Ink::Shadow => shadow(to, quads, rows, holes),
    }
}

#[inline(never)]
fn own_colours(to: &mut Column, quads: &Quads, rows: usize, holes: &Holes) {
    unrolled!(rows, row => {
        let (old, new, holes) = parts(to, quads, row, holes);
        write(to, row, mix(old, new, holes))
    });
}

/// `ramp` is the first colour of the ramp whose shades take the place of the picture's.
#[inline(never)]
fn tinted(to: &mut Column, quads: &Quads, rows: usize, holes: &Holes, ramp: u8) {
    unrolled!(rows, row => {
        let (old, new, holes) = parts(to, quads, row, holes);
        write(to, row, mix(old, new & SHADE_BITS | four_of(ramp), holes))
    });
}

#[inline(never)]
fn flat(to: &mut Column, quads: &Quads, rows: usize, holes: &Holes, colour: u8) {
    unrolled!(rows, row => {
        let (old, _, holes) = parts(to, quads, row, holes);
        write(to, row, mix(old, four_of(colour), holes))
    });
}

#[inline(never)]
fn shadow(to: &mut Column, quads: &Quads, rows: usize, holes: &Holes) {
    unrolled!(rows, row => {
        let (old, _, holes) = parts(to, quads, row, holes);
        write(to, row, darkened(old, holes))
    });
}

#[inline(never)]
pub(super) fn fill(pixels: &mut Pixels, at: u16, rows: usize, visible: u8, colour: u8) {
    let (holes, colours) = (holes_among(visible)[usize::from(ALL_FOUR)], four_of(colour));
    paint_block(pixels, at, rows, |old| mix(old, colours, holes));
}

#[inline(never)]
pub(super) fn darken(pixels: &mut Pixels, at: u16, rows: usize, visible: u8) {
    let holes = holes_among(visible)[usize::from(ALL_FOUR)];
    paint_block(pixels, at, rows, |old| darkened(old, holes));
}

/// Copies a block `columns` dwords wide and up to sixteen rows tall.
#[inline(never)]
pub(super) fn copy(to: &mut Pixels, from: &Pixels, mut at: u16, columns: usize, rows: usize) {
    for _ in 0..columns {
        let (to, Some(from)) = (column(to, at), from[at.into()..].first_chunk()) else { return };
        unrolled!(rows, row => write(to, row, read(from, row)));
        at = moved(at, 4, 0);
    }
}

/// The bits for the first `count` pixels of a dword.
#[inline(always)]
pub(super) fn first_of_four(count: i32) -> u8 {
    (1 << count) - 1
}

/// For one row: the dword on the bitmap, the picture's, and its holes.
#[inline(always)]
fn parts(to: &Column, quads: &Quads, row: usize, holes: &Holes) -> (u32, u32, u32) {
    (read(to, row), own(&quads[row]), holes[usize::from(quads[row][4])])
}

#[inline(always)]
fn paint_block(pixels: &mut Pixels, mut at: u16, rows: usize, paint: impl Fn(u32) -> u32) {
    for _ in 0..rows {
        let to = column(pixels, at);
        write(to, 0, paint(read(to, 0)));
        at = moved(at, 0, 1);
    }
}

#[inline(always)]
fn moved(at: u16, x: i32, y: i32) -> u16 {
    at.wrapping_add((y * WIDTH + x) as u16)
}

#[inline(always)]
fn column(pixels: &mut Pixels, at: u16) -> &mut Column {
    pixels[at.into()..].first_chunk_mut().unwrap_or_else(|| unreachable!())
}

#[inline(always)]
fn read(column: &Column, row: usize) -> u32 {
    let at = row * STRIDE;
    u32::from_le_bytes([column[at], column[at + 1], column[at + 2], column[at + 3]])
}

/// Not `copy_from_slice`, which is a call to `memcpy` when optimising for size.
#[inline(always)]
fn write(column: &mut Column, row: usize, dword: u32) {
    if let Some(bytes) = column[row * STRIDE..].first_chunk_mut() {
        *bytes = dword.to_le_bytes();
    }
}

#[inline(always)]
pub(super) const fn four_of(byte: u8) -> u32 {
    byte as u32 * 0x0101_0101
}

#[inline(always)]
fn own(&[a, b, c, d, _]: &Quad) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

#[inline(always)]
fn holes_among(visible: u8) -> &'static Holes {
    HOLES[usize::from(visible & ALL_FOUR) << 4..].first_chunk().unwrap_or_else(|| unreachable!())
}

#[inline(always)]
fn mix(old: u32, new: u32, holes: u32) -> u32 {
    new ^ ((old ^ new) & holes)
}

/// Each pixel goes two shades down its ramp, unless it is within two of the end.
#[inline(always)]
pub(super) fn darkened(pixels: u32, holes: u32) -> u32 {
    let has_room = ((pixels & SHADE_BITS & !holes) + four_of(6)) & four_of(8);
    pixels - (has_room >> 2)
}
