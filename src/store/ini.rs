//! `TWOUP.INI`, kept as the bytes that were read, so that a save changes only the values it must.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::fmt;
use core::ops::Range;

use super::lexer::{self, LeadingHash, same_word};
use super::safe_file;
use crate::platform::text_file::{self, Utf16};
use crate::platform::{Disk, DiskError};

const HEADING: &str =
    "; Two Up settings. Edit freely: a bad value is reported and takes its default.";

#[derive(Default)]
pub struct Ini {
    /// The whole file. UTF-16 is held as UTF-8, and turned back for a save.
    bytes: Vec<u8>,
    utf16: Option<Utf16>,
    /// Where the first line begins.
    start: usize,
    lines: Vec<Line>,
    is_changed: bool,
    /// Why the file could not be read, and so must not be replaced.
    unreadable: Option<DiskError>,
    is_too_long: bool,
}

struct Line {
    /// With its ending.
    length: u32,
    kind: Kind,
    /// The value, once it has been asked for, if it is not UTF-8.
    decoded: OnceCell<Box<str>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Section,
    Entry,
    Nonsense,
}

/// A line that is not blank, as [`Ini::walk`] finds it.
#[derive(Clone, Copy)]
struct Place<'a> {
    index: usize,
    start: usize,
    bytes: &'a [u8],
    kind: Kind,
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
            Ok(bytes) => Self::holding(bytes),
            Err(DiskError::NotFound) => Self::default(),
            Err(error) => Self { unreadable: Some(error), ..Self::default() },
        }
    }

    pub fn parse(bytes: &[u8]) -> Self {
        Self::holding(bytes.into())
    }

    fn holding(file: Vec<u8>) -> Self {
        let utf16 = Utf16::of(&file);
        let bytes = utf16.map(|order| order.to_utf8(&file)).unwrap_or(file);
        let count = text_file::lines(&bytes).count();
        let mut lines = Vec::with_capacity(count.min(Self::MAX_LINES));
        lines.extend(text_file::lines(&bytes).take(Self::MAX_LINES).map(Line::new));
        let (start, is_too_long) = (text_file::body(&bytes).start, count > Self::MAX_LINES);
        Self { bytes, utf16, start, lines, is_too_long, ..Self::default() }
    }

    /// Writes only if a value has changed since the last save that worked.
    pub fn save(&mut self, disk: &mut dyn Disk) -> Result<(), DiskError> {
        if !self.is_changed {
            return Ok(());
        }
        let wide = self.utf16.map(|order| order.encode(&self.bytes));
        let size = wide.clone().map_or(self.bytes.len(), Iterator::count);
        if self.is_too_long || self.lines.len() > Self::MAX_LINES || size > Self::MAX_BYTES {
            return Err(DiskError::TooLarge { limit: Self::MAX_BYTES });
        }
        let file: Cow<[u8]> = wide.map_or(Cow::from(&self.bytes), Iterator::collect);
        let path = disk.beside_exe(Self::FILE);
        self.unreadable.map_or_else(|| safe_file::replace(disk, &path, &file), Err)?;
        self.is_changed = false;
        Ok(())
    }

    /// The lines as text, each ending in CRLF.
    pub fn text(&self) -> String {
        let lines = text_file::lines(&self.bytes).take(self.lines.len());
        lines.flat_map(|(line, _)| [text_file::decode(line), "\r\n".into()]).collect()
    }

    /// What is wrong with the file as a whole, apart from its values.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Problems::default();
        if let Some(error) = self.unreadable {
            problems.listed.push(format!("{}: {error}; using defaults", Self::FILE));
        }
        if self.is_too_long {
            let (file, most) = (Self::FILE, Self::MAX_LINES);
            let cut = format!("{file}: only {most} lines are read, and it will not be changed");
            problems.listed.push(cut);
        }
        let mut has_section = false;
        for place in self.walk() {
            match place.kind {
                Kind::Section => has_section = true,
                Kind::Entry if !has_section => problems.add(place, "needs a [section] above it"),
                Kind::Entry => {
                    if let (value, Some(page)) = lexer::read_value(&place.bytes[place.value()]) {
                        problems.add(place, lexer::assumption(&value, page));
                    }
                }
                _ => problems.add(place, "expected key = value, [section] or ; comment"),
            }
        }
        problems.finish()
    }

    /// A warning for each section and key that nothing reads. `keys_of` is given a section's name,
    /// and has `None` for an unknown one.
    pub(super) fn strangers(&self, keys_of: &dyn Fn(&[u8]) -> Option<Vec<String>>) -> Vec<String> {
        let (mut problems, mut section, mut keys) = (Problems::default(), String::new(), None);
        for place in self.walk() {
            if place.kind == Kind::Section {
                (section, keys) = (quote(place.content()), keys_of(place.content()));
                if keys.is_none() {
                    problems.add(place, format_args!("unknown section {section}; it is ignored"));
                }
            } else if let Some(keys) = keys.as_ref().filter(|_| place.kind == Kind::Entry)
                && !keys.iter().any(|key| place.has_key(key))
            {
                let key = quote(lexer::key(place.content()).unwrap_or_default());
                let cause = format_args!("unknown key \"{key}\" in {section}; it is ignored");
                problems.add(place, cause);
            }
        }
        problems.finish()
    }

    /// The value and its line number. Of two entries the later counts.
    pub fn get(&self, section: &str, key: &str) -> Option<(&str, usize)> {
        let place = self.find(section, key).0?;
        let value = match lexer::read_value(&place.bytes[place.value()]).0 {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.lines[place.index].decoded.get_or_init(|| text.into()),
        };
        Some((value, place.index + 1))
    }

    pub fn set(&mut self, section: &str, key: &str, value: &str) {
        if self.get(section, key).is_some_and(|(old, _)| old == value) {
            return;
        }
        self.is_changed = true;
        let value = lexer::written_value(value);
        let entry = format!("{key} = {value}");
        match self.find(section, key) {
            (Some(place), _) => {
                self.edit(place.index, place.start, place.value(), value.as_bytes())
            }
            (None, Some(section_end)) => self.insert(section_end, &entry),
            (None, None) => {
                let heading = self.lines.is_empty().then_some(HEADING);
                for line in heading.into_iter().chain(["", &format!("[{section}]"), &entry]) {
                    self.insert(self.lines.len(), line);
                }
            }
        }
    }

    /// Replaces a part of the line that begins at `start`.
    fn edit(&mut self, index: usize, start: usize, part: Range<usize>, new: &[u8]) {
        let line = &mut self.lines[index];
        line.length = line.length - part.len() as u32 + new.len() as u32;
        line.decoded.take();
        // Doubling would take much of a small heap.
        self.bytes.reserve_exact(new.len());
        self.bytes.splice(start + part.start..start + part.end, new.iter().copied());
    }

    /// The new line ends as the file's first does.
    fn insert(&mut self, index: usize, text: &str) {
        let ending = text_file::lines(&self.bytes).next().map(|(_, ending)| ending);
        let ending = ending.filter(|it| !it.is_empty()).unwrap_or(b"\r\n").to_vec();
        let before: u32 = self.lines[..index].iter().map(|line| line.length).sum();
        let mut start = self.start + before as usize;
        if index > 0 && !matches!(self.bytes[start - 1], b'\r' | b'\n') {
            self.edit(index - 1, start, 0..0, &ending);
            start += ending.len();
        }
        self.lines.reserve_exact(1);
        self.lines.insert(index, Line { length: 0, ..Line::new((text.as_bytes(), &[])) });
        self.edit(index, start, 0..0, &[text.as_bytes(), &ending].concat());
    }

    fn walk(&self) -> impl Iterator<Item = Place<'_>> {
        let mut end = self.start;
        self.lines.iter().enumerate().filter_map(move |(index, &Line { length, kind, .. })| {
            let start = end;
            end += length as usize;
            (kind != Kind::Blank).then(|| Place {
                index,
                start,
                bytes: &self.bytes[start..end],
                kind,
            })
        })
    }

    /// The entry, and the line after the section's last entry.
    fn find(&self, section: &str, key: &str) -> (Option<Place<'_>>, Option<usize>) {
        let (mut inside, mut found, mut end) = (false, None, None);
        for place in self.walk() {
            match place.kind {
                Kind::Section => inside = place.is_section(section),
                Kind::Entry if inside && place.has_key(key) => found = Some(place),
                Kind::Entry => {}
                Kind::Blank | Kind::Nonsense => continue,
            }
            if inside {
                end = Some(place.index + 1);
            }
        }
        (found, end)
    }
}

