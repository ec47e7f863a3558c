//! The inner loops: columns one dword wide, drawn down a bitmap.
//!
//! A 16-bit offset cannot reach past the end of [`Pixels`], so none of them checks a bound. Each is
//! a function of its own, so that it has the 386's few registers to itself.

use super::WIDTH;
use super::sprite::Quad;

pub(super) const STRIDE: usize = WIDTH as usize;
/// The busiest loops do this many rows in a turn.
const UNROLL: usize = 4;
pub(super) const LENGTH: usize = (1 << 16) + UNROLL * STRIDE;
pub(super) const ALL_FOUR: u8 = 0b1111;
const EACH_BYTE: u32 = 0x0101_0101;

pub(super) type Pixels = [u8; LENGTH];

/// For four bits that mark pixels, the dword that selects the other pixels. It has an entry for
/// every byte so that indexing it needs no check.
static HOLES: [u32; 256] = {
    let mut holes = [0; 256];
    let mut bits = 0;
    while bits <= ALL_FOUR as u32 {
        holes[bits as usize] = !(((bits * 0x0020_4081) & EACH_BYTE) * 0xFF);
        bits += 1;
    }
    holes
};

/// Neighbouring strips of a sprite, and where the first one goes.
pub(super) struct Strips<'a> {
    pub at: u16,
    /// From the first quad to draw to the end of the sprite.
    pub quads: &'a [Quad],
    pub rows: usize,
    pub sprite_height: usize,
    pub count: usize,
}

#[inline(always)]
fn read(pixels: &Pixels, at: u16, row: usize) -> u32 {
    let at = usize::from(at) + row * STRIDE;
    u32::from_le_bytes([pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]])
}

/// Not `copy_from_slice`, which is a call to `memcpy` when optimising for size.
#[inline(always)]
fn write(pixels: &mut Pixels, at: u16, row: usize, dword: u32) {
    if let Some(bytes) = pixels[usize::from(at) + row * STRIDE..].first_chunk_mut() {
        *bytes = dword.to_le_bytes();
    }
}

#[inline(always)]
fn down(at: u16, rows: usize) -> u16 {
    at.wrapping_add((rows * STRIDE) as u16)
}

#[inline(always)]
fn own(&[a, b, c, d, _]: &Quad) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

#[inline(always)]
fn holes(solid: u8) -> u32 {
    HOLES[usize::from(solid)]
}

/// `paint` is given the dword on the bitmap and the sprite's quad, and returns the new dword.
#[inline(always)]
fn each_quad(pixels: &mut Pixels, strips: &Strips, paint: impl Fn(u32, &Quad) -> u32) {
    let mut put = |at, row, quad| write(pixels, at, row, paint(read(pixels, at, row), quad));
    for strip in 0..strips.count {
        let mut at = strips.at.wrapping_add(4 * strip as u16);
        let mut quads = &strips.quads[strip * strips.sprite_height..][..strips.rows];
        while let [first, second, third, fourth, rest @ ..] = quads {
            put(at, 0, first);
            put(at, 1, second);
            put(at, 2, third);
            put(at, 3, fourth);
            (at, quads) = (down(at, UNROLL), rest);
        }
        for quad in quads {
            put(at, 0, quad);
            at = down(at, 1);
        }
    }
}

#[inline(never)]
pub(super) fn opaque(pixels: &mut Pixels, strips: &Strips) {
    each_quad(pixels, strips, |_, quad| own(quad));
}

/// See-through pixels are stored as zeros.
#[inline(never)]
pub(super) fn masked(pixels: &mut Pixels, strips: &Strips) {
    each_quad(pixels, strips, |old, quad| old & holes(quad[4]) | own(quad));
}

/// Keeps the bits of the sprite's pixels that are in `kept` and sets those in `added`, in only the
/// `visible` ones of each four.
#[inline(never)]
pub(super) fn recoloured(pixels: &mut Pixels, strips: &Strips, visible: u8, kept: u8, added: u8) {
    let (kept, added) = (u32::from(kept) * EACH_BYTE, u32::from(added) * EACH_BYTE);
    each_quad(pixels, strips, |old, quad| {
        mix(old, own(quad) & kept | added, holes(quad[4] & visible))
    });
}

#[inline(never)]
pub(super) fn flat(pixels: &mut Pixels, strips: &Strips, visible: u8, colour: u8) {
    let colours = u32::from(colour) * EACH_BYTE;
    each_quad(pixels, strips, |old, quad| mix(old, colours, holes(quad[4] & visible)));
}

#[inline(never)]
pub(super) fn shadow(pixels: &mut Pixels, strips: &Strips, visible: u8) {
    each_quad(pixels, strips, |old, quad| darkened(old, holes(quad[4] & visible)));
}

#[inline(never)]
pub(super) fn fill(pixels: &mut Pixels, mut at: u16, rows: usize, visible: u8, colour: u8) {
    let (holes, colours) = (holes(visible), u32::from(colour) * EACH_BYTE);
    for _ in 0..rows {
        write(pixels, at, 0, mix(read(pixels, at, 0), colours, holes));
        at = down(at, 1);
    }
}

#[inline(never)]
pub(super) fn darken(pixels: &mut Pixels, mut at: u16, rows: usize, visible: u8) {
    for _ in 0..rows {
        write(pixels, at, 0, darkened(read(pixels, at, 0), holes(visible)));
        at = down(at, 1);
    }
}

/// Copies a block `columns` dwords wide.
#[inline(never)]
pub(super) fn copy(
    to: &mut Pixels,
    from: &Pixels,
    mut corner: u16,
    columns: usize,
    mut rows: usize,
) {
    let mut put = |at, row| write(to, at, row, read(from, at, row));
    while rows >= UNROLL {
        let mut at = corner;
        for _ in 0..columns {
            put(at, 0);
            put(at, 1);
            put(at, 2);
            put(at, 3);
            at = at.wrapping_add(4);
        }
        (corner, rows) = (down(corner, UNROLL), rows - UNROLL);
    }
    for _ in 0..rows {
        (0..columns).for_each(|column| put(corner.wrapping_add(4 * column as u16), 0));
        corner = down(corner, 1);
    }
}

#[inline(always)]
fn mix(old: u32, new: u32, holes: u32) -> u32 {
    new ^ ((old ^ new) & holes)
}

/// Each pixel goes two shades down its ramp, unless it is within two of the end.
#[inline(always)]
fn darkened(pixels: u32, holes: u32) -> u32 {
    let has_room = ((pixels & 0x0707_0707) + 0x0606_0606) & 0x0808_0808;
    pixels - ((has_room >> 2) & !holes)
}
