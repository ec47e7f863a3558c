//! A whole match in a file: how it was set up, every tick's controls, and how it must end.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, FileError, FormatError};
use super::safe_file::{self, DRAFT, SPARE};
use crate::engine::{Setup, Ticks};
use crate::platform::{Disk, DiskError};

const ENVELOPE: Envelope = Envelope { signature: b"TWOUPREP", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub setup: Setup,
    pub ticks: Ticks,
    /// Of the final state.
    pub checksum: u32,
    /// For [`super::Track`]. In the file it follows the other fields, with no length before it.
    #[serde(skip)]
    pub track: Vec<u8>,
}

impl Replay {
    pub const EXTENSION: &'static str = "REP";
    pub const MAX_BYTES: usize = 64 * 1024;

    pub const MAX_LISTED: usize = 300;

    pub fn names_beside_exe(disk: &mut dyn Disk) -> Vec<String> {
        let home = disk.beside_exe("");
        disk.list_sorted(&home, &[Self::EXTENSION], Self::MAX_LISTED)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, DiskError> {
        ENVELOPE.seal(&[&postcard::to_allocvec(self).unwrap_or_default(), &self.track])
    }

    /// The track stays in the file's own memory: a small heap has no room for two.
    pub fn from_bytes(mut file: Vec<u8>) -> Result<Self, FormatError> {
        let fields = postcard::take_from_bytes::<Self>(ENVELOPE.open(&file)?);
        let (replay, track) = fields.map_err(|_| FormatError::Damaged)?;
        let (length, end) = (track.len(), file.len() - size_of::<u32>());
        file.copy_within(end - length..end, 0);
        file.truncate(length);
        Ok(Self { track: file, ..replay })
    }

    pub fn load(disk: &mut dyn Disk, path: &str) -> Result<Self, FileError> {
        let file = safe_file::read(disk, path, Self::MAX_BYTES).map_err(FileError::Disk)?;
        Self::from_bytes(file).map_err(FileError::Format)
    }

    pub fn save(&self, disk: &mut dyn Disk, path: &str) -> Result<(), DiskError> {
        safe_file::replace(disk, path, &self.to_bytes()?)
    }

    /// For `/RECORD`: why a save to `path` would fail, or would destroy anything but a replay that
    /// may be written to.
    pub(crate) fn check_place(disk: &mut dyn Disk, path: &str) -> Result<(), String> {
        let unsaved = |error| format!("{path} not saved: {error}");
        let [draft, spare] = [DRAFT, SPARE].map(|mark| safe_file::sibling(path, mark));
        for file in [path, &spare, &draft] {
            let is_replay = match disk.read(file, Self::MAX_BYTES) {
                Err(DiskError::NotFound) => continue,
                Err(DiskError::TooLarge { .. }) => false,
                Err(error) => return Err(unsaved(error)),
                // A power cut can leave a draft of any length.
                Ok(bytes) if file == draft && ENVELOPE.signature.starts_with(&bytes) => true,
                Ok(bytes) => bytes.starts_with(ENVELOPE.signature),
            };
            if !is_replay {
                return Err(format!("{file} is not a replay, so /RECORD will not replace it"));
            }
            if disk.is_read_only(file) {
                return Err(format!("{file} is read-only, so /RECORD will not replace it"));
            }
        }
        disk.write(&draft, &[]).and_then(|()| disk.remove(&draft)).map_err(unsaved)
    }

    /// Checks again, since the name may have gone to another file since the start.
    pub(crate) fn record_to(&self, disk: &mut dyn Disk, path: &str) -> Result<(), String> {
        Self::check_place(disk, path)?;
        self.save(disk, path).map_err(|error| format!("{path} not saved: {error}"))
    }

    /// Never over another file, which a listing may have missed.
    pub fn save_as_new(&self, disk: &mut dyn Disk, path: &str) -> Result<(), DiskError> {
        if safe_file::exists(disk, path)? { Err(DiskError::Denied) } else { self.save(disk, path) }
    }
}
