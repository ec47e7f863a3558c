use alloc::vec::Vec;

use super::*;
use crate::engine::{Rules, Ticks, play_out};
use crate::games::mindless::rivals::LADDER;
use crate::games::mindless::rules::rig::{Rig, kind};
use crate::games::mindless::rules::{Event, Settings};

fn minds(level: Level, seed: u32) -> [Mind; 2] {
    Seat::BOTH.map(|seat| Mind::new(&level, seat, seed))
}

fn think(minds: &mut [Mind; 2], rig: &Rig) -> [Controls; 2] {
    minds.each_mut().map(|mind| mind.think(rig.game.sight()))
}

/// A Hard player in seat one that has seen these tiles of the top row.
fn having_seen(rig: &Rig, columns: &[u8]) -> Mind {
    let mut mind = Mind::new(&Level::Hard, Seat::One, 1);
    for cell in columns.iter().map(|&column| Cell::new(column, 0)) {
        mind.memory.note(cell, rig.game.faces().at(cell), rig.table());
    }
    mind
}

fn top_row(column: u8) -> Spot {
    Spot::Tile(Cell::new(column, 0))
}

/// Two pairs of players follow one match. On every tick that the tiles lie face down, the second
/// pair is given a copy in which they have all been secretly moved.
#[test]
fn changing_unseen_tiles_never_changes_its_move() {
    let mut swaps_that_mattered = 0;
    for (level, seed) in Level::ALL.into_iter().chain(LADDER.map(|it| it.level)).zip(0..) {
        let mut rig = Rig::dealt(Settings::default(), seed);
        let (mut honest, mut fooled) = (minds(level, seed), minds(level, seed));
        let mut rng = Rng::new(seed);
        while !rig.game.is_over() {
            let mut twin = Rig { game: rig.game.clone(), events: Vec::new() };
            if !matches!(rig.table().phase, Phase::Looking(_)) {
                twin.swap_secretly(&rig.table().tiles, &mut rng);
                swaps_that_mattered += u32::from(twin.game.faces() != rig.game.faces());
            }
            let controls = think(&mut honest, &rig);
            assert_eq!(think(&mut fooled, &twin), controls);
            rig.tick_both(controls);
        }
    }
    assert!(swaps_that_mattered > 10_000);
}

#[test]
fn it_takes_a_good_image_that_it_has_seen() {
    let rig = Rig::new("xbygzg");
    assert_eq!(having_seen(&rig, &[0, 1, 3]).decide(rig.table()), top_row(3));
}

#[test]
fn it_explores_rather_than_turn_what_it_knows_to_be_useless() {
    let rig = Rig::new("xb-%gy");
    assert_eq!(having_seen(&rig, &[0, 1, 2, 3, 5]).decide(rig.table()), top_row(4));
}

#[test]
fn hard_uses_a_good_hunter_unless_one_image_is_left() {
    for (picture, column) in [("g+gb", 1), ("g+xb", 0)] {
        let rig = Rig::new(picture);
        assert_eq!(having_seen(&rig, &[0, 1]).decide(rig.table()), top_row(column));
    }
}

#[test]
fn hard_peeks_when_it_knows_nothing_unless_that_is_dear() {
    for (peek_points, peeks) in [(3, true), (9, false)] {
        let mut rig = Rig::dealt(Settings { peek_points, width: 6, ..Settings::default() }, 1);
        rig.settle();
        let mut mind = having_seen(&rig, &[]);
        mind.tries_since_look = TRIES_BETWEEN_PEEKS;
        assert_eq!(mind.decide(rig.table()) == Spot::PeekButton, peeks);
    }
}

#[test]
fn the_opening_look_teaches_each_level_as_much_as_it_can_hold() {
    let learnt = Level::ALL.map(|level| {
        let mut rig = Rig::dealt(Settings { width: 25, height: 12, ..Settings::default() }, 1);
        let mut minds = minds(level, 1);
        while rig.table().images.is_none() {
            rig.tick_both(think(&mut minds, &rig));
        }
        minds[0].memory.places().size()
    });
    assert!(learnt[0] == 3 && (6..=9).contains(&learnt[1]) && (35..=38).contains(&learnt[2]));
}

