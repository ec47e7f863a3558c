//! The `*.GDN` text format.

use alloc::format;
use alloc::string::String;
use core::ops::{Range, RangeInclusive};

use super::{COLUMNS, Flaw, Garden, Ground, MAX_NAME_LENGTH, MAX_PLANTS, ROUND_SECONDS, ROWS};
use super::{Theme, Tile};
use crate::engine::Seat;
use crate::platform::{cp437, text_file};
use crate::store::lexer::{self, LeadingHash};

/// Without its comment.
const MAX_LINE_LENGTH: usize = 80;
pub(super) const USUAL_PLANT_CAP: u8 = 20;
pub(super) const USUAL_FIRST_PLANTS: u8 = 10;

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

struct Reader {
    garden: Garden,
    rows: usize,
    /// The last line that held a setting or a row.
    line: u32,
    /// Where each key was given.
    key_lines: [Option<u32>; KEYS.len()],
    first_row_line: Option<u32>,
    note: Option<Flaw>,
}

impl Garden {
    /// Reads a `*.GDN` file. The name is empty if the file gives none.
    pub fn from_text(file: &[u8]) -> Result<Self, Flaw> {
        Self::from_text_with_note(file).map(|(garden, _)| garden)
    }

    /// The note tells of a name that may not read as it was meant.
    pub(super) fn from_text_with_note(file: &[u8]) -> Result<(Self, Option<Flaw>), Flaw> {
        let bytes = text_file::narrowed(file);
        if bytes[text_file::body(&bytes)].contains(&0) {
            return Err(Flaw::of_file("not a text file"));
        }
        let lines = (1..).zip(text_file::lines(&bytes).map(|(line, _)| line));
        // A line of walls above a comment may be a row, so banners go only if they are in the way.
        Reader::read(&mut lines.clone()).or_else(|_| Reader::read(&mut without_banners(lines)))
    }
}

type Line<'a> = (u32, &'a [u8]);

/// Leaves out comments that lie between two lines of `#`, and those two lines.
fn without_banners<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
) -> impl Iterator<Item = Line<'a>> {
    let is_rule = |(_, line): &Line| {
        line.trim_ascii().len() > 2 && line.trim_ascii().iter().all(|&byte| byte == b'#')
    };
    let is_remark = |(_, line): &Line| is_hash_comment(line.trim_ascii());
    core::iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            let remarks =
                if is_rule(&line) { lines.clone().take_while(is_remark).count() } else { 0 };
            if remarks == 0 || !lines.clone().nth(remarks).as_ref().is_some_and(is_rule) {
                return Some(line);
            }
            lines.nth(remarks);
        }
    })
}

/// `#` is a wall as well as a comment mark. A line that begins with it is a comment if a blank and
/// words follow, or if it neither has the shape of a row nor is mostly tiles.
fn is_hash_comment(line: &[u8]) -> bool {
    let Some(rest) = line[lexer::content(line, LeadingHash::Content)].strip_prefix(b"#") else {
        return false;
    };
    let grounds = || rest.iter().map(|&byte| Ground::from_letter(byte.into()));
    if rest.len().abs_diff(COLUMNS - 1) <= 2 && grounds().all(|it| it.is_some()) {
        return false;
    }
    // The gimmicks' characters are common in comments, so they do not count here.
    let is_tile =
        |byte: &&u8| Ground::from_letter(char::from(**byte)).is_some_and(|it| !it.is_gimmick());
    if rest.len() + 1 == COLUMNS && rest.ends_with(b"#") && !rest.contains(&b' ') {
        return false;
    }
    if line.iter().find(|&&byte| byte != b'#') == Some(&b' ') {
        return line.iter().take_while(|&&it| it != b';').any(|it| !is_tile(&it) && *it != b' ');
    }
    let strangers = rest.iter().filter(|byte| byte.is_ascii() && !is_tile(byte)).count();
    rest.is_empty() || strangers > rest.iter().filter(is_tile).count()
}

impl Reader {
    fn read(lines: &mut dyn Iterator<Item = Line>) -> Result<(Garden, Option<Flaw>), Flaw> {
        let garden = Garden {
            plant_cap: USUAL_PLANT_CAP,
            first_plants: USUAL_FIRST_PLANTS,
            ..Garden::default()
        };
        let key_lines = [None; KEYS.len()];
        let mut reader =
            Self { garden, rows: 0, line: 1, key_lines, first_row_line: None, note: None };
        for (number, line) in lines {
            let is_comment = is_hash_comment(line.trim_ascii());
            let content = lexer::content(line, LeadingHash::Content);
            if !is_comment && !content.is_empty() {
                reader.line = number;
                reader
                    .read_line(line, content)
                    .map_err(|cause| Flaw { line: Some(number), cause })?;
            }
        }
        reader.finish()
    }

