//! Both seats' controls, tick by tick, in a few bytes a second.
//!
//! An entry is a count of ticks on which nothing changed, then one tick with its changes.

use alloc::vec::Vec;

use crate::engine::{Controls, Seat, Target};

const MAX_QUIET_TICKS: u8 = 15;
const BUTTONS_FOLLOW: [u8; 2] = [0b0001, 0b0100];
const AIM_FOLLOWS: [u8; 2] = [0b0010, 0b1000];
const LONGEST_ENTRY: usize = 7;

/// Takes all its memory at the start, so that recording never allocates during play.
pub struct Recorder {
    bytes: Vec<u8>,
    last: [Controls; 2],
    quiet_ticks: u8,
    is_full: bool,
}

impl Default for Recorder {
    fn default() -> Self {
        let bytes = Vec::with_capacity(Self::MAX_BYTES);
        Self { bytes, last: [Controls::IDLE; 2], quiet_ticks: 0, is_full: false }
    }
}

impl Recorder {
    pub const MAX_BYTES: usize = 62 * 1024;

    pub fn push(&mut self, controls: [Controls; 2]) {
        if controls == self.last && self.quiet_ticks < MAX_QUIET_TICKS {
            self.quiet_ticks += 1;
        } else {
            self.write_entry(controls);
        }
    }

    fn write_entry(&mut self, controls: [Controls; 2]) {
        let header = self.bytes.len();
        self.is_full |= header + LONGEST_ENTRY > Self::MAX_BYTES;
        if self.is_full {
            return;
        }
        self.bytes.push(core::mem::take(&mut self.quiet_ticks) << 4);
        for seat in Seat::BOTH {
            let Controls { buttons, aim } = controls[seat];
            if buttons != self.last[seat].buttons {
                self.bytes[header] |= BUTTONS_FOLLOW[seat];
                self.bytes.push(buttons.bits());
            }
            if let Some(Target(target)) = aim {
                self.bytes[header] |= AIM_FOLLOWS[seat];
                self.bytes.extend_from_slice(&target.to_le_bytes());
            }
            self.last[seat] = Controls::holding(buttons);
        }
    }

    /// `None` if the match did not fit.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        if self.quiet_ticks > 0 {
            self.quiet_ticks -= 1;
            self.write_entry(self.last);
        }
        self.bytes.shrink_to_fit();
        (!self.is_full).then_some(self.bytes)
    }
}

/// Plays a recording back. A cut entry ends it.
pub struct Track<'a> {
    rest: &'a [u8],
    last: [Controls; 2],
    quiet_ticks_given: u8,
}

impl<'a> Track<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, last: [Controls::IDLE; 2], quiet_ticks_given: 0 }
    }

    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }
}

impl Iterator for Track<'_> {
    type Item = [Controls; 2];

    fn next(&mut self) -> Option<Self::Item> {
        if self.quiet_ticks_given < self.rest.first()? >> 4 {
            self.quiet_ticks_given += 1;
            return Some(self.last);
        }
        self.quiet_ticks_given = 0;
        let header = self.byte()?;
        let mut controls = self.last;
        for seat in Seat::BOTH {
            if header & BUTTONS_FOLLOW[seat] != 0 {
                controls[seat].buttons = crate::engine::Buttons::from_bits_retain(self.byte()?);
                self.last[seat] = controls[seat];
            }
            if header & AIM_FOLLOWS[seat] != 0 {
                controls[seat].aim = Some(Target(u16::from_le_bytes([self.byte()?, self.byte()?])));
            }
        }
        Some(controls)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Buttons;
    use crate::host::seeded;

    fn record(ticks: impl IntoIterator<Item = [Controls; 2]>) -> Option<Vec<u8>> {
        let mut recorder = Recorder::default();
        ticks.into_iter().for_each(|controls| recorder.push(controls));
        recorder.finish()
    }

    #[test]
    fn entries_have_the_documented_layout() {
        let stab = [Controls::IDLE, Controls::holding(Buttons::A).aiming(Target(258))];
        let ticks = [[Controls::IDLE; 2]; 18].into_iter().chain([stab]);
        assert_eq!(record(ticks).unwrap(), [0xF0, 0x2C, 0x10, 2, 1]);
    }

    #[test]
    fn a_match_that_does_not_fit_is_refused_whole() {
        assert_eq!(
            record(core::iter::repeat_n([Controls::IDLE.aiming(Target(1)); 2], 13_000)),
            None
        );
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn what_is_recorded_plays_back(
            runs in prop::collection::vec((any::<[(u8, Option<u16>); 2]>(), 1..40_usize), 0..20),
        ) {
            let controls = |(buttons, aim): (u8, Option<u16>)| Controls {
                buttons: Buttons::from_bits_retain(buttons & 0x11),
                aim: aim.map(Target),
            };
            let ticks = runs.iter().flat_map(|&(both, length)| core::iter::repeat_n(both.map(controls), length));
            let bytes = record(ticks.clone()).unwrap();
            prop_assert!(Track::new(&bytes).eq(ticks));
        }
    }
}
