//! Runs a `no_std` program on a 386 under DOS. `cargo dos new NAME` makes a project that uses it.
//!
//! ```
//! use dos_runtime::{ExitCode, Platform, println};
//!
//! dos_runtime::main!(start);
//!
//! fn start(pc: &mut impl Platform, arguments: &str) -> ExitCode {
//!     println!("Hello from {}, with {arguments}", pc.home());
//!     ExitCode::Fine
//! }
//! ```
//!
//! | For | Use |
//! | --- | --- |
//! | Text | [`println!`], [`print!`] |
//! | `Vec`, `String`, `format!` | `extern crate alloc` |
//! | Files | [`Disk`] |
//! | Data that stays in the EXE until it is wanted | [`stored!`] |
//! | Mode 13h | [`Display`], [`Frame`] |
//! | Keyboard, pad and mouse | [`Keyboard`], [`Pad`], [`Devices`] |
//! | Time | [`Clock`], [`sleep`] |
//! | AdLib and PC speaker | [`Sound`] |
//! | IPX, serial ports and Ethernet | [`Net`] |
//!
//! Quitting, a panic and a CPU fault all put the PC back as it was. The modules for writing a driver
//! of your own exist only in the build for DOS, which `cargo dos doc` documents.

#![no_std]

extern crate alloc;
#[cfg(not(feature = "dos"))]
extern crate std;

mod frame;
mod keyboard;
mod pad;
#[cfg(feature = "dos")]
mod pc;
mod stored;

pub use dos_platform::*;
pub use frame::Frame;
pub use keyboard::{Key, Keyboard};
pub use pad::Pad;
#[cfg(feature = "dos")]
pub use pc::{DiskRequest, Dos, drill, hardware, heap_size, on_exit, process, real_mode};
pub use stored::Stored;

/// Names the function that the program starts in.
///
/// That gets the PC and the command line, less the program's name, and returns the errorlevel.
/// On the host nothing calls it. If it takes `&mut impl Platform`, the EXE holds only the drivers
/// that it uses; `&mut dyn Platform` can bring them all.
#[macro_export]
macro_rules! main {
    ($function:path) => {
        const _: () = {
            #[allow(dead_code, reason = "only the build for DOS calls it")]
            fn dosrt_call(pc: &mut impl $crate::Platform, arguments: &str) -> $crate::ExitCode {
                $function(pc, arguments)
            }
            $crate::export_main!(dosrt_call);
        };
    };
}

#[cfg(feature = "dos")]
#[doc(hidden)]
#[macro_export]
macro_rules! export_main {
    ($function:ident) => {
        #[unsafe(no_mangle)]
        fn dosrt_main(pc: &mut $crate::Dos, arguments: &str) -> $crate::ExitCode {
            $function(pc, arguments)
        }
    };
}

#[cfg(not(feature = "dos"))]
#[doc(hidden)]
#[macro_export]
macro_rules! export_main {
    ($function:ident) => {};
}

/// Prints to standard output, in code page 437. It uses no heap.
#[macro_export]
macro_rules! print {
    ($($part:tt)*) => { $crate::print_arguments(::core::format_args!($($part)*)) };
}

/// Like [`print!`], with a line end.
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($part:tt)*) => { $crate::print!("{}\n", ::core::format_args!($($part)*)) };
}

/// What [`print!`] calls.
pub fn print_arguments(text: core::fmt::Arguments) {
    #[cfg(feature = "dos")]
    pc::console::report(text);
    #[cfg(not(feature = "dos"))]
    std::print!("{text}");
}

/// Lets time pass.
pub fn sleep(clock: &mut dyn Clock, milliseconds: u16) {
    let end = clock.now().plus(u32::from(milliseconds) * (PIT_HZ / 1000));
    while clock.now().since(end) < 0 {}
}
