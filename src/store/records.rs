//! Standings, cup progress and best scores: one small checksummed file for each kind.

use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{Envelope, FileError, FormatError};
use super::safe_file;
use crate::platform::{Disk, DiskError};

const MAX_BYTES: usize = 16 * 1024;

pub trait Record: Default + Serialize + DeserializeOwned {
    /// An 8.3 name such as `FRUIT.SAV`.
    const FILE: &'static str;
    /// Goes up with any change of layout, and older files must then be migrated.
    const VERSION: u8;

    /// Whether a file's values can be used without a panic.
    fn is_sound(&self) -> bool;
}

fn envelope<R: Record>() -> Envelope {
    Envelope { signature: b"TWOUPSAV", version: R::VERSION }
}

/// Remembers what the disk failed to do, so that a fault never turns into a loss.
#[derive(Default)]
pub struct Records {
    /// Files that could not be read. What is in memory does not come from them, so it must not
    /// replace them even if the disk recovers.
    unread: Vec<(&'static str, FileError)>,
    /// Records that could not be written, encoded.
    unsaved: Vec<(&'static str, Vec<u8>)>,
}

impl Records {
    pub fn load<R: Record>(&mut self, disk: &mut dyn Disk) -> Result<R, FileError> {
        let unsaved = self.unsaved.iter().find(|(file, _)| *file == R::FILE);
        if let Some(record) = unsaved.and_then(|(_, bytes)| postcard::from_bytes(bytes).ok()) {
            return Ok(record);
        }
        let loaded = load_record(disk);
        self.unread.retain(|(file, _)| *file != R::FILE);
        if let Err(error) = loaded
            && !error.is_damage()
        {
            self.unread.push((R::FILE, error));
        }
        loaded
    }

    pub fn save<R: Record>(&mut self, disk: &mut dyn Disk, record: &R) -> Result<(), FileError> {
        let unread = self.unread.iter().find(|(file, _)| *file == R::FILE);
        let saved = unread.map_or_else(|| save_record(disk, record), |&(_, error)| Err(error));
        self.unsaved.retain(|(file, _)| *file != R::FILE);
        if saved.is_err() {
            self.unsaved.push((R::FILE, postcard::to_allocvec(record).unwrap_or_default()));
        }
        saved
    }
}

/// A missing file gives the default.
pub fn load_record<R: Record>(disk: &mut dyn Disk) -> Result<R, FileError> {
    let path = disk.beside_exe(R::FILE);
    let file = match safe_file::read(disk, &path, MAX_BYTES) {
        Err(DiskError::NotFound) => return Ok(R::default()),
        found => found.map_err(FileError::Disk)?,
    };
    let contents = envelope::<R>().open(&file).map_err(FileError::Format)?;
    let record = postcard::from_bytes(contents).ok().filter(R::is_sound);
    record.ok_or(FileError::Format(FormatError::Damaged))
}

/// Never writes over a file that it cannot read: a damaged one is renamed first (`FRUIT.SA1` and so
/// on), and a newer one makes the save fail.
pub fn save_record<R: Record>(disk: &mut dyn Disk, record: &R) -> Result<(), FileError> {
    let contents = postcard::to_allocvec(record).unwrap_or_default();
    let trouble = load_record::<R>(disk).err();
    write(disk, R::FILE, &envelope::<R>().seal(&[&contents]).map_err(FileError::Disk)?, trouble)
}

fn write(
    disk: &mut dyn Disk,
    name: &str,
    file: &[u8],
    trouble: Option<FileError>,
) -> Result<(), FileError> {
    let path = disk.beside_exe(name);
    if file.len() > MAX_BYTES {
        return Err(FileError::Disk(DiskError::TooLarge { limit: MAX_BYTES }));
    }
    if let Some(trouble) = trouble {
        let mut names = ('1'..='9').map(|digit| safe_file::sibling(&path, digit));
        let free = names.find(|name| safe_file::exists(disk, name) == Ok(false));
        match disk.rename(&path, &free.filter(|_| trouble.is_damage()).ok_or(trouble)?) {
            Ok(()) | Err(DiskError::NotFound) => {}
            Err(error) => return Err(FileError::Disk(error)),
        }
    }
    safe_file::replace(disk, &path, file).map_err(FileError::Disk)
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::host::Drive;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Wins<const VERSION: u8>(Vec<u16>);

    impl<const VERSION: u8> Record for Wins<VERSION> {
        const FILE: &'static str = "WINS.SAV";
        const VERSION: u8 = VERSION;

        fn is_sound(&self) -> bool {
            self.0.len() < 3
        }
    }

    fn saved<const VERSION: u8>(wins: &[u16]) -> Drive {
        let mut drive = Drive::default();
        save_record(&mut drive, &Wins::<VERSION>(wins.to_vec())).unwrap();
        drive
    }

    #[test]
    fn the_file_has_the_documented_layout_and_reads_back() {
        let mut drive = saved::<1>(&[300]);
        assert_eq!(drive.file("WINS.SAV").unwrap()[..12], *b"TWOUPSAV\x01\x01\xAC\x02");
        assert_eq!(load_record(&mut drive), Ok(Wins::<1>([300].into())));
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_noticed_and_the_file_is_kept() {
        let good = saved::<1>(&[3, 4]).file("WINS.SAV").unwrap().to_vec();
        let cuts = (0..good.len()).map(|length| good[..length].to_vec());
        let flips = (0..good.len() * 8).map(|bit| {
            let mut bytes = good.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for bad in cuts.chain(flips) {
            let mut drive = Drive::default();
            drive.put("WINS.SAV", &bad);
            assert!(load_record::<Wins<1>>(&mut drive).is_err_and(FileError::is_damage));
            save_record(&mut drive, &Wins::<1>([9].into())).unwrap();
            assert_eq!(drive.file("WINS.SA1"), Some(&bad[..]));
            assert_eq!(load_record(&mut drive), Ok(Wins::<1>([9].into())));
        }
    }

    #[test]
    fn a_file_that_could_not_be_read_is_not_replaced_when_the_disk_is_back() {
        let (mut drive, mut records) = (saved::<1>(&[7]), Records::default());
        drive.is_ready = false;
        assert_eq!(records.load::<Wins<1>>(&mut drive), Err(FileError::Disk(DiskError::NotReady)));
        drive.is_ready = true;
        assert!(records.save(&mut drive, &Wins::<1>([1].into())).is_err());
        assert_eq!(load_record(&mut drive), Ok(Wins::<1>([7].into())));
    }

    #[test]
    fn what_could_not_be_saved_still_holds_and_is_saved_later() {
        let (mut drive, mut records) = (saved::<1>(&[7]), Records::default());
        drive.is_write_protected = true;
        assert!(records.save(&mut drive, &Wins::<1>([8].into())).is_err());
        assert_eq!(records.load(&mut drive), Ok(Wins::<1>([8].into())));
        drive.is_write_protected = false;
        records.save(&mut drive, &Wins::<1>([9].into())).unwrap();
        assert_eq!(records.load(&mut drive), Ok(Wins::<1>([9].into())));
    }

    #[test]
    fn unsound_values_count_as_damage() {
        let loaded = load_record::<Wins<1>>(&mut saved::<1>(&[1, 2, 3]));
        assert_eq!(loaded, Err(FileError::Format(FormatError::Damaged)));
    }

    #[test]
    fn a_newer_file_is_neither_read_nor_replaced() {
        let mut drive = saved::<2>(&[7]);
        let newer = FileError::Format(FormatError::Newer { version: 2, known: 1 });
        assert_eq!(load_record::<Wins<1>>(&mut drive), Err(newer));
        assert_eq!(save_record(&mut drive, &Wins::<1>::default()), Err(newer));
        assert_eq!(drive.files, saved::<2>(&[7]).files);
    }
}
