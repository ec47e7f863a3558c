//! What should be sounding. The sequencers write it, and the chip or the speaker catches up.

use core::num::NonZeroU16;
use core::ops::Range;

use super::data::F_NUMBERS;

pub const MUSIC: Range<usize> = 0..6;
pub const EFFECTS: Range<usize> = 6..9;
pub const COUNT: usize = EFFECTS.end;

/// Eighths of a semitone above C0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pitch(u16);

impl Pitch {
    pub const PER_SEMITONE: i32 = 8;
    const PER_OCTAVE: u16 = 96;
    const HIGHEST: u16 = 8 * Self::PER_OCTAVE - 1;

    pub fn of_key(key: u8) -> Self {
        Self(0).plus(i32::from(key) * Self::PER_SEMITONE)
    }

    /// Stops at the ends of the chip's range.
    pub fn plus(self, eighths: i32) -> Self {
        Self((i32::from(self.0) + eighths).clamp(0, Self::HIGHEST.into()) as u16)
    }

    pub fn octave(self) -> u8 {
        (self.0 / Self::PER_OCTAVE) as u8
    }

    pub fn f_number(self) -> u16 {
        F_NUMBERS[usize::from(self.0 % Self::PER_OCTAVE)]
    }

    /// `None` below 18 Hz, which the PIT cannot count.
    pub fn pit_divisor(self) -> Option<NonZeroU16> {
        // The PIT runs exactly 24 times as fast as the chip's 20-bit phase counters.
        let f_number = u32::from(self.f_number());
        let divisor = ((24 << (20 - self.octave())) + f_number / 2) / f_number;
        NonZeroU16::new(divisor.try_into().ok()?)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Voice {
    pub instrument: u8,
    pub level: u8,
    pub pitch: Pitch,
    pub held: bool,
    /// A new note, whose attack the device has yet to start.
    pub struck: bool,
}

#[derive(Default)]
pub struct Voices {
    pub each: [Voice; COUNT],
    /// A bit for each voice that the device has not caught up with.
    pub changed: u16,
}

impl Voices {
    pub fn is_changed(&self, voice: usize) -> bool {
        self.changed & 1 << voice != 0
    }

    pub fn edit(&mut self, voice: usize) -> &mut Voice {
        self.changed |= 1 << voice;
        &mut self.each[voice]
    }

    pub fn strike(&mut self, voice: usize, instrument: u8, level: u8, pitch: Pitch) {
        *self.edit(voice) = Voice { instrument, level, pitch, held: true, struck: true };
    }

    pub fn release(&mut self, voice: usize) {
        if self.each[voice].held {
            self.edit(voice).held = false;
        }
    }
}
