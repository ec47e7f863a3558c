//! Mends the centre of an axis that was pushed while it was measured.
//!
//! An axis rests where it spends its time. A centre that it has left on both sides is no end of its
//! travel, and is never doubted again.

use super::Axis;
use crate::engine::TICKS_PER_SECOND;

const SECOND: u16 = TICKS_PER_SECOND as u16;
/// Time spent at the centre counts in its favour up to this.
const MOST_CREDIT: u16 = 10 * SECOND;
/// Enough to rule out a reading that an interrupt spoilt.
const A_MOMENT: u16 = 3;

/// What has been seen of an axis since its centre was set. Times are in polls.
#[derive(Clone, Copy, Default)]
pub(super) struct Centring {
    time_at_centre: u16,
    went_below: bool,
    went_above: bool,
    /// Where it lies away from the centre, and for how long it has.
    place: u16,
    time_at_place: u16,
}

impl Centring {
    /// Takes a poll's reading, and moves the centre there if that is the likelier one.
    pub(super) fn watch(&mut self, axis: &mut Axis, reading: u16) {
        if self.went_below && self.went_above {
            return;
        }
        if reading.abs_diff(axis.centre) <= axis.centre / 4 {
            self.time_at_centre = (self.time_at_centre + 1).min(MOST_CREDIT);
            self.time_at_place = 0;
            return;
        }
        if reading.abs_diff(self.place) > self.place / 8 {
            (self.place, self.time_at_place) = (reading, 0);
        }
        self.time_at_place = self.time_at_place.saturating_add(1);
        if self.patience(*axis, reading).is_some_and(|polls| self.time_at_place >= polls) {
            (*axis, *self) = (Axis::centred_at(reading), Self::default());
        } else if self.time_at_place == A_MOMENT {
            self.went_below |= reading < axis.centre;
            self.went_above |= reading > axis.centre;
        }
    }

    /// How long the axis must lie at `reading` for that to be its rest.
    fn patience(&self, axis: Axis, reading: u16) -> Option<u16> {
        if axis.cannot_reach(reading) {
            Some(A_MOMENT)
        } else if reading > axis.centre {
            // This is just what a pad reads that is pushed right or down.
            Some(self.time_at_centre + 3 * SECOND)
        } else {
            // No pad rests at next to no resistance.
            (reading > axis.centre / 4).then_some(self.time_at_centre + SECOND / 2)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: u16 = 30;
    const REST: u16 = 800;
    const RIGHT: u16 = 1570;

    /// The centre after starting at the first reading and holding each for so many polls.
    fn centre_after(moves: &[(u16, u16)]) -> u16 {
        let (mut axis, mut centring) = (Axis::centred_at(moves[0].0), Centring::default());
        for &(reading, polls) in moves {
            (0..polls).for_each(|_| centring.watch(&mut axis, reading));
        }
        axis.centre
    }

    #[test]
    fn an_axis_that_was_pushed_at_first_finds_its_rest() {
        assert_eq!(centre_after(&[(LEFT, 60 * SECOND), (REST, A_MOMENT)]), REST);
        assert_eq!(centre_after(&[(RIGHT, SECOND / 2), (REST, SECOND)]), REST);
        assert_eq!(centre_after(&[(RIGHT, 60 * SECOND), (REST, 11 * SECOND)]), REST);
        assert_eq!(centre_after(&[(LEFT, 9), (RIGHT, 9), (REST, SECOND)]), REST);
        // A stick with less travel than a pad.
        assert_eq!(centre_after(&[(REST / 2, SECOND), (REST, 4 * SECOND)]), REST);
    }

    #[test]
    fn a_direction_that_is_held_in_play_does_not_become_the_centre() {
        assert_eq!(centre_after(&[(REST, 1), (LEFT, 600 * SECOND)]), REST);
        assert_eq!(centre_after(&[(REST, 1), (RIGHT, 2 * SECOND)]), REST);
        assert_eq!(centre_after(&[(REST, 10 * SECOND), (RIGHT, 12 * SECOND)]), REST);
        assert_eq!(centre_after(&[(REST, 1), (LEFT, 9), (RIGHT, 600 * SECOND)]), REST);
        assert_eq!(centre_after(&[(REST, 9), (4000, 1), (REST, 1), (4000, 2)]), REST);
    }
}
