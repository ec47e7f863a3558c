//! What the computer has had time to notice, and what it thinks things are worth.

use super::Level;
use crate::engine::{Rng, Seat, Ticks};
use crate::games::fruit::garden::{Board, Tile};
use crate::games::fruit::rules::{Errand, PickUp, Plant, Sight, Spot, TILE_SIZE};

/// The worth of one point.
pub const POINT: u32 = 100;
const PICK_UP_WORTH: u32 = 4 * POINT;
/// For each point of a robbery, which the rival also loses.
const LOOT_WORTH: u32 = 2 * POINT;
const POWER_WORTH: u32 = 2 * POINT;
/// A power with less time left is not worth a chase.
const POWER_WORTH_CHASING: Ticks = Ticks::from_seconds(2);
/// A merciful level eases off beyond this lead, and no further beyond that one.
const MERCY_LEADS: (u16, u16) = (2, 10);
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
    /// What this round's form adds to each rest, once it is drawn.
    sloth: Option<Ticks>,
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
            sloth: None,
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

    pub fn between_rounds(&mut self) {
        self.sloth = None;
    }

    /// The pause after a stab.
    pub fn rest(&mut self, sight: &Sight) -> Ticks {
        let Self { level, rng, seat, sloth, .. } = self;
        let sloth = *sloth.get_or_insert_with(|| Ticks(rng.within(0..=level.off_day.0)));
        let lead = sight.players[*seat].score.saturating_sub(sight.players[seat.other()].score);
        let pity = u32::from(lead.min(MERCY_LEADS.1).saturating_sub(MERCY_LEADS.0)) * level.mercy.0;
        Ticks(rng.within(level.rest.0 / 2..=level.rest.0) + pity) + sloth
    }

    /// The tile of a pick-up that it has had time to notice.
    pub fn known_parcel(&self, sight: &Sight) -> Option<Tile> {
        sight.parcel().filter(|parcel| parcel.age >= self.level.reaction).map(|parcel| parcel.at)
    }

    /// What a prick would take from the rival.
    pub fn booty(&self, sight: &Sight) -> u32 {
        let power = sight.players[self.seat.other()].power;
        match power.filter(|&(_, left)| left > POWER_WORTH_CHASING) {
            _ if sight.players[self.seat.other()].has(PickUp::Shield) => 0,
            Some(_) => POWER_WORTH + self.loot(sight),
            None => self.loot(sight),
        }
    }

    fn loot(&self, sight: &Sight) -> u32 {
        let can_rob = sight.crowned() == Some(self.seat.other());
        if can_rob { LOOT_WORTH * u32::from(sight.party_figures().loot) } else { 0 }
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

    /// What a known fruit's pop would be worth now, or a wait beside a sprout, or a pick-up.
    pub fn worth(&self, sight: &Sight, tile: Tile) -> u32 {
        let crop = sight.crop;
        let level = &self.level;
        let around = |board: &Board| board.count_around(tile, sight.figures.wither_radius);
        let Some(plant) = crop.at(tile) else {
            return if self.known_parcel(sight) == Some(tile) { PICK_UP_WORTH } else { 0 };
        };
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
        let (me, rival) = (&sight.players[self.seat], &sight.players[self.seat.other()]);
        let splash = |radius| {
            let lands = self.has_seen_rival()
                && rival.at.touches(tile, radius)
                && !rival.has(PickUp::Shield);
            if lands { u32::from(level.splash) + self.loot(sight) } else { 0 }
        };
        if fruit == me.fruit {
            let rescue = if is_doomed { POINT / 2 } else { 0 };
            let points = at_stake + u32::from(sight.doubled() == Some(self.seat));
            let squirt = if me.has(PickUp::Squirter) {
                splash(sight.party_figures().squirt_radius)
            } else {
                0
            };
            return POINT * points + u32::from(level.greed) * (cluster - 1) + rescue + squirt;
        }
        if !level.wrong_pops || is_doomed {
            return 0;
        }
        u32::from(level.spite) * cluster.max(at_stake) + splash(sight.figures.splash_radius)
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
