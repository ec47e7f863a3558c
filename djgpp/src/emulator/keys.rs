//! The names of all that can be pressed.

use anyhow::{Context, Result};

use super::pad::Switch;

/// Runs of neighbouring keys on a US keyboard, each after the X key code of its first.
const KEYS: [(u8, &str); 7] = [
    (9, "esc 1 2 3 4 5 6 7 8 9 0 - = backspace tab q w e r t y u i o p [ ] enter lctrl"),
    (38, r"a s d f g h j k l semicolon ' ` lshift \ z x c v b n m , . / rshift kp* lalt space"),
    (66, "capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 numlock scrolllock"),
    (79, "kp7 kp8 kp9 kp- kp4 kp5 kp6 kp+ kp1 kp2 kp3 kp0 kp."),
    (95, "f11 f12"),
    (104, "kpenter rctrl kp/ printscreen ralt"),
    (110, "home up pageup left right end down pagedown insert delete"),
];
const PAUSE: u8 = 127;
const SHIFTED: &str = "!@#$%^&*()_+{}\"~|<>?";
const UNSHIFTED: &str = r"1234567890-=[]'`\,./";

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Input {
    /// By X key code.
    Key(u8),
    /// By X button number.
    Mouse(u8),
    Pad(Switch),
}

/// Reads names with spaces between them, such as `"w left button1 lmouse"`.
pub fn parse(names: &str) -> Result<Vec<Input>> {
    let input = |name: &str| {
        named(&name.to_lowercase()).with_context(|| {
            let keys = KEYS.map(|(_, names)| names).join(" ");
            format!(
                "no key is named `{name}`. The names are: {keys} pause lmouse rmouse \
                 pad1-left pad1-right pad1-up pad1-down pad2-left... button1...button4"
            )
        })
    };
    names.split_whitespace().map(input).collect()
}

fn named(name: &str) -> Option<Input> {
    let key = KEYS.iter().find_map(|(first, names)| {
        Some(Input::Key(first + names.split(' ').position(|known| known == name)? as u8))
    });
    match name {
        "pause" => Some(Input::Key(PAUSE)),
        "lmouse" => Some(Input::Mouse(1)),
        "rmouse" => Some(Input::Mouse(3)),
        _ => key.or_else(|| Switch::named(name).map(Input::Pad)),
    }
}

/// The names of the keys that type a character.
pub fn typing(character: char) -> String {
    match (character, SHIFTED.find(character)) {
        (_, Some(at)) => format!("lshift {}", &UNSHIFTED[at..=at]),
        (' ', _) => "space".into(),
        ('\n', _) => "enter".into(),
        (';', _) => "semicolon".into(),
        (':', _) => "lshift semicolon".into(),
        ('A'..='Z', _) => format!("lshift {character}"),
        _ => character.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_key_of_each_run_has_its_x_key_code() {
        let keys = parse("lctrl SPACE scrolllock kp. f12 ralt delete").unwrap();
        assert_eq!(keys, [37, 65, 78, 91, 96, 108, 119].map(Input::Key));
    }

    #[test]
    fn every_printable_character_can_be_typed() {
        for character in ' '..='~' {
            assert!(!parse(&typing(character)).unwrap().is_empty(), "{character}");
        }
        assert_eq!(typing('>'), "lshift .");
    }

    #[test]
    fn an_unknown_name_is_an_error_that_names_it() {
        for name in ["return", "button5", "pad3-left"] {
            assert!(parse(name).unwrap_err().to_string().contains(&format!("`{name}`")));
        }
    }
}
