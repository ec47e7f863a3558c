//! Mindless's part in the Evening.

use super::Mindless;
use super::computer::Level;
use super::rules::{Billing, IconSet, Preset, Settings};
use crate::engine::Seat;
use crate::session::{Bout, Feat, Lineup, Skill};

pub const BOUTS: &[Bout] = &[
    Bout { name: "Quick wits", about: "Two short legs on the smallest board." },
    Bout { name: "Toy box", about: "More tiles, new pictures and a longer look." },
    Bout { name: "Demon night", about: "Four bad hunters lie in wait. Mark them well." },
];

pub const FEATS: &[Feat] = &[
    Feat { award: "Elephant's memory", counted: "good images" },
    Feat { award: "Demon's darling", counted: "bad images" },
    Feat { award: "Nosiest", counted: "peeks" },
];

pub fn lineup(index: usize, seed: u32, skill: Skill) -> Lineup<Mindless> {
    let short = Settings {
        round_limit: Some(5),
        tries: 2,
        starter: Seat::BOTH[seed as usize % 2],
        quick_computer: true,
        billing: Billing::Contest,
        ..Preset::Small.settings()
    };
    let settings = match index {
        0 => short,
        1 => Settings { width: 8, look_time: 5, icons: IconSet::ToyBox, ..short },
        _ => Settings { width: 7, look_time: 4, bad_hunters: 4, shufflers: 0, ..short },
    };
    // The manual's Hard would settle an Evening by itself.
    let level = match skill {
        Skill::Easy => Level::Easy,
        Skill::Normal => Level::Medium,
        Skill::Hard => Level::Seer,
    };
    Lineup::new(settings, ["Computer 1", "Computer 2"], [Some(level); 2])
}
