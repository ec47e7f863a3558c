//! Game speed comes from the PIT; the retrace only says when to show a picture.

use crate::engine::TICKS_PER_SECOND;
use crate::platform::{Instant, PIT_HZ, Platform};

const TICK: i32 = (PIT_HZ / TICKS_PER_SECOND) as i32;
/// Mode 13h refreshes 70.086 times a second.
const REFRESH: i32 = 17_025;
/// How far from its predicted time a retrace may come: a quarter of a millisecond.
const SLACK: i32 = 300;
/// Long enough to catch a retrace from any display down to 50 Hz.
const LONGEST_WAIT: u32 = PIT_HZ / 48;
/// An interrupt can hide a retrace. After this many in a row the prediction is given up.
const MISSES_FORGIVEN: u8 = 3;
/// Time beyond this, spent on a slow disk for instance, is not caught up.
const MAX_TICKS_OWED: i32 = 35;

#[derive(Default)]
pub struct Pacer {
    last_retrace: Instant,
    /// While above zero, retraces are known to come every `REFRESH`.
    confidence: u8,
    counted_until: Instant,
}

impl Pacer {
    /// Forgets the time that has passed, as after painting a new screen.
    pub fn restart(&mut self, now: Instant) {
        self.counted_until = now;
    }

    /// Returns as a retrace begins, or should have begun.
    pub fn wait_for_retrace(&mut self, platform: &mut dyn Platform, now: Instant) {
        let refreshes = now.since(self.last_retrace) / REFRESH + 1;
        let predicted = self.last_retrace.plus(refreshes.wrapping_mul(REFRESH) as u32);
        let is_sure = self.confidence > 0 && (1..=MAX_TICKS_OWED).contains(&refreshes);
        let deadline = if is_sure { predicted.plus(SLACK as u32) } else { now.plus(LONGEST_WAIT) };
        if platform.wait_for_retrace(deadline) {
            self.last_retrace = platform.now();
            let on_time = self.last_retrace.since(predicted).unsigned_abs() <= SLACK as u32;
            self.confidence = if on_time { MISSES_FORGIVEN } else { 0 };
        } else {
            self.last_retrace = if is_sure { predicted } else { deadline };
            self.confidence = self.confidence.saturating_sub(1);
        }
    }

    /// The ticks that have fallen due by the last retrace. One a frame is kept up for as long as it
    /// is less than three quarters of a tick out, so that jitter never shows as a stutter.
    pub fn take_ticks(&mut self) -> u32 {
        let owed = self.last_retrace.since(self.counted_until);
        let ticks = if (TICK / 4..TICK * 7 / 4).contains(&owed) {
            1
        } else {
            owed / TICK + i32::from(owed % TICK > TICK / 2)
        };
        if !(0..=MAX_TICKS_OWED).contains(&ticks) {
            self.counted_until = self.last_retrace;
            return 1;
        }
        self.counted_until = self.counted_until.plus((ticks * TICK) as u32);
        ticks as u32
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::host::Pc;
    use crate::platform::Clock;

    /// The ticks of each frame in a minute, on a PC that needs `work` PIT counts for a frame.
    fn minute(mut pc: Pc, work: u32) -> Vec<u32> {
        let (mut pacer, start) = (Pacer::default(), pc.now());
        pacer.restart(start);
        let mut frames = Vec::new();
        while pc.now().since(start) < 60 * PIT_HZ as i32 {
            pc.clock = pc.clock.plus(work);
            let now = pc.now();
            pacer.wait_for_retrace(&mut pc, now);
            frames.push(pacer.take_ticks());
        }
        frames
    }

    #[test]
    fn a_minute_has_the_same_ticks_on_any_pc_and_display() {
        for (refresh, work) in [(17_025, 100), (17_025, 50_000), (19_886, 100), (u32::MAX / 4, 100)]
        {
            let mut pc = Pc::default();
            (pc.clock, pc.refresh_period) = (Instant(u32::MAX - PIT_HZ), refresh);
            let ticks: u32 = minute(pc, work).iter().sum();
            assert!(ticks.abs_diff(60 * 70) <= 4, "{ticks} ticks at {refresh}, {work}");
        }
    }

    #[test]
    fn a_retrace_hidden_by_an_interrupt_costs_no_frame() {
        let mut pc = Pc::default();
        pc.hides_every_nth_retrace = Some(5);
        assert_eq!(minute(pc, 5_000).iter().skip(5).max(), Some(&1));
    }
}
