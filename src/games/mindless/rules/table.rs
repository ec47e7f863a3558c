//! The part of a match that lies open to both players.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::settings::MAX_TRIES;
use super::{Cell, Cells, Cursor, Face, Faces, Kind, Omen, PeekCost, Settings, Spot};
use crate::engine::Seat;

/// Why every tile is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Look {
    Opening,
    Peek,
    /// The leg is over, and the tiles stay up.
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
    /// The first half of a shuffle, or of the deal for the second leg.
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
    /// Has peeked, and will miss a turn for it.
    pub owes_turn: bool,
    /// Has pressed `A` during the other's turn, which asks a computer to hurry.
    pub is_impatient: bool,
    /// Ticks for which a shared mouse still belongs to this player once the turn has passed.
    pub keeps_mouse: u8,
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
    /// From 1, in each leg.
    pub round: u16,
    /// From 1.
    pub leg: u8,
    /// The scores at the end of the first leg of two.
    pub half_time: Option<[i32; 2]>,
    /// Units of the opening look that are still to come after this one.
    pub looks_left: u8,
    /// This turn is the price of a peek.
    pub is_turn_missed: bool,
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
        Seat::BOTH.into_iter().find(|&seat| self.lead(seat) > 0)
    }

    /// Negative for the player who is behind.
    pub(crate) fn lead(&self, seat: Seat) -> i32 {
        self.players[seat].score.saturating_sub(self.players[seat.other()].score)
    }

    pub(crate) fn has_made_par(&self) -> bool {
        self.settings.solo && self.lead(self.settings.starter) >= 0
    }

    /// Who starts this leg.
    pub fn opener(&self) -> Seat {
        let Settings { starter, solo, .. } = self.settings;
        if self.leg == 1 || solo { starter } else { starter.other() }
    }

    pub fn is_last_leg(&self) -> bool {
        self.leg == self.settings.legs
    }

    pub fn is_last_round(&self) -> bool {
        self.settings.round_limit.map(u16::from) == Some(self.round)
    }

    /// What a peek would use up now. Someone with no next turn to give pays with this one.
    pub fn peek_cost(&self) -> PeekCost {
        let has_next_turn = !self.is_last_round() && !self.players[self.turn].owes_turn;
        match self.settings.peek_cost {
            PeekCost::NextTurn if !has_next_turn => PeekCost::Turn,
            cost => cost,
        }
    }

    /// Whose clicks a shared mouse makes. It changes hands only once it has been left alone, so a
    /// click too many belongs to the player whose turn is over.
    pub fn mouse_holder(&self) -> Seat {
        let waiting = self.turn.other();
        if self.players[waiting].keeps_mouse > 0 { waiting } else { self.turn }
    }

    /// How many ticks the phase lasts, if it is timed.
    pub fn phase_length(&self) -> Option<u8> {
        let tuning = &self.settings.tuning;
        Some(match self.phase {
            Phase::Choosing | Phase::Over => return None,
            Phase::Uncovering(_) | Phase::Covering => tuning.wipe,
            Phase::Looking(Look::Opening) => tuning.look,
            Phase::Looking(Look::Peek) => self.settings.peek_ticks(),
            Phase::Looking(Look::Last) if self.is_last_leg() => tuning.show,
            Phase::Looking(Look::Last) => tuning.interval,
            Phase::Drawing { .. } => tuning.draw,
            Phase::Handover if self.is_turn_missed => tuning.draw,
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
