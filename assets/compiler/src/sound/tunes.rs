//! `tunes/*.txt`: one tune a file. Each different bar is stored once, and an order list says which
//! bar every voice plays when.

use std::collections::BTreeMap;

use super::albums::Albums;
use super::instruments::Bank;
use super::text::{self, Source, number};

const MAX_VOICES: usize = 6;
/// In place of a key, as in `audio::data`.
const REST: u8 = 0xFF;
const TIE: u8 = 0xFE;

#[derive(Clone, Copy, PartialEq)]
enum Pitch {
    Key(u8),
    Drum(u8),
    Rest,
    Tie,
}

#[derive(Clone, Copy, PartialEq)]
struct Note {
    pitch: Pitch,
    steps: u8,
    instrument: u8,
}

type Bar = Vec<Note>;

struct Voice<'a> {
    name: &'a str,
    instrument: u8,
    level: u8,
}

struct Section<'a> {
    name: &'a str,
    line: usize,
    /// The bars of each voice; none if it rests.
    parts: [Vec<Bar>; MAX_VOICES],
    /// Each voice's instrument, once the section has changed it.
    instruments: [Option<u8>; MAX_VOICES],
}

impl Section<'_> {
    fn bars(&self) -> usize {
        self.parts.iter().map(Vec::len).max().unwrap_or(0)
    }
}

#[derive(Default)]
struct Score<'a> {
    step_ticks: Option<[u8; 2]>,
    bar_steps: Option<u8>,
    voices: Vec<Voice<'a>>,
    riffs: BTreeMap<&'a str, &'a str>,
    sections: Vec<Section<'a>>,
    /// Bar by bar, and voice by voice within each.
    order: Vec<Bar>,
    loop_to: Option<usize>,
}

pub fn compile(sources: &[Source], bank: &Bank) -> Result<String, String> {
    let (mut names, mut songs, mut albums) = (Vec::new(), Vec::new(), Albums::default());
    for source in sources {
        let mut score = Score::default();
        source.each_line(|line, word, rest| score.parse_line(line, word, rest, bank))?;
        score.check_sections(source)?;
        let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
        let in_file = |error| format!("{}: {error}", source.path.display());
        names.push(text::variant(&name).map_err(in_file)?);
        songs.push(score.code(&name, &mut albums).map_err(in_file)?);
    }
    Ok(text::enum_code("Tune", &names)
        + &text::table_code("SONGS", "Song", &songs)
        + &albums.code())
}

impl<'a> Score<'a> {
    fn parse_line(
        &mut self,
        line: usize,
        word: &'a str,
        rest: &'a str,
        bank: &Bank,
    ) -> Result<(), String> {
        let (first, remainder) = text::first_word(rest);
        match word {
            _ if !self.order.is_empty() => return Err("'order' must be the last line".into()),
            "ticks" => {
                let second = if remainder.is_empty() { first } else { remainder };
                let ticks = |word| number(word, "ticks", 4..=70);
                self.step_ticks = Some([ticks(first)?, ticks(second)?]);
            }
            "bar" if self.bar_steps.is_some() => return Err("there is already a 'bar' line".into()),
            "bar" => self.bar_steps = Some(number(rest, "bar", 1..=64)?),
            "voice" => self.add_voice(first, remainder, bank)?,
            "riff" if self.riffs.insert(first, remainder).is_none() => {}
            "section" if self.sections.iter().all(|section| section.name != rest) => {
                let (parts, instruments) = Default::default();
                self.sections.push(Section { name: rest, line, parts, instruments });
            }
            "riff" | "section" => return Err(format!("there is already a {word} '{first}'")),
            "order" => rest.split_whitespace().try_for_each(|word| self.add_to_order(word))?,
            voice => self.add_bars(voice, rest, bank)?,
        }
        Ok(())
    }

    fn add_voice(&mut self, name: &'a str, rest: &str, bank: &Bank) -> Result<(), String> {
        if self.voices.len() == MAX_VOICES {
            return Err(format!("a tune has at most {MAX_VOICES} voices"));
        }
        if self.voices.iter().any(|voice| voice.name == name) {
            return Err(format!("there is already a voice '{name}'"));
        }
        let (instrument, level) = text::first_word(rest);
        let (instrument, level) = (bank.find(instrument)?, number(level, "level", 0..=63)?);
        self.voices.push(Voice { name, instrument, level });
        Ok(())
    }

    fn add_bars(&mut self, name: &str, bars: &str, bank: &Bank) -> Result<(), String> {
        let voice = (self.voices.iter().position(|voice| voice.name == name))
            .ok_or_else(|| format!("'{name}' is neither a keyword nor a voice"))?;
        let bar_steps = self.bar_steps.ok_or("needs a 'bar' line before it")?;
        let section = self.sections.last_mut().ok_or("needs a 'section' line before it")?;
        let instrument = section.instruments[voice].get_or_insert(self.voices[voice].instrument);
        let part = &mut section.parts[voice];
        for (place, text) in (1..).zip(bars.split('|').map(str::trim)) {
            let bar = match text {
                "%" => part.last().cloned().ok_or("there is no bar for % to repeat")?,
                _ => parse_bar(text, &self.riffs, instrument, bank)?,
            };
            let steps: u32 = bar.iter().map(|note| u32::from(note.steps)).sum();
            if steps != u32::from(bar_steps) {
                return Err(format!("bar {place} has {steps} steps, needs {bar_steps}"));
            }
            part.push(bar);
        }
        Ok(())
    }

