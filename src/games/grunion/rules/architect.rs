//! The architect's job: steering pairs, and what happens once they land.

use serde::Serialize;

use super::hands::Gesture;
use super::pair::Spin;
use super::{Cause, Event, Grunion, Job, Pair, Piece, Spot};
use crate::engine::{Buttons, Events, Ticks};

const FIRST_PAIR_DELAY: Ticks = Ticks::from_millis(1_200);
const FUSE: Ticks = Ticks::from_millis(550);
const AFTER_FIRE: Ticks = Ticks::from_millis(400);
const AFTER_BOOCH: Ticks = Ticks::from_millis(1_200);
/// Pressing down uses up the landing grace this many times as fast.
const SOFT_DROP_HASTE: u8 = 5;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Phase {
    /// The next pair is due when this runs out.
    Entering(Ticks),
    Falling(Flight),
    /// Fire has settled, and burns when this runs out.
    Burning(Ticks),
}

impl Phase {
    pub const START: Self = Self::Entering(FIRST_PAIR_DELAY);
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Flight {
    pub(super) grace: u8,
    pub(super) resets: u8,
    /// B has turned this pair, and is still held.
    pub(super) turned_by_b: bool,
}

impl Grunion {
    pub(super) fn tick_architect(&mut self, gesture: &Gesture, events: &mut Events<Event>) {
        self.architect_pins(gesture, events);
        match gesture.spot {
            Some(Spot::Cell(cell)) => self.pointed_column = Some(cell.column),
            _ if !gesture.steps.is_empty() => self.pointed_column = None,
            _ => {}
        }
        match (&mut self.phase, self.site.pair) {
            (&mut Phase::Falling(flight), Some(pair)) => self.fly(pair, flight, gesture, events),
            (Phase::Entering(timer), _) => {
                if timer.count_down() {
                    self.bring_pair(events);
                }
            }
            (Phase::Burning(timer), _) => {
                if timer.count_down() {
                    self.burn(events);
                }
            }
            (Phase::Falling(_), None) => {}
        }
    }

    fn architect_pins(&mut self, gesture: &Gesture, events: &mut Events<Event>) {
        let pressed = |button| gesture.pressed.contains(button);
        let step = gesture.step(Buttons::LEFT, Buttons::RIGHT);
        if let Some(slot) = gesture.card() {
            self.pin_card(slot, events);
        } else if pressed(Buttons::C) || (gesture.talking && pressed(Buttons::A)) {
            self.pin_next_card(events);
        } else if gesture.talking && step != 0 {
            self.slide_pin(step, events);
        }
    }

    fn bring_pair(&mut self, events: &mut Events<Event>) {
        if let Some(attempt) = &mut self.attempt {
            attempt.boards.push(self.site.board);
        }
        if self.site.pairs_left == Some(0) {
            self.site.is_spent = true;
            self.site.revise();
            return self.check_for_dead_end(events);
        }
        if self.terms.rockfall.is_some_and(|pairs| pairs.get() == self.pairs_since_rockfall) {
            self.pairs_since_rockfall = 0;
            self.drop_rubble(events);
        }
        let [next, after] = self.site.previews;
        self.site.pair = Pair::enter(next, &self.site.board);
        if self.site.pair.is_none() {
            return self.booch(events);
        }
        self.site.previews = [after, self.deal()];
        self.site.pairs_left = self.site.pairs_left.map(|pairs| pairs - 1);
        self.pairs_since_rockfall = self.pairs_since_rockfall.saturating_add(1);
        self.phase = Phase::Falling(Flight {
            grace: self.tuning.landing_grace,
            resets: self.tuning.grace_resets,
            turned_by_b: false,
        });
        events.push(Event::PairEntered);
    }

    fn booch(&mut self, events: &mut Events<Event>) {
        events.push(Event::Booched { pieces: self.site.board.piece_count() });
        self.ledger.booches = self.ledger.booches.saturating_add(1);
        self.site.board = self.site.board.emptied();
        self.site.pin = None;
        self.site.revise();
        self.phase = Phase::Entering(AFTER_BOOCH);
    }

