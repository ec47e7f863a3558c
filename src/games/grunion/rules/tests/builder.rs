use Job::{Architect, Builder};

use super::*;

fn lay(table: &mut Table, slot: u8, column: u8, row: u8) {
    table.click(Builder, Buttons::A, Spot::Card(slot));
    table.game.site.hand = Cell::new(column, row);
    table.tap(Builder, "A");
}

#[test]
fn a_match_clears_its_cells_and_everything_above_falls() {
    let mut table = Table::with_board(".W.... .CW... CSSSW.");
    table.tap(Builder, "vvv>A");
    table.assert_board(".W.... CCW.W.");
    assert_eq!(table.site().built, 1);
}

#[test]
fn a_mismatch_is_refused_at_no_cost() {
    for picture in ["SSW...", "SS....", "SSF..."] {
        let mut table = Table::with_board(picture);
        lay(&mut table, 0, 0, 0);
        table.assert_board(picture);
        assert!(matches!(table.events.last(), Some(Event::Refused(_))));
        assert_eq!((table.site().built, table.game.ledger.removal_queue()), (0, 0));
    }
}

#[test]
fn a_pattern_is_neither_turned_nor_mirrored() {
    let matches = |stage, picture| {
        let mut count = 0;
        Placement::each_match(easy(stage), &Board::from_picture(picture), |_| count += 1);
        count
    };
    assert_eq!([matches(2, "W..... WS...."), matches(2, ".W.... SW....")], [1, 0]);
    assert_eq!([matches(0, "SSSS.."), matches(0, "S S S")], [2, 0]);
}

#[test]
fn diamonds_match_anything_and_are_counted() {
    let mut table = Table::with_board("D..... WD....");
    lay(&mut table, 2, 0, 0);
    table.assert_board("");
    assert_eq!(table.game.ledger.clears()[0].diamonds, 2);
}

#[test]
fn a_falling_pair_is_not_settled() {
    let mut table = Table::with_pair("....SS", "SW");
    while table.pair().altitude > 0 {
        table.wait(1);
    }
    lay(&mut table, 0, 3, 0);
    table.assert_board("....SS");
}

#[test]
fn a_clear_on_the_tick_of_a_lock_goes_first() {
    let both = [Controls::holding(Buttons::UP), Controls::holding(Buttons::A)];
    for (before, built) in [("...SSS", 1), ("....SS", 0)] {
        let mut table = Table::with_pair(before, "SW");
        table.game.site.hand = Cell::new(3, 0);
        table.tick(both);
        assert_eq!(table.site().built, built);
        assert_eq!(table.site().board.height(3), 2);
    }
}

#[test]
fn the_hand_stays_on_the_board() {
    let mut table = Table::with_board("");
    table.hold(Builder, Buttons::UP | Buttons::RIGHT, 80);
    assert_eq!(table.site().hand, Cell::new(3, 12));
    table.tap(Builder, "BBB");
    assert_eq!(table.site().held().unwrap().cells()[3], 0b111 << 10);
}

#[test]
fn the_mouse_picks_lays_and_pins() {
    let mut table = Table::with_board("..WWW.");
    let middle = Spot::Cell(Cell::new(3, 0));
    table.click(Builder, Buttons::A, Spot::Card(1));
    table.click(Builder, Buttons::B, middle);
    let placement = Placement { pattern: easy(1), at: Cell::new(2, 0) };
    assert_eq!(table.site().pin, Some(Pin { placement, by: Builder }));
    table.click(Builder, Buttons::A, Spot::Scenery);
    table.assert_board("..WWW.");
    table.click(Builder, Buttons::A, middle);
    table.assert_board("");
    assert_eq!(table.site().pin, None, "a used pattern takes its pin with it");
}

#[test]
fn the_builder_pins_with_two_buttons_and_again_to_unpin() {
    let mut table = Table::with_board("");
    table.say(Builder, "A");
    assert_eq!(table.site().pin.map(|pin| pin.placement), table.site().held());
    assert_eq!(table.site().slot, 0, "letting go of B after talking picks nothing");
    table.tap(Builder, "C");
    assert_eq!(table.site().pin, None);
}

#[test]
fn either_job_signals_by_talk_short_cut_or_mouse() {
    let ways: [fn(&mut Table, Job, Call); 3] = [
        |table, job, call| table.say(job, if call == Call::Wait { "v" } else { "^" }),
        |table, job, _| table.tap(job, "D"),
        |table, job, call| table.click(job, Buttons::A, Spot::Signal(call)),
    ];
    for (way, by) in ways.into_iter().flat_map(|way| [(way, Architect), (way, Builder)]) {
        let mut table = Table::with_board("");
        way(&mut table, by, Call::Wait);
        table.wait(1_000);
        assert_eq!(table.site().signal, Some(Signal { call: Call::Wait, by }));
        way(&mut table, by, Call::Go);
        assert_eq!(table.site().signal, Some(Signal { call: Call::Go, by }));
        table.wait(300);
        assert_eq!(table.site().signal, None);
    }
}

