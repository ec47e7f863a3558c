//! The rules of Fruit Popper, from the fruit choice to the last round.

mod crop;
mod event;
mod growing;
mod moving;
mod pests;
mod player;
mod rounds;
mod settings;
mod sight;
mod space;
mod stabbing;
#[cfg(test)]
mod tests;
mod v1;

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;
pub use crop::{Crop, Fruit, Plant};
pub use event::{Event, Loss};
use growing::Nursery;
use pests::PestPlan;
pub use pests::{Errand, Fly, MAX_FLIES, SWARM_LENGTH, SWARM_ROWS, SWARM_WARNING, Swarm};
use player::Hand;
pub use player::{Player, Pose, STAB_POSE, Thrust};
pub use rounds::{CHOSEN_PAUSE, COUNTDOWN, Phase, ROUND_END_PAUSE, WARNING_SECONDS, leader};
use serde::Serialize;
pub use settings::{CHARACTERS, Extras, Figures, MAX_HEAD_START, Settings};
pub use sight::Sight;
pub use space::{BODY_RADIUS, Direction, Spot, TILE_SIZE};

pub use super::garden::ROUND_SECONDS;
use super::garden::{Board, COLUMNS, Garden, Tile};
use crate::engine::{Buttons, Controls, Events, Rng, Rules, Seat, Target, Ticks, checksum_of};

const MAX_ROUNDS: usize = 5;
/// The lower targets are the two fruits.
const FIRST_TILE_TARGET: u16 = 2;

type Log = Events<Event>;

/// For leading a player to this tile with the mouse.
pub const fn target_of_tile(tile: Tile) -> Target {
    Target(FIRST_TILE_TARGET + tile.y as u16 * COLUMNS as u16 + tile.x as u16)
}

fn tile_of_target(target: Target) -> Option<Tile> {
    let number = i32::from(target.0.checked_sub(FIRST_TILE_TARGET)?);
    Tile::at(number % COLUMNS as i32, number / COLUMNS as i32)
}

/// A count that stops at its largest value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally(pub u16);

impl Tally {
    fn add(&mut self, more: u8) {
        self.0 = self.0.saturating_add(more.into());
    }
}

/// What one seat has done over the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub pops: Tally,
    pub wrong_pops: Tally,
    /// The rival's fruit that those took with them.
    pub withered: Tally,
    pub splashes: Tally,
    pub pricks: Tally,
    pub swats: Tally,
    pub jackpots: Tally,
}

/// One match. A field that affects play must be listed in [`Rules::checksum`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FruitPopper {
    is_version_1: bool,
    figures: Figures,
    extras: Extras,
    round_length: Ticks,
    best_of: u8,
    head_start: [u8; 2],
    open: Board,
    soil: Board,
    starts: [Tile; 2],
    plant_cap: u8,
    first_plants: u8,
    /// For the view. What the rules need of the garden is in the fields above.
    #[serde(skip)]
    garden: Garden,
    #[serde(skip)]
    characters: [u8; 2],

    rng: Rng,
    phase: Phase,
    timer: Ticks,
    players: [Player; 2],
    hands: [Hand; 2],
    crop: Crop,
    nursery: Nursery,
    flies: [Option<Fly>; MAX_FLIES],
    swarm: Option<Swarm>,
    pests: PestPlan,
    rounds: ArrayVec<[u16; 2], MAX_ROUNDS>,
    stats: [Stats; 2],
}

impl FruitPopper {
    /// In the round being played, or the last one.
    pub fn scores(&self) -> [u16; 2] {
        [self.players[0].score, self.players[1].score]
    }

    /// What the status bar's clock shows.
    pub fn clock(&self) -> Ticks {
        match self.phase {
            Phase::Playing | Phase::SuddenDeath => self.timer,
            Phase::RoundEnd { .. } | Phase::Over { .. } => Ticks::ZERO,
            _ => self.round_length,
        }
    }

    /// The scores of the finished rounds.
    pub fn rounds(&self) -> &[[u16; 2]] {
        &self.rounds
    }

