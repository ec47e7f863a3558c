//! The one boundary between a program and a PC. It moves bytes and decides nothing.
//!
//! A program that is written against [`Platform`] runs on DOS through the crate `dos-runtime`, and
//! on the host through whatever its tests put in the PC's place.

#![no_std]

extern crate alloc;

mod clock;
pub mod cp437;
mod devices;
mod disk;
mod display;
mod geometry;
mod net;
mod pit;
mod sound;

pub use clock::{Clock, Instant, PIT_HZ};
pub use devices::{Devices, GamePortReading, MouseButtons, MouseReading};
pub use disk::{Disk, DiskError, FileTime};
pub use display::{Display, HEIGHT, NoVga, PIXELS, Rgb, WIDTH};
pub use geometry::{Point, Rect};
pub use net::{EVERY_NODE, Ipx, MAX_FRAME, MAX_IPX_DATA, Net, Node, OpenError, PacketDriver, Uart};
pub use pit::PitClock;
pub use sound::Sound;

/// A whole PC.
pub trait Platform: Clock + Devices + Disk + Display + Net + Sound {
    /// Writes to standard output, turning `\n` into the system's line ending.
    fn print(&mut self, text: &str);
}

/// The errorlevel that DOS sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitCode {
    /// All went well.
    Fine = 0,
    /// An argument or a file was wrong.
    BadInput = 1,
    /// The PC lacks a device, or memory.
    MissingHardware = 2,
    /// A panic or a CPU fault.
    InternalError = 3,
}
