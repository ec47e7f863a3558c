use Job::Builder;

use super::*;

/// Lays the card where it is, and gives the ticks for which the hand then rests.
fn guess(table: &mut Table) -> u32 {
    table.hold(Builder, Buttons::A, 1);
    let mut ticks = 0;
    while table.site().strain.is_resting() {
        table.wait(1);
        ticks += 1;
    }
    table.wait(1);
    ticks
}

#[test]
fn each_refusal_in_a_row_rests_the_hand_for_longer_but_costs_no_points() {
    let mut table = Table::with_board("");
    let rests = [(); 30].map(|()| guess(&mut table));
    assert_eq!(rests[..4], [12, 79, 133, 176]);
    assert!(rests.is_sorted() && (340..=350).contains(&rests[29]), "{rests:?}");
    assert_eq!(table.game.ledger.faults()[1..], [(0, FIRE_COST), (0, BOOCH_COST)]);
}

#[test]
fn a_resting_hand_moves_but_lays_nothing() {
    let mut table = Table::with_board("SSS...");
    guess(&mut table);
    table.tap(Builder, "AvvvA");
    assert_eq!((table.site().hand, table.site().built), (Cell::new(0, 0), 0));
    table.wait(80);
    table.tap(Builder, "A");
    assert_eq!(table.site().built, 1);
}

#[test]
fn a_clear_or_five_seconds_of_looking_forgives_a_slip() {
    let mut table = Table::with_board("SSS...");
    let slip = guess(&mut table);
    table.wait(Ticks::from_seconds(5).0);
    assert_eq!(guess(&mut table), slip);
    table.tap(Builder, "vvvA");
    assert_eq!((table.site().built, guess(&mut table)), (1, slip));
}

#[test]
fn the_hand_never_rests_in_a_puzzle_a_tutorial_or_version_1() {
    let version_1 = v1::settings(&[1, 0, 0, 10, 3, 6, 96, 35, 8, 6, 5, 6]).unwrap();
    let lesson = Settings::lesson(Builder, Seat::One);
    for settings in [Settings::puzzle(Seat::One, 0), lesson, version_1] {
        let mut table = Table::new(&settings, 1);
        assert_eq!([(); 3].map(|()| guess(&mut table)), [0; 3]);
        assert_eq!(table.events.iter().filter(|it| matches!(it, Event::Refused(_))).count(), 3);
    }
}
