//! The OPL2 chip of an AdLib or Sound Blaster, and the PC speaker.

use core::num::NonZeroU16;

/// The sound devices.
pub trait Sound {
    /// Writes a register and gives the chip its time to settle: about 43 us, card or no card.
    fn write_opl(&mut self, register: u8, value: u8);

    /// Reads port 388h, which takes about 1 us. An empty slot gives FFh.
    fn read_opl_status(&mut self) -> u8;

    /// Sounds a square wave of [`PIT_HZ`](super::PIT_HZ) / `divisor`, or stops it.
    fn set_speaker(&mut self, divisor: Option<NonZeroU16>);
}
