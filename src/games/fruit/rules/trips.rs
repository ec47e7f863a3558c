//! The mouse: a click walks the player to a tile, and pops the fruit there.

use serde::Serialize;

use super::{Direction, Flood, FruitPopper, Plant, Spot, TILE_SIZE, tile_of_target};
use crate::engine::{Buttons, Controls, Seat, Ticks};
use crate::games::fruit::garden::Tile;

/// Somebody who has steered by keys or pad this lately is not walked by the mouse.
const KEYS_IN_USE: Ticks = Ticks::from_seconds(3);
const RINGS_PER_TICK: u8 = 4;
/// Getting nowhere for this long has the way looked for again.
const STALL_LIMIT: u8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Pointer {
    /// The time left in which the seat counts as steering by keys.
    keyed: Ticks,
    trip: Option<Trip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Trip {
    /// From the tile that was clicked.
    route: Flood,
    /// There was a plant on it, so the trip ends beside it.
    is_to_plant: bool,
    /// That was ripe, so it is popped whoever owns it.
    is_to_fruit: bool,
    last_spot: Spot,
    stalled: u8,
}

/// What a seat means to do on this tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Intent {
    /// The first and second choice of direction.
    pub ways: [Option<Direction>; 2],
    pub stabs: bool,
}

impl Intent {
    const fn towards(way: Direction, stabs: bool) -> Self {
        Self { ways: [Some(way), None], stabs }
    }
}

impl FruitPopper {
    /// Where a click is taking the player.
    pub(super) fn destination(&self, seat: Seat) -> Option<Tile> {
        self.pointers[seat].trip.as_ref().map(|trip| trip.route.origin)
    }

    pub(super) fn intent(&mut self, seat: Seat, controls: Controls, pressed: Buttons) -> Intent {
        let stabs = pressed.contains(Buttons::A);
        let by_hand = Intent { ways: self.hands[seat].wishes(self.players[seat].at), stabs };
        let pointer = &mut self.pointers[seat];
        pointer.keyed.count_down();
        if controls.buttons.intersects(Buttons::DIRECTIONS) {
            (pointer.keyed, pointer.trip) = (KEYS_IN_USE, None);
        }
        if self.is_version_1 || !pointer.keyed.is_zero() {
            return by_hand;
        }
        // A hand that slips during a click on a plant must not call the pop off.
        let is_dragging = controls.buttons.contains(Buttons::A)
            && pointer.trip.as_ref().is_none_or(|trip| !trip.is_to_plant);
        match controls.aim.and_then(tile_of_target) {
            Some(tile) if stabs => {
                if let Some(jab) = self.jab_at(seat, tile) {
                    return jab;
                }
                let plant = self.crop.at(tile);
                self.set_out(seat, tile, plant.is_some(), self.crop.ripe().contains(tile));
            }
            Some(tile) if is_dragging && self.destination(seat) != Some(tile) => {
                self.set_out(seat, tile, false, false);
            }
            None if stabs => return by_hand,
            _ => {}
        }
        self.follow_trip(seat)
    }

    /// A click on or near the rival or a fly stabs them, if they are in reach.
    fn jab_at(&self, seat: Seat, tile: Tile) -> Option<Intent> {
        let flies = self.flies.iter().flatten().map(|fly| fly.at);
        let mut targets = flies.chain([self.players[seat.other()].at]);
        let target = targets.find(|at| at.is_within(TILE_SIZE, Spot::centre_of(tile)))?;
        let way = self.players[seat].at.ways_to(target)[0]?;
        self.view().thrust(seat, way).hits(target).then_some(Intent::towards(way, true))
    }

    /// The way leads round the rival's fruit, and through the player's own.
    fn set_out(&mut self, seat: Seat, goal: Tile, is_to_plant: bool, is_to_fruit: bool) {
        let passable = self.open - self.crop.ripe_of(self.players[seat].fruit.other());
        let (route, last_spot) = (Flood::new(goal, passable), self.players[seat].at);
        self.pointers[seat].trip =
            Some(Trip { route, is_to_plant, is_to_fruit, last_spot, stalled: 0 });
    }

    fn follow_trip(&mut self, seat: Seat) -> Intent {
        let at = self.players[seat].at;
        let (Some(trip), Some(here)) = (&mut self.pointers[seat].trip, at.tile()) else {
            return Intent::default();
        };
        let (goal, mut is_dry) = (trip.route.origin, false);
        for _ in 0..RINGS_PER_TICK {
            if !is_dry && !trip.route.has_reached(here) {
                is_dry = trip.route.widen(&self.burrows).is_empty();
            }
        }
        if at.is_within(3, trip.last_spot) && (is_dry || trip.route.has_reached(here)) {
            trip.stalled += 1;
        } else {
            (trip.last_spot, trip.stalled) = (at, 0);
        }
        let (is_to_plant, is_to_fruit) = (trip.is_to_plant, trip.is_to_fruit);
        let facing = self.players[seat].facing;
        let ways = [facing, facing.clockwise(), facing.clockwise().opposite(), facing.opposite()];
        let step = trip.route.step_back(here, &ways, &self.burrows);
        let has_arrived = match is_to_plant {
            true => self.crop.at(goal).is_none(),
            false => {
                at.is_within(2, Spot::centre_of(goal)) || self.burrows.twin_of(goal) == Some(here)
            }
        };
        if has_arrived {
            self.pointers[seat].trip = None;
        } else if is_dry || trip.stalled > STALL_LIMIT {
            self.set_out(seat, goal, is_to_plant, is_to_fruit);
        }
        match step {
            _ if has_arrived => Intent::default(),
            Some((way, next)) => self.step_of_trip(seat, way, next, is_to_fruit),
            None if here == goal && is_to_plant => Intent::default(),
            // Until a way is found, and when there is none, the player heads straight there.
            None => Intent { ways: at.ways_to(Spot::centre_of(goal)), stabs: false },
        }
    }

    fn step_of_trip(&self, seat: Seat, way: Direction, next: Tile, is_to_fruit: bool) -> Intent {
        let (player, sight) = (&self.players[seat], self.view());
        let is_goal = self.destination(seat) == Some(next);
        if let Some(side) = player.at.way_into_lane(way) {
            return Intent::towards(side, false);
        }
        match self.crop.at(next) {
            Some(Plant::Ripe { fruit, .. }) => {
                let is_wanted = fruit == player.fruit || is_goal && is_to_fruit;
                let hits = sight.plant_struck(seat, &sight.thrust(seat, way)) == Some(next);
                Intent::towards(way, is_wanted && hits)
            }
            // A sprout could not ripen under the player's feet.
            Some(_) if is_goal => {
                let is_too_near = player.at.touches(next, 0);
                Intent { ways: [is_too_near.then_some(way.opposite()), None], stabs: false }
            }
            _ => Intent::towards(way, false),
        }
    }
}
