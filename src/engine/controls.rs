//! The only way into a game: keys, pad, mouse, computer, replay and link all produce `Controls`.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

bitflags! {
    /// The buttons of a Gravis pad. Every game must be playable with the directions, `A` and `B`,
    /// because two pads on a Y-cable have no more; `C` and `D` are short cuts.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Buttons: u8 {
        const UP = 1 << 0;
        const DOWN = 1 << 1;
        const LEFT = 1 << 2;
        const RIGHT = 1 << 3;
        /// Also the left mouse button.
        const A = 1 << 4;
        /// Also the right mouse button.
        const B = 1 << 5;
        const C = 1 << 6;
        const D = 1 << 7;
    }
}

impl Buttons {
    pub const DIRECTIONS: Self = Self::UP.union(Self::DOWN).union(Self::LEFT).union(Self::RIGHT);

    /// Those that are down now and were not `before`.
    pub const fn pressed_since(self, before: Self) -> Self {
        self.difference(before)
    }
}

impl Serialize for Buttons {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bits().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Buttons {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u8::deserialize(deserializer).map(Self::from_bits_retain)
    }
}

/// Something to point at, such as a tile. Each game numbers its own, and its rules must ignore a
/// number they do not know: a replay or a peer can send any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target(pub u16);

/// What one seat does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    /// Held during this tick. Rules find presses by comparing with the tick before.
    pub buttons: Buttons,
    /// What the pointer is on, given only on a tick when it moves or clicks.
    pub aim: Option<Target>,
}

impl Controls {
    pub const IDLE: Self = Self::holding(Buttons::empty());

    pub const fn holding(buttons: Buttons) -> Self {
        Self { buttons, aim: None }
    }

    pub const fn aiming(self, target: Target) -> Self {
        Self { aim: Some(target), ..self }
    }
}

/// Key repeat: turns held buttons into presses, the first at once and more after a delay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Repeat {
    held: Buttons,
    repeating: Buttons,
    wait: u8,
}

impl Repeat {
    /// The buttons that fire on this tick. Only the newest press repeats, as on a keyboard.
    pub fn tick(&mut self, held: Buttons, delay: u8, interval: u8) -> Buttons {
        let pressed = held.pressed_since(self.held);
        self.held = held;
        if !pressed.is_empty() {
            self.repeating = pressed;
            self.wait = delay;
            return pressed;
        }
        self.repeating &= held;
        if self.repeating.is_empty() {
            self.repeating = held;
            self.wait = delay;
        }
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return Buttons::empty();
        }
        self.wait = interval;
        self.repeating
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_held_button_fires_at_once_then_after_the_delay_then_steadily() {
        let mut repeat = Repeat::default();
        let fired: Vec<u32> =
            (0..18).filter(|_| repeat.tick(Buttons::LEFT, 10, 3) == Buttons::LEFT).collect();
        assert_eq!(fired, [0, 10, 13, 16]);
    }

    #[test]
    fn only_the_newest_press_repeats() {
        let mut repeat = Repeat::default();
        let both = Buttons::LEFT | Buttons::RIGHT;
        repeat.tick(Buttons::LEFT, 2, 1);
        let fired = [(); 3].map(|()| repeat.tick(both, 2, 1));
        assert_eq!(fired, [Buttons::RIGHT, Buttons::empty(), Buttons::RIGHT]);
    }
}
