//! The replays beside the EXE.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Replay, safe_file};
use crate::platform::{Disk, DiskError, FileTime};

/// The part of a DOS name before its dot.
pub(crate) const MAX_STEM: usize = 8;

pub(crate) struct File {
    pub name: String,
    pub written: FileTime,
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
        let is_earlier = |it: &File| (Reverse(it.written), &it.name) < (Reverse(written), &name);
        newest.insert(newest.partition_point(is_earlier), File { name, written });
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
