//! Every pattern, timing band, combo and report, both lessons, and the mouse.

use twoup::engine::{Buttons, Controls, Rules, Seat, Ticks};
use twoup::games::grunion::computer::Level;
use twoup::games::grunion::rules::{
    Difficulty, Event, Grunion, Job, Pattern, Report, SHAPES_PER_NAME, STAGES, Settings, Spot,
    Timing,
};

use crate::takes::{Hand, Takes, computer, masher, variant};

/// Every cell, card and signal, and a few numbers that mean nothing.
const TARGETS: std::ops::Range<u16> = 0..90;
const QUICK: Level = Level { reaction: 0, tap: 2, ..Level::PARTNER };
const SLOPPY: Level = Level { slip_percent: 60, patience: Ticks::ZERO, ..QUICK };
const ARCHITECT_LESSON: [&str; 7] = ["<A^", ">^", "<<A^", "A^", "<<^", "C", "D D"];
const BUILDER_LESSON: [&str; 6] = [">>vvvvA", "<vvvA", "BBB>>vvvA<<<A", "BBB>>vvvA<vA", "C", "D D"];

fn observe(game: &Grunion, events: &[Event]) -> Vec<String> {
    let mut things: Vec<_> = events.iter().map(variant).collect();
    for event in events {
        match event {
            Event::Cleared { placement, clear } => things.extend([
                format!("{:?}", placement.pattern),
                format!("timing {:?}", clear.timing),
                format!("chain {}", clear.chain),
                format!("diamonds {}", clear.diamonds),
            ]),
            Event::Judged(_) | Event::Signalled(_) | Event::Turned { .. } => {
                things.push(format!("{event:?}"));
            }
            _ => {}
        }
    }
    if game.is_over() && game.lesson().is_none() {
        let (ledger, labels) = (game.ledger(), game.labels());
        things.extend([format!("report {:?}", ledger.report()), format!("{labels:?}")]);
        things.extend((ledger.dawdles() > 0 && ledger.score() > 0).then(|| "dawdled".into()));
    }
    things
}

/// Lays each pattern so many ticks after the last, as soon as it can then. The architect rests
/// meanwhile.
fn paced(gaps: Vec<u32>, seat: Seat, seed: u32) -> Hand<Grunion> {
    let mut hand = computer::<Grunion>(&QUICK, seat, seed);
    let mut was_laying = false;
    Box::new(move |game| {
        let (site, controls) = (game.site(), hand(game));
        let gap = gaps.get(usize::from(site.built)).copied().unwrap_or(0);
        let is_matched = site.held().is_some_and(|held| held.is_matched(&site.board));
        if seat == site.architect {
            // Holding B to talk keeps the pair in the air.
            let rests = is_matched && site.lull.0 < gap;
            return if rests { Controls::holding(Buttons::B) } else { controls };
        }
        // The clock moves on before the builder acts.
        was_laying = !was_laying && is_matched && site.lull.0 + 1 >= gap;
        Controls::holding(if was_laying { Buttons::A } else { controls.buttons - Buttons::A })
    })
}

/// Plays with `first` for so many ticks, and then with `second`.
fn relay(ticks: u32, first: Hand<Grunion>, second: Hand<Grunion>) -> Hand<Grunion> {
    let (mut hands, mut played) = ([first, second], 0);
    Box::new(move |game| {
        played += 1;
        hands[usize::from(played > ticks)](game)
    })
}

/// Fills the middle column again and again.
fn slamming() -> Hand<Grunion> {
    let mut held = Buttons::empty();
    Box::new(move |_| {
        held.toggle(Buttons::UP);
        Controls::holding(held)
    })
}

/// Picks patterns by clicking on their cards.
fn clicking(seat: Seat, seed: u32) -> Hand<Grunion> {
    let mut hand = computer::<Grunion>(&QUICK, seat, seed);
    Box::new(move |game| {
        let (site, controls) = (game.site(), hand(game));
        match site.filled_slot_from(site.slot + 1) {
            Some(slot) if seat != site.architect && controls.buttons == Buttons::B => {
                Controls::holding(Buttons::A).aiming(Spot::Card(slot).into())
            }
            _ => controls,
        }
    })
}

/// Taps the keys of each try in turn.
fn pupil(tries: &'static [&str]) -> Hand<Grunion> {
    // The eight buttons in the order of their bits. Any other letter is a rest.
    let button = |key| "^v<>ABCD".find(key).map_or(0, |bit| 1 << bit);
    let (mut tries, mut keys, mut is_trying) = (tries.iter(), Vec::new(), false);
    Box::new(move |game| {
        let lesson = game.lesson().expect("a pupil has a lesson");
        let is_ready = lesson.job == Job::Builder || game.site().pair.is_some();
        if lesson.verdict.is_some() {
            is_trying = false;
        } else if is_ready && !std::mem::replace(&mut is_trying, true) {
            let next = tries.next().unwrap_or(&"").chars();
            keys = next.rev().flat_map(|key| [button(key), 0]).collect();
        }
        Controls::holding(Buttons::from_bits_retain(keys.pop().unwrap_or(0)))
    })
}

pub fn takes() -> Takes<Grunion> {
    let mut takes = Takes::new(observe);
    takes.require(Report::ALL.map(|report| format!("report {report:?}")));
    takes.require(Timing::BANDS.map(|(_, timing)| format!("timing {timing:?}")));
    takes.require((1..=STAGES).map(|chain| format!("chain {chain}")));
    takes.require(["timing Booched", "Booched", "Burnt", "dawdled"].map(String::from));
    for (difficulty, letter) in Difficulty::ALL.into_iter().zip(['E', 'M', 'H']) {
        let patterns = (0..STAGES * SHAPES_PER_NAME)
            .map(|number| Pattern::new(difficulty, number % STAGES, number / STAGES));
        takes.require(patterns.map(|pattern| format!("{pattern:?}")));
        let settings = Settings::new(Seat::BOTH[usize::from(letter == 'M')], difficulty);
        for (name, level) in [("QUICK", QUICK), ("SLOP", SLOPPY)] {
            takes.scene(&format!("{name}{letter}"), 40, &settings, |seat, seed| {
                computer(&level, seat, seed)
            });
        }
    }
    let easy = Settings::new(Seat::One, Difficulty::Easy);
    for (name, sooner) in [("LATE", 0), ("JUST", 1)] {
        // A dawdle, then each side of the edge of each band.
        let seconds = [20].into_iter().chain(Timing::BANDS.map(|(seconds, _)| seconds));
        let gaps: Vec<_> = seconds.map(|it| Ticks::from_seconds(it).0 - sooner).collect();
        takes.scene(name, 3, &easy, |seat, seed| paced(gaps.clone(), seat, seed));
    }
    takes.scene("MOUSE", 6, &easy, |seat, seed| {
        relay(1_500, masher(TARGETS, seat, seed), computer(&QUICK, seat, seed))
    });
    takes.scene("BOOCH", 60, &easy, |seat, seed| {
        relay(seed % 5_000, slamming(), computer(&SLOPPY, seat, seed))
    });
    takes.scene("CARDS", 3, &easy, clicking);
    takes.scene("LESSA", 1, &Settings::lesson(Job::Architect, Seat::One), |_, _| {
        pupil(&ARCHITECT_LESSON)
    });
    takes.scene("LESSB", 1, &Settings::lesson(Job::Builder, Seat::Two), |_, _| {
        pupil(&BUILDER_LESSON)
    });
    takes
}
