use core::num::NonZeroU8;

use Job::{Architect, Builder};

use super::*;

fn on_terms(terms: Terms) -> Table {
    let standard = Settings::new(Seat::One, Difficulty::Easy);
    Table::new(&Settings { mode: Mode::Bout, terms, ..standard }, 1)
}

fn with_tide(picture: &str) -> Table {
    let mut table = Table::with_board(picture);
    table.game.site.tide = Some(Tide { risen: Ticks::ZERO, per_row: Ticks(100) });
    table
}

fn rubble(table: &Table) -> usize {
    let cells = (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| Cell { column, row }));
    cells.filter(|&cell| table.site().board.piece_at(cell) == Some(Piece::Rubble)).count()
}

#[test]
fn rubble_matches_nothing_and_breaks_up_beside_a_clear() {
    let mut table = Table::with_board("SSR...");
    table.tap(Builder, "vvvA");
    table.assert_board("SSR...");

    let mut table = Table::with_board("R..... R..R.. SSSRR.");
    table.tap(Builder, "vvvA");
    table.assert_board("R..RR.");
}

#[test]
fn fire_burns_rubble() {
    let mut table = Table::with_pair(".RR.RR", "FF");
    table.tap(Architect, "^");
    table.wait(45);
    table.assert_board(".R...R");
}

#[test]
fn rubble_lies_at_the_start_and_falls_after_every_so_many_pairs() {
    let mut table = on_terms(Terms { rubble: 5, rockfall: NonZeroU8::new(2), ..Terms::NONE });
    assert_eq!(table.site().board.height(ENTRY_COLUMN), 0);
    let counts = [(); 5].map(|()| {
        table.wait_for_pair();
        table.tap(Architect, "^");
        rubble(&table)
    });
    assert_eq!(counts, [5, 5, 6, 6, 7]);
}

#[test]
fn a_crew_is_stranded_when_the_pairs_are_spent_and_no_card_matches() {
    let mut table = Table::with_pair("SSS...", "CC");
    table.game.site.pairs_left = Some(0);
    table.tap(Architect, "^");
    table.wait(100);
    assert_eq!((table.site().pair, table.site().loss), (None, None));
    table.tap(Builder, "vvvA");
    assert_eq!(table.site().loss, Some(Loss::Stranded));
    table.wait(FINALE.0);
    assert!(table.game.is_over());
    assert_eq!(table.game.result(), "Stranded-15");
}

#[test]
fn the_tide_lifts_the_stacks_and_a_clear_takes_it_down_a_row() {
    let mut table = with_tide("SSS..W");
    table.wait(200);
    table.assert_board("SSS..W ~~~~~~ ~~~~~~");
    table.tap(Builder, "vvvA");
    table.assert_board(".....W ~~~~~~");
}

#[test]
fn high_water_loses_even_while_the_pair_is_held_in_the_air() {
    let mut table = with_tide("");
    table.game.phase = Phase::Entering(Ticks(1));
    table.hold(Architect, Buttons::B, 100 * u32::from(HIGH_WATER) - 1);
    assert_eq!((table.site().loss, table.site().board.water()), (None, HIGH_WATER - 1));
    table.hold(Architect, Buttons::B, 1);
    assert_eq!((table.site().loss, table.game.award()), (Some(Loss::Flooded), None));
    assert_eq!(table.site().talking, [false; 2]);
}

#[test]
fn a_rising_stack_carries_a_held_pair_up_and_at_last_over_the_top() {
    let mut table = with_tide(&"...S.. ".repeat(11));
    table.game.phase = Phase::Entering(Ticks(1));
    for row in [12, 13, 13] {
        table.hold(Architect, Buttons::B, 100);
        assert_eq!(table.pair().altitude, row * ROW_HEIGHT);
    }
    table.wait(60);
    assert_eq!(table.game.ledger.booches, 1);
    table.assert_board("~~~~~~ ~~~~~~ ~~~~~~");
}

#[test]
fn a_bout_ends_though_nobody_plays() {
    let mut table = Table::new(&Settings::bout(Seat::One, Building::Fort, 0), 1);
    table.wait(Ticks::from_seconds(120).0);
    assert!(table.game.is_over());
}

#[test]
fn bronze_is_for_finishing_silver_for_the_order_and_gold_for_speed_as_well() {
    let award = |seconds, stages: [u8; 5]| {
        let mut game = Grunion::new(&Settings::harbour(Seat::One, 0), 1);
        assert_eq!(game.award(), None);
        for stage in stages {
            game.ledger.pass(Ticks::from_seconds(seconds));
            game.ledger.enter(stage, 0);
            game.site.built += 1;
        }
        game.award()
    };
    assert_eq!(award(5, [8, 7, 9, 10, 11]), Some(Award::Bronze));
    assert_eq!(award(30, [7, 8, 9, 10, 11]), Some(Award::Silver));
    assert_eq!(award(5, [7, 8, 9, 10, 11]), Some(Award::Gold));
}

#[test]
fn two_fires_do_not_deny_a_flawless_crew_its_gold() {
    for (index, harbour) in (0..).zip(&HARBOURS) {
        let mut game = Grunion::new(&Settings::harbour(Seat::One, index), 1);
        for stage in harbour.terms.first_stage()..STAGES {
            game.ledger.enter(stage, 0);
        }
        (game.site.built, game.ledger.fires) = (STAGES, 2);
        assert_eq!(game.award(), Some(Award::Gold), "{}", harbour.name);
    }
}
