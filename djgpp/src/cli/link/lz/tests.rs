use std::collections::HashMap;
use std::iter::successors;

use super::*;

struct Unpacker {
    memory: Vec<u8>,
    bit: usize,
}

impl Unpacker {
    fn take(&mut self, count: usize) -> usize {
        self.bit += count;
        let bit = |at: usize| usize::from(self.memory[at / 8] >> (at % 8) & 1);
        (self.bit - count..self.bit).rfold(0, |value, at| value << 1 | bit(at))
    }

    fn symbol(&mut self, symbols: &HashMap<(usize, u32), usize>) -> usize {
        let mut value = 0;
        let found = (0..huffman::CODE_BITS).find_map(|place| {
            value |= self.take(1) << place;
            symbols.get(&(value, place + 1))
        });
        *found.expect("no such code")
    }
}

/// Does what `inflate.s` does, in place.
fn unpack(packed: &Packed) -> Vec<u8> {
    let memory = [&vec![0; packed.head_start], &packed.bytes[..]].concat();
    let mut state = Unpacker { memory, bit: packed.head_start * 8 };
    let slot_bits = |slot: usize| slot.saturating_sub(3) / 2;
    let (mut done, mut distance) = (0, 0);
    while state.take(1) == 1 {
        let sizes: Vec<u32> = (0..SYMBOLS).map(|_| state.take(4) as u32).collect();
        let codes = huffman::codes(&sizes).into_iter().map(|code| (code.value, code.count));
        let symbols = codes.zip(0..).collect();
        loop {
            let (slot, class) = match state.symbol(&symbols) {
                END_OF_BLOCK => break,
                literal @ ..256 => {
                    state.memory[done] = literal as u8;
                    done += 1;
                    continue;
                }
                symbol => (symbol / 16 - 16, symbol % 16),
            };
            let length =
                if class < 8 { class + 2 } else { 8 + (1 << (class - 7)) + state.take(class - 7) };
            if slot > 0 {
                distance = (1..=slot).map(|it| 1 << slot_bits(it)).sum::<usize>()
                    - state.take(slot_bits(slot));
            }
            (done..done + length).for_each(|at| state.memory[at] = state.memory[at - distance]);
            done += length;
        }
    }
    state.memory[..done].to_vec()
}

fn noise(size: usize) -> Vec<u8> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    successors(Some(size as u64), next).map(|state| (state >> 56) as u8).take(size).collect()
}

#[test]
fn short_and_long_matches_come_back() {
    assert_eq!(unpack(&pack(&[], 8)), []);
    for size in (0..18).chain([135, 136, 262, 263, 264, 265]) {
        let data = [noise(size), noise(size), vec![7; size], noise(size + 1)].concat();
        assert_eq!(unpack(&pack(&data, 8)), data, "{size}");
    }
}

#[test]
fn a_repeat_is_found_across_blocks() {
    for distance in [4096, 4097, BLOCK + 4096] {
        let data = |tail| [noise(4000), vec![0; distance - 4000], noise(tail)].concat();
        let (repeating, fresh) = (pack(&data(4000), 8), pack(&data(3999), 8));
        assert!(repeating.bytes.len() + 3500 < fresh.bytes.len(), "{distance}");
        assert!(unpack(&repeating) == data(4000) && unpack(&fresh) == data(3999), "{distance}");
    }
}

#[test]
fn text_shrinks_and_comes_back() {
    let text = include_bytes!("parse.rs");
    let packed = pack(text, 64);
    assert!(packed.bytes.len() < text.len() / 2);
    assert!(unpack(&packed) == text);
}

#[test]
fn codes_stay_within_the_table_however_skewed_the_counts() {
    let sizes = huffman::sizes(&(0..40).map(|power| 1 << power).collect::<Vec<_>>());
    assert_eq!(sizes.iter().max(), Some(&huffman::CODE_BITS));
    let entries = sizes.iter().map(|size| 1 << (huffman::CODE_BITS - size));
    assert_eq!(entries.sum::<usize>(), 1 << huffman::CODE_BITS);
}
