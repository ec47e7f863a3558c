//! What is chosen before a match.

use serde::{Deserialize, Serialize};

use super::voyage::BOUT;
use super::{Building, HARBOURS, PUZZLES, Puzzle, Scoring, Terms};
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Architect,
    Builder,
}

impl Job {
    pub const BOTH: [Self; 2] = [Self::Architect, Self::Builder];

    pub const fn other(self) -> Self {
        match self {
            Self::Architect => Self::Builder,
            Self::Builder => Self::Architect,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Architect => "Architect",
            Self::Builder => "Builder",
        }
    }

    pub fn of(seat: Seat, architect: Seat) -> Self {
        if seat == architect { Self::Architect } else { Self::Builder }
    }

    /// The architect's seat when this job is taken by `seat`.
    pub const fn architect_if_taken_by(self, seat: Seat) -> Seat {
        self.seat(seat)
    }

    pub const fn seat(self, architect: Seat) -> Seat {
        match self {
            Self::Architect => architect,
            Self::Builder => architect.other(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

/// The feel of the controls and the mix of pieces. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub repeat_delay: u8,
    pub repeat_interval: u8,
    /// In 256ths of a row for each tick.
    pub fall_speed: u8,
    pub soft_drop_speed: u8,
    pub landing_grace: u8,
    /// How often a move may restart the grace of one pair.
    pub grace_resets: u8,
    pub diamond_percent: u8,
    pub fire_percent: u8,
    /// Pairs dealt before fire may come.
    pub pairs_without_fire: u8,
    /// From one pair's lock to the next one's entry.
    pub entry_delay: u8,
    /// A material that is in demand is dealt once this many others have come in a row.
    pub longest_drought: u8,
    /// A material's chance is in proportion to this plus the cells on offer that demand it.
    pub base_weight: u8,
    /// What a refused pattern adds to the builder's [`super::Strain`]. With 0 the hand never rests.
    pub strain_seconds: u8,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            repeat_delay: 10,
            repeat_interval: 3,
            fall_speed: 6,
            soft_drop_speed: 96,
            landing_grace: 35,
            grace_resets: 8,
            diamond_percent: 3,
            fire_percent: 5,
            pairs_without_fire: 6,
            entry_delay: 12,
            longest_drought: 8,
            base_weight: 30,
            strain_seconds: 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// The designer's game.
    Standard,
    /// The same with the first release's shapes, and cards that keep their places: an old replay.
    Version1,
    /// By its place in [`HARBOURS`].
    Harbour(u8),
    /// By its place in [`PUZZLES`].
    Puzzle(u8),
    /// A short job against the tide, judged as a harbour is.
    Bout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The other seat is the builder.
    pub architect: Seat,
    pub difficulty: Difficulty,
    /// Plays this job's tutorial in place of a match.
    pub lesson: Option<Job>,
    pub tuning: Tuning,
    pub mode: Mode,
    pub scoring: Scoring,
    pub terms: Terms,
}

const MAX_SPECIAL_PERCENT: u8 = 50;

impl Settings {
    pub fn new(architect: Seat, difficulty: Difficulty) -> Self {
        Self {
            architect,
            difficulty,
            lesson: None,
            tuning: Tuning::default(),
            mode: Mode::Standard,
            scoring: Scoring::PRESENT,
            terms: Terms::NONE,
        }
    }

    /// `index` must be within [`HARBOURS`].
    pub fn harbour(architect: Seat, index: u8) -> Self {
        let harbour = &HARBOURS[usize::from(index)];
        Self {
            tuning: Tuning { fall_speed: harbour.fall_speed, ..Tuning::default() },
            mode: Mode::Harbour(index),
            terms: harbour.terms,
            ..Self::new(architect, harbour.difficulty)
        }
    }

    /// `index` must be within [`PUZZLES`].
    pub fn puzzle(architect: Seat, index: u8) -> Self {
        let building = Puzzle::building(index);
        let stages = PUZZLES[usize::from(index)].card_count;
        let terms = Terms { building, stages, ..Terms::NONE };
        Self { mode: Mode::Puzzle(index), terms, ..Self::new(architect, Difficulty::Easy) }
    }

    /// The tide sees to it that it ends, however it is played.
    pub fn bout(architect: Seat, building: Building, rubble: u8) -> Self {
        let terms = Terms { building, rubble, ..BOUT };
        Self { mode: Mode::Bout, terms, ..Self::new(architect, Difficulty::Easy) }
    }

    pub fn lesson(job: Job, pupil: Seat) -> Self {
        let architect = job.architect_if_taken_by(pupil);
        Self { lesson: Some(job), ..Self::new(architect, Difficulty::Easy) }
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let tuning = &self.tuning;
        if tuning.fall_speed == 0 || tuning.soft_drop_speed < tuning.fall_speed {
            Err("pairs must fall, and no slower when soft dropped")
        } else if tuning.diamond_percent.max(tuning.fire_percent) > MAX_SPECIAL_PERCENT {
            Err("diamonds and fire are limited to 50% each")
        } else if self.lesson.is_some() && self.difficulty != Difficulty::Easy {
            Err("a tutorial must be on Easy")
        } else if tuning.entry_delay == 0 || tuning.base_weight == 0 {
            Err("the entry delay and the bag's base weight must be at least 1")
        } else if self.scoring.dawdle_seconds == 0 {
            Err("a slow start must be counted in periods of at least a second")
        } else if !self.has_sound_terms() {
            Err("there is no such harbour or puzzle")
        } else {
            Ok(())
        }
    }

    fn has_sound_terms(&self) -> bool {
        match self.mode {
            Mode::Standard | Mode::Version1 => self.terms == Terms::NONE,
            _ if self.lesson.is_some() => false,
            Mode::Bout => self.terms.are_playable(),
            Mode::Harbour(index) => {
                usize::from(index) < HARBOURS.len() && self.terms.are_playable()
            }
            Mode::Puzzle(index) => {
                let terms = || Self::puzzle(self.architect, index).terms;
                self.difficulty == Difficulty::Easy
                    && usize::from(index) < PUZZLES.len()
                    && self.terms == Terms { building: self.terms.building, ..terms() }
            }
        }
    }
}
