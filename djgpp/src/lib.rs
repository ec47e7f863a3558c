//! What `cargo dos` and the tests of the real executable share: the host's tools and the emulator.
//!
//! `docs/toolchain.md` describes both.

pub mod dpmi;
pub mod emulator;
pub mod files;
pub mod process;
pub mod project;
pub mod tools;
