//! Which keys work which buttons.

use arrayvec::ArrayVec;

use super::Key;
use crate::engine::{Buttons, Seat};

pub const KEYS_PER_BUTTON: usize = 3;
pub type Keys = ArrayVec<Key, KEYS_PER_BUTTON>;

/// In the order of the bits of [`Buttons`].
pub const BUTTON_NAMES: [&str; 8] = ["Up", "Down", "Left", "Right", "A", "B", "C", "D"];

const DEFAULTS: [[&[u8]; 8]; 2] = [
    [
        &[0xC8, 0x48],       // Up, Num 8
        &[0xD0, 0x50, 0x4C], // Down, Num 2, Num 5
        &[0xCB, 0x4B],       // Left, Num 4
        &[0xCD, 0x4D],       // Right, Num 6
        &[0x9D, 0x52, 0x9C], // R Ctrl, Num 0, Num Enter
        &[0x36, 0x53],       // R Shift, Num .
        &[0x34, 0x47],       // ., Num 7
        &[0x35, 0x49],       // /, Num 9
    ],
    // W, S, A, D; Space; Q or L Shift; E; R
    [&[0x11], &[0x1F], &[0x1E], &[0x20], &[0x39], &[0x10, 0x2A], &[0x12], &[0x13]],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    /// By seat, then by button.
    pub keys: [[Keys; 8]; 2],
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = |codes: &[u8]| codes.iter().copied().map(Key).collect();
        Self { keys: DEFAULTS.map(|seat| seat.map(keys)) }
    }
}

impl Bindings {
    /// Enter is also player 1's `A`, unless it has been given another job.
    pub fn meaning(&self, key: Key) -> Option<(Seat, Buttons)> {
        let bound = Seat::BOTH.into_iter().find_map(|seat| {
            let button = self.keys[seat].iter().position(|keys| keys.contains(&key))?;
            Some((seat, Buttons::from_bits_retain(1 << button)))
        });
        bound.or((key == Key::ENTER).then_some((Seat::One, Buttons::A)))
    }

    pub fn keys_for(&self, seat: Seat, button: Buttons) -> &[Key] {
        &self.keys[seat][button.bits().trailing_zeros() as usize % 8]
    }

    /// The button's first key, except that Enter stands for player 1's usual `A` keys, which many
    /// laptops lack.
    pub(super) fn key_to_show(&self, seat: Seat, button: Buttons) -> Option<Key> {
        let first = self.keys_for(seat, button).first().copied();
        let has_enter = self.meaning(Key::ENTER) == Some((seat, button));
        if has_enter && first == Some(Key::RIGHT_CTRL) { Some(Key::ENTER) } else { first }
    }

    /// Makes `key` the button's only key. A button that loses its last key takes over the freed
    /// ones, so none is ever left without.
    pub fn bind(&mut self, seat: Seat, button: usize, key: Key) {
        let freed = core::mem::take(&mut self.keys[seat][button]);
        for keys in self.keys.as_flattened_mut().iter_mut().filter(|keys| keys.contains(&key)) {
            keys.retain(|other| *other != key);
            if keys.is_empty() {
                keys.clone_from(&freed);
            }
        }
        self.keys[seat][button].push(key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(bindings: &Bindings, name: &str) -> Option<(Seat, Buttons)> {
        bindings.meaning(Key::named(name).unwrap())
    }

    #[test]
    fn the_default_keys_are_those_of_the_fruit_popper_design() {
        let expected = [
            (Seat::One, Buttons::UP, &["Up", "Num 8"][..]),
            (Seat::One, Buttons::DOWN, &["Down", "Num 2"]),
            (Seat::One, Buttons::LEFT, &["Left", "Num 4"]),
            (Seat::One, Buttons::RIGHT, &["Right", "Num 6"]),
            (Seat::One, Buttons::A, &["Num 0", "Num Enter", "R Ctrl"]),
            (Seat::Two, Buttons::UP, &["W"]),
            (Seat::Two, Buttons::DOWN, &["S"]),
            (Seat::Two, Buttons::LEFT, &["A"]),
            (Seat::Two, Buttons::RIGHT, &["D"]),
            (Seat::Two, Buttons::A, &["Space"]),
        ];
        for (seat, button, names) in expected {
            for name in names {
                assert_eq!(meaning(&Bindings::default(), name), Some((seat, button)), "{name}");
            }
        }
    }

    #[test]
    fn enter_is_shown_for_right_ctrl_while_it_does_the_same() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.key_to_show(Seat::One, Buttons::A), Some(Key::ENTER));
        bindings.bind(Seat::Two, 4, Key::ENTER);
        assert_eq!(bindings.key_to_show(Seat::One, Buttons::A), Some(Key::RIGHT_CTRL));
    }

    #[test]
    fn taking_a_buttons_only_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Seat::Two, 0, Key::SPACE);
        assert_eq!(meaning(&bindings, "Space"), Some((Seat::Two, Buttons::UP)));
        assert_eq!(meaning(&bindings, "W"), Some((Seat::Two, Buttons::A)));
    }
}
