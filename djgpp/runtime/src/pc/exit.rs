//! The one way out. Quitting, a panic and a CPU fault all put the PC back as it was.

use core::fmt;
use core::panic::PanicInfo;

use dos_platform::ExitCode;

use super::hardware::{Global, unhook_irq};
use super::{console, overlays, sys, title};

const IRQS: u8 = 16;

type Slot = Global<Option<fn()>>;

static CLEAN_UPS: [Slot; 12] = [const { Global::new(None) }; _];
static CRASHED: Global<bool> = Global::new(false);

/// Has `clean_up` run on every way out, before those that were registered earlier. After a crash
/// it can trust only statics. Registering it again changes nothing.
pub fn on_exit(clean_up: fn()) {
    let fits = |slot: &&Slot| slot.get().is_none_or(|known| core::ptr::fn_addr_eq(known, clean_up));
    CLEAN_UPS.iter().find(fits).expect("too many clean-ups").set(Some(clean_up));
}

/// Each clean-up is struck off before it runs, so if one crashes the rest still get their turn.
pub(super) fn restore() {
    for slot in CLEAN_UPS.iter().rev() {
        if let Some(clean_up) = slot.set(None) {
            clean_up();
        }
    }
    (0..IRQS).for_each(unhook_irq);
}

pub fn exit(code: ExitCode) -> ! {
    restore();
    // SAFETY: nothing points into the program any more.
    unsafe {
        sys::faults_release();
        sys::dos_exit(code as u8)
    }
}

pub fn catch_faults() {
    // SAFETY: `exit` releases them.
    unsafe { sys::faults_catch() }
}

fn crash(cause: fmt::Arguments) -> ! {
    restore();
    // The report itself may be what crashes.
    if !CRASHED.set(true) {
        console::report(format_args!("{} has stopped with an internal error.\n{cause}\n", title()));
    }
    exit(ExitCode::InternalError)
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    let (file, line) = info.location().map_or(("?", 0), |place| (place.file(), place.line()));
    crash(format_args!("Panic in {file} line {line}: {}", info.message()))
}

/// Called by `csrc/entries.S`.
#[unsafe(no_mangle)]
extern "C" fn dosrt_fault(fault: &sys::Fault) -> ! {
    let sys::Fault { eax, ebx, ecx, edx, esi, edi, ebp, esp, eip, exception, error_code } = *fault;
    let eip = overlays::address_in_map(eip);
    let name = match exception {
        0 => "division error",
        6 => "invalid instruction",
        7 => "no coprocessor",
        12 => "stack fault",
        13 => "general protection fault",
        14 => "page fault",
        _ => "exception",
    };
    crash(format_args!(
        "CPU fault {exception} ({name}) at EIP={eip:08X}, error code {error_code:04X}\n\
         EAX={eax:08X} EBX={ebx:08X} ECX={ecx:08X} EDX={edx:08X}\n\
         ESI={esi:08X} EDI={edi:08X} EBP={ebp:08X} ESP={esp:08X}"
    ))
}
