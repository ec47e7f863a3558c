//! Text, arguments and the heap: `cargo dos run --example hello -- Ada Grace`.

#![no_std]

extern crate alloc;

use alloc::vec::Vec;

use dos_runtime::{ExitCode, Platform, println};

dos_runtime::main!(start);

fn start(_pc: &mut impl Platform, arguments: &str) -> ExitCode {
    let names: Vec<&str> = arguments.split_whitespace().collect();
    if names.is_empty() {
        println!("Hello, DOS!");
    } else {
        println!("Hello, {}!", names.join(" and "));
    }
    ExitCode::Fine
}
