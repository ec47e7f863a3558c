//! The notes of the tunes.
//!
//! Themes are packed in albums, one for each game, and only one album is unpacked at a time. Jingles
//! are short and may be asked for in play, so they are never packed.

use alloc::vec::Vec;

use super::data::{ALBUMS, LONGEST_ALBUM, Note, Song, Stored};
use crate::engine::Unpacker;

#[derive(Default)]
pub struct Songbook {
    album: Option<u8>,
    /// Empty until the first theme.
    bytes: Vec<u8>,
}

/// What a [`Song`] plays.
pub struct Score<'a> {
    order: &'a [[u8; 2]],
    notes: &'a [[u8; 3]],
}

impl Songbook {
    /// Unpacks the song's album, unless that is done.
    pub fn score(&mut self, song: &Song) -> Score<'_> {
        let bytes = match song.stored {
            Stored::Plain(bytes) => bytes,
            Stored::InAlbum { album, start } => {
                if self.album.replace(album) != Some(album) {
                    self.bytes.resize(LONGEST_ALBUM, 0);
                    ALBUMS[usize::from(album)]
                        .with(|packed| Unpacker::default().unpack(packed, &mut self.bytes));
                }
                &self.bytes[start..]
            }
        };
        let (order, notes) = bytes.split_at(2 * song.order_length);
        Score { order: order.as_chunks().0, notes: notes.as_chunks().0 }
    }
}

impl Score<'_> {
    /// The order lists the note with which each voice starts the first bar, then the second, and
    /// so on.
    pub fn first_note(&self, place_in_order: usize) -> usize {
        u16::from_le_bytes(self.order[place_in_order]).into()
    }

    pub fn note(&self, index: usize) -> Note {
        let [key, steps, instrument] = self.notes[index];
        Note { key, steps, instrument }
    }
}
