//! Decodes scan-code set 1.

use arrayvec::ArrayVec;

use super::Key;

const RELEASE: u8 = 0x80;
const EXTENDED_PREFIX: u8 = 0xE0;
const PAUSE_PREFIX: u8 = 0xE1;
/// Pause sends E1 1D 45 E1 9D C5, which would otherwise read as Ctrl and Num Lock.
const BYTES_AFTER_PAUSE_PREFIX: u8 = 5;
/// Keyboards wrap the grey keys in these when Num Lock or a shift is on.
const FAKE_SHIFTS: [Key; 2] = [Key(0xAA), Key(0xB6)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down(Key),
    Up(Key),
}

#[derive(Default)]
pub struct Keyboard {
    /// In the order they went down. No keyboard reports as many at once.
    held: ArrayVec<Key, 24>,
    extended: bool,
    bytes_to_skip: u8,
}

impl Keyboard {
    /// Gives nothing for a prefix, a fake shift or the keyboard's own repeat.
    pub fn decode(&mut self, byte: u8) -> Option<Stroke> {
        if self.bytes_to_skip > 0 {
            self.bytes_to_skip -= 1;
            return None;
        }
        let extended = core::mem::replace(&mut self.extended, byte == EXTENDED_PREFIX);
        let key = Key(byte & !RELEASE | if extended { Key::EXTENDED } else { 0 });
        match byte {
            PAUSE_PREFIX => {
                self.bytes_to_skip = BYTES_AFTER_PAUSE_PREFIX;
                Some(Stroke::Down(Key::PAUSE))
            }
            // 00h and FFh report an overrun, and FAh acknowledges a command.
            EXTENDED_PREFIX | 0x00 | 0xFA | 0xFF => None,
            _ if FAKE_SHIFTS.contains(&key) => None,
            _ if byte & RELEASE != 0 => {
                let place = self.held.iter().position(|&held| held == key)?;
                Some(Stroke::Up(self.held.remove(place)))
            }
            _ if self.is_held(key) => None,
            _ => self.held.try_push(key).ok().map(|()| Stroke::Down(key)),
        }
    }

    pub fn held(&self) -> &[Key] {
        &self.held
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::Stroke::{Down, Up};
    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Stroke> {
        let mut keyboard = Keyboard::default();
        bytes.iter().filter_map(|&byte| keyboard.decode(byte)).collect()
    }

    #[test]
    fn a_prefix_makes_another_key_of_the_same_code() {
        let strokes = decode(&[0x1D, 0xE0, 0x1D, 0x9D]);
        assert_eq!(strokes, [Down(Key::LEFT_CTRL), Down(Key::RIGHT_CTRL), Up(Key::LEFT_CTRL)]);
    }

    #[test]
    fn fake_shifts_neither_press_nor_release_a_shift() {
        let arrow_under_shift = [0x2A, 0xE0, 0xAA, 0xE0, 0x48, 0xE0, 0xC8, 0xE0, 0x2A];
        assert_eq!(decode(&arrow_under_shift), [Down(Key::LEFT_SHIFT), Down(Key::UP), Up(Key::UP)]);
    }

    #[test]
    fn pause_is_one_press_and_not_ctrl_with_num_lock() {
        let strokes = decode(&[0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5, 0x39]);
        assert_eq!(strokes, [Down(Key::PAUSE), Down(Key::SPACE)]);
    }

    #[test]
    fn typematic_repeats_and_the_release_of_a_key_held_at_launch_are_ignored() {
        assert_eq!(decode(&[0x9C, 0x39, 0x39, 0x39, 0xB9]), [Down(Key::SPACE), Up(Key::SPACE)]);
    }
}
