//! The kit's traits for a PC, and what the games add to them.

pub mod text_file;

pub use dos_platform::*;
pub(crate) use dos_runtime::{Stored, stored};

/// The bytes of heap that every platform gives the program. `tests/heap` holds it to them.
///
/// `heap-kb` in `Cargo.toml` asks DOS for as much.
pub const SMALLEST_HEAP: u32 = 468 * 1024;
