//! What the player has chosen for friendly matches, and the screen that changes it.

use alloc::string::String;

use super::scenery::{self, Hour};
use crate::games::fruit::garden::Garden;
use crate::games::fruit::rules::{Extras, MAX_HEAD_START, ROUND_SECONDS, Settings};
use crate::games::fruit::{THEME, cup};
use crate::label;
use crate::shell::{Flow, Shell};
use crate::store::{Fields, Preferences};
use crate::ui::{Item, Menu, Pick, cycled, stepped};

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
            hero: 0,
            best_of: 1,
            seconds: GARDENS_LENGTH,
            handicap: 0,
            extras: Extras::ALL,
        }
    }
}

impl Preferences for Options {
    const SECTION: &'static str = "fruit";

    fn fields(&mut self, fields: &mut Fields) {
        fields.choice("level", &mut self.level, &[(0, "easy"), (1, "normal"), (2, "hard")]);
        fields.text("garden", &mut self.garden);
        fields.number("garden_fingerprint", &mut self.garden_fingerprint, 0..=u16::MAX);
        fields.choice("hero", &mut self.hero, &[(0, cup::HEROES[0]), (1, cup::HEROES[1])]);
        fields.choice("best_of", &mut self.best_of, &[(1, "1"), (3, "3"), (5, "5")]);
        let (shortest, longest) = ROUND_SECONDS.into_inner();
        fields.custom("seconds", &label!("{}", self.seconds), &mut |text| {
            let is_allowed = |it: &u16| *it == GARDENS_LENGTH || ROUND_SECONDS.contains(it);
            let needs = || alloc::format!("{shortest} to {longest}, or 0 for the garden's own");
            self.seconds = text.parse().ok().filter(is_allowed).ok_or_else(needs)?;
            Ok(())
        });
        fields.number("handicap", &mut self.handicap, -MAX_HANDICAP..=MAX_HANDICAP);
        fields.flag("flies", &mut self.extras.flies);
        fields.flag("locusts", &mut self.extras.locusts);
        fields.flag("golden_fruit", &mut self.extras.golden_fruit);
    }
}

#[derive(Clone, Copy)]
enum Row {
    BestOf,
    Length,
    Handicap,
    Flies,
    Locusts,
    Golden,
    Hero,
}

impl Options {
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

    pub fn edit(&mut self, shell: &mut Shell, garden: &Garden) -> Flow<()> {
        shell.new_scene()?;
        scenery::paint(&mut shell.screen.backdrop, Hour::Noon);
        let mut menu = Menu::centred(210, THEME).titled("Match options").with_help_lines(2);
        loop {
            match menu.run(shell, &self.rows(garden))? {
                Pick::Adjust(row, step) => self.adjust(row, step),
                Pick::Back => return Ok(()),
                Pick::Choose(_) | Pick::Focus(_) => {}
            }
        }
    }

    fn rows(&self, garden: &Garden) -> [Item<Row>; 7] {
        let seconds = self.settings(garden).seconds;
        let whose = if self.seconds == GARDENS_LENGTH { "Garden's " } else { "" };
        let length = label!("{whose}{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10);
        let handicap = match self.handicap {
            0 => label!("None"),
            points => {
                label!("Player {} +{}", if points > 0 { 1 } else { 2 }, points.unsigned_abs())
            }
        };
        [
            Item::choice(Row::BestOf, "Rounds", &label!("Best of {}", self.best_of))
                .help("Win most of the rounds to win the match."),
            Item::choice(Row::Length, "Round length", &length)
                .help("A tie when time is up goes to sudden death."),
            Item::choice(Row::Handicap, "Head start", &handicap)
                .help("Points that the weaker player has at the start of each round."),
            Item::toggle(Row::Flies, "Fruit flies", self.extras.flies)
                .help("They carry off ripe fruit unless you swat them."),
            Item::toggle(Row::Locusts, "Locusts", self.extras.locusts)
                .help("Now and then a swarm strips three rows bare."),
            Item::toggle(Row::Golden, "Golden fruit", self.extras.golden_fruit)
                .help("Pop a golden one to score all your ripe fruit at once."),
            Item::choice(Row::Hero, "Player 1 is", cup::name_of(self.hero))
                .help("In the cup too. Player 2 is the other one."),
        ]
    }

    fn adjust(&mut self, row: Row, step: i32) {
        match row {
            Row::BestOf => self.best_of = cycled(self.best_of, &[1, 3, 5], step),
            Row::Length => self.seconds = cycled(self.seconds, &LENGTHS, step),
            Row::Handicap => {
                self.handicap = stepped(self.handicap, -MAX_HANDICAP..=MAX_HANDICAP, step)
            }
            Row::Flies => self.extras.flies ^= true,
            Row::Locusts => self.extras.locusts ^= true,
            Row::Golden => self.extras.golden_fruit ^= true,
            Row::Hero => self.hero = 1 - self.hero,
        }
    }
}
