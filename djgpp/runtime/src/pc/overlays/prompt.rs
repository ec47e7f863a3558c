//! Asks in mode 13h for the program's disk, and leaves screen and palette as they were.

use dos_platform::WIDTH;

use super::super::real_mode::{self, DosBlock, Registers};
use super::super::{clock, sound};
use super::keys::KeptKeys;

const LINES: [&str; 2] = ["Put the program's disk back in,", "or press Ctrl-Alt-Del to quit."];
const COLUMNS: usize = 40;
const FIRST_ROW: usize = 11;
const ROW_HEIGHT: usize = 8;
const MARGIN: usize = 4;
const BAND_START: usize = (FIRST_ROW * ROW_HEIGHT - MARGIN) * WIDTH as usize;
const BAND_SIZE: usize = (LINES.len() * ROW_HEIGHT + 2 * MARGIN) * WIDTH as usize;

/// The BIOS writes on colour 0. Each is given with its brightness.
const PAPER: (u16, u16) = (0, 0);
const INK: (u16, u16) = (255, 63);

const SET_CURSOR: u16 = 0x0200;
const WRITE_CHARACTER: u16 = 0x0E00;
const SET_COLOUR: u16 = 0x1010;
const GET_COLOUR: u16 = 0x1015;

/// BIOS ticks between two tries.
const PAUSE: u32 = 9;

fn video_bios(registers: Registers) -> Registers {
    // SAFETY: none of these functions takes a buffer.
    unsafe { real_mode::interrupt(0x10, registers) }
}

/// Returns once `try_again` succeeds, or with `false` if the user quits. `spare` is overwritten.
pub fn ask_for_disk(spare: &mut [u8], try_again: impl FnMut() -> bool) -> bool {
    sound::end_notes();
    // SAFETY: it is the screen, and is put back.
    let screen = unsafe { DosBlock::at(0xA000, 0x1_0000) };
    let band = &mut spare[..BAND_SIZE];
    screen.read(BAND_START, band);
    for row in (BAND_START..BAND_START + BAND_SIZE).step_by(WIDTH as usize) {
        screen.write(row, &[PAPER.0 as u8; WIDTH as usize]);
    }
    let colours = [PAPER, INK].map(|(bx, level)| {
        let old = video_bios(Registers { bx, ..Registers::with_ax(GET_COLOUR) });
        let levels = level << 8 | level;
        video_bios(Registers { bx, cx: levels, dx: levels, ..Registers::with_ax(SET_COLOUR) });
        Registers { bx, cx: old.cx, dx: old.dx, ..Registers::with_ax(SET_COLOUR) }
    });
    for (row, line) in (FIRST_ROW..).zip(LINES) {
        let dx = (row << 8 | ((COLUMNS - line.len()) / 2)) as u16;
        video_bios(Registers { dx, ..Registers::with_ax(SET_CURSOR) });
        for byte in line.bytes() {
            let ax = WRITE_CHARACTER | u16::from(byte);
            video_bios(Registers { bx: INK.0, ..Registers::with_ax(ax) });
        }
    }
    let is_read = keep_trying(try_again);
    screen.write(BAND_START, band);
    for colour in colours {
        video_bios(colour);
    }
    is_read
}

fn keep_trying(mut try_again: impl FnMut() -> bool) -> bool {
    let mut keys = KeptKeys::take_unread();
    loop {
        let start = clock::read().bios_ticks;
        while clock::read().bios_ticks.wrapping_sub(start) < PAUSE {
            if keys.ask_to_quit() {
                return false;
            }
        }
        if try_again() {
            keys.put_back();
            return true;
        }
    }
}
