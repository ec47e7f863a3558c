//! `effects/*.txt`: one effect a line.

use super::instruments::Bank;
use super::text::{self, Source};

pub fn compile(sources: &[Source], bank: &Bank) -> Result<String, String> {
    let (mut names, mut scripts) = (Vec::new(), Vec::new());
    for source in sources {
        source.each_line(|_, name, rest| {
            let variant = text::variant(name)?;
            if names.contains(&variant) {
                return Err(format!("there is already an effect '{name}'"));
            }
            names.push(variant);
            scripts.push(script(rest, bank)?);
            Ok(())
        })?;
    }
    Ok(text::enum_code("Effect", &names) + &text::table_code("SCRIPTS", "Script", &scripts))
}

fn script(line: &str, bank: &Bank) -> Result<String, String> {
    let (priority, line) = text::first_word(line);
    let priority = text::number(priority, "priority", 1..=9)?;
    let (level, line) = text::first_word(line);
    let level = text::number(level, "level", 0..=63)?;
    let (mut instrument, mut length, mut tones) = (None, None, Vec::new());
    for word in line.split_whitespace() {
        if let Some(name) = word.strip_prefix('@') {
            instrument = Some(bank.find(name)?);
            continue;
        }
        let instrument = instrument.ok_or("name an instrument before the notes, as in @bell")?;
        let (name, ticks) = text::timed(word, &mut length)?;
        let (from, to) = name.split_once('>').unwrap_or((name, name));
        let (from, to) = match (from, to) {
            ("-", "-") => ("REST".into(), "REST".into()),
            _ => (format!("{}", text::key(from)?), format!("{}", text::key(to)?)),
        };
        tones.push(format!(
            "Tone {{ instrument: {instrument}, from: {from}, to: {to}, ticks: {ticks} }}"
        ));
    }
    if tones.is_empty() {
        return Err("the effect has no notes".into());
    }
    Ok(format!("Script {{ priority: {priority}, level: {level}, tones: &[{}] }}", tones.join(", ")))
}
