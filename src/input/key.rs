//! Keys, by where they are on the keyboard.

/// A set 1 scan code, with the top bit set for the keys that come after an E0 prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u8);

/// The US layout's names for scan codes 1 to 58h.
const NAMES: &str = "Esc|1|2|3|4|5|6|7|8|9|0|-|=|Backspace|Tab|Q|W|E|R|T|Y|U|I|O|P|[|]|Enter|L Ctrl|\
    A|S|D|F|G|H|J|K|L|Semicolon|'|`|L Shift|\\|Z|X|C|V|B|N|M|Comma|.|/|R Shift|Num *|L Alt|Space|\
    Caps Lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|Num Lock|Scroll Lock|Num 7|Num 8|Num 9|Num -|Num 4|\
    Num 5|Num 6|Num +|Num 1|Num 2|Num 3|Num 0|Num .|SysRq||<|F11|F12|";

/// Where each name begins in [`NAMES`], and where another would.
static NAME_STARTS: [u16; 0x59] = {
    let (mut starts, mut count, mut at) = ([0; 0x59], 1, 0);
    while at < NAMES.len() {
        at += 1;
        if NAMES.as_bytes()[at - 1] == b'|' {
            starts[count] = at as u16;
            count += 1;
        }
    }
    starts
};

const EXTENDED_NAMES: [(Key, &str); 14] = [
    (Key::NUM_ENTER, "Num Enter"),
    (Key::RIGHT_CTRL, "R Ctrl"),
    (Key(0xB5), "Num /"),
    (Key::RIGHT_ALT, "R Alt"),
    (Key(0xC7), "Home"),
    (Key::UP, "Up"),
    (Key(0xC9), "Page Up"),
    (Key::LEFT, "Left"),
    (Key::RIGHT, "Right"),
    (Key(0xCF), "End"),
    (Key::DOWN, "Down"),
    (Key(0xD1), "Page Down"),
    (Key(0xD2), "Insert"),
    (Key::DELETE, "Delete"),
];

impl Key {
    pub const EXTENDED: u8 = 0x80;

    pub const ESC: Self = Self(0x01);
    pub const BACKSPACE: Self = Self(0x0E);
    pub const ENTER: Self = Self(0x1C);
    pub const LEFT_CTRL: Self = Self(0x1D);
    pub const LEFT_SHIFT: Self = Self(0x2A);
    pub const RIGHT_SHIFT: Self = Self(0x36);
    pub const LEFT_ALT: Self = Self(0x38);
    pub const SPACE: Self = Self(0x39);
    pub const F3: Self = Self(0x3D);
    pub const NUM_DOT: Self = Self(0x53);
    pub const NUM_ENTER: Self = Self(0x9C);
    pub const RIGHT_CTRL: Self = Self(0x9D);
    pub const RIGHT_ALT: Self = Self(0xB8);
    pub const PAUSE: Self = Self(0xC5);
    pub const BREAK: Self = Self(0xC6);
    pub const UP: Self = Self(0xC8);
    pub const LEFT: Self = Self(0xCB);
    pub const RIGHT: Self = Self(0xCD);
    pub const DOWN: Self = Self(0xD0);
    pub const DELETE: Self = Self(0xD3);

    /// For the keys 1 to 9 of the top row.
    pub(super) fn number(self) -> Option<u8> {
        matches!(self.0, 0x02..=0x0A).then(|| self.0 - 1)
    }

    /// Roughly how many keys from the left edge it is.
    pub(super) const fn across(self) -> u8 {
        match self.0 {
            0x02..=0x0E => self.0 - 0x01,
            0x0F..=0x1C => self.0 - 0x0F,
            0x1D..=0x29 => self.0 - 0x1D,
            0x2A..=0x36 => self.0 - 0x2A,
            0x47..=0x53 => 20,
            Self::EXTENDED.. => 16,
            _ => 6,
        }
    }

    fn all() -> impl Iterator<Item = (Self, &'static str)> {
        (0..=u8::MAX).filter_map(|code| Some((Self(code), Self(code).name()?)))
    }

    /// Keys without a name, such as the Windows keys, cannot be bound.
    pub fn name(self) -> Option<&'static str> {
        let name = match NAME_STARTS.get(usize::from(self.0).checked_sub(1)?..) {
            Some(&[start, next, ..]) => NAMES.get(usize::from(start)..usize::from(next) - 1),
            _ => EXTENDED_NAMES.iter().find(|(key, _)| *key == self).map(|&(_, name)| name),
        };
        name.filter(|name| !name.is_empty())
    }

    /// In any letter case and spacing.
    pub fn named(name: &str) -> Option<Self> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|it| !it.is_whitespace()).map(|it| it.to_ascii_lowercase())
        }
        Self::all().find(|(_, known)| letters(known).eq(letters(name))).map(|(key, _)| key)
    }

    /// The name as a key cap shows it.
    pub fn legend(self) -> &'static str {
        match self {
            Self::UP => "↑",
            Self::DOWN => "↓",
            Self::LEFT => "←",
            Self::RIGHT => "→",
            _ => self.name().unwrap_or("?"),
        }
    }

    /// The capital letter, digit or sign that it types.
    pub fn character(self) -> Option<char> {
        match self.name()?.as_bytes() {
            b"Space" => Some(' '),
            &[only] => Some(char::from(only)),
            _ => None,
        }
    }

    /// Kept for leaving, pausing and the frame meter.
    pub const fn is_reserved(self) -> bool {
        matches!(self, Self::ESC | Self::F3 | Self::PAUSE | Self::BREAK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_back_to_its_key() {
        for (key, name) in Key::all() {
            assert_eq!(
                Key::named(&name.to_uppercase().replace(' ', " \u{A0}")),
                Some(key),
                "{name}"
            );
        }
    }

    #[test]
    fn names_sit_on_the_right_scan_codes() {
        let codes = ["Esc", "Enter", "A", "R Shift", "Space", "Num 0", "F12"].map(Key::named);
        assert_eq!(codes, [0x01, 0x1C, 0x1E, 0x36, 0x39, 0x52, 0x58].map(|code| Some(Key(code))));
    }
}
