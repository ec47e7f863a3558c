use super::*;

/// Enters `(seconds since the last, stage from 1, diamonds)` for each clear.
fn ledger(clears: impl IntoIterator<Item = (u32, u8, u8)>) -> Ledger {
    let mut ledger = Ledger::default();
    for (seconds, number, diamonds) in clears {
        ledger.pass(Ticks::from_seconds(seconds));
        ledger.enter(number - 1, diamonds);
    }
    ledger
}

#[test]
fn the_worked_example_comes_to_143() {
    let mut ledger = ledger([(45, 1, 0), (14, 2, 1), (25, 4, 2)]);
    ledger.fires = 1;
    ledger.booches = 1;
    let points: Vec<u32> = ledger.clears().iter().map(|clear| clear.points()).collect();
    assert_eq!(points, [15, 91, 76]);
    assert_eq!((ledger.earned(), ledger.removal_queue(), ledger.score()), (182, 39, 143));
}

#[test]
fn all_supreme_in_order_comes_to_1350() {
    assert_eq!(ledger((1..=12).map(|number| (10, number, 0))).score(), 1350);
}

#[test]
fn all_supreme_with_no_chain_comes_to_565() {
    assert_eq!(ledger((1..=12).rev().map(|number| (10, number, 0))).score(), 565);
}

#[test]
fn all_slowest_with_no_chain_comes_to_70() {
    let seconds = |number| if number == 12 { 0 } else { 50 };
    assert_eq!(ledger((1..=12).rev().map(|number| (seconds(number), number, 0))).score(), 70);
}

#[test]
fn every_boundary_of_the_timing_table_falls_on_the_exact_tick_of_play() {
    let words = ["Supreme", "Awesome", "Great", "Good", "Okay", "Poor", "Booched"];
    let points = [50, 45, 40, 30, 25, 15, 5];
    for (index, seconds) in [15, 25, 30, 35, 40, 50].into_iter().enumerate() {
        for (gap, band) in [(seconds * 70 - 1, index), (seconds * 70, index + 1)] {
            let mut table = Table::with_board("WWW... SSS...");
            table.tap(Job::Builder, "vvvA");
            table.click(Job::Builder, Buttons::A, Spot::Card(1));
            table.wait(gap - 4);
            table.tap(Job::Builder, "A");
            let timing = table.game.ledger.clears()[1].timing;
            assert_eq!((timing.word(), timing.points()), (words[band], points[band]), "{gap}");
        }
    }
}

#[test]
fn each_length_of_chain_has_its_word_and_points() {
    let ledger = ledger((1..=12).map(|number| (1, number, 0)));
    let words: Vec<_> = ledger.clears().iter().filter_map(|clear| clear.combo_word()).collect();
    assert_eq!(words[..6], ["Double", "Triple", "Bingo", "Donkey", "Vegas", "Vegas 1"]);
    assert_eq!(words[10], "Vegas 6");
    let points: Vec<_> = ledger.clears().iter().map(|clear| clear.combo_points()).collect();
    assert_eq!(points, [0, 20, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120]);
}

#[test]
fn a_chain_may_start_anywhere_and_any_other_clear_starts_a_new_one() {
    let ledger = ledger([2, 3, 4, 1, 5, 6].map(|number| (1, number, 0)));
    let chains: Vec<u8> = ledger.clears().iter().map(|clear| clear.chain).collect();
    assert_eq!(chains, [1, 2, 3, 1, 1, 2]);
}

#[test]
fn diamonds_multiply_and_halves_round_up() {
    let first_clear = |diamonds| ledger([(0, 1, diamonds)]).score();
    assert_eq!([0, 1, 2, 3, 4, 5].map(first_clear), [15, 20, 29, 38, 47, 56]);
}

#[test]
fn only_full_periods_before_the_first_clear_are_queued() {
    let queue = |ticks| {
        let mut ledger = Ledger::default();
        ledger.pass(Ticks(ticks));
        ledger.enter(0, 0);
        ledger.pass(Ticks::from_seconds(100));
        ledger.removal_queue()
    };
    assert_eq!([1_399, 1_400, 2_799, 2_800].map(queue), [0, 7, 7, 14]);
}

#[test]
fn the_score_stops_at_zero() {
    assert_eq!(ledger([(60, 1, 0)]).score(), 0);
}

#[test]
fn each_report_begins_at_its_threshold() {
    for (index, score) in [300, 650, 1000, 1330, 1400].into_iter().enumerate() {
        assert_eq!([Report::of(score - 1), Report::of(score)], Report::ALL[index..index + 2]);
    }
}

#[test]
fn the_fuse_burns_through_one_band_at_a_time() {
    let fuse_after = |seconds| {
        let mut ledger = ledger([(3, 1, 0)]);
        ledger.pass(Ticks::from_seconds(seconds));
        ledger.fuse().map(|fuse| [fuse.left, fuse.length].map(Ticks::whole_seconds))
    };
    assert_eq!(Ledger::default().fuse(), None);
    assert_eq!(
        [0, 14, 15, 50].map(fuse_after),
        [Some([15, 15]), Some([1, 15]), Some([10, 10]), None]
    );
}
