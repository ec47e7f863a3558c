//! Text as editors on DOS, Windows, macOS and Unix save it.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crate::platform::cp437;

/// Marks the end of a text file in DOS.
pub const CTRL_Z: u8 = 0x1A;

/// `ß` in code page 437, `á` in Windows-1252.
const SHARP_S_OR_A_ACUTE: u8 = 0xE1;
/// `Æ` in code page 437, the apostrophe in Windows-1252.
const ASH_OR_APOSTROPHE: u8 = 0x92;

/// The text of a file: without its byte order mark or what follows Ctrl-Z, with UTF-16 turned to
/// UTF-8, and with every line ending turned to LF.
pub fn plain_bytes(file: &[u8]) -> Vec<u8> {
    let mut bytes = match file {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, 0),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, 1),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => rest.to_vec(),
    };
    bytes.truncate(bytes.iter().position(|&byte| byte == CTRL_Z).unwrap_or(bytes.len()));
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_crlf = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_crlf
    });
    bytes
}

/// `low` is the place of the low byte in each pair.
fn from_utf16(bytes: &[u8], low: usize) -> Vec<u8> {
    let units =
        bytes.chunks_exact(2).map(|pair| u16::from(pair[low]) + 256 * u16::from(pair[1 - low]));
    char::decode_utf16(units).map(|letter| letter.unwrap_or('?')).collect::<String>().into_bytes()
}

/// Reads UTF-8 if it can, and else whichever of code page 437 and Windows-1252 gives letters.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    if is_from_windows(bytes) {
        bytes.iter().map(|&byte| windows_letter(byte)).collect::<String>().into()
    } else {
        cp437::decode(bytes).into()
    }
}

/// Windows keeps its accented letters where DOS has box drawing and Greek.
fn is_from_windows(bytes: &[u8]) -> bool {
    let mut previous = b' ';
    bytes.iter().any(|&byte| {
        let before = core::mem::replace(&mut previous, byte);
        match byte {
            SHARP_S_OR_A_ACUTE => before.is_ascii() && !b"aeiou".contains(&before),
            ASH_OR_APOSTROPHE => before.is_ascii_alphabetic(),
            _ => byte >= 0xC0,
        }
    })
}

fn windows_letter(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0x80..0xA0 => '?',
        _ => byte.into(),
    }
}
