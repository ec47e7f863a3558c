//! A disk in memory that can fill up, be write-protected or lose its power.

use std::collections::{BTreeMap, BTreeSet};
use std::format;
use std::string::String;
use std::vec::Vec;

use super::memory::Owner;
use crate::platform::{Disk, DiskError, FileTime};

/// The EXE's folder, which is also the current one.
const HOME: &str = "C:\\GAME\\";
const POWER_CUT: DiskError = DiskError::Other(0);
/// Noon on 5 March 1993.
const FIRST_TIME: FileTime = FileTime(13 << 25 | 3 << 21 | 5 << 16 | 12 << 11);

#[derive(Clone)]
pub struct Drive {
    /// By full upper-case path.
    pub files: BTreeMap<String, Vec<u8>>,
    pub capacity: usize,
    pub is_write_protected: bool,
    /// Clear it for an open drive door.
    pub is_ready: bool,
    /// How many more bytes, or changes to a folder, reach the disk.
    pub power_left: Option<usize>,
    /// By full upper-case path, as are the times.
    pub read_only: BTreeSet<String>,
    pub times: BTreeMap<String, FileTime>,
    /// The time of the next file. It goes up with each.
    pub clock: FileTime,
}

impl Default for Drive {
    fn default() -> Self {
        let files = BTreeMap::new();
        Self {
            files,
            capacity: usize::MAX,
            is_write_protected: false,
            is_ready: true,
            power_left: None,
            read_only: BTreeSet::new(),
            times: BTreeMap::new(),
            clock: FIRST_TIME,
        }
    }
}

impl Drive {
    pub fn put(&mut self, path: &str, bytes: &[u8]) {
        let _owner = Owner::hardware();
        self.files.insert(full_path(path), bytes.to_vec());
        self.times.insert(full_path(path), self.clock);
        self.clock.0 += 1;
    }

    pub fn make_read_only(&mut self, path: &str) {
        self.read_only.insert(full_path(path));
    }

    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(&full_path(path)).map(Vec::as_slice)
    }

    /// Returns how many of the steps there was power for.
    fn spend(&mut self, steps: usize) -> usize {
        let Some(left) = &mut self.power_left else { return steps };
        let done = steps.min(*left);
        *left -= done;
        done
    }

    fn change_folder(&mut self) -> Result<(), DiskError> {
        if self.is_write_protected {
            return Err(DiskError::Denied);
        }
        if self.spend(1) == 1 { Ok(()) } else { Err(POWER_CUT) }
    }
}

fn full_path(path: &str) -> String {
    let path = path.to_uppercase().replace('/', "\\");
    if path.contains(':') { path } else { format!("{HOME}{path}") }
}

impl Disk for Drive {
    fn home(&self) -> &str {
        HOME
    }

    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, DiskError> {
        if !self.is_ready {
            return Err(DiskError::NotReady);
        }
        let bytes = self.file(path).ok_or(DiskError::NotFound)?;
        if bytes.len() > limit { Err(DiskError::TooLarge { limit }) } else { Ok(bytes.to_vec()) }
    }

    fn read_start(&mut self, path: &str, count: usize) -> Result<Vec<u8>, DiskError> {
        match self.read(path, count) {
            Err(DiskError::TooLarge { .. }) => Ok(self.files[&full_path(path)][..count].to_vec()),
            found => found,
        }
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), DiskError> {
        self.write_parts(path, &[bytes])
    }

    fn write_parts(&mut self, path: &str, parts: &[&[u8]]) -> Result<(), DiskError> {
        if self.is_read_only(path) {
            return Err(DiskError::Denied);
        }
        self.change_folder()?;
        self.put(path, &[]);
        let _owner = Owner::hardware();
        let bytes = parts.concat();
        let room = self.capacity.saturating_sub(self.files.values().map(Vec::len).sum());
        let written = self.spend(bytes.len().min(room));
        self.put(path, &bytes[..written]);
        match written {
            _ if written == bytes.len() => Ok(()),
            _ if written == room => Err(DiskError::Full),
            _ => Err(POWER_CUT),
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), DiskError> {
        let _owner = Owner::hardware();
        let bytes = self.read(from, usize::MAX)?;
        if self.file(to).is_some() {
            return Err(DiskError::Denied);
        }
        let was_read_only = self.is_read_only(from);
        self.remove(from)?;
        self.files.insert(full_path(to), bytes);
        self.read_only.extend(was_read_only.then(|| full_path(to)));
        let time = self.times.remove(&full_path(from)).unwrap_or_default();
        self.times.insert(full_path(to), time);
        Ok(())
    }

    fn remove(&mut self, path: &str) -> Result<(), DiskError> {
        self.file(path).ok_or(DiskError::NotFound)?;
        self.change_folder()?;
        self.files.remove(&full_path(path));
        self.read_only.remove(&full_path(path));
        Ok(())
    }

    fn list(&mut self, folder: &str, extension: &str, limit: usize) -> Vec<String> {
        let (folder, ending) = (full_path(folder), format!(".{}", extension.to_uppercase()));
        // Backwards, since DOS promises no order.
        let names = self.files.keys().rev().filter_map(|path| path.strip_prefix(&folder));
        let names = names.filter(|name| name.ends_with(&ending) && !name.contains('\\'));
        names.take(limit).map(String::from).collect()
    }

    fn visit(&mut self, folder: &str, extension: &str, each: &mut dyn FnMut(String, FileTime)) {
        for name in self.list(folder, extension, usize::MAX) {
            let time = self.times.get(&full_path(&format!("{folder}{name}")));
            each(name, time.copied().unwrap_or_default());
        }
    }

    fn is_read_only(&mut self, path: &str) -> bool {
        self.read_only.contains(&full_path(path))
    }
}
