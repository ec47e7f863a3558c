//! What each key types on the player's own keyboard, as its driver tells it.

use alloc::string::String;

use yore::code_pages::CP850;

use super::Key;
use crate::platform::Devices;

/// The scan codes of the keys that differ between countries.
const TYPING_KEYS: [core::ops::RangeInclusive<u8>; 5] =
    [0x02..=0x0D, 0x10..=0x1B, 0x1E..=0x29, 0x2B..=0x35, 0x56..=0x56];

/// What a key cap can show, as far as the font goes. The comma and the semicolon go by name.
const LEGENDS: &str = "!\"#$%&'()*+-./0123456789:<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`{|}~\
    ßÀÈÌÒÙÉÄÖÜÑÅÇ";

/// Each accent as a dead key gives it before a space, the letters that take it, and the results.
/// Code page 437 has no acute accent, and stands an apostrophe in.
const ACCENTS: [(&str, &str, &str); 5] = [
    ("`", "aeiou", "àèìòù"),
    ("´'", "aeiouy", "áéíóúý"),
    ("^", "aeiou", "âêîôû"),
    ("~", "ano", "ãñõ"),
    ("¨", "aeiouy", "äëïöüÿ"),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Typing {
    #[default]
    Nothing,
    Character(char),
    /// An accent, which waits for its letter.
    Dead(char),
}

#[derive(Clone)]
pub struct Layout {
    /// By scan code: without a shift key, and with one.
    keys: [[Typing; 2]; 0x57],
    waiting_accent: Option<char>,
}

impl Default for Layout {
    /// The US layout, which is what the keys' names follow.
    fn default() -> Self {
        let mut keys = [[Typing::Nothing; 2]; 0x57];
        for code in TYPING_KEYS.into_iter().flatten().chain([Key::SPACE.0]) {
            let letter = Key(code).character().map(|it| Typing::Character(it.to_ascii_lowercase()));
            keys[usize::from(code)] = [letter.unwrap_or_default(); 2];
        }
        Self { keys, waiting_accent: None }
    }
}

impl Layout {
    /// Before graphics mode. Code page 850 has 437's letters in their places, and the accents too.
    pub(crate) fn of(devices: &mut dyn Devices) -> Self {
        Self::probe(|code, is_shifted| {
            let typed = devices.typed_by(code, is_shifted).into_iter().filter(|&byte| byte != 0);
            typed.map(|byte| CP850.decode_byte(byte)).collect()
        })
    }

    /// `type_with_space` gives what comes of a scan code, with or without a shift key, and then the
    /// space bar. A key that it knows nothing of stays as on a US keyboard.
    pub fn probe(mut type_with_space: impl FnMut(u8, bool) -> String) -> Self {
        let mut layout = Self::default();
        for code in TYPING_KEYS.into_iter().flatten() {
            for (typing, is_shifted) in layout.keys[usize::from(code)].iter_mut().zip([false, true])
            {
                let text = type_with_space(code, is_shifted);
                let mut typed = text.chars();
                *typing = match (typed.next(), typed.next()) {
                    (None, _) => *typing,
                    (Some(' '), _) => Typing::Nothing,
                    (Some(accent), None) => Typing::Dead(accent),
                    (Some(character), Some(_)) => Typing::Character(character),
                };
            }
        }
        layout
    }

    /// What is printed on the key. A French digit key goes by its digit, although that needs a shift.
    pub fn legend(&self, key: Key) -> &'static str {
        let on_cap = match self.keys.get(usize::from(key.0)) {
            Some(&[_, Typing::Character(digit @ '0'..='9')]) => digit,
            Some(&[Typing::Character(plain) | Typing::Dead(plain), _]) => capital(plain),
            _ => return key.legend(),
        };
        match (on_cap, LEGENDS.find(on_cap)) {
            (',', _) => "Comma",
            (';', _) => "Semicolon",
            (_, Some(at)) => &LEGENDS[at..at + on_cap.len_utf8()],
            (_, None) => key.legend(),
        }
    }

    /// What a press types, if anything. Letters come small.
    pub(super) fn press(&mut self, key: Key, is_shifted: bool) -> Option<char> {
        match self.keys.get(usize::from(key.0))?[usize::from(is_shifted)] {
            Typing::Nothing => None,
            Typing::Dead(accent) => {
                self.waiting_accent = Some(accent);
                None
            }
            Typing::Character(character) => {
                let letter = small(character);
                Some(self.waiting_accent.take().map_or(letter, |accent| accented(letter, accent)))
            }
        }
    }
}

fn accented(letter: char, accent: char) -> char {
    // Each code page has another stand-in for the diaeresis.
    let [.., diaeresis] = ACCENTS;
    let (_, plain, marked) =
        ACCENTS.into_iter().find(|it| it.0.contains(accent)).unwrap_or(diaeresis);
    match plain.chars().zip(marked.chars()).find(|it| it.0 == letter) {
        Some((_, marked)) => marked,
        None if letter == ' ' => accent,
        None => letter,
    }
}

/// Within Latin-1, which spares the program Unicode's tables.
pub(crate) fn capital(letter: char) -> char {
    match letter {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' => char::from(letter as u8 - 0x20),
        _ => letter,
    }
}

pub(crate) fn small(letter: char) -> char {
    match letter {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' => char::from(letter as u8 + 0x20),
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A few keys of a French keyboard.
    fn french() -> Layout {
        Layout::probe(|code, is_shifted| {
            let typed = match code {
                0x03 => ["é ", "2 "],
                0x10 => ["a ", "A "],
                0x11 => ["z ", "Z "],
                0x12 => ["e ", "E "],
                0x1A => ["^", "■"],
                0x28 => ["ù ", "% "],
                0x32 => [", ", "? "],
                _ => ["", ""],
            };
            typed[usize::from(is_shifted)].into()
        })
    }

    fn typed(presses: &[(u8, bool)]) -> String {
        let mut layout = french();
        presses
            .iter()
            .filter_map(|&(code, is_shifted)| layout.press(Key(code), is_shifted))
            .collect()
    }

    #[test]
    fn keys_type_what_the_driver_says() {
        assert_eq!(typed(&[(0x10, true), (0x03, false), (0x03, true), (0x39, false)]), "aé2 ");
    }

    #[test]
    fn a_dead_key_marks_the_next_letter_if_it_can() {
        let (circumflex, diaeresis, e) = ((0x1A, false), (0x1A, true), (0x12, false));
        assert_eq!(typed(&[circumflex, e, e, diaeresis, e, circumflex, (0x11, false)]), "êeëz");
    }

    #[test]
    fn legends_are_what_is_printed_on_the_keys() {
        let legends = [0x11, 0x03, 0x28, 0x32, 0x1A, 0x39, 0xC8].map(|it| french().legend(Key(it)));
        assert_eq!(legends, ["Z", "2", "Ù", "Comma", "^", "Space", "↑"]);
    }

    #[test]
    fn with_no_answer_from_a_driver_the_keys_have_their_us_names() {
        let layout = Layout::probe(|_, _| String::new());
        for key in (0..=u8::MAX).map(Key) {
            assert_eq!(layout.legend(key), key.legend());
        }
    }
}
