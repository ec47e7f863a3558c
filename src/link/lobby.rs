//! Agreeing on a match. The host numbers each offer; the guest fetches it; it starts when both
//! are ready. Each side follows the other's latest [`Stage`], so a lost packet only costs time.

use alloc::vec::Vec;

use super::packet::{MAX_PIECE, Piece, Stage};
use crate::engine::Seat;

/// The longest description of a match.
pub const MAX_OFFER: usize = 2048;

pub struct Lobby {
    seat: Seat,
    number: u16,
    offer: Vec<u8>,
    stage: Stage,
    their_number: u16,
    their_stage: Stage,
}

impl Lobby {
    pub(super) fn new(seat: Seat) -> Self {
        let (stage, their_stage) = (Stage::Idle, Stage::Idle);
        Self { seat, number: 0, offer: Vec::new(), stage, their_number: 0, their_stage }
    }

    /// The host has seat one.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn is_host(&self) -> bool {
        self.seat == Seat::One
    }

    /// Changes with each offer.
    pub fn number(&self) -> u16 {
        self.number
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// How far the other PC has got with the same offer.
    pub fn their_stage(&self) -> Stage {
        if self.their_number == self.number { self.their_stage } else { Stage::Idle }
    }

    /// The match on offer or in play, once all of it is here. The guest must check it.
    pub fn offer(&self) -> Option<&[u8]> {
        let whole = matches!(self.stage, Stage::Deciding | Stage::Ready) || self.is_playing();
        whole.then_some(&self.offer)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Paused)
    }

    /// Whether the other PC is no longer in the match that this one is playing.
    pub fn is_deserted(&self) -> bool {
        self.is_playing() && matches!(self.their_stage(), Stage::Idle | Stage::Gone(_))
    }

    /// The host replaces the offer. Returns false if it is empty or over [`MAX_OFFER`].
    #[must_use]
    pub fn propose(&mut self, offer: Vec<u8>) -> bool {
        let fits = (1..=MAX_OFFER).contains(&offer.len());
        if fits {
            self.number = self.number.wrapping_add(1);
            self.offer = offer;
            self.stage = Stage::Deciding;
        }
        fits
    }

    pub fn confirm(&mut self) {
        if self.stage == Stage::Deciding {
            self.stage = Stage::Ready;
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        if self.is_playing() {
            self.stage = if paused { Stage::Paused } else { Stage::Playing };
        }
    }

    /// Takes back the offer, or leaves the match.
    pub fn withdraw(&mut self) {
        self.stage = Stage::Idle;
    }

    pub(super) fn hear(&mut self, number: u16, stage: Stage) {
        (self.their_number, self.their_stage) = (number, stage);
    }

    /// Answers the other PC's latest stage. Returns true if that starts the match.
    pub(super) fn follow(&mut self) -> bool {
        if self.is_playing() {
            return false;
        }
        let new_offer = self.their_number != self.number;
        self.stage = match (self.is_host(), self.stage, self.their_stage) {
            (true, Stage::Ready, Stage::Ready) if !new_offer => Stage::Playing,
            (false, Stage::Ready, Stage::Playing | Stage::Paused) if !new_offer => Stage::Playing,
            (false, _, Stage::Deciding | Stage::Ready) if new_offer => {
                self.number = self.their_number;
                self.offer.clear();
                Stage::Fetching(0)
            }
            (false, _, Stage::Idle) => Stage::Idle,
            (_, stage, _) => stage,
        };
        self.is_playing()
    }

    /// The piece that the guest is waiting for.
    pub(super) fn wanted_piece(&self) -> Option<Piece<'_>> {
        let Stage::Fetching(at) = self.their_stage() else { return None };
        let offer = self.offer().filter(|_| self.is_host())?;
        let bytes = offer.get(at.into()..)?.chunks(MAX_PIECE).next()?;
        Some(Piece { offer: self.number, total: offer.len() as u16, at, bytes })
    }

    pub(super) fn take_piece(&mut self, piece: Piece) {
        let (end, total) = (usize::from(piece.at) + piece.bytes.len(), usize::from(piece.total));
        let wanted = piece.offer == self.number && self.stage == Stage::Fetching(piece.at);
        if wanted && end <= total && total <= MAX_OFFER {
            self.offer.extend_from_slice(piece.bytes);
            self.stage = if end == total { Stage::Deciding } else { Stage::Fetching(end as u16) };
        }
    }
}
