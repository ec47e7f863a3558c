//! The art that is unpacked just now.
//!
//! The program holds its art packed, in blocks of a few pictures. Drawing a sprite unpacks its block
//! if need be, and the blocks that have gone unused for longest make room. So any sprite can be
//! drawn at any time, and the memory for it does not grow with the art.
//!
//! The blocks of one art module are a pack. A match has its packs unpacked before it begins, except
//! for their scenery, which it paints only once.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::Sprite;
use super::strips::{PADDING, Quad};
use crate::engine::Unpacker;
use crate::platform::Stored;

include!(concat!(env!("OUT_DIR"), "/blocks.rs"));

struct Block {
    pack: u8,
    /// Any match may draw from it.
    is_shared: bool,
    is_scenery: bool,
    /// In quads.
    length: u16,
    /// The quads without their masks.
    packed: Stored,
}

impl Block {
    /// `quads` must have the block's length.
    fn unpack(&self, unpacker: &mut Unpacker, quads: &mut [Quad]) {
        let (length, bytes) = (quads.len(), quads.as_flattened_mut());
        // The pixels go at the end, so that spreading them out never overtakes them.
        self.packed.with(|packed| unpacker.unpack(packed, &mut bytes[length..]));
        for index in 0..length {
            let Some(&pixels) = bytes[length + 4 * index..].first_chunk() else { break };
            let Some([quad @ .., mask]) = bytes[5 * index..].first_chunk_mut::<5>() else { break };
            (*quad, *mask) = (pixels, solid_among(u32::from_le_bytes(pixels)));
        }
    }
}

/// A bit for each of the four bytes that is not zero.
#[inline(always)]
const fn solid_among(pixels: u32) -> u8 {
    let tops = (((pixels & 0x7F7F_7F7F) + 0x7F7F_7F7F) | pixels) & 0x8080_8080;
    (tops.wrapping_mul(0x0020_4081) >> 28) as u8
}

/// A sprite's strips and those after them in its block, unpacked afresh.
pub(super) fn unpack_alone(sprite: &Sprite) -> Vec<Quad> {
    let block = &BLOCKS[usize::from(sprite.block)];
    let mut quads = vec![Quad::default(); block.length.into()];
    block.unpack(&mut Unpacker::default(), &mut quads);
    quads.drain(..quads.len().min(sprite.start.into()));
    quads
}

/// Where a block is in [`Cache::quads`] while it is not there: beyond the end.
const ABSENT: usize = usize::MAX / 2;
const MOST_USES: u32 = 100;

#[derive(Clone, Copy)]
struct Slot {
    start: usize,
    last_used: u32,
    /// How often this scene has drawn from it.
    uses: u32,
}

pub(super) struct Cache {
    /// The unpacked blocks, with no gap between them.
    quads: Box<[Quad]>,
    filled: usize,
    /// One for each block.
    slots: Box<[Slot; BLOCKS.len()]>,
    /// Counts unpackings and scenes, which is all the order that making room needs.
    clock: u32,
    scene_began: u32,
    unpacker: Unpacker,
    pub blocks_unpacked: u32,
}

impl Cache {
    pub fn new() -> Self {
        Self {
            quads: vec![Quad::default(); CAPACITY + PADDING.len()].into(),
            filled: 0,
            slots: Box::new([Slot { start: ABSENT, last_used: 0, uses: 0 }; BLOCKS.len()]),
            clock: 1,
            scene_began: 1,
            unpacker: Unpacker::default(),
            blocks_unpacked: 0,
        }
    }

    /// The sprite's strips, and whatever follows them.
    #[inline(always)]
    pub fn quads(&mut self, sprite: &Sprite) -> &[Quad] {
        let start = self.fetch(sprite.block.into());
        self.quads.get(start + usize::from(sprite.start)..).unwrap_or_default()
    }

    /// Counts a sprite as drawn, without unpacking it.
    #[inline(always)]
    pub fn note_use(&mut self, sprite: &Sprite) {
        self.slots[usize::from(sprite.block)].last_used = self.clock;
    }

    pub fn begin_scene(&mut self) {
        self.clock += 1;
        self.scene_began = self.clock;
        for slot in self.slots.iter_mut() {
            slot.uses = 0;
        }
    }

