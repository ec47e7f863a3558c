//! The `*.GDN` text format.

use alloc::format;
use alloc::string::String;
use core::ops::RangeInclusive;

use super::{COLUMNS, Flaw, Garden, Ground, MAX_NAME_LENGTH, MAX_PLANTS, ROUND_SECONDS, ROWS};
use super::{Theme, Tile};
use crate::engine::Seat;
use crate::platform::text_file::{decode, plain_bytes};

/// Without its comment.
const MAX_LINE_LENGTH: usize = 80;
const USUAL_PLANT_CAP: u8 = 20;
const USUAL_FIRST_PLANTS: u8 = 10;

#[derive(Clone, Copy)]
enum Key {
    Name,
    Theme,
    Plants,
    FirstPlants,
    Seconds,
    Start1,
    Start2,
}

const KEYS: [(&str, Key); 7] = [
    ("name", Key::Name),
    ("theme", Key::Theme),
    ("plants", Key::Plants),
    ("firstplants", Key::FirstPlants),
    ("seconds", Key::Seconds),
    ("start1", Key::Start1),
    ("start2", Key::Start2),
];

const THEMES: [(&str, Theme); 4] = [
    ("orchard", Theme::Orchard),
    ("desert", Theme::Desert),
    ("frost", Theme::Frost),
    ("night", Theme::Night),
];

struct Reader {
    garden: Garden,
    rows: usize,
    /// The last line that held a setting or a row.
    line: u32,
    /// Where each key was given.
    key_lines: [Option<u32>; KEYS.len()],
}

impl Garden {
    /// Reads a `*.GDN` file. The name is empty if the file gives none.
    pub fn from_text(file: &[u8]) -> Result<Self, Flaw> {
        let bytes = plain_bytes(file);
        if bytes.contains(&0) {
            return Err(Flaw::of_file("not a text file"));
        }
        let garden = Self {
            plant_cap: USUAL_PLANT_CAP,
            first_plants: USUAL_FIRST_PLANTS,
            ..Self::default()
        };
        let mut reader = Reader { garden, rows: 0, line: 1, key_lines: [None; KEYS.len()] };
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
            let content = decode(line.split(|&byte| byte == b';').next().unwrap_or(line));
            let content = content.trim();
            if !content.is_empty() && !is_hash_comment(content) {
                reader.line = number;
                reader.read(content).map_err(|cause| Flaw { line: Some(number), cause })?;
            }
        }
        reader.finish()
    }
}

/// `#` is a wall, but many people begin a comment with it. No row has both a blank and a word.
fn is_hash_comment(line: &str) -> bool {
    let is_wordy = |letter: char| letter.is_ascii_alphabetic() && ground(letter).is_none();
    line.starts_with('#')
        && line.trim_start_matches('#').starts_with(' ')
        && line.contains(is_wordy)
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), String> {
        // Errors quote the line, so it must be fit to print.
        if line.chars().nth(MAX_LINE_LENGTH).is_some() {
            return Err(format!("longer than {MAX_LINE_LENGTH} characters"));
        }
        if let Some(code) = line.bytes().find(|&byte| byte.is_ascii_control() && byte != b'\t') {
            return Err(format!("holds control character {code}"));
        }
        let is_word = line.bytes().take(2).any(|byte| ground(byte.into()).is_none())
            && line.starts_with(|first: char| first.is_ascii_alphabetic());
        match line.split_once(['=', ':']) {
            Some((key, value)) if is_word => self.read_setting(key.trim(), value.trim()),
            None if is_word && line.contains(' ') => Err("a setting needs an = sign".into()),
            _ => self.read_row(line),
        }
    }

    fn read_row(&mut self, line: &str) -> Result<(), String> {
        let Some(row) = self.garden.ground.get_mut(self.rows) else {
            return Err(format!("more than {ROWS} rows"));
        };
        let mut length = 0;
        for letter in line.chars() {
            let Some(ground) = ground(letter) else {
                let column = length + 1;
                return Err(format!("unknown tile '{letter}' in column {column}; use . + * # ~ T"));
            };
            if let Some(tile) = row.get_mut(length) {
                *tile = ground;
            }
            length += 1;
        }
        self.rows += 1;
        if length == COLUMNS {
            Ok(())
        } else {
            Err(format!("row has {length} tiles, needs {COLUMNS}"))
        }
    }

    fn read_setting(&mut self, word: &str, value: &str) -> Result<(), String> {
        let key = look_up(&KEYS, word).ok_or_else(|| format!("unknown setting '{word}'"))?;
        if let Some(first) = self.key_lines[key as usize].replace(self.line) {
            return Err(format!("{word} was already set on line {first}"));
        }
        let garden = &mut self.garden;
        let value =
            value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(value);
        match key {
            Key::Name if value.chars().nth(MAX_NAME_LENGTH).is_some() => {
                return Err(format!("name is longer than {MAX_NAME_LENGTH} characters"));
            }
            Key::Name => garden.set_name(value),
            Key::Theme => {
                garden.theme = look_up(&THEMES, value).ok_or_else(|| {
                    format!("unknown theme '{value}'; use orchard, desert, frost or night")
                })?;
            }
            Key::Plants => garden.plant_cap = number(word, value, 1..=MAX_PLANTS.into())? as u8,
            Key::FirstPlants => {
                garden.first_plants = number(word, value, 0..=MAX_PLANTS.into())? as u8
            }
            Key::Seconds => garden.seconds = Some(number(word, value, ROUND_SECONDS)?),
            Key::Start1 => garden.starts[Seat::One] = tile(value)?,
            Key::Start2 => garden.starts[Seat::Two] = tile(value)?,
        }
        Ok(())
    }

    fn finish(self) -> Result<Garden, Flaw> {
        let at_end = |cause| Flaw { line: Some(self.line), cause };
        if self.rows != ROWS {
            return Err(at_end(format!("garden has {} rows, needs {ROWS}", self.rows)));
        }
        let start_lines = [Key::Start1, Key::Start2].map(|key| self.key_lines[key as usize]);
        if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| start_lines[seat].is_none()) {
            return Err(at_end(format!("add a line 'start {} = column, row'", seat.number())));
        }
        match self.garden.check_starts() {
            Ok(()) => Ok(self.garden),
            Err((seat, cause)) => Err(Flaw { line: start_lines[seat], cause: cause.into() }),
        }
    }
}

const fn ground(letter: char) -> Option<Ground> {
    Some(match letter {
        '.' => Ground::Floor,
        '+' => Ground::Path,
        '*' => Ground::Soil,
        '#' => Ground::Wall,
        '~' => Ground::Water,
        'T' | 't' => Ground::Prop,
        _ => return None,
    })
}

/// Letter case, blanks, hyphens and underscores do not count.
fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    let letters = word.bytes().filter(|byte| !b" \t-_".contains(byte));
    let letters = letters.map(|byte| byte.to_ascii_lowercase());
    table.iter().find(|(name, _)| letters.clone().eq(name.bytes())).map(|&(_, value)| value)
}

fn number(what: &str, text: &str, range: RangeInclusive<u16>) -> Result<u16, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{what} is '{text}', needs a number from {} to {}", range.start(), range.end())
    })
}

fn tile(text: &str) -> Result<Tile, String> {
    let (column, row) =
        text.split_once(',').or_else(|| text.split_once([' ', '\t'])).unwrap_or((text, ""));
    let x = number("column", column.trim(), 1..=COLUMNS as u16)? - 1;
    let y = number("row", row.trim(), 1..=ROWS as u16)? - 1;
    Ok(Tile::new(x as u8, y as u8))
}
