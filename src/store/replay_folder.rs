//! The replays beside the EXE.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Replay, safe_file};
use crate::platform::{Disk, DiskError, FileTime};

/// The part of a DOS name before its dot.
pub(crate) const MAX_STEM: usize = 8;
/// Always holds the last match that a person finished.
pub(crate) const LAST: &str = "LAST.REP";

pub(crate) struct File {
    pub name: String,
    pub written: FileTime,
}

impl File {
    pub fn stem(&self) -> &str {
        safe_file::split_extension(&self.name).0
    }

    /// The last match comes first even on a PC whose clock has lost its battery.
    fn rank(&self) -> (bool, Reverse<FileTime>, &str) {
        (self.name != LAST, Reverse(self.written), &self.name)
    }
}

pub(crate) struct Listing {
    /// Up to [`Replay::MAX_LISTED`], the newest first.
    pub newest: Vec<File>,
    pub total: usize,
}

pub(crate) fn list(disk: &mut dyn Disk) -> Listing {
    let mut listing = Listing { newest: Vec::new(), total: 0 };
    disk.visit(&disk.beside_exe(""), Replay::EXTENSION, &mut |name, written| {
        let Listing { newest, total } = &mut listing;
        let file = File { name, written };
        newest.insert(newest.partition_point(|it| it.rank() < file.rank()), file);
        newest.truncate(Replay::MAX_LISTED);
        *total += 1;
    });
    listing
}

/// Saves under the game's `word` and the next number, such as `FRUIT01.REP`, and gives that name.
pub(crate) fn add(disk: &mut dyn Disk, word: &str, replay: &Replay) -> Result<String, DiskError> {
    /// Leaves room for one letter of the word.
    const LAST_NUMBER: u32 = 9_999_999;
    let mut highest = 0;
    disk.visit(&disk.beside_exe(""), Replay::EXTENSION, &mut |name, _| {
        let digits = safe_file::split_extension(&name).0.trim_start_matches(char::is_alphabetic);
        if let Some(number) = digits.parse().ok().filter(|&it| numbered(word, it) == name) {
            highest = highest.max(number);
        }
    });
    // A listing leaves out hidden files.
    for number in (highest + 1..=LAST_NUMBER).chain(1..highest) {
        let name = numbered(word, number);
        let path = disk.beside_exe(&name);
        if !safe_file::exists(disk, &path)? {
            return replay.save(disk, &path).map(|()| name);
        }
    }
    Err(DiskError::Full)
}

pub(crate) fn keep_as_last(disk: &mut dyn Disk, replay: &Replay) -> Result<(), String> {
    let path = disk.beside_exe(LAST);
    // A power cut can leave it empty, which must not stop every later match from being kept.
    if disk.read(&path, 0).is_ok() {
        let _ = disk.remove(&path);
    }
    replay.record_to(disk, &path).map_err(|cause| cause.replace(disk.home(), ""))
}

/// Gives the new name, made from what the player `typed`.
pub(crate) fn rename(disk: &mut dyn Disk, name: &str, typed: &str) -> Result<String, String> {
    let stem = typed.to_ascii_uppercase().replace(' ', "_");
    // DOS would spell other letters differently under another code page.
    if !stem.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_'".contains(&byte)) {
        return Err("a file's name can have A to Z, digits and hyphens".into());
    }
    let new = format!("{stem}.{}", Replay::EXTENSION);
    let (from, to) = (disk.beside_exe(name), disk.beside_exe(&new));
    match safe_file::exists(disk, &to) {
        _ if new == name => Ok(new),
        _ if new == LAST => Err(format!("the next match would replace {LAST}")),
        Ok(true) => Err(format!("there is a {new} already")),
        Err(DiskError::Denied) => Err(format!("a device or a folder is called {stem}")),
        found => {
            found.and_then(|_| disk.rename(&from, &to)).map(|()| new).map_err(|it| it.to_string())
        }
    }
}

pub(crate) fn delete(disk: &mut dyn Disk, name: &str) -> Result<(), String> {
    let path = disk.beside_exe(name);
    if disk.is_read_only(&path) {
        return Err(format!("{name} is read-only"));
    }
    disk.remove(&path).map_err(|error| error.to_string())
}

/// The word gives way as the number grows: `MINDLE99.REP`, then `MINDL100.REP`.
fn numbered(word: &str, number: u32) -> String {
    let digits = format!("{number:02}");
    let word = &word[..word.floor_char_boundary(MAX_STEM.saturating_sub(digits.len()))];
    format!("{}{digits}.{}", word.to_ascii_uppercase(), Replay::EXTENSION)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Drive;

    fn sample() -> Replay {
        let file = include_bytes!("../../tests/corpus/replays/mindless/1/06X06_00.REP");
        Replay::from_bytes(file.into()).unwrap()
    }

    #[test]
    fn saving_works_at_any_count_and_the_list_keeps_the_newest() {
        let mut drive = Drive::default();
        let names: Vec<_> =
            (0..305).map(|_| add(&mut drive, "mindless", &sample()).unwrap()).collect();
        assert_eq!(names[98..100], ["MINDLE99.REP", "MINDL100.REP"]);
        assert_eq!(add(&mut drive, "fruit", &sample()).unwrap(), "FRUIT01.REP");
        let Listing { newest, total } = list(&mut drive);
        assert_eq!((newest.len(), total, drive.files.len()), (300, 306, 306));
        let ends = [0, 1, 299].map(|place| newest[place].name.as_str());
        assert_eq!(ends, ["FRUIT01.REP", "MINDL305.REP", "MINDLE07.REP"]);
    }

    #[test]
    fn after_the_last_number_comes_the_first_that_is_free() {
        let mut drive = Drive::default();
        drive.put("F9999999.REP", b"");
        drive.put("FRUIT01.REP", b"");
        assert_eq!(add(&mut drive, "fruit", &sample()).unwrap(), "FRUIT02.REP");
    }
}
