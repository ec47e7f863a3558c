//! A steady clock made from the PIT's 16-bit counter and the BIOS's count of its wraps.
//!
//! The counter alone loses time when nobody looks for 55 ms, as during a disk call. The BIOS's count
//! alone is coarse, lags while its interrupt is pending, and starts again at midnight.

use super::Instant;

const BIOS_TICKS_PER_DAY: u32 = 0x18_00B0;
const HALF_A_TICK: u16 = 0x8000;

/// Joins readings of the two counters into an [`Instant`].
pub struct PitClock {
    /// Its low 16 bits are the phase at which it was read.
    now: Instant,
    bios_ticks: u32,
    /// When the BIOS's latest tick fell due.
    tick_began: Instant,
}

impl PitClock {
    /// Starts from a first reading, as [`Self::update`] takes it.
    pub const fn new(bios_ticks: u32, phase: u16) -> Self {
        Self { now: Instant(phase as u32), bios_ticks, tick_began: Instant(0) }
    }

    /// `phase` counts up from 0 at each tick, and was read no earlier than `bios_ticks`.
    #[inline]
    pub fn update(&mut self, bios_ticks: u32, phase: u16) -> Instant {
        if bios_ticks != self.bios_ticks {
            self.count_ticks(bios_ticks);
        }
        // A big step may be a small one backwards, which emulators take. The BIOS settles it.
        let step = phase.wrapping_sub(self.now.0 as u16);
        if step < HALF_A_TICK {
            self.now = self.now.plus(step.into());
        }
        let by_bios = self.tick_began.plus(phase.into());
        if by_bios.since(self.now) > 0 {
            self.now = by_bios;
        } else if step < HALF_A_TICK && phase >= HALF_A_TICK {
            // A tick that has not come by now was lost, and must not be waited for ever after.
            self.tick_began = Instant(self.now.0.wrapping_sub(phase.into()));
        }
        self.now
    }

    #[cold]
    fn count_ticks(&mut self, bios_ticks: u32) {
        let past_midnight = if bios_ticks < self.bios_ticks { BIOS_TICKS_PER_DAY } else { 0 };
        let ticks = bios_ticks.wrapping_add(past_midnight).wrapping_sub(self.bios_ticks);
        self.tick_began = self.tick_began.plus(ticks << u16::BITS);
        self.bios_ticks = bios_ticks;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICK: u32 = 0x1_0000;

    /// Each row is a reading of BIOS ticks and phase, and the time that it must give.
    fn check(start: (u32, u16), readings: &[(u32, u16, u32)]) {
        let mut clock = PitClock::new(start.0, start.1);
        for &(ticks, phase, time) in readings {
            assert_eq!(clock.update(ticks, phase), Instant(time), "at {ticks}, {phase}");
        }
    }

    #[test]
    fn a_pending_interrupt_neither_stops_the_clock_nor_counts_twice() {
        check((7, 65_000), &[(7, 10, TICK + 10), (8, 300, TICK + 300), (8, 900, TICK + 900)]);
    }

    #[test]
    fn a_long_disk_call_loses_no_time() {
        check((7, 100), &[(7, 60_000, 60_000), (47, 50, 40 * TICK + 50), (48, 40, 41 * TICK + 40)]);
    }

    #[test]
    fn midnight_is_one_more_tick() {
        check((BIOS_TICKS_PER_DAY - 1, 500), &[(0, 400, TICK + 400), (2, 9, 3 * TICK + 9)]);
    }

    #[test]
    fn a_counter_that_slips_back_holds_the_clock() {
        check((7, 40_000), &[(7, 39_999, 40_000), (7, 40_001, 40_001)]);
        check((7, 0), &[(7, 5, 5), (7, 4, 5), (7, 6, 6)]);
    }

    #[test]
    fn a_lost_tick_does_not_shorten_a_later_gap() {
        let lost = [(7, 10_000, TICK + 10_000), (7, 40_000, TICK + 40_000)];
        check((7, 60_000), &[lost[0], lost[1], (10, 100, 4 * TICK + 100)]);
    }

    #[test]
    fn the_clock_wraps_after_an_hour() {
        let (third, most) = (22_000, 44_000);
        check((0, 0), &[(third, 0, third * TICK), (most, 0, most * TICK), (0x1_0001, 5, TICK + 5)]);
    }
}
