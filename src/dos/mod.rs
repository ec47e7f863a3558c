//! The platform on a real PC, under a DPMI host. `docs/dos.md` describes it.

#![allow(unsafe_code, reason = "this is the one module that touches hardware")]

mod clock;
mod console;
mod crash;
mod devices;
mod disk;
mod display;
mod exit;
pub mod hardware;
mod memory;
mod net;
pub mod process;
pub mod real_mode;
mod sound;
mod sys;

pub use exit::on_exit;

use alloc::string::String;

use crate::app;
use crate::platform::{ExitCode, PitClock, Platform};

struct Dos {
    clock: PitClock,
    /// The latest reading of each game-port axis.
    axes: [Option<u16>; 4],
    home: String,
    crash: Option<crash::Plan>,
    net: net::Drivers,
}

impl Platform for Dos {
    fn print(&mut self, text: &str) {
        console::print(text);
    }
}

/// Called by `csrc/start.S`.
#[unsafe(no_mangle)]
extern "C" fn twoup_main() -> ! {
    real_mode::start();
    exit::catch_faults();
    if let Err(shortage) = memory::start() {
        console::report(format_args!("{shortage}\n"));
        exit::exit(ExitCode::MissingHardware);
    }
    memory::run_on_main_stack(run)
}

extern "C" fn run() {
    let command_line = process::command_line();
    let (crash, command_line) = crash::Plan::take_from(&command_line);
    let mut dos = Dos {
        clock: clock::start(),
        axes: [None; 4],
        home: process::home(),
        crash,
        net: net::Drivers::default(),
    };
    let code = app::main(&mut dos, command_line);
    memory::check_stack();
    exit::exit(code)
}
