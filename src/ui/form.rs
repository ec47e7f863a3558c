//! One description of each setting, which serves `TWOUP.INI` and the menus alike.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Item, cycled, stepped};
use crate::store::{Fields, Preferences};

/// A setting's key in the INI, by which the menus know it too.
pub type SettingKey = &'static str;

/// A section of the INI whose values a menu can change.
pub trait Described: Default + Clone {
    const SECTION: &'static str;

    /// Names each setting once, in the order of the menu.
    fn describe(&mut self, form: &mut Form);

    /// A row for each setting that `id` has an answer for.
    fn rows<T>(&self, id: impl Fn(SettingKey) -> Option<T>) -> Vec<Item<T>> {
        let mut rows = Vec::new();
        self.clone().describe(&mut Form(Errand::List(&mut rows)));
        rows.into_iter().filter_map(|row| Some(Item { id: id(row.id)?, look: row.look })).collect()
    }

    /// Carries out a `Pick::Adjust`.
    fn adjust(&mut self, key: SettingKey, step: i32) {
        self.describe(&mut Form(Errand::Adjust(key, step)));
    }
}

impl<D: Described> Preferences for D {
    const SECTION: &'static str = <D as Described>::SECTION;

    fn fields(&mut self, fields: &mut Fields) {
        self.describe(&mut Form(Errand::File(fields)));
    }
}

/// Takes the description, to read or write the file, to list rows or to change one value.
pub struct Form<'a, 'ini>(Errand<'a, 'ini>);

enum Errand<'a, 'ini> {
    File(&'a mut Fields<'ini>),
    List(&'a mut Vec<Item<SettingKey>>),
    Adjust(SettingKey, i32),
}

impl<'a, 'ini> Form<'a, 'ini> {
    pub fn setting<'s>(
        &'s mut self,
        key: SettingKey,
        label: &'s str,
        help: &'s str,
    ) -> Setting<'s, 'a, 'ini> {
        Setting { errand: &mut self.0, key, label, help, shown: None, is_enabled: true }
    }

    /// For values that no menu shows. `None` unless the file is being read or written.
    pub fn file(&mut self) -> Option<&mut Fields<'ini>> {
        match &mut self.0 {
            Errand::File(fields) => Some(fields),
            _ => None,
        }
    }
}

/// A setting that still needs its value.
#[must_use]
pub struct Setting<'s, 'a, 'ini> {
    errand: &'s mut Errand<'a, 'ini>,
    key: SettingKey,
    label: &'s str,
    help: &'s str,
    shown: Option<&'s str>,
    is_enabled: bool,
}

impl<'s> Setting<'s, '_, '_> {
    /// The value as the menu words it, where the file's word will not do.
    pub fn shown(self, text: &'s str) -> Self {
        Self { shown: Some(text), ..self }
    }

    /// See [`Item::enabled`].
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn flag(self, value: &mut bool) {
        let word = if *value { "On" } else { "Off" };
        let step = self.serve(word, &mut |fields, key| fields.flag(key, value));
        *value ^= step.is_some();
    }

    pub fn number<N: Copy + Into<i32> + TryFrom<i32>>(
        self,
        value: &mut N,
        range: RangeInclusive<N>,
    ) {
        let word = Into::<i32>::into(*value).to_string();
        if let Some(step) =
            self.serve(&word, &mut |fields, key| fields.number(key, value, range.clone()))
        {
            *value = stepped(*value, range, step);
        }
    }

    /// A number from 0 to `most`, shown as a row of blocks.
    pub fn gauge(self, value: &mut u8, most: u8) {
        match self.errand {
            Errand::List(rows) => {
                rows.push(Item::gauge(self.key, self.label, *value, most).help(self.help));
            }
            _ => self.number(value, 0..=most),
        }
    }

    /// One step below `range` is off.
    pub fn number_or_off(self, value: &mut Option<u8>, range: RangeInclusive<u8>) {
        let (least, most) = (*range.start(), *range.end());
        let word = value.map_or("Off".into(), |number| number.to_string());
        let step = self.serve(&word, &mut |fields, key| {
            fields.custom(key, &word.to_ascii_lowercase(), &mut |text| {
                *value = match text.parse() {
                    Ok(number) if range.contains(&number) => Some(number),
                    _ if text.eq_ignore_ascii_case("off") => None,
                    _ => return Err(format!("a number from {least} to {most}, or off")),
                };
                Ok(())
            });
        });
        if let Some(step) = step {
            let moved = value.map_or(i32::from(least) - 1, i32::from) + step;
            *value = (moved >= least.into()).then(|| moved.min(most.into()) as u8);
        }
    }

    /// Each choice with its word, which the menu gives a capital.
    pub fn choice<T: Copy + PartialEq>(self, value: &mut T, choices: &[(T, &str)]) {
        let place = choices.iter().position(|(choice, _)| choice == value).unwrap_or_default();
        let mut word = String::from(choices[place].1);
        if let Some(initial) = word.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        if let Some(step) = self.serve(&word, &mut |fields, key| fields.choice(key, value, choices))
        {
            *value = choices[(place as i32 + step).rem_euclid(choices.len() as i32) as usize].0;
        }
    }

    /// The menu goes round `stops`. The file may also give any number that `check` accepts; its
    /// error says what is needed.
    pub fn stops(
        self,
        value: &mut u16,
        stops: &[u16],
        check: fn(Option<u16>) -> Result<u16, String>,
    ) {
        let word = value.to_string();
        let step = self.serve(&word, &mut |fields, key| {
            fields.custom(key, &word, &mut |text| check(text.parse().ok()).map(|it| *value = it));
        });
        if let Some(step) = step {
            *value = cycled(*value, stops, step);
        }
    }

    /// Returns the step, if this is the setting to change.
    fn serve(self, word: &str, in_file: &mut dyn FnMut(&mut Fields, &str)) -> Option<i32> {
        match self.errand {
            Errand::File(fields) => in_file(fields, self.key),
            Errand::List(rows) => {
                let row = Item::choice(self.key, self.label, self.shown.unwrap_or(word));
                rows.push(row.help(self.help).enabled(self.is_enabled));
            }
            Errand::Adjust(key, step) => return (*key == self.key).then_some(*step),
        }
        None
    }
}
