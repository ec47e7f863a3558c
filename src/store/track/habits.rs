//! One seat's controls as a series of questions, with the odds of each answer learnt from the match
//! so far. Any change here is a new format.

use super::coder::{Coder, Odds};
use crate::engine::{Buttons, Controls, Target};

/// Rests are told apart by their number of binary digits, up to this many.
const REST_DIGITS: usize = 6;
const RECENT_STEPS: usize = 9;

#[derive(Clone)]
pub struct Habits {
    held: Buttons,
    aim: u16,
    /// Ticks since anything happened.
    rest: u8,
    was_aiming: bool,
    /// How the aim has moved lately, the last first. On a grid these become the steps to a
    /// neighbour, whatever its width.
    steps: [u16; RECENT_STEPS],
    /// By the rest, and by whether `A` is down.
    acts: [[Odds; 2]; REST_DIGITS + 1],
    /// By whether the last act had an aim, and by whether `A` is down.
    aims: [[Odds; 2]; 2],
    presses_too: Odds,
    /// By button, whether it is down, whether a direction is, and whether one has just changed.
    toggles: [[[[Odds; 2]; 2]; 2]; u8::BITS as usize],
    is_step: [Odds; RECENT_STEPS],
    aim_bits: [Odds; u16::BITS as usize],
}

impl Habits {
    pub const UNKNOWN: Self = Self {
        held: Buttons::empty(),
        aim: 0,
        rest: 0,
        was_aiming: false,
        steps: [0; RECENT_STEPS],
        acts: [[Odds::EVEN; 2]; _],
        aims: [[Odds::EVEN; 2]; 2],
        presses_too: Odds::EVEN,
        toggles: [[[[Odds::EVEN; 2]; 2]; 2]; _],
        is_step: [Odds::EVEN; _],
        aim_bits: [Odds::EVEN; _],
    };

    /// Writes `given` and returns it, or reads one tick's controls.
    pub fn code(&mut self, coder: &mut impl Coder, given: Controls) -> Controls {
        let rest = ((u8::BITS - self.rest.leading_zeros()) as usize).min(REST_DIGITS);
        let is_firing = usize::from(self.held.contains(Buttons::A));
        let presses = given.buttons != self.held;
        if !coder.code(&mut self.acts[rest][is_firing], presses || given.aim.is_some()) {
            self.rest = self.rest.saturating_add(1);
            return Controls::holding(self.held);
        }
        self.rest = 0;
        let odds = &mut self.aims[usize::from(self.was_aiming)][is_firing];
        self.was_aiming = coder.code(odds, given.aim.is_some());
        if !self.was_aiming || coder.code(&mut self.presses_too, presses) {
            self.code_buttons(coder, given.buttons);
        }
        let aim = self.was_aiming.then(|| self.code_aim(coder, given.aim.map_or(0, |it| it.0)));
        Controls { buttons: self.held, aim }
    }

    fn code_buttons(&mut self, coder: &mut impl Coder, given: Buttons) {
        let (before, given) = (self.held.bits(), given.bits());
        let is_moving = usize::from(self.held.intersects(Buttons::DIRECTIONS));
        let mut toggled = 0;
        for (place, odds) in self.toggles.iter_mut().enumerate() {
            let odds = &mut odds[usize::from(before >> place & 1)][is_moving];
            let toggles = (before ^ given) >> place & 1 != 0;
            toggled |= u8::from(coder.code(&mut odds[usize::from(toggled != 0)], toggles)) << place;
        }
        self.held = Buttons::from_bits_retain(before ^ toggled);
    }

    fn code_aim(&mut self, coder: &mut impl Coder, given: u16) -> Target {
        let (before, wanted) = (self.aim, given.wrapping_sub(self.aim));
        let mut recent = self.steps.iter().zip(&mut self.is_step);
        let place = recent.position(|(&step, odds)| coder.code(odds, step == wanted));
        self.aim = match place {
            Some(place) => before.wrapping_add(self.steps[place]),
            None => self.aim_bits.iter_mut().enumerate().fold(0, |aim, (place, odds)| {
                aim | u16::from(coder.code(odds, given >> place & 1 != 0)) << place
            }),
        };
        self.steps.copy_within(..place.unwrap_or(RECENT_STEPS - 1), 1);
        self.steps[0] = self.aim.wrapping_sub(before);
        Target(self.aim)
    }
}
