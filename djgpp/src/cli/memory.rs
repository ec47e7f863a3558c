//! How much of the slow reference PC's memory a program leaves.

use std::fmt;

const KB: usize = 1024;
/// What that PC offers under CWSDPMI with no swap file, to code, data, overlays, heap and stack.
/// `tests/emulator/memory.rs` holds both figures to the emulator.
const USABLE_KB: isize = 1572;
/// The largest block that the go32 stub gets there.
const LARGEST_BLOCK_KB: isize = 960;

/// In bytes.
pub struct Footprint {
    pub code: usize,
    pub data: usize,
    pub heap_and_stack: usize,
    pub overlays: Option<OverlayRoom>,
    /// What the stub loads in one piece: the code, and a packed program's data too.
    pub block: usize,
}

/// The bytes that a program's overlays take.
#[derive(Clone, Copy)]
pub struct OverlayRoom {
    /// On a PC that has no more to spare.
    pub least: usize,
    /// On one that holds them all at once.
    pub whole: usize,
}

impl fmt::Display for Footprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let room = self.overlays.map_or(0, |room| room.least);
        let [code, data, room, rest, block] =
            [self.code, self.data, room, self.heap_and_stack, self.block]
                .map(|bytes| bytes.div_ceil(KB) as isize);
        let (left, for_code) = (USABLE_KB - code - data - room - rest, LARGEST_BLOCK_KB - block);
        match left.min(for_code) {
            ..0 => write!(formatter, "{} KB too much for a 2 MB PC", -left.min(for_code))?,
            fits => {
                write!(formatter, "{left} KB left on a 2 MB PC, up to {fits} KB of it for code")?
            }
        }
        write!(formatter, " (code {code} KB, data {data} KB, ")?;
        if let Some(OverlayRoom { whole, .. }) = self.overlays {
            write!(formatter, "overlays {room} KB of {}, ", whole / KB)?;
        }
        write!(formatter, "heap and stack {rest} KB)")
    }
}

#[test]
fn code_can_be_too_much_while_memory_is_left() {
    let line = |code| {
        Footprint { code, data: KB, heap_and_stack: KB, overlays: None, block: code }.to_string()
    };
    let largest = LARGEST_BLOCK_KB as usize * KB;
    assert!(line(largest).contains("up to 0 KB of it for code"));
    assert!(line(largest + 1).starts_with("1 KB too much"));
}
