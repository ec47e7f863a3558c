//! A tune on the first voice of an AdLib or Sound Blaster.

#![no_std]

use dos_runtime::{ExitCode, Platform, println, sleep};

/// OPL2 registers and their values. Each pair is the modulator's and then the carrier's.
const BELL: [(u8, u8); 8] = [
    (0x20, 0x02), // Frequency multiplier.
    (0x23, 0x01),
    (0x40, 0x20), // Attenuation.
    (0x43, 0x00),
    (0x60, 0xF4), // Attack and decay.
    (0x63, 0xF3),
    (0x80, 0x66), // Sustain and release.
    (0x83, 0x66),
];
const PITCH_LOW: u8 = 0xA0;
const PITCH_HIGH: u8 = 0xB0;
const KEY_ON: u8 = 0x20;
const OCTAVE: u8 = 4 << 2;

/// Pitches, in the chip's steps of 0.76 Hz.
const C: u16 = 345;
const D: u16 = 387;
const E: u16 = 435;
const G: u16 = 517;
const A: u16 = 580;
/// Each note's pitch and milliseconds.
const TUNE: [(u16, u16); 7] =
    [(C, 200), (E, 200), (A, 400), (G, 200), (D, 200), (E, 200), (C, 800)];

dos_runtime::main!(start);

fn start(pc: &mut impl Platform, _arguments: &str) -> ExitCode {
    for (register, value) in BELL {
        pc.write_opl(register, value);
    }
    for (pitch, milliseconds) in TUNE {
        let [low, high] = pitch.to_le_bytes();
        pc.write_opl(PITCH_LOW, low);
        pc.write_opl(PITCH_HIGH, KEY_ON | OCTAVE | high);
        sleep(pc, milliseconds - 20);
        pc.write_opl(PITCH_HIGH, OCTAVE | high);
        sleep(pc, 20);
    }
    println!("Played {} notes.", TUNE.len());
    ExitCode::Fine
}
