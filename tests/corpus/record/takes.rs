//! Plays each scene with several seeds, and keeps few and short matches that still show everything.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::ops::Range;

use anyhow::{Result, ensure};
use twoup::app::{Game, Level, Lineup, Match, Stage};
use twoup::engine::{Buttons, Computer, Controls, Events, Rng, Seat, Target, Ticks};
use twoup::store::{Recorder, Replay};

/// A match that is not over by then is dropped.
const LONGEST: Ticks = Ticks::from_seconds(900);
const NAMES: [&str; 2] = ["Zoë", "Jürgen"];

/// Whoever works one seat's controls.
pub type Hand<G> = Box<dyn FnMut(&G) -> Controls>;

pub fn computer<G: Game>(level: &Level<G>, seat: Seat, seed: u32) -> Hand<G> {
    let mut computer = G::Computer::new(level, seat, seed ^ u32::from(seat.number()) << 16);
    Box::new(move |game| computer.think(game.sight()))
}

/// Holds any buttons for a while, and points at any of `targets` if there are some.
pub fn masher<G>(targets: Range<u16>, seat: Seat, seed: u32) -> Hand<G> {
    let (mut rng, mut held) = (Rng::new(seed ^ u32::from(seat.number()) << 24), Buttons::empty());
    Box::new(move |_| {
        if rng.percent(8) {
            held = Buttons::from_bits_retain((rng.next_u32() & rng.next_u32()) as u8);
        }
        let aims = !targets.is_empty() && rng.percent(10);
        let aim = aims.then(|| Target(targets.start + rng.below(targets.len() as u32) as u16));
        Controls { buttons: held, aim }
    })
}

/// `Popped` for `Popped { by, .. }`.
pub fn variant(value: &impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

pub struct Take {
    pub name: String,
    pub replay: Replay,
    pub line: String,
    shows: BTreeSet<String>,
}

pub struct Takes<G: Game> {
    /// Names what a tick has shown. Each such thing is in one kept match at least.
    observe: fn(&G, &[G::Event]) -> Vec<String>,
    wanted: Vec<String>,
    takes: Vec<Take>,
}

impl<G: Game> Takes<G> {
    pub fn new(observe: fn(&G, &[G::Event]) -> Vec<String>) -> Self {
        Self { observe, wanted: Vec::new(), takes: Vec::new() }
    }

    /// Makes it an error if no match shows one of these.
    pub fn require(&mut self, things: impl IntoIterator<Item = String>) {
        self.wanted.extend(things);
    }

    /// One match of every scene is kept at least. Its name has up to six letters.
    pub fn scene(
        &mut self,
        name: &str,
        seeds: u8,
        settings: &G::Settings,
        hand: impl Fn(Seat, u32) -> Hand<G>,
    ) {
        assert_eq!(G::check(settings), Ok(()), "{name}");
        self.wanted.push(name.into());
        for number in 0..seeds {
            let name_of_take = format!("{name}{number:02}");
            let seed = twoup::engine::crc32(name_of_take.as_bytes());
            let hands = Seat::BOTH.map(|seat| hand(seat, seed));
            if let Some(mut take) = self.play(name_of_take, settings, seed, hands) {
                take.shows.insert(name.into());
                self.takes.push(take);
            }
        }
    }

    fn play(
        &self,
        name: String,
        settings: &G::Settings,
        seed: u32,
        mut hands: [Hand<G>; 2],
    ) -> Option<Take> {
        let mut stage = Stage::new(&Lineup::<G>::new(settings.clone(), NAMES, [None, None]), seed);
        // A stage keeps its events to itself.
        let mut game = stage.game().clone();
        let (mut recorder, mut shows) = (Recorder::default(), BTreeSet::new());
        while !stage.is_over() {
            if stage.ticks() == LONGEST {
                return None;
            }
            let (controls, mut events) = (hands.each_mut().map(|it| it(&game)), Events::default());
            recorder.push(controls);
            stage.tick(controls, None);
            game.tick(controls, &mut events);
            shows.extend((self.observe)(&game, events.as_slice()));
        }
        let (setup, track) = (stage.setup().clone(), recorder.finish()?);
        let replay = Replay { setup, ticks: stage.ticks(), checksum: stage.checksum(), track };
        Some(Take { name, replay, line: stage.result_line(), shows })
    }

    pub fn fewest_that_show_everything(mut self) -> Result<Vec<Take>> {
        let mut unseen: BTreeSet<_> = self.takes.iter().flat_map(|it| it.shows.clone()).collect();
        self.wanted.retain(|thing| !unseen.contains(thing));
        ensure!(self.wanted.is_empty(), "no match shows {}", self.wanted.join(", "));
        let mut chosen = Vec::new();
        while !unseen.is_empty() {
            let news_per_tick = |take: &Take| {
                (take.shows.intersection(&unseen).count() << 24) / take.replay.ticks.0 as usize
            };
            self.takes.sort_by_cached_key(news_per_tick);
            let best = self.takes.pop().expect("what is unseen is in some take");
            unseen.retain(|thing| !best.shows.contains(thing));
            chosen.push(best);
        }
        chosen.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(chosen)
    }
}
