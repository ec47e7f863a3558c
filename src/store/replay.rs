//! A whole match in a file: how it was set up, every tick's controls, and how it must end.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, FileError, FormatError};
use super::safe_file::{self, DRAFT, SPARE};
use super::track;
use crate::engine::{Setup, Ticks, encode};
use crate::platform::{Disk, DiskError};

const ENVELOPE: Envelope = Envelope { signature: b"TWOUPREP", version: 2 };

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
        Ok(self.envelope().wrap(&encode(self), &self.track, |file| file.concat()))
    }

    /// The formats differ only in their tracks.
    fn envelope(&self) -> Envelope {
        if track::is_packed(&self.track) { ENVELOPE } else { Envelope { version: 1, ..ENVELOPE } }
    }

    /// As the result line gives it. Format 1 does not hold it.
    pub(crate) fn result(&self) -> Option<&str> {
        track::result(&self.track)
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
        let write = |file: &[&[u8]]| safe_file::replace_by_parts(disk, path, file);
        self.envelope().wrap(&encode(self), &self.track, write)
    }

    /// For `/RECORD`, before the match: why [`Self::record_to`] would fail.
    pub(crate) fn check_place(disk: &mut dyn Disk, path: &str) -> Result<(), String> {
        check_replaceable(disk, path)?;
        let draft = safe_file::sibling(path, DRAFT);
        disk.write(&draft, &[]).and_then(|()| disk.remove(&draft)).map_err(unsaved(path))
    }

    /// Replaces nothing but a replay that may be written to.
    pub(crate) fn record_to(&self, disk: &mut dyn Disk, path: &str) -> Result<(), String> {
        check_replaceable(disk, path)?;
        self.save(disk, path).map_err(unsaved(path))
    }

    /// Never over another file, which a listing may have missed.
    pub fn save_as_new(&self, disk: &mut dyn Disk, path: &str) -> Result<(), DiskError> {
        if safe_file::exists(disk, path)? { Err(DiskError::Denied) } else { self.save(disk, path) }
    }
}

fn unsaved(path: &str) -> impl Fn(DiskError) -> String {
    move |error| format!("{path} not saved: {error}")
}

/// Looks at every name that a save uses.
fn check_replaceable(disk: &mut dyn Disk, path: &str) -> Result<(), String> {
    let [draft, spare] = [DRAFT, SPARE].map(|mark| safe_file::sibling(path, mark));
    for file in [path, &spare, &draft] {
        let start = match disk.read_start(file, ENVELOPE.signature.len()) {
            Err(DiskError::NotFound) => continue,
            found => found.map_err(unsaved(path))?,
        };
        // A power cut can leave a draft of any length.
        if start != ENVELOPE.signature && !(file == draft && ENVELOPE.signature.starts_with(&start))
        {
            return Err(format!("{file} is not a replay, so it is not replaced"));
        }
        if disk.is_read_only(file) {
            return Err(format!("{file} is read-only, so it is not replaced"));
        }
    }
    Ok(())
}
