//! Plays seeded games of Grunion between lazy players, models of people and computer partners, and
//! prints the tables that `docs/grunion.md` quotes. It fails if a crew misses what it must earn.
//!
//! Usage: `cargo run --example grunion-tournament [-- GAMES [blind|guess|crews|chains|voyage]]`

#[path = "grunion/crews.rs"]
mod crews;
#[path = "grunion/guesser.rs"]
mod guesser;

use std::process::ExitCode;

use crews::{EXPERT, NEWCOMER, PRACTISED, Player, Playing};
use guesser::Manner;
use twoup::engine::{Computer, Events, Rules, Seat, Ticks};
use twoup::games::grunion::computer::Level;
use twoup::games::grunion::rules::Difficulty::{Easy, Hard};
use twoup::games::grunion::rules::Report::{Excellent, Fine, Good, Incredible};
use twoup::games::grunion::rules::{
    Award, DAWDLE_COST, Difficulty, Grunion, HARBOURS, Ledger, Report, Settings, Timing,
};

const DEFAULT_GAMES: u32 = 200;
const TIME_LIMIT: u32 = Ticks::from_seconds(3_600).0;
/// A game is stopped once its removal queue is more than a perfect game earns without diamonds.
const HOPELESS_QUEUE: u32 = 1_350;

