//! Starts the program on a real PC. `docs/dos.md` describes the runtime underneath.

mod crash;

pub use dos_runtime::{hardware, on_exit, process, real_mode};

use crate::app;
use crate::platform::{ExitCode, Platform};

dos_runtime::main!(main);

fn main(platform: &mut dyn Platform, command_line: &str) -> ExitCode {
    app::main(platform, crash::take_switch(command_line))
}
