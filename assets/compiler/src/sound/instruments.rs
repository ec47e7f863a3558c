//! `instruments.txt`: two-operator FM patches.

use super::text::{self, Source, number};

const WAVES: [&str; 4] = ["sine", "half", "double", "saw"];
/// By register value. The chip has no 11, 13 or 14.
const MULTIPLES: [&str; 16] =
    ["0.5", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "10", "12", "12", "15", "15"];
const FLAGS: [(&str, u8); 3] = [("tremolo", 0x80), ("vibrato", 0x40), ("hold", 0x20)];
/// A slower release would ring for many seconds after its note.
const SLOWEST_RELEASE: u8 = 4;

struct Instrument<'a> {
    name: &'a str,
    drum_key: Option<u8>,
    code: String,
}

pub struct Bank<'a>(Vec<Instrument<'a>>);

impl<'a> Bank<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, String> {
        let mut bank = Self(Vec::new());
        source.each_line(|_, name, rest| {
            if bank.find(name).is_ok() {
                return Err(format!("there is already an instrument '{name}'"));
            }
            if bank.0.len() > usize::from(u8::MAX) {
                return Err("there is room for 256 instruments".into());
            }
            bank.0.push(instrument(name, rest)?);
            Ok(())
        })?;
        Ok(bank)
    }

    pub fn find(&self, name: &str) -> Result<u8, String> {
        let index = self.0.iter().position(|instrument| instrument.name == name);
        index.map(|index| index as u8).ok_or_else(|| format!("there is no instrument '{name}'"))
    }

    /// A drum's instrument and key.
    pub fn drum(&self, name: &str) -> Option<(u8, u8)> {
        let index = self.find(name).ok()?;
        Some((index, self.0[usize::from(index)].drum_key?))
    }

    pub fn code(&self) -> String {
        let rows: Vec<_> = self.0.iter().map(|instrument| instrument.code.clone()).collect();
        text::table_code("INSTRUMENTS", "Instrument", &rows)
    }
}

fn instrument<'a>(name: &'a str, text: &str) -> Result<Instrument<'a>, String> {
    let columns: Vec<_> = text.split('|').map(str::trim).collect();
    let ([feedback, modulator, carrier] | [feedback, modulator, carrier, _]) = columns[..] else {
        return Err("needs: name feedback | modulator | carrier, then | note for a drum".into());
    };
    let code = format!(
        "Instrument {{ feedback: {}, modulator: {}, carrier: {} }}",
        number(feedback, "feedback", 0..=7)?,
        operator(modulator)?,
        operator(carrier)?,
    );
    Ok(Instrument { name, drum_key: columns.get(3).copied().map(text::key).transpose()?, code })
}

fn operator(text: &str) -> Result<String, String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [wave, multiple, level, attack, decay, sustain, release, ref flags @ ..] = words[..] else {
        return Err("an operator needs: wave multiple level attack decay sustain release".into());
    };
    let mut character = choice(multiple, "multiple", &MULTIPLES)? as u8;
    for flag in flags {
        character |= FLAGS[choice(flag, "flag", &FLAGS.map(|(name, _)| name))?].1;
    }
    Ok(format!(
        "Operator {{ character: {character}, level: {}, attack_decay: {}, sustain_release: {}, \
         wave: {} }}",
        number(level, "level", 0..=63)?,
        number(attack, "attack", 1..=15)? << 4 | number(decay, "decay", 0..=15)?,
        number(sustain, "sustain", 0..=15)? << 4
            | number(release, "release", SLOWEST_RELEASE..=15)?,
        choice(wave, "wave", &WAVES)?,
    ))
}

fn choice(word: &str, what: &str, known: &[&str]) -> Result<usize, String> {
    known.iter().position(|&name| name == word).ok_or_else(|| {
        let mut known = known.to_vec();
        known.dedup();
        format!("{what} is '{word}', needs one of {}", known.join(" "))
    })
}
