//! Finds the cheapest way to write a block, given what each symbol costs.

use std::iter::successors;
use std::ops::Range;

use super::{END_OF_BLOCK, MAX_DISTANCE, MAX_MATCH, MIN_MATCH, SYMBOLS, code, huffman};

/// A match this long is taken without weighing what could start inside it.
const GOOD_ENOUGH: usize = 128;
/// A match takes three times as long to unpack as a literal, so it has to save a bit more.
const MATCH_PENALTY: u32 = 1;
const FIRST_GUESS: u32 = 8;
const HASH_BITS: u32 = 18;

#[derive(Clone, Copy)]
pub enum Step {
    Literal(u8),
    /// At the distance of the last match.
    Repeat {
        length: usize,
    },
    Match {
        length: usize,
        distance: usize,
    },
}

impl Step {
    pub fn length(self) -> usize {
        match self {
            Self::Literal(_) => 1,
            Self::Repeat { length } | Self::Match { length, .. } => length,
        }
    }
}

/// The cheapest known way to reach a position.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    step: Step,
    last_distance: usize,
}

/// The nearest match of a given length.
struct Candidate {
    length: usize,
    distance: usize,
}

pub struct Parser<'a> {
    data: &'a [u8],
    effort: usize,
    pairs: Vec<Option<u32>>,
    triples: Vec<Option<u32>>,
}

impl<'a> Parser<'a> {
    pub fn new(data: &'a [u8], effort: usize) -> Self {
        Self { data, effort, pairs: chains(data, 2), triples: chains(data, 3) }
    }

    /// The steps and the sizes of their codes. Each depends on the other, so they are refined in turn.
    pub fn best_steps(&self, block: Range<usize>) -> (Vec<Step>, Vec<u32>) {
        let candidates = self.candidates(&block);
        let (mut steps, mut sizes) = (Vec::new(), vec![FIRST_GUESS; SYMBOLS]);
        for _ in 0..self.effort.ilog2().div_ceil(2).max(1) {
            steps = self.cheapest_path(&block, &candidates, &sizes);
            let mut counts = vec![0; SYMBOLS];
            counts[END_OF_BLOCK] = 1;
            steps.iter().for_each(|&step| counts[code(step).symbol] += 1);
            sizes = huffman::sizes(&counts);
        }
        (steps, sizes)
    }

    fn common_length(&self, at: usize, distance: usize, end: usize) -> usize {
        let ahead = &self.data[at..end.min(at + MAX_MATCH)];
        self.data[at - distance..].iter().zip(ahead).take_while(|(a, b)| a == b).count()
    }

    /// For each position, ever longer and farther matches.
    fn candidates(&self, block: &Range<usize>) -> Vec<Vec<Candidate>> {
        let mut all = Vec::new();
        while all.len() < block.len() {
            let at = block.start + all.len();
            let (mut found, mut longest) = (Vec::new(), MIN_MATCH - 1);
            let earlier = successors(self.triples[at], |&from| self.triples[from as usize]);
            for from in self.pairs[at].into_iter().chain(earlier.take(self.effort)) {
                let distance = at - from as usize;
                if longest == MAX_MATCH || at + longest >= block.end || distance > MAX_DISTANCE {
                    break;
                } else if self.data[at + longest - distance] != self.data[at + longest] {
                    continue;
                }
                let length = self.common_length(at, distance, block.end);
                if length > longest {
                    found.push(Candidate { length, distance });
                    longest = length;
                }
            }
            let skipped = if longest >= GOOD_ENOUGH { longest - 1 } else { 0 };
            all.push(found);
            all.resize_with(all.len() + skipped, Vec::new);
        }
        all
    }

    fn cheapest_path(
        &self,
        block: &Range<usize>,
        candidates: &[Vec<Candidate>],
        sizes: &[u32],
    ) -> Vec<Step> {
        let unreached = Arrival { cost: u32::MAX, step: Step::Literal(0), last_distance: 0 };
        let mut arrivals = vec![unreached; block.len() + 1];
        arrivals[0].cost = 0;
        for (index, at) in block.clone().enumerate() {
            let here = arrivals[index];
            let mut offer = |step: Step, last_distance| {
                let cost = here.cost + price(step, sizes);
                let there = &mut arrivals[index + step.length()];
                if cost < there.cost {
                    *there = Arrival { cost, step, last_distance };
                }
            };
            offer(Step::Literal(self.data[at]), here.last_distance);
            if here.last_distance > 0 && !candidates[index].is_empty() {
                for length in MIN_MATCH..=self.common_length(at, here.last_distance, block.end) {
                    offer(Step::Repeat { length }, here.last_distance);
                }
            }
            let mut shortest = MIN_MATCH;
            for &Candidate { length: longest, distance } in &candidates[index] {
                (shortest..=longest)
                    .for_each(|length| offer(Step::Match { length, distance }, distance));
                shortest = longest + 1;
            }
        }
        let ends = successors(Some(block.len()), |&end| {
            Some(end - arrivals[end].step.length()).filter(|end| *end > 0)
        });
        let mut steps: Vec<Step> = ends.map(|end| arrivals[end].step).collect();
        steps.reverse();
        steps
    }
}

/// In bits. A symbol that the last pass did not use is taken to be rare.
fn price(step: Step, sizes: &[u32]) -> u32 {
    let coded = code(step);
    let size = Some(sizes[coded.symbol]).filter(|size| *size > 0).unwrap_or(huffman::CODE_BITS + 2);
    let penalty = if step.length() > 1 { MATCH_PENALTY } else { 0 };
    size + coded.extras[0].count + coded.extras[1].count + penalty
}

/// For each position, the nearest earlier one whose next `width` bytes hash alike.
fn chains(data: &[u8], width: usize) -> Vec<Option<u32>> {
    const GOLDEN_RATIO: u32 = 0x9E37_79B1;
    let mut latest = vec![None; 1 << HASH_BITS];
    let link = |(at, bytes): (usize, &[u8])| {
        let key = bytes.iter().fold(0, |key, &byte| key << 8 | u32::from(byte));
        latest[(key.wrapping_mul(GOLDEN_RATIO) >> (32 - HASH_BITS)) as usize].replace(at as u32)
    };
    let mut chains: Vec<_> = data.windows(width).enumerate().map(link).collect();
    chains.resize(data.len(), None);
    chains
}
