use proptest::prelude::*;

use super::*;
use crate::engine::{Computer, Rng, Target};
use crate::games::grunion::computer::{Level, Partner};

/// Mashes the controls for a minute, and shows `check` the table after every tick. With `helped`,
/// a hasty computer builds, so that there are plenty of clears.
fn mash(settings: &Settings, seed: u32, helped: bool, mut check: impl FnMut(&Table)) {
    let mut table = Table::new(settings, seed);
    let mut rng = Rng::new(seed);
    let builder = settings.architect.other();
    let mut helper = Partner::new(
        &Level { reaction: 0, tap: 0, patience: Ticks::ZERO, ..Level::SHIPWRIGHT },
        builder,
        seed,
    );
    let mut controls = [Controls::IDLE; 2];
    for _ in 0..Ticks::from_seconds(60).0 {
        for controls in &mut controls {
            controls.aim = rng.percent(2).then(|| Target(rng.below(100) as u16));
            if rng.percent(15) {
                let bits = rng.next_u32() & rng.next_u32();
                controls.buttons = Buttons::from_bits_retain(bits as u8);
            }
        }
        if helped {
            controls[builder] = helper.think(table.site());
        }
        table.events.clear();
        table.tick(controls);
        check(&table);
    }
}

fn any_match() -> impl Strategy<Value = Settings> {
    (0..3_usize, 0..=50_u8, 0..=30_u8).prop_map(|(difficulty, diamond_percent, fire_percent)| {
        let mut settings = Settings::new(Seat::One, Difficulty::ALL[difficulty]);
        settings.tuning = Tuning { diamond_percent, fire_percent, ..Tuning::default() };
        settings
    })
}

fn column(board: &Board, column: u8) -> Vec<Option<Piece>> {
    (0..ROWS).map(|row| board.piece_at(Cell { column, row })).collect()
}

proptest! {
    #![proptest_config(crate::host::seeded(24))]

    #[test]
    fn no_piece_ever_floats_or_overlaps_the_pair(settings in any_match(), seed: u32, helped: bool) {
        mash(&settings, seed, helped, |table| {
            let board = &table.site().board;
            for index in 0..COLUMNS {
                let cells = column(board, index);
                let (below, above) = cells.split_at(board.height(index).into());
                assert!(below.iter().all(Option::is_some) && above.iter().all(Option::is_none));
            }
            for half in table.site().pair.iter().flat_map(Pair::halves) {
                assert!(half.altitude >= u16::from(board.height(half.column)) * ROW_HEIGHT);
            }
        });
    }

    /// Keeps plain lists of pieces from the events alone, and compares them with the board.
    #[test]
    fn pieces_are_conserved(settings in any_match(), seed: u32, helped: bool) {
        let mut stacks: [Vec<Piece>; 6] = Default::default();
        let mut in_the_air = Vec::new();
        let mut next = Grunion::new(&settings, seed).site.previews[0];
        mash(&settings, seed, helped, |table| {
            for &event in &table.events {
                if let Event::Landed { half, .. } | Event::Spilled(half) = event {
                    let index = in_the_air.iter().position(|&piece| piece == half.piece);
                    in_the_air.remove(index.expect("it was dealt"));
                }
                match event {
                    Event::PairEntered => in_the_air.extend(next),
                    Event::Landed { half, .. } => stacks[usize::from(half.column)].push(half.piece),
                    Event::Spilled(half) => assert_eq!(stacks[usize::from(half.column)].len(), 13),
                    Event::Removed { cell, piece, .. } => {
                        assert_eq!(stacks[usize::from(cell.column)].remove(cell.row.into()), piece);
                    }
                    Event::Booched { pieces } => {
                        assert_eq!(core::mem::take(&mut stacks).concat().len(), pieces.into());
                    }
                    _ => {}
                }
            }
            next = table.site().previews[0];
            assert_eq!(in_the_air.len(), table.site().pair.map_or(0, |_| 2));
            for (index, stack) in (0..).zip(&stacks) {
                assert!(column(&table.site().board, index).iter().flatten().eq(stack));
            }
        });
    }

    #[test]
    fn any_settings_that_pass_the_check_can_be_played(figures: [u8; 13], lesson in 0..3_usize) {
        let mut tuning: Tuning = postcard::from_bytes(&figures).unwrap();
        tuning.diamond_percent %= 51;
        tuning.fire_percent %= 51;
        tuning.fall_speed = tuning.fall_speed.min(tuning.soft_drop_speed);
        let lesson = Job::BOTH.get(lesson).copied();
        let settings = Settings { tuning, lesson, ..Settings::new(Seat::Two, Difficulty::Easy) };
        prop_assume!(Grunion::check(&settings).is_ok());
        mash(&settings, figures[0].into(), false, |table| assert!(table.site().built <= STAGES));
    }
}

