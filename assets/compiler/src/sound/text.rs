//! What the sound formats share: numbered lines, comments, numbers, note names.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// C0 to B7, the chip's eight octaves.
pub const KEYS: RangeInclusive<u8> = 0..=95;

pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, String> {
        match fs::read_to_string(path) {
            Ok(text) => Ok(Self { path: path.into(), text }),
            Err(error) => Err(format!("{}: {error}", path.display())),
        }
    }

    /// Passes on each line's number, first word and remainder, and says where any error arose.
    pub fn each_line<'a>(
        &'a self,
        mut parse: impl FnMut(usize, &'a str, &'a str) -> Result<(), String>,
    ) -> Result<(), String> {
        for (number, line) in (1..).zip(self.text.lines()) {
            // Within a word, # is a sharp.
            let line = line.split(" #").next().unwrap_or(line).trim();
            if !line.is_empty() && !line.starts_with('#') {
                let (word, rest) = first_word(line);
                parse(number, word, rest).map_err(|error| self.blame(number, &error))?;
            }
        }
        Ok(())
    }

    pub fn blame(&self, line: usize, error: &str) -> String {
        format!("{} line {line}: {error}", self.path.display())
    }
}

pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub fn number(word: &str, what: &str, range: RangeInclusive<u8>) -> Result<u8, String> {
    let (low, high) = (range.start(), range.end());
    word.parse()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("{what} is '{word}', needs {low} to {high}"))
}

/// Semitones above C0 of a name such as `c4`, `f#5` or `bb2`.
pub fn key(name: &str) -> Result<u8, String> {
    let parse = || {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let natural = b"c d ef g a b".iter().position(|&known| known == letter)? as u8;
        let octave = char::from(octave).to_digit(10)? as u8;
        (octave * 12 + natural).checked_add_signed(accidental).filter(|key| KEYS.contains(key))
    };
    parse().ok_or_else(|| format!("'{name}' is not a note from c0 to b7"))
}

/// Splits `c4:3` into `c4` and 3. With no length, the one before holds.
pub fn timed<'a>(word: &'a str, last: &mut Option<u8>) -> Result<(&'a str, u8), String> {
    let (name, length) = match word.split_once(':') {
        Some((name, length)) => (name, number(length, "length", 1..=255)?),
        None => (word, last.ok_or_else(|| format!("'{word}' needs a length, as in {word}:4"))?),
    };
    *last = Some(length);
    Ok((name, length))
}

/// `golden-pop` becomes `GoldenPop`.
pub fn variant(name: &str) -> Result<String, String> {
    name.split('-')
        .map(|word| {
            if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
                return Err(format!("the name '{name}' needs lower-case words joined by hyphens"));
            }
            Ok(word[..1].to_ascii_uppercase() + &word[1..])
        })
        .collect()
}

/// An enum with a list of all its variants.
pub fn enum_code(name: &str, variants: &[String]) -> String {
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum {name} {{ {} }}\n\
         impl {name} {{ pub const ALL: [Self; {}] = [Self::{}]; }}\n",
        variants.join(", "),
        variants.len(),
        variants.join(", Self::"),
    )
}

pub fn table_code(name: &str, item: &str, rows: &[String]) -> String {
    format!("pub static {name}: [{item}; {}] = [\n{}\n];\n", rows.len(), rows.join(",\n"))
}
