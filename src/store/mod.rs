//! What is kept on disk: settings, records and replays. `docs/formats.md` gives the formats.

mod envelope;
mod ini;
pub(crate) mod lexer;
mod preferences;
mod records;
mod replay;
pub(crate) mod replay_folder;
pub(crate) mod safe_file;
mod track;

pub use envelope::{FileError, FormatError};
pub use ini::Ini;
pub use preferences::{Fields, Preferences, Section};
pub(crate) use records::load_either;
pub use records::{Contents, Record, Records, load_record, save_record};
pub use replay::Replay;
pub(crate) use track::Playhead;
pub use track::{Recorder, Track};
