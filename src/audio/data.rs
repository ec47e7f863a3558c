//! The tables that the build compiles from `assets/sound/`.
//!
//! A *key* counts semitones from C0. A *level* counts steps of 0.75 dB down from the loudest.

/// In place of a key: silence.
pub const REST: u8 = 0xFF;
/// In place of a key: the note before goes on.
pub const TIE: u8 = 0xFE;

/// Half of an instrument, as the chip's registers take it.
pub struct Operator {
    pub character: u8,
    pub level: u8,
    pub attack_decay: u8,
    pub sustain_release: u8,
    pub wave: u8,
}

pub struct Instrument {
    pub feedback: u8,
    pub modulator: Operator,
    pub carrier: Operator,
}

/// One note of an effect, which slides from one key to another.
pub struct Tone {
    pub instrument: u8,
    pub from: u8,
    pub to: u8,
    pub ticks: u8,
}

pub struct Script {
    pub priority: u8,
    pub level: u8,
    pub tones: &'static [Tone],
}

#[derive(Clone, Copy)]
pub struct Note {
    pub key: u8,
    pub steps: u8,
    pub instrument: u8,
}

pub struct Song {
    /// The lengths of even and odd steps, which differ in a tune that swings.
    pub step_ticks: [u8; 2],
    pub bar_steps: u8,
    /// One for each voice.
    pub levels: &'static [u8],
    /// How many entries its order has: one for each voice in each bar.
    pub order_length: usize,
    /// Where in the order to go on from its end. A jingle just ends.
    pub loop_to: Option<usize>,
    pub stored: Stored,
}

/// Where a song's bytes are: two for each entry of its order, then three for each note.
pub enum Stored {
    Plain(&'static [u8]),
    InAlbum { album: u8, start: usize },
}

include!(concat!(env!("OUT_DIR"), "/sound.rs"));
