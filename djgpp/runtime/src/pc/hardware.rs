//! Ports, interrupts and statics: the parts that every driver is built from.

use core::arch::asm;
use core::cell::Cell;

use super::sys;

/// An 8-bit I/O port.
#[derive(Clone, Copy)]
pub struct Port(u16);

impl Port {
    /// The port at this address.
    ///
    /// # Safety
    ///
    /// The device there must have no way to write to memory.
    pub const unsafe fn new(address: u16) -> Self {
        Self(address)
    }

    /// Reads a byte.
    #[inline(always)]
    pub fn read(self) -> u8 {
        let value;
        // SAFETY: promised to `new`.
        unsafe {
            asm!("in al, dx", out("al") value, in("dx") self.0, options(nostack, preserves_flags));
        }
        value
    }

    /// Writes a byte.
    #[inline(always)]
    pub fn write(self, value: u8) {
        // SAFETY: promised to `new`.
        unsafe {
            asm!("out dx, al", in("dx") self.0, in("al") value, options(nostack, preserves_flags));
        }
    }
}

/// Turns interrupts on afterwards whatever they were, so it must not nest or run in a handler.
#[inline(always)]
pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: DPMI lets a client change the interrupt flag.
    unsafe { asm!("cli", options(nostack)) };
    let result = work();
    // SAFETY: as above.
    unsafe { asm!("sti", options(nostack)) };
    result
}

/// Takes over and unmasks an IRQ until `unhook_irq` or the exit. Fails if we hold it already.
///
/// # Safety
///
/// `handler` runs at any moment, with interrupts off, on a 4 KB stack. It must not allocate, panic,
/// call real mode, run code of an overlay or use a [`Global`]. The end of interrupt is sent for it.
pub unsafe fn hook_irq(irq: u8, handler: unsafe extern "C" fn()) -> bool {
    // SAFETY: the whole image is locked, and the caller vouches for the handler.
    unsafe { sys::irq_hook(irq, Some(handler)) }
}

/// Does nothing if we do not hold this IRQ.
pub fn unhook_irq(irq: u8) {
    // SAFETY: it puts back only what `hook_irq` saved.
    unsafe { sys::irq_unhook(irq) }
}

/// A static for what a clean-up must find after a crash, when the stack is gone.
pub struct Global<T>(Cell<T>);

// SAFETY: there is one thread, and interrupt handlers may not use these.
unsafe impl<T> Sync for Global<T> {}

impl<T: Copy> Global<T> {
    /// Holds `value` at first.
    pub const fn new(value: T) -> Self {
        Self(Cell::new(value))
    }

    /// A copy of the value.
    pub fn get(&self) -> T {
        self.0.get()
    }

    /// Returns the value that it held.
    pub fn set(&self, value: T) -> T {
        self.0.replace(value)
    }
}
