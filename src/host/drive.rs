//! A disk in memory that can fill up, be write-protected or lose its power.

use std::collections::BTreeMap;
use std::format;
use std::string::String;
use std::vec::Vec;

use crate::platform::{Disk, DiskError};

/// The EXE's folder, which is also the current one.
const HOME: &str = "C:\\GAME\\";
const POWER_CUT: DiskError = DiskError::Other(0);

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
        }
    }
}

impl Drive {
    pub fn put(&mut self, path: &str, bytes: &[u8]) {
        self.files.insert(full_path(path), bytes.to_vec());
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

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), DiskError> {
        self.change_folder()?;
        self.put(path, &[]);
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
        let bytes = self.read(from, usize::MAX)?;
        if self.file(to).is_some() {
            return Err(DiskError::Denied);
        }
        self.remove(from)?;
        self.put(to, &bytes);
        Ok(())
    }

    fn remove(&mut self, path: &str) -> Result<(), DiskError> {
        self.file(path).ok_or(DiskError::NotFound)?;
        self.change_folder()?;
        self.files.remove(&full_path(path));
        Ok(())
    }

    fn list(&mut self, folder: &str, extension: &str, limit: usize) -> Vec<String> {
        let (folder, ending) = (full_path(folder), format!(".{}", extension.to_uppercase()));
        // Backwards, since DOS promises no order.
        let names = self.files.keys().rev().filter_map(|path| path.strip_prefix(&folder));
        let names = names.filter(|name| name.ends_with(&ending) && !name.contains('\\'));
        names.take(limit).map(String::from).collect()
    }
}
