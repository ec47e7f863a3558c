//! Asks in mode 13h for the program's disk, and leaves screen and palette as they were.

use dos_platform::{Rect, Rgb, WIDTH};

use super::super::hardware::Global;
use super::super::real_mode::{self, DosBlock, Registers};
use super::super::{clock, display, sound, sys};
use super::keys::KeptKeys;

const LINES: [&str; 2] = ["Put the program's disk back in,", "or press Ctrl-Alt-Del to quit."];
const COLUMNS: usize = 40;
const FIRST_ROW: usize = 11;
/// Those rows of eight pixels, with a margin.
const BAND: Rect = Rect::new(0, FIRST_ROW as i32 * 8 - 4, WIDTH, LINES.len() as i32 * 8 + 8);

/// The BIOS writes on colour 0.
const PAPER: u8 = 0;
const INK: u8 = 255;

const SET_CURSOR: u16 = 0x0200;
const WRITE_CHARACTER: u16 = 0x0E00;

/// BIOS ticks between two tries.
const PAUSE: u32 = 9;

// SAFETY: it is the screen, and is put back.
const SCREEN: DosBlock = unsafe { DosBlock::at(0xA000, 0x1_0000) };

static PICTURE: Global<Option<&DiskRequest>> = Global::new(None);

/// A picture that asks for the program's disk, in place of two lines in the BIOS's font.
///
/// It should say that Ctrl-Alt-Del quits.
pub struct DiskRequest {
    area: Rect,
    runs: &'static [[u8; 2]],
    palette: &'static [Rgb; 256],
}

impl DiskRequest {
    /// Each of `runs` is a count of pixels and their colour, row by row. Colour 0 is see-through.
    /// The whole screen is shown in `palette`, as the program's own may be dark at that moment.
    ///
    /// # Panics
    ///
    /// If the picture has more than 8,176 pixels, or is larger than the screen.
    pub const fn new(
        width: i32,
        height: i32,
        runs: &'static [[u8; 2]],
        palette: &'static [Rgb; 256],
    ) -> Self {
        assert!(0 < width && width <= WIDTH && 0 < height && height <= Rect::SCREEN.height());
        assert!(width * height <= sys::FRAME_BYTES as i32, "a disk request has too many pixels");
        Self { area: Rect::around(Rect::SCREEN.centre(), width, height), runs, palette }
    }

    /// Makes this the picture that the runtime shows.
    pub fn install(&'static self) {
        PICTURE.set(Some(self));
    }

    fn show(&self) {
        let pixels = self.runs.iter().flat_map(|&[count, it]| (0..count).map(move |_| it));
        let places = rows(self.area).flat_map(|row| row..row + self.area.width() as usize);
        for (place, colour) in places.zip(pixels).filter(|&(_, colour)| colour != 0) {
            SCREEN.write(place, &[colour]);
        }
        display::set_colours(0, self.palette);
    }
}

/// Where each begins in video memory.
fn rows(area: Rect) -> impl Iterator<Item = usize> {
    (area.top..area.bottom).map(move |y| (y * WIDTH + area.left) as usize)
}

fn show_lines() {
    let video_bios = |registers| {
        // SAFETY: neither function takes a buffer.
        unsafe { real_mode::interrupt(0x10, registers) }
    };
    rows(BAND).for_each(|row| SCREEN.write(row, &[PAPER; WIDTH as usize]));
    display::set_colours(PAPER, &[[0; 3]]);
    display::set_colours(INK, &[[63; 3]]);
    for (row, line) in (FIRST_ROW..).zip(LINES) {
        let dx = (row << 8 | ((COLUMNS - line.len()) / 2)) as u16;
        video_bios(Registers { dx, ..Registers::with_ax(SET_CURSOR) });
        for byte in line.bytes() {
            let ax = WRITE_CHARACTER | u16::from(byte);
            video_bios(Registers { bx: INK.into(), ..Registers::with_ax(ax) });
        }
    }
}

/// Returns once `try_again` succeeds, or with `false` if the user quits. `spare` is overwritten.
pub fn ask_for_disk(spare: &mut [u8], try_again: impl FnMut() -> bool) -> bool {
    sound::end_notes();
    let area = PICTURE.get().map_or(BAND, |picture| picture.area);
    let (palette, width) = (display::colours(), area.width() as usize);
    rows(area).zip(spare.chunks_exact_mut(width)).for_each(|(row, it)| SCREEN.read(row, it));
    PICTURE.get().map_or_else(show_lines, DiskRequest::show);
    let is_read = keep_trying(try_again);
    rows(area).zip(spare.chunks_exact(width)).for_each(|(row, it)| SCREEN.write(row, it));
    display::set_colours(0, &palette);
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
