//! Decides which events to announce when link play rewinds and repeats ticks. Nothing may be heard
//! twice, yet what the other player did only comes to light in a repeated tick.

use core::mem::discriminant;

use arrayvec::ArrayVec;

use crate::engine::{Events, Ticks};

/// Longer than any rewind.
const MEMORY: Ticks = Ticks(16);
const CAPACITY: usize = 96;

pub struct Herald<E> {
    /// Announced lately, and part of the match as it now stands.
    told: ArrayVec<(Ticks, E), CAPACITY>,
    /// Announced and then rewound. Each excuses one like it.
    undone: ArrayVec<(Ticks, E), CAPACITY>,
    untold: ArrayVec<(Ticks, E), CAPACITY>,
}

impl<E> Default for Herald<E> {
    fn default() -> Self {
        Self { told: ArrayVec::new(), undone: ArrayVec::new(), untold: ArrayVec::new() }
    }
}

impl<E: Copy + PartialEq> Herald<E> {
    /// The match has gone back to when it was `length` long.
    pub fn rewind(&mut self, length: Ticks) {
        self.untold.retain(|(at, _)| *at <= length);
        self.told.retain(|entry| entry.0 <= length || self.undone.try_push(*entry).is_err());
    }

    /// The events of the tick that made the match `length` long.
    pub fn note(&mut self, length: Ticks, events: &Events<E>) {
        let room = self.untold.remaining_capacity();
        self.untold.extend(events.as_slice().iter().take(room).map(|&event| (length, event)));
    }

    /// Replaces `events` with all that has been noted and never announced.
    pub fn announce(&mut self, length: Ticks, events: &mut Events<E>) {
        self.told.retain(|(at, _)| *at + MEMORY > length);
        self.undone.retain(|(at, _)| *at + MEMORY > length);
        // A repeated event may have moved by a pixel, so failing its twin, any of its kind will do.
        for must_be_equal in [true, false] {
            self.untold.retain(|&mut (at, event)| {
                let excuse = self.undone.iter().position(|(_, old)| match must_be_equal {
                    true => *old == event,
                    false => discriminant(old) == discriminant(&event),
                });
                let Some(excuse) = excuse else { return true };
                self.undone.swap_remove(excuse);
                let _ = self.told.try_push((at, event));
                false
            });
        }
        events.clear();
        for (at, event) in self.untold.drain(..) {
            // One that cannot be remembered might be announced again.
            if self.told.try_push((at, event)).is_ok() {
                events.push(event);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Event {
        Stab(u8),
        Pop,
    }
    use Event::{Pop, Stab};

    /// Plays ticks from just after `start`, and returns what the last of them announces.
    fn play(herald: &mut Herald<Event>, start: u32, ticks: &[&[Event]]) -> Vec<Event> {
        let (mut events, mut length) = (Events::default(), Ticks(start));
        herald.rewind(length);
        for &tick in ticks {
            length.count_up();
            events.clear();
            tick.iter().for_each(|&event| events.push(event));
            herald.note(length, &events);
        }
        herald.announce(length, &mut events);
        events.as_slice().to_vec()
    }

    #[test]
    fn a_repeated_tick_announces_only_what_is_new() {
        let herald = &mut Herald::default();
        assert_eq!(play(herald, 0, &[&[], &[Stab(1)]]), [Stab(1)]);
        assert_eq!(play(herald, 0, &[&[Stab(2)], &[Stab(1), Pop], &[]]), [Stab(2), Pop]);
        assert_eq!(play(herald, 0, &[&[Stab(2)], &[Stab(1), Pop], &[], &[]]), []);
        assert_eq!(play(herald, 4, &[&[Pop]]), [Pop]);
    }

    #[test]
    fn an_event_that_moves_in_time_or_place_is_not_announced_again() {
        let herald = &mut Herald::default();
        assert_eq!(play(herald, 0, &[&[Stab(1), Pop]]), [Stab(1), Pop]);
        assert_eq!(play(herald, 0, &[&[Stab(3)], &[]]), []);
        assert_eq!(play(herald, 2, &[&[Pop]]), []);
    }

    #[test]
    fn an_event_that_never_happened_is_soon_forgotten() {
        let herald = &mut Herald::default();
        play(herald, 0, &[&[Pop]]);
        play(herald, 0, &[&[], &[]]);
        assert_eq!(play(herald, 20, &[&[Pop]]), [Pop]);
    }
}
