//! Reads the parts of the program that the linker has left in the EXE. `docs/overlays.md` describes
//! the whole.

mod exe;
mod frames;
mod keys;
mod loader;
mod prompt;

use alloc::boxed::Box;
use core::slice;

use self::loader::Loader;
pub use self::prompt::DiskRequest;
use super::hardware::Global;
use super::memory::{self, Shortage};
use super::sys;

static LOADER: Global<Option<&Loader>> = Global::new(None);

pub fn directory() -> &'static sys::Overlays {
    // SAFETY: nothing changes it.
    unsafe { &sys::overlays }
}

/// Takes `room` bytes of the heap.
pub fn start(room: u32) -> Result<(), Shortage> {
    // SAFETY: it is `dosovl_start`. Only this pointer leads there, so other programs do without it.
    let is_ready = directory().start.is_none_or(|start| unsafe { start(room) });
    if is_ready { Ok(()) } else { Err(Shortage) }
}

#[unsafe(no_mangle)]
extern "C" fn dosovl_start(room: u32) -> bool {
    let Some(loader) = Loader::new(room) else { return false };
    let loader = Box::leak(Box::new(loader));
    LOADER.set(Some(loader));
    loader.read_ahead();
    true
}

/// Called by `csrc/gates.S` with the top of the stack, where the gate's address lies.
#[unsafe(no_mangle)]
extern "C" fn dosovl_enter(top: &u32) {
    if let Some(loader) = LOADER.get() {
        // SAFETY: the callers wait for this call.
        loader.open_gate(*top, unsafe { memory::main_stack_from(top) });
    }
}

/// Lends the bytes of a [`Stored`](crate::Stored). If they are in an overlay, their address is that
/// of a gate, which like all code lies before the data.
pub fn with_bytes<T>(bytes: *const [u8], work: impl FnOnce(&[u8]) -> T) -> T {
    let address = bytes.addr() as u32;
    // SAFETY: start-up filled it in, and nothing changes it.
    match LOADER.get().filter(|_| address < unsafe { sys::image.code_end }) {
        Some(loader) => {
            let (frame, start) = fetch(loader, address);
            // SAFETY: the linker has put them all in one page, which stays while it is held.
            frame.while_held(|| work(unsafe { slice::from_raw_parts(start, bytes.len()) }))
        }
        // SAFETY: they are an ordinary static.
        None => work(unsafe { &*bytes }),
    }
}

/// Not inlined, so that all of its caller's stack lies above its own.
#[inline(never)]
fn fetch(loader: &Loader, gate: u32) -> (&frames::Frame, *const u8) {
    let top = core::hint::black_box(0);
    // SAFETY: the callers wait for this call.
    loader.fetch(gate, unsafe { memory::main_stack_from(&top) })
}

/// The address by which the program's map knows the code that runs at this one.
pub fn address_in_map(address: u32) -> u32 {
    LOADER.get().and_then(|loader| loader.frames.address_in_map(address)).unwrap_or(address)
}
