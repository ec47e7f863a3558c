//! What the player has chosen for friendly matches.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::computer::{Level, STEPS};
use super::cup::{self, HEROES, LADDER};
use super::garden::Garden;
use super::rules::{CHARACTERS, Extras, MAX_HEAD_START, Party, ROUND_SECONDS, Settings};
use crate::gfx::Label;
use crate::label;
use crate::ui::{Described, Form, SettingKey};

/// As a round's length: whatever the garden asks for.
const GARDENS_LENGTH: u16 = 0;
const LENGTHS: [u16; 7] = [GARDENS_LENGTH, 30, 60, 90, 120, 180, 300];
const MAX_HANDICAP: i8 = MAX_HEAD_START as i8;

/// As a character: whoever suits.
const ANYONE: u8 = u8::MAX;
/// The first release had three levels, whose words are still among these.
pub const STEP_NAMES: [&str; STEPS as usize] = [
    "Sleepy", "Dozy", "Gentle", "Casual", "Easy", "Fair", "Steady", "Normal", "Keen", "Tough",
    "Fierce", "Hard",
];

/// Whether each match has another of the built-in gardens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touring {
    Off,
    Random,
    Rotate,
}

#[derive(Clone)]
pub struct Options {
    /// From 1 to [`STEPS`].
    step: u8,
    is_party: bool,
    /// The parts that Party has.
    party: Party,
    /// By its name.
    pub garden: String,
    pub garden_fingerprint: u16,
    pub touring: Touring,
    /// The round that the chosen garden asks for, for the menu to show.
    pub gardens_seconds: u16,
    /// The characters of player 1, of player 2 and of the computer.
    hero: u8,
    friend: u8,
    rival: u8,
    /// How many of the cup's rivals may be chosen. It is not saved here.
    pub unlocked: u8,
    best_of: u8,
    seconds: u16,
    /// A head start for player 1 or, if negative, for player 2.
    handicap: i8,
    extras: Extras,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            step: 3,
            is_party: false,
            party: Party::ALL,
            garden: String::new(),
            garden_fingerprint: 0,
            touring: Touring::Off,
            gardens_seconds: 0,
            hero: 0,
            friend: ANYONE,
            rival: ANYONE,
            unlocked: 0,
            best_of: 1,
            seconds: GARDENS_LENGTH,
            handicap: 0,
            extras: Extras::ALL,
        }
    }
}

impl Described for Options {
    const SECTION: &'static str = "fruit";

    fn describe(&mut self, form: &mut Form) {
        let help = match self.is_party {
            true => "Pick-ups, a crown to rob, tricky ground and a closing frenzy.",
            false => "The designer's rules. Party adds pick-ups and more.",
        };
        form.setting(Self::MODE, "Mode", help)
            .choice(&mut self.is_party, &[(false, "classic"), (true, "party")]);
        let steps: [_; STEPS as usize] = core::array::from_fn(|it| (it as u8 + 1, STEP_NAMES[it]));
        form.setting(
            Self::LEVEL,
            "Computer",
            "How well it plays: 1 is for a small child, 12 knows every trick.",
        )
        .shown(&step_name(self.step))
        .choice(&mut self.step, &steps);
        if let Some(file) = form.file() {
            file.text("garden", &mut self.garden);
            file.number("garden_fingerprint", &mut self.garden_fingerprint, 0..=u16::MAX);
            let tours =
                [(Touring::Off, "off"), (Touring::Random, "random"), (Touring::Rotate, "rotate")];
            file.choice("garden_tour", &mut self.touring, &tours);
        }
        form.setting("best_of", "Rounds", "Win most of the rounds to win the match.")
            .shown(&label!("Best of {}", self.best_of))
            .choice(&mut self.best_of, &[(1, "1"), (3, "3"), (5, "5")]);
        let (whose, seconds) = match self.seconds {
            GARDENS_LENGTH => ("Garden's ", self.gardens_seconds),
            seconds => ("", seconds),
        };
        form.setting("seconds", "Round length", "A tie when time is up goes to sudden death.")
            .shown(&label!("{whose}{}:{:02}", seconds / 60, seconds % 60))
            .stops(&mut self.seconds, &LENGTHS, check_length);
        let handicap = match self.handicap {
            0 => label!("None"),
            points @ 1.. => label!("Player 1 +{points}"),
            points => label!("Player 2 +{}", -points),
        };
        let help = "Points that the weaker player has at the start of each round.";
        form.setting("handicap", "Head start", help)
            .shown(&handicap)
            .number(&mut self.handicap, -MAX_HANDICAP..=MAX_HANDICAP);
        form.setting("flies", "Fruit flies", "They carry off ripe fruit unless you swat them.")
            .flag(&mut self.extras.flies);
        form.setting("locusts", "Locusts", "Now and then a swarm strips three rows bare.")
            .flag(&mut self.extras.locusts);
        let help = "Pop a golden one to score all your ripe fruit at once.";
        form.setting("golden_fruit", "Golden fruit", help).flag(&mut self.extras.golden_fruit);
        let Party { pick_ups, crown, gimmicks, frenzy } = &mut self.party;
        for (key, label, help, is_on) in [
            (
                "pick_ups",
                "Party: pick-ups",
                "Race for boots, a shield and more. A prick snatches a power.",
                pick_ups,
            ),
            (
                "crown",
                "Party: crown",
                "Prick or splash the leader to take a point from them.",
                crown,
            ),
            (
                "gimmicks",
                "Party: tricky ground",
                "The garden's ice, streams, burrows and gates work.",
                gimmicks,
            ),
            (
                "frenzy",
                "Party: frenzy",
                "In the last 15 seconds, pops count twice for whoever is behind.",
                frenzy,
            ),
        ] {
            let help = if self.is_party {
                help
            } else {
                "For Party only. Change Mode on the menu before this one."
            };
            form.setting(key, label, help).enabled(self.is_party).flag(is_on);
        }
        self.describe_characters(form);
    }
}

