//! The compressor behind `inflate.s`: LZ77 with one Huffman code.
//!
//! LZMA would take a 386 many seconds to undo, Deflate looks back only 32 KB and decodes two symbols
//! a match, and LZ4 packs machine code poorly. Here a match is one symbol and one table look-up.
//!
//! Bits run from the least significant up. A block is a 1, the size of each symbol's code in four
//! bits, and symbols up to [`END_OF_BLOCK`]. A 0 in place of a block ends the stream.
//!
//! Symbols below 256 are literals. The rest are `256 + slot * 16 + class`, and are followed by the
//! extra bits of the length and then those of the distance.
//!
//! | Class | Lengths | | Slot | Distances |
//! | --- | --- | --- | --- | --- |
//! | 0-7 | 2-9 | | 0 | The last one again |
//! | 8-14 | 10-11, 12-15, ... 136-263 | | 1-40 | 1, 2, 3, 4, 5-6, 7-8, 9-12, ..., counted down |

mod huffman;
mod parse;
#[cfg(test)]
mod tests;

use self::parse::{Parser, Step};

const SYMBOLS: usize = 256 + 41 * 16;
const END_OF_BLOCK: usize = 256 + 15;
const MIN_MATCH: usize = 2;
const MAX_MATCH: usize = 263;
const MAX_DISTANCE: usize = 1 << 20;
/// Unpacked bytes. Smaller blocks fit their code better, but each costs a header and time.
const BLOCK: usize = 96 * 1024;
/// The unpacker reads this far beyond the last bit.
const READ_AHEAD: usize = 8;

pub struct Packed {
    pub bytes: Vec<u8>,
    /// How far behind the start of the output the packed bytes must begin, to unpack in place.
    pub head_start: usize,
}

#[derive(Clone, Copy, Default)]
struct Bits {
    value: usize,
    count: u32,
}

/// A step as it is written.
struct Coded {
    symbol: usize,
    extras: [Bits; 2],
}

/// `effort` is how many earlier places are tried for each match.
pub fn pack(data: &[u8], effort: usize) -> Packed {
    let parser = Parser::new(data, effort);
    let mut out = Writer::default();
    let (mut done, mut head_start) = (0, 0);
    while done < data.len() {
        let (steps, sizes) = parser.best_steps(done..data.len().min(done + BLOCK));
        out.put(Bits { value: 1, count: 1 });
        sizes.iter().for_each(|&size| out.put(Bits { value: size as usize, count: 4 }));
        let codes = huffman::codes(&sizes);
        for step in steps {
            let Coded { symbol, extras } = code(step);
            [codes[symbol], extras[0], extras[1]].into_iter().for_each(|bits| out.put(bits));
            done += step.length();
            head_start = head_start.max(done.saturating_sub(out.bits / 8));
        }
        out.put(codes[END_OF_BLOCK]);
    }
    out.put(Bits { value: 0, count: 1 });
    out.bytes.extend([0; READ_AHEAD]);
    Packed { bytes: out.bytes, head_start }
}

fn code(step: Step) -> Coded {
    let (length, (slot, distance_bits)) = match step {
        Step::Literal(byte) => return Coded { symbol: byte.into(), extras: Default::default() },
        Step::Repeat { length } => (length, (0, Bits::default())),
        Step::Match { length, distance } => (length, slot(distance)),
    };
    let (class, length_bits) = class(length);
    Coded { symbol: 256 + slot * 16 + class, extras: [length_bits, distance_bits] }
}

fn class(length: usize) -> (usize, Bits) {
    if length < 10 {
        return (length - MIN_MATCH, Bits::default());
    }
    let count = (length - 8).ilog2();
    (7 + count as usize, Bits { value: length - 8 - (1 << count), count })
}

fn slot(distance: usize) -> (usize, Bits) {
    let index = distance - 1;
    let count = (index | 2).ilog2() - 1;
    (1 + 2 * count as usize + (index >> count), Bits { value: !index & ((1 << count) - 1), count })
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    bits: usize,
}

impl Writer {
    fn put(&mut self, Bits { value, count }: Bits) {
        for place in 0..count {
            self.bytes.resize(self.bits / 8 + 1, 0);
            self.bytes[self.bits / 8] |= ((value >> place & 1) as u8) << (self.bits % 8);
            self.bits += 1;
        }
    }
}
