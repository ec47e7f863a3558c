//! Every size of board, level and special tile, and each setting at its ends.

use twoup::engine::{Buttons, Controls, Rng, Rules, Seat};
use twoup::games::mindless::Mindless;
use twoup::games::mindless::computer::Level;
use twoup::games::mindless::rules::settings::{HEIGHTS, Tuning, WIDTHS};
use twoup::games::mindless::rules::{Event, Face, PeekCost, Phase, Settings, Spot};

use crate::takes::{Hand, Takes, computer, masher, variant};

fn observe(game: &Mindless, events: &[Event]) -> Vec<String> {
    let name = |event: &Event| match event {
        Event::Began(Phase::Showing(_, Face::Icon(_))) => "Icon".into(),
        Event::Began(Phase::Showing(_, special)) => format!("{special:?}"),
        Event::Began(phase @ (Phase::Drawing { .. } | Phase::Looking(_))) => format!("{phase:?}"),
        Event::Began(phase) => variant(phase),
        Event::Found { omen, .. } => format!("found {omen:?}"),
        other => variant(other),
    };
    let ending = game.is_over().then(|| format!("won by {:?}", game.table().leader()));
    events.iter().map(name).chain(ending).collect()
}

/// Clicks on tiles at random, as fast as they turn.
fn clicker(seat: Seat, seed: u32) -> Hand<Mindless> {
    let (mut rng, mut has_clicked) = (Rng::new(!seed ^ u32::from(seat.number())), false);
    Box::new(move |game| {
        let table = game.table();
        has_clicked = !has_clicked && table.turn == seat && table.phase == Phase::Choosing;
        match table.tiles.pick(&mut rng).filter(|_| has_clicked) {
            Some(cell) => Controls::holding(Buttons::A).aiming(Spot::Tile(cell).target()),
            None => Controls::IDLE,
        }
    })
}

/// Five rounds, with next to no time for looking and turning.
fn brisk() -> Settings {
    let usual = Settings::default();
    let tuning = Tuning {
        look: 2,
        wipe: 2,
        draw: 2,
        flip: 1,
        show: 1,
        find: 1,
        flight: 2,
        shuffle: 2,
        handover: 1,
        ..usual.tuning
    };
    Settings { round_limit: Some(5), tuning, ..usual }
}

pub fn takes() -> Takes<Mindless> {
    let mut takes = Takes::new(observe);
    let things = ["Hunter(Good)", "Hunter(Bad)", "Shuffler", "Peeked", "Refused", "won by None"];
    takes.require(things.map(String::from));
    for (width, height) in WIDTHS.flat_map(|width| HEIGHTS.map(move |height| (width, height))) {
        let settings = Settings { width, height, tries: 2, ..brisk() };
        takes.scene(&format!("{width:02}X{height:02}_"), 1, &settings, clicker);
    }
    let short = Settings { round_limit: Some(5), ..Settings::default() };
    for (name, level) in ["EASY", "MEDIUM", "HARD"].into_iter().zip(Level::ALL) {
        takes.scene(name, 3, &short, |seat, seed| computer(&level, seat, seed));
    }
    let crowded = Settings { good_hunters: 25, bad_hunters: 25, shufflers: 25, ..brisk() };
    let bare = Settings { good_hunters: 0, bad_hunters: 0, shufflers: 0, ..brisk() };
    for (name, settings) in [
        ("CROWD", Settings { width: 25, height: 12, tries: 9, ..crowded }),
        ("BARE", Settings { tries: 1, starter: Seat::Two, ..bare }),
        ("NOLIM", Settings { width: 6, round_limit: None, ..brisk() }),
        ("LONG", Settings { width: 25, height: 12, tries: 1, round_limit: Some(99), ..brisk() }),
        ("RICH", Settings { good_points: 99, bad_points: 99, ..brisk() }),
        ("POOR", Settings { good_points: 0, bad_points: 0, ..brisk() }),
    ] {
        takes.scene(name, 3, &settings, clicker);
    }
    for (name, targets, peek_cost, peek_points, peek_time) in
        [("MOUSE", 0..230, PeekCost::Try, 99, 1), ("KEYS", 0..0, PeekCost::Turn, 0, 7)]
    {
        let settings = Settings { peek_cost, peek_points, peek_time, ..brisk() };
        takes.scene(name, 10, &settings, |seat, seed| masher(targets.clone(), seat, seed));
    }
    takes
}
