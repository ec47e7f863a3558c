use core::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 70;

/// A length of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds * TICKS_PER_SECOND)
    }

    /// To the nearest tick.
    pub const fn from_millis(millis: u32) -> Self {
        Self((millis * TICKS_PER_SECOND + 500) / 1000)
    }

    pub const fn whole_seconds(self) -> u32 {
        self.0 / TICKS_PER_SECOND
    }

    /// As a countdown shows them: 0 only when the time is up.
    pub const fn seconds_rounded_up(self) -> u32 {
        self.0.div_ceil(TICKS_PER_SECOND)
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Takes one tick off a timer, and says whether that ran it out.
    pub const fn count_down(&mut self) -> bool {
        let ran_out = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        ran_out
    }

    pub const fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_runs_out_exactly_once() {
        let mut timer = Ticks(2);
        let fired = [timer.count_down(), timer.count_down(), timer.count_down()];
        assert_eq!(fired, [false, true, false]);
    }

    #[test]
    fn conversions_round_as_documented() {
        assert_eq!(Ticks::from_millis(2_500), Ticks(175));
        assert_eq!(Ticks::from_millis(250), Ticks(18));
        assert_eq!(Ticks(71).whole_seconds(), 1);
        assert_eq!(Ticks(71).seconds_rounded_up(), 2);
    }
}
