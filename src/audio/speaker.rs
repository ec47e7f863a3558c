//! One voice on the PC speaker.

use core::num::NonZeroU16;

use super::data::INSTRUMENTS;
use super::voices::{Pitch, Voice};
use crate::platform::Sound;

/// Semitones by which noise leaps about from tick to tick, the nearest a square wave gets to it.
const RATTLE: [i8; 8] = [-12, -25, -7, -20, -29, -10, -23, -16];
/// With this much feedback the chip's modulator turns to noise.
const NOISE_FEEDBACK: u8 = 7;

#[derive(Default)]
pub struct Speaker {
    divisor: Option<NonZeroU16>,
    rattle: usize,
}

impl Speaker {
    pub fn play(&mut self, port: &mut dyn Sound, voice: Option<&Voice>) {
        let divisor = voice.filter(|voice| voice.held).and_then(|voice| self.divisor_of(voice));
        if divisor != self.divisor {
            self.divisor = divisor;
            port.set_speaker(divisor);
        }
    }

    fn divisor_of(&mut self, voice: &Voice) -> Option<NonZeroU16> {
        if INSTRUMENTS[usize::from(voice.instrument)].feedback < NOISE_FEEDBACK {
            return voice.pitch.pit_divisor();
        }
        self.rattle = (self.rattle + 1) % RATTLE.len();
        voice.pitch.plus(i32::from(RATTLE[self.rattle]) * Pitch::PER_SEMITONE).pit_divisor()
    }
}
