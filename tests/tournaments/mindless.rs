//! Plays the Mindless computer levels against each other and prints a Markdown table.
//!
//! `cargo run --example mindless-tournament`

use twoup::engine::{Computer, Rules, Seat, TICKS_PER_SECOND, Ticks, play_out};
use twoup::games::mindless::computer::{Level, Mind};
use twoup::games::mindless::rules::{Mindless, Settings};

pub const GAMES: u32 = 500;
pub const BOARDS: [(u8, u8); 3] = [(6, 6), (10, 6), (25, 12)];
pub const PAIRINGS: [[Level; 2]; 2] = [[Level::Medium, Level::Easy], [Level::Hard, Level::Medium]];

/// From the point of view of the first level.
#[derive(Default)]
pub struct Standing {
    pub wins: u32,
    draws: u32,
    points: [i32; 2],
    ticks: u32,
}

/// Seeds run from 0, and the two levels take turns to start.
pub fn tournament(levels: [Level; 2], settings: Settings) -> Standing {
    let mut standing = Standing::default();
    for seed in 0..GAMES {
        let starter = Seat::BOTH[seed as usize % 2];
        let mut game = Mindless::new(&Settings { starter, ..settings }, seed);
        let mut minds = Seat::BOTH.map(|seat| Mind::new(&levels[seat], seat, seed));
        let played = play_out(&mut game, &mut minds, Ticks::from_seconds(3_600), |_, _| {});
        standing.ticks += played.expect("a match ends within the hour").0;
        standing.wins += u32::from(game.table().leader() == Some(Seat::One));
        standing.draws += u32::from(game.table().leader().is_none());
        for seat in Seat::BOTH {
            standing.points[seat] += game.table().players[seat].score;
        }
    }
    standing
}

pub fn main() {
    println!("| Board | Match | Won | Drawn | Mean score | Mean length |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (width, height) in BOARDS {
        for levels in PAIRINGS {
            let standing = tournament(levels, Settings { width, height, ..Settings::default() });
            let mean = |total: f64| total / f64::from(GAMES);
            let [one, two] = standing.points.map(|points| mean(points.into()));
            println!(
                "| {width} x {height} | {} v {} | {:.1}% | {:.1}% | {one:.1} to {two:.1} | {:.0} s |",
                levels[0].name(),
                levels[1].name(),
                mean(standing.wins.into()) * 100.0,
                mean(standing.draws.into()) * 100.0,
                mean((standing.ticks / TICKS_PER_SECOND).into()),
            );
        }
    }
}
