//! The rules of Fruit Popper, from the fruit choice to the last round.

mod crop;
mod event;
mod flood;
mod gimmicks;
mod growing;
mod moving;
mod party;
mod pests;
mod pick_ups;
mod player;
mod rounds;
mod settings;
mod sight;
mod space;
mod stabbing;
#[cfg(test)]
mod tests;
mod trial;
mod trips;
mod v1;

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;
pub use crop::{Crop, Fruit, Plant};
pub use event::{Event, Loss};
pub(crate) use flood::Flood;
pub use gimmicks::Gates;
use growing::Nursery;
pub use party::{Party, PartyFigures};
use pests::PestPlan;
pub use pests::{Errand, Fly, MAX_FLIES, SWARM_LENGTH, SWARM_ROWS, SWARM_WARNING, Swarm};
use pick_ups::Delivery;
pub use pick_ups::{Parcel, PickUp};
use player::Hand;
pub use player::{Player, Pose, STAB_POSE, Thrust};
pub use rounds::{CHOSEN_PAUSE, COUNTDOWN, Phase, ROUND_END_PAUSE, WARNING_SECONDS, leader};
use serde::Serialize;
pub use settings::{CHARACTERS, Extras, Figures, MAX_HEAD_START, Settings};
pub use sight::Sight;
pub(crate) use space::LEEWAY;
pub use space::{BODY_RADIUS, Direction, Spot, TILE_SIZE};
pub use trial::{Counted, Trial};
use trips::Pointer;

pub use super::garden::ROUND_SECONDS;
use super::garden::{Board, Burrows, COLUMNS, Garden, Ground, Tile};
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
    pub pick_ups: Tally,
    /// The points robbed from under the crown.
    pub loot: Tally,
    /// The most by which they have trailed.
    pub deficit: Tally,
}

/// One match. A field that affects play must be listed in [`Rules::checksum`].
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct FruitPopper {
    is_version_1: bool,
    figures: Figures,
    extras: Extras,
    party: Party,
    party_figures: PartyFigures,
    trial: Option<Trial>,
    round_length: Ticks,
    best_of: u8,
    head_start: [u8; 2],
    open: Board,
    soil: Board,
    /// Where a pick-up may come up.
    lawn: Board,
    burrows: Burrows,
    starts: [Tile; 2],
    plant_cap: u8,
    first_plants: u8,
    /// Without its gimmicks unless they work. It never changes.
    #[serde(skip)]
    garden: Garden,
    #[serde(skip)]
    characters: [u8; 2],

    rng: Rng,
    phase: Phase,
    timer: Ticks,
    players: [Player; 2],
    hands: [Hand; 2],
    pointers: [Pointer; 2],
    crop: Crop,
    nursery: Nursery,
    flies: [Option<Fly>; MAX_FLIES],
    swarm: Option<Swarm>,
    pests: PestPlan,
    gates: Gates,
    parcel: Option<Parcel>,
    delivery: Delivery,
    crown_rest: Ticks,
    rounds: ArrayVec<[u16; 2], MAX_ROUNDS>,
    stats: [Stats; 2],
}

/// Link play saves the state on every tick, and a derived `clone_from` would copy it twice.
macro_rules! clone_by_field {
    ($($field:ident)*) => {
        impl Clone for FruitPopper {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

clone_by_field! {
    is_version_1 figures extras party party_figures trial round_length best_of head_start open soil
    lawn burrows starts plant_cap first_plants garden characters rng phase timer players hands
    pointers crop nursery flies swarm pests gates parcel delivery crown_rest rounds stats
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

    pub const fn head_start(&self) -> [u8; 2] {
        self.head_start
    }

    pub const fn party(&self) -> Party {
        self.party
    }

    pub const fn stats(&self) -> &[Stats; 2] {
        &self.stats
    }

    /// `None` for a draw, and until the match is over.
    pub const fn winner(&self) -> Option<Seat> {
        if let Phase::Over { winner } = self.phase { winner } else { None }
    }

    fn play(&mut self, controls: [Controls; 2], pressed: [Buttons; 2], events: &mut Log) {
        self.players.iter_mut().for_each(Player::run_timers);
        let one = self.intent(Seat::One, controls[0], pressed[0]);
        let two = self.intent(Seat::Two, controls[1], pressed[1]);
        let steps = [self.steer(Seat::One, one.ways), self.steer(Seat::Two, two.ways)];
        let stabs = [one.stabs, two.stabs];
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
        if self.party != Party::NONE {
            self.run_party(events);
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
        let times = [it.overripe, it.tug, it.swarm_warning];
        let terms = (amounts, times, self.party, &self.party_figures, self.trial, &self.burrows);
        let players = self.players.each_ref().map(|it| (it.power, it.glide, it.burrow));
        let stats = self.stats.map(|it| [it.pick_ups, it.loot, it.deficit]);
        let party = (&self.gates, self.parcel, &self.delivery, self.crown_rest);
        checksum_of(&(older, terms, players, stats, party, &self.pointers))
    }

    fn quick_checksum(&self) -> u32 {
        checksum_of(&(&self.rng, self.phase, self.timer, &self.players, self.crop.ripe()))
    }

    fn new(settings: &Settings, seed: u32) -> Self {
        let Settings { garden, figures, head_start, party, party_figures, .. } = settings;
        let garden = if party.gimmicks { garden.clone() } else { garden.without_gimmicks() };
        let reached = garden.starts.map(|start| Board::only(start).flood(&garden.open()));
        let firm = [Ground::Floor, Ground::Path, Ground::Soil].map(|it| garden.tiles_of(it));
        let mut rng = Rng::new(seed);
        let mut game = Self {
            party: *party,
            party_figures: *party_figures,
            trial: settings.trial,
            lawn: (reached[0] | reached[1]) & (firm[0] | firm[1] | firm[2]),
            burrows: Burrows::of(&garden),
            pointers: Default::default(),
            gates: Gates::new(&garden, party_figures.gate_interval),
            parcel: None,
            delivery: Delivery::default(),
            crown_rest: Ticks::ZERO,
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
            garden,
        };
        if party.crown || party.pick_ups {
            game.figures.immunity = party_figures.immunity;
        }
        if let Some(fruit) = settings.fruit {
            (game.players[0].fruit, game.players[1].fruit) = (fruit, fruit.other());
            game.begin_round();
            // One tick more, so that the 3 is called as it is after a choice.
            game.timer.count_up();
        }
        game
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Log) {
        if self.is_over() {
            return;
        }
        let is_led = self.is_version_1;
        let pressed =
            [self.hands[0].update(controls[0], is_led), self.hands[1].update(controls[1], is_led)];
        match self.phase {
            Phase::Choosing => return self.choose(controls, pressed, events),
            Phase::Countdown => {
                self.sow_first_plants(events);
                self.age_plants(events);
            }
            Phase::Playing | Phase::SuddenDeath => self.play(controls, pressed, events),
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
