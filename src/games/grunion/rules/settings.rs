//! What is chosen before a match.

use serde::{Deserialize, Serialize};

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
            diamond_percent: 6,
            fire_percent: 5,
            pairs_without_fire: 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The other seat is the builder.
    pub architect: Seat,
    pub difficulty: Difficulty,
    /// Plays this job's tutorial in place of a match.
    pub lesson: Option<Job>,
    pub tuning: Tuning,
}

const MAX_SPECIAL_PERCENT: u8 = 50;

impl Settings {
    pub fn new(architect: Seat, difficulty: Difficulty) -> Self {
        Self { architect, difficulty, lesson: None, tuning: Tuning::default() }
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
        } else {
            Ok(())
        }
    }
}
