//! DOSBox-X.

use anyhow::Result;

use super::{Program, Tool, newer};

/// The environment in which SDL needs neither a screen nor a sound card.
pub const HEADLESS: [(&str, &str); 2] =
    [("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")];

const DOSBOX_X: Tool = Tool::new("dosbox-x", "dosbox-x", "https://dosbox-x.com");

/// A copy of the emulator.
pub type DosboxX = Program;

/// The emulator on `PATH` or in the cache, without setting anything up.
pub fn installed() -> Option<DosboxX> {
    newer::installed(DOSBOX_X)
}

/// The emulator, after setting it up if need be.
pub fn get() -> Result<DosboxX> {
    newer::get(DOSBOX_X)
}
