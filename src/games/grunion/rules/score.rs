//! The hidden score, the words that hint at it, and the duty report.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::pattern::STAGES;
use crate::engine::Ticks;

const DAWDLE_PERIOD: Ticks = Ticks::from_seconds(20);
pub const DAWDLE_COST: u32 = 7;
pub const FIRE_COST: u32 = 5;
pub const BOOCH_COST: u32 = 20;

/// How soon a clear followed the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Timing {
    First,
    Supreme,
    Awesome,
    Great,
    Good,
    Okay,
    Poor,
    Booched,
}

impl Timing {
    /// Each is for a gap of less than so many seconds.
    pub const BANDS: [(u32, Self); 6] = [
        (15, Self::Supreme),
        (25, Self::Awesome),
        (30, Self::Great),
        (35, Self::Good),
        (40, Self::Okay),
        (50, Self::Poor),
    ];

    pub fn after(gap: Ticks) -> Self {
        let band = Self::BANDS.iter().find(|&&(seconds, _)| gap < Ticks::from_seconds(seconds));
        band.map_or(Self::Booched, |&(_, timing)| timing)
    }

    pub const fn points(self) -> u32 {
        match self {
            Self::Supreme => 50,
            Self::Awesome => 45,
            Self::Great => 40,
            Self::Good => 30,
            Self::Okay => 25,
            Self::First | Self::Poor => 15,
            Self::Booched => 5,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::First => "Started",
            Self::Supreme => "Supreme",
            Self::Awesome => "Awesome",
            Self::Great => "Great",
            Self::Good => "Good",
            Self::Okay => "Okay",
            Self::Poor => "Poor",
            Self::Booched => "Booched",
        }
    }
}

/// The word and the points for each length of chain, from 2.
const COMBOS: [(&str, u8); STAGES as usize - 1] = [
    ("Double", 20),
    ("Triple", 40),
    ("Bingo", 45),
    ("Donkey", 50),
    ("Vegas", 60),
    ("Vegas 1", 70),
    ("Vegas 2", 80),
    ("Vegas 3", 90),
    ("Vegas 4", 100),
    ("Vegas 5", 110),
    ("Vegas 6", 120),
];

/// One line of the duty report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Clear {
    pub stage: u8,
    pub timing: Timing,
    /// How many clears in building order end with this one.
    pub chain: u8,
    pub diamonds: u8,
}

impl Clear {
    pub fn combo_word(self) -> Option<&'static str> {
        self.combo().map(|(word, _)| word)
    }

    pub fn combo_points(self) -> u32 {
        self.combo().map_or(0, |(_, points)| points.into())
    }

    pub const fn multiplier_in_tenths(self) -> u32 {
        match self.diamonds {
            0 => 10,
            diamonds => 7 + 6 * diamonds as u32,
        }
    }

    pub fn points(self) -> u32 {
        ((self.timing.points() + self.combo_points()) * self.multiplier_in_tenths() + 5) / 10
    }

    fn combo(self) -> Option<(&'static str, u8)> {
        COMBOS.get(usize::from(self.chain).checked_sub(2)?).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Report {
    Booched,
    Poor,
    Fine,
    Good,
    Excellent,
    Incredible,
}

impl Report {
    pub const ALL: [Self; 6] =
        [Self::Booched, Self::Poor, Self::Fine, Self::Good, Self::Excellent, Self::Incredible];

    pub fn of(score: u32) -> Self {
        Self::ALL.into_iter().rfind(|report| score >= report.threshold()).unwrap_or(Self::Booched)
    }

    /// The lowest score that earns it.
    pub const fn threshold(self) -> u32 {
        [0, 200, 400, 650, 950, 1400][self as usize]
    }

    pub const fn word(self) -> &'static str {
        ["Booched", "Poor", "Fine", "Good", "Excellent", "Incredible"][self as usize]
    }
}

/// Everything that counts towards the score.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Ledger {
    clears: ArrayVec<Clear, { STAGES as usize }>,
    /// Since the last clear, or since the start.
    clock: Ticks,
    before_first_clear: Ticks,
    pub fires: u16,
    pub booches: u16,
}

impl Ledger {
    pub fn pass(&mut self, time: Ticks) {
        self.clock += time;
        if self.clears.is_empty() {
            self.before_first_clear = self.clock;
        }
    }

    /// Enters a clear made now. There is room for twelve.
    pub fn enter(&mut self, stage: u8, diamonds: u8) -> Clear {
        let (timing, chain) = match self.clears.last() {
            None => (Timing::First, 1),
            Some(last) if last.stage + 1 == stage => (Timing::after(self.clock), last.chain + 1),
            Some(_) => (Timing::after(self.clock), 1),
        };
        let clear = Clear { stage, timing, chain, diamonds };
        self.clears.push(clear);
        self.clock = Ticks::ZERO;
        clear
    }

    pub fn clears(&self) -> &[Clear] {
        &self.clears
    }

    pub fn earned(&self) -> u32 {
        self.clears.iter().map(|clear| clear.points()).sum()
    }

    /// Full periods of 20 seconds before the first clear.
    pub const fn dawdles(&self) -> u32 {
        self.before_first_clear.0 / DAWDLE_PERIOD.0
    }

    pub fn removal_queue(&self) -> u32 {
        self.dawdles() * DAWDLE_COST
            + u32::from(self.fires) * FIRE_COST
            + u32::from(self.booches) * BOOCH_COST
    }

    pub fn score(&self) -> u32 {
        self.earned().saturating_sub(self.removal_queue())
    }

    pub fn report(&self) -> Report {
        Report::of(self.score())
    }
}
