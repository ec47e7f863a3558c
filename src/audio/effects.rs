//! Plays effects on voices of their own, and chooses which gives way when all are busy.

use super::data::{Effect, REST, SCRIPTS, Script};
use super::voices::{EFFECTS, Pitch, Voices};

#[derive(Clone, Copy)]
struct Playing {
    effect: Effect,
    semitones: i8,
    tone: usize,
    /// Ticks into the tone.
    elapsed: u8,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    playing: Option<Playing>,
    /// How many effects had been started when this slot took its latest.
    serial: u32,
}

impl Slot {
    /// Lowest for the slot that is missed least: an idle one, then by priority, then the oldest.
    fn worth(&self) -> (u8, u32) {
        (self.playing.map_or(0, |playing| script(playing.effect).priority), self.serial)
    }
}

#[derive(Default)]
pub struct Effects {
    slots: [Slot; EFFECTS.end - EFFECTS.start],
    started: u32,
}

impl Effects {
    pub fn start(&mut self, effect: Effect, semitones: i8) {
        // A repeat restarts itself, so that a run of one effect cannot crowd out the others.
        let repeats = |slot: &Slot| slot.playing.is_some_and(|playing| playing.effect == effect);
        let slot = self.slots.iter_mut().min_by_key(|slot| (!repeats(slot), slot.worth()));
        if let Some(slot) = slot.filter(|slot| slot.worth().0 <= script(effect).priority) {
            self.started = self.started.wrapping_add(1);
            let playing = Some(Playing { effect, semitones, tone: 0, elapsed: 0 });
            *slot = Slot { playing, serial: self.started };
        }
    }

    pub fn stop(&mut self, voices: &mut Voices) {
        *self = Self::default();
        EFFECTS.for_each(|voice| voices.release(voice));
    }

    /// The voice of the effect that matters most, for a device that has only one.
    pub fn foremost(&self) -> Option<usize> {
        let busy = EFFECTS.zip(&self.slots).filter(|(_, slot)| slot.playing.is_some());
        busy.max_by_key(|(_, slot)| slot.worth()).map(|(voice, _)| voice)
    }

    pub fn tick(&mut self, voices: &mut Voices, level: u8) {
        for (voice, slot) in EFFECTS.zip(&mut self.slots) {
            // An effect waits for a device that is behind, or its short tones would be lost.
            if let Some(playing) = &mut slot.playing
                && !voices.is_changed(voice)
                && !playing.advance(voices, voice, level)
            {
                voices.release(voice);
                slot.playing = None;
            }
        }
    }
}

impl Playing {
    /// Returns `false` once the effect is over.
    fn advance(&mut self, voices: &mut Voices, voice: usize, level: u8) -> bool {
        let script = script(self.effect);
        let Some(tone) = script.tones.get(self.tone) else { return false };
        let start = Pitch::of_key(tone.from).plus(i32::from(self.semitones) * Pitch::PER_SEMITONE);
        if tone.from == REST {
            voices.release(voice);
        } else if self.elapsed == 0 {
            voices.strike(voice, tone.instrument, script.level + level, start);
        } else if tone.to != tone.from {
            let span = (i32::from(tone.to) - i32::from(tone.from)) * Pitch::PER_SEMITONE;
            let slid = span * i32::from(self.elapsed) / i32::from(tone.ticks - 1);
            voices.edit(voice).pitch = start.plus(slid);
        }
        self.elapsed += 1;
        if self.elapsed == tone.ticks {
            (self.tone, self.elapsed) = (self.tone + 1, 0);
        }
        true
    }
}

fn script(effect: Effect) -> &'static Script {
    &SCRIPTS[effect as usize]
}
