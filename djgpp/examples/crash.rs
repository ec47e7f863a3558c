//! What a crash looks like: a panic, or with the argument `FAULT` a CPU fault.
//!
//! Either leaves graphics mode, prints a report and ends with errorlevel 3.

#![no_std]

use dos_runtime::{ExitCode, Platform};

dos_runtime::main!(start);

fn start(pc: &mut impl Platform, arguments: &str) -> ExitCode {
    pc.enter_graphics().expect("this needs a VGA card");
    if arguments.eq_ignore_ascii_case("FAULT") {
        execute_nonsense();
    }
    pc.read("MISSING.DAT", 100).expect("cannot read MISSING.DAT");
    ExitCode::Fine
}

#[inline(never)]
fn execute_nonsense() {
    // SAFETY: the instruction only raises an exception, and the runtime's handler never returns.
    #[cfg(target_os = "none")]
    unsafe {
        core::arch::asm!("ud2")
    };
}