#[test]
fn a_full_memory_drops_its_oldest_dull_tile() {
    let rig = Rig::new("gxyz");
    let mut memory = Memory::new(3);
    for cell in rig.table().tiles.iter() {
        memory.note(cell, rig.game.faces().at(cell), rig.table());
    }
    let recalls = |letter| memory.recall(Face::Icon(kind(letter)), &rig.table().tiles).is_some();
    assert_eq!(['g', 'x', 'y', 'z'].map(recalls), [true, false, true, true]);
}

#[test]
fn memories_fade_at_the_rate_given() {
    let rig = Rig::dealt(Settings::default(), 1);
    let mut rng = Rng::new(1);
    let mut kept = 0;
    for _ in 0..100 {
        let mut memory = Memory::new(60);
        rig.table().tiles.iter().for_each(|cell| memory.note(cell, Face::Shuffler, rig.table()));
        memory.fade(64, &rig.table().tiles, &mut rng);
        kept += memory.places().size();
    }
    assert!((4_400..4_600).contains(&kept), "three quarters of 6,000, not {kept}");
}

#[test]
fn a_shuffle_wipes_its_memory() {
    let mut rig = Rig::with(Settings { starter: Seat::Two, ..Settings::default() }, "%gbx");
    let mut mind = having_seen(&rig, &[1, 2, 3]);
    rig.click(0, 0);
    while rig.table().phase != Phase::Choosing {
        mind.think(rig.game.sight());
        rig.tick(Controls::IDLE);
    }
    assert_eq!(mind.memory.places().size(), 0);
}

#[test]
fn its_pointer_moves_a_place_at_a_time_and_rests_before_each_click() {
    let mut rig = Rig::dealt(Settings::default(), 3);
    let mut minds = minds(Level::Medium, 3);
    let mut still_for = 0;
    while !rig.game.is_over() {
        let seat = rig.table().turn;
        let spot = |rig: &Rig| rig.table().players[seat].cursor.spot();
        let (before, controls) = (spot(&rig), think(&mut minds, &rig));
        rig.tick_both(controls);
        still_for = u8::saturating_add(still_for, 1);
        if let (Spot::Tile(from), Spot::Tile(to)) = (before, spot(&rig))
            && from != to
        {
            assert!(from.column.abs_diff(to.column) <= 1 && from.row.abs_diff(to.row) <= 1);
            assert!(still_for >= STEP);
            still_for = 0;
        }
        assert!(controls[seat].buttons.is_empty() || still_for >= HOVER);
    }
    assert!(!rig.events.contains(&Event::Refused));
}

#[test]
fn a_hurried_computer_plays_the_same_match_in_two_thirds_of_the_time() {
    let [(steady, slow), (quick, fast)] = [false, true].map(|quick_computer| {
        let mut game = Mindless::new(&Settings { quick_computer, ..Settings::default() }, 3);
        let ticks = play_out(&mut game, &mut minds(Level::Medium, 3), Ticks(99_999), |_, _| {});
        (game.faces().clone(), (game.result(), ticks.expect("it ends").0))
    });
    assert_eq!((steady, slow.0), (quick, fast.0));
    assert!(fast.1 * 3 < slow.1 * 2, "{} and {}", fast.1, slow.1);
}

#[test]
fn each_habit_heeds_its_own_tiles() {
    let rig = Rig::new("gb");
    let heeded = |habit: Habit, seat| {
        let heeds = |&cell: &Cell| habit.heeds(cell, Face::Icon(kind('g')), rig.table(), seat);
        Cells::whole_board(10, 6).iter().filter(heeds).count()
    };
    assert_eq!([heeded(Habit::OwnTiles, Seat::One), heeded(Habit::OwnTiles, Seat::Two)], [60, 0]);
    assert_eq!([heeded(Habit::Edges, Seat::One), heeded(Habit::Favourites, Seat::One)], [48, 0]);
}
