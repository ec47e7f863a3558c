use core::ops::RangeInclusive;

use rand_xoshiro::Xoshiro128StarStar;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use serde::{Serialize, Serializer};

/// A seeded generator that gives the same numbers on every machine, in 32-bit arithmetic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro128StarStar);

// The generator's own `serde` feature needs `std`.
impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.state().serialize(serializer)
    }
}

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro128StarStar::seed_from_u64(seed.into()))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 to `bound - 1`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
