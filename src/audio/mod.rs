//! Music and effects on an OPL2, or effects and jingles on the PC speaker.
//!
//! Games may call [`Audio`] at any time. Only `detect`, `tick` and `silence` touch hardware.

mod data;
mod effects;
mod opl;
mod sequencer;
mod songbook;
mod speaker;
#[cfg(test)]
mod tests;
mod voices;

use alloc::boxed::Box;

pub use data::{Effect, Tune};
use effects::Effects;
use opl::Opl;
use sequencer::Sequencer;
use songbook::Songbook;
use speaker::Speaker;
use voices::{MUSIC, Voices};

use crate::platform::Sound;

pub const MAX_VOLUME: u8 = 10;
/// The chip's level for each volume from 1 up.
const LEVELS: [u8; MAX_VOLUME as usize] = [32, 25, 20, 16, 12, 9, 6, 4, 2, 0];
/// At equal volumes, six voices of music sit 3 dB down so that one effect carries over them.
const MUSIC_SETBACK: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    None,
    Speaker,
    AdLib,
}

impl Device {
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "No sound",
            Self::Speaker => "PC speaker",
            Self::AdLib => "AdLib",
        }
    }
}

enum Output {
    None,
    Speaker(Speaker),
    Opl(Box<Opl>),
}

pub struct Audio {
    output: Output,
    voices: Voices,
    effects: Effects,
    songbook: Songbook,
    sequencer: Option<Sequencer>,
    hurry: bool,
    /// `None` at volume 0.
    music_level: Option<u8>,
    effects_level: Option<u8>,
}

impl Audio {
    /// Never touches hardware.
    pub fn silent() -> Self {
        Self::new(Output::None)
    }

    /// Uses the OPL2 if there is one, and the speaker if not.
    pub fn detect(port: &mut dyn Sound) -> Self {
        Self::new(match Opl::detect(port) {
            Some(opl) => Output::Opl(Box::new(opl)),
            None => Output::Speaker(Speaker::default()),
        })
    }

    fn new(output: Output) -> Self {
        Self {
            output,
            voices: Voices::default(),
            effects: Effects::default(),
            songbook: Songbook::default(),
            sequencer: None,
            hurry: false,
            music_level: music_level_of(MAX_VOLUME),
            effects_level: level_of(MAX_VOLUME),
        }
    }

    pub fn device(&self) -> Device {
        match self.output {
            Output::None => Device::None,
            Output::Speaker(_) => Device::Speaker,
            Output::Opl(_) => Device::AdLib,
        }
    }

    pub fn play(&mut self, effect: Effect) {
        self.play_shifted(effect, 0);
    }

    pub fn play_shifted(&mut self, effect: Effect, semitones: i8) {
        if self.effects_level.is_some() {
            self.effects.start(effect, semitones);
        }
    }

    /// Starts `tune` at its normal pace, unless it is playing already. A jingle plays once for each
    /// start, so do not ask for one on every tick.
    pub fn play_tune(&mut self, tune: Tune) {
        if self.tune() != Some(tune) {
            self.stop_tune();
            let level = self.music_level.unwrap_or_default();
            self.sequencer =
                Some(Sequencer::start(tune, &mut self.songbook, &mut self.voices, level));
        }
    }

    pub fn stop_tune(&mut self) {
        self.sequencer = None;
        self.hurry = false;
        self.release_music();
    }

    /// What is playing, heard or not; `None` once a jingle has ended.
    pub fn tune(&self) -> Option<Tune> {
        self.sequencer.as_ref().map(|sequencer| sequencer.tune)
    }

    /// Speeds up the theme that is playing by about a quarter.
    pub fn set_hurry(&mut self, hurry: bool) {
        self.hurry = hurry;
    }

    /// From 0 (off) to [`MAX_VOLUME`]. The speaker knows only off and on.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        (self.music_level, self.effects_level) = (music_level_of(music), level_of(effects));
        if music == 0 {
            self.release_music();
        }
        if effects == 0 {
            self.effects.stop(&mut self.voices);
        }
    }

    /// Call it 70 times a second.
    pub fn tick(&mut self, port: &mut dyn Sound) {
        if let Some(sequencer) = &mut self.sequencer
            && !sequencer.tick(&mut self.songbook, &mut self.voices, self.music_level, self.hurry)
        {
            self.stop_tune();
        }
        if let Some(level) = self.effects_level {
            self.effects.tick(&mut self.voices, level);
        }
        match &mut self.output {
            Output::Opl(opl) => return opl.catch_up(port, &mut self.voices),
            Output::Speaker(speaker) => {
                // A whole theme in beeps would wear thin, but a jingle's melody is news.
                let jingle = self.sequencer.as_ref().is_some_and(Sequencer::is_jingle);
                let voice = self.effects.foremost().or(jingle.then_some(MUSIC.start));
                speaker.play(port, voice.map(|voice| &self.voices.each[voice]));
            }
            Output::None => {}
        }
        self.voices.changed = 0;
    }

    /// Stops everything at once, echoes included. Sound can be started again afterwards.
    pub fn silence(&mut self, port: &mut dyn Sound) {
        self.stop_tune();
        self.effects = Effects::default();
        self.voices = Voices::default();
        match &mut self.output {
            Output::Opl(opl) => **opl = Opl::reset(port),
            Output::Speaker(speaker) => speaker.play(port, None),
            Output::None => {}
        }
    }

    /// Whether the PC speaker has an effect to play.
    pub(crate) fn is_beeping(&self) -> bool {
        matches!(self.output, Output::Speaker(_)) && self.effects.foremost().is_some()
    }

    /// Until the next tick.
    pub(crate) fn hush_speaker(&mut self, port: &mut dyn Sound) {
        if let Output::Speaker(speaker) = &mut self.output {
            speaker.play(port, None);
        }
    }

    fn release_music(&mut self) {
        MUSIC.for_each(|voice| self.voices.release(voice));
    }
}

fn music_level_of(volume: u8) -> Option<u8> {
    Some(level_of(volume)? + MUSIC_SETBACK)
}

fn level_of(volume: u8) -> Option<u8> {
    Some(LEVELS[usize::from(volume.min(MAX_VOLUME).checked_sub(1)?)])
}
