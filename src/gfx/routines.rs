//! The busiest sprites as code: each routine stores one picture's pixels, with no loop and no mask.

use super::blit::darkened;

/// The bytes begin at the top left of the picture's solid part. For a tinted picture, the dword is
/// four times the first colour of the ramp.
pub(super) type Routine = fn(&mut [u8], u32);

include!(concat!(env!("OUT_DIR"), "/routines.rs"));

/// Sprites number their routines from 1.
#[inline(always)]
pub(super) fn numbered(number: u8) -> Option<Routine> {
    ROUTINES.get(usize::from(number).wrapping_sub(1)).copied()
}

#[inline(always)]
fn put<const WIDTH: usize>(to: &mut [u8], at: usize, pixels: [u8; WIDTH]) {
    if let Some(bytes) = to[at..].first_chunk_mut() {
        *bytes = pixels;
    }
}

#[inline(always)]
fn tint<const WIDTH: usize>(to: &mut [u8], at: usize, shades: u32, ramp: u32) {
    if let Some(pixels) = (shades + ramp).to_le_bytes().first_chunk::<WIDTH>() {
        put(to, at, *pixels);
    }
}

#[inline(always)]
fn darken(to: &mut [u8], at: usize, holes: u32) {
    if let Some(bytes) = to[at..].first_chunk_mut() {
        *bytes = darkened(u32::from_le_bytes(*bytes), holes).to_le_bytes();
    }
}
