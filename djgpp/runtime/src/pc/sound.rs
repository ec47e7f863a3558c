//! The OPL2 and the PC speaker.

use core::arch::asm;
use core::num::NonZeroU16;

use dos_platform::Sound;

use super::hardware::{Global, Port};
use super::{Dos, on_exit};

const OPL_ADDRESS: u16 = 0x388;
// SAFETY: none of these devices can write to memory.
const OPL_INDEX_AND_STATUS: Port = unsafe { Port::new(OPL_ADDRESS) };
const OPL_DATA: Port = unsafe { Port::new(OPL_ADDRESS + 1) };
const PIT_SPEAKER_COUNTER: Port = unsafe { Port::new(0x42) };
const PIT_CONTROL: Port = unsafe { Port::new(0x43) };
const SYSTEM_CONTROL: Port = unsafe { Port::new(0x61) };

const SPEAKER_SQUARE_WAVE: u8 = 0xB6;
const SPEAKER_GATE: u8 = 0x03;

/// Status bits that an OPL2 always sets. An OPL3 never does, and takes writes seven times as fast.
const OPL2_SIGNATURE: u8 = 0x06;

static IS_OPL3: Global<bool> = Global::new(false);
static USED_OPL: Global<bool> = Global::new(false);
static USED_SPEAKER: Global<bool> = Global::new(false);

/// The chip is slow, and status reads take the same time on any CPU.
fn write_opl(register: u8, value: u8) {
    OPL_INDEX_AND_STATUS.write(register);
    if IS_OPL3.get() {
        wait_for_opl::<3>();
        OPL_DATA.write(value);
        wait_for_opl::<3>();
    } else {
        wait_for_opl::<6>();
        OPL_DATA.write(value);
        wait_for_opl::<35>();
    }
}

/// Not a loop, whose own instructions would take a slow 386 longer than the reads.
#[inline(always)]
fn wait_for_opl<const READS: usize>() {
    // SAFETY: reading the status changes nothing.
    unsafe {
        asm!(
            ".rept {reads}", "in al, dx", ".endr",
            reads = const READS, in("dx") OPL_ADDRESS, out("al") _,
            options(nostack, preserves_flags),
        );
    }
}

/// Gives every operator the fastest release, then keys off every voice.
fn silence_opl() {
    (0x80..=0x95).for_each(|register| write_opl(register, 0xFF));
    key_off_opl();
}

fn key_off_opl() {
    (0xB0..=0xB8).for_each(|register| write_opl(register, 0));
}

fn silence_speaker() {
    SYSTEM_CONTROL.write(SYSTEM_CONTROL.read() & !SPEAKER_GATE);
}

/// Ends the notes that are sounding. The program's next ones sound as usual.
pub(super) fn end_notes() {
    if USED_OPL.get() {
        key_off_opl();
    }
    silence_speaker();
}

impl Sound for Dos {
    fn write_opl(&mut self, register: u8, value: u8) {
        if !USED_OPL.set(true) {
            on_exit(silence_opl);
            IS_OPL3.set(OPL_INDEX_AND_STATUS.read() & OPL2_SIGNATURE == 0);
        }
        write_opl(register, value);
    }

    fn read_opl_status(&mut self) -> u8 {
        OPL_INDEX_AND_STATUS.read()
    }

    fn set_speaker(&mut self, divisor: Option<NonZeroU16>) {
        let Some(divisor) = divisor else { return silence_speaker() };
        if !USED_SPEAKER.set(true) {
            on_exit(silence_speaker);
        }
        let [low, high] = divisor.get().to_le_bytes();
        PIT_CONTROL.write(SPEAKER_SQUARE_WAVE);
        PIT_SPEAKER_COUNTER.write(low);
        PIT_SPEAKER_COUNTER.write(high);
        SYSTEM_CONTROL.write(SYSTEM_CONTROL.read() | SPEAKER_GATE);
    }
}
