//! Mindless as a whole: complete matches, the computer's levels and the screens.

#[path = "../tournaments/mindless.rs"]
#[expect(dead_code, reason = "only the example prints the table")]
mod tournament;

mod opening;
mod screens;
mod show;

use proptest::prelude::*;
use tournament::{CHILD, PEEKER, PERSON, SHARP_EYED, SPOTTER, Start};
use twoup::engine::{Buttons, Computer, Controls, Events, Rules, Seat, Target, Ticks, play_out};
use twoup::games::mindless::computer::{Level, Mind, Talent};
use twoup::games::mindless::rivals::LADDER;
use twoup::games::mindless::rules::settings::*;
use twoup::games::mindless::rules::{Event, Face, Mindless, Preset};

prop_compose! {
    fn any_settings()(
        (width, height) in (WIDTHS, HEIGHTS),
        specials in prop::array::uniform3(prop_oneof![0..3_u8, 0..=75_u8]),
        [good_points, bad_points, peek_points] in prop::array::uniform3(prop_oneof![0..3_u8, POINTS]),
        peek_time in PEEK_TIMES,
        peek_cost in prop::sample::select(&[PeekCost::Turn, PeekCost::Try, PeekCost::NextTurn][..]),
        tries in TRIES,
        round_limit in prop::option::of(ROUND_LIMITS),
        starter in prop::sample::select(&Seat::BOTH[..]),
        (legs, look_time, solo, quick_computer) in (LEGS, 1..5_u8, prop::bool::weighted(0.2), any::<bool>()),
        head_start in prop::array::uniform2(HEAD_STARTS),
    ) -> Settings {
        let [good_hunters, bad_hunters, shufflers] = specials;
        let mut settings = Settings {
            width, height, good_hunters, bad_hunters, shufflers, good_points, bad_points,
            peek_points, peek_time, peek_cost, tries, round_limit, starter, legs, look_time, solo,
            quick_computer, head_start, ..Settings::default()
        };
        settings.trim_specials();
        settings
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(100))]

    #[test]
    fn every_computer_match_ends_with_scores_that_sum_its_events(
        settings in any_settings(),
        levels in prop::array::uniform2(prop::sample::select(&Level::ALL[..])),
        seed: u32,
    ) {
        prop_assert_eq!(Mindless::check(&settings), Ok(()));
        let mut game = Mindless::new(&settings, seed);
        let mut minds = Seat::BOTH.map(|seat| Mind::new(&levels[seat], seat, seed));
        let mut sums = settings.head_start.map(i32::from);
        let played = play_out(&mut game, &mut minds, Ticks::from_seconds(36_000), |_, events| {
            for event in events {
                if let Event::Found { seat, points, .. } | Event::Peeked { seat, points } = *event {
                    sums[seat] += points;
                }
            }
        });
        prop_assert!(played.is_some());
        let players = game.table().players;
        prop_assert_eq!(players.map(|player| player.score), sums);
        let worth = |count: u16, points: u8| i32::from(count) * i32::from(points);
        let tallies = Seat::BOTH.map(|seat| {
            let player = players[seat];
            i32::from(settings.head_start[seat]) + worth(player.good_finds, settings.good_points)
                - worth(player.bad_finds, settings.bad_points)
                - worth(player.peeks, settings.peek_points)
        });
        prop_assert_eq!(tallies, sums);
    }

    /// A replay or a peer can send anything.
    #[test]
    fn any_controls_keep_the_images_true_to_the_board(
        settings in any_settings(),
        seed: u32,
        inputs in prop::collection::vec((any::<u8>(), prop::option::of(0..420_u16)), 97),
    ) {
        let mut game = Mindless::new(&settings, seed);
        for &(buttons, aim) in inputs.iter().cycle().take(5_000) {
            let buttons = Buttons::from_bits_retain(buttons);
            game.tick([Controls { buttons, aim: aim.map(Target) }; 2], &mut Events::default());
        }
        let table = game.table();
        for image in table.images.into_iter().flatten() {
            let is_image = |&cell: &_| game.faces().at(cell) == Face::Icon(image.kind);
            prop_assert_eq!(table.tiles.iter().filter(is_image).count(), usize::from(image.left));
        }
    }
}

/// Few enough to be quick, so the bounds below allow for chance. The manual's figures take 1,000.
const SEEDS: u32 = 100;

fn wins(talents: [Talent; 2], settings: Settings, start: Start) -> f64 {
    let settings = Settings { quick_computer: true, ..settings };
    tournament::tournament(talents, settings, start, SEEDS).won
}

#[test]
fn each_level_beats_the_one_below_in_seven_games_of_ten() {
    let [easy, medium, hard] = Level::ALL.map(Level::talent);
    for pair in [[medium, easy], [hard, medium]] {
        let won = wins(pair, Settings::default(), Start::Alternating);
        assert!(won >= 70.0, "{pair:?}: {won}");
    }
}

#[test]
fn the_second_leg_takes_away_the_starters_advantage() {
    let starter_wins =
        |legs| wins([SHARP_EYED; 2], Settings { legs, ..Settings::default() }, Start::FirstPlayer);
    let [one, two] = [1, 2].map(starter_wins);
    assert!(one > 70.0 && (38.0..=62.0).contains(&two), "{one} and {two}");
}

#[test]
fn an_ordinary_memory_beats_lazy_play_on_every_preset() {
    for preset in Preset::ALL {
        let [spotter, peeker] = [SPOTTER, PEEKER]
            .map(|lazy| wins([PERSON, lazy], preset.settings(), Start::Alternating));
        assert!(spotter >= 70.0 && peeker >= 60.0, "{preset:?}: {spotter} and {peeker}");
    }
}

#[test]
fn a_peek_pays_a_person_who_has_lost_the_good_hunter() {
    assert!(tournament::worth_of_a_peek(Settings::default(), true, SEEDS) > 4.0);
}

#[test]
fn a_child_beats_the_first_rival_and_each_rival_the_one_below() {
    let first = &LADDER[0];
    assert!(wins([CHILD, first.level.talent()], first.settings(), Start::Alternating) > 60.0);
    for pair in LADDER.windows(2) {
        let talents = [pair[1].level.talent(), pair[0].level.talent()];
        let won = wins(talents, pair[1].settings(), Start::Alternating);
        assert!((58.0..=88.0).contains(&won), "{}: {won}", pair[1].name);
    }
}
