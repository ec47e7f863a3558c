//! The one-player cup: a ladder of rivals, each met in their own garden.

use super::computer::{Level, Manner, STEPS};
use super::garden::Garden;
use super::rules::{CHARACTERS, Extras, Settings, Stats};

/// The characters that people play, numbered 0 and 1.
pub const HEROES: [&str; 2] = ["Pip", "Posy"];

const ROUND_SECONDS: u16 = 60;
/// Whoever pops fewer in a match needs no tactics yet.
const BEGINNERS_POPS: u16 = 10;

/// The same rivals at one of three difficulties.
pub struct Cup {
    pub name: &'static str,
    /// The step at which the first rival plays. Each of the others is a step higher.
    pub first_step: u8,
}

pub const CUPS: [Cup; 3] = [
    Cup { name: "Easy", first_step: 1 },
    Cup { name: "Normal", first_step: 4 },
    Cup { name: "Hard", first_step: 6 },
];

impl Cup {
    pub const fn step_on(&self, rung: usize) -> u8 {
        self.first_step + rung as u8
    }

    pub fn level_on(&self, rung: usize) -> Level {
        Level::step(self.step_on(rung)).with(LADDER[rung].leaning)
    }
}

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
    pub leaning: Manner,
    /// How they play in the Normal cup.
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
        leaning: Manner::Plain,
        level: Level::step(4).with(Manner::Plain),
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
        leaning: Manner::Honest,
        level: Level::step(5).with(Manner::Honest),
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
        leaning: Manner::Prickly,
        level: Level::step(6).with(Manner::Prickly),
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
        leaning: Manner::Patient,
        level: Level::step(7).with(Manner::Patient),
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
        leaning: Manner::Spiteful,
        level: Level::step(8).with(Manner::Spiteful),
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
        leaning: Manner::Splashy,
        level: Level::step(9).with(Manner::Splashy),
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
        leaning: Manner::Plain,
        level: Level::step(10).with(Manner::Plain),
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

/// The rival whose place on the ladder is most like this step.
pub(super) const fn character_for(step: u8) -> u8 {
    HEROES.len() as u8 + (step - 1) * LADDER.len() as u8 / (STEPS - 1) - (step == STEPS) as u8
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

/// Advice for the loser of a match, from what each side did in it.
pub(super) fn tip(loser: &Stats, winner: &Stats) -> &'static str {
    let (pops, wrong_pops) = (loser.pops.0, loser.wrong_pops.0);
    let tips = [
        (pops == 0, "Face a fruit of your own colour, then stab it."),
        (wrong_pops > pops / 2 + loser.withered.0, "Their fruit scores nothing. Go for your own."),
        (pops < BEGINNERS_POPS, "Go straight to the nearest fruit of your colour."),
        (winner.withered.0 > pops / 3, "Pop your clusters first, before they are withered."),
        (winner.splashes.0 >= 3, "Keep off your fruit while they stand next to it."),
        (
            winner.jackpots.0 > loser.jackpots.0,
            "Burst their golden fruit, and save yours for a big crop.",
        ),
        (winner.pricks.0 >= 5, "Prick first, or keep a tile between you."),
        (
            loser.withered.0 < 4 && 2 * pops >= winner.pops.0,
            "Stab their fruit where it is thick: the cluster withers.",
        ),
    ];
    let fitting = tips.iter().find(|(fits, _)| *fits);
    fitting.map_or("Stay where the sprouts are thick. Flowers ripen next.", |(_, tip)| tip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::games::fruit::rules::{FruitPopper, Tally};

    #[test]
    fn the_tip_fits_the_loss() {
        let stats = |pops, wrong_pops, withered| Stats {
            pops: Tally(pops),
            wrong_pops: Tally(wrong_pops),
            withered: Tally(withered),
            ..Stats::default()
        };
        let harvester = stats(30, 0, 0);
        assert!(tip(&stats(0, 0, 0), &harvester).starts_with("Face a fruit"));
        assert!(tip(&stats(8, 9, 1), &harvester).contains("scores nothing"));
        assert!(tip(&stats(20, 0, 0), &stats(30, 9, 12)).contains("clusters first"));
        assert!(tip(&stats(20, 0, 0), &harvester).contains("where it is thick"));
    }

    #[test]
    fn only_a_player_who_keeps_up_is_told_to_stab_the_other_fruit() {
        let popping = |pops| Stats { pops: Tally(pops), ..Stats::default() };
        let beginner = Stats { wrong_pops: Tally(1), withered: Tally(1), ..popping(2) };
        assert!(tip(&beginner, &popping(9)).contains("nearest fruit of your colour"));
        assert!(tip(&popping(12), &popping(30)).starts_with("Stay where the sprouts"));
    }

    #[test]
    fn every_rung_is_a_valid_match_against_its_own_rival_in_a_new_garden() {
        for (rung, rival) in LADDER.iter().enumerate() {
            let settings = settings_for(rung, 1);
            assert_eq!(FruitPopper::check(&settings), Ok(()));
            assert_eq!(settings.characters.map(name_of), ["Posy", rival.name]);
            assert_eq!(CUPS[1].level_on(rung), rival.level);
            assert!(LADDER[..rung].iter().all(|earlier| earlier.home != rival.home));
        }
    }
}
