//! The one boundary between the program and a PC. It moves bytes and decides nothing.

mod clock;
pub mod cp437;
mod devices;
mod disk;
mod display;
mod net;
mod pit;
mod sound;
pub mod text_file;

pub use clock::{Clock, Instant, PIT_HZ};
pub use devices::{Devices, GamePortReading, MouseButtons, MouseReading};
pub use disk::{Disk, DiskError};
pub use display::{Display, NoVga, Rgb};
pub use net::{EVERY_NODE, Ipx, MAX_FRAME, MAX_IPX_DATA, Net, Node, OpenError, PacketDriver, Uart};
pub use pit::PitClock;
pub use sound::Sound;

/// The bytes of heap that every platform gives the program. Any match fits in them.
pub const SMALLEST_HEAP: u32 = 272 * 1024;

pub trait Platform: Clock + Devices + Disk + Display + Net + Sound {
    /// Writes to standard output, turning `\n` into the system's line ending.
    fn print(&mut self, text: &str);
}

/// The errorlevel that DOS sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitCode {
    Fine = 0,
    BadInput = 1,
    MissingHardware = 2,
    InternalError = 3,
}
