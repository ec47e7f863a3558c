//! The text screen as the program found it.

use super::hardware::Port;
use super::real_mode::{self, BIOS_DATA, Registers};

const COLOUR_TEXT_MODE: u16 = 0x03;
const MONO_TEXT_MODE: u16 = 0x07;
const LAST_VGA_MODE: u16 = 0x13;
const VGA_COLUMNS: u16 = 80;
const VESA_SET_MODE: u16 = 0x4F02;
const VESA_GET_MODE: u16 = 0x4F03;
const VESA_SUCCESS: u16 = 0x004F;
const VESA_MODE_BITS: u16 = 0x01FF;
const FIRST_VESA_MODE: u16 = 0x100;
/// The functions that load the ROM's fonts, by height.
const FONTS: [(u8, u16); 3] = [(8, 0x1112), (14, 0x1111), (16, 0x1114)];

const BIOS_MODE: usize = 0x49;
const BIOS_COLUMNS: usize = 0x4A;
const BIOS_PAGE_SIZE: usize = 0x4C;
const BIOS_CRTC_PORT: usize = 0x63;
const BIOS_LAST_ROW: usize = 0x84;
const BIOS_FONT_HEIGHT: usize = 0x85;

// SAFETY: the VGA cannot write to memory.
const MISCELLANEOUS: [Port; 2] = unsafe { [Port::new(0x3CC), Port::new(0x3C2)] };
/// The CRTC's registers for the number of scan lines. The last can lock the first two.
const VERTICAL: [u8; 8] = [0x06, 0x07, 0x09, 0x10, 0x12, 0x15, 0x16, LOCK_REGISTER];
const LOCK_REGISTER: u8 = 0x11;
/// With the retrace interrupt off.
const UNLOCKED: u8 = 0x20;

#[derive(Clone, Copy)]
pub(super) struct TextMode {
    /// The BIOS's, or from 100h up VESA's.
    number: u16,
    font_height: u8,
    last_row: u8,
    page_size: u16,
    miscellaneous: u8,
    vertical: [u8; VERTICAL.len()],
}

pub(super) fn video_bios(ax: u16, bx: u16) -> Registers {
    // SAFETY: none of the functions that the runtime uses takes a buffer.
    unsafe { real_mode::interrupt(0x10, Registers { ax, bx, ..Registers::default() }) }
}

/// Selects a register of the CRTC, and returns the port for its value.
fn crtc(register: u8) -> Port {
    let base = BIOS_DATA.word(BIOS_CRTC_PORT);
    // SAFETY: the VGA cannot write to memory.
    let (index, value) = unsafe { (Port::new(base), Port::new(base + 1)) };
    index.write(register);
    value
}

impl TextMode {
    /// `None` if the screen shows graphics.
    pub(super) fn present() -> Option<Self> {
        let mut number = u16::from(BIOS_DATA.byte(BIOS_MODE) & 0x7F);
        if number > LAST_VGA_MODE || BIOS_DATA.word(BIOS_COLUMNS) > VGA_COLUMNS {
            // The BIOS's byte has no room for a VESA mode's number.
            let Registers { ax, bx, .. } = video_bios(VESA_GET_MODE, 0);
            if ax == VESA_SUCCESS && bx & VESA_MODE_BITS >= FIRST_VESA_MODE {
                number = bx & VESA_MODE_BITS;
            }
        } else if number > COLOUR_TEXT_MODE && number != MONO_TEXT_MODE {
            return None;
        }
        Some(Self {
            number,
            font_height: BIOS_DATA.byte(BIOS_FONT_HEIGHT),
            last_row: BIOS_DATA.byte(BIOS_LAST_ROW),
            page_size: BIOS_DATA.word(BIOS_PAGE_SIZE),
            miscellaneous: MISCELLANEOUS[0].read(),
            vertical: VERTICAL.map(|register| crtc(register).read()),
        })
    }

    /// Goes back to a mode that was found, or else to 80 by 25.
    pub(super) fn restore(found: Option<Self>) {
        match found.map_or(COLOUR_TEXT_MODE, |mode| mode.number) {
            number @ FIRST_VESA_MODE.. => video_bios(VESA_SET_MODE, number),
            number => video_bios(number, 0),
        };
        let Some(mode) = found else { return };
        if BIOS_DATA.byte(BIOS_FONT_HEIGHT) != mode.font_height
            && let Some(&(_, load)) = FONTS.iter().find(|font| font.0 == mode.font_height)
        {
            video_bios(load, 0);
        }
        if BIOS_DATA.byte(BIOS_FONT_HEIGHT) == mode.font_height
            && BIOS_DATA.byte(BIOS_LAST_ROW) != mode.last_row
        {
            mode.restore_scan_lines();
        }
    }

    /// 43 rows take 350 scan lines and 30 or 60 take 480, where setting the mode gives 400.
    fn restore_scan_lines(self) {
        MISCELLANEOUS[1].write(self.miscellaneous);
        crtc(LOCK_REGISTER).write(UNLOCKED);
        for (register, value) in VERTICAL.into_iter().zip(self.vertical) {
            crtc(register).write(value);
        }
        BIOS_DATA.write(BIOS_LAST_ROW, &[self.last_row]);
        BIOS_DATA.write(BIOS_PAGE_SIZE, &self.page_size.to_le_bytes());
    }
}
