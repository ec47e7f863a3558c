//! Pick-ups: where they come up, who gets them and what they do.

use serde::Serialize;

use super::{BODY_RADIUS, Event, FruitPopper, Log, Plant, Spot, TILE_SIZE, leader};
use crate::engine::{Seat, Ticks};
use crate::games::fruit::garden::{Board, COLUMNS, MAX_PLANTS, Tile};

/// The places that are weighed for each pick-up, one on each tick.
const SITES: u32 = 12;
/// How much nearer to the trailing player the best place is, and how far from both at least.
const FAVOUR: i32 = 2 * TILE_SIZE;
const CLEARANCE: i32 = 2 * TILE_SIZE;

/// The first four are powers, which last a while and which a prick takes from their holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PickUp {
    /// Reaches a tile further.
    LongTack,
    /// Half as fast again.
    Boots,
    /// A prick pushes the attacker instead, and juice does nothing.
    Shield,
    /// Its holder's own pops splash the rival.
    Squirter,
    /// The rival's fruit that is nearest to the rival changes sides.
    Swap,
    /// The finder's fruit springs up around them.
    WateringCan,
}

impl PickUp {
    pub const ALL: [Self; 6] =
        [Self::LongTack, Self::Boots, Self::Shield, Self::Squirter, Self::Swap, Self::WateringCan];
}

/// A pick-up that nobody has yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Parcel {
    pub at: Tile,
    pub holds: PickUp,
    /// Since it began to come up.
    pub age: Ticks,
}

/// The pick-ups to come, which no player can see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Delivery {
    waited: Ticks,
    /// The best place so far, after its cost.
    site: Option<(i32, Tile)>,
    /// A bit for each kind that has come. All come before any comes again.
    dealt: u8,
}

impl FruitPopper {
    pub(super) fn run_pick_ups(&mut self, events: &mut Log) {
        let Some(parcel) = &mut self.parcel else { return self.await_parcel(events) };
        parcel.age.count_up();
        let (parcel, figures) = (*parcel, &self.party_figures);
        if parcel.age >= figures.rise + figures.pick_up_life {
            self.parcel = None;
        } else if parcel.age >= figures.rise {
            let centre = Spot::centre_of(parcel.at);
            let finder =
                match self.players.each_ref().map(|it| it.at.is_within(2 * BODY_RADIUS, centre)) {
                    [false, false] => return,
                    [true, false] => Seat::One,
                    [false, true] => Seat::Two,
                    [true, true] => {
                        leader(self.players.each_ref().map(|it| it.at.walk_to(centre) as u16))
                            .map_or_else(|| Seat::BOTH[usize::from(self.rng.coin())], Seat::other)
                    }
                };
            self.parcel = None;
            self.pick_up(finder, parcel, events);
        }
    }

    fn await_parcel(&mut self, events: &mut Log) {
        self.delivery.waited.count_up();
        let to_go = self.party_figures.pick_up_interval - self.delivery.waited;
        if to_go.0 < SITES
            && let Some(tile) = self.lawn.pick(&mut self.rng)
        {
            let cost = self.cost_of_site(tile);
            if self.delivery.site.is_none_or(|(least, _)| cost < least) {
                self.delivery.site = Some((cost, tile));
            }
        }
        if to_go.is_zero()
            && let Some((_, at)) = self.delivery.site.take()
            && self.crop.at(at).is_none()
        {
            self.delivery.waited = Ticks::ZERO;
            self.parcel = Some(Parcel { at, holds: self.deal(), age: Ticks::ZERO });
            events.push(Event::ParcelComing);
        }
    }

    /// Least for a place between the players that makes a race of it.
    fn cost_of_site(&self, tile: Tile) -> i32 {
        const UNFIT: i32 = 10_000;
        let [one, two] = self.players.each_ref().map(|it| it.at.walk_to(Spot::centre_of(tile)));
        let favour = leader(self.scores()).map_or(0, |seat| [FAVOUR, -FAVOUR][seat]);
        let is_unfit = one.min(two) < CLEARANCE || self.crop.at(tile).is_some();
        // Somebody who is alone has nobody to race.
        let race = if self.is_alone() { 0 } else { (one - two - favour).abs() + (one + two) / 4 };
        race + if is_unfit { UNFIT } else { 0 }
    }

    fn deal(&mut self) -> PickUp {
        let dealt = &mut self.delivery.dealt;
        if dealt.count_ones() as usize == PickUp::ALL.len() {
            *dealt = 0;
        }
        loop {
            let number = self.rng.below(PickUp::ALL.len() as u32);
            if *dealt & 1 << number == 0 {
                *dealt |= 1 << number;
                return PickUp::ALL[number as usize];
            }
        }
    }

    fn pick_up(&mut self, by: Seat, Parcel { at, holds, .. }: Parcel, events: &mut Log) {
        self.stats[by].pick_ups.add(1);
        events.push(Event::PickedUp { by, at, pick_up: holds });
        let (fruit, figures) = (self.players[by].fruit, self.party_figures);
        let (mut tiles, centre, count) = match holds {
            PickUp::Swap => {
                let centre = self.players[by.other()].at.tile().unwrap_or(at);
                (self.crop.ripe_of(fruit.other()), centre, figures.swapped)
            }
            PickUp::WateringCan => {
                let trodden = self.players[0].at.tiles_under() | self.players[1].at.tiles_under();
                let room = MAX_PLANTS - self.nursery.timers.len() as u8;
                (self.soil - *self.crop.ripe() - trodden, at, figures.watered.min(room))
            }
            power => {
                self.players[by].power = Some((power, figures.power));
                return;
            }
        };
        let mut radius = 1;
        for _ in 0..count {
            while tiles.count_around(centre, radius) == 0 && usize::from(radius) < COLUMNS / 2 {
                radius += 1;
            }
            let Some(at) = (tiles & Board::square(centre, radius)).pick(&mut self.rng) else {
                return;
            };
            tiles.remove(at);
            let golden = matches!(self.crop.at(at), Some(Plant::Ripe { golden: true, .. }));
            self.ripen(at, fruit, golden, events);
            events.push(Event::Conjured { at });
        }
    }
}
