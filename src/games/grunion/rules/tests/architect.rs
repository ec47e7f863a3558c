use Job::Architect;

use super::*;

#[track_caller]
fn check_drop(before: &str, pair: &str, keys: &str, after: &str) {
    let mut table = Table::with_pair(before, pair);
    table.tap(Architect, keys);
    table.wait(50);
    table.assert_board(after);
}

/// Soft drops until the pair rests on something.
fn sink(table: &mut Table) {
    while !table.pair().fall(0, &table.site().board) {
        table.hold(Architect, Buttons::DOWN, 1);
    }
    table.wait(1);
}

fn ticks_until_lock(table: &mut Table, mut each_tick: impl FnMut(&mut Table, u32)) -> u32 {
    let locked = |&tick: &u32| {
        each_tick(table, tick);
        table.site().pair.is_none()
    };
    (1..5_000).find(locked).expect("the pair locks")
}

#[test]
fn a_pair_enters_upright_in_the_fourth_column() {
    check_drop("", "SW", "^", "...W.. ...S..");
}

#[test]
fn a_pair_turns_both_ways() {
    check_drop("", "SW", "A^", "...SW.");
    check_drop("", "SW", "B^", "..WS..");
    check_drop("", "SW", "AA^", "...S.. ...W..");
}

#[test]
fn walls_stop_a_pair_and_kick_it_one_column() {
    check_drop("", "SW", ">>>>A^", "....SW");
    check_drop("", "SW", "<<<<B^", "WS....");
}

#[test]
fn a_stack_stops_a_pair_and_kicks_it_one_column() {
    let mut table = Table::with_pair("....C. ....C.", "SW");
    sink(&mut table);
    table.tap(Architect, ">A^");
    table.assert_board("....C. ..SWC.");
    assert!(table.events.contains(&Event::Turned { kicked: true }));
}

#[test]
fn the_floor_kicks_a_pair_up_one_row() {
    let mut table = Table::with_pair("", "SW");
    sink(&mut table);
    table.tap(Architect, "AA^");
    table.assert_board("...S.. ...W..");
}

#[test]
fn a_pair_flips_in_a_well() {
    for (keys, after) in [("A^", "..CSC. ..CWC."), ("AB^", "..CWC. ..CSC.")] {
        let mut table = Table::with_pair("..C.C. ..C.C.", "SW");
        sink(&mut table);
        table.tap(Architect, keys);
        table.assert_board(after);
    }
}

#[test]
fn each_half_falls_by_itself_to_where_the_ghost_showed() {
    let mut table = Table::with_pair("...C.. ...C..", "SW");
    table.tap(Architect, "A");
    assert_eq!(table.pair().landing(&table.site().board), [Cell::new(3, 2), Cell::new(4, 0)]);
    table.tap(Architect, "^");
    table.assert_board("...S.. ...C.. ...CW.");
}

#[test]
fn a_held_direction_repeats_after_ten_ticks_and_then_every_three() {
    let mut table = Table::with_pair("", "SW");
    let shifts: Vec<u32> = (0..20)
        .filter(|_| {
            let before = table.pair().column;
            table.hold(Architect, Buttons::LEFT, 1);
            table.pair().column != before
        })
        .collect();
    assert_eq!(shifts, [0, 10, 13]);
}

#[test]
fn a_landed_pair_has_35_ticks_of_grace() {
    let mut table = Table::with_pair("", "SW");
    while table.pair().altitude > 0 {
        table.wait(1);
    }
    assert_eq!(1 + ticks_until_lock(&mut table, |table, _| table.wait(1)), 35);
}

#[test]
fn moving_restarts_the_grace_eight_times() {
    let mut table = Table::with_pair("", "SW");
    sink(&mut table);
    let ticks = ticks_until_lock(&mut table, |table, tick| match tick % 40 {
        1 => table.hold(Architect, Buttons::LEFT, 1),
        21 => table.hold(Architect, Buttons::RIGHT, 1),
        _ => table.wait(1),
    });
    assert_eq!(ticks, 7 * 20 + 35);
}

#[test]
fn spinning_cannot_keep_a_pair_up_for_ever() {
    let mut table = Table::with_pair("", "SW");
    sink(&mut table);
    let spin = |tick: u32| if tick.is_multiple_of(2) { Buttons::A } else { Buttons::empty() };
    assert!(ticks_until_lock(&mut table, |table, tick| table.hold(Architect, spin(tick), 1)) < 700);
}

