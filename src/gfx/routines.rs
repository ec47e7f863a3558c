//! The busiest sprites as code: each routine stores one picture's pixels, with no loop and no mask.

/// The bytes begin at the top left of the picture's solid part.
pub(super) type Routine = fn(&mut [u8]);

include!(concat!(env!("OUT_DIR"), "/routines.rs"));

/// Sprites number their routines from 1.
#[inline(always)]
pub(super) fn numbered(number: u16) -> Option<Routine> {
    ROUTINES.get(usize::from(number).wrapping_sub(1)).copied()
}

#[inline(always)]
fn put<const WIDTH: usize>(to: &mut [u8], at: usize, pixels: [u8; WIDTH]) {
    if let Some(bytes) = to[at..].first_chunk_mut() {
        *bytes = pixels;
    }
}
