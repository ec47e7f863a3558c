//! Plays Fruit Popper's computer against itself, models of people and lazy players, prints Markdown
//! tables, and fails if the game is out of balance.
//!
//! `cargo run --example fruit-tournament [-- MEASURE...]`. With no measure it takes them all.

#[path = "fruit/players.rs"]
pub mod players;
#[path = "fruit/series.rs"]
pub mod series;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use players::{CLUMSY, Entrant, ORDINARY, play, step};
use series::{Series, percent, settings};
use twoup::games::fruit::challenges::{CHALLENGES, Challenge, TARGET_LEVEL};
use twoup::games::fruit::computer::{Level, STEPS};
use twoup::games::fruit::cup::{CUPS, LADDER};
use twoup::games::fruit::garden::Garden;
use twoup::games::fruit::rules::{Counted, Party};

const GARDENS: usize = Garden::BUILT_IN_COUNT;
/// Ten in each seat of each garden.
const DUELS: u32 = 20 * GARDENS as u32;
const SHORT_DUELS: u32 = 6 * GARDENS as u32;
const FAIRNESS_MATCHES: u32 = 1_000;
const UNEVEN_MATCHES: u32 = 300;
const CHALLENGE_TRIES: u32 = 40;

// In percent.
pub const CLIMBABLE: RangeInclusive<f64> = 60.0..=85.0;
const EVEN: RangeInclusive<f64> = 45.0..=55.0;
pub const REAL_EDGE: RangeInclusive<f64> = 60.0..=100.0;
const BETTER_WINS: RangeInclusive<f64> = 65.0..=100.0;
pub const HOPELESS: RangeInclusive<f64> = 0.0..=10.0;
/// A bully also pops and spoils what lies in its way, so it is a nuisance with a chance.
const LOSING: RangeInclusive<f64> = 0.0..=25.0;

/// In Party's figures the better player is this many steps higher.
const BETTER_BY: u8 = 2;
pub const CHILDS_PACE: RangeInclusive<f64> = 8.0..=12.0;
pub const NEVER_WRONG: Level = Level { wrong_pops: false, ..Level::HARD };

/// Words figures, and remembers whether any was off its target.
#[derive(Default)]
struct Judge {
    has_missed: bool,
}

impl Judge {
    fn mark(&mut self, passed: bool) -> &'static str {
        self.has_missed |= !passed;
        if passed { "" } else { " MISSED" }
    }

    fn share(&mut self, share: f64, target: RangeInclusive<f64>) -> String {
        format!("{share:.0}%{}", self.mark(target.contains(&share)))
    }

    fn gain(&mut self, before: f64, after: f64, least: f64) -> String {
        format!("{before:.1} to {after:.1}{}", self.mark(after >= least * before))
    }
}

fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

/// A round is two minutes.
pub fn pops_a_minute(series: &Series) -> f64 {
    series.mean(series.scores[0]) / 2.0
}

fn ladder(judge: &mut Judge) {
    heading(&["Level", "Pops a minute", "Beats the level below", "Clumsy wins", "Ordinary wins"]);
    let mut by_garden = [Series::default(); GARDENS];
    for number in 1..=STEPS {
        let (pair, mut series) = ([step(number), step(1.max(number - 1))], Series::default());
        for (garden, total) in by_garden.iter_mut().enumerate() {
            let (settings, before) = (settings(garden, Party::NONE), series.wins);
            let games = DUELS / GARDENS as u32;
            let first_seed = u32::from(number) * DUELS + garden as u32 * games;
            (0..games).for_each(|game| series.add(&settings, pair, first_seed + game));
            if number > 1 {
                (total.wins, total.matches) =
                    (total.wins + series.wins - before, total.matches + games);
            }
        }
        let pace = pops_a_minute(&series);
        let mark = judge.mark(number > 1 || CHILDS_PACE.contains(&pace));
        let won = if number > 1 { judge.share(series.won(), CLIMBABLE) } else { String::new() };
        let [clumsy, ordinary] = [CLUMSY, ORDINARY]
            .map(|it| Series::everywhere(Party::NONE, [it, step(number)], SHORT_DUELS).won());
        let beatable = judge.mark(number > 1 || REAL_EDGE.contains(&clumsy));
        println!(
            "| {number} | {pace:.0}{mark} | {won} | {clumsy:.0}%{beatable} | {ordinary:.0}% |"
        );
    }
    let shares = by_garden.map(|series| judge.share(series.won(), CLIMBABLE));
    println!("\nThe higher step's wins in each garden: {}", shares.join(", "));
}

fn lazy(judge: &mut Judge) {
    heading(&["Match", "Won in Classic", "Won in Party"]);
    let [hard, honest] = [Level::HARD, NEVER_WRONG].map(Entrant::Computer);
    let duels = [
        ("The best against itself with no wrong pops", [hard, honest], REAL_EDGE),
        ("Ordinary against clumsy", [ORDINARY, CLUMSY], REAL_EDGE),
        ("Masher against ordinary", [Entrant::Masher, ORDINARY], HOPELESS),
        ("Bully against ordinary", [Entrant::Bully, ORDINARY], LOSING),
    ];
    for (title, pair, target) in duels {
        let [classic, party] = [Party::NONE, Party::ALL]
            .map(|it| judge.share(Series::everywhere(it, pair, SHORT_DUELS).won(), target.clone()));
        println!("| {title} | {classic} | {party} |");
    }
}

