//! What the computer has had time to notice, and what it thinks things are worth.

use super::Level;
use crate::engine::{Rng, Seat, Ticks};
use crate::games::fruit::garden::{Board, Tile};
use crate::games::fruit::rules::{Errand, Plant, Sight, Spot, TILE_SIZE};

/// The worth of one point.
pub const POINT: u32 = 100;
/// The rival, or a fly, is watched from this near.
const WATCHING_DISTANCE: i32 = 4 * TILE_SIZE;

pub struct Mind {
    pub level: Level,
    pub seat: Seat,
    pub rng: Rng,
    /// The fruit that was ripe at each of the last three glances and has been since, oldest first.
    /// Only the first may be acted on.
    glances: [Board; 3],
    until_glance: Ticks,
    /// For how long the rival has been near, and a fly has.
    rival_near: Ticks,
    fly_near: Ticks,
}

impl Mind {
    pub fn new(level: Level, seat: Seat, seed: u32) -> Self {
        // Two computers with one seed must not think alike.
        let mut rng = Rng::new(seed.wrapping_mul(2).wrapping_add(seat as u32));
        Self {
            level,
            seat,
            until_glance: Ticks(rng.within(0..=level.reaction.0 / 2)),
            rng,
            glances: [Board::EMPTY; 3],
            rival_near: Ticks::ZERO,
            fly_near: Ticks::ZERO,
        }
    }

    /// New fruit is known after one to one and a half reaction times.
    pub fn watch(&mut self, sight: &Sight) {
        self.until_glance.count_down();
        if self.until_glance.is_zero() {
            self.until_glance = Ticks(self.level.reaction.0.div_ceil(2));
            let ripe = *sight.crop.ripe();
            self.glances = [self.glances[1] & ripe, self.glances[2] & ripe, ripe];
        }
        let is_near = |at| sight.players[self.seat].at.is_within(WATCHING_DISTANCE, at);
        let run =
            |time: &mut Ticks, near| *time = if near { *time + Ticks(1) } else { Ticks::ZERO };
        run(&mut self.rival_near, is_near(sight.players[self.seat.other()].at));
        run(&mut self.fly_near, sight.flies.iter().flatten().any(|fly| is_near(fly.at)));
    }

    pub const fn known_fruit(&self) -> &Board {
        &self.glances[0]
    }

    pub fn has_seen_rival(&self) -> bool {
        self.rival_near >= self.level.reaction
    }

    pub fn has_seen_fly(&self) -> bool {
        self.level.minds_pests && self.fly_near >= self.level.reaction
    }

    /// What a known fruit's pop would be worth now, or a wait beside a sprout.
    pub fn worth(&self, sight: &Sight, tile: Tile) -> u32 {
        let crop = sight.crop;
        let level = &self.level;
        let around = |board: &Board| board.count_around(tile, sight.figures.wither_radius);
        let Some(plant) = crop.at(tile) else { return 0 };
        let Plant::Ripe { fruit, golden, .. } = plant else {
            let ripeness = if plant == Plant::Seedling { 0 } else { 1 };
            return u32::from(level.patience) * (around(crop.sprouts()) + ripeness) / 2;
        };
        if !self.known_fruit().contains(tile) {
            return 0;
        }
        let kind = crop.ripe_of(fruit) & *self.known_fruit();
        let cluster = around(&kind);
        let at_stake = if golden { kind.count() } else { 1 };
        let is_doomed = level.minds_pests && is_threatened(sight, tile);
        if fruit == sight.players[self.seat].fruit {
            let rescue = if is_doomed { POINT / 2 } else { 0 };
            return POINT * at_stake + u32::from(level.greed) * (cluster - 1) + rescue;
        }
        if !level.wrong_pops || is_doomed {
            return 0;
        }
        let rival = &sight.players[self.seat.other()];
        let splashes = self.has_seen_rival() && rival.at.touches(tile, sight.figures.splash_radius);
        u32::from(level.spite) * cluster.max(at_stake)
            + if splashes { level.splash.into() } else { 0 }
    }
}

/// Whether a fly sits on the tile, or the locusts are making for it.
fn is_threatened(sight: &Sight, tile: Tile) -> bool {
    let centre = Spot::centre_of(tile);
    let mut flies = sight.flies.iter().flatten();
    flies.any(|fly| fly.at == centre && matches!(fly.errand, Errand::Tugging(_)))
        || sight.swarm.is_some_and(|swarm| {
            tile.y.wrapping_sub(swarm.top_row) < sight.figures.swarm_rows
                && Spot { x: swarm.front, ..centre }.ahead(swarm.heading, centre) > 0
        })
}
