//! VGA mode 13h.

use super::{Instant, Rect};

/// The screen's width in pixels.
pub const WIDTH: i32 = 320;
/// The screen's height in pixels.
pub const HEIGHT: i32 = 200;
/// The bytes in a frame.
pub const PIXELS: usize = (WIDTH * HEIGHT) as usize;

/// Red, green and blue as the DAC takes them: 0 to 63.
pub type Rgb = [u8; 3];

/// The PC cannot show mode 13h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoVga;

/// The screen.
pub trait Display {
    /// Sets mode 13h and takes over the keyboard.
    fn enter_graphics(&mut self) -> Result<(), NoVga>;

    /// Back to text mode and the BIOS keyboard. Does nothing in text mode.
    fn leave_graphics(&mut self);

    /// Returns when a vertical retrace begins (`true`), or at `deadline` (`false`).
    fn wait_for_retrace(&mut self, deadline: Instant) -> bool;

    /// Copies part of `frame` to video memory. `area` is on screen and not empty, and its left and
    /// right edges are multiples of four.
    fn copy_to_screen(&mut self, frame: &[u8; PIXELS], area: Rect);

    /// Changes palette entries, from `first` on.
    fn set_palette(&mut self, first: u8, colours: &[Rgb]);
}
