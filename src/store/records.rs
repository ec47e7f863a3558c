//! Standings, cup progress and best scores: one small checksummed file for each kind.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{Envelope, FileError, FormatError};
use super::safe_file;
use crate::platform::{Disk, DiskError};

const MAX_BYTES: usize = 16 * 1024;
/// Ends a record's contents, after its file's name and the length of that. The first release wrote
/// none of these, and skips them.
const KIND_MARK: &[u8] = b"KIND";

pub trait Record: Default + Serialize + DeserializeOwned {
    /// An 8.3 name such as `FRUIT.SAV`.
    const FILE: &'static str;
    /// Goes up with any change of layout, and [`Self::from_older`] must then read the last.
    const VERSION: u8;

    /// Whether a file's values can be used without a panic.
    fn is_sound(&self) -> bool;

    /// Migrates a file of an earlier version, given a frozen copy of that version's layout:
    /// `1 => contents.read::<Version1>().map(Self::from)`. The file changes with the next save.
    fn from_older(_version: u8, _contents: Contents) -> Option<Self> {
        None
    }
}

/// A record as its file holds it.
#[derive(Clone, Copy)]
pub struct Contents<'a>(&'a [u8]);

impl Contents<'_> {
    /// `None` unless it is a `T` to the last byte, which tells the first release's records apart.
    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).ok()?;
        rest.is_empty().then_some(value)
    }
}

fn envelope<R: Record>() -> Envelope {
    Envelope { signature: b"TWOUPSAV", version: R::VERSION }
}

/// Why a record cannot be read, with the name of the file at fault, which may be its spare.
pub(crate) struct Unreadable {
    name: String,
    pub error: FileError,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.name, self.error)
    }
}

