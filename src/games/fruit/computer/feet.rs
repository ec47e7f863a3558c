//! How the computer follows its route.

use super::{Action, Gardener, STALL_LIMIT, WARINESS};
use crate::engine::Ticks;
use crate::games::fruit::garden::{Ground, Tile};
use crate::games::fruit::rules::{Direction, LEEWAY, Plant, Sight, Spot};

const SIDESTEP: Ticks = Ticks(12);

impl Gardener {
    /// Begins a pause if it is about to turn, but only once on a tile.
    pub(super) fn hesitates(&mut self, way: Direction, here: Tile) -> bool {
        let pause = self.mind.level.hesitation;
        let is_turning = self.heading.replace(way) != Some(way);
        let hesitates = is_turning
            && !pause.is_zero()
            && matches!(self.action, Action::Walking)
            && self.hesitated_on.replace(here) != Some(here);
        if hesitates {
            self.action = Action::Holding(None, pause);
        }
        hesitates
    }

    /// The direction to hold. Takes aim at a fruit that is the goal or lies in the way.
    pub(super) fn follow_route(&mut self, sight: &Sight, here: Tile) -> Option<Direction> {
        let me = &sight.players[self.mind.seat];
        let route = self.route.as_ref()?;
        let side = me.facing.clockwise().or_opposite(self.mind.rng.coin());
        let ways = [me.facing, side, side.opposite(), me.facing.opposite()];
        let Some((way, next)) = route.step_back(here, &ways, sight.burrows()) else {
            self.route = None;
            return None;
        };
        let centre = Spot::centre_of(here);
        if let Some(side) = me.at.way_into_lane(way) {
            return Some(side);
        }
        // On ice it lets go in time, if the slide alone will bring it to a turn.
        if let Some((_, length)) = me.glide.filter(|&(gliding, _)| gliding == way)
            && let Some(rest) = me.at.moved(way, length.into()).tile()
            && rest != here
            && sight.ground(rest) == Ground::Ice
            && route.step_back(rest, &ways, sight.burrows()).is_some_and(|(then, _)| then != way)
        {
            return None;
        }
        match sight.crop.at(next) {
            Some(Plant::Ripe { fruit, .. }) if self.mind.known_fruit().contains(next) => {
                let may_pop = fruit == me.fruit || self.mind.level.wrong_pops;
                if may_pop {
                    self.action = Action::Aiming(way, next, self.mind.level.aim);
                }
            }
            // It waits clear of the sprout, which could not ripen under its feet.
            Some(_) if next == route.origin => {
                let ahead = me.at.ahead(way, centre);
                return (ahead.abs() > LEEWAY).then_some(way.or_opposite(ahead > 0));
            }
            _ => {}
        }
        Some(way)
    }

    /// Steps aside and plans anew when walking gets nowhere.
    pub(super) fn mind_the_stall(&mut self, sight: &Sight, is_trying: bool) {
        let at = sight.players[self.mind.seat].at;
        if is_trying && at.is_within(LEEWAY + 1, self.last_spot) {
            self.stalled.count_up();
        } else {
            self.last_spot = at;
            self.stalled = Ticks::ZERO;
        }
        if self.stalled >= STALL_LIMIT {
            self.stalled = Ticks::ZERO;
            self.wary = WARINESS;
            self.route = None;
            self.planner.cancel();
            self.action = Action::Holding(self.mind.rng.pick(&Direction::ALL).copied(), SIDESTEP);
        }
    }
}
