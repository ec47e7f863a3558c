//! Every garden, level and extra, the lengths of match, the mouse, and each way to lose a plant.

use twoup::engine::{Buttons, Controls, Seat};
use twoup::games::fruit::computer::Level;
use twoup::games::fruit::garden::Garden;
use twoup::games::fruit::rules::{Event, Extras, FruitPopper, Settings};

use crate::takes::{Hand, Takes, computer, masher, variant};

/// The fruits, every tile, and a few numbers that mean nothing.
const TARGETS: std::ops::Range<u16> = 0..230;
const LEVELS: [Level; 3] = [Level::EASY, Level::NORMAL, Level::HARD];

fn observe(_: &FruitPopper, events: &[Event]) -> Vec<String> {
    let name = |event: &Event| match event {
        Event::Lost { cause, .. } => variant(cause),
        Event::MatchOver { winner } => format!("won by {winner:?}"),
        Event::Pricked { towards, .. } => format!("pushed {towards:?}"),
        other => variant(other),
    };
    events.iter().map(name).collect()
}

fn short(garden: usize) -> Settings {
    Settings { seconds: 10, ..Settings::on(Garden::built_in(garden)) }
}

fn hard(seat: Seat, seed: u32) -> Hand<FruitPopper> {
    computer(&Level::HARD, seat, seed)
}

/// Takes a fruit, and then stands still.
fn idle(_: Seat, _: u32) -> Hand<FruitPopper> {
    let mut ticks = 0;
    Box::new(move |_| {
        ticks += 1;
        Controls::holding(if ticks == 30 { Buttons::A } else { Buttons::empty() })
    })
}

pub fn takes() -> Takes<FruitPopper> {
    let mut takes = Takes::new(observe);
    let things = "Jackpot Splashed Swatted SuddenDeath Rotted Withered Uprooted Stolen Eaten";
    takes.require(things.split(' ').map(String::from));
    for garden in 0..Garden::BUILT_IN_COUNT {
        let settings = Settings { characters: [1, garden as u8 % 7 + 2], ..short(garden) };
        let level = &LEVELS[garden % LEVELS.len()];
        takes.scene(&format!("GDN{garden}_"), 4, &settings, |seat, seed| {
            computer(level, seat, seed)
        });
    }
    for (name, seconds, extras) in [
        ("FLIES", 30, Extras { flies: true, ..Extras::NONE }),
        ("LOCUST", 55, Extras { locusts: true, ..Extras::NONE }),
        ("GOLDEN", 20, Extras { golden_fruit: true, ..Extras::NONE }),
        ("EXTRAS", 80, Extras::ALL),
    ] {
        takes.scene(name, 20, &Settings { seconds, extras, ..short(6) }, |seat, seed| {
            computer(&LEVELS[seat as usize + 1], seat, seed)
        });
    }
    let brawler = Level { temper: 100, ..Level::HARD };
    takes.scene("BRAWL", 10, &Settings { seconds: 20, ..short(7) }, |seat, seed| {
        computer(&brawler, seat, seed)
    });
    takes.scene("BEST3_", 4, &Settings { best_of: 3, head_start: [2, 0], ..short(1) }, hard);
    takes.scene("BEST5_", 4, &Settings { best_of: 5, head_start: [0, 30], ..short(2) }, hard);
    takes.scene("IDLE", 4, &Settings { extras: Extras::ALL, ..short(0) }, idle);
    let wild = Settings { seconds: 30, extras: Extras::ALL, ..short(3) };
    takes.scene("MOUSE", 10, &wild, |seat, seed| masher(TARGETS, seat, seed));
    takes.scene("KEYS", 10, &wild, |seat, seed| masher(0..0, seat, seed));
    let own = Garden::from_text(include_bytes!("../gardens/1/UTF8.GDN")).unwrap();
    takes.scene("OWN", 2, &Settings::on(own), hard);
    let map = Garden::from_map(include_bytes!("../gardens/1/CP437.MAP")).unwrap();
    takes.scene("MAP", 2, &Settings::on(map), hard);
    takes
}
