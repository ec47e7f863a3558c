//! What every game's rules are made of. Nothing here knows a pixel, a clock or a device.

pub mod bit_rows;
mod checksum;
mod controls;
mod rng;
mod rules;
mod seat;
mod setup;
mod ticks;
mod unpacker;

pub(crate) use checksum::crc32_of_parts;
pub use checksum::{checksum_of, crc32};
pub use controls::{Buttons, Controls, Repeat, Target};
pub use rng::Rng;
pub use rules::{Computer, Events, Rules, play_out};
pub use seat::Seat;
pub(crate) use setup::encode;
pub use setup::{GameId, Name, Setup, name};
pub use ticks::{TICKS_PER_SECOND, Ticks};
pub(crate) use unpacker::Unpacker;