/// Remembers what the disk failed to do, so that a fault never turns into a loss.
#[derive(Default)]
pub struct Records {
    /// Files that could not be read. What is in memory does not come from them, so it must not
    /// replace them even if the disk recovers.
    unread: Vec<(&'static str, FileError)>,
    /// Records that could not be written, encoded.
    unsaved: Vec<(&'static str, Vec<u8>)>,
    /// What was wrong with the file for which the last load took the spare.
    rescue: Option<FileError>,
}

impl Records {
    pub fn load<R: Record>(&mut self, disk: &mut dyn Disk) -> Result<R, FileError> {
        self.load_or_explain(disk).map_err(|it| it.error)
    }

    pub(crate) fn load_or_explain<R: Record>(
        &mut self,
        disk: &mut dyn Disk,
    ) -> Result<R, Unreadable> {
        let unsaved = self.unsaved.iter().find(|(file, _)| *file == R::FILE);
        if let Some(record) = unsaved.and_then(|(_, bytes)| postcard::from_bytes(bytes).ok()) {
            return Ok(record);
        }
        let loaded = load_either(disk).map(|(record, rescue)| {
            self.rescue = rescue;
            record
        });
        self.unread.retain(|(file, _)| *file != R::FILE);
        if let Err(Unreadable { error, .. }) = loaded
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
            self.unsaved.push((R::FILE, encode(record)?));
        }
        saved
    }

    /// What was wrong with the file, if the last load had to take its spare.
    pub(crate) const fn take_rescue(&mut self) -> Option<FileError> {
        self.rescue.take()
    }
}

/// A missing file gives the default.
pub fn load_record<R: Record>(disk: &mut dyn Disk) -> Result<R, FileError> {
    load_either(disk).map(|(record, _)| record).map_err(|it| it.error)
}

/// From the file or else its spare, with the damage that made the spare necessary.
pub(crate) fn load_either<R: Record>(
    disk: &mut dyn Disk,
) -> Result<(R, Option<FileError>), Unreadable> {
    let in_file = |error| Unreadable { name: R::FILE.into(), error };
    let in_spare =
        |error| Unreadable { name: safe_file::sibling(R::FILE, safe_file::SPARE), error };
    let [path, spare] = paths::<R>(disk);
    let damage = match read(disk, &path) {
        Ok(Some(record)) => return Ok((record, None)),
        Ok(None) => None,
        Err(error) if error.is_damage() => Some(error),
        Err(error) => return Err(in_file(error)),
    };
    match (read(disk, &spare), damage) {
        (Ok(Some(record)), _) => Ok((record, damage)),
        (Ok(None), None) => Ok((R::default(), None)),
        (Err(error), None) => Err(in_spare(error)),
        (Err(error), _) if !error.is_damage() => Err(in_spare(error)),
        (_, Some(error)) => Err(in_file(error)),
    }
}

fn paths<R: Record>(disk: &dyn Disk) -> [String; 2] {
    let path = disk.beside_exe(R::FILE);
    let spare = safe_file::sibling(&path, safe_file::SPARE);
    [path, spare]
}

fn read<R: Record>(disk: &mut dyn Disk, path: &str) -> Result<Option<R>, FileError> {
    match disk.read(path, MAX_BYTES) {
        Ok(file) => decode(&file).map(Some).map_err(FileError::Format),
        Err(DiskError::NotFound) => Ok(None),
        Err(error) => Err(FileError::Disk(error)),
    }
}

fn decode<R: Record>(file: &[u8]) -> Result<R, FormatError> {
    let (version, sealed) = envelope::<R>().unseal(file)?;
    let (contents, misfit) = match sealed.strip_suffix(KIND_MARK) {
        Some(named) => {
            let named = named.strip_suffix(&[R::FILE.len() as u8]);
            let contents = named.and_then(|it| it.strip_suffix(R::FILE.as_bytes()));
            (contents.ok_or(FormatError::Foreign)?, FormatError::Damaged)
        }
        // The checksum has passed, so what does not fit is some other record.
        None => (sealed, FormatError::Foreign),
    };
    envelope::<R>().admit(version)?;
    let contents = Contents(contents);
    let record =
        if version == R::VERSION { contents.read() } else { R::from_older(version, contents) };
    Some(record.ok_or(misfit)?).filter(R::is_sound).ok_or(FormatError::Damaged)
}

fn encode(record: &impl Record) -> Result<Vec<u8>, FileError> {
    postcard::to_allocvec(record).map_err(|_| FileError::Format(FormatError::Damaged))
}

/// Never loses a file that it cannot read: a damaged one, or a damaged spare, is renamed first
/// (`FRUIT.SA1` and so on), and a newer one makes the save fail.
pub fn save_record<R: Record>(disk: &mut dyn Disk, record: &R) -> Result<(), FileError> {
    let parts = [&encode(record)?, R::FILE.as_bytes(), &[R::FILE.len() as u8], KIND_MARK];
    let file = envelope::<R>().seal(&parts);
    let paths = paths::<R>(disk);
    let troubles = paths.each_ref().map(|path| read::<R>(disk, path).err());
    write(disk, &paths, troubles, &file)
}

fn write(
    disk: &mut dyn Disk,
    paths: &[String; 2],
    troubles: [Option<FileError>; 2],
    file: &[u8],
) -> Result<(), FileError> {
    if file.len() > MAX_BYTES {
        return Err(FileError::Disk(DiskError::TooLarge { limit: MAX_BYTES }));
    }
    if let Some(trouble) = troubles.into_iter().flatten().find(|it| !it.is_damage()) {
        return Err(trouble);
    }
    for (path, trouble) in paths.iter().zip(troubles) {
        let Some(trouble) = trouble else { continue };
        let mut names = ('1'..='9').map(|digit| safe_file::sibling(path, digit));
        let free = names.find(|name| safe_file::exists(disk, name) == Ok(false)).ok_or(trouble)?;
        disk.rename(path, &free).map_err(FileError::Disk)?;
    }
    safe_file::replace(disk, &paths[0], file).map_err(FileError::Disk)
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

    /// Version 2 of [`Wins`], which has gained a field at the front.
    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Tally {
        draws: u8,
        wins: Vec<u16>,
    }

    impl Record for Tally {
        const FILE: &'static str = "WINS.SAV";
        const VERSION: u8 = 2;

        fn is_sound(&self) -> bool {
            !self.wins.contains(&13)
        }

        fn from_older(version: u8, contents: Contents) -> Option<Self> {
            let Wins::<1>(wins) = contents.read().filter(|_| version == 1)?;
            Some(Self { draws: 0, wins })
        }
    }

    /// As the first release wrote it, with no name inside.
    fn unnamed(contents: &[u8]) -> Drive {
        let mut drive = Drive::default();
        drive.put("WINS.SAV", &envelope::<Wins<1>>().seal(&[contents]));
        drive
    }

    #[test]
    fn an_older_record_migrates_and_is_saved_as_the_present_version() {
        for mut drive in [saved::<1>(&[7, 9]), unnamed(&[2, 7, 9])] {
            let before = drive.files.clone();
            let tally = Tally { draws: 1, ..load_record(&mut drive).unwrap() };
            assert_eq!((&tally.wins[..], &drive.files), (&[7, 9][..], &before));
            save_record(&mut drive, &tally).unwrap();
            assert_eq!((drive.files.len(), drive.file("WINS.SAV").unwrap()[8]), (1, 2));
            assert_eq!(load_record(&mut drive), Ok(tally));
        }
        let unsound = load_record::<Tally>(&mut saved::<1>(&[13]));
        assert_eq!(unsound, Err(FileError::Format(FormatError::Damaged)));
    }

    #[test]
    fn another_kind_of_record_is_never_read_even_if_its_layout_fits() {
        #[derive(Default, Serialize, Deserialize)]
        struct Twins(Vec<u16>);

        impl Record for Twins {
            const FILE: &'static str = "TWINS.SAV";
            const VERSION: u8 = 1;

            fn is_sound(&self) -> bool {
                true
            }
        }

        let mut swapped = Drive::default();
        save_record(&mut swapped, &Twins([7].into())).unwrap();
        swapped.rename("TWINS.SAV", "WINS.SAV").unwrap();
        for mut drive in [swapped, unnamed(&[1, 7, 0, 0])] {
            let foreign = FileError::Format(FormatError::Foreign);
            assert_eq!(load_record::<Wins<1>>(&mut drive), Err(foreign));
            assert_eq!(load_record::<Tally>(&mut drive), Err(foreign));
        }
    }

    #[test]
    fn whatever_the_file_and_its_spare_hold_no_power_cut_loses_either() {
        let good = saved::<1>(&[7]).file("WINS.SAV").unwrap().to_vec();
        let states = [None, Some(&good[..]), Some(&good[..12]), Some(&b"diary"[..]), Some(&[])];
        for pair in states.iter().flat_map(|&file| states.map(|spare| [file, spare])) {
            for cut in (0..40).map(Some).chain([None]) {
                let mut drive = Drive { power_left: cut, ..Drive::default() };
                for (name, bytes) in ["WINS.SAV", "WINS.SA~"].into_iter().zip(pair) {
                    bytes.inspect(|bytes| drive.put(name, bytes));
                }
                let is_saved = save_record(&mut drive, &Wins::<1>([8].into())).is_ok();
                assert!(is_saved || cut < Some(39), "the cuts must span the whole save");
                let found = load_record::<Wins<1>>(&mut drive).map(|wins| wins.0);
                if is_saved || pair.contains(&Some(&good)) {
                    assert_eq!(found.unwrap(), [7 + u16::from(is_saved)], "{pair:?} {cut:?}");
                }
                for bad in pair.into_iter().flatten().filter(|bytes| *bytes != good) {
                    assert!(drive.files.values().any(|kept| kept == bad), "{pair:?} {cut:?}");
                }
            }
        }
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