#[test]
fn each_used_pattern_brings_the_next_and_the_twelfth_ends_the_game() {
    let mut table = Table::new(&Settings::new(Seat::Two, Difficulty::Hard), 7);
    for used in 0..STAGES {
        assert!(!table.game.is_over());
        let mut stages: Vec<u8> = table.site().offers.iter().flatten().map(|p| p.stage()).collect();
        stages.sort_unstable();
        assert_eq!(stages, (used..STAGES.min(used + 4)).collect::<Vec<_>>());
        let is_next = |&slot: &u8| table.site().offer(slot).is_some_and(|p| p.stage() == used);
        let slot = (0..SLOTS).find(is_next).unwrap();
        table.game.site.board = Board::from_picture(&"DDDD.. ".repeat(3));
        lay(&mut table, slot, 0, 0);
    }
    assert_eq!(table.site().offers, [None; 4]);
    table.events.clear();
    table.tap(Architect, &"^D".repeat(53));
    assert!(table.game.is_over());
    assert_eq!(table.events, []);
}

#[test]
fn games_differ_in_shapes_places_and_labels() {
    let games = |difficulty| {
        (0..40).map(move |seed| Grunion::new(&Settings::new(Seat::One, difficulty), seed))
    };
    let foundations: Vec<(u8, Pattern)> = games(Difficulty::Medium)
        .flat_map(|game| (0..SLOTS).zip(game.site.offers.map(Option::unwrap)))
        .filter(|(_, pattern)| pattern.stage() == 0)
        .collect();
    for slot in 0..SLOTS {
        assert!(foundations.iter().any(|&(place, _)| place == slot));
    }
    for variant in 0..SHAPES_PER_NAME {
        let wanted = Pattern::new(Difficulty::Medium, 0, variant);
        assert!(foundations.iter().any(|&(_, pattern)| pattern == wanted));
    }
    let fourth_labels = Difficulty::ALL.map(|difficulty| {
        let mut labels: Vec<_> = games(difficulty).map(|game| game.labels.of_stage(3)).collect();
        labels.sort_unstable();
        labels.dedup();
        labels
    });
    assert_eq!(fourth_labels, [&["4"][..], &["D", "IV"], &[""]]);
}

/// Drops pairs by the controls alone: wood under an overhang, and an odd half on top.
#[test]
fn every_pattern_can_be_built_from_dropped_pairs() {
    let mut built = 0;
    for difficulty in Difficulty::ALL {
        for (stage, variant) in (0..STAGES).flat_map(|s| (0..SHAPES_PER_NAME).map(move |v| (s, v)))
        {
            let pattern = Pattern::new(difficulty, stage, variant);
            let mut table = Table::with_board("");
            table.game.site.offers[0] = Some(pattern);
            for (column, post) in (0..).zip(pattern.shape().posts()) {
                let mut stack = alloc::vec![Piece::Wood; post.foot.into()];
                stack.extend(post.materials().iter().map(|&material| Piece::from(material)));
                for halves in stack.chunks(2) {
                    table.game.site.previews[0] = [halves[0], halves[halves.len() - 1]];
                    table.game.phase = Phase::Entering(Ticks(1));
                    table.wait_for_pair();
                    table.tap(Architect, &("<".repeat(3 - column) + "^"));
                }
            }
            let before = table.site().board.piece_count();
            table.tap(Builder, "vvvA");
            assert_eq!(table.cleared_stages(), [stage], "{difficulty:?} {stage} {variant}");
            let cells = before - table.site().board.piece_count();
            assert!([4..=5, 5..=6, 5..=7][difficulty as usize].contains(&cells));
            built += 1;
        }
    }
    assert_eq!(built, 108);
}

#[test]
fn a_number_key_takes_a_card_or_pins_it_for_the_architect() {
    let mut table = Table::new(&Settings::new(Seat::One, Difficulty::Easy), 5);
    for slot in (0..SLOTS).rev() {
        table.act(Builder, Controls::IDLE.aiming(Spot::Key(slot).into()));
        assert_eq!(table.site().held().unwrap().pattern.stage(), slot);
    }
    table.act(Architect, Controls::IDLE.aiming(Spot::Key(2).into()));
    assert_eq!(table.site().pin.unwrap().placement.pattern.stage(), 2);
}

#[test]
fn on_hard_the_places_of_the_cards_say_nothing_about_their_order() {
    let mut repeats = 0;
    for seed in 0..100 {
        let mut table = Table::new(&Settings::new(Seat::One, Difficulty::Hard), seed);
        let slots = [0, 1, 2, 3, 4].map(|stage| {
            let slot = table.site().offers.iter().position(|it| it.unwrap().stage() == stage);
            table.game.site.board = Board::from_picture(&"DDDD.. ".repeat(3));
            lay(&mut table, slot.unwrap() as u8, 0, 0);
            slot
        });
        repeats += u32::from(slots[4] == slots[0]);
    }
    assert!((15..=35).contains(&repeats), "{repeats} of 100, where chance gives 25");
}
