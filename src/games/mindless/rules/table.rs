//! The part of a match that lies open to both players.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::settings::MAX_TRIES;
use super::{Cell, Cells, Cursor, Face, Faces, Kind, Omen, Settings, Spot};
use crate::engine::Seat;

/// Why every tile is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Look {
    Opening,
    Peek,
    /// The match is decided, and the tiles stay up.
    Last,
}

/// Every phase but `Choosing` and `Over` lasts a set time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// The tiles arrive, face down.
    Dealing(Deal),
    Uncovering(Look),
    Looking(Look),
    Covering,
    /// A new bad image is being drawn, and a new good one too if `both`.
    Drawing {
        both: bool,
    },
    Handover,
    Choosing,
    TurningUp(Cell, Face),
    Showing(Cell, Face),
    TurningDown(Cell, Face),
    /// A hunter flies to its next image, or home when there is none.
    Hunting {
        omen: Omen,
        from: Cell,
        to: Option<Cell>,
    },
    /// The first half of a shuffle.
    Gathering,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Deal {
    First,
    Shuffled,
}

/// The good or the bad image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Image {
    pub kind: Kind,
    /// How many are still hidden.
    pub left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    pub score: i32,
    pub good_finds: u16,
    pub bad_finds: u16,
    pub peeks: u16,
    pub cursor: Cursor,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table {
    pub settings: Settings,
    /// The places that still hold a tile.
    pub tiles: Cells,
    /// Good, then bad. There are none until the opening look is over.
    pub images: Option<[Image; 2]>,
    pub players: [Player; 2],
    pub turn: Seat,
    pub tries_left: u8,
    /// Choices made while an earlier one was still playing out, oldest first.
    pub waiting: ArrayVec<Spot, MAX_TRIES>,
    /// From 1.
    pub round: u16,
    pub phase: Phase,
    /// Ticks since the phase began. It stays 0 in an untimed one.
    pub elapsed: u8,
}

impl Table {
    pub fn image(&self, omen: Omen) -> Option<Image> {
        self.images.map(|images| images[omen as usize])
    }

    /// Whether this is the good image, the bad one or neither.
    pub fn omen_of(&self, face: Face) -> Option<Omen> {
        let is = |omen| self.image(omen).is_some_and(|image| face == Face::Icon(image.kind));
        Omen::BOTH.into_iter().find(|&omen| is(omen))
    }

    /// Whoever has the higher score.
    pub fn leader(&self) -> Option<Seat> {
        let score = |seat: Seat| self.players[seat].score;
        Seat::BOTH.into_iter().find(|&seat| score(seat) > score(seat.other()))
    }

    /// How many ticks the phase lasts, if it is timed.
    pub fn phase_length(&self) -> Option<u8> {
        let tuning = &self.settings.tuning;
        Some(match self.phase {
            Phase::Choosing | Phase::Over => return None,
            Phase::Uncovering(_) | Phase::Covering => tuning.wipe,
            Phase::Looking(Look::Opening) => tuning.look,
            Phase::Looking(Look::Peek) => self.settings.peek_ticks(),
            Phase::Looking(Look::Last) => tuning.show,
            Phase::Drawing { .. } => tuning.draw,
            Phase::Handover => tuning.handover,
            Phase::TurningUp(..) | Phase::TurningDown(..) => tuning.flip,
            Phase::Showing(_, face @ Face::Icon(_)) if self.omen_of(face).is_none() => tuning.show,
            Phase::Showing(..) => tuning.find,
            Phase::Hunting { .. } => tuning.flight,
            Phase::Gathering | Phase::Dealing(_) => tuning.shuffle,
        })
    }
}

/// What a person at the screen can see, and all that the computer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight<'a> {
    /// Holds no face but that of a tile which is turned up.
    pub table: &'a Table,
    /// Given only while every tile lies face up.
    pub faces: Option<&'a Faces>,
}
