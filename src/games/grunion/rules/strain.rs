//! Why guessing does not pay: each refused pattern rests the builder's hand, and the more refusals
//! there have been of late, the longer.

use serde::Serialize;

use crate::engine::Ticks;

/// All that a single slip costs.
const SHORTEST_REST: Ticks = Ticks(12);
/// A rest is longer than that by the load divided by this.
const LOAD_PER_REST: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Strain {
    /// Each refusal adds to it, and it wears off a tick at a time.
    load: Ticks,
    rest: Ticks,
}

impl Strain {
    /// A resting hand can move, pick and pin, but not lay.
    pub const fn is_resting(self) -> bool {
        !self.rest.is_zero()
    }

    /// However fast the guesses come, the rests grow until there is one guess for each `load`.
    pub(super) fn add(&mut self, load: Ticks) {
        self.rest = SHORTEST_REST + Ticks(self.load.0 / LOAD_PER_REST);
        self.load += load;
    }

    pub(super) fn pass_tick(&mut self) {
        self.load.count_down();
        self.rest.count_down();
    }
}
