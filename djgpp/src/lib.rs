//! What `cargo dos` and the tests of a DOS program share: the host's tools and the emulator.
//!
//! Tests begin with [`emulator::Pc`].

#![warn(missing_docs)]

pub mod dpmi;
pub mod emulator;
pub mod files;
pub mod process;
pub mod project;
pub mod tools;
