//! Whole files, by DOS path.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// Why a file operation failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskError {
    /// No such file, folder or drive.
    NotFound,
    /// The file is longer than the caller would take.
    TooLarge {
        /// In bytes.
        limit: usize,
    },
    /// A write-protected disk, a read-only file, or a name that is taken.
    Denied,
    /// No room for the data, or for its name.
    Full,
    /// No disk in the drive.
    NotReady,
    /// The heap has no room for the file.
    NoMemory,
    /// Any other DOS error, by its number.
    Other(u16),
}

impl fmt::Display for DiskError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotFound => f.write_str("no such file or folder"),
            Self::TooLarge { limit } => write!(f, "larger than the limit of {limit} bytes"),
            Self::Denied => f.write_str("write-protected or access denied"),
            Self::Full => f.write_str("the disk is full"),
            Self::NotReady => f.write_str("no disk in the drive"),
            Self::NoMemory => f.write_str("not enough memory"),
            Self::Other(code) => write!(f, "disk error {code}"),
        }
    }
}

/// When a file was written, as DOS packs it: the date above the time, so that later is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileTime(pub u32);

impl FileTime {
    /// The year, and the month and the day counted from 1.
    pub const fn date(self) -> (u32, u32, u32) {
        (1980 + (self.0 >> 25), self.0 >> 21 & 0xF, self.0 >> 16 & 0x1F)
    }

    /// The hour and the minute.
    pub const fn time(self) -> (u32, u32) {
        (self.0 >> 11 & 0x1F, self.0 >> 5 & 0x3F)
    }
}

/// Files. A path without a folder is in the current one.
pub trait Disk {
    /// The folder that holds the EXE, ending in a backslash.
    fn home(&self) -> &str;

    /// The path of a file in [`Self::home`].
    fn beside_exe(&self, name: &str) -> String {
        [self.home(), name].concat()
    }

    /// Refuses a file of more than `limit` bytes.
    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, DiskError>;

    /// Creates or truncates the file. After a failure it may hold part of `bytes`.
    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), DiskError>;

    /// Like [`Self::write`], for data that there may be no memory to join.
    fn write_parts(&mut self, path: &str, parts: &[&[u8]]) -> Result<(), DiskError> {
        self.write(path, &parts.concat())
    }

    /// Up to `count` bytes from the start of a file of any size.
    fn read_start(&mut self, path: &str, count: usize) -> Result<Vec<u8>, DiskError> {
        self.read(path, usize::MAX).map(|bytes| bytes[..count.min(bytes.len())].to_vec())
    }

    /// Makes a folder. It fails if one is there already.
    fn make_folder(&mut self, _path: &str) -> Result<(), DiskError> {
        Ok(())
    }

    /// Fails if `to` exists, as DOS does.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), DiskError>;

    /// Deletes a file, even a read-only one.
    fn remove(&mut self, path: &str) -> Result<(), DiskError>;

    /// The upper-case names of up to `limit` files in `folder` (which ends in a backslash) that
    /// have this extension, in no particular order. A missing folder has none.
    fn list(&mut self, folder: &str, extension: &str, limit: usize) -> Vec<String>;

    /// Like [`Self::list`], but with each file's time, and with no limit since it keeps nothing.
    fn visit(&mut self, folder: &str, extension: &str, each: &mut dyn FnMut(String, FileTime)) {
        for name in self.list(folder, extension, usize::MAX) {
            each(name, FileTime::default());
        }
    }

    /// Whether the file is there and is marked as read-only.
    fn is_read_only(&mut self, _path: &str) -> bool {
        false
    }

    /// Like [`Self::list`], for each of `extensions`, and in order.
    fn list_sorted(&mut self, folder: &str, extensions: &[&str], limit: usize) -> Vec<String> {
        let mut names = Vec::<String>::new();
        for extension in extensions {
            // By insertion: the library's sorts would add several kilobytes to the EXE.
            for name in self.list(folder, extension, limit) {
                names.insert(names.partition_point(|earlier| *earlier < name), name);
            }
        }
        names
    }
}
