//! Ice, streams, burrows and gates.

use serde::Serialize;

use super::{BODY_RADIUS, Direction, Event, FruitPopper, Log, Spot};
use crate::engine::{Seat, Ticks};
use crate::games::fruit::garden::{Board, Garden, Ground};

/// Gates show for this long that they are about to shut.
const GATE_WARNING: Ticks = Ticks::from_millis(800);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Gates {
    /// Those whose turn it is to be open, and to be shut.
    open: Board,
    shut: Board,
    /// Some that should be shut are waiting for somebody to step off.
    is_held: bool,
    until_swap: Ticks,
    is_swapped: bool,
    exist: bool,
}

impl Gates {
    pub(super) fn new(garden: &Garden, interval: Ticks) -> Self {
        let [open, shut] = [Ground::Gate, Ground::ShutGate].map(|it| garden.tiles_of(it));
        let exist = !(open | shut).is_empty();
        Self { open, shut, is_held: true, until_swap: interval, is_swapped: false, exist }
    }

    pub(super) fn reset(&mut self, interval: Ticks) {
        if self.is_swapped {
            self.swap();
        }
        self.until_swap = interval;
    }

    fn swap(&mut self) {
        core::mem::swap(&mut self.open, &mut self.shut);
        (self.is_swapped, self.is_held) = (!self.is_swapped, true);
    }

    pub const fn exist(&self) -> bool {
        self.exist
    }

    /// Those that will soon shut, or would if nobody stood on them.
    pub fn closing(&self) -> Board {
        if self.until_swap <= GATE_WARNING { self.open | self.shut } else { self.shut }
    }
}

impl FruitPopper {
    /// Where ice or a stream takes a player who has got to `at` by `step`.
    pub(super) fn drift(&mut self, seat: Seat, at: Spot, step: Option<Direction>) -> Spot {
        let is_beat = self.timer.0.is_multiple_of(2);
        let player = &mut self.players[seat];
        let glide = player.glide.take();
        let way = match at.tile().map_or(Ground::Floor, |tile| self.garden.at(tile)) {
            Ground::Ice => {
                let longest = self.party_figures.longest_glide;
                let (glide, way) = match (player.push, glide, step) {
                    (Some((way, _)), ..) => (Some((way, longest)), None),
                    // A run-up gathers speed, and the glide that must be spent to stop or turn.
                    (_, Some((way, length)), Some(step)) if step == way => {
                        let length = longest.min(length + u8::from(is_beat));
                        (Some((way, length)), is_beat.then_some(way))
                    }
                    (_, Some((way, length @ 1..)), _) => (Some((way, length - 1)), Some(way)),
                    _ => (step.map(|way| (way, 0)), None),
                };
                player.glide = glide;
                way
            }
            _ if !is_beat => None,
            Ground::StreamUp => Some(Direction::Up),
            Ground::StreamDown => Some(Direction::Down),
            Ground::StreamLeft => Some(Direction::Left),
            Ground::StreamRight => Some(Direction::Right),
            _ => None,
        };
        let Some(moved) = way.map(|way| at.moved(way, 1)) else { return at };
        if self.has_room(seat, moved) {
            return moved;
        }
        self.players[seat].glide = None;
        at
    }

    /// A burrow takes whoever steps on it, as soon as its twin is clear.
    pub(super) fn run_burrows(&mut self, events: &mut Log) {
        // The seats take turns to go first.
        let first = Seat::BOTH[self.timer.0 as usize % 2];
        for seat in [first, first.other()] {
            let (rival, player) = (self.players[seat.other()].at, &mut self.players[seat]);
            let pair = player.at.tile().and_then(|from| Some((from, self.burrows.twin_of(from)?)));
            player.burrow = player.burrow.filter(|&left_by| player.at.tile() == Some(left_by));
            if let Some((from, to)) = pair
                && player.burrow.is_none()
                && !rival.is_within(2 * BODY_RADIUS, Spot::centre_of(to))
            {
                (player.at, player.push, player.burrow) = (Spot::centre_of(to), None, Some(to));
                events.push(Event::Burrowed { from, to });
            }
        }
    }

    pub(super) fn run_gates(&mut self, events: &mut Log) {
        let gates = &mut self.gates;
        if gates.exist && gates.until_swap.count_down() {
            gates.until_swap = self.party_figures.gate_interval;
            gates.swap();
            events.push(Event::GatesMoved);
        }
        if gates.exist && gates.is_held {
            self.settle_gates();
        }
    }

    pub(super) fn settle_gates(&mut self) {
        let trodden = self.players[0].at.tiles_under() | self.players[1].at.tiles_under();
        self.open.insert_all(&self.gates.open);
        self.open.remove_all(&(self.gates.shut - trodden));
        self.gates.is_held = !(self.gates.shut & trodden).is_empty();
    }
}
