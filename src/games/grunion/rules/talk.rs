//! Pins and signals: how the two players tell each other what they mean to do.

use serde::Serialize;

use super::hands::Gesture;
use super::{CellSet, Event, Grunion, Job, Pin, Placement, SLOTS, Signal, Spot};
use crate::engine::{Buttons, Events, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Call {
    Wait,
    Go,
}

impl Grunion {
    /// Signals are given in the same ways by both jobs.
    pub(super) fn hear(&mut self, by: Job, gesture: &Gesture, events: &mut Events<Event>) {
        let said = |button| gesture.talking && gesture.pressed.contains(button);
        let call = match gesture.clicked() {
            Some(Spot::Signal(call)) => call,
            _ if said(Buttons::UP) => Call::Go,
            _ if said(Buttons::DOWN) => Call::Wait,
            _ if !gesture.pressed.contains(Buttons::D) => return,
            _ if self.site.is_waiting() => Call::Go,
            _ => Call::Wait,
        };
        if self.site.is_puzzle {
            return self.take_back(by, call, events);
        }
        let signal = Signal { call, by };
        self.site.signal = Some(signal);
        self.site.signal_age = Ticks::ZERO;
        events.push(Event::Signalled(signal));
    }

    /// Pins `placement`, or takes the pin out if that player already has it there.
    pub(super) fn toggle_pin(&mut self, by: Job, placement: Placement, events: &mut Events<Event>) {
        let pin = Some(Pin { placement, by });
        self.set_pin(pin.filter(|_| pin != self.site.pin), events);
    }

    /// The architect pins the pattern in `slot` where it is nearest to being matched.
    pub(super) fn pin_card(&mut self, slot: u8, events: &mut Events<Event>) {
        let Some(pattern) = self.site.offer(slot) else { return };
        match Placement::easiest(pattern, &self.site.board, &CellSet::default()) {
            Some((placement, _)) => self.toggle_pin(Job::Architect, placement, events),
            None => {
                let top = Placement::near(pattern, pattern.shape().limit());
                self.toggle_pin(Job::Architect, top, events);
            }
        }
    }

    /// The architect pins each pattern in turn from the left, and then none.
    pub(super) fn pin_next_card(&mut self, events: &mut Events<Event>) {
        let own_pin = self.site.pin.filter(|pin| pin.by == Job::Architect);
        let pinned = own_pin.and_then(|pin| self.site.slot_of(pin.placement.pattern));
        let first = pinned.map_or(0, |slot| slot + 1);
        match (first..SLOTS).find(|&slot| self.site.offer(slot).is_some()) {
            Some(slot) => self.pin_card(slot, events),
            None => self.set_pin(None, events),
        }
    }

    /// The architect slides the pin over the stacks to the next column where it could be built.
    pub(super) fn slide_pin(&mut self, step: i8, events: &mut Events<Event>) {
        let Some(Pin { placement: Placement { pattern, at }, .. }) = self.site.pin else { return };
        let mut column = at.column.wrapping_add_signed(step);
        while column <= pattern.shape().limit().column {
            if let Some(placement) = Placement::lowest_open(pattern, column, &self.site.board) {
                return self.set_pin(Some(Pin { placement, by: Job::Architect }), events);
            }
            column = column.wrapping_add_signed(step);
        }
    }

    fn set_pin(&mut self, pin: Option<Pin>, events: &mut Events<Event>) {
        self.site.pin = pin;
        self.site.revise();
        events.push(pin.map_or(Event::Unpinned, Event::Pinned));
    }
}
