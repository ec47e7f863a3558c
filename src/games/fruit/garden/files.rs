//! Players' own gardens on the disk.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{Flaw, Garden};
use crate::platform::Disk;

/// Beside the EXE.
pub const FOLDER: &str = "GARDENS";
pub const MAX_FILE_SIZE: usize = 16 * 1024;
/// The most files that are read from the folder.
pub const MAX_FILES: usize = 100;

const TEXT_EXTENSION: &str = "GDN";
const MAP_EXTENSION: &str = "MAP";

/// Shown as `MAZE.GDN line 7: row has 19 tiles, needs 20`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    pub file: String,
    pub flaw: Flaw,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, flaw: Flaw { line, cause } } = self;
        match line {
            Some(line) => write!(f, "{file} line {line}: {cause}"),
            None => write!(f, "{file}: {cause}"),
        }
    }
}

/// Reads a `*.MAP` file, or any other as text. A garden with no name takes that of its file.
pub fn load(disk: &mut dyn Disk, path: &str) -> Result<Garden, LoadError> {
    read(disk, path).map_err(|flaw| LoadError { file: path.into(), flaw })
}

/// Every garden in the folder, in the order of the files' names, or why it cannot be played.
pub fn find_all(disk: &mut dyn Disk) -> Vec<Result<Garden, LoadError>> {
    let folder = format!("{}{FOLDER}\\", disk.home());
    let names = disk.list_sorted(&folder, &[TEXT_EXTENSION, MAP_EXTENSION], MAX_FILES + 1);
    let is_overfull = names.len() > MAX_FILES;
    let mut found = Vec::with_capacity(names.len());
    for file in names.into_iter().take(MAX_FILES) {
        found.push(read(disk, &format!("{folder}{file}")).map_err(|flaw| LoadError { file, flaw }));
    }
    if is_overfull {
        let flaw = Flaw::of_file(format!("only {MAX_FILES} files are listed"));
        found.push(Err(LoadError { file: FOLDER.into(), flaw }));
    }
    found
}

fn read(disk: &mut dyn Disk, path: &str) -> Result<Garden, Flaw> {
    let bytes = disk.read(path, MAX_FILE_SIZE).map_err(|error| Flaw::of_file(error.to_string()))?;
    let file = path.rsplit(['\\', '/', ':']).next().unwrap_or(path);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let is_map = extension.eq_ignore_ascii_case(MAP_EXTENSION);
    let mut garden = if is_map { Garden::from_map(&bytes) } else { Garden::from_text(&bytes) }?;
    if garden.name.is_empty() {
        garden.set_name(stem);
    }
    Ok(garden)
}
