//! Game speed comes from the PIT; the retrace only says when to show a picture.

use crate::engine::TICKS_PER_SECOND;
use crate::gfx::Rect;
use crate::platform::{Instant, PIT_HZ, Platform};

const TICK: i32 = (PIT_HZ / TICKS_PER_SECOND) as i32;
/// Mode 13h refreshes 70.086 times a second.
const REFRESH: i32 = 17_025;
/// How far from its predicted time a retrace may come: a quarter of a millisecond.
const SLACK: i32 = 300;
/// Long enough to catch a retrace from any display down to 50 Hz.
const LONGEST_WAIT: u32 = PIT_HZ / 48;
/// An interrupt can hide a retrace. After this many in a row the prediction is given up.
const MISSES_FORGIVEN: u8 = 6;
/// Time beyond this, spent on a slow disk for instance, is not caught up.
const MAX_TICKS_OWED: i32 = 35;

/// From the start of a retrace until the beam reaches the first row, and then from row to row.
const BLANK: i32 = 1_400;
const BEAM_PER_ROW: i32 = 75;
// What copying takes on the slowest 386 with an ISA card.
const COPY_SET_UP: i32 = 300;
const COPY_PER_RECT: i32 = 80;
const COPY_PER_ROW: i32 = 4;
const COPY_PER_DWORD: i32 = 3;

#[derive(Default)]
pub struct Pacer {
    last_retrace: Instant,
    /// While above zero, retraces are known to come every `REFRESH`.
    confidence: u8,
    counted_until: Instant,
    /// When the frame that is being made was begun.
    began: Instant,
    /// Timing them is a wait too, so it is done during the wait for the retrace.
    pub pad_axes: u8,
}

impl Pacer {
    /// Forgets the time that has passed, as after painting a new screen.
    pub fn restart(&mut self, now: Instant) {
        (self.counted_until, self.began) = (now, now);
    }

    /// Returns when the frame may be copied, and says how many refreshes have gone without one.
    ///
    /// A frame that has just missed its retrace need not wait for the next, if its copy can stay
    /// ahead of the beam. `changes` are sorted from the top, and `None` if every pixel may change.
    pub fn wait_to_show(
        &mut self,
        platform: &mut dyn Platform,
        now: Instant,
        changes: Option<&[Rect]>,
    ) -> u32 {
        let before = self.last_retrace;
        let lateness = now.since(before) - REFRESH;
        if (0..REFRESH).contains(&lateness)
            && self.confidence > 0
            && changes.is_some_and(|changes| beats_the_beam(lateness, changes))
        {
            self.last_retrace = before.plus(REFRESH as u32);
            self.confidence -= 1;
            return 0;
        }
        self.wait_for_retrace(platform, now);
        ((self.last_retrace.since(self.began) - REFRESH / 2) / REFRESH).max(0) as u32
    }

    /// Returns as a retrace begins, or should have begun.
    pub fn wait_for_retrace(&mut self, platform: &mut dyn Platform, now: Instant) {
        let refreshes = now.since(self.last_retrace) / REFRESH + 1;
        let predicted = self.last_retrace.plus(refreshes.wrapping_mul(REFRESH) as u32);
        let is_sure = self.confidence > 0 && (1..=MAX_TICKS_OWED).contains(&refreshes);
        let deadline = if is_sure { predicted.plus(SLACK as u32) } else { now.plus(LONGEST_WAIT) };
        if is_sure && self.pad_axes != 0 {
            platform.time_game_port_ahead(self.pad_axes, predicted);
        }
        let seen = platform.wait_for_retrace(deadline).then(|| platform.now());
        // One that seems late was seen in time, and an interrupt came before the clock was read.
        if let Some(seen) = seen.filter(|seen| !is_sure || seen.since(deadline) <= 0) {
            self.last_retrace = seen;
            let on_time = self.last_retrace.since(predicted).unsigned_abs() <= SLACK as u32;
            self.confidence = if on_time { MISSES_FORGIVEN } else { 0 };
        } else {
            self.last_retrace = if is_sure { predicted } else { deadline };
            self.confidence = self.confidence.saturating_sub(1);
        }
    }

    /// Whether so much of this frame's time has gone that any more work may drop it.
    pub fn is_short_of_time(&self, now: Instant) -> bool {
        now.since(self.last_retrace) > REFRESH * 8 / 20
    }

    /// The ticks that have fallen due by the last retrace. One a frame is kept up for as long as it
    /// is less than three quarters of a tick out, so that jitter never shows as a stutter.
    pub fn take_ticks(&mut self) -> u32 {
        self.began = self.last_retrace;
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

fn beats_the_beam(lateness: i32, changes: &[Rect]) -> bool {
    let mut copied = lateness + COPY_SET_UP;
    changes.iter().all(|area| {
        copied +=
            COPY_PER_RECT + area.height() * (COPY_PER_ROW + area.width() / 4 * COPY_PER_DWORD);
        copied <= BLANK + area.top * BEAM_PER_ROW
    })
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
    fn a_late_frame_is_shown_only_if_the_beam_has_not_reached_its_changes() {
        let dropped = |work: i32, changes: Option<&[Rect]>| {
            let (mut pacer, mut pc) = (Pacer::default(), Pc::default());
            [100, 100, 100, work, 100].map(|work| {
                pc.clock = pc.clock.plus(work as u32);
                let now = pc.now();
                let dropped = pacer.wait_to_show(&mut pc, now, changes);
                pacer.take_ticks();
                dropped
            })[3..]
                .to_vec()
        };
        let (high, low) = (Rect::new(0, 10, 16, 16), Rect::new(0, 100, 16, 16));
        let three_ms_late = REFRESH + 3_580;
        assert_eq!(dropped(three_ms_late, Some(&[low])), [0, 0]);
        assert_eq!(dropped(three_ms_late, Some(&[high, low])), [1, 0]);
        assert_eq!(dropped(three_ms_late, Some(&[Rect::new(0, 100, 320, 100)])), [1, 0]);
        assert_eq!(dropped(three_ms_late, None), [1, 0]);
        assert_eq!(dropped(REFRESH + three_ms_late, Some(&[low])), [2, 0]);
    }

    #[test]
    fn a_retrace_hidden_by_an_interrupt_costs_no_frame() {
        let mut pc = Pc::default();
        pc.hides_every_nth_retrace = Some(5);
        assert_eq!(minute(pc, 5_000).iter().skip(5).max(), Some(&1));
    }
}
