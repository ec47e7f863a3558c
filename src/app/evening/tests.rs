use alloc::vec::Vec;

use proptest::prelude::*;

use super::awards::awards;
use super::*;
use crate::engine::GameId::{self, Fruit, Grunion, Mindless};
use crate::engine::Ticks;
use crate::players::{Metal, Sealed};
use crate::session::{Outcome, Statistics, Verdict};

const GAMES: Catalogue = Catalogue::TWO_UP;

/// `<` and `>` point to a duel's winner, `=` is a draw, and a digit is the stars of a round together.
fn play(card: &mut Card, game: GameId, result: char) {
    let outcome = match result {
        '<' => Outcome::Won(Seat::One),
        '>' => Outcome::Won(Seat::Two),
        '=' => Outcome::Drawn,
        _ => Outcome::Shared(Verdict::Win),
    };
    let stars = result.to_digit(10).unwrap_or(0) as u8;
    card.enter(game, outcome, Statistics { stars, ..Statistics::default() });
}

fn after(length: Length, results: &str) -> Card {
    let mut card = Card::new(length, Skill::Normal, 0);
    for result in results.chars() {
        assert!(!card.is_over(), "{results}");
        let game = card.choices(GAMES)[0].id;
        play(&mut card, game, result);
    }
    card
}

#[test]
fn whoever_is_behind_picks_and_level_players_take_turns() {
    for (results, picker) in
        [("", 1), ("<", 2), (">", 1), ("=", 2), ("==", 1), ("<>", 1), ("<<3", 2)]
    {
        assert_eq!(after(Length::Short, results).picker().number(), picker, "{results}");
    }
}

#[test]
fn a_tie_brings_two_deciders_at_most() {
    for (results, is_over, points) in [
        ("<<2>", false, [4, 3]),
        ("<<2><", true, [5, 3]),
        ("<<2>>", false, [4, 4]),
        ("<<2>>>", true, [4, 5]),
        ("<<2>>=", false, [4, 4]),
        ("<<2>>==", true, [4, 4]),
    ] {
        let card = after(Length::Short, results);
        assert_eq!((card.is_over(), card.points()), (is_over, points), "{results}");
    }
}

#[test]
fn the_handicap_grows_with_the_gap_but_not_in_a_round_together() {
    for (results, steps) in [("<", 0), ("<<", 1), ("<<<", 0), ("<<<1", 2), ("<<<1<<<", 3)] {
        assert_eq!(after(Length::Long, results).handicap(), steps, "{results}");
    }
}

#[test]
fn stars_polish_the_cup() {
    for (results, cup) in [
        ("<<", Metal::Bronze),
        ("<<<1====1", Metal::Bronze),
        ("<<<1====2", Metal::Silver),
        ("<<<2====2", Metal::Silver),
        ("<<<2====3", Metal::Gold),
    ] {
        assert_eq!(after(Length::Long, results).cup(), cup, "{results}");
    }
}

#[test]
fn a_pick_that_the_rules_forbid_is_refused() {
    let mut card = Card::new(Length::Long, Skill::Normal, 0);
    let allows = |card: &Card, game, bout| {
        card.game_of(GAMES, Choice { game, bout, takes_handicap: false }).is_some()
    };
    assert!(allows(&card, Fruit, 0) && allows(&card, Mindless, 0));
    assert!(!allows(&card, Grunion, 0) && !allows(&card, Fruit, 200));
    play(&mut card, Fruit, '<');
    play(&mut card, Fruit, '<');
    assert!(!allows(&card, Fruit, 0) && allows(&card, Mindless, 0));
}

#[test]
fn awards_follow_the_figures_and_nobody_leaves_with_nothing() {
    let names = |results, seat| -> Vec<_> {
        awards(&after(Length::Short, results), GAMES, seat).iter().map(|it| it.name).collect()
    };
    assert_eq!(names("<<1<<", Seat::One), ["On a roll"]);
    assert_eq!(names("<<1<<", Seat::Two), ["Good sport"]);
    assert_eq!(names("<<1>>>", Seat::Two), ["The comeback", "On a roll"]);
}

#[test]
fn the_largest_card_fits_its_place_in_the_file() {
    let mut card = Card::new(Length::Long, Skill::Hard, 0);
    let most = Statistics { stars: 3, feats: [[u16::MAX; _]; 2] };
    while !card.is_over() {
        card.enter(card.choices(GAMES)[0].id, Outcome::Drawn, most);
        card.add_to_result_line(Ticks(u32::MAX), 1);
    }
    assert!(card.rounds().len() == 14 && Sealed::new(Card::VERSION, &card).is_some());
}

proptest! {
    #![proptest_config(crate::host::seeded(200))]

    #[test]
    fn every_evening_ends_and_has_all_three_games(is_long: bool, turns: [(u8, u8); 14]) {
        let length = if is_long { Length::Long } else { Length::Short };
        let (mut card, mut played) = (Card::new(length, Skill::Easy, 0), Vec::new());
        for (pick, result) in turns {
            if !card.is_over() {
                let choices = card.choices(GAMES);
                let game = choices[usize::from(pick) % choices.len()];
                let results = if game.is_cooperative { ['1', '2', '3'] } else { ['<', '>', '='] };
                play(&mut card, game.id, results[usize::from(result) % 3]);
                played.push(game.id);
            }
        }
        prop_assert!(card.is_over() && card.is_sound());
        prop_assert!(GameId::ALL.iter().all(|game| played.contains(game)));
    }
}
