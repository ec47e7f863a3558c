//! Replaces a file so that a power cut at any moment leaves the old or the new one whole.
//!
//! FAT cannot rename over a file. So the new data goes to a draft, the old file steps aside as a
//! spare, and the draft takes its name; a reader that finds no file, or an empty one,
//! takes the spare.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::platform::{Disk, DiskError};

pub const DRAFT: char = '$';
pub const SPARE: char = '~';

pub fn read(disk: &mut dyn Disk, path: &str, limit: usize) -> Result<Vec<u8>, DiskError> {
    match disk.read(path, limit) {
        Err(DiskError::NotFound) => disk.read(&sibling(path, SPARE), limit),
        // A disk cache can write a file's name and lose its data.
        Ok(bytes) if bytes.is_empty() => disk.read(&sibling(path, SPARE), limit).or(Ok(bytes)),
        found => found,
    }
}

pub fn replace(disk: &mut dyn Disk, path: &str, bytes: &[u8]) -> Result<(), DiskError> {
    replace_by_parts(disk, path, &[bytes])
}

pub fn replace_by_parts(disk: &mut dyn Disk, path: &str, parts: &[&[u8]]) -> Result<(), DiskError> {
    let (draft, spare) = (sibling(path, DRAFT), sibling(path, SPARE));
    let (is_there, is_empty) = (exists(disk, path)?, disk.read(path, 0).is_ok());
    let result = disk.write_parts(&draft, parts).and_then(|()| {
        if is_empty {
            disk.remove(path)?;
        } else if is_there {
            let _ = disk.remove(&spare);
            disk.rename(path, &spare)?;
        }
        disk.rename(&draft, path)
    });
    // What cannot be removed is harmless, and goes with the next save.
    let _ = disk.remove(if result.is_ok() { &spare } else { &draft });
    result
}

/// A folder or a device of that name is an error.
pub fn exists(disk: &mut dyn Disk, path: &str) -> Result<bool, DiskError> {
    match disk.read(path, 0) {
        Ok(_) | Err(DiskError::TooLarge { .. }) => Ok(true),
        Err(DiskError::NotFound) => Ok(false),
        Err(error) => Err(error),
    }
}

/// `TWOUP.INI` gives `TWOUP.IN$`.
pub fn sibling(path: &str, mark: char) -> String {
    let (stem, extension) = split_extension(path);
    format!("{stem}.{}{mark}", &extension[..extension.floor_char_boundary(2)])
}

pub fn split_extension(path: &str) -> (&str, &str) {
    path.rsplit_once('.').filter(|(_, end)| !end.contains(['\\', '/'])).unwrap_or((path, ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Drive;

    const PATH: &str = "C:\\GAME\\CUP.SAV";

    /// Saves with the power going after `steps`, and reads back once it has returned.
    fn save_until(drive: &mut Drive, bytes: &[u8], steps: usize) -> (bool, Option<Vec<u8>>) {
        drive.power_left = Some(steps);
        let saved = replace(drive, PATH, bytes).is_ok();
        drive.power_left = None;
        (saved, read(drive, PATH, 99).ok())
    }

    #[test]
    fn two_power_cuts_at_any_points_leave_the_old_or_the_new_data() {
        for original in [None, Some(b"original".to_vec())] {
            for (first_cut, second_cut) in (0..16).flat_map(|a| (0..16).map(move |b| (a, b))) {
                let mut drive = Drive::default();
                drive.files.extend(original.clone().map(|bytes| (PATH.into(), bytes)));
                let mut old = original.clone();
                for (new, cut) in [(&b"second"[..], first_cut), (b"third", second_cut)] {
                    let (saved, found) = save_until(&mut drive, new, cut);
                    assert!(saved || cut < 15, "the cuts must span the whole save");
                    assert!(found.as_deref() == Some(new) || (!saved && found == old), "{cut}");
                    old = found;
                }
            }
        }
    }

    #[test]
    fn the_spare_of_an_empty_file_lasts_until_the_new_data_is_whole() {
        for cut in 0..16 {
            let mut drive = Drive::default();
            drive.put(PATH, b"");
            drive.put("CUP.SA~", b"old");
            let (saved, found) = save_until(&mut drive, b"new", cut);
            assert_eq!(found.unwrap(), if saved { b"new" } else { b"old" }, "{cut}");
        }
    }

    #[test]
    fn a_full_or_protected_disk_keeps_the_old_file_and_no_litter() {
        let mut drive = Drive::default();
        replace(&mut drive, PATH, b"old").unwrap();
        let before = drive.files.clone();
        drive.capacity = 5;
        assert_eq!(replace(&mut drive, PATH, b"new"), Err(DiskError::Full));
        drive.is_write_protected = true;
        assert_eq!(replace(&mut drive, PATH, b"n"), Err(DiskError::Denied));
        assert_eq!((before.len(), &drive.files), (1, &before));
    }
}
