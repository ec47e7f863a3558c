//! Steps through a tune.
//!
//! Each step has two moments. Shortly before it, notes that end are let go, which parts repeated
//! notes and takes a third of the chip's writes off the beat. On it, the new notes are struck.

use super::data::{Note, REST, SONGS, Song, TIE, Tune};
use super::songbook::{Score, Songbook};
use super::voices::{MUSIC, Pitch, Voices};

const GAP_TICKS: u8 = 2;
/// Time for the chip to take six instruments, so that the first chord sounds as one.
const LEAD_IN_TICKS: u8 = 5;
/// A hurried step is shorter by one part in this many.
const HURRY: u8 = 5;

#[derive(Clone, Copy, Default)]
struct Track {
    /// An index into the song's notes.
    next: usize,
    steps_left: u8,
    due: Option<Note>,
}

pub struct Sequencer {
    pub tune: Tune,
    song: &'static Song,
    tracks: [Track; MUSIC.end],
    /// Where the next bar is in the order list.
    next_bar: usize,
    steps_left_in_bar: u8,
    ticks_to_step: u8,
    odd_step: bool,
}

impl Sequencer {
    pub fn start(tune: Tune, book: &mut Songbook, voices: &mut Voices, level: u8) -> Self {
        let song = &SONGS[tune as usize];
        let score = book.score(song);
        for (index, own_level) in song.levels.iter().enumerate() {
            let voice = voices.edit(index);
            voice.instrument = score.note(score.first_note(index)).instrument;
            voice.level = own_level + level;
        }
        Self {
            tune,
            song,
            tracks: Default::default(),
            next_bar: 0,
            steps_left_in_bar: 0,
            ticks_to_step: LEAD_IN_TICKS,
            odd_step: false,
        }
    }

    pub fn is_jingle(&self) -> bool {
        self.song.loop_to.is_none()
    }

    /// With no `level` the tune goes on unheard. Returns `false` once a jingle is over.
    pub fn tick(
        &mut self,
        book: &mut Songbook,
        voices: &mut Voices,
        level: Option<u8>,
        hurry: bool,
    ) -> bool {
        self.ticks_to_step -= 1;
        if self.ticks_to_step == GAP_TICKS {
            return self.prepare_step(&book.score(self.song), voices);
        }
        if self.ticks_to_step == 0 {
            self.strike(voices, level);
            let ticks = self.song.step_ticks[usize::from(self.odd_step)];
            let saved = if hurry && !self.is_jingle() { (ticks + HURRY / 2) / HURRY } else { 0 };
            self.ticks_to_step = ticks - saved;
            self.odd_step = !self.odd_step;
        }
        true
    }

    fn prepare_step(&mut self, score: &Score, voices: &mut Voices) -> bool {
        if self.steps_left_in_bar == 0 && !self.begin_bar(score) {
            return false;
        }
        self.steps_left_in_bar -= 1;
        for (voice, track) in self.tracks[..self.song.levels.len()].iter_mut().enumerate() {
            if track.steps_left == 0 {
                let note = score.note(track.next);
                track.next += 1;
                track.steps_left = note.steps;
                if note.key != TIE {
                    voices.release(voice);
                    track.due = (note.key != REST).then_some(note);
                }
            }
            track.steps_left -= 1;
        }
        true
    }

    fn begin_bar(&mut self, score: &Score) -> bool {
        if self.next_bar == self.song.order_length {
            let Some(bar) = self.song.loop_to else { return false };
            self.next_bar = bar;
        }
        for track in &mut self.tracks[..self.song.levels.len()] {
            track.next = score.first_note(self.next_bar);
            self.next_bar += 1;
        }
        self.steps_left_in_bar = self.song.bar_steps;
        true
    }

    fn strike(&mut self, voices: &mut Voices, level: Option<u8>) {
        for (voice, (track, own_level)) in self.tracks.iter_mut().zip(self.song.levels).enumerate()
        {
            if let (Some(note), Some(level)) = (track.due.take(), level) {
                voices.strike(voice, note.instrument, own_level + level, Pitch::of_key(note.key));
            }
        }
    }
}
