//! Mindless as a whole: complete matches, the computer's levels and the screens.

#[path = "../tournaments/mindless.rs"]
#[expect(dead_code, reason = "only the example prints the table")]
mod tournament;

mod opening;
mod screens;

use proptest::prelude::*;
use twoup::engine::{Buttons, Computer, Controls, Events, Rules, Seat, Target, Ticks, play_out};
use twoup::games::mindless::computer::{Level, Mind};
use twoup::games::mindless::rules::settings::*;
use twoup::games::mindless::rules::{Event, Face, Mindless, Omen};

prop_compose! {
    fn any_settings()(
        (width, height) in (WIDTHS, HEIGHTS),
        specials in prop::array::uniform3(prop_oneof![0..3_u8, 0..=75_u8]),
        [good_points, bad_points, peek_points] in prop::array::uniform3(prop_oneof![0..3_u8, POINTS]),
        peek_time in PEEK_TIMES,
        peek_cost in prop::sample::select(&[PeekCost::Turn, PeekCost::Try][..]),
        tries in TRIES,
        round_limit in prop::option::of(ROUND_LIMITS),
        starter in prop::sample::select(&Seat::BOTH[..]),
    ) -> Settings {
        let [good_hunters, bad_hunters, shufflers] = specials;
        let mut settings = Settings {
            width, height, good_hunters, bad_hunters, shufflers, good_points, bad_points,
            peek_points, peek_time, peek_cost, tries, round_limit, starter, ..Settings::default()
        };
        settings.trim_specials();
        settings
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(200))]

    #[test]
    fn every_computer_match_ends_with_scores_that_sum_its_events(
        settings in any_settings(),
        levels in prop::array::uniform2(prop::sample::select(&Level::ALL[..])),
        seed: u32,
    ) {
        prop_assert_eq!(Mindless::check(&settings), Ok(()));
        let mut game = Mindless::new(&settings, seed);
        let mut minds = Seat::BOTH.map(|seat| Mind::new(&levels[seat], seat, seed));
        let mut sums = [0; 2];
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
        let tallies = players.map(|player| {
            worth(player.good_finds, settings.good_points)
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
        for image in Omen::BOTH.map(|omen| table.image(omen).expect("the look is over")) {
            let is_image = |&cell: &_| game.faces().at(cell) == Face::Icon(image.kind);
            prop_assert_eq!(table.tiles.iter().filter(is_image).count(), usize::from(image.left));
        }
    }
}

#[test]
fn each_level_beats_the_one_below_in_seven_games_of_ten() {
    for (width, height) in tournament::BOARDS {
        for levels in tournament::PAIRINGS {
            let settings = Settings { width, height, ..Settings::default() };
            let wins = tournament::tournament(levels, settings).wins;
            assert!(wins * 10 >= tournament::GAMES * 7, "{levels:?}, {width} x {height}: {wins}");
        }
    }
}
