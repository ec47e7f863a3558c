//! Time, as the programmable interval timer (PIT) counts it.

/// PIT counts in a second.
pub const PIT_HZ: u32 = 1_193_182;

/// A reading of the PIT. It wraps after an hour, so only differences mean anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instant(pub u32);

impl Instant {
    /// So many PIT counts later.
    pub const fn plus(self, counts: u32) -> Self {
        Self(self.0.wrapping_add(counts))
    }

    /// PIT counts since `earlier`; negative if that is still to come.
    pub const fn since(self, earlier: Self) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}

/// The time.
pub trait Clock {
    /// Never runs backwards, and is cheap enough to poll.
    fn now(&mut self) -> Instant;

    /// A number that differs from run to run, such as the time of day.
    fn entropy(&mut self) -> u32;
}
