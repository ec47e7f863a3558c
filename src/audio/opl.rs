//! Drives the OPL2 with as few of its slow writes as possible.

use super::data::{INSTRUMENTS, Operator};
use super::voices::{self, EFFECTS, MUSIC, Voice, Voices};
use crate::platform::Sound;

/// About 1 ms. What does not fit waits for the next tick.
pub const MAX_WRITES_PER_TICK: u8 = 24;

const TEST: u8 = 0x01;
const TIMER_1: u8 = 0x02;
const TIMER_CONTROL: u8 = 0x04;
const KEYBOARD_SPLIT: u8 = 0x08;
const RHYTHM: u8 = 0xBD;
// One for each operator.
const CHARACTER: u8 = 0x20;
const LEVEL: u8 = 0x40;
const ATTACK_DECAY: u8 = 0x60;
const SUSTAIN_RELEASE: u8 = 0x80;
const WAVE: u8 = 0xE0;
// One for each channel.
const F_NUMBER_LOW: u8 = 0xA0;
const KEY_AND_OCTAVE: u8 = 0xB0;
const FEEDBACK: u8 = 0xC0;

const MODULATORS: [u8; voices::COUNT] = [0, 1, 2, 8, 9, 10, 16, 17, 18];
const CARRIER_OFFSET: u8 = 3;

const ALLOW_WAVES: u8 = 0x20;
const DEEP_VIBRATO: u8 = 0x40;
const KEY_ON: u8 = 0x20;
/// An OPL3 that another program left in its own mode is mute without these. An OPL2 ignores them.
const BOTH_SPEAKERS: u8 = 0x30;
const QUIETEST: u8 = 63;
const FASTEST_RELEASE: u8 = 0xFF;

struct OutOfWrites;

pub struct Opl {
    /// What each register is known to hold.
    shadow: [Option<u8>; 256],
    /// Each channel's instrument and level, so that most notes need not compare eleven registers.
    loaded: [Option<(u8, u8)>; voices::COUNT],
    writes_left: u8,
}

impl Opl {
    pub fn detect(port: &mut dyn Sound) -> Option<Self> {
        has_working_timer(port).then(|| Self::reset(port))
    }

    /// Silences the chip at once, whatever state it is in.
    pub fn reset(port: &mut dyn Sound) -> Self {
        for (channel, modulator) in (0..).zip(MODULATORS) {
            for operator in [modulator, modulator + CARRIER_OFFSET] {
                port.write_opl(LEVEL + operator, QUIETEST);
                port.write_opl(SUSTAIN_RELEASE + operator, FASTEST_RELEASE);
            }
            port.write_opl(KEY_AND_OCTAVE + channel, 0);
        }
        port.write_opl(TEST, ALLOW_WAVES);
        port.write_opl(KEYBOARD_SPLIT, 0);
        port.write_opl(RHYTHM, DEEP_VIBRATO);
        Self { shadow: [None; 256], loaded: [None; voices::COUNT], writes_left: 0 }
    }

    pub fn catch_up(&mut self, port: &mut dyn Sound, voices: &mut Voices) {
        self.writes_left = MAX_WRITES_PER_TICK;
        // The tune goes first: a late beat is heard more readily than a late effect.
        const { assert!(MUSIC.end == EFFECTS.start) };
        while voices.changed != 0 {
            let channel = voices.changed.trailing_zeros() as usize;
            if self.update(port, channel, &mut voices.each[channel]).is_err() {
                return;
            }
            voices.changed &= !(1 << channel);
        }
    }

    /// May stop at any write and be called again: the shadow skips what is done.
    fn update(
        &mut self,
        port: &mut dyn Sound,
        channel: usize,
        voice: &mut Voice,
    ) -> Result<(), OutOfWrites> {
        let key_register = KEY_AND_OCTAVE + channel as u8;
        if let Some(key) = self.shadow[usize::from(key_register)]
            && (voice.struck || !voice.held)
        {
            self.set(port, key_register, key & !KEY_ON)?;
        }
        voice.struck = false;
        if self.loaded[channel] != Some((voice.instrument, voice.level)) {
            self.load(port, channel, voice)?;
        }
        if voice.held {
            let [low, high] = voice.pitch.f_number().to_le_bytes();
            self.set(port, F_NUMBER_LOW + channel as u8, low)?;
            self.set(port, key_register, KEY_ON | voice.pitch.octave() << 2 | high)?;
        }
        Ok(())
    }

    fn load(
        &mut self,
        port: &mut dyn Sound,
        channel: usize,
        voice: &Voice,
    ) -> Result<(), OutOfWrites> {
        let instrument = &INSTRUMENTS[usize::from(voice.instrument)];
        let modulator = MODULATORS[channel];
        self.loaded[channel] = None;
        self.load_operator(port, modulator, &instrument.modulator, 0)?;
        self.load_operator(port, modulator + CARRIER_OFFSET, &instrument.carrier, voice.level)?;
        self.set(port, FEEDBACK + channel as u8, BOTH_SPEAKERS | instrument.feedback << 1)?;
        self.loaded[channel] = Some((voice.instrument, voice.level));
        Ok(())
    }

    fn load_operator(
        &mut self,
        port: &mut dyn Sound,
        slot: u8,
        operator: &Operator,
        level: u8,
    ) -> Result<(), OutOfWrites> {
        self.set(port, CHARACTER + slot, operator.character)?;
        self.set(port, LEVEL + slot, (operator.level + level).min(QUIETEST))?;
        self.set(port, ATTACK_DECAY + slot, operator.attack_decay)?;
        self.set(port, SUSTAIN_RELEASE + slot, operator.sustain_release)?;
        self.set(port, WAVE + slot, operator.wave)
    }

    fn set(&mut self, port: &mut dyn Sound, register: u8, value: u8) -> Result<(), OutOfWrites> {
        let known = &mut self.shadow[usize::from(register)];
        if *known != Some(value) {
            self.writes_left = self.writes_left.checked_sub(1).ok_or(OutOfWrites)?;
            *known = Some(value);
            port.write_opl(register, value);
        }
        Ok(())
    }
}

/// Runs the chip's 80 us timer. An empty slot fails the first read, before any waiting.
fn has_working_timer(port: &mut dyn Sound) -> bool {
    const FLAGS: u8 = 0xE0;
    const TIMER_1_EXPIRED: u8 = 0xC0;
    const MASK_TIMERS: u8 = 0x60;
    const CLEAR_FLAGS: u8 = 0x80;
    const START_TIMER_1: u8 = 0x21;
    /// 2 ms on the ISA bus, and still enough on one twenty times as fast.
    const MAX_POLLS: u32 = 2_000;

    let reset_timers = |port: &mut dyn Sound| {
        port.write_opl(TIMER_CONTROL, MASK_TIMERS);
        port.write_opl(TIMER_CONTROL, CLEAR_FLAGS);
    };
    reset_timers(port);
    if port.read_opl_status() & FLAGS != 0 {
        return false;
    }
    port.write_opl(TIMER_1, u8::MAX);
    port.write_opl(TIMER_CONTROL, START_TIMER_1);
    let expired = (0..MAX_POLLS).any(|_| port.read_opl_status() & FLAGS == TIMER_1_EXPIRED);
    reset_timers(port);
    expired
}