    fn add_to_order(&mut self, word: &str) -> Result<(), String> {
        if word == "loop" {
            self.loop_to = Some(self.order.len());
            return Ok(());
        }
        let (name, shift) = split_shift(word);
        let section = (self.sections.iter().find(|section| section.name == name))
            .ok_or_else(|| format!("there is no section '{name}'"))?;
        let steps = self.bar_steps.ok_or("needs a 'bar' line before it")?;
        for bar in 0..section.bars() {
            for (voice, part) in self.voices.iter().zip(&section.parts) {
                let rest = vec![Note { pitch: Pitch::Rest, steps, instrument: voice.instrument }];
                self.order.push(transpose(part.get(bar).cloned().unwrap_or(rest), shift)?);
            }
        }
        Ok(())
    }

    fn check_sections(&self, source: &Source) -> Result<(), String> {
        for section in &self.sections {
            for (voice, part) in self.voices.iter().zip(&section.parts) {
                let (name, has, needs) = (voice.name, part.len(), section.bars());
                if has != 0 && has != needs {
                    let error = format!("{name} has {has} bars in this section, needs {needs}");
                    return Err(source.blame(section.line, &error));
                }
            }
        }
        Ok(())
    }

    fn code(&self, name: &str, albums: &mut Albums) -> Result<String, String> {
        let step_ticks = self.step_ticks.ok_or("needs a 'ticks' line")?;
        let bar_steps = self.bar_steps.ok_or("needs a 'bar' line")?;
        if self.order.len() <= self.loop_to.unwrap_or(0) {
            return Err("needs an 'order' line that ends with a section of some bars".into());
        }
        let (mut notes, mut order) = (Vec::new(), Vec::new());
        for bar in &self.order {
            let start = notes.windows(bar.len()).position(|known| known == bar);
            let start = start.unwrap_or_else(|| {
                notes.extend_from_slice(bar);
                notes.len() - bar.len()
            });
            order.push(u16::try_from(start).map_err(|_| "there is room for 65,536 notes")?);
        }
        let starts = order.iter().flat_map(|start| start.to_le_bytes());
        let bytes: Vec<u8> = starts.chain(notes.iter().flat_map(note_bytes)).collect();
        let stored = match self.loop_to {
            Some(_) => albums.add(name, &bytes),
            None => format!("Stored::Plain(&{bytes:?})"),
        };
        let levels: Vec<_> = self.voices.iter().map(|voice| voice.level).collect();
        Ok(format!(
            "Song {{ step_ticks: {step_ticks:?}, bar_steps: {bar_steps}, levels: &{levels:?}, \
             order_length: {}, loop_to: {:?}, stored: {stored} }}",
            order.len(),
            self.loop_to,
        ))
    }
}

fn parse_bar(
    text: &str,
    riffs: &BTreeMap<&str, &str>,
    instrument: &mut u8,
    bank: &Bank,
) -> Result<Bar, String> {
    let (mut bar, mut length) = (Vec::new(), None);
    for word in text.split_whitespace() {
        let (name, start) = word.trim_end_matches(')').split_once('(').unzip();
        if let Some(riff) = riffs.get(name.unwrap_or(word)) {
            let notes = parse_bar(riff, &BTreeMap::new(), instrument, bank)?;
            bar.extend(match start {
                Some(start) => starting_on(text::key(start)?, notes)?,
                None => notes,
            });
        } else if let Some(name) = word.strip_prefix('@') {
            *instrument = bank.find(name)?;
        } else {
            let (name, steps) = text::timed(word, &mut length)?;
            let (instrument, pitch) = match (name, bank.drum(name)) {
                ("-", _) => (*instrument, Pitch::Rest),
                ("~", _) => (*instrument, Pitch::Tie),
                (_, Some((drum, key))) => (drum, Pitch::Drum(key)),
                (_, None) => (*instrument, Pitch::Key(text::key(name)?)),
            };
            bar.push(Note { pitch, steps, instrument });
        }
    }
    Ok(bar)
}

fn starting_on(key: u8, riff: Bar) -> Result<Bar, String> {
    let shift = riff.iter().find_map(|note| match note.pitch {
        Pitch::Key(first) => Some(key as i8 - first as i8),
        _ => None,
    });
    transpose(riff, shift.ok_or("the riff has no note to move")?)
}

/// Splits `verse+2` into `verse` and 2.
fn split_shift(word: &str) -> (&str, i8) {
    word.rfind(['+', '-'])
        .and_then(|sign| Some((&word[..sign], word[sign..].parse().ok()?)))
        .unwrap_or((word, 0))
}

fn transpose(mut bar: Bar, semitones: i8) -> Result<Bar, String> {
    for note in &mut bar {
        if let Pitch::Key(key) = &mut note.pitch {
            *key = (key.checked_add_signed(semitones).filter(|key| text::KEYS.contains(key)))
                .ok_or_else(|| format!("{semitones:+} takes a note outside c0 to b7"))?;
        }
    }
    Ok(bar)
}

fn note_bytes(&Note { pitch, steps, instrument }: &Note) -> [u8; 3] {
    let key = match pitch {
        Pitch::Key(key) | Pitch::Drum(key) => key,
        Pitch::Rest => REST,
        Pitch::Tie => TIE,
    };
    [key, steps, instrument]
}