#[test]
fn every_harbour_and_puzzle_survives_mashed_controls() {
    let harbours = (0..HARBOURS.len() as u8).map(|index| Settings::harbour(Seat::One, index));
    let puzzles = (0..PUZZLES.len() as u8).map(|index| Settings::puzzle(Seat::Two, index));
    for (seed, settings) in (0..).zip(harbours.chain(puzzles)) {
        assert_eq!(Grunion::check(&settings), Ok(()));
        mash(&settings, seed, seed % 2 == 0, |table| {
            let board = &table.site().board;
            for half in table.site().pair.iter().flat_map(Pair::halves) {
                assert!(half.altitude >= u16::from(board.height(half.column)) * ROW_HEIGHT);
            }
        });
    }
}

#[test]
fn settings_that_could_not_be_played_are_refused() {
    let good = Settings::new(Seat::One, Difficulty::Hard);
    assert_eq!(Grunion::check(&good), Ok(()));
    for bad in [
        Settings { tuning: Tuning { fall_speed: 0, ..good.tuning }, ..good },
        Settings { tuning: Tuning { fire_percent: 51, ..good.tuning }, ..good },
        Settings { lesson: Some(Job::Builder), ..good },
        Settings { mode: Mode::Harbour(HARBOURS.len() as u8), ..good },
        Settings { mode: Mode::Puzzle(PUZZLES.len() as u8), ..Settings::puzzle(Seat::One, 0) },
        Settings { mode: Mode::Bout, terms: Terms { stages: 0, ..good.terms }, ..good },
    ] {
        assert!(Grunion::check(&bad).is_err());
    }
}

fn dealt(seed: u32, offers: &Offers, pairs: usize) -> Vec<[Piece; 2]> {
    let tuning = Tuning::default();
    let mut bag = Bag::new(Rng::new(seed), &tuning);
    (0..pairs).map(|_| bag.deal(offers, &tuning)).collect()
}

#[test]
fn fire_comes_in_twos_about_one_pair_in_twenty_and_never_in_the_first_six() {
    let offers = [Some(easy(0)), None, None, None];
    let count = |pairs: &[[Piece; 2]], piece| {
        pairs.as_flattened().iter().filter(|&&dealt| dealt == piece).count()
    };
    let pairs = dealt(1, &offers, 10_000);
    assert!(pairs.iter().all(|pair| (pair[0] == Piece::Fire) == (pair[1] == Piece::Fire)));
    assert!((850..1_100).contains(&count(&pairs, Piece::Fire)));
    assert!((480..660).contains(&count(&pairs, Piece::Diamond)));
    assert!((0..200).all(|seed| count(&dealt(seed, &offers, 6), Piece::Fire) == 0));
    assert!((0..200).any(|seed| count(&dealt(seed, &offers, 7), Piece::Fire) == 2));
}

#[test]
fn the_bag_never_starves_a_material_in_demand() {
    // Nine stones are wanted, but only two planks and one cloth.
    let offers = [0, 3, 5, 0].map(|stage| Some(easy(stage)));
    let mut pieces = dealt(2, &offers, 5_000).concat();
    pieces.retain(|&piece| piece != Piece::Fire && piece != Piece::Diamond);
    for run in pieces.windows(usize::from(Tuning::default().longest_drought) + 2) {
        assert!(Material::ALL.iter().all(|&material| run.contains(&material.into())));
    }
}
