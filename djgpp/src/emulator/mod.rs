//! Runs the real executable on an emulated PC.
//!
//! Describe a [`Pc`], then [`run`](Pc::run) it without a screen, or [`start`](Pc::start) a
//! [`Session`] to press its keys and look at it. Each has a private copy of the program's folder as
//! drive C, so any number can run at once. Nothing here depends on the speed of the host: waits
//! are for a condition or for emulated time, and give up only after [`PATIENCE`].

mod desktop;
mod job;
mod keys;
mod link;
mod pad;
mod pc;
mod screen;
mod script;
mod session;

use std::time::Duration;

pub use self::job::{Audio, Job, Outcome, save_errorlevel, sections};
pub use self::link::{Cable, End};
pub use self::pc::{Capture, Pc};
pub use self::screen::Screen;
pub use self::script::Script;
pub use self::session::Session;
pub use crate::dpmi::Host;

/// How long a wait may last on the host's clock before it is taken for a hang.
pub const PATIENCE: Duration = Duration::from_secs(300);
