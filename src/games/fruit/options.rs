//! What the player has chosen for friendly matches.

use alloc::format;
use alloc::string::String;

use super::cup;
use super::garden::Garden;
use super::rules::{Extras, MAX_HEAD_START, ROUND_SECONDS, Settings};
use crate::label;
use crate::ui::{Described, Form, SettingKey};

/// As a round's length: whatever the garden asks for.
const GARDENS_LENGTH: u16 = 0;
const LENGTHS: [u16; 7] = [GARDENS_LENGTH, 30, 60, 90, 120, 180, 300];
const MAX_HANDICAP: i8 = MAX_HEAD_START as i8;

#[derive(Clone)]
pub struct Options {
    /// From 0, easy, to 2, hard.
    pub level: u8,
    /// By its name.
    pub garden: String,
    pub garden_fingerprint: u16,
    /// The round that the chosen garden asks for, for the menu to show.
    pub gardens_seconds: u16,
    /// Player 1's character. Player 2 has the other hero.
    pub hero: u8,
    best_of: u8,
    seconds: u16,
    /// A head start for player 1 or, if negative, for player 2.
    handicap: i8,
    extras: Extras,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: 0,
            garden: String::new(),
            garden_fingerprint: 0,
            gardens_seconds: 0,
            hero: 0,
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
        form.setting(Self::LEVEL, "Computer", "How well the computer plays.")
            .choice(&mut self.level, &[(0, "easy"), (1, "normal"), (2, "hard")]);
        if let Some(file) = form.file() {
            file.text("garden", &mut self.garden);
            file.number("garden_fingerprint", &mut self.garden_fingerprint, 0..=u16::MAX);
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
        form.setting("hero", "Player 1 is", "In the cup too. Player 2 is the other one.")
            .choice(&mut self.hero, &[(0, cup::HEROES[0]), (1, cup::HEROES[1])]);
    }
}

fn check_length(seconds: Option<u16>) -> Result<u16, String> {
    let (shortest, longest) = ROUND_SECONDS.into_inner();
    let seconds = seconds.filter(|it| *it == GARDENS_LENGTH || ROUND_SECONDS.contains(it));
    seconds.ok_or_else(|| format!("{shortest} to {longest}, or 0 for the garden's own"))
}

impl Options {
    pub const LEVEL: SettingKey = "level";

    /// For a match between the two heroes.
    pub fn settings(&self, garden: &Garden) -> Settings {
        let plain = Settings::on(garden.clone());
        Settings {
            seconds: if self.seconds == GARDENS_LENGTH { plain.seconds } else { self.seconds },
            best_of: self.best_of,
            head_start: [self.handicap, -self.handicap].map(|points| points.max(0) as u8),
            extras: self.extras,
            characters: [self.hero, 1 - self.hero],
            ..plain
        }
    }
}
