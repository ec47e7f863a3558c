//! A binary arithmetic coder: a bit that was well foreseen costs a small part of a bit.
//!
//! It works a bit at a time in a few words of state, so it can run during play without allocating,
//! and a reader can be copied to mark a place.

use alloc::vec::Vec;

const ODDS_BITS: u32 = 12;
/// Each outcome moves the odds a 32nd of the way towards itself.
const LEARNING_SHIFT: u32 = 5;
const TOP_BYTE_SHIFT: u32 = 24;

/// The chance, in 4096ths, that a bit is set.
#[derive(Clone, Copy)]
pub struct Odds(u16);

impl Odds {
    pub const EVEN: Self = Self(1 << (ODDS_BITS - 1));

    fn learn(&mut self, bit: bool) {
        if bit {
            self.0 += ((1 << ODDS_BITS) - self.0) >> LEARNING_SHIFT;
        } else {
            self.0 -= self.0 >> LEARNING_SHIFT;
        }
    }
}

/// Lets one description of the format serve both for writing and for reading.
pub trait Coder {
    /// A writer stores `bit` and returns it. A reader ignores it and returns the stored one.
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool;
}

/// The numbers that the bits so far leave open, with both ends included.
#[derive(Clone, Copy)]
pub struct Span {
    low: u32,
    high: u32,
}

impl Span {
    pub const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a set bit.
    fn split(self, odds: Odds) -> u32 {
        self.low + ((self.high - self.low) >> ODDS_BITS) * u32::from(odds.0)
    }

    fn narrow(&mut self, split: u32, bit: bool) {
        if bit { self.high = split } else { self.low = split + 1 }
    }

    /// Takes off the top byte once both ends agree on it.
    fn settled_byte(&mut self) -> Option<u8> {
        let byte = self.low >> TOP_BYTE_SHIFT;
        (byte == self.high >> TOP_BYTE_SHIFT).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
            byte as u8
        })
    }
}

pub struct Writer {
    /// It never grows beyond the capacity that it came with.
    pub bytes: Vec<u8>,
    span: Span,
    is_full: bool,
}

impl Writer {
    pub const fn after(bytes: Vec<u8>) -> Self {
        Self { bytes, span: Span::WHOLE, is_full: false }
    }

    fn put(&mut self, byte: u8) {
        self.is_full |= self.bytes.len() == self.bytes.capacity();
        if !self.is_full {
            self.bytes.push(byte);
        }
    }

    /// `None` if it did not all fit.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        for byte in self.span.low.to_be_bytes() {
            self.put(byte);
        }
        (!self.is_full).then_some(self.bytes)
    }
}

impl Coder for Writer {
    #[inline]
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool {
        self.span.narrow(self.span.split(*odds), bit);
        odds.learn(bit);
        while let Some(byte) = self.span.settled_byte() {
            self.put(byte);
        }
        bit
    }
}

/// How far a reader has come.
#[derive(Clone, Copy)]
pub struct Mark {
    span: Span,
    /// The last four bytes that were read.
    number: u32,
    offset: usize,
}

impl Mark {
    /// At the start of what a writer put after `offset` bytes.
    pub fn new(bytes: &[u8], offset: usize) -> Self {
        let first = bytes.get(offset..).and_then(<[u8]>::first_chunk).copied();
        let number = u32::from_be_bytes(first.unwrap_or_default());
        Self { span: Span::WHOLE, number, offset: offset + size_of::<u32>() }
    }
}

pub struct Reader<'a> {
    pub bytes: &'a [u8],
    pub mark: &'a mut Mark,
}

impl Reader<'_> {
    /// Whether it has wanted more bytes than there are.
    pub const fn is_cut_short(&self) -> bool {
        self.mark.offset > self.bytes.len()
    }
}

impl Coder for Reader<'_> {
    fn code(&mut self, odds: &mut Odds, _: bool) -> bool {
        let Mark { span, number, offset } = self.mark;
        let split = span.split(*odds);
        let bit = *number <= split;
        span.narrow(split, bit);
        odds.learn(bit);
        while span.settled_byte().is_some() {
            *number = *number << 8 | u32::from(self.bytes.get(*offset).copied().unwrap_or(0));
            *offset += 1;
        }
        bit
    }
}
