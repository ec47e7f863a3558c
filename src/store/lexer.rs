//! One line of `TWOUP.INI` or of a garden: its comment, its key and its value.
//!
//! It works on bytes, so that the encoding of a comment never affects a value.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::ops::Range;

use crate::platform::text_file::{self, CodePage};

/// More is of use to no setting, and could fill a small heap.
const MAX_VALUE_BYTES: usize = 255;

/// What a `#` at the start of a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeadingHash {
    Comment,
    /// A garden's wall.
    Content,
}

/// The part of a line that counts: without blanks around it or a comment. A disabled line has none.
pub(crate) fn content(line: &[u8], hash: LeadingHash) -> Range<usize> {
    let Range { start, end } = trimmed(line, 0..line.len());
    let text = &line[start..end];
    if is_disabled(text) || (hash == LeadingHash::Comment && text.starts_with(b"#")) {
        return start..start;
    }
    let quoted = quoted_value(text);
    let starts_comment = |&at: &usize| match text[at] {
        b';' => !quoted.contains(&at),
        b'#' => at > 0 && text[at - 1].is_ascii_whitespace() && !quoted.contains(&at),
        _ => false,
    };
    (0..text.len()).find(starts_comment).map_or(start..end, |at| trimmed(line, start..start + at))
}

/// By the comment marks of C, BASIC, batch files and SQL.
fn is_disabled(text: &[u8]) -> bool {
    match text {
        [b';' | b'\'', ..] | [b'/', b'/', ..] | [b'-', b'-', ..] => true,
        _ => text.split(u8::is_ascii_whitespace).next().is_some_and(|word| {
            word.strip_prefix(b"@").unwrap_or(word).eq_ignore_ascii_case(b"rem")
        }),
    }
}

/// Within a value in quotes, comment marks are plain text.
fn quoted_value(text: &[u8]) -> Range<usize> {
    let Some(sign) = sign(text) else { return 0..0 };
    let opening = text.len() - text[sign + 1..].trim_ascii_start().len();
    if text.get(opening) != Some(&b'"') {
        return 0..0;
    }
    let closes = |&at: &usize| {
        text[at] == b'"' && matches!(text[at + 1..].trim_ascii_start(), [] | [b';' | b'#', ..])
    };
    opening..(opening + 1..text.len()).find(closes).unwrap_or(opening)
}

fn sign(text: &[u8]) -> Option<usize> {
    text.iter().position(|byte| matches!(byte, b'=' | b':'))
}

fn trimmed(line: &[u8], part: Range<usize>) -> Range<usize> {
    let is_blank = |letter: char| letter.is_whitespace() || letter == '\u{FEFF}';
    let (mut start, mut end) = (part.start, part.end);
    if let Some(first) = line[start..end].utf8_chunks().next() {
        start += first.valid().len() - first.valid().trim_start_matches(is_blank).len();
    }
    if let Some(last) = line[start..end].utf8_chunks().last().filter(|it| it.invalid().is_empty()) {
        end -= last.valid().len() - last.valid().trim_end_matches(is_blank).len();
    }
    start..end
}

/// What stands before a line's `=` or `:`.
pub(crate) fn key(line: &[u8]) -> Option<&[u8]> {
    sign(line).map(|at| &line[..at])
}

/// The place of the value, if the line's `content` is a setting. A key that begins with any other
/// sign is somebody's way of disabling it.
pub(crate) fn value(line: &[u8], content: Range<usize>) -> Option<Range<usize>> {
    let key = key(&line[content.clone()])?;
    let is_word = key.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'"');
    is_word.then(|| trimmed(line, content.start + key.len() + 1..content.end))
}

/// A value as text and without its quotes, and the code page if one had to be assumed.
pub(crate) fn read_value(bytes: &[u8]) -> (Cow<'_, str>, Option<CodePage>) {
    let whole = str::from_utf8(bytes).map(|text| text.floor_char_boundary(MAX_VALUE_BYTES));
    match text_file::read(&bytes[..whole.unwrap_or(bytes.len().min(MAX_VALUE_BYTES))]) {
        (Cow::Borrowed(text), page) => (unquoted(text).into(), page),
        (Cow::Owned(text), page) => (String::from(unquoted(text.trim())).into(), page),
    }
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

/// In quotes if it would not read back without.
pub(crate) fn written_value(value: &str) -> Cow<'_, str> {
    if value.contains([';', '#', '"']) || value.trim() != value {
        format!("\"{value}\"").into()
    } else {
        value.into()
    }
}

/// What the player is told of a value that was not UTF-8.
pub(crate) fn assumption(value: &str, page: CodePage) -> String {
    format!("not UTF-8, so {page} was assumed: \"{}\"", excerpt(value))
}

/// Enough of a text to know it by in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

/// Whatever the letter case, spacing, hyphens or underscores.
pub(crate) fn same_word(one: impl AsRef<[u8]>, other: &str) -> bool {
    fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
        text.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase)
    }
    letters(one.as_ref()).eq(letters(other.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_of(line: &[u8]) -> Option<String> {
        let value = value(line, content(line, LeadingHash::Comment))?;
        Some(read_value(&line[value]).0.into())
    }

    #[test]
    fn a_disabled_line_has_no_value() {
        for mark in [";", "#", "//", " // ", "REM ", "rem\t", "@Rem ", "'", "--", "/*", "!", "::"] {
            assert_eq!(value_of(format!("{mark}seconds = 10").as_bytes()), None, "{mark}");
        }
        assert_eq!(value_of(b"remote = 10").unwrap(), "10");
    }

    #[test]
    fn quotes_shield_comment_marks_and_comments_do_not_touch_the_value() {
        let lines: [(&[u8], &str); 8] = [
            (b"name = \"Mill; Race\" ; \"old\"", "Mill; Race"),
            (b"name = Mill Race   # mine", "Mill Race"),
            (b"name = No#1", "No#1"),
            (b"name = 12\" Pond ; or \"Puddle\"", "12\" Pond"),
            (b"name = Jo's -- best", "Jo's -- best"),
            (b"name = Ren\x82e ; \xC4\xC4\xC4", "Renée"),
            (b"name = Ren\xC3\xA9e ; sch\x94n", "Renée"),
            ("\u{A0}name:\u{A0}Ann\u{A0}".as_bytes(), "Ann"),
        ];
        for (line, expected) in lines {
            assert_eq!(value_of(line).unwrap(), expected);
        }
    }
}
