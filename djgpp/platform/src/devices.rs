//! Keyboard, game port and mouse, undecoded.

use bitflags::bitflags;

use super::{Instant, Point};

/// One poll of port 201h.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GamePortReading {
    /// PIT counts until each one-shot fell: AX, AY, BX, BY. `None` if it was not asked for or
    /// timed out.
    pub axes: [Option<u16>; 4],
    /// Bits 0-3, set while pressed: A1, A2, B1, B2.
    pub buttons: u8,
}

bitflags! {
    /// A set of mouse buttons.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MouseButtons: u8 {
        /// The left button.
        const LEFT = 1;
        /// The right button.
        const RIGHT = 2;
    }
}

/// One poll of the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MouseReading {
    /// In screen pixels.
    pub at: Point,
    /// Buttons that are down.
    pub held: MouseButtons,
    /// Buttons that went down since the last reading, even if they are up again.
    pub pressed: MouseButtons,
    /// Where the latest of those presses happened.
    pub pressed_at: Point,
}

/// The input devices.
pub trait Devices {
    /// The oldest byte from the keyboard (scan-code set 1) that has not been read yet.
    fn next_scan_code(&mut self) -> Option<u8>;

    /// What a key and then the space bar type on the user's layout, in the active code page and
    /// padded with zeros. So a dead key gives one byte, its accent. Call it before graphics mode,
    /// while DOS's keyboard driver still has the keyboard.
    fn typed_by(&mut self, _scan_code: u8, _is_shifted: bool) -> [u8; 2] {
        [0; 2]
    }

    /// Times the axes whose bits (0-3) are set in `axes`, for at most about 3 ms. With no axes it
    /// only reads the buttons, at once.
    fn read_game_port(&mut self, axes: u8) -> GamePortReading;

    /// Spends a wait on timing `axes`, as late as it can and still be done `by` then. The next
    /// [`Self::read_game_port`] for them gives those times at once, with the buttons as they are
    /// then. With too little time left it does nothing.
    fn time_game_port_ahead(&mut self, _axes: u8, _by: Instant) {}

    /// The axes that may have a stick on them, found at no cost. The one-shot of an empty socket
    /// never falls, and timing it would take the whole 3 ms.
    fn resting_axes(&mut self) -> u8 {
        0x0F
    }

    /// Resets the mouse driver, if there is one. Call it in graphics mode.
    fn start_mouse(&mut self) -> bool;

    /// Where the mouse is. It needs [`Self::start_mouse`] first.
    fn read_mouse(&mut self) -> MouseReading;
}
