//! `TWOUP.INI`, kept line by line so that comments and unknown keys survive a save.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::safe_file;
use crate::platform::{Disk, DiskError, text_file};

const HEADING: &str =
    "; Two Up settings. Edit freely: a bad value is reported and takes its default.";

#[derive(Default)]
pub struct Ini {
    lines: Vec<String>,
    is_changed: bool,
    /// Why the file could not be read, and so must not be replaced.
    unreadable: Option<DiskError>,
    is_too_long: bool,
}

enum Line<'a> {
    Blank,
    Section(&'a str),
    Entry { key: &'a str, value: Range<usize> },
    Nonsense,
}

impl Ini {
    pub const FILE: &'static str = "TWOUP.INI";
    pub const MAX_BYTES: usize = 16 * 1024;
    pub const MAX_LINES: usize = 500;
    const MAX_PROBLEMS: usize = 20;

    /// A missing file is an empty one.
    pub fn load(disk: &mut dyn Disk) -> Self {
        let path = disk.beside_exe(Self::FILE);
        match safe_file::read(disk, &path, Self::MAX_BYTES) {
            Ok(bytes) => Self::parse(&bytes),
            Err(DiskError::NotFound) => Self::default(),
            Err(error) => Self { unreadable: Some(error), ..Self::default() },
        }
    }

    pub fn parse(bytes: &[u8]) -> Self {
        let bytes = text_file::plain_bytes(bytes);
        let text = text_file::decode(&bytes);
        let lines = text.lines().take(Self::MAX_LINES).map(String::from).collect();
        Self { lines, is_too_long: text.lines().nth(Self::MAX_LINES).is_some(), ..Self::default() }
    }

    /// Writes only if a value has changed since the last save that worked.
    pub fn save(&mut self, disk: &mut dyn Disk) -> Result<(), DiskError> {
        if !self.is_changed {
            return Ok(());
        }
        let (path, text) = (disk.beside_exe(Self::FILE), self.text());
        if self.is_too_long || self.lines.len() > Self::MAX_LINES || text.len() > Self::MAX_BYTES {
            return Err(DiskError::TooLarge { limit: Self::MAX_BYTES });
        }
        self.unreadable.map_or_else(|| safe_file::replace(disk, &path, text.as_bytes()), Err)?;
        self.is_changed = false;
        Ok(())
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\r\n"]).collect()
    }

    /// What is wrong with the file as a whole, apart from its values.
    pub fn problems(&self) -> Vec<String> {
        let unread =
            self.unreadable.map(|error| format!("{}: {error}; using defaults", Self::FILE));
        let mut problems = Vec::from_iter(unread);
        if self.is_too_long {
            problems.push(format!(
                "{}: only {} lines are read, and it will not be changed",
                Self::FILE,
                Self::MAX_LINES
            ));
        }
        let mut has_section = false;
        for (index, line) in self.lines.iter().enumerate() {
            let advice = match classify(line) {
                Line::Nonsense => "expected key = value, [section] or ; comment",
                Line::Entry { .. } if !has_section => "needs a [section] above it",
                other => {
                    has_section |= matches!(other, Line::Section(_));
                    continue;
                }
            };
            if problems.len() < Self::MAX_PROBLEMS {
                problems.push(format!("{} line {}: {advice}", Self::FILE, index + 1));
            }
        }
        problems
    }

    /// The value and its line number. Of two entries the later counts.
    pub fn get(&self, section: &str, key: &str) -> Option<(&str, usize)> {
        let (index, value) = self.find(section, key).0?;
        let value = &self.lines[index][value];
        let unquoted = value.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        Some((unquoted.unwrap_or(value), index + 1))
    }

    pub fn set(&mut self, section: &str, key: &str, value: &str) {
        self.is_changed = true;
        let quote = if value.contains([';', '#', '"']) { "\"" } else { "" };
        let value = &format!("{quote}{value}{quote}");
        let entry = format!("{key} = {value}");
        match self.find(section, key) {
            (Some((index, old)), _) => self.lines[index].replace_range(old, value),
            (None, Some(section_end)) => self.lines.insert(section_end, entry),
            (None, None) => {
                if self.lines.is_empty() {
                    self.lines.push(HEADING.into());
                }
                self.lines.extend([String::new(), format!("[{section}]"), entry]);
            }
        }
    }

    /// The entry's line and the place of its value; and the line after the section's last entry.
    fn find(&self, section: &str, key: &str) -> (Option<(usize, Range<usize>)>, Option<usize>) {
        let (mut inside, mut found, mut end) = (false, None, None);
        for (index, line) in self.lines.iter().enumerate() {
            // Start-up looks up every key, so other sections' entries are passed over quickly.
            if !inside && !line.trim_ascii_start().starts_with('[') {
                continue;
            }
            match classify(line) {
                Line::Section(name) => inside = same_word(name, section),
                Line::Entry { key: name, value } if same_word(name, key) => {
                    found = Some((index, value))
                }
                Line::Entry { .. } => {}
                Line::Blank | Line::Nonsense => continue,
            }
            if inside {
                end = Some(index + 1);
            }
        }
        (found, end)
    }
}

fn classify(line: &str) -> Line<'_> {
    let bytes = line.as_bytes();
    // A value in quotes may hold comment marks.
    let opening = bytes.iter().position(|&byte| byte == b'"').unwrap_or(bytes.len());
    let closes = |&at: &usize| {
        bytes[at] == b'"'
            && matches!(line[at + 1..].trim_start().as_bytes(), [] | [b';' | b'#', ..])
    };
    let quoted = opening..(opening + 1..bytes.len()).find(closes).unwrap_or_default();
    let starts_comment = |&at: &usize| {
        let follows_blank = at == 0 || bytes[at - 1].is_ascii_whitespace();
        (bytes[at] == b';' || (bytes[at] == b'#' && follows_blank)) && !quoted.contains(&at)
    };
    let content = line[..(0..bytes.len()).find(starts_comment).unwrap_or(bytes.len())].trim_end();
    if let Some(name) = content.trim_start().strip_prefix('[') {
        return name.strip_suffix(']').map_or(Line::Nonsense, Line::Section);
    }
    match content.split_once(['=', ':']) {
        Some((key, value)) => {
            Line::Entry { key, value: content.len() - value.trim_start().len()..content.len() }
        }
        None if content.is_empty() => Line::Blank,
        None => Line::Nonsense,
    }
}

/// Whatever the letter case, spacing, hyphens or underscores.
pub(super) fn same_word(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
