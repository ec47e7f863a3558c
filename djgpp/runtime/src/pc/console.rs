//! Standard output. It uses no heap, so it works when memory has run out.

use core::fmt::{self, Write};

use arrayvec::ArrayVec;
use dos_platform::cp437;

use super::disk::Handle;

pub fn print(text: &str) {
    let mut chunk = ArrayVec::<u8, 128>::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character == '\n' {
            chunk.push(b'\r');
        }
        chunk.push(cp437::encode(character).unwrap_or(b'?'));
        if chunk.remaining_capacity() < 2 || characters.peek().is_none() {
            // There is nowhere to report that the output failed.
            let _ = Handle::STANDARD_OUTPUT.write(&chunk);
            chunk.clear();
        }
    }
}

pub fn report(message: fmt::Arguments) {
    struct Console;

    impl Write for Console {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            print(text);
            Ok(())
        }
    }

    let _ = Console.write_fmt(message);
}
