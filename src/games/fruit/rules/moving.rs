//! Walking, sliding round corners and being pushed.

use super::{BODY_RADIUS, Direction, FruitPopper, PickUp, Spot};
use crate::engine::{Seat, TICKS_PER_SECOND};

impl FruitPopper {
    /// Turns the player, and says which way they would step. That is sideways at a corner.
    pub(super) fn steer(
        &mut self,
        seat: Seat,
        [first, second]: [Option<Direction>; 2],
    ) -> Option<Direction> {
        let first = first.filter(|_| self.players[seat].push.is_none())?;
        let (facing, step) = match (self.step_towards(seat, first), second) {
            (None, Some(second)) if second != first.opposite() => {
                self.fall_back(seat, first, second)
            }
            (step, _) => (first, step),
        };
        self.players[seat].facing = facing;
        step
    }

    /// The older direction applies while the newer is blocked. If both are, the player faces
    /// whichever has a fruit to stab.
    fn fall_back(
        &self,
        seat: Seat,
        newer: Direction,
        older: Direction,
    ) -> (Direction, Option<Direction>) {
        let sight = self.view();
        let has_fruit = |way| {
            let struck = sight.plant_struck(seat, &sight.thrust(seat, way));
            struck.is_some_and(|tile| self.crop.ripe().contains(tile))
        };
        match self.step_towards(seat, older) {
            None if has_fruit(newer) || !has_fruit(older) => (newer, None),
            step => (older, step),
        }
    }

    fn step_towards(&self, seat: Seat, way: Direction) -> Option<Direction> {
        let at = self.players[seat].at;
        let ahead = at.moved(way, 1);
        if self.has_room(seat, ahead) {
            return Some(way);
        }
        // Obstacles are wider than the longest slide, so a gap within it is a gap at its end.
        let slide = i32::from(self.figures.corner_slide);
        [way.clockwise(), way.clockwise().opposite()].into_iter().find(|&side| {
            let is_gap = |distance| self.has_room(seat, ahead.moved(side, distance));
            (is_gap(slide) || is_gap(slide / 2)) && self.has_room(seat, at.moved(side, 1))
        })
    }

    /// Whether the seat's body would be clear of walls, ripe fruit and the rival at `at`.
    pub(super) fn has_room(&self, seat: Seat, at: Spot) -> bool {
        let Some((first, last)) = at.corners() else { return false };
        let free = |y: u8| self.open.row(y.into()) & !self.crop.ripe().row(y.into());
        let columns = 1 << first.x | 1 << last.x;
        free(first.y) & free(last.y) & columns == columns
            && !at.is_within(2 * BODY_RADIUS, self.players[seat.other()].at)
    }

    /// Moves both players at once.
    pub(super) fn walk(&mut self, steps: [Option<Direction>; 2]) {
        let mut ends = Seat::BOTH.map(|seat| self.travel(seat, steps[seat]));
        if self.party.gimmicks {
            ends = Seat::BOTH.map(|seat| self.drift(seat, ends[seat], steps[seat]));
        }
        if ends[0].is_within(2 * BODY_RADIUS, ends[1]) {
            // Both want the same gap. A coin favours no seat, and leaves neither stuck.
            let loser = Seat::BOTH[usize::from(self.rng.coin())];
            ends[loser] = self.players[loser].at;
        }
        for seat in Seat::BOTH {
            self.players[seat].at = ends[seat];
        }
    }

    /// Where this tick takes the player if the rival stays put.
    fn travel(&mut self, seat: Seat, step: Option<Direction>) -> Spot {
        if let Some((way, distance)) = self.players[seat].push {
            return self.skid(seat, way, distance);
        }
        let player = &mut self.players[seat];
        player.walking = step.is_some();
        let Some(step) = step else { return player.at };
        let slowed = !player.slowed.is_zero();
        player.stride += if slowed { self.figures.slowed_speed } else { self.figures.walk_speed };
        if player.stride < TICKS_PER_SECOND as u8 {
            return player.at;
        }
        player.stride -= TICKS_PER_SECOND as u8;
        player.steps = player.steps.wrapping_add(1);
        let is_leap = player.has(PickUp::Boots) && player.steps.is_multiple_of(2);
        let [near, far] = [1, 2].map(|distance| player.at.moved(step, distance));
        if is_leap && self.has_room(seat, far) { far } else { near }
    }

    fn skid(&mut self, seat: Seat, way: Direction, mut distance: u8) -> Spot {
        let mut at = self.players[seat].at;
        for _ in 0..self.figures.push_speed.min(distance) {
            if !self.has_room(seat, at.moved(way, 1)) {
                distance = 0;
                break;
            }
            at = at.moved(way, 1);
            distance -= 1;
        }
        self.players[seat].push = (distance > 0).then_some((way, distance));
        at
    }
}
