//! The computer partner. It takes whichever job its seat has, and works the same controls.

mod architect;
mod builder;
mod outlook;
#[cfg(test)]
mod tests;

use self::architect::Architect;
use self::builder::Builder;
use super::rules::{Grunion, Job, Site};
use crate::engine::{Computer, Controls, Rng, Seat, Ticks};

/// How the computer works. The game uses one level; the tournament compares it with worse ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Ticks from seeing something new to the first press.
    pub reaction: u16,
    /// Ticks from one press to the next, at least.
    pub tap: u8,
    /// How long after a clear the builder holds out for the next pattern in order.
    pub patience: Ticks,
    /// The share of pairs that the architect drops anywhere.
    pub slip_percent: u8,
}

impl Level {
    /// Half a second to react, and about six presses a second.
    pub const PARTNER: Self =
        Self { reaction: 35, tap: 10, patience: Ticks::from_seconds(45), slip_percent: 0 };
}

pub struct Partner {
    seat: Seat,
    fingers: Fingers,
    architect: Architect,
    builder: Builder,
}

impl Computer<Grunion> for Partner {
    type Level = Level;

    fn new(&level: &Level, seat: Seat, seed: u32) -> Self {
        let fingers = Fingers { level, rng: Rng::new(seed), rest: 0 };
        Self { seat, fingers, architect: Architect::default(), builder: Builder::default() }
    }

    fn think(&mut self, site: &Site) -> Controls {
        self.fingers.rest = self.fingers.rest.saturating_sub(1);
        match Job::of(self.seat, site.architect) {
            Job::Architect => self.architect.think(site, &mut self.fingers),
            Job::Builder => self.builder.think(site, &mut self.fingers),
        }
    }
}

/// Keeps presses to a human pace.
struct Fingers {
    level: Level,
    rng: Rng,
    rest: u16,
}

impl Fingers {
    const UNEVENNESS: u32 = 5;
    /// A button must be let go before it can be pressed again.
    const SHORTEST_TAP: u8 = 2;

    fn react(&mut self) {
        self.rest = self.rest.max(self.level.reaction);
    }

    const fn are_ready(&self) -> bool {
        self.rest == 0
    }

    fn tap(&mut self, controls: Controls) -> Controls {
        let tap = self.level.tap.max(Self::SHORTEST_TAP);
        self.rest = u16::from(tap) + self.rng.below(Self::UNEVENNESS) as u16;
        controls
    }
}
