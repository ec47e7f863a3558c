//! Plays the matches behind Mindless's balance figures and prints them as Markdown tables.
//!
//! `cargo run --example mindless-tournament [SEEDS] [fairness|peeks|ladder|levels|solo|handicap]`

use twoup::engine::{Buttons, Computer, Controls, Events, Rules, Seat, Ticks, play_out};
use twoup::games::mindless::computer::{Habit, Level, Mind, Talent, Trick};
use twoup::games::mindless::rivals::LADDER;
use twoup::games::mindless::rules::{Face, Mindless, Omen, PeekCost, Phase, Preset, Settings};

/// A model of a person: a few tiles from the look, a short memory, and slips.
pub const PERSON: Talent = Talent {
    capacity: 7,
    glance: 50,
    search: 3,
    spotting: 50,
    forgetting: 10,
    slips: 15,
    habit: Habit::Everything,
    trick: Trick::None,
};
pub const SHARP_EYED: Talent = Talent { spotting: 100, ..PERSON };
pub const PRACTISED: Talent =
    Talent { capacity: 12, glance: 30, spotting: 90, forgetting: 5, slips: 8, ..PERSON };
pub const CHILD: Talent = Talent {
    capacity: 3,
    glance: 100,
    search: 8,
    spotting: 20,
    forgetting: 30,
    slips: 30,
    ..PERSON
};

/// Lazy: takes the good hunter, turns the shuffler, avoids the bad hunter and clicks at random.
pub const SPOTTER: Talent = Talent {
    spotting: 100,
    forgetting: 0,
    slips: 0,
    habit: Habit::Specials,
    trick: Trick::Shuffles,
    ..PERSON
};
/// Lazy: remembers nothing, and peeks in every turn that it can.
pub const PEEKER: Talent = Talent { habit: Habit::Nothing, trick: Trick::Peeks, ..PERSON };

/// Shares of the matches, as percentages, and means. The first player is the one who wins or loses.
#[derive(Debug, Default)]
pub struct Standing {
    pub won: f64,
    pub lost: f64,
    pub scores: [f64; 2],
    pub seconds: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    FirstPlayer,
    Alternating,
}

fn minds(talents: [Talent; 2], seed: u32) -> [Mind; 2] {
    Seat::BOTH.map(|seat| Mind::with(talents[seat], seat, seed))
}

fn finish(game: &mut Mindless, minds: &mut [Mind; 2]) -> Ticks {
    play_out(game, minds, Ticks::from_seconds(3_600), |_, _| {}).expect("it ends within the hour")
}

/// Seeds run from 0.
pub fn tournament(talents: [Talent; 2], settings: Settings, start: Start, seeds: u32) -> Standing {
    let (mut standing, share) = (Standing::default(), 1.0 / f64::from(seeds));
    for seed in 0..seeds {
        let starter = Seat::BOTH[usize::from(start == Start::Alternating && seed % 2 == 1)];
        let mut game = Mindless::new(&Settings { starter, ..settings }, seed);
        standing.seconds +=
            f64::from(finish(&mut game, &mut minds(talents, seed)).0) / 70.0 * share;
        match game.table().leader() {
            Some(Seat::One) => standing.won += 100.0 * share,
            Some(Seat::Two) => standing.lost += 100.0 * share,
            None => {}
        }
        for seat in Seat::BOTH {
            standing.scores[seat] += f64::from(game.table().players[seat].score) * share;
        }
    }
    standing
}

/// What a peek adds to a model of a person's lead by the end of a leg, in points. Each seed is
/// played on twice, with and without it, from the first turn that the player begins with no lead
/// and with a good hunter still hidden or not, as `with_hunter` says.
pub fn worth_of_a_peek(settings: Settings, with_hunter: bool, seeds: u32) -> f64 {
    let (mut gain, mut positions) = (0, 0);
    for seed in 0..seeds {
        let mut game = Mindless::new(&Settings { legs: 1, ..settings }, seed);
        let mut minds = minds([PERSON; 2], seed);
        while !game.is_over() && !is_peek_position(&game, &minds, with_hunter) {
            let controls = minds.each_mut().map(|mind| mind.think(game.sight()));
            game.tick(controls, &mut Events::default());
        }
        if game.is_over() {
            continue;
        }
        let seat = game.table().turn;
        let lead = |mut game: Mindless| {
            finish(&mut game, &mut minds.clone());
            game.table().players[seat].score - game.table().players[seat.other()].score
        };
        gain -= lead(game.clone());
        for buttons in [Buttons::B, Buttons::empty()] {
            game.tick([Controls::holding(buttons); 2], &mut Events::default());
        }
        assert_eq!(game.table().players[seat].peeks, 1);
        gain += lead(game);
        positions += 1;
    }
    f64::from(gain) / f64::from(positions)
}

fn is_peek_position(game: &Mindless, minds: &[Mind; 2], with_hunter: bool) -> bool {
    let table = game.table();
    let is_hunter = |cell| game.faces().at(cell) == Face::Hunter(Omen::Good);
    table.phase == Phase::Choosing
        && table.tries_left == table.settings.tries
        && !table.is_last_round()
        && !minds[table.turn].has_a_lead(table)
        && table.tiles.iter().any(is_hunter) == with_hunter
}

