//! A challenge's terms: seat one plays against three marks, not against seat two.

use serde::{Deserialize, Serialize};

use super::{FruitPopper, Spot, Stats};
use crate::engine::Seat;

/// Far enough outside the garden for nothing to touch a player there.
pub(super) const ABSENT: Spot = Spot { x: -1_000, y: -1_000 };
const WRONG_POP_FINE: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counted {
    Pops,
    /// Less a fine for each wrong pop.
    CleanPops,
    /// The other kind of fruit, burst or withered.
    Spoiled,
    /// The only count that needs a rival.
    Pricks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub counted: Counted,
    /// For bronze, silver and gold.
    pub marks: [u16; 3],
}

impl Trial {
    /// From 0 to 3.
    pub fn marks_reached(&self, score: u16) -> usize {
        self.marks.iter().filter(|&&mark| score >= mark).count()
    }

    pub const fn score(&self, stats: &Stats) -> u16 {
        match self.counted {
            Counted::Pops => stats.pops.0,
            Counted::CleanPops => {
                stats.pops.0.saturating_sub(stats.wrong_pops.0.saturating_mul(WRONG_POP_FINE))
            }
            Counted::Spoiled => stats.wrong_pops.0.saturating_add(stats.withered.0),
            Counted::Pricks => stats.pricks.0,
        }
    }
}

impl FruitPopper {
    pub const fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    /// Whether seat two stays out of the garden.
    pub fn is_alone(&self) -> bool {
        self.trial.is_some_and(|trial| trial.counted != Counted::Pricks)
    }

    /// In a challenge, a medal is a win.
    pub(super) fn trial_winner(&self) -> Option<Seat> {
        let has_medal = self.trial?.marks_reached(self.players[Seat::One].score) > 0;
        Some(if has_medal { Seat::One } else { Seat::Two })
    }
}