    pub const fn garden(&self) -> &Garden {
        &self.garden
    }

    pub const fn characters(&self) -> [u8; 2] {
        self.characters
    }

    pub const fn round_length(&self) -> Ticks {
        self.round_length
    }

    pub const fn best_of(&self) -> u8 {
        self.best_of
    }

    pub const fn stats(&self) -> &[Stats; 2] {
        &self.stats
    }

    /// `None` for a draw, and until the match is over.
    pub const fn winner(&self) -> Option<Seat> {
        if let Phase::Over { winner } = self.phase { winner } else { None }
    }

    fn play(&mut self, pressed: [Buttons; 2], events: &mut Log) {
        self.players.iter_mut().for_each(Player::run_timers);
        let steps = [self.steer(Seat::One), self.steer(Seat::Two)];
        let stabs = pressed.map(|buttons| buttons.contains(Buttons::A));
        if stabs != [false; 2] {
            self.stab(stabs, events);
        }
        self.walk(steps);
        self.age_plants(events);
        self.sprout(events);
        if self.extras.flies {
            self.run_flies(events);
        }
        if self.extras.locusts {
            self.run_swarm(events);
        }
    }
}

impl Rules for FruitPopper {
    const VERSION: u8 = 2;

    type Settings = Settings;
    type Event = Event;
    type Sight<'a> = Sight<'a>;

    fn check(settings: &Settings) -> Result<(), &'static str> {
        settings.check()
    }

    fn older_settings(version: u8, bytes: &[u8]) -> Option<Settings> {
        if version == 1 { v1::settings(bytes) } else { None }
    }

    fn checksum(&self) -> u32 {
        let older = v1::checksum(self);
        if self.is_version_1 {
            return older;
        }
        let it = &self.figures;
        let amounts = [it.push_speed, it.bag_share, it.swarm_rows, it.swarm_speed];
        checksum_of(&(older, amounts, [it.overripe, it.tug, it.swarm_warning]))
    }

    fn new(settings: &Settings, seed: u32) -> Self {
        let Settings { garden, figures, head_start, .. } = settings;
        let mut rng = Rng::new(seed);
        Self {
            is_version_1: settings.is_version_1,
            figures: *figures,
            extras: settings.extras,
            round_length: Ticks::from_seconds(settings.seconds.into()),
            best_of: settings.best_of,
            head_start: *head_start,
            open: garden.open(),
            soil: garden.fertile(),
            starts: garden.starts,
            plant_cap: garden.plant_cap,
            first_plants: garden.first_plants,
            garden: garden.without_gimmicks(),
            characters: settings.characters,
            pests: PestPlan::new(figures, &mut rng),
            rng,
            phase: Phase::Choosing,
            timer: Ticks::ZERO,
            players: Seat::BOTH.map(|seat| {
                Player::new(Fruit::BOTH[seat], garden.starts[seat], head_start[seat].into())
            }),
            hands: [Hand::NEW; 2],
            crop: Crop::default(),
            nursery: Nursery::default(),
            flies: [None; MAX_FLIES],
            swarm: None,
            rounds: ArrayVec::new(),
            stats: [Stats::default(); 2],
        }
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Log) {
        if self.is_over() {
            return;
        }
        let pressed = [self.hands[0].update(controls[0]), self.hands[1].update(controls[1])];
        match self.phase {
            Phase::Choosing => return self.choose(controls, pressed, events),
            Phase::Countdown => {
                self.sow_first_plants(events);
                self.age_plants(events);
            }
            Phase::Playing | Phase::SuddenDeath => self.play(pressed, events),
            _ => {}
        }
        self.run_clock(events);
    }

    fn sight(&self) -> Sight<'_> {
        self.view()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// The points of a single round, or the rounds won of a longer match.
    fn result(&self) -> String {
        let [one, two] = if self.best_of == 1 { self.scores() } else { self.wins() };
        format!("{one}-{two}")
    }
}
