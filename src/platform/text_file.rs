//! Text as editors on DOS, Windows, macOS and Unix save it.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::platform::cp437;

/// Marks the end of a text file in DOS.
pub const CTRL_Z: u8 = 0x1A;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// How a file that begins with the byte order mark of UTF-16 stores its units.
#[derive(Clone, Copy)]
pub(crate) enum Utf16 {
    LittleEndian,
    BigEndian,
}

impl Utf16 {
    pub(crate) fn of(file: &[u8]) -> Option<Self> {
        match file {
            [0xFF, 0xFE, ..] => Some(Self::LittleEndian),
            [0xFE, 0xFF, ..] => Some(Self::BigEndian),
            _ => None,
        }
    }

    pub(crate) fn to_utf8(self, file: &[u8]) -> Vec<u8> {
        let units = file.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(self.ordered(pair)));
        let letters = char::decode_utf16(units).map(|letter| letter.unwrap_or('?'));
        let mut text = String::with_capacity(letters.clone().map(char::len_utf8).sum());
        text.extend(letters);
        text.into_bytes()
    }

    /// Undoes [`Self::to_utf8`].
    pub(crate) fn encode(self, utf8: &[u8]) -> impl Iterator<Item = u8> + Clone {
        let units = utf8.utf8_chunks().flat_map(|chunk| chunk.valid().encode_utf16());
        units.flat_map(move |unit| self.ordered(unit.to_le_bytes()))
    }

    const fn ordered(self, [first, second]: [u8; 2]) -> [u8; 2] {
        match self {
            Self::LittleEndian => [first, second],
            Self::BigEndian => [second, first],
        }
    }
}

/// The file as it is, unless it is in UTF-16.
pub(crate) fn narrowed(file: &[u8]) -> Cow<'_, [u8]> {
    Utf16::of(file).map_or(file.into(), |order| order.to_utf8(file).into())
}

/// What lies between a byte order mark and Ctrl-Z.
pub(crate) fn body(bytes: &[u8]) -> Range<usize> {
    let start = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    start..bytes.iter().position(|&byte| byte == CTRL_Z).unwrap_or(bytes.len())
}

/// Each line and its ending, which is CRLF, LF, CR or, for the last, nothing.
pub(crate) fn lines(bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    let mut rest = &bytes[body(bytes)];
    core::iter::from_fn(move || {
        rest.first()?;
        let length = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, after) = rest.split_at(length.unwrap_or(rest.len()));
        let ending;
        (ending, rest) =
            after.split_at(if after.starts_with(b"\r\n") { 2 } else { after.len().min(1) });
        Some((line, ending))
    })
}

/// The text of a file: without its byte order mark or what follows Ctrl-Z, with UTF-16 turned to
/// UTF-8, and with every line ending turned to LF.
pub fn plain_bytes(file: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    for (line, ending) in lines(&narrowed(file)) {
        plain.extend_from_slice(line);
        plain.extend(ending.first().map(|_| b'\n'));
    }
    plain
}

/// What bytes that are not UTF-8 were taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodePage {
    Dos,
    Windows,
}

impl fmt::Display for CodePage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Dos => "code page 437 (DOS)",
            Self::Windows => "code page 1252 (Windows)",
        })
    }
}

/// Like [`read`], for a caller that has nobody to tell.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    read(bytes).0
}

/// Text is UTF-8. For other bytes this also gives the code page assumed, which the player is told.
pub(crate) fn read(bytes: &[u8]) -> (Cow<'_, str>, Option<CodePage>) {
    match str::from_utf8(bytes) {
        Ok(text) => (text.into(), None),
        Err(_) => {
            let (text, page) = read_as_first_released(bytes);
            (text.into(), Some(page))
        }
    }
}

/// The first release guessed between two code pages, and players' files must open as they did
/// then. So this neither grows nor improves.
fn read_as_first_released(bytes: &[u8]) -> (String, CodePage) {
    const SHARP_S_OR_A_ACUTE: u8 = 0xE1;
    const ASH_OR_APOSTROPHE: u8 = 0x92;
    // Windows keeps its accented letters where DOS has box drawing and Greek.
    let suggests_windows = |(before, &byte): (&u8, &u8)| match byte {
        SHARP_S_OR_A_ACUTE => before.is_ascii() && !b"aeiou".contains(before),
        ASH_OR_APOSTROPHE => before.is_ascii_alphabetic(),
        _ => byte >= 0xC0,
    };
    if !b" ".iter().chain(bytes).zip(bytes).any(suggests_windows) {
        return (cp437::decode(bytes), CodePage::Dos);
    }
    let letter = |&byte: &u8| match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0x80..0xA0 => '?',
        _ => byte.into(),
    };
    (bytes.iter().map(letter).collect(), CodePage::Windows)
}
