//! Crashes on purpose, for testing that a crash leaves the PC in order.

use core::arch::asm;

use super::hardware::Global;

/// A function that panics or faults.
pub type Crash = fn() -> !;

/// The polls that are left, and what comes then.
static PLAN: Global<Option<(u32, Crash)>> = Global::new(None);

/// Calls `crash` once the program has asked for a scan code so many times.
pub fn crash_after(polls: u32, crash: Crash) {
    PLAN.set(Some((polls, crash)));
}

/// Causes CPU fault 0, a division error.
pub fn fault() -> ! {
    // SAFETY: the fault handler takes over and never comes back.
    unsafe { asm!("div {:e}", in(reg) 0, options(noreturn)) }
}

pub(super) fn count_poll() {
    match PLAN.get() {
        None => {}
        Some((0 | 1, crash)) => crash(),
        Some((polls, crash)) => crash_after(polls - 1, crash),
    }
}
