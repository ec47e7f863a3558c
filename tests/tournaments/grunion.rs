//! Plays seeded games of Grunion between two computer partners, and prints the tables that
//! `docs/grunion.md` quotes. It fails if a game is left unfinished or a report threshold no longer
//! separates the crews as it should.
//!
//! Usage: `cargo run --example grunion-tournament [-- GAMES]`

use std::process::ExitCode;

use twoup::engine::{Computer, Rules, Seat, Ticks, play_out};
use twoup::games::grunion::computer::{Level, Partner};
use twoup::games::grunion::rules::Report::{Booched, Excellent, Fine, Good, Incredible};
use twoup::games::grunion::rules::{Difficulty, Grunion, Report, Settings};

const DEFAULT_GAMES: u32 = 200;
const TIME_LIMIT: Ticks = Ticks::from_seconds(3_600);

struct Crew {
    name: &'static str,
    level: Level,
    /// The median report that it should earn at each difficulty.
    expected: [Report; 3],
}

const SLOW: Level = Level { reaction: 210, tap: 30, ..Level::PARTNER };

const CREWS: [Crew; 4] = [
    Crew { name: "As shipped", level: Level::PARTNER, expected: [Incredible; 3] },
    Crew {
        name: "Slow, half the pairs astray",
        level: Level { slip_percent: 50, ..SLOW },
        expected: [Excellent; 3],
    },
    Crew {
        name: "Ignores the order",
        level: Level { patience: Ticks::ZERO, ..Level::PARTNER },
        expected: [Good, Excellent, Excellent],
    },
    Crew {
        name: "Slow, no plan, no order",
        level: Level { slip_percent: 100, patience: Ticks::ZERO, ..SLOW },
        expected: [Fine, Fine, Booched],
    },
];

struct Outcome {
    score: u32,
    seconds: u32,
    booches: u32,
}

fn play(crew: &Crew, difficulty: Difficulty, seed: u32) -> Option<Outcome> {
    let mut game = Grunion::new(&Settings::new(Seat::One, difficulty), seed);
    let mut partners = Seat::BOTH.map(|seat| Partner::new(&crew.level, seat, seed));
    let time = play_out(&mut game, &mut partners, TIME_LIMIT, |_, _| {})?;
    let ledger = game.ledger();
    Some(Outcome {
        score: ledger.score(),
        seconds: time.whole_seconds(),
        booches: ledger.booches.into(),
    })
}

fn percentile(outcomes: &[Outcome], percent: usize, figure: fn(&Outcome) -> u32) -> u32 {
    let mut figures: Vec<u32> = outcomes.iter().map(figure).collect();
    figures.sort_unstable();
    figures.get(figures.len() * percent / 100).copied().unwrap_or(0)
}

/// Prints one row of the table, and says whether it is as it should be.
fn report(crew: &Crew, difficulty: Difficulty, games: u32) -> bool {
    let outcomes: Vec<Outcome> =
        (0..games).filter_map(|seed| play(crew, difficulty, seed)).collect();
    let [low, median, high] = [10, 50, 90].map(|at| percentile(&outcomes, at, |game| game.score));
    let reports = Report::ALL.map(|report| {
        outcomes.iter().filter(|game| Report::of(game.score) == report).count().to_string()
    });
    println!(
        "| {} | {} | {} | {} s | {} | {low} / {median} / {high} | {} |",
        crew.name,
        difficulty.name(),
        outcomes.len(),
        percentile(&outcomes, 50, |game| game.seconds),
        outcomes.iter().map(|game| game.booches).sum::<u32>(),
        reports.join(" | "),
    );
    outcomes.len() == games as usize && Report::of(median) == crew.expected[difficulty as usize]
}

fn main() -> ExitCode {
    let games = match std::env::args().nth(1).map(|games| games.parse()) {
        None => DEFAULT_GAMES,
        Some(Ok(games @ 1..)) => games,
        Some(_) => {
            eprintln!("GAMES must be a whole number from 1");
            return ExitCode::FAILURE;
        }
    };
    let reports = Report::ALL.map(Report::word).join(" | ");
    println!(
        "| Crew | Difficulty | Finished | Median time | Booches | Score, 10% / 50% / 90% | {reports} |"
    );
    println!("|{}", " --- |".repeat(6 + Report::ALL.len()));
    let mut passed = true;
    for crew in &CREWS {
        for difficulty in Difficulty::ALL {
            passed &= report(crew, difficulty, games);
        }
    }
    if passed {
        ExitCode::SUCCESS
    } else {
        eprintln!("a game was left unfinished, or a crew's median report is not the expected one");
        ExitCode::FAILURE
    }
}
