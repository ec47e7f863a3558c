use dos_platform::{Clock, Display, HEIGHT, Instant, NoVga, PIXELS, Rect, Rgb, WIDTH};

use super::hardware::{Global, Port};
use super::text_mode::{TextMode, video_bios};
use super::{Dos, devices, memory, on_exit, sys};

// SAFETY: the VGA cannot write to memory.
const STATUS: Port = unsafe { Port::new(0x3DA) };
// SAFETY: the same.
const DAC_READ_INDEX: Port = unsafe { Port::new(0x3C7) };
// SAFETY: the same.
const DAC_DATA: Port = unsafe { Port::new(0x3C9) };
const IN_RETRACE: u8 = 0x08;
/// Reads of the status between looks at the clock, during which a retrace goes unseen.
const POLLS_PER_CLOCK_READING: u32 = 64;

const GRAPHICS_MODE: u16 = 0x13;
const GET_DISPLAY_KIND: u16 = 0x1A00;

static IS_IN_GRAPHICS: Global<bool> = Global::new(false);
/// What to go back to.
static TEXT_MODE: Global<Option<TextMode>> = Global::new(None);

pub(super) fn is_in_graphics() -> bool {
    IS_IN_GRAPHICS.get()
}

pub(super) fn set_colours(first: u8, colours: &[Rgb]) {
    // SAFETY: it reads three bytes for each colour.
    unsafe { sys::vga_set_colours(first, colours.as_ptr().cast(), colours.len() as u32) }
}

/// The palette that is on show.
pub(super) fn colours() -> [Rgb; 256] {
    let mut colours = [[0; 3]; 256];
    DAC_READ_INDEX.write(0);
    colours.as_flattened_mut().fill_with(|| DAC_DATA.read());
    colours
}

fn has_mode_13h() -> bool {
    let answer = video_bios(GET_DISPLAY_KIND, 0);
    // VGA or MCGA, with an analogue monitor.
    answer.ax as u8 == 0x1A && matches!(answer.bx as u8, 0x07 | 0x08 | 0x0B | 0x0C)
}

fn back_to_text() {
    if IS_IN_GRAPHICS.set(false) {
        devices::release();
        TextMode::restore(TEXT_MODE.get());
    }
}

impl Dos {
    #[inline(always)]
    fn wait_for_status(&mut self, wanted: u8, deadline: Instant) -> bool {
        loop {
            for _ in 0..POLLS_PER_CLOCK_READING {
                if STATUS.read() & IN_RETRACE == wanted {
                    return true;
                }
            }
            if self.now().since(deadline) >= 0 {
                return false;
            }
        }
    }
}

impl Display for Dos {
    fn enter_graphics(&mut self) -> Result<(), NoVga> {
        if IS_IN_GRAPHICS.get() {
            return Ok(());
        }
        if !has_mode_13h() {
            return Err(NoVga);
        }
        TEXT_MODE.set(TextMode::present());
        IS_IN_GRAPHICS.set(true);
        on_exit(back_to_text);
        video_bios(GRAPHICS_MODE, 0);
        devices::take_keyboard();
        Ok(())
    }

    fn leave_graphics(&mut self) {
        back_to_text();
    }

    fn wait_for_retrace(&mut self, deadline: Instant) -> bool {
        memory::check_stack();
        // A fast PC may still be in the retrace that it last waited for.
        self.wait_for_status(0, deadline) && self.wait_for_status(IN_RETRACE, deadline)
    }

    fn copy_to_screen(&mut self, frame: &[u8; PIXELS], area: Rect) {
        // As unsigned numbers, negative edges are too large.
        let Rect { left, top, right, bottom } = area;
        let (left, top, right, bottom) = (left as u32, top as u32, right as u32, bottom as u32);
        assert!(left < right && right <= WIDTH as u32 && top < bottom && bottom <= HEIGHT as u32);
        // SAFETY: the area lies inside both the frame and the screen.
        unsafe {
            sys::vga_copy(frame.as_ptr(), top * WIDTH as u32 + left, right - left, bottom - top)
        }
    }

    fn set_palette(&mut self, first: u8, colours: &[Rgb]) {
        set_colours(first, colours);
    }
}