/// Such as "8 Normal".
fn step_name(step: u8) -> Label {
    label!("{step} {}", STEP_NAMES[usize::from(step) - 1])
}

fn check_length(seconds: Option<u16>) -> Result<u16, String> {
    let (shortest, longest) = ROUND_SECONDS.into_inner();
    let seconds = seconds.filter(|it| *it == GARDENS_LENGTH || ROUND_SECONDS.contains(it));
    seconds.ok_or_else(|| format!("{shortest} to {longest}, or 0 for the garden's own"))
}

impl Options {
    pub const LEVEL: SettingKey = "level";
    pub const MODE: SettingKey = "mode";
    pub const CHARACTERS: [SettingKey; 3] = ["hero", "friend", "rival"];

    /// The file may name anybody. The menu offers only those who are unlocked.
    fn describe_characters(&mut self, form: &mut Form) {
        let count =
            if form.file().is_some() { CHARACTERS } else { HEROES.len() as u8 + self.unlocked };
        let named = |first| (first..count).map(|it| (it, cup::name_of(it)));
        let or_anyone =
            |first| [(ANYONE, "anyone")].into_iter().chain(named(first)).collect::<Vec<_>>();
        let help = "Beat a rival in the cup to play as them.";
        form.setting(Self::CHARACTERS[0], "Player 1 is", help)
            .choice(&mut self.hero, &named(0).collect::<Vec<_>>());
        form.setting(Self::CHARACTERS[1], "Player 2 is", help)
            .choice(&mut self.friend, &or_anyone(0));
        form.setting(
            Self::CHARACTERS[2],
            "The computer is",
            "A beaten rival, with their own style.",
        )
        .choice(&mut self.rival, &or_anyone(HEROES.len() as u8));
    }

    fn if_unlocked(&self, character: u8) -> Option<u8> {
        (character < HEROES.len() as u8 + self.unlocked).then_some(character)
    }

    pub fn hero(&self) -> u8 {
        self.if_unlocked(self.hero).unwrap_or(0)
    }

    pub fn friend(&self) -> u8 {
        self.if_unlocked(self.friend).unwrap_or(u8::from(self.hero() == 0))
    }

    /// The computer's character, and how it plays.
    pub fn rival(&self) -> (u8, Level) {
        let level = Level::step(self.step);
        match self.if_unlocked(self.rival) {
            Some(rival) => (rival, level.with(LADDER[usize::from(rival) - HEROES.len()].leaning)),
            None => (cup::character_for(self.step), level),
        }
    }

    /// For a match between two people.
    pub fn settings(&self, garden: &Garden) -> Settings {
        let plain = Settings::on(garden.clone());
        Settings {
            seconds: if self.seconds == GARDENS_LENGTH { plain.seconds } else { self.seconds },
            best_of: self.best_of,
            head_start: [self.handicap, -self.handicap].map(|points| points.max(0) as u8),
            extras: self.extras,
            characters: [self.hero(), self.friend()],
            party: if self.is_party { self.party } else { Party::NONE },
            ..plain
        }
    }
}
