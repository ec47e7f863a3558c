//! Makes sure that the rules see every press, however short.

use crate::engine::Buttons;

/// One device's buttons, between the frames that read them and the ticks that use them.
#[derive(Clone, Copy, Default)]
pub(super) struct Latch {
    held: Buttons,
    /// Presses that no tick has seen yet.
    waiting: Buttons,
    /// What the last tick saw.
    given: Buttons,
    /// Held over from another screen, and dead until released.
    stale: Buttons,
}

impl Latch {
    /// Returns the buttons that have just gone down.
    pub fn hold(&mut self, held: Buttons) -> Buttons {
        let pressed = held.pressed_since(self.held);
        self.press(pressed);
        self.held = held;
        self.stale &= held;
        pressed
    }

    pub fn press(&mut self, buttons: Buttons) {
        self.waiting |= buttons;
        self.stale -= buttons;
    }

    pub fn held(self) -> Buttons {
        self.held - self.stale
    }

    pub fn given(self) -> Buttons {
        self.given
    }

    /// For one tick. A button let go and pressed again between two ticks is up for this one.
    pub fn take(&mut self) -> Buttons {
        self.given = (self.held() | self.waiting) - (self.given & self.waiting);
        self.waiting -= self.given;
        self.given
    }

    /// Forgets presses, and ignores what is held of `buttons` until it is pressed afresh.
    pub fn settle(&mut self, buttons: Buttons) {
        *self = Self { held: self.held, stale: self.held & buttons, ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Buttons = Buttons::A;
    const NONE: Buttons = Buttons::empty();

    fn ticks_after(latch: &mut Latch, changes: &[Buttons]) -> [Buttons; 3] {
        for &held in changes {
            latch.hold(held);
        }
        [(); 3].map(|()| latch.take())
    }

    #[test]
    fn a_tap_shorter_than_a_tick_lasts_one_tick() {
        assert_eq!(ticks_after(&mut Latch::default(), &[A, NONE]), [A, NONE, NONE]);
    }

    #[test]
    fn a_second_press_between_two_ticks_is_still_a_press() {
        let mut latch = Latch::default();
        assert_eq!(ticks_after(&mut latch, &[A]), [A, A, A]);
        assert_eq!(ticks_after(&mut latch, &[NONE, A]), [NONE, A, A]);
    }

    #[test]
    fn the_press_that_left_a_menu_does_not_reach_the_match() {
        let mut latch = Latch::default();
        latch.hold(A);
        latch.settle(Buttons::all());
        assert_eq!(ticks_after(&mut latch, &[A]), [NONE; 3]);
        assert_eq!(ticks_after(&mut latch, &[NONE, A]), [A; 3]);
    }
}
