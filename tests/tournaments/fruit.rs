//! Plays Fruit Popper's computer against itself, prints Markdown tables, and fails if the game is
//! out of balance.
//!
//! `cargo run --example fruit-tournament [-- MEASURE...]`, where a measure is `levels`, `trick`,
//! `cup` or `fairness`. With none it takes all four.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use twoup::engine::{Computer, Rules, Seat, Ticks, play_out};
use twoup::games::fruit::computer::{Gardener, Level};
use twoup::games::fruit::cup::LADDER;
use twoup::games::fruit::garden::Garden;
use twoup::games::fruit::rules::{Fruit, FruitPopper, Settings};

const DUELS: u32 = 200;
const FAIRNESS_MATCHES: u32 = 1_000;
const LEVELS: [Level; 3] = [Level::EASY, Level::NORMAL, Level::HARD];

/// In percent.
pub const CLEAR_WIN: f64 = 75.0;
const EVEN: RangeInclusive<f64> = 45.0..=55.0;
/// Beyond what luck would give in [`DUELS`] matches.
pub const REAL_EDGE: f64 = 60.0;

pub const NEVER_WRONG: Level = Level { wrong_pops: false, ..Level::HARD };

fn play(settings: &Settings, levels: [Level; 2], seed: u32) -> FruitPopper {
    let mut game = FruitPopper::new(settings, seed);
    let mut players = Seat::BOTH.map(|seat| Gardener::new(&levels[seat], seat, seed));
    play_out(&mut game, &mut players, Ticks::from_seconds(3_600), |_, _| {})
        .expect("a match ends within the hour");
    game
}

/// The means of a series, from the first level's side.
#[derive(Default)]
pub struct Duel {
    /// In percent of all matches, draws included.
    pub won: f64,
    scores: [f64; 2],
    wrong_pops: f64,
    withered: f64,
    splashes: f64,
    pricks: f64,
}

/// Seeds run from 0. The levels change seats after each match, and gardens after every two.
pub fn duel(first: Level, second: Level, matches: u32) -> Duel {
    let mut duel = Duel::default();
    let share = |count: u16| f64::from(count) / f64::from(matches);
    let mut wins = 0;
    for seed in 0..matches {
        let seat = Seat::BOTH[seed as usize % 2];
        let mut levels = [second; 2];
        levels[seat] = first;
        let game = play(&Settings::on(Garden::built_in(seed as usize / 2)), levels, seed);
        let stats = game.stats()[seat];
        wins += u32::from(game.winner() == Some(seat));
        duel.scores[0] += share(game.scores()[seat]);
        duel.scores[1] += share(game.scores()[seat.other()]);
        duel.wrong_pops += share(stats.wrong_pops.0);
        duel.withered += share(stats.withered.0);
        duel.splashes += share(stats.splashes.0);
        duel.pricks += share(stats.pricks.0);
    }
    Duel { won: percent(wins, matches), ..duel }
}

fn percent(part: u32, whole: u32) -> f64 {
    f64::from(100 * part) / f64::from(whole)
}

fn mark(passed: bool) -> &'static str {
    if passed { "" } else { " MISSED" }
}

/// Prints a table of duels, and says whether the first of each pair won at least `needed` percent.
fn report_duels(pairs: &[(String, Level, Level)], needed: f64) -> bool {
    println!("| Match | Won | Mean score | Wrong pops | Withered | Splashes | Pricks |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut passed = true;
    for (title, first, second) in pairs {
        let Duel { won, scores: [one, two], wrong_pops, withered, splashes, pricks } =
            duel(*first, *second, DUELS);
        passed &= won >= needed;
        println!(
            "| {title} | {won:.1}%{} | {one:.0} to {two:.0} | {wrong_pops:.1} | {withered:.1} \
             | {splashes:.1} | {pricks:.1} |",
            mark(won >= needed)
        );
    }
    passed
}

fn levels() -> bool {
    let pairs = [
        ("Normal v Easy".into(), Level::NORMAL, Level::EASY),
        ("Hard v Normal".into(), Level::HARD, Level::NORMAL),
    ];
    report_duels(&pairs, CLEAR_WIN)
}

fn trick() -> bool {
    report_duels(&[("Hard v Hard with no wrong pops".into(), Level::HARD, NEVER_WRONG)], REAL_EDGE)
}

fn cup() -> bool {
    let rungs = LADDER.iter().skip(1).zip(&LADDER);
    let pairs =
        rungs.map(|(high, low)| (format!("{} v {}", high.name, low.name), high.level, low.level));
    report_duels(&pairs.collect::<Vec<_>>(), REAL_EDGE)
}

/// Both seats have the same level, which changes with each match.
fn fairness() -> bool {
    println!("| Garden | Decided | Seat 1 won | Tomato won | Mean score |");
    println!("| --- | --- | --- | --- | --- |");
    let mut passed = true;
    for number in 0..Garden::BUILT_IN_COUNT {
        let settings = Settings::on(Garden::built_in(number));
        let (mut decided, mut seat_one, mut tomato, mut points) = (0, 0, 0, 0);
        for (index, level) in (0..FAIRNESS_MATCHES).zip(LEVELS.into_iter().cycle()) {
            let game = play(&settings, [level; 2], number as u32 * FAIRNESS_MATCHES + index);
            points += u32::from(game.scores()[0] + game.scores()[1]);
            if let Some(winner) = game.winner() {
                decided += 1;
                seat_one += u32::from(winner == Seat::One);
                tomato += u32::from(game.sight().players[winner].fruit == Fruit::Tomato);
            }
        }
        let [seat_one, tomato] = [seat_one, tomato].map(|wins| {
            let share = percent(wins, decided);
            passed &= EVEN.contains(&share);
            format!("{share:.1}%{}", mark(EVEN.contains(&share)))
        });
        let mean = points / (2 * FAIRNESS_MATCHES);
        println!("| {} | {decided} | {seat_one} | {tomato} | {mean} |", settings.garden.name);
    }
    passed
}

pub fn main() -> ExitCode {
    type Measure = fn() -> bool;
    let measures: [(&str, Measure); 4] =
        [("levels", levels), ("trick", trick), ("cup", cup), ("fairness", fairness)];
    let asked: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = asked.iter().find(|word| measures.iter().all(|(name, _)| name != word)) {
        eprintln!("unknown measure '{unknown}'; use levels, trick, cup or fairness");
        return ExitCode::FAILURE;
    }
    let mut passed = true;
    for (name, measure) in measures {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            passed &= measure();
            println!();
        }
    }
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