impl Line {
    fn new((line, ending): (&[u8], &[u8])) -> Self {
        let content = lexer::content(line, LeadingHash::Comment);
        let kind = match &line[content.clone()] {
            [] => Kind::Blank,
            [b'[', .., b']'] => Kind::Section,
            _ if lexer::value(line, content).is_some() => Kind::Entry,
            _ => Kind::Nonsense,
        };
        Self { length: (line.len() + ending.len()) as u32, kind, decoded: OnceCell::new() }
    }
}

impl<'a> Place<'a> {
    fn content(self) -> &'a [u8] {
        &self.bytes[lexer::content(self.bytes, LeadingHash::Comment)]
    }

    fn value(self) -> Range<usize> {
        let content = lexer::content(self.bytes, LeadingHash::Comment);
        lexer::value(self.bytes, content).unwrap_or_default()
    }

    // Start-up looks up every key, so these two do not lex the line again.
    fn is_section(self, name: &str) -> bool {
        self.bytes.split(|&byte| byte == b']').next().is_some_and(|word| same_word(word, name))
    }

    fn has_key(self, key: &str) -> bool {
        lexer::key(self.bytes).is_some_and(|word| same_word(word, key))
    }
}

fn quote(bytes: &[u8]) -> String {
    lexer::excerpt(&lexer::read_value(bytes.trim_ascii()).0)
}

/// Messages about lines, of which a hostile file could otherwise give hundreds.
#[derive(Default)]
struct Problems {
    listed: Vec<String>,
    unlisted: usize,
}

impl Problems {
    fn add(&mut self, place: Place, cause: impl fmt::Display) {
        if self.listed.len() + 1 < Ini::MAX_PROBLEMS {
            self.listed.push(format!("{} line {}: {cause}", Ini::FILE, place.index + 1));
        } else {
            self.unlisted += 1;
        }
    }

    fn finish(mut self) -> Vec<String> {
        if self.unlisted > 0 {
            self.listed.push(format!("{}: and {} more like these", Ini::FILE, self.unlisted));
        }
        self.listed
    }
}
