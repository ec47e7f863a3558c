//! Sprouting, ripening and rotting.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Event, Fruit, FruitPopper, Log, Loss, Plant};
use crate::engine::{Rng, Ticks};
use crate::games::fruit::garden::{MAX_PLANTS, Tile};

/// The part of the crop that no player can see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Nursery {
    /// Each plant, and the ticks until its next stage.
    pub timers: ArrayVec<(Tile, u16), { MAX_PLANTS as usize }>,
    /// How many of each kind are left to draw.
    pub bag: [u8; 2],
    pub until_sprout: Ticks,
}

impl Nursery {
    fn draw(&mut self, share: u8, rng: &mut Rng) -> Fruit {
        if self.bag == [0; 2] {
            self.bag = [share; 2];
        }
        let [tomatoes, grapes] = self.bag.map(u32::from);
        let kind = usize::from(rng.below(tomatoes + grapes) >= tomatoes);
        self.bag[kind] -= 1;
        Fruit::BOTH[kind]
    }
}

impl FruitPopper {
    pub(super) fn age_plants(&mut self, events: &mut Log) {
        let mut due = ArrayVec::<Tile, { MAX_PLANTS as usize }>::new();
        for (tile, ticks) in &mut self.nursery.timers {
            *ticks = ticks.saturating_sub(1);
            if *ticks == 0 {
                due.push(*tile);
            }
        }
        for &tile in &due {
            self.advance(tile, events);
        }
    }

    pub(super) fn sprout(&mut self, events: &mut Log) {
        self.nursery.until_sprout.count_down();
        if self.nursery.until_sprout.is_zero() {
            let (interval, cap) = (self.figures.sprout_interval, self.plant_cap);
            let (interval, cap) = match self.is_frenzy() {
                true => (Ticks(interval.0 / 2), MAX_PLANTS.min(cap + cap / 2)),
                false => (interval, cap),
            };
            self.nursery.until_sprout = interval;
            if self.nursery.timers.len() < cap.into() {
                self.sow(events);
            }
        }
    }

    /// Puts a seedling on free soil, if there is any.
    pub(super) fn sow(&mut self, events: &mut Log) {
        let mut free = self.soil - *self.crop.sprouts() - *self.crop.ripe();
        if let Some(parcel) = self.parcel {
            free.remove(parcel.at);
        }
        let Some(at) = free.pick(&mut self.rng) else { return };
        // Two stages of a third each follow, so the whole takes from one to two ripenings.
        let ripening = self.ripening().0;
        let time = ripening - 2 * (ripening / 3) + self.rng.within(0..=ripening);
        self.plant(at, Plant::Seedling, Ticks(time));
        events.push(Event::Sprouted { at });
    }

    fn ripening(&self) -> Ticks {
        Ticks(self.figures.ripening.0 >> u8::from(self.is_frenzy()))
    }

    fn advance(&mut self, at: Tile, events: &mut Log) {
        let stage = Ticks(self.ripening().0 / 3);
        match self.crop.at(at) {
            Some(Plant::Seedling) => self.plant(at, Plant::Shoot, stage),
            Some(Plant::Shoot) => self.plant(at, Plant::Bud, stage),
            Some(Plant::Bud) if self.is_trodden(at) => {}
            Some(Plant::Bud) => {
                let fruit = self.nursery.draw(self.figures.bag_share, &mut self.rng);
                let golden = self.extras.golden_fruit
                    && self.rng.percent(self.figures.golden_percent.into());
                self.ripen(at, fruit, golden, events);
            }
            Some(Plant::Ripe { fruit, golden, overripe: false }) => {
                let time = self.figures.overripe;
                self.plant(at, Plant::Ripe { fruit, golden, overripe: true }, time);
            }
            Some(Plant::Ripe { .. }) | None => self.lose(at, Loss::Rotted, events),
        }
    }

    pub(super) fn ripen(&mut self, at: Tile, fruit: Fruit, golden: bool, events: &mut Log) {
        let fresh = self.figures.shelf_life - self.figures.overripe;
        self.plant(at, Plant::Ripe { fruit, golden, overripe: false }, fresh);
        events.push(Event::Ripened { at, fruit, golden });
    }

    fn is_trodden(&self, tile: Tile) -> bool {
        self.players.iter().any(|player| player.at.touches(tile, 0))
    }

    /// Sets what grows on a tile, and for how long. A full garden takes no new plant.
    pub(super) fn plant(&mut self, at: Tile, plant: Plant, time: Ticks) {
        self.clear(at);
        if self.nursery.timers.try_push((at, time.0 as u16)).is_ok() {
            self.crop.set(at, Some(plant));
        }
    }

    pub(super) fn clear(&mut self, at: Tile) {
        if let Some(place) = self.nursery.timers.iter().position(|&(tile, _)| tile == at) {
            self.nursery.timers.swap_remove(place);
            self.crop.set(at, None);
        }
    }

    pub(super) fn lose(&mut self, at: Tile, cause: Loss, events: &mut Log) {
        if let Some(plant) = self.crop.at(at) {
            self.clear(at);
            events.push(Event::Lost { at, plant, cause });
        }
    }
}
