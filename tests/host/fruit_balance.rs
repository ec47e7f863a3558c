//! A small sample of Fruit Popper's tournament.

#[path = "../tournaments/fruit.rs"]
#[expect(dead_code, reason = "only the example prints the tables")]
mod tournament;

use tournament::players::{CLUMSY, Entrant, ORDINARY, step};
use tournament::series::Series;
use tournament::{CHILDS_PACE, HOPELESS, NEVER_WRONG, REAL_EDGE, attempts, pops_a_minute};
use twoup::engine::Rules;
use twoup::games::fruit::challenges::CHALLENGES;
use twoup::games::fruit::computer::{Level, STEPS};
use twoup::games::fruit::rules::{FruitPopper, Party};

/// Each seat in half of the gardens.
const MATCHES: u32 = 16;

fn classic(pair: [Entrant; 2]) -> Series {
    Series::everywhere(Party::NONE, pair, MATCHES)
}

#[test]
fn higher_steps_beat_lower_ones_and_a_clumsy_person_beats_the_first() {
    for high in [4, 8, STEPS] {
        assert!(REAL_EDGE.contains(&classic([step(high), step(high - 3)]).won()), "{high}");
    }
    assert!(CHILDS_PACE.contains(&pops_a_minute(&classic([step(1); 2]))));
    assert!(REAL_EDGE.contains(&classic([CLUMSY, step(1)]).won()));
}

#[test]
fn wrong_pops_are_worth_making_and_mashing_is_not() {
    assert!(REAL_EDGE.contains(&classic([Level::HARD, NEVER_WRONG].map(Entrant::Computer)).won()));
    assert!(HOPELESS.contains(&classic([Entrant::Masher, ORDINARY]).won()));
}

#[test]
fn party_brings_the_players_together_and_the_lead_changes_more() {
    let (calm, party) =
        (classic([step(8); 2]), Series::everywhere(Party::ALL, [step(8); 2], MATCHES));
    assert!(party.clashes >= 2 * calm.clashes && 2 * party.lead_changes >= 3 * calm.lead_changes);
}

#[test]
fn every_challenge_is_valid_and_gives_an_ordinary_person_a_medal() {
    for challenge in &CHALLENGES {
        assert_eq!(FruitPopper::check(&challenge.settings(0)), Ok(()));
        let [_, ordinary, _] = attempts(challenge, 1);
        assert!(challenge.trial.marks_reached(ordinary[0]) > 0, "{}", challenge.name);
    }
}
