//! Party: its switches and figures, the crown and the closing frenzy.

use serde::{Deserialize, Serialize};

use super::{Event, FruitPopper, Log, Phase, leader};
use crate::engine::{Seat, Ticks};

/// With none of them on, the match is Classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub pick_ups: bool,
    /// Whoever leads can be robbed.
    pub crown: bool,
    /// Ice, streams, burrows and gates work.
    pub gimmicks: bool,
    pub frenzy: bool,
}

impl Party {
    pub const NONE: Self = Self { pick_ups: false, crown: false, gimmicks: false, frenzy: false };
    pub const ALL: Self = Self { pick_ups: true, crown: true, gimmicks: true, frenzy: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyFigures {
    /// From one pick-up's going to the next one's coming.
    pub pick_up_interval: Ticks,
    /// How long one takes to come up, and how long it then lies.
    pub rise: Ticks,
    pub pick_up_life: Ticks,
    /// How long a power lasts.
    pub power: Ticks,
    /// How long the crown stays off after a robbery.
    pub crown_rest: Ticks,
    /// From one prick to the next, in place of the usual time, while there is something to steal.
    pub immunity: Ticks,
    /// At most a quarter of the round.
    pub frenzy: Ticks,
    pub gate_interval: Ticks,
    /// The fruit that a swap changes, and that a watering can grows.
    pub swapped: u8,
    pub watered: u8,
    /// In tiles.
    pub squirt_radius: u8,
    /// The points that a robbery takes.
    pub loot: u8,
    /// In pixels.
    pub longest_glide: u8,
}

impl PartyFigures {
    pub const STANDARD: Self = Self {
        pick_up_interval: Ticks::from_seconds(5),
        rise: Ticks::from_millis(1_500),
        pick_up_life: Ticks::from_seconds(8),
        power: Ticks::from_seconds(10),
        crown_rest: Ticks::from_seconds(8),
        immunity: Ticks::from_millis(1_500),
        frenzy: Ticks::from_seconds(15),
        gate_interval: Ticks::from_seconds(4),
        swapped: 3,
        watered: 4,
        squirt_radius: 3,
        loot: 1,
        longest_glide: 24,
    };

    pub(super) fn are_in_range(&self) -> bool {
        let times = [
            self.pick_up_interval,
            self.rise,
            self.pick_up_life,
            self.power,
            self.crown_rest,
            self.immunity,
            self.frenzy,
            self.gate_interval,
        ];
        let amounts = [
            (self.swapped, 8),
            (self.watered, 8),
            (self.squirt_radius, 4),
            (self.loot, 9),
            (self.longest_glide, 100),
        ];
        times.iter().all(|time| (Ticks(1)..=Ticks::from_seconds(300)).contains(time))
            && amounts.iter().all(|&(figure, most)| (1..=most).contains(&figure))
    }
}

impl FruitPopper {
    pub(super) fn crowned(&self) -> Option<Seat> {
        if self.party.crown && self.crown_rest.is_zero() { leader(self.scores()) } else { None }
    }

    /// `victim` wore the crown before this tick, and has been pricked or splashed.
    pub(super) fn rob(&mut self, victim: Seat, events: &mut Log) {
        let points = u16::from(self.party_figures.loot).min(self.players[victim].score) as u8;
        self.players[victim].score -= u16::from(points);
        self.players[victim.other()].earn(points);
        self.stats[victim.other()].loot.add(points);
        self.crown_rest = self.party_figures.crown_rest;
        events.push(Event::Robbed { victim, at: self.players[victim].at, points });
    }

    pub(super) fn frenzy_length(&self) -> Ticks {
        self.party_figures.frenzy.min(Ticks(self.round_length.0 / 4))
    }

    pub(super) fn is_frenzy(&self) -> bool {
        self.party.frenzy && self.phase == Phase::Playing && self.timer <= self.frenzy_length()
    }

    /// The seat whose pops count twice.
    pub(super) fn doubled(&self) -> Option<Seat> {
        if self.is_frenzy() { leader(self.scores()).map(Seat::other) } else { None }
    }

    pub(super) fn run_party(&mut self, events: &mut Log) {
        self.crown_rest.count_down();
        if self.party.gimmicks {
            self.run_burrows(events);
            self.run_gates(events);
        }
        if self.party.pick_ups {
            self.run_pick_ups(events);
        }
        if self.is_frenzy() && self.timer == self.frenzy_length() {
            events.push(Event::Frenzy);
        }
    }
}
