//! The replays in this folder, with the lines in `RESULTS.TXT` that they must end on.

use std::fs;
use std::path::Path;

pub struct Entry {
    pub name: String,
    pub file: Vec<u8>,
    pub line: String,
}

pub fn replays() -> Vec<Entry> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let entry = |text: &str| {
        let (name, line) = text.split_once(' ').expect("a file name, then its line");
        Entry {
            name: name.into(),
            file: fs::read(folder.join(name)).expect(name),
            line: line.into(),
        }
    };
    include_str!("RESULTS.TXT").lines().map(entry).collect()
}
