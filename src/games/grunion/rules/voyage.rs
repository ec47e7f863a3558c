//! The harbours of the voyage, and their medals.

use core::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::Building::{Fort, Galleon, Lighthouse, Windmill};
use super::Difficulty::{Easy, Hard, Medium};
use super::{Building, Difficulty, Grunion, Mode, Terms};

pub struct Harbour {
    pub name: &'static str,
    /// What the harbour master has to say.
    pub brief: &'static str,
    pub difficulty: Difficulty,
    /// As in [`super::Tuning`].
    pub fall_speed: u8,
    pub terms: Terms,
}

const CALM: u8 = 6;
const BREEZE: u8 = 10;
const GALE: u8 = 14;

/// Each `gold` is what all Supreme clears make with no diamond, less the usual two to four fires.
const fn build(building: Building, stages: u8, gold: u16) -> Terms {
    Terms { building, stages, gold, ..Terms::NONE }
}

const fn some(figure: u8) -> Option<NonZeroU8> {
    NonZeroU8::new(figure)
}

pub(super) const BOUT: Terms = Terms { tide: some(16), ..build(Lighthouse, 6, 470) };

pub static HARBOURS: [Harbour; 12] = [
    Harbour {
        name: "Sprat Quay",
        brief: "A storm took the top off our light. Put it back, in order.",
        difficulty: Easy,
        fall_speed: CALM,
        terms: build(Lighthouse, 5, 360),
    },
    Harbour {
        name: "Millpond",
        brief: "Mind the rubble. It matches nothing, but fire or a clear beside it breaks it up.",
        difficulty: Easy,
        fall_speed: CALM,
        terms: Terms { rubble: 9, ..build(Windmill, 7, 585) },
    },
    Harbour {
        name: "Pinchpenny",
        brief: "We paid for so many pairs and not one more. Waste none.",
        difficulty: Easy,
        fall_speed: CALM,
        terms: Terms { pairs: some(72), ..build(Galleon, 8, 715) },
    },
    Harbour {
        name: "Ebb Sands",
        brief: "The tide lifts your work towards the red mark. Each clear drives it back a row.",
        difficulty: Easy,
        fall_speed: CALM,
        terms: Terms { tide: some(16), ..build(Fort, 8, 715) },
    },
    Harbour {
        name: "Gusty Head",
        brief: "A fine wind for a mill, and it brings the pairs down fast.",
        difficulty: Easy,
        fall_speed: GALE,
        terms: build(Windmill, 12, 1330),
    },
    Harbour {
        name: "Scree Cove",
        brief: "The cliff above the slip is crumbling. Build between the falls.",
        difficulty: Medium,
        fall_speed: CALM,
        terms: Terms { rubble: 4, rockfall: some(4), ..build(Galleon, 8, 715) },
    },
    Harbour {
        name: "Lean Rock",
        brief: "One boatload of stores, and a whole fort to raise with it.",
        difficulty: Medium,
        fall_speed: CALM,
        terms: Terms { pairs: some(100), ..build(Fort, 12, 1330) },
    },
    Harbour {
        name: "Race Point",
        brief: "Wind and water both run hard here. Keep the clears coming.",
        difficulty: Medium,
        fall_speed: BREEZE,
        terms: Terms { tide: some(13), ..build(Lighthouse, 12, 1330) },
    },
    Harbour {
        name: "Old Ruin",
        brief: "The plans have lost their numbers, and the old mill is in your way.",
        difficulty: Hard,
        fall_speed: CALM,
        terms: Terms { rubble: 16, ..build(Windmill, 8, 715) },
    },
    Harbour {
        name: "Wreckers Bay",
        brief: "Little timber and a rising sea. Launch her before it does.",
        difficulty: Medium,
        fall_speed: BREEZE,
        terms: Terms { pairs: some(92), tide: some(14), ..build(Galleon, 12, 1330) },
    },
    Harbour {
        name: "Siege Isle",
        brief: "They are shelling the walls as fast as you can build them.",
        difficulty: Hard,
        fall_speed: BREEZE,
        terms: Terms { rubble: 6, rockfall: some(4), ..build(Fort, 12, 1330) },
    },
    Harbour {
        name: "World's End",
        brief: "Gale, rockfall and flood. Light the last light, and the grunion run home.",
        difficulty: Hard,
        fall_speed: GALE,
        terms: Terms { rockfall: some(7), tide: some(13), ..build(Lighthouse, 12, 1330) },
    },
];

/// Bronze for finishing, silver for an unbroken chain, and gold for a high score as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Award {
    Bronze,
    Silver,
    Gold,
}

impl Award {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub const fn word(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }
}

impl Grunion {
    pub fn harbour(&self) -> Option<&'static Harbour> {
        match self.mode {
            Mode::Harbour(index) => HARBOURS.get(usize::from(index)),
            _ => None,
        }
    }

    /// The best medal that a finished harbour or bout has earned.
    pub fn award(&self) -> Option<Award> {
        if !(matches!(self.mode, Mode::Harbour(_) | Mode::Bout) && self.site.is_complete()) {
            return None;
        }
        Some(if self.ledger.longest_chain() < self.terms.stages {
            Award::Bronze
        } else if self.ledger.score() < self.terms.gold.into() {
            Award::Silver
        } else {
            Award::Gold
        })
    }
}
