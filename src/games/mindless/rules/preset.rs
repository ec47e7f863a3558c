//! Boards with a look, specials and rounds to suit their size.

use super::{Billing, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Small,
    Classic,
    Large,
    Huge,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Small, Self::Classic, Self::Large, Self::Huge];

    pub const fn name(self) -> &'static str {
        ["Small", "Classic", "Large", "Huge"][self as usize]
    }

    pub fn settings(self) -> Settings {
        self.applied_to(&Settings::default())
    }

    /// The preset whose board, look, specials, rounds and legs these settings have.
    pub fn of(settings: &Settings) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.applied_to(settings) == *settings)
    }

    /// Sets the board, look, specials, rounds and legs, and keeps the rest.
    pub fn applied_to(self, settings: &Settings) -> Settings {
        let ([width, height], look_time, [good_hunters, bad_hunters, shufflers], rounds) =
            match self {
                Self::Small => ([6, 6], 2, [1, 1, 1], 7),
                Self::Classic => ([10, 6], 3, [1, 1, 1], 8),
                Self::Large => ([15, 8], 6, [1, 2, 2], 10),
                Self::Huge => ([25, 12], 12, [1, 3, 3], 15),
            };
        let round_limit = Some(rounds);
        Settings {
            width,
            height,
            look_time,
            good_hunters,
            bad_hunters,
            shufflers,
            round_limit,
            legs: 2,
            ..*settings
        }
    }

    /// The score to reach in the solo challenge.
    pub const fn par(self) -> u8 {
        [26, 28, 30, 42][self as usize]
    }

    /// The solo challenge on this board. A peek is dearer, as no rival shares what it shows.
    pub fn challenge(self) -> Settings {
        Settings {
            solo: true,
            head_start: [0, self.par()],
            peek_points: 7,
            billing: Billing::Contest,
            ..self.settings()
        }
    }
}
