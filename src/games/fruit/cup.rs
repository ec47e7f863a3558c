//! The one-player cup: a ladder of rivals, each met in their own garden.

use super::computer::Level;
use super::garden::Garden;
use super::rules::{CHARACTERS, Extras, Settings};
use crate::engine::Ticks;

/// The characters that people play, numbered 0 and 1.
pub const HEROES: [&str; 2] = ["Pip", "Posy"];

const ROUND_SECONDS: u16 = 60;

pub struct Rival {
    pub name: &'static str,
    /// Their style of play, in a few words.
    pub manner: &'static str,
    /// Said before the match.
    pub taunt: &'static str,
    /// Said after losing.
    pub beaten: &'static str,
    /// Said after winning.
    pub gloat: &'static str,
    pub level: Level,
    /// The number of their built-in garden.
    pub home: usize,
    pub extras: Extras,
    pub best_of: u8,
}

/// From the first rung to the champion.
pub static LADDER: [Rival; CHARACTERS as usize - HEROES.len()] = [
    Rival {
        name: "Dozy Dell",
        manner: "Dawdles between pops",
        taunt: "Is it harvest already? Five more minutes...",
        beaten: "Well done. Mind if I lie down now?",
        gloat: "I won? I must be dreaming.",
        level: Level {
            rest: Ticks::from_millis(900),
            hesitation: Ticks::from_millis(400),
            ..Level::EASY
        },
        home: 0,
        extras: Extras::NONE,
        best_of: 1,
    },
    Rival {
        name: "Granny Smith",
        manner: "Tidy, and above dirty tricks",
        taunt: "Wipe your boots, dear. Then prepare to lose.",
        beaten: "Such quick hands! Take a pie for the road.",
        gloat: "Sixty years of jam-making, dear.",
        level: Level {
            rest: Ticks::from_millis(600),
            hesitation: Ticks::from_millis(200),
            whim: 30,
            greed: 30,
            ..Level::EASY
        },
        home: 1,
        extras: Extras { golden_fruit: true, ..Extras::NONE },
        best_of: 1,
    },
    Rival {
        name: "Prickly Pete",
        manner: "Pricks anyone who comes close",
        taunt: "This oasis ain't big enough for the two of us.",
        beaten: "All right, partner. I get the point.",
        gloat: "Stings, don't it?",
        level: Level {
            rest: Ticks::from_millis(500),
            hesitation: Ticks::from_millis(120),
            spite: 0,
            splash: 0,
            temper: 60,
            ..Level::NORMAL
        },
        home: 2,
        extras: Extras { flies: true, ..Extras::NONE },
        best_of: 1,
    },
    Rival {
        name: "Tatters",
        manner: "Stands guard over sprouts",
        taunt: "I have stood here all year. I know every sprout.",
        beaten: "You have knocked the stuffing out of me.",
        gloat: "Outstanding in my field, as ever.",
        level: Level { patience: 60, temper: 0, minds_pests: true, ..Level::NORMAL },
        home: 3,
        extras: Extras { flies: true, golden_fruit: true, ..Extras::NONE },
        best_of: 1,
    },
    Rival {
        name: "Sly Sahara",
        manner: "Withers your best clusters",
        taunt: "What a fine crop. Pity if it were to wither.",
        beaten: "Outfoxed! Those grapes were sour anyway.",
        gloat: "Where did all your fruit go, I wonder?",
        level: Level {
            rest: Ticks::from_millis(300),
            hesitation: Ticks::from_millis(50),
            foresight: 8,
            whim: 20,
            spite: 70,
            ..Level::NORMAL
        },
        home: 4,
        extras: Extras { locusts: true, golden_fruit: true, ..Extras::NONE },
        best_of: 1,
    },
    Rival {
        name: "Jack Frost",
        manner: "Slows you down with splashes",
        taunt: "Why hurry? Stay and chill a while.",
        beaten: "Too hot for me. I feel a thaw coming on.",
        gloat: "Cold feet? They all get them.",
        level: Level {
            aim: Ticks::from_millis(130),
            rest: Ticks::from_millis(250),
            spite: 35,
            splash: 250,
            temper: 5,
            ..Level::HARD
        },
        home: 5,
        extras: Extras { flies: true, golden_fruit: true, ..Extras::NONE },
        best_of: 1,
    },
    Rival {
        name: "Count Pomace",
        manner: "Knows every trick",
        taunt: "I never drink... anything but juice.",
        beaten: "Three hundred years unbeaten! The cup is yours.",
        gloat: "One! One more gardener squashed!",
        level: Level::HARD,
        home: 7,
        extras: Extras::ALL,
        best_of: 3,
    },
];

/// The name of a character, by its number in [`Settings::characters`].
pub fn name_of(character: u8) -> &'static str {
    let names = HEROES.into_iter().chain(LADDER.iter().map(|rival| rival.name));
    names.cycle().nth(character.into()).unwrap_or_default()
}

/// The match on a rung of the ladder, with `hero` in seat one.
pub fn settings_for(rung: usize, hero: u8) -> Settings {
    let rival = &LADDER[rung];
    Settings {
        seconds: ROUND_SECONDS,
        best_of: rival.best_of,
        extras: rival.extras,
        characters: [hero, (HEROES.len() + rung) as u8],
        ..Settings::on(Garden::built_in(rival.home))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::games::fruit::rules::FruitPopper;

    #[test]
    fn every_rung_is_a_valid_match_against_its_own_rival_in_a_new_garden() {
        for (rung, rival) in LADDER.iter().enumerate() {
            let settings = settings_for(rung, 1);
            assert_eq!(FruitPopper::check(&settings), Ok(()));
            assert_eq!(settings.characters.map(name_of), ["Posy", rival.name]);
            assert!(LADDER[..rung].iter().all(|earlier| earlier.home != rival.home));
        }
    }
}
