//! The two volumes, which the options and the pause menu both offer.

use crate::audio::{Audio, MAX_VOLUME};
use crate::ui::{Described, Form};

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

impl Described for SoundOptions {
    const SECTION: &'static str = "sound";

    fn describe(&mut self, form: &mut Form) {
        form.setting("music", "Music", "").gauge(&mut self.music, MAX_VOLUME);
        form.setting("effects", "Effects", "").gauge(&mut self.effects, MAX_VOLUME);
    }
}

impl SoundOptions {
    pub fn apply(&self, audio: &mut Audio) {
        audio.set_volumes(self.music, self.effects);
    }
}
