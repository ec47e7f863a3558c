//! A walk through many large functions. `overlays.rs` runs it under DOS and compares the result.

use core::hint::black_box;

type Room = fn(u32, u32) -> u32;

macro_rules! rooms {
    ($($kb:literal)*) => { [$(room::<$kb, 0>, room::<$kb, 1>, room::<$kb, 2>),*] };
}

/// Some share a page, some fill one and some are cut in two or three.
static ROOMS: [Room; 27] = rooms![1 2 3 4 5 6 7 12 20];

pub fn walk(depth: u32) -> u32 {
    (0..150).fold(1, |value, _| enter(value, depth))
}

#[inline(always)]
fn enter(value: u32, depth: u32) -> u32 {
    let value = value.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    black_box(&ROOMS)[(value >> 16) as usize % ROOMS.len()](value, depth)
}

/// Its loop and its `match` reach across the filler, and its calls return to it.
#[inline(never)]
fn room<const KB: usize, const TWIN: u32>(mut value: u32, depth: u32) -> u32 {
    for round in 0..black_box(2) {
        value = match value % 6 {
            0 => value.rotate_left(5),
            1 => value ^ 0x5A5A_5A5A,
            2 => black_box(value / 7),
            3 => black_box(!value),
            4 => value.wrapping_mul(KB as u32 * 2 + 1),
            _ => value.wrapping_add(TWIN),
        };
        // Every one of these instructions counts, and needs the carry of the one before.
        #[cfg(target_os = "none")]
        unsafe {
            core::arch::asm!(
                "stc", ".rept {count}", "adc eax, 0x7FFFFFFF", ".endr",
                count = const KB * 200, inout("eax") value,
            );
        }
        #[cfg(not(target_os = "none"))]
        {
            let add = |(sum, carry): (u32, bool), _| sum.carrying_add(0x7FFF_FFFF, carry);
            value = (0..KB * 200).fold((value, true), add).0;
        }
        if depth > 0 && round == 0 {
            value ^= enter(value, depth - 1);
        }
    }
    value
}
