//! Both seats' controls, tick by tick, in a few bytes a second.

mod coder;
mod habits;
mod plain;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::ops::Range;

use coder::{Mark, Reader, Writer};
use habits::Habits;
use plain::Plain;

use crate::engine::{Controls, Seat};

/// Begins a packed track. In a plain one this byte can only come last.
const PACKED: u8 = 0;
/// The rest of a packed track's heading. The result is text, filled up with zeros.
const TICKS: Range<usize> = 1..5;
const RESULT: Range<usize> = 5..29;

pub(super) fn is_packed(track: &[u8]) -> bool {
    track.len() >= RESULT.end && track[0] == PACKED
}

/// As the result line gives it, if the track says.
pub(super) fn result(track: &[u8]) -> Option<&str> {
    let text = str::from_utf8(track.get(RESULT).filter(|_| is_packed(track))?).ok()?;
    Some(text.trim_end_matches('\0')).filter(|text| !text.is_empty())
}

/// Takes all its memory at the start, so that recording never allocates during play.
pub struct Recorder {
    writer: Writer,
    habits: [Habits; 2],
    ticks: u32,
}

impl Default for Recorder {
    fn default() -> Self {
        let mut bytes = Vec::new();
        if bytes.try_reserve_exact(Self::MAX_BYTES).is_err() || !has_room_for_a_view() {
            drop(bytes);
            bytes = Vec::with_capacity(Self::LEAST_BYTES);
        }
        Self::within(bytes)
    }
}

/// A match's view and saved states are allocated after its recorder.
fn has_room_for_a_view() -> bool {
    const LARGEST_VIEW: usize = 48 * 1024;
    let mut trial = Vec::<u8>::new();
    // The compiler may take an allocation that is never used to have succeeded.
    core::hint::black_box(&mut trial).try_reserve_exact(LARGEST_VIEW).is_ok()
        && core::hint::black_box(trial).capacity() > 0
}

impl Recorder {
    pub const MAX_BYTES: usize = 62 * 1024;
    /// What it makes do with in a heap that is nearly full.
    const LEAST_BYTES: usize = 16 * 1024;

    fn within(mut bytes: Vec<u8>) -> Self {
        bytes.clear();
        bytes.resize(RESULT.end, 0);
        bytes[0] = PACKED;
        Self { writer: Writer::after(bytes), habits: [Habits::UNKNOWN; 2], ticks: 0 }
    }

    /// In the same memory: a small heap has no room for two.
    pub(crate) fn restart(&mut self) {
        *self = Self::within(core::mem::take(&mut self.writer.bytes));
    }

    pub fn push(&mut self, controls: [Controls; 2]) {
        for seat in Seat::BOTH {
            self.habits[seat].code(&mut self.writer, controls[seat]);
        }
        self.ticks = self.ticks.saturating_add(1);
    }

    /// `None` if the match did not fit.
    pub fn finish(self) -> Option<Vec<u8>> {
        self.finish_with("")
    }

    /// Notes the match's `result` too, so that a list need not play it to know.
    pub(crate) fn finish_with(self, result: &str) -> Option<Vec<u8>> {
        let mut track = self.writer.finish()?;
        track[TICKS].copy_from_slice(&self.ticks.to_le_bytes());
        if let Some(room) = track[RESULT].get_mut(..result.len()) {
            room.copy_from_slice(result.as_bytes());
        }
        track.shrink_to_fit();
        Some(track)
    }
}

/// A place in a track. A copy of it carries on from the same tick.
#[derive(Clone)]
pub(crate) struct Playhead {
    /// Only for a track of format 1.
    plain: Option<Plain>,
    mark: Mark,
    habits: [Habits; 2],
    ticks_left: u32,
}

impl Playhead {
    pub fn at_start(track: &[u8]) -> Self {
        let ticks = track.get(TICKS).and_then(<[u8]>::first_chunk).copied();
        Self {
            plain: (!is_packed(track)).then(Plain::default),
            mark: Mark::new(track, RESULT.end),
            habits: [Habits::UNKNOWN; 2],
            ticks_left: u32::from_le_bytes(ticks.unwrap_or_default()),
        }
    }

    /// `track` is the one that it started on.
    pub fn next(&mut self, track: &[u8]) -> Option<[Controls; 2]> {
        if let Some(plain) = &mut self.plain {
            return plain.next(track);
        }
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        let mut reader = Reader { bytes: track, mark: &mut self.mark };
        let controls = self.habits.each_mut().map(|it| it.code(&mut reader, Controls::IDLE));
        (!reader.is_cut_short()).then_some(controls)
    }
}

/// Plays a recording back. One that is cut short ends early.
pub struct Track<'a> {
    bytes: &'a [u8],
    head: Playhead,
}

impl<'a> Track<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, head: Playhead::at_start(bytes) }
    }
}

impl Iterator for Track<'_> {
    type Item = [Controls; 2];

    fn next(&mut self) -> Option<Self::Item> {
        self.head.next(self.bytes)
    }
}
