//! The simulated PC's AdLib and speaker, which record what they are told.

use core::num::NonZeroU16;
use std::vec::Vec;

use crate::platform::Sound;

const TIMER_CONTROL: u8 = 0x04;
const KEY_ON: u8 = 0x20;
/// The status reads that timer 1's shortest period, 80 us, lasts.
const TIMER_READS: u32 = 80;

pub struct SoundCard {
    /// Clear it for a PC that has only its speaker.
    pub has_opl: bool,
    pub registers: [u8; 256],
    /// Every register and value written, card or no card.
    pub opl_writes: Vec<(u8, u8)>,
    pub status_reads: u32,
    /// Every divisor that the speaker was given.
    pub speaker_writes: Vec<Option<NonZeroU16>>,
    timer_expires_at: Option<u32>,
}

impl Default for SoundCard {
    fn default() -> Self {
        Self {
            has_opl: true,
            registers: [0; 256],
            opl_writes: Vec::new(),
            status_reads: 0,
            speaker_writes: Vec::new(),
            timer_expires_at: None,
        }
    }
}

impl SoundCard {
    /// The pitch of the note that one of the nine channels holds.
    pub fn hertz(&self, channel: usize) -> Option<f64> {
        let (low, high) = (self.registers[0xA0 + channel], self.registers[0xB0 + channel]);
        let f_number = u32::from(u16::from_le_bytes([low, high & 3])) << (high >> 2 & 7);
        (high & KEY_ON != 0).then(|| f64::from(f_number) * 49_716.0 / f64::from(1 << 20))
    }

    /// No note is held and the speaker is off.
    pub fn is_silent(&self) -> bool {
        (0..9).all(|channel| self.hertz(channel).is_none())
            && self.speaker_writes.last().is_none_or(Option::is_none)
    }
}

impl Sound for SoundCard {
    fn write_opl(&mut self, register: u8, value: u8) {
        self.opl_writes.push((register, value));
        if self.has_opl {
            self.registers[usize::from(register)] = value;
        }
        if register == TIMER_CONTROL {
            self.timer_expires_at = (value & 0xC1 == 1).then_some(self.status_reads + TIMER_READS);
        }
    }

    fn read_opl_status(&mut self) -> u8 {
        self.status_reads += 1;
        match self.timer_expires_at {
            _ if !self.has_opl => 0xFF,
            Some(reads) if self.status_reads >= reads => 0xC6,
            _ => 0x06,
        }
    }

    fn set_speaker(&mut self, divisor: Option<NonZeroU16>) {
        self.speaker_writes.push(divisor);
    }
}
