//! Starts the program on a real PC. `docs/dos.md` describes the runtime underneath.

mod crash;

use dos_runtime::DiskRequest;
pub use dos_runtime::{hardware, on_exit, process, real_mode};

use crate::app;
use crate::platform::{ExitCode, Platform};

static DISK_REQUEST: DiskRequest = include!(concat!(env!("OUT_DIR"), "/disk_request.rs"));

dos_runtime::main!(main);

fn main(platform: &mut dyn Platform, command_line: &str) -> ExitCode {
    DISK_REQUEST.install();
    app::main(platform, crash::take_switch(command_line))
}
