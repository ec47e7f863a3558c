//! Two Up: three games for two players in one DOS executable.
//!
//! Everything above [`platform::Platform`] also runs on the host. `docs/architecture.md` says what
//! each module may know.

#![no_std]

extern crate alloc;
#[cfg(not(target_os = "none"))]
extern crate std;

pub mod app;
pub mod art;
pub mod audio;
#[cfg(feature = "dos")]
pub mod dos;
pub mod engine;
pub mod games;
pub mod gfx;
#[cfg(not(target_os = "none"))]
pub mod host;
pub mod input;
pub mod link;
mod options;
pub mod platform;
pub mod players;
pub mod session;
pub mod shell;
pub mod store;
pub mod ui;
