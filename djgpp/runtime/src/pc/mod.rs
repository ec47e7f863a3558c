//! The platform on a real PC, under a DPMI host.

#![allow(unsafe_code, reason = "this is the one module that touches hardware")]

mod clock;
pub(crate) mod console;
mod devices;
mod disk;
mod display;
pub mod drill;
mod exit;
pub mod hardware;
mod memory;
mod net;
pub(crate) mod overlays;
pub mod process;
pub mod real_mode;
mod sound;
#[allow(missing_docs, reason = "csrc/runtime.h has the comments, which bindgen does not copy")]
mod sys;
mod text_mode;
mod typist;

pub use exit::on_exit;
pub use memory::heap_size;
pub use overlays::DiskRequest;

use alloc::string::String;

use dos_platform::{ExitCode, PitClock, Platform};

/// The real PC, which [`main!`](crate::main) hands to the program.
pub struct Dos {
    clock: PitClock,
    /// The latest reading of each game-port axis.
    axes: [Option<u16>; 4],
    /// The axes whose reading was taken for the next poll.
    timed_ahead: u8,
    home: String,
    net: net::Drivers,
}

impl Platform for Dos {
    fn print(&mut self, text: &str) {
        console::print(text);
    }
}

// SAFETY: `main!` defines it with this signature.
unsafe extern "Rust" {
    safe fn dosrt_main(pc: &mut Dos, arguments: &str) -> ExitCode;
}

/// What the linker wrote down from `[package.metadata.dos]`.
fn program() -> &'static sys::Program {
    // SAFETY: nothing changes it.
    unsafe { &sys::program }
}

fn title() -> &'static str {
    let title = program().title.split(|&byte| byte == 0).next().unwrap_or_default();
    // SAFETY: the linker takes only ASCII.
    unsafe { str::from_utf8_unchecked(title) }
}

/// Called by `csrc/start.S`.
#[unsafe(no_mangle)]
extern "C" fn dosrt_start() -> ! {
    real_mode::start();
    exit::catch_faults();
    if let Err(shortage) = memory::start().and_then(overlays::start) {
        console::report(format_args!("{shortage}\n"));
        exit::exit(ExitCode::MissingHardware);
    }
    memory::run_on_main_stack(run)
}

extern "C" fn run() {
    let mut dos = Dos {
        clock: clock::start(),
        axes: [None; 4],
        timed_ahead: 0,
        home: process::home(),
        net: net::Drivers::default(),
    };
    let code = dosrt_main(&mut dos, &process::command_line());
    memory::check_stack_thoroughly();
    exit::exit(code)
}
