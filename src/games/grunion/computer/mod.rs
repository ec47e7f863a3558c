//! The computer partner. It takes whichever job its seat has, and works the same controls.

mod architect;
mod builder;
mod outlook;
#[cfg(test)]
mod tests;

use self::architect::Architect;
use self::builder::Builder;
use super::rules::{Grunion, Job, SLOTS, Site, Spot};
use crate::engine::{Buttons, Computer, Controls, Rng, Seat, Ticks};

/// How the computer works. The game offers three levels; the tournament models people with others.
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
    /// How many cards the architect builds towards.
    pub foresight: u8,
    /// The chance that the builder misses a match at each look, which takes one reaction.
    pub oversight_percent: u8,
    /// How many patterns the crew lays before its first clear, to spend them slowly after it.
    pub stockpile: u8,
    /// Whether it shows its partner what to do.
    pub hints: bool,
}

impl Level {
    pub const DECKHAND: Self = Self {
        reaction: 140,
        tap: 18,
        patience: Ticks::from_seconds(30),
        slip_percent: 15,
        foresight: 2,
        oversight_percent: 60,
        ..Self::SHIPWRIGHT
    };
    /// The default.
    pub const PARTNER: Self =
        Self { reaction: 56, tap: 12, slip_percent: 3, foresight: 3, ..Self::SHIPWRIGHT };
    /// Half a second to react, and about six presses a second.
    pub const SHIPWRIGHT: Self = Self {
        reaction: 35,
        tap: 10,
        patience: Ticks::from_seconds(45),
        slip_percent: 0,
        foresight: SLOTS,
        oversight_percent: 0,
        stockpile: 0,
        hints: true,
    };

    /// The partners on offer, from the weakest.
    pub const NAMED: [(&str, Self); 3] =
        [("Deckhand", Self::DECKHAND), ("Mate", Self::PARTNER), ("Shipwright", Self::SHIPWRIGHT)];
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
            Job::Builder if site.is_puzzle => self.builder.run_puzzle(site, &mut self.fingers),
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

    fn click(&mut self, spot: Spot) -> Controls {
        self.tap(Controls::holding(Buttons::A).aiming(spot.into()))
    }

    fn tap(&mut self, controls: Controls) -> Controls {
        let tap = self.level.tap.max(Self::SHORTEST_TAP);
        self.rest = u16::from(tap) + self.rng.below(Self::UNEVENNESS) as u16;
        controls
    }
}
