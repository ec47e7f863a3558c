//! The two volumes, which the options and the pause menu both offer.

use crate::audio::{Audio, MAX_VOLUME};
use crate::store::{Fields, Preferences};
use crate::ui::Item;

#[derive(Clone, Copy)]
pub enum Volume {
    Music,
    Effects,
}

#[derive(Clone)]
pub struct SoundOptions {
    music: u8,
    effects: u8,
}

impl Default for SoundOptions {
    fn default() -> Self {
        Self { music: MAX_VOLUME, effects: MAX_VOLUME }
    }
}

impl Preferences for SoundOptions {
    const SECTION: &'static str = "sound";

    fn fields(&mut self, fields: &mut Fields) {
        fields.number("music", &mut self.music, 0..=MAX_VOLUME);
        fields.number("effects", &mut self.effects, 0..=MAX_VOLUME);
    }
}

impl SoundOptions {
    pub fn apply(&self, audio: &mut Audio) {
        audio.set_volumes(self.music, self.effects);
    }

    pub fn items<T>(&self, row: fn(Volume) -> T) -> [Item<T>; 2] {
        [
            Item::gauge(row(Volume::Music), "Music", self.music, MAX_VOLUME),
            Item::gauge(row(Volume::Effects), "Effects", self.effects, MAX_VOLUME),
        ]
    }

    pub fn adjust(&mut self, volume: Volume, step: i32, audio: &mut Audio) {
        let level = match volume {
            Volume::Music => &mut self.music,
            Volume::Effects => &mut self.effects,
        };
        *level = level.saturating_add_signed(step as i8).min(MAX_VOLUME);
        self.apply(audio);
    }
}