fn cup(judge: &mut Judge) {
    heading(&["Beats the rival before", CUPS[0].name, CUPS[1].name, CUPS[2].name]);
    for (rung, rival) in LADDER.iter().enumerate().skip(1) {
        let shares = CUPS.each_ref().map(|cup| {
            let pair = [rung, rung - 1].map(|rung| Entrant::Computer(cup.level_on(rung)));
            judge.share(Series::everywhere(Party::NONE, pair, 2 * SHORT_DUELS).won(), 55.0..=95.0)
        });
        println!("| {} | {} |", rival.name, shares.join(" | "));
    }
}

/// Equals at every step in turn, and then pairs that differ.
fn gardens(judge: &mut Judge) {
    heading(&[
        "Garden",
        "Pricks and splashes",
        "Lead changes",
        "Better player wins",
        "Seat 1 wins",
        "Tomato wins",
    ]);
    for garden in 0..GARDENS {
        let series = |party, matches: u32, gap: u8| {
            let (settings, mut series) = (settings(garden, party), Series::default());
            for number in 0..matches {
                let lower = 1 + (number / 2 % u32::from(STEPS - gap)) as u8;
                series.add(
                    &settings,
                    [step(lower + gap), step(lower)],
                    garden as u32 * matches + number,
                );
            }
            series
        };
        let modes = [Party::NONE, Party::ALL].map(|party| series(party, FAIRNESS_MATCHES, 0));
        let [classic, party] = &modes;
        let clashes = judge.gain(classic.mean(classic.clashes), party.mean(party.clashes), 2.0);
        let leads =
            judge.gain(classic.mean(classic.lead_changes), party.mean(party.lead_changes), 1.5);
        let better = judge.share(series(Party::ALL, UNEVEN_MATCHES, BETTER_BY).won(), BETTER_WINS);
        let seats =
            modes.map(|it| judge.share(percent(it.seat_one_wins, it.decided), EVEN)).join(", ");
        let fruits =
            modes.map(|it| judge.share(percent(it.tomato_wins, it.decided), EVEN)).join(", ");
        let name = Garden::built_in(garden).name;
        println!("| {name} | {clashes} | {leads} | {better} | {seats} | {fruits} |");
    }
}

/// The scores of a clumsy person, an ordinary one and an expert, each from lowest to highest.
pub fn attempts(challenge: &Challenge, tries: u32) -> [Vec<u16>; 3] {
    let mut settings = challenge.settings(0);
    let counted = challenge.trial.counted;
    if counted == Counted::Pricks {
        settings.party_figures.immunity = settings.figures.immunity;
        // The computer hunts only a rival whom it can rob, so here the target always leads.
        (settings.party.crown, settings.head_start[1]) = (true, 250);
        (settings.party_figures.crown_rest.0, settings.party_figures.loot) = (1, 3);
    }
    let briefed = |level| match counted {
        Counted::Pops | Counted::Pricks => level,
        Counted::CleanPops => Level { wrong_pops: false, ..level },
        Counted::Spoiled => Level { spite: 200, ..level },
    };
    [CLUMSY, ORDINARY, Entrant::Computer(Level::HARD)].map(|mut entrant| {
        if let Entrant::Computer(level) | Entrant::Person { level, .. } = &mut entrant {
            *level = briefed(*level);
        }
        let pair = [entrant, Entrant::Computer(TARGET_LEVEL)];
        let mut scores: Vec<u16> = (0..tries)
            .map(|seed| challenge.trial.score(&play(&settings, pair, seed).game.stats()[0]))
            .collect();
        scores.sort_unstable();
        scores
    })
}

/// Each medal must be within its player's reach, and the next one not a matter of course.
fn challenges(judge: &mut Judge) {
    heading(&["Challenge", "Bronze, silver, gold", "Clumsy", "Ordinary", "Expert"]);
    for challenge in &CHALLENGES {
        let marks = challenge.trial.marks;
        let mut cells = Vec::new();
        for (medal, scores) in attempts(challenge, CHALLENGE_TRIES).into_iter().enumerate() {
            let (median, best) = (scores[scores.len() / 2], scores[scores.len() - 1]);
            let fits =
                best >= marks[medal] && marks.get(medal + 1).is_none_or(|&next| median < next);
            cells.push(format!("{median} ({best}){}", judge.mark(fits)));
        }
        let [bronze, silver, gold] = marks;
        println!("| {} | {bronze}, {silver}, {gold} | {} |", challenge.name, cells.join(" | "));
    }
}

pub fn main() -> ExitCode {
    type Measure = fn(&mut Judge);
    // Each with its other names.
    let measures: [(&[&str], Measure); 5] = [
        (&["ladder", "levels"], ladder),
        (&["lazy", "trick"], lazy),
        (&["cup"], cup),
        (&["gardens", "fairness"], gardens),
        (&["challenges"], challenges),
    ];
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let is_known = |word: &str| measures.iter().any(|(names, _)| names.contains(&word));
    if let Some(unknown) = asked.iter().find(|word| !is_known(word)) {
        eprintln!("unknown measure '{unknown}'; use ladder, lazy, cup, gardens or challenges");
        return ExitCode::FAILURE;
    }
    let mut judge = Judge::default();
    for (names, measure) in measures {
        if asked.is_empty() || asked.iter().any(|word| names.contains(&word.as_str())) {
            measure(&mut judge);
            println!();
        }
    }
    if judge.has_missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
