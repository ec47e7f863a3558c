//! Sprite data, in which every fifth byte says which of the four pixels before it are not zero.
//!
//! Those bytes spoil compression, so they are left out and `unpack.s` works them out again. Data is
//! taken for a sprite by its contents alone, so a change of format costs size but breaks nothing.

use super::elf::{Kind, Object};

const QUAD: usize = 5;

pub fn set_apart(object: &mut Object) {
    for section in &mut object.sections {
        let is_plain =
            section.kind == Kind::Data && section.align == 1 && section.relocations.is_empty();
        if is_plain && are_quads(&section.bytes) {
            section.kind = Kind::Quads;
        }
    }
}

fn are_quads(bytes: &[u8]) -> bool {
    let mask =
        |pixels: &[u8]| pixels.iter().rfold(0, |mask, &pixel| mask << 1 | u8::from(pixel != 0));
    let (quads, rest) = bytes.as_chunks::<QUAD>();
    rest.is_empty() && quads.iter().all(|[pixels @ .., stored]| mask(pixels) == *stored)
}

pub fn pixels(quads: &[u8]) -> Vec<u8> {
    quads.as_chunks::<QUAD>().0.iter().flat_map(|[pixels @ .., _]| *pixels).collect()
}

#[test]
fn only_data_whose_masks_can_be_worked_out_is_taken() {
    assert!(are_quads(&[9, 0, 0, 0, 0b0001, 0, 200, 1, 1, 0b1110]));
    assert!(!are_quads(&[9, 0, 0, 0, 0b1000]));
    assert!(!are_quads(&[9, 0, 0, 0, 0b0001, 0]));
}