    fn fly(
        &mut self,
        mut pair: Pair,
        mut flight: Flight,
        gesture: &Gesture,
        events: &mut Events<Event>,
    ) {
        let board = &self.site.board;
        if self.site.talking[Job::Architect as usize] {
            // The pair hangs meanwhile, and the press of B was not meant to turn it.
            if core::mem::take(&mut flight.turned_by_b) {
                pair.turn(Spin::Clockwise, board);
            }
        } else {
            let moved = self.steer(&mut pair, &mut flight, gesture, events);
            if moved && flight.grace < self.tuning.landing_grace && flight.resets > 0 {
                flight.resets -= 1;
                flight.grace = self.tuning.landing_grace;
            }
            let clicked_board = matches!(gesture.clicked(), Some(Spot::Cell(_)));
            if gesture.pressed.contains(Buttons::UP) || clicked_board {
                return self.lock(pair, true, events);
            }
            let (speed, haste) = if gesture.held.contains(Buttons::DOWN) {
                (self.tuning.soft_drop_speed, SOFT_DROP_HASTE)
            } else if self.site.is_puzzle {
                (0, 0)
            } else {
                (self.tuning.fall_speed, 1)
            };
            if pair.fall(speed.into(), board) {
                flight.grace = flight.grace.saturating_sub(haste);
                if flight.grace == 0 {
                    return self.lock(pair, false, events);
                }
            }
        }
        self.site.pair = Some(pair);
        self.phase = Phase::Falling(flight);
    }

    /// Turns and shifts the pair, and says whether it moved.
    fn steer(
        &self,
        pair: &mut Pair,
        flight: &mut Flight,
        gesture: &Gesture,
        events: &mut Events<Event>,
    ) -> bool {
        let board = &self.site.board;
        let pivot = (pair.column, pair.altitude);
        let mut turned = false;
        if gesture.pressed.contains(Buttons::B) {
            turned = pair.turn(Spin::Anticlockwise, board);
            flight.turned_by_b = turned;
        } else if gesture.pressed.contains(Buttons::A) && gesture.spot.is_none() {
            turned = pair.turn(Spin::Clockwise, board);
        }
        flight.turned_by_b &= gesture.held.contains(Buttons::B);
        if turned {
            events.push(Event::Turned { kicked: pivot != (pair.column, pair.altitude) });
        }

        let mut shifted = false;
        if let Some(column) = self.pointed_column {
            while pair.column != column && pair.shift(column.cmp(&pair.column) as i8, board) {
                shifted = true;
            }
        } else {
            let step = gesture.step(Buttons::LEFT, Buttons::RIGHT);
            shifted = step != 0 && pair.shift(step, board);
        }

        if shifted {
            events.push(Event::Shifted);
        }
        turned || shifted
    }

    fn lock(&mut self, pair: Pair, slammed: bool, events: &mut Events<Event>) {
        for half in pair.halves() {
            events.push(match self.site.board.drop(half.column, half.piece) {
                Some(cell) => Event::Landed { half, cell },
                None => Event::Spilled(half),
            });
        }
        events.push(Event::Locked { slammed });
        self.site.pair = None;
        self.site.revise();
        self.phase = match pair.pieces {
            [Piece::Fire, _] => Phase::Burning(FUSE),
            _ => Phase::Entering(Ticks(self.tuning.entry_delay.into())),
        };
    }

    fn burn(&mut self, events: &mut Events<Event>) {
        let board = &mut self.site.board;
        let mut pieces = 0;
        board.remove_all(board.within_reach_of_fire(), &mut |cell, piece| {
            pieces += u8::from(piece != Piece::Fire);
            events.push(Event::Removed { cell, piece, cause: Cause::Burnt });
        });
        events.push(Event::Burnt { pieces });
        self.ledger.fires = self.ledger.fires.saturating_add(1);
        self.site.revise();
        self.phase = Phase::Entering(AFTER_FIRE);
    }
}
