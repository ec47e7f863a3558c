//! The hidden score, the words that hint at it, and the duty report.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::pattern::STAGES;
use crate::engine::Ticks;

pub const DAWDLE_COST: u32 = Scoring::PRESENT.dawdle_cost as u32;
pub const FIRE_COST: u32 = Scoring::PRESENT.fire_cost as u32;
pub const BOOCH_COST: u32 = Scoring::PRESENT.booch_cost as u32;

/// Every figure of the score. A match carries its own, so that a replay outlives a change to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    /// Where each timing from Supreme to Poor ends.
    pub band_seconds: [u8; 6],
    /// By [`Timing`].
    pub timing_points: [u8; 8],
    /// For each length of chain, from 2.
    pub combo_points: [u8; STAGES as usize - 1],
    pub first_diamond_tenths: u8,
    pub further_diamond_tenths: u8,
    pub dawdle_seconds: u8,
    pub dawdle_cost: u8,
    pub fire_cost: u8,
    pub booch_cost: u8,
    /// The lowest score for each [`Report`].
    pub thresholds: [u16; 6],
}

impl Scoring {
    /// All but the thresholds are the designer's.
    pub const PRESENT: Self = Self {
        band_seconds: [15, 25, 30, 35, 40, 50],
        timing_points: [15, 50, 45, 40, 30, 25, 15, 5],
        combo_points: [20, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120],
        first_diamond_tenths: 13,
        further_diamond_tenths: 6,
        dawdle_seconds: 20,
        dawdle_cost: 7,
        fire_cost: 5,
        booch_cost: 20,
        thresholds: [0, 300, 650, 1000, 1330, 1400],
    };

    pub fn timing_after(&self, gap: Ticks) -> Timing {
        let mut bands = self.band_seconds.into_iter().zip(Timing::BANDED);
        let band = bands.find(|&(seconds, _)| gap < Ticks::from_seconds(seconds.into()));
        band.map_or(Timing::Booched, |(_, timing)| timing)
    }

    pub const fn for_timing(&self, timing: Timing) -> u32 {
        self.timing_points[timing as usize] as u32
    }

    pub fn for_chain(&self, chain: u8) -> u32 {
        self.combo_points.get(usize::from(chain).wrapping_sub(2)).map_or(0, |&it| it.into())
    }

    pub const fn multiplier_in_tenths(&self, diamonds: u8) -> u32 {
        match diamonds as u32 {
            0 => 10,
            count => {
                self.first_diamond_tenths as u32 + (count - 1) * self.further_diamond_tenths as u32
            }
        }
    }

    pub fn for_clear(&self, clear: Clear) -> u32 {
        let sum = self.for_timing(clear.timing) + self.for_chain(clear.chain);
        (sum * self.multiplier_in_tenths(clear.diamonds) + 5) / 10
    }

    pub fn report_for(&self, score: u32) -> Report {
        let is_earned = |&report: &Report| score >= self.thresholds[report as usize].into();
        Report::ALL.into_iter().rfind(is_earned).unwrap_or(Report::Booched)
    }
}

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
    const BANDED: [Self; 6] =
        [Self::Supreme, Self::Awesome, Self::Great, Self::Good, Self::Okay, Self::Poor];

    /// Each is for a gap of less than so many seconds.
    pub const BANDS: [(u32, Self); 6] = {
        let mut bands = [(0, Self::First); 6];
        let mut index = 0;
        while index < bands.len() {
            bands[index] = (Scoring::PRESENT.band_seconds[index] as u32, Self::BANDED[index]);
            index += 1;
        }
        bands
    };

    pub fn after(gap: Ticks) -> Self {
        Scoring::PRESENT.timing_after(gap)
    }

    pub const fn points(self) -> u32 {
        Scoring::PRESENT.for_timing(self)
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

/// The word for each length of chain, from 2.
const COMBOS: [&str; STAGES as usize - 1] = [
    "Double", "Triple", "Bingo", "Donkey", "Vegas", "Vegas 1", "Vegas 2", "Vegas 3", "Vegas 4",
    "Vegas 5", "Vegas 6",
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

/// Its figures are those of [`Scoring::PRESENT`].
impl Clear {
    pub fn combo_word(self) -> Option<&'static str> {
        COMBOS.get(usize::from(self.chain).wrapping_sub(2)).copied()
    }

    pub fn combo_points(self) -> u32 {
        Scoring::PRESENT.for_chain(self.chain)
    }

    pub const fn multiplier_in_tenths(self) -> u32 {
        Scoring::PRESENT.multiplier_in_tenths(self.diamonds)
    }

    pub fn points(self) -> u32 {
        Scoring::PRESENT.for_clear(self)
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
        Scoring::PRESENT.report_for(score)
    }

    /// The lowest score that earns it.
    pub const fn threshold(self) -> u32 {
        Scoring::PRESENT.thresholds[self as usize] as u32
    }

    pub const fn word(self) -> &'static str {
        ["Booched", "Poor", "Fine", "Good", "Excellent", "Incredible"][self as usize]
    }
}

