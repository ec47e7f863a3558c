//! The pages of a program's overlays, as the linker and the profiler know them. The figures are
//! those of the runtime's `csrc/runtime.h`.

use std::collections::BTreeMap;

/// The memory that a page takes, with the allocator's own.
pub const FRAME_SIZE: usize = 8192;
pub const PAGE_SIZE: usize = FRAME_SIZE - 16;
/// The map and fault reports count the pages' addresses from here, one frame apart.
pub const FIRST_PAGE: u32 = 0x100_0000;
/// The runtime's note of a frame begins with this, the frame's address and the page that it holds.
const FRAME_MARK: u32 = u32::from_le_bytes(*b"\xF7Frm");

/// The page at each address of a program that has run.
pub struct Frames(BTreeMap<u32, u32>);

impl Frames {
    /// Takes the PC's memory as dwords.
    pub fn find(memory: &[u32]) -> Self {
        let notes = memory
            .array_windows()
            .filter(|&&[mark, _, page]| mark == FRAME_MARK && page <= u16::MAX.into());
        Self(notes.map(|&[_, address, page]| (address, page)).collect())
    }

    /// The address by which the map knows the code that ran at this one.
    pub fn in_map(&self, address: u32) -> u32 {
        match self.0.range(..=address).next_back() {
            Some((start, page)) if address - start < PAGE_SIZE as u32 => {
                FIRST_PAGE + page * FRAME_SIZE as u32 + (address - start)
            }
            _ => address,
        }
    }
}

#[test]
fn an_address_in_a_frame_becomes_one_in_its_page() {
    let frames = Frames::find(&[0, FRAME_MARK, 0x9000, 2, 7, FRAME_MARK, 0x2_0000, u32::MAX]);
    let (last, page) = (PAGE_SIZE as u32 - 1, FIRST_PAGE + 2 * FRAME_SIZE as u32);
    assert_eq!([0x9000, 0x9000 + last].map(|it| frames.in_map(it)), [page, page + last]);
    for outside in [0x8FFF, 0x9001 + last, 0x2_0000] {
        assert_eq!(frames.in_map(outside), outside);
    }
}
