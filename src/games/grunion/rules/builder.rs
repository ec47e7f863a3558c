//! The builder's job: picking a pattern and laying it on the board.

use super::hands::Gesture;
use super::{Cause, Cell, Event, Grunion, Job, Labels, Mode, Piece, Placement, Spot, Strain};
use crate::engine::{Buttons, Events, Ticks};

impl Grunion {
    pub(super) fn tick_builder(&mut self, gesture: &Gesture, events: &mut Events<Event>) {
        let Some(held) = self.site.held() else { return };
        let held = steered(held, gesture);
        if held.at != self.site.hand {
            self.site.hand = held.at;
            events.push(Event::HandMoved);
        }

        let pressed = |button| gesture.pressed.contains(button);
        let on_board = matches!(gesture.spot, Some(Spot::Cell(_)));
        if let Some(slot) = gesture.card() {
            self.pick(slot, events);
        } else if pressed(Buttons::A) && (on_board || gesture.spot.is_none()) {
            if gesture.talking {
                self.toggle_pin(Job::Builder, held, events);
            } else if !self.site.strain.is_resting() {
                self.lay(held, events);
            }
        } else if pressed(Buttons::C) || (pressed(Buttons::B) && on_board) {
            self.toggle_pin(Job::Builder, held, events);
        } else if gesture.tapped_b
            && let Some(slot) = self.site.filled_slot_from(self.site.slot + 1)
        {
            self.pick(slot, events);
        }
    }

    fn pick(&mut self, slot: u8, events: &mut Events<Event>) {
        if self.site.offer(slot).is_some() {
            self.hold(slot);
            events.push(Event::Picked);
        }
    }

    pub(super) fn hold(&mut self, slot: u8) {
        self.site.slot = slot;
        if let Some(held) = self.site.held() {
            self.site.hand = held.at;
        }
    }

    pub(super) fn lay(&mut self, placement: Placement, events: &mut Events<Event>) {
        let slot =
            self.site.slot_of(placement.pattern).filter(|_| self.site.allows(placement.pattern));
        let Some(slot) = slot.filter(|_| placement.is_matched(&self.site.board)) else {
            return self.refuse(placement, events);
        };
        let mut diamonds = 0;
        self.site.board.clear(placement.cells(), &mut |cell, piece| {
            diamonds += u8::from(piece == Piece::Diamond);
            events.push(Event::Removed { cell, piece, cause: Cause::Built });
        });
        let clear = self.ledger.enter(placement.pattern.stage(), diamonds);
        events.push(Event::Cleared { placement, clear });

        let site = &mut self.site;
        site.offers[usize::from(slot)] = self.plans.pop();
        // Otherwise the places of the cards would give away the order that their faces hide.
        if self.labels == Labels::Hidden && self.mode != Mode::Version1 {
            self.bag.rng.shuffle(&mut site.offers);
        }
        if let Some(tide) = &mut site.tide {
            tide.ebb();
        }
        site.pin.take_if(|pin| pin.placement.pattern == placement.pattern);
        site.built += 1;
        site.last_stage = Some(clear.stage);
        site.lull = Ticks::ZERO;
        site.strain = Strain::default();
        site.revise();
        self.hold(self.site.filled_slot_from(self.site.slot).unwrap_or(slot));
        self.check_for_dead_end(events);
    }

    /// Puzzles and tutorials are for trying things, so there the hand never rests.
    fn refuse(&mut self, placement: Placement, events: &mut Events<Event>) {
        let load = Ticks::from_seconds(self.tuning.strain_seconds.into());
        if !load.is_zero() && self.lesson.is_none() && !self.site.is_puzzle {
            self.site.strain.add(load);
        }
        events.push(Event::Refused(placement));
    }
}

fn steered(held: Placement, gesture: &Gesture) -> Placement {
    match gesture.spot {
        Some(Spot::Cell(cell)) => Placement::centred_on(held.pattern, cell),
        _ if gesture.talking || gesture.steps.is_empty() => held,
        _ => {
            let right = gesture.step(Buttons::LEFT, Buttons::RIGHT);
            let up = gesture.step(Buttons::DOWN, Buttons::UP);
            let Cell { column, row } = held.at;
            let at = Cell::new(column.saturating_add_signed(right), row.saturating_add_signed(up));
            Placement::near(held.pattern, at)
        }
    }
}