/// How long the present timing band has left to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fuse {
    pub left: Ticks,
    pub length: Ticks,
}

/// Everything that counts towards the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ledger {
    pub scoring: Scoring,
    clears: ArrayVec<Clear, { STAGES as usize }>,
    /// Since the last clear, or since the start.
    pub(super) clock: Ticks,
    pub(super) before_first_clear: Ticks,
    pub fires: u16,
    pub booches: u16,
}

impl Default for Ledger {
    fn default() -> Self {
        Self::new(Scoring::PRESENT)
    }
}

impl Ledger {
    pub const fn new(scoring: Scoring) -> Self {
        Self {
            scoring,
            clears: ArrayVec::new_const(),
            clock: Ticks::ZERO,
            before_first_clear: Ticks::ZERO,
            fires: 0,
            booches: 0,
        }
    }

    /// What a clear made now would be called.
    pub fn timing(&self) -> Timing {
        if self.clears.is_empty() { Timing::First } else { self.scoring.timing_after(self.clock) }
    }

    /// `None` before the first clear, and once the last band has run out.
    pub fn fuse(&self) -> Option<Fuse> {
        self.clears.last()?;
        let mut start = Ticks::ZERO;
        for seconds in self.scoring.band_seconds {
            let end = Ticks::from_seconds(seconds.into());
            if self.clock < end {
                return Some(Fuse { left: end - self.clock, length: end - start });
            }
            start = end;
        }
        None
    }

    /// The chain that the next clear in order would lengthen.
    pub fn chain(&self) -> u8 {
        self.clears.last().map_or(0, |clear| clear.chain)
    }

    pub fn longest_chain(&self) -> u8 {
        self.clears.iter().map(|clear| clear.chain).max().unwrap_or(0)
    }

    pub fn pass(&mut self, time: Ticks) {
        self.clock += time;
        if self.clears.is_empty() {
            self.before_first_clear = self.clock;
        }
    }

    /// Enters a clear made now. There is room for twelve.
    pub fn enter(&mut self, stage: u8, diamonds: u8) -> Clear {
        let chain = match self.clears.last() {
            Some(last) if last.stage + 1 == stage => last.chain + 1,
            _ => 1,
        };
        let clear = Clear { stage, timing: self.timing(), chain, diamonds };
        self.clears.push(clear);
        self.clock = Ticks::ZERO;
        clear
    }

    pub fn clears(&self) -> &[Clear] {
        &self.clears
    }

    pub fn earned(&self) -> u32 {
        self.clears.iter().map(|&clear| self.scoring.for_clear(clear)).sum()
    }

    /// Full periods of 20 seconds before the first clear.
    pub const fn dawdles(&self) -> u32 {
        self.before_first_clear.0 / Ticks::from_seconds(self.scoring.dawdle_seconds as u32).0
    }

    pub fn removal_queue(&self) -> u32 {
        self.faults().iter().map(|&(count, cost)| count * cost).sum()
    }

    /// How many dawdles, fires and booches there were, and what one of each costs.
    pub fn faults(&self) -> [(u32, u32); 3] {
        [
            (self.dawdles(), self.scoring.dawdle_cost.into()),
            (self.fires.into(), self.scoring.fire_cost.into()),
            (self.booches.into(), self.scoring.booch_cost.into()),
        ]
    }

    pub fn score(&self) -> u32 {
        self.earned().saturating_sub(self.removal_queue())
    }

    pub fn report(&self) -> Report {
        self.scoring.report_for(self.score())
    }
}
