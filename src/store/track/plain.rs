//! The controls of format 1. An entry is a count of ticks on which nothing changed, then one tick
//! with its changes.

use crate::engine::{Buttons, Controls, Seat, Target};

const BUTTONS_FOLLOW: [u8; 2] = [0b0001, 0b0100];
const AIM_FOLLOWS: [u8; 2] = [0b0010, 0b1000];

#[derive(Clone, Default)]
pub struct Plain {
    offset: usize,
    last: [Controls; 2],
    quiet_ticks_given: u8,
}

impl Plain {
    /// A cut entry ends it.
    pub fn next(&mut self, bytes: &[u8]) -> Option<[Controls; 2]> {
        if self.quiet_ticks_given < bytes.get(self.offset)? >> 4 {
            self.quiet_ticks_given += 1;
            return Some(self.last);
        }
        self.quiet_ticks_given = 0;
        let mut byte = || bytes.get(self.offset).copied().inspect(|_| self.offset += 1);
        let header = byte()?;
        let mut controls = self.last;
        for seat in Seat::BOTH {
            if header & BUTTONS_FOLLOW[seat] != 0 {
                controls[seat].buttons = Buttons::from_bits_retain(byte()?);
                self.last[seat] = controls[seat];
            }
            if header & AIM_FOLLOWS[seat] != 0 {
                controls[seat].aim = Some(Target(u16::from_le_bytes([byte()?, byte()?])));
            }
        }
        Some(controls)
    }
}
