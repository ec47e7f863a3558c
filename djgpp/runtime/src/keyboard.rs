//! Which keys are down, from the keyboard's scan codes.

use dos_platform::Devices;

const EXTENDED_PREFIX: u8 = 0xE0;
/// Pause sends this and two more bytes, twice.
const PAUSE_PREFIX: u8 = 0xE1;
const RELEASED: u8 = 0x80;
const EXTENDED: u8 = 0x80;

/// A key, by its place on the keyboard: its scan code in set 1, plus 80h after an E0h prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u8);

impl Key {
    /// The Escape key.
    pub const ESC: Self = Self(0x01);
    /// The main Enter key.
    pub const ENTER: Self = Self(0x1C);
    /// The space bar.
    pub const SPACE: Self = Self(0x39);
    /// The grey arrow that points up.
    pub const UP: Self = Self(0xC8);
    /// The grey arrow that points left.
    pub const LEFT: Self = Self(0xCB);
    /// The grey arrow that points right.
    pub const RIGHT: Self = Self(0xCD);
    /// The grey arrow that points down.
    pub const DOWN: Self = Self(0xD0);

    /// The key that has this letter or digit on a US keyboard.
    pub fn labelled(label: char) -> Option<Self> {
        let rows =
            [(0x02, "1234567890"), (0x10, "QWERTYUIOP"), (0x1E, "ASDFGHJKL"), (0x2C, "ZXCVBNM")];
        rows.into_iter().find_map(|(first, labels)| {
            Some(Self(first + labels.find(label.to_ascii_uppercase())? as u8))
        })
    }
}

/// The state of every key. Keys arrive only in graphics mode.
pub struct Keyboard {
    held: [bool; 256],
    pressed: [bool; 256],
    is_extended: bool,
    bytes_to_skip: u8,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { held: [false; _], pressed: [false; _], is_extended: false, bytes_to_skip: 0 }
    }
}

impl Keyboard {
    /// Reads what has happened since the last call. Call it once a frame.
    pub fn poll(&mut self, devices: &mut (impl Devices + ?Sized)) {
        self.read(core::iter::from_fn(|| devices.next_scan_code()));
    }

    /// Whether the key is down.
    pub fn is_held(&self, key: Key) -> bool {
        self.held[usize::from(key.0)]
    }

    /// Whether the key went down between the last two polls, even if it is up again.
    pub fn was_pressed(&self, key: Key) -> bool {
        self.pressed[usize::from(key.0)]
    }

    fn read(&mut self, codes: impl IntoIterator<Item = u8>) {
        self.pressed.fill(false);
        for code in codes {
            match code {
                _ if self.bytes_to_skip > 0 => self.bytes_to_skip -= 1,
                PAUSE_PREFIX => self.bytes_to_skip = 2,
                EXTENDED_PREFIX => self.is_extended = true,
                _ => {
                    let prefix = if core::mem::take(&mut self.is_extended) { EXTENDED } else { 0 };
                    let (key, is_down) = (usize::from(code & !RELEASED | prefix), code < RELEASED);
                    // A held key repeats its code.
                    self.pressed[key] |= is_down && !self.held[key];
                    self.held[key] = is_down;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_tap_counts_once_and_a_repeat_does_not() {
        let mut keyboard = Keyboard::default();
        keyboard.read([0x01, 0x81, 0x39]);
        assert!(keyboard.was_pressed(Key::ESC) && !keyboard.is_held(Key::ESC));
        keyboard.read([0x39]);
        assert!(keyboard.is_held(Key::SPACE) && !keyboard.was_pressed(Key::SPACE));
    }

    #[test]
    fn prefixes_outlive_a_poll_and_pause_is_no_other_key() {
        let mut keyboard = Keyboard::default();
        keyboard.read([0xE0]);
        keyboard.read([0x4B, 0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5]);
        assert!((0..=255).map(Key).filter(|&key| keyboard.was_pressed(key)).eq([Key::LEFT]));
    }

    #[test]
    fn letters_are_found_in_either_case() {
        let keys = ['w', 'M', '0', '?'].map(Key::labelled);
        assert_eq!(keys, [Some(Key(0x11)), Some(Key(0x32)), Some(Key(0x0B)), None]);
    }
}
