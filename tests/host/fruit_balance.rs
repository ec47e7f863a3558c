//! A small sample of Fruit Popper's tournament.

#[path = "../tournaments/fruit.rs"]
#[expect(dead_code, reason = "only the example prints the tables")]
mod tournament;

use tournament::{CLEAR_WIN, NEVER_WRONG, REAL_EDGE, duel};
use twoup::games::fruit::computer::Level;
use twoup::games::fruit::cup::LADDER;

/// Each seat in each garden.
const MATCHES: u32 = 16;

#[test]
fn each_level_beats_the_one_below() {
    assert!(duel(Level::NORMAL, Level::EASY, MATCHES).won >= CLEAR_WIN);
    assert!(duel(Level::HARD, Level::NORMAL, MATCHES).won >= CLEAR_WIN);
}

#[test]
fn wrong_pops_are_worth_making() {
    assert!(duel(Level::HARD, NEVER_WRONG, MATCHES).won >= REAL_EDGE);
}

#[test]
fn each_rival_in_the_cup_beats_the_one_before() {
    for (higher, lower) in LADDER.iter().skip(1).zip(&LADDER) {
        assert!(duel(higher.level, lower.level, MATCHES).won >= REAL_EDGE, "{}", higher.name);
    }
}