fn heading(first: &str, columns: &[&str]) {
    println!("\n| {first} | {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len() + 1));
}

fn preset_heading(first: &str) {
    heading(first, &Preset::ALL.map(Preset::name));
}

fn preset_row(name: &str, cell: impl Fn(Preset) -> String) {
    println!("| {name} | {} |", Preset::ALL.map(cell).join(" | "));
}

fn pairing_row(name: &str, talents: [Talent; 2], start: Start, seeds: u32) {
    preset_row(name, |preset| {
        let Standing { won, lost, .. } = tournament(talents, preset.settings(), start, seeds);
        format!("{won:.1} / {lost:.1}")
    });
}

fn fairness(seeds: u32) {
    preset_heading("Won / lost, %");
    pairing_row("Starter, between people", [PERSON; 2], Start::FirstPlayer, seeds);
    pairing_row("Starter, both sharp-eyed", [SHARP_EYED; 2], Start::FirstPlayer, seeds);
    pairing_row("Person v spotter", [PERSON, SPOTTER], Start::Alternating, seeds);
    pairing_row("Person v peeker", [PERSON, PEEKER], Start::Alternating, seeds);
    pairing_row("Practised v person", [PRACTISED, PERSON], Start::Alternating, seeds);
}

fn peeks(seeds: u32) {
    preset_heading("Points that a peek gains");
    for (name, peek_cost, with_hunter) in [
        ("Good hunter still hidden", PeekCost::NextTurn, true),
        ("Good hunter gone", PeekCost::NextTurn, false),
        ("Hunter hidden, but the peek ends this turn", PeekCost::Turn, true),
    ] {
        preset_row(name, |preset| {
            let settings = Settings { peek_cost, ..preset.settings() };
            format!("{:+.1}", worth_of_a_peek(settings, with_hunter, seeds))
        });
    }
}

fn ladder(seeds: u32) {
    heading(
        "Rival",
        &["Board", "Beats the one below", "Child wins", "Person wins", "Practised wins"],
    );
    for (rung, rival) in LADDER.iter().enumerate() {
        let (talent, settings) = (rival.level.talent(), rival.settings());
        let wins =
            |pair| format!("{:.0}%", tournament(pair, settings, Start::Alternating, seeds).won);
        let below = rung.checked_sub(1).map(|below| wins([talent, LADDER[below].level.talent()]));
        let people = [CHILD, PERSON, PRACTISED].map(|model| wins([model, talent])).join(" | ");
        let board = format!("{} x {}", settings.width, settings.height);
        println!("| {} | {board} | {} | {people} |", rival.name, below.unwrap_or_default());
    }
}

fn levels(seeds: u32) {
    let [easy, medium, hard] = Level::ALL.map(Level::talent);
    preset_heading("Won / lost, %");
    pairing_row("Person v Easy", [PERSON, easy], Start::Alternating, seeds);
    pairing_row("Person v Medium", [PERSON, medium], Start::Alternating, seeds);
    pairing_row("Medium v spotter", [medium, SPOTTER], Start::Alternating, seeds);
    pairing_row("Medium v Easy", [medium, easy], Start::Alternating, seeds);
    pairing_row("Hard v Medium", [hard, medium], Start::Alternating, seeds);
    for (name, quick_computer) in [("Seconds, Medium v Medium", false), ("The same, hurried", true)]
    {
        preset_row(name, |preset| {
            let settings = Settings { quick_computer, ..preset.settings() };
            format!("{:.0}", tournament([medium; 2], settings, Start::Alternating, seeds).seconds)
        });
    }
}

fn solo(seeds: u32) {
    preset_heading("Mean score (reaches par)");
    preset_row("Par", |preset| preset.challenge().head_start[1].to_string());
    for (name, model) in
        [("Spotter", SPOTTER), ("Peeker", PEEKER), ("Person", PERSON), ("Practised", PRACTISED)]
    {
        preset_row(name, |preset| {
            let standing = tournament([model; 2], preset.challenge(), Start::FirstPlayer, seeds);
            format!("{:.0} ({:.0}%)", standing.scores[0], (100.0 - standing.lost).max(0.0))
        });
    }
}

fn handicap(seeds: u32) {
    const HEAD_STARTS: [u8; 4] = [0, 8, 16, 24];
    heading("Head start", &HEAD_STARTS.map(|it| it.to_string()).each_ref().map(String::as_str));
    let wins = HEAD_STARTS.map(|points| {
        let settings = Settings { head_start: [points, 0], ..Settings::default() };
        format!("{:.0}%", tournament([CHILD, PERSON], settings, Start::Alternating, seeds).won)
    });
    println!("| Child beats person | {} |", wins.join(" | "));
}

pub fn main() {
    let mut arguments = std::env::args().skip(1);
    let seeds = arguments.next().map_or(1_000, |it| it.parse().expect("a number of seeds"));
    let wanted: Vec<String> = arguments.collect();
    let tables = [
        ("fairness", fairness as fn(u32)),
        ("peeks", peeks),
        ("ladder", ladder),
        ("levels", levels),
        ("solo", solo),
        ("handicap", handicap),
    ];
    if let Some(word) = wanted.iter().find(|word| tables.iter().all(|table| table.0 != *word)) {
        panic!("there is no table called {word}");
    }
    for (name, print) in tables {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            print(seeds);
        }
    }
}
