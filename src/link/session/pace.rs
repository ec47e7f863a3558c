//! How far to guess, how long to delay, and when to let the other PC catch up.

use crate::engine::TICKS_PER_SECOND;
use crate::link::Millis;
use crate::platform::PIT_HZ;

pub const MAX_WINDOW: u8 = 8;
pub const MIN_DELAY: u8 = 2;
pub const MAX_DELAY: u8 = 15;

/// The PIT counts that a rollback may take: half a frame.
const ROLLBACK_BUDGET: u32 = PIT_HZ / TICKS_PER_SECOND / 2;

/// The window for a PC that takes `cost` PIT counts to save the state and play a tick.
pub fn window_for(cost: u32) -> u8 {
    // One of the ticks that fit is the new one, which is played in any case.
    (ROLLBACK_BUDGET / cost.max(1)).saturating_sub(1).min(MAX_WINDOW.into()) as u8
}

/// The input delay that hides as much of the journey as `window` does not. `gap` is the least
/// time between two packets.
pub fn delay_for(round_trip: Millis, gap: Millis, window: u8) -> u8 {
    let journey = ((round_trip / 2 + gap) * TICKS_PER_SECOND).div_ceil(1000);
    journey.saturating_sub(window.into()).clamp(MIN_DELAY.into(), MAX_DELAY.into()) as u8
}

/// `Pace::surplus` counts in this fraction of a tick, and averages about as many ticks.
const SCALE: i32 = 16;

/// Easing off no more often than this is too gentle to see.
const TICKS_BETWEEN_EASING: u8 = 8;

/// Each PC seems ahead of the other by the time that packets take. The difference between the two
/// leads is twice what one of them really is ahead.
pub struct Pace {
    head_start: u8,
    their_lead: Option<i8>,
    surplus: i32,
    rest: u8,
}

impl Pace {
    pub fn new(head_start: u8) -> Self {
        Self { head_start, their_lead: None, surplus: 0, rest: 0 }
    }

    pub fn note_their_lead(&mut self, lead: i8) {
        self.their_lead = Some(lead);
    }

    /// Whether to let this tick go.
    pub fn eases_off(&mut self, our_lead: i8) -> bool {
        if self.head_start > 0 {
            self.head_start -= 1;
            return true;
        }
        let Some(their_lead) = self.their_lead else { return false };
        self.surplus += i32::from(our_lead) - i32::from(their_lead) - self.surplus / SCALE;
        self.rest = self.rest.saturating_sub(1);
        // More than a whole tick ahead, so that letting one go cannot put us behind.
        let ahead = self.surplus >= 3 * SCALE && self.rest == 0;
        if ahead {
            self.surplus -= 2 * SCALE;
            self.rest = TICKS_BETWEEN_EASING;
        }
        ahead
    }
}
