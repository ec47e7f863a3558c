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

pub(super) const TEXT_EXTENSION: &str = "GDN";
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

/// A garden that can be played.
pub(crate) struct Loaded {
    pub garden: Garden,
    /// As messages call it.
    pub file: String,
    /// For the player, if the garden's name may not read as it was meant.
    pub note: Option<String>,
}

/// Reads a `*.MAP` file, or any other as text. A garden with no name takes that of its file.
pub fn load(disk: &mut dyn Disk, path: &str) -> Result<Garden, LoadError> {
    load_with_note(disk, path).map(|loaded| loaded.garden)
}

pub(crate) fn load_with_note(disk: &mut dyn Disk, path: &str) -> Result<Loaded, LoadError> {
    read(disk, path, path.into())
}

/// Every garden in the folder, in the order of the files' names, or why it cannot be played.
pub fn find_all(disk: &mut dyn Disk) -> Vec<Result<Garden, LoadError>> {
    each_in_folder(disk).map(|found| found.map(|loaded| loaded.garden)).collect()
}

/// Like [`find_all`], but reads each file only as it is reached: a hundred gardens fill 40 KB.
pub(crate) fn each_in_folder(
    disk: &mut dyn Disk,
) -> impl ExactSizeIterator<Item = Result<Loaded, LoadError>> {
    let folder = format!("{}{FOLDER}\\", disk.home());
    let mut names = disk.list_sorted(&folder, &[TEXT_EXTENSION, MAP_EXTENSION], MAX_FILES + 1);
    names.truncate(MAX_FILES + 1);
    names.into_iter().enumerate().map(move |(index, file)| {
        if index == MAX_FILES {
            let flaw = Flaw::of_file(format!("only {MAX_FILES} files are listed"));
            return Err(LoadError { file: FOLDER.into(), flaw });
        }
        read(disk, &format!("{folder}{file}"), file)
    })
}

/// Whether the editor could write a file of this name, as it cannot a `*.MAP`.
pub(crate) fn is_text_file(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, it)| it.eq_ignore_ascii_case(TEXT_EXTENSION))
}

/// Messages call the file `shown`.
fn read(disk: &mut dyn Disk, path: &str, shown: String) -> Result<Loaded, LoadError> {
    let file = path.rsplit(['\\', '/', ':']).next().unwrap_or(path);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let is_map = extension.eq_ignore_ascii_case(MAP_EXTENSION);
    let parse = if is_map { Garden::from_map_with_note } else { Garden::from_text_with_note };
    let bytes = disk.read(path, MAX_FILE_SIZE).map_err(|error| Flaw::of_file(error.to_string()));
    let located = |flaw| LoadError { file: shown.clone(), flaw };
    match bytes.and_then(|bytes| parse(&bytes)) {
        Ok((mut garden, note)) => {
            if garden.name.is_empty() {
                garden.set_name(stem);
            }
            let note = note.map(|flaw| located(flaw).to_string());
            Ok(Loaded { garden, file: shown, note })
        }
        Err(flaw) => Err(located(flaw)),
    }
}