/// A table's name, and what prints it and says whether it is as it must be.
type Table = (&'static str, fn(u32) -> bool);
const TABLES: [Table; 5] = [
    ("blind", blind),
    ("guess", guessers),
    ("crews", crews),
    ("chains", chains),
    ("voyage", voyage),
];

/// One crew's games, each with its length in seconds.
struct Games(Vec<(Grunion, u32)>);

impl Games {
    /// The architect comes first in `crew`.
    fn play(crew: [Player; 2], settings: &Settings, count: u32) -> Self {
        let play = |seed| {
            let mut game = Grunion::new(settings, seed);
            let mut players = Seat::BOTH.map(|seat| Playing::new(&crew[seat], seat, seed));
            let (mut events, mut time) = (Events::default(), 0);
            while !game.site().has_ended() && time < TIME_LIMIT {
                let [architect, builder] = &mut players;
                events.clear();
                game.tick([architect.think(game.site()), builder.think(game.site())], &mut events);
                time += 1;
                if time % 256 == 0 && game.ledger().removal_queue() > HOPELESS_QUEUE {
                    break;
                }
            }
            (game, Ticks(time).whole_seconds())
        };
        Self((0..count).map(play).collect())
    }

    fn standard(crew: [Player; 2], difficulty: Difficulty, count: u32) -> Self {
        Self::play(crew, &Settings::new(Seat::One, difficulty), count)
    }

    fn percentile(&self, percent: usize, figure: fn(&(Grunion, u32)) -> u32) -> u32 {
        let mut figures: Vec<u32> = self.0.iter().map(figure).collect();
        figures.sort_unstable();
        figures[figures.len() * percent / 100]
    }

    fn score(&self, percent: usize) -> u32 {
        self.percentile(percent, |(game, _)| game.ledger().score())
    }

    fn seconds(&self) -> u32 {
        self.percentile(50, |&(_, seconds)| seconds)
    }

    fn median(&self) -> Report {
        Report::of(self.score(50))
    }

    fn count(&self, test: impl Fn(&Grunion) -> bool) -> usize {
        self.0.iter().filter(|(game, _)| test(game)).count()
    }

    fn finished(&self) -> usize {
        self.count(|game| game.site().is_complete())
    }

    fn earning(&self, report: Report) -> usize {
        self.count(|game| game.ledger().report() >= report)
    }

    /// The percentage of clears after the first in each band, from Supreme to Booched.
    fn bands(&self) -> Vec<usize> {
        let clears = self.0.iter().flat_map(|(game, _)| game.ledger().clears().iter().skip(1));
        let timings: Vec<Timing> = clears.map(|clear| clear.timing).collect();
        let bands = Timing::BANDS.map(|(_, band)| band).into_iter().chain([Timing::Booched]);
        let count = |band| timings.iter().filter(|&&timing| timing == band).count();
        bands.map(|band| (100 * count(band) + timings.len() / 2) / timings.len().max(1)).collect()
    }

    fn print(&self, crew: &str, difficulty: Difficulty) {
        let [low, median, high] = [10, 50, 90].map(|percent| self.score(percent));
        println!(
            "| {crew} | {} | {} | {} s | {low} / {median} / {high} | {} | {} | {} |",
            difficulty.name(),
            self.finished(),
            self.seconds(),
            self.median().word(),
            self.earning(Excellent),
            self.earning(Incredible),
        );
    }
}

fn print_heading(columns: &str) {
    println!("\n| {columns} |\n|{}", " --- |".repeat(columns.split('|').count()));
}

const COLUMNS: &str = "Crew | Difficulty | Finished | Median time | Score, 10% / 50% / 90% \
    | Median | Excellent or better | Incredible";

fn require(holds: bool, what: &str) -> bool {
    if !holds {
        eprintln!("missed: {what}");
    }
    holds
}

/// The builder has no delay at all. Every patience must pass, and the row shows the best.
fn blind(count: u32) -> bool {
    print_heading(COLUMNS);
    let mut passed = true;
    for difficulty in Difficulty::ALL {
        for millis in [350, 1_000, 2_000] {
            let tries = [Ticks::ZERO, Ticks::from_seconds(45), Ticks(u32::MAX)].map(|patience| {
                let builder = Player::Computer(Level { reaction: 0, tap: 0, patience, ..EXPERT });
                let crew = [Player::Blind(Ticks::from_millis(millis)), builder];
                Games::standard(crew, difficulty, count)
            });
            let is_poor = |games: &Games| {
                games.median() <= Fine && games.earning(Excellent) * 20 <= count as usize
            };
            let best = tries.iter().max_by_key(|games| games.score(50)).expect("there are three");
            best.print(&format!("Blind, {} s a pair", f64::from(millis) / 1e3), difficulty);
            passed &= require(tries.iter().all(is_poor), "a blind architect does badly");
        }
    }
    passed
}

fn guessers(count: u32) -> bool {
    let rows = [
        ("1 click a second", Manner::Heedless, 70),
        ("4.7 clicks a second", Manner::Heedless, 15),
        ("10 clicks a second", Manner::Heedless, 7),
        ("as each rest ends", Manner::Patient, 2),
        ("7 keys a second", Manner::Keys, 10),
    ];
    print_heading(COLUMNS);
    let mut passed = true;
    for (name, manner, pace) in rows {
        for difficulty in Difficulty::ALL {
            let crew = [Player::Computer(Level::PARTNER), Player::Guesser(manner, Ticks(pace))];
            let games = Games::standard(crew, difficulty, count);
            games.print(&format!("Guesser, {name}"), difficulty);
            let is_poor = games.median() <= Good && games.earning(Excellent) * 20 <= count as usize;
            passed &= require(is_poor, "a builder who guesses does badly");
        }
    }
    passed
}

fn crews(count: u32) -> bool {
    use Player::{Computer, PinFollower};
    type Requirement = fn(&Games, Difficulty) -> bool;
    let newcomer: Requirement = |games, difficulty| {
        let spread = games.bands().iter().filter(|&&percent| percent >= 5).count();
        difficulty != Easy || (games.median() == Good && games.seconds() <= 300 && spread >= 4)
    };
    let rows: [(&str, [Player; 2], Requirement); 6] = [
        ("Pin follower", [Computer(Level::SHIPWRIGHT), PinFollower], |it, _| it.median() <= Good),
        ("Newcomer as architect", [NEWCOMER, Level::PARTNER].map(Computer), newcomer),
        ("Newcomer as builder", [Level::PARTNER, NEWCOMER].map(Computer), newcomer),
        ("Two deckhands", [Computer(Level::DECKHAND); 2], |it, _| it.median() >= Good),
        ("Two mates", [Computer(Level::PARTNER); 2], |it, _| it.median() >= Excellent),
        ("Expert planners", [Computer(EXPERT); 2], |it, _| {
            it.earning(Incredible) * 2 >= it.0.len()
        }),
    ];
    print_heading(COLUMNS);
    let (mut passed, mut spreads) = (true, Vec::new());
    for (name, crew, requirement) in rows {
        for difficulty in Difficulty::ALL {
            let games = Games::standard(crew, difficulty, count);
            games.print(name, difficulty);
            passed &= require(games.finished() == games.0.len(), "every game is finished");
            passed &= require(requirement(&games, difficulty), name);
            if difficulty == Easy {
                spreads.push((name, games.bands()));
            }
        }
    }
    print_heading("Clears on Easy | Supreme | Awesome | Great | Good | Okay | Poor | Booched");
    for (name, bands) in spreads {
        let cells: Vec<String> = bands.iter().map(|percent| format!("{percent}%")).collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
    passed
}

/// This table demands nothing. It shows what the designer's scoring makes of laying a chain first.
fn chains(count: u32) -> bool {
    print_heading(
        "Crew on Hard | Supreme clears | Timing points | Slow start | Mean score | Median",
    );
    for (pace, slip_percent) in [("Practised", 10), ("Careless", 30)] {
        for (manner, stockpile) in [("clears as it goes", 0), ("lays three first", 3)] {
            let architect = Level { stockpile, slip_percent, ..PRACTISED };
            let crew = [architect, Level { reaction: 70, ..architect }].map(Player::Computer);
            let games = Games::standard(crew, Hard, count);
            let mean = |figure: fn(&Ledger) -> u32| {
                games.0.iter().map(|(game, _)| figure(game.ledger())).sum::<u32>() / count
            };
            println!(
                "| {pace}, {manner} | {}% | {} | -{} | {} | {} |",
                games.bands()[0],
                mean(|it| it.clears().iter().map(|clear| clear.timing.points()).sum()),
                mean(|it| it.dawdles() * DAWDLE_COST),
                mean(Ledger::score),
                games.score(50),
            );
        }
    }
    true
}

fn voyage(count: u32) -> bool {
    use Player::{Blind, Computer, Guesser};
    print_heading(
        "Harbour | Blind and mate | Mate and guesser | Newcomer and mate | Two mates | Two shipwrights",
    );
    let (mate, shipwright) = (Computer(Level::PARTNER), Computer(Level::SHIPWRIGHT));
    let crews = [
        [Blind(Ticks::from_seconds(1)), mate],
        [mate, Guesser(Manner::Heedless, Ticks(15))],
        [Computer(NEWCOMER), mate],
        [mate; 2],
        [shipwright; 2],
    ];
    let mut passed = true;
    for (index, harbour) in (0..).zip(&HARBOURS) {
        let settings = Settings::harbour(Seat::One, index);
        let winners = crews.map(|crew| {
            let games = Games::play(crew, &settings, count);
            Award::ALL.map(|award| games.count(|game| game.award() >= Some(award)) as u32)
        });
        let cells = winners.map(|[bronze, silver, gold]| format!("{bronze} / {silver} / {gold}"));
        println!("| {} | {} |", harbour.name, cells.join(" | "));
        let [[.., blind_gold], [.., guessed_gold], _, [finished, ..], [.., gold]] = winners;
        let is_fair = blind_gold.max(guessed_gold) * 20 <= count
            && finished * 2 >= count
            && gold * 2 >= count;
        passed &= require(is_fair, harbour.name);
    }
    passed
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let count = arguments.next().map_or(Ok(DEFAULT_GAMES), |games| games.parse());
    let wanted = arguments.next();
    let is_wanted = |table: &&Table| wanted.as_ref().is_none_or(|wanted| wanted == table.0);
    let tables: Vec<&Table> = TABLES.iter().filter(is_wanted).collect();
    let (Ok(count @ 1..), false) = (count, tables.is_empty()) else {
        eprintln!(
            "GAMES is a whole number from 1; a table is blind, guess, crews, chains or voyage"
        );
        return ExitCode::FAILURE;
    };
    let failures = tables.iter().filter(|(_, print)| !print(count)).count();
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