    /// Unpacks the shared packs and those that this scene has drawn from, less their scenery.
    pub fn unpack_for_play(&mut self) {
        let mut is_drawn_from = [false; 1 << u8::BITS];
        for (block, slot) in BLOCKS.iter().zip(self.slots.iter()) {
            is_drawn_from[usize::from(block.pack)] |= slot.last_used >= self.scene_began;
        }
        let wanted = (0..BLOCKS.len()).filter(|&index| {
            let block = &BLOCKS[index];
            !block.is_scenery && (block.is_shared || is_drawn_from[usize::from(block.pack)])
        });
        // Scenery that was drawn only a few times makes room first. A tile set is drawn in play too.
        for slot in self.slots.iter_mut().filter(|slot| slot.uses > 0) {
            slot.last_used = self.clock + slot.uses.min(MOST_USES);
        }
        // Those wanted all count as just used, so that none of them makes room for another.
        self.clock += MOST_USES + 1;
        for index in wanted.clone() {
            self.slots[index].last_used = self.clock;
        }
        for index in wanted {
            self.fetch(index);
        }
    }

    /// Returns where the block starts.
    #[inline(always)]
    fn fetch(&mut self, block: usize) -> usize {
        let slot = &mut self.slots[block];
        (slot.last_used, slot.uses) = (self.clock, slot.uses.wrapping_add(1));
        if slot.start == ABSENT { self.unpack(block) } else { slot.start }
    }

    #[cold]
    fn unpack(&mut self, block: usize) -> usize {
        let length = usize::from(BLOCKS[block].length);
        while self.filled + length > CAPACITY {
            self.drop_least_used();
        }
        let start = self.filled;
        BLOCKS[block].unpack(&mut self.unpacker, &mut self.quads[start..][..length]);
        self.filled += length;
        self.blocks_unpacked += 1;
        self.clock += 1;
        self.slots[block] = Slot { start, last_used: self.clock, ..self.slots[block] };
        start
    }

    fn drop_least_used(&mut self) {
        let present = BLOCKS.iter().zip(self.slots.iter_mut()).filter(|it| it.1.start != ABSENT);
        let (block, slot) =
            present.min_by_key(|(_, slot)| slot.last_used).expect("any one block fits the cache");
        let start = core::mem::replace(&mut slot.start, ABSENT);
        let length = usize::from(block.length);
        self.quads.copy_within(start + length..self.filled, start);
        self.filled -= length;
        for slot in self.slots.iter_mut().filter(|slot| (start..ABSENT).contains(&slot.start)) {
            slot.start -= length;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::gfx::strips;
    use crate::host::seeded;

    fn is_present(cache: &Cache, block: usize) -> bool {
        cache.slots[block].start != ABSENT
    }

    #[test]
    fn all_the_art_does_not_fit_at_once() {
        assert!(BLOCKS.iter().map(|block| usize::from(block.length)).sum::<usize>() > 2 * CAPACITY);
    }

    proptest! {
        #![proptest_config(seeded(8))]

        #[test]
        fn a_sprite_is_the_same_whatever_was_drawn_before(
            picks in prop::collection::vec(0..SPRITES.len(), 200),
        ) {
            let mut cache = Cache::new();
            for sprite in picks.into_iter().map(|pick| &SPRITES[pick]) {
                let alone = unpack_alone(sprite);
                let length = strips::each(&alone).map(|strip| strip.rows + 1).sum::<usize>() + 1;
                prop_assert_eq!(&cache.quads(sprite)[..length], &alone[..length]);
            }
        }
    }

    #[test]
    fn one_drawing_brings_in_its_pack_for_play_whatever_filled_the_cache() {
        let mut cache = Cache::new();
        for first in (0..BLOCKS.len()).rev() {
            cache.begin_scene();
            cache.fetch(first);
            cache.unpack_for_play();
            for (index, block) in BLOCKS.iter().enumerate() {
                let is_wanted = block.is_shared || block.pack == BLOCKS[first].pack;
                assert!(is_present(&cache, index) || !is_wanted || block.is_scenery, "{index}");
            }
        }
    }

    #[test]
    fn nothing_is_unpacked_that_the_scene_did_not_ask_for() {
        let mut cache = Cache::new();
        cache.unpack_for_play();
        for (index, block) in BLOCKS.iter().enumerate() {
            assert_eq!(is_present(&cache, index), block.is_shared && !block.is_scenery);
        }
    }
}
