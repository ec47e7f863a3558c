//! Files as each release stored them, which every later one must open. `docs/formats.md` gives the
//! layout.

// The host tests, the emulator tests and the recorder each use a part.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};

/// Lists a folder's files, each with what it must give.
pub const RESULTS: &str = "RESULTS.TXT";
/// Marks the folder of a version that may still change.
pub const UNRELEASED: &str = "UNRELEASED";

pub struct Entry {
    pub name: String,
    pub file: Vec<u8>,
    pub line: String,
}

pub fn path(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus").join(folder)
}

/// One ordinary replay of each game, for tests to which any will do.
pub fn replays() -> Vec<Entry> {
    listed_in(&path(""))
}

/// The entries of a folder such as `replays` or `saves/fruit`, and of all below it. Each is named
/// by its path from there.
pub fn all(folder: &str) -> Vec<Entry> {
    let mut entries = listed_in(&path(folder));
    let children = fs::read_dir(path(folder)).expect(folder).map(|child| child.unwrap().path());
    let mut children: Vec<_> = children.filter(|child| child.is_dir()).collect();
    children.sort();
    for child in children {
        let child = child.file_name().unwrap().to_string_lossy();
        let rename = |entry: Entry| Entry { name: format!("{child}/{}", entry.name), ..entry };
        entries.extend(all(&format!("{folder}/{child}")).into_iter().map(rename));
    }
    entries
}

fn listed_in(folder: &Path) -> Vec<Entry> {
    let entry = |text: &str| {
        let (name, line) = text.split_once(' ').expect("a file name, then its line");
        Entry {
            name: name.into(),
            file: fs::read(folder.join(name)).expect(name),
            line: line.into(),
        }
    };
    if !folder.join(RESULTS).exists() {
        return Vec::new();
    }
    fs::read_to_string(folder.join(RESULTS)).unwrap().lines().map(entry).collect()
}
