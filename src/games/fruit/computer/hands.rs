//! When the computer stabs.

use super::mind::POINT;
use super::{Action, Gardener, STALL_LIMIT};
use crate::engine::{Buttons, Ticks};
use crate::games::fruit::garden::Tile;
use crate::games::fruit::rules::{
    BODY_RADIUS, Direction, Errand, Fruit, PickUp, Plant, Sight, Spot, TILE_SIZE,
};

/// Between pricks that it need not make, so that it neither bullies nor feuds.
const CALM: Ticks = Ticks::from_seconds(2);
/// In percent a tick, when the rival is in the way. Were it certain, two computers in a passage
/// would push each other apart for ever.
const SHOVE_CHANCE: u32 = 25;
/// The least temper, when a prick would rob the rival or take their power.
const GREEDY_TEMPER: u8 = 25;
/// The least worth for which it stops on its way.
const WORTH_A_STOP: u32 = POINT * 2 / 5;

impl Gardener {
    pub(super) fn is_ready(&self, sight: &Sight) -> bool {
        sight.can_stab(self.mind.seat) && !self.held.contains(Buttons::A)
    }

    /// Pricks the rival or swats a fly, if one is in reach and that pays.
    pub(super) fn jab(&mut self, sight: &Sight) -> Option<Buttons> {
        let is_blocked = self.stalled >= Ticks(STALL_LIMIT.0 / 2);
        let mind = &mut self.mind;
        let (me, rival) = (&sight.players[mind.seat], &sight.players[mind.seat.other()]);
        let pricks = mind.has_seen_rival()
            && rival.immune.is_zero()
            && !rival.has(PickUp::Shield)
            && me.at.is_within((2 + i32::from(me.has(PickUp::LongTack))) * TILE_SIZE, rival.at)
            && (is_blocked && mind.rng.percent(SHOVE_CHANCE)
                || mind.booty(sight) > 0
                    && mind.rng.percent(mind.level.temper.max(GREEDY_TEMPER).into())
                || self.calm.is_zero() && mind.rng.percent(mind.level.temper.into()));
        let fly = mind.has_seen_fly().then(|| fly_to_swat(sight, me.at, me.fruit)).flatten();
        let target = if pricks { rival.at } else { fly? };
        let way = me.at.ways_to(target)[0]?;
        let thrust = sight.thrust(mind.seat, way);
        if !thrust.hits(target) || !self.is_ready(sight) {
            return None;
        }
        let struck =
            sight.plant_struck(self.mind.seat, &thrust).and_then(|tile| sight.crop.at(tile));
        let is_wrong = matches!(struck, Some(Plant::Ripe { fruit, .. }) if fruit != me.fruit);
        if is_wrong && !self.mind.level.wrong_pops {
            return None;
        }
        if pricks {
            self.calm = CALM;
        }
        Some(way.button() | Buttons::A)
    }

    /// Once on each tile, turns to the best fruit next to it that is worth stopping for.
    pub(super) fn look_round(&mut self, sight: &Sight, here: Tile) {
        let at = sight.players[self.mind.seat].at;
        if self.looked_round == Some(here) || !at.is_within(BODY_RADIUS, Spot::centre_of(here)) {
            return;
        }
        self.looked_round = Some(here);
        let has_long_tack = sight.players[self.mind.seat].has(PickUp::LongTack);
        let mut best = WORTH_A_STOP - 1;
        for way in Direction::ALL {
            let seen = match way.step_from(here) {
                Some(near) if has_long_tack && sight.crop.at(near).is_none() => way.step_from(near),
                near => near,
            };
            let known = seen.filter(|&tile| self.mind.known_fruit().contains(tile));
            let Some(tile) = known.filter(|&tile| sight.crop.ripe().contains(tile)) else {
                continue;
            };
            let worth = self.mind.worth(sight, tile);
            if worth > best {
                best = worth;
                self.action = Action::Aiming(way, tile, self.mind.level.aim);
            }
        }
    }

    pub(super) fn strike(&mut self, sight: &Sight, way: Direction, tile: Tile) -> Buttons {
        let seat = self.mind.seat;
        self.action = Action::Walking;
        let struck = sight.plant_struck(seat, &sight.thrust(seat, way));
        if struck != Some(tile) || !sight.crop.ripe().contains(tile) {
            self.mind_the_stall(sight, true);
            return way.button();
        }
        self.action = Action::Holding(None, self.mind.rest(sight));
        self.heading = None;
        self.looked_round = None;
        self.stalled = Ticks::ZERO;
        self.route = None;
        self.planner.cancel();
        way.button() | Buttons::A
    }
}

/// A fly near `at`, unless it is doing the rival harm.
fn fly_to_swat(sight: &Sight, at: Spot, own: Fruit) -> Option<Spot> {
    let mut near = sight.flies.iter().flatten().filter(|fly| at.is_within(2 * TILE_SIZE, fly.at));
    let fly =
        near.find(|fly| match (fly.errand, fly.at.tile().and_then(|tile| sight.crop.at(tile))) {
            (Errand::Carrying { fruit, .. }, _)
            | (Errand::Tugging(_), Some(Plant::Ripe { fruit, .. })) => fruit == own,
            (errand, _) => errand == Errand::Seeking,
        })?;
    Some(fly.at)
}