    fn read_line(&mut self, line: &[u8], content: Range<usize>) -> Result<(), String> {
        let bytes = &line[content.clone()];
        // Errors quote the line, so it must be fit to print.
        let fits = bytes.len() <= MAX_LINE_LENGTH * char::MAX_LEN_UTF8;
        let text = fits.then(|| text_file::decode(bytes));
        let text = text.filter(|text| text.chars().nth(MAX_LINE_LENGTH).is_none());
        let text = text.ok_or_else(|| format!("longer than {MAX_LINE_LENGTH} characters"))?;
        if let Some(code) = bytes.iter().find(|&&byte| byte.is_ascii_control() && byte != b'\t') {
            return Err(format!("holds control character {code}"));
        }
        let is_word = bytes.iter().take(2).any(|&byte| Ground::from_letter(byte.into()).is_none())
            && bytes[0].is_ascii_alphabetic();
        match lexer::value(line, content.clone()).zip(lexer::key(bytes)) {
            Some((value, key)) if is_word => {
                let (value, page) = lexer::read_value(&line[value]);
                let key = text_file::decode(key);
                self.read_setting(key.trim(), &value)?;
                // As in `name = Maze #2`.
                let is_cut = lexer::same_word(&*key, "name")
                    && matches!(line[content.end..].trim_ascii(), [b'#', b'0'..=b'9', ..]);
                let cut = is_cut.then(|| "# begins a comment; put the name in quotes".into());
                let note = page.map(|page| lexer::assumption(&value, page)).or(cut);
                if let Some(cause) = note {
                    self.note = Some(Flaw { line: Some(self.line), cause });
                }
                Ok(())
            }
            None if is_word && text.contains(' ') => Err("a setting needs an = sign".into()),
            _ => self.read_row(text.trim()),
        }
    }

    fn read_row(&mut self, line: &str) -> Result<(), String> {
        let first = *self.first_row_line.get_or_insert(self.line);
        let Some(row) = self.garden.ground.get_mut(self.rows) else {
            return Err(format!("more than {ROWS} rows, counting from line {first}"));
        };
        let mut length = 0;
        for letter in line.chars() {
            let Some(ground) = Ground::from_letter(letter) else {
                let (letter, column) = (shown(letter), length + 1);
                return Err(format!(
                    "unknown tile {letter} in column {column}; use . + * # ~ T % ^ v < > @ | !"
                ));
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
        match key {
            Key::Name if value.chars().nth(MAX_NAME_LENGTH).is_some() => {
                return Err(format!("name is longer than {MAX_NAME_LENGTH} characters"));
            }
            Key::Name => garden.set_name(value),
            Key::Theme => {
                garden.theme =
                    look_up(&Theme::ALL.map(|it| (it.name(), it)), value).ok_or_else(|| {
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

    fn finish(self) -> Result<(Garden, Option<Flaw>), Flaw> {
        let at_end = |cause| Flaw { line: Some(self.line), cause };
        if self.rows != ROWS {
            return Err(at_end(format!("garden has {} rows, needs {ROWS}", self.rows)));
        }
        let start_lines = [Key::Start1, Key::Start2].map(|key| self.key_lines[key as usize]);
        if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| start_lines[seat].is_none()) {
            return Err(at_end(format!("add a line 'start {} = column, row'", seat.number())));
        }
        self.garden.check_burrows().map_err(|cause| at_end(cause.into()))?;
        match self.garden.check_starts() {
            Ok(()) => Ok((self.garden, self.note)),
            Err((seat, cause)) => Err(Flaw { line: start_lines[seat], cause: cause.into() }),
        }
    }
}

/// With its code if it is not ASCII, since neither DOS nor the game's font has every character.
fn shown(letter: char) -> String {
    match (letter.is_ascii(), cp437::encode(letter)) {
        (true, _) => format!("'{letter}'"),
        (_, Some(_)) => format!("'{letter}' (U+{:04X})", u32::from(letter)),
        (_, None) => format!("U+{:04X}", u32::from(letter)),
    }
}

fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| lexer::same_word(word, name)).map(|&(_, value)| value)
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