#[test]
fn the_previews_come_next_in_order() {
    let mut table = Table::with_pair("", "SW");
    for preview in table.site().previews {
        table.tap(Architect, "^");
        table.wait_for_pair();
        assert_eq!(table.pair().pieces, preview);
    }
}

#[test]
fn fire_burns_its_neighbours_but_not_diagonals() {
    check_drop("C..... SW....", "FF", "<<^", "S.....");
    check_drop("W....W C.S..C SWSCWS", "FF", "A^", "W..... C....W SWS..S");
}

#[test]
fn fire_burns_where_each_half_settles() {
    check_drop("...W.. ...S.. ...C.D", "FF", "A^", "...S..");
}

#[test]
fn a_fire_pair_queues_five_points() {
    let mut table = Table::with_pair("", "FF");
    table.tap(Architect, "^");
    table.wait(50);
    assert_eq!(table.game.ledger.removal_queue(), 5);
}

#[test]
fn a_full_fourth_column_booches_when_a_pair_is_due_and_play_goes_on() {
    let mut table = Table::with_pair(&"S..W.. ".repeat(13), "CC");
    assert_eq!(table.events, [Event::Booched { pieces: 26 }]);
    table.assert_board("");
    assert_eq!(table.game.ledger.removal_queue(), 20);
    table.wait_for_pair();
    assert_eq!(table.pair().pieces, pieces("CC"));
}

#[test]
fn other_full_columns_and_a_nearly_full_fourth_do_not_booch() {
    let table = Table::with_pair(&(String::from("SSS.SS ") + &"SSSWSS ".repeat(12)), "CC");
    assert_eq!(table.events, [Event::PairEntered]);
}

#[test]
fn a_half_above_the_board_is_lost() {
    let mut table = Table::with_pair(&"...W.. ".repeat(12), "SC");
    table.tap(Architect, "^");
    table.assert_board(&(String::from("...S.. ") + &"...W.. ".repeat(12)));
    assert!(table.events.iter().any(|event| matches!(event, Event::Spilled(_))));
}

#[test]
fn the_mouse_steers_turns_and_drops() {
    let mut table = Table::with_pair("", "SW");
    let cell = Spot::Cell(Cell::new(1, 5));
    table.click(Architect, Buttons::A, Spot::Scenery);
    table.click(Architect, Buttons::B, cell);
    table.click(Architect, Buttons::A, cell);
    table.assert_board("WS....");
}

#[test]
fn talking_leaves_the_pair_as_it_was() {
    let mut table = Table::with_pair("", "SW");
    table.hold(Architect, Buttons::B, u32::from(TALK_HOLD) + 1);
    let hanging = table.pair();
    table.say(Architect, "vA<>^");
    assert_eq!(table.pair().facing, Facing::Up);
    assert_eq!(table.pair().column, ENTRY_COLUMN);
    assert_eq!(table.pair().altitude, hanging.altitude - 6, "only the last tick's fall");
}

#[test]
fn turning_with_b_while_soft_dropping_is_not_talk() {
    let mut table = Table::with_pair("", "SW");
    table.hold(Architect, Buttons::B, 5);
    table.hold(Architect, Buttons::B | Buttons::DOWN, 45);
    assert_eq!(table.site().signal, None);
    table.assert_board("..WS..");
}

#[test]
fn the_architect_pins_each_card_in_turn_where_it_is_nearest_done() {
    let mut table = Table::with_board("WW..SS");
    let mut pins = Vec::new();
    for _ in 0..5 {
        table.tap(Architect, "C");
        pins.push(table.site().pin.map(|pin| (pin.placement.pattern.stage(), pin.placement.at)));
    }
    let floor = |stage, column| Some((stage, Cell::new(column, 0)));
    assert_eq!(pins, [floor(0, 3), floor(1, 0), floor(2, 1), floor(3, 4), None]);
}

#[test]
fn two_buttons_are_enough_to_pin_and_to_slide_the_pin() {
    let mut table = Table::with_board(".W..SS");
    table.say(Architect, "A<<");
    assert_eq!(table.site().pin.unwrap().placement.at, Cell::new(1, 1));
}
