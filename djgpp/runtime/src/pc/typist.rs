//! What a key types under the keyboard driver that DOS has loaded.

use core::slice;

use super::devices::{BIOS_KEY_QUEUE_HEAD, BIOS_KEY_QUEUE_TAIL};
use super::real_mode::{self, BIOS_DATA, FarPointer, Registers, transfer_buffer};
use super::sys;

const LEFT_SHIFT: u8 = 0x02;
const KEYBOARD_SERVICES: u8 = 0x16;
/// The older function 0 skips some keys, and would then wait.
const READ_ANY_KEY: u16 = 0x1000;

/// See [`dos_platform::Devices::typed_by`].
pub fn typed_by(scan_code: u8, is_shifted: bool) -> [u8; 2] {
    let cx = u16::from_le_bytes([scan_code, if is_shifted { LEFT_SHIFT } else { 0 }]);
    // SAFETY: `size` covers the structure and its code, which puts back all that it changes.
    unsafe {
        let (image, copy) = (&raw const sys::typist, transfer_buffer());
        let sys::Typist { routine, size } = *image;
        copy.write(0, slice::from_raw_parts(image.cast(), size.into()));
        let routine = FarPointer { segment: copy.segment(), offset: routine };
        real_mode::far_call(routine, Registers { cx, ..Registers::default() });
    }
    [next_typed(), next_typed()]
}

fn next_typed() -> u8 {
    if BIOS_DATA.word(BIOS_KEY_QUEUE_HEAD) == BIOS_DATA.word(BIOS_KEY_QUEUE_TAIL) {
        return 0;
    }
    // SAFETY: the call takes no buffer, and a key is waiting.
    unsafe { real_mode::interrupt(KEYBOARD_SERVICES, Registers::with_ax(READ_ANY_KEY)) }.ax as u8
}
