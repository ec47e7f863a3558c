//! A steady clock made from the PIT's 16-bit counter and the BIOS's count of its wraps.
//!
//! The counter alone loses time when nobody looks for 55 ms, as during a disk call. The BIOS's count
//! alone is coarse, lags while its interrupt is pending, and starts again at midnight.
//!
//! Where the timer is virtualised, the counter may run at twice its speed, stand still or be out of
//! step with the ticks, and ticks come late. So the BIOS sets the pace, and the counter only fills
//! in between its ticks.

use super::Instant;

const BIOS_TICKS_PER_DAY: u32 = 0x18_00B0;
const TICK: u32 = 0x1_0000;
/// How far the clock may run ahead of the BIOS's latest tick: one tick each for the present one,
/// a counter that is out of step, and a tick that is late.
const LONGEST_LEAD: u32 = 3 * TICK;
/// After waiting so long for a tick, the BIOS's clock is taken to have stopped. Only small steps
/// count, as a counter that jumps about proves nothing.
const PATIENCE: u32 = 36 * TICK;
const SMALL_STEP: u16 = 0x800;
/// A step this close to a whole turn is a small one backwards, which emulators take.
const SMALLEST_SLIP: u16 = 0xF000;
/// The counter's speed is judged over so many ticks.
const TICKS_PER_VERDICT: u32 = 8;

/// Joins readings of the two counters into an [`Instant`].
pub struct PitClock {
    now: Instant,
    phase: u16,
    bios_ticks: u32,
    /// When the BIOS's latest tick fell due.
    tick_began: Instant,
    /// 1 if the counter steps by two, as it does in mode 3.
    shift: u8,
    /// The counter's steps and the BIOS's ticks since its speed was last judged.
    steps_seen: u32,
    ticks_seen: u32,
    /// How long the clock has been held for the next tick.
    waited: u32,
}

impl PitClock {
    /// Starts from a first reading, as [`Self::update`] takes it.
    pub const fn new(bios_ticks: u32, phase: u16) -> Self {
        let (now, tick_began) = (Instant(phase as u32), Instant(0));
        Self {
            now,
            phase,
            bios_ticks,
            tick_began,
            shift: 0,
            steps_seen: 0,
            ticks_seen: 0,
            waited: 0,
        }
    }

    /// `phase` counts up from 0 at each tick, and was read no earlier than `bios_ticks`.
    #[inline]
    pub fn update(&mut self, bios_ticks: u32, phase: u16) -> Instant {
        if bios_ticks != self.bios_ticks {
            self.count_ticks(bios_ticks);
            self.catch_up(phase);
        }
        let step = phase.wrapping_sub(self.phase);
        if step < SMALLEST_SLIP {
            self.phase = phase;
            self.steps_seen = self.steps_seen.saturating_add(step.into());
            self.now = self.now.plus(u32::from(step) >> self.shift);
            if self.now.since(self.tick_began) > LONGEST_LEAD as i32 {
                self.wait_for_bios(step);
            }
        }
        self.now
    }

    /// How many of the counter's own steps make so many PIT counts.
    pub const fn steps_in(&self, counts: u16) -> u16 {
        counts.saturating_mul(1 << self.shift)
    }

    #[cold]
    fn count_ticks(&mut self, bios_ticks: u32) {
        let past_midnight = if bios_ticks < self.bios_ticks { BIOS_TICKS_PER_DAY } else { 0 };
        let ticks = bios_ticks.wrapping_add(past_midnight).wrapping_sub(self.bios_ticks);
        self.tick_began = self.tick_began.plus(ticks << u16::BITS);
        (self.bios_ticks, self.waited) = (bios_ticks, 0);
        self.ticks_seen = self.ticks_seen.saturating_add(ticks);
        if self.ticks_seen >= TICKS_PER_VERDICT {
            self.shift = (self.steps_seen / self.ticks_seen > TICK * 3 / 2).into();
            (self.steps_seen, self.ticks_seen) = (0, 0);
        }
    }

    /// Makes up for turns of the counter that nobody saw.
    #[cold]
    fn catch_up(&mut self, phase: u16) {
        let by_bios = self.tick_began.plus(u32::from(phase) >> self.shift);
        let step = phase.wrapping_sub(self.phase);
        let seen = if step < SMALLEST_SLIP { step } else { 0 };
        if by_bios.since(self.now.plus(u32::from(seen) >> self.shift)) > 0 {
            (self.now, self.phase) = (by_bios, phase);
            self.steps_seen = self.steps_seen.saturating_add(seen.into());
        }
    }

    #[cold]
    fn wait_for_bios(&mut self, step: u16) {
        if self.waited > PATIENCE {
            self.tick_began = Instant(self.now.0.wrapping_sub(LONGEST_LEAD));
        } else {
            self.now = self.tick_began.plus(LONGEST_LEAD);
            self.waited += if step < SMALL_STEP { step.into() } else { 0 };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    /// Reads the clock every millisecond for 1,200 ticks, and holds it to the true time. `counter`
    /// and `ticks` say what the hardware shows at a time. Returns the last half's longest step.
    fn keeps_pace(counter: impl Fn(u32) -> u32, ticks: impl Fn(u32) -> u32) -> i32 {
        let mut clock = PitClock::new(ticks(0), counter(0) as u16);
        let (mut last, mut longest) = (clock.now, 0);
        for time in (0..1200 * TICK).step_by(1193) {
            let now = clock.update(ticks(time), counter(time) as u16);
            assert!(now.since(last) >= 0 && now.0.abs_diff(time) <= 4 * TICK, "{now:?} at {time}");
            if time > 600 * TICK {
                longest = longest.max(now.since(last));
            }
            last = now;
        }
        longest
    }

    #[test]
    fn a_counter_in_mode_3_or_out_of_step_keeps_the_pace_and_stays_smooth() {
        assert_eq!(keeps_pace(|time| 2 * time, |time| time / TICK), 1193);
        assert_eq!(keeps_pace(|time| time + 40_000, |time| time / TICK), 1193);
    }

    #[test]
    fn a_late_tick_counts_once() {
        let every_other_is_late = |time: u32| {
            let (due, is_early) = (time / TICK, time % TICK < 50_000);
            due - u32::from(due % 2 == 1 && is_early)
        };
        assert_eq!(keeps_pace(|time| time, every_other_is_late), 1193);
        assert_eq!(keeps_pace(|time| time, |time| time / TICK / 3 * 3), 1193);
    }

    #[test]
    fn any_counter_keeps_the_pace() {
        let counters: [fn(u32) -> u32; 4] =
            [|_| 0, |time| time / 3, |time| 5 * time, |time| time.wrapping_mul(time) >> 7];
        for counter in counters {
            keeps_pace(counter, |time| time / TICK);
        }
    }

    #[test]
    fn time_passes_even_if_the_bios_has_stopped() {
        let mut clock = PitClock::new(7, 0);
        let last = (0..100 * TICK).step_by(1000).map(|time| clock.update(7, time as u16)).last();
        assert!(last.unwrap().0 > 60 * TICK);
    }

    #[test]
    fn the_clock_wraps_after_an_hour() {
        let (third, most) = (22_000, 44_000);
        check((0, 0), &[(third, 0, third * TICK), (most, 0, most * TICK), (0x1_0001, 5, TICK + 5)]);
    }
}
