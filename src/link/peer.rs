//! Keeping in touch with the partner: the lobby, the session, the round trip and the time limit.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::lobby::Lobby;
use super::packet::{Call, Caller, Farewell, Message, Nonce, Packet, Stage, Status};
use super::session::{MIN_DELAY, Session, delay_for};
use super::transport::Address;
use super::{Fault, Millis, Outbox};
use crate::engine::{Name, Seat, Ticks};

/// How long the partner may be silent before the link is given up.
pub const SILENCE_LIMIT: Millis = 10_000;

const FAINT_AFTER: Millis = 1_500;

const STATUS_INTERVAL: Millis = 200;

/// A farewell is repeated for this long, since nobody stays to hear it acknowledged.
const FAREWELL_TIME: Millis = 400;
const FAREWELL_INTERVAL: Millis = 40;

pub struct Peer {
    pub lobby: Lobby,
    /// With the number of its offer. It outlives the match, because the partner may still need
    /// its last check.
    session: Option<(u16, Box<Session>)>,
    address: Address,
    names: [Name; 2],
    our_nonce: Nonce,
    their_nonce: Nonce,
    now: Millis,
    heard_at: Millis,
    /// Their newest status, and when it came.
    theirs: Option<(Status, Millis)>,
    ours: Option<Status>,
    round_trip: Option<Millis>,
    next_inputs: Millis,
    piece_is_due: bool,
    note: Vec<u8>,
    next_note: Millis,
    /// With the time at which they sent it.
    their_note: (Millis, Vec<u8>),
    /// The last third PC that called, and what to tell it.
    intruder: Option<(Address, Option<Nonce>)>,
    farewell: Option<(Farewell, Millis)>,
}

impl Peer {
    pub(super) fn new(
        seat: Seat,
        us: &Caller,
        address: Address,
        them: &Caller,
        now: Millis,
    ) -> Self {
        Self {
            lobby: Lobby::new(seat),
            session: None,
            address,
            names: Seat::BOTH.map(|any| if any == seat { us.name } else { them.name }),
            our_nonce: us.nonce,
            their_nonce: them.nonce,
            now,
            heard_at: now,
            theirs: None,
            ours: None,
            round_trip: None,
            next_inputs: now,
            piece_is_due: false,
            note: Vec::new(),
            next_note: now,
            their_note: Default::default(),
            intruder: None,
            farewell: None,
        }
    }

    /// Empty if that player has given none.
    pub fn name_of(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    /// A few bytes for the partner, which are repeated between matches until they are replaced.
    pub(crate) fn set_note(&mut self, note: Vec<u8>) {
        (self.note, self.next_note) = (note, self.now + 1);
    }

    pub(crate) fn note(&self) -> &[u8] {
        &self.note
    }

    /// Empty until one has come.
    pub(crate) fn their_note(&self) -> &[u8] {
        &self.their_note.1
    }

    /// A running average. It includes the wait for a frame at each end.
    pub fn round_trip(&self) -> Option<Millis> {
        self.round_trip
    }

    pub fn silence(&self) -> Millis {
        self.now - self.heard_at
    }

    /// Whether the silence is long enough to tell the player about.
    pub fn is_faint(&self) -> bool {
        self.silence() >= FAINT_AFTER
    }

    /// The match in play.
    pub fn session(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| self.lobby.is_playing()).map(|(_, session)| &mut **session)
    }

    pub(super) fn say_farewell(&mut self, reason: Farewell) {
        self.farewell.get_or_insert((reason, self.now));
    }

    pub(super) fn has_said_farewell(&self) -> bool {
        self.farewell.is_some_and(|(_, since)| self.now - since >= FAREWELL_TIME)
    }

    pub(super) fn hear(&mut self, from: Address, packet: &Packet, now: Millis) {
        self.now = now;
        match packet {
            Packet::Message { to, message } if *to == self.our_nonce && from == self.address => {
                self.take(message);
            }
            Packet::Call(Call::Hello(caller) | Call::Join { guest: caller, .. })
                if caller.nonce != self.their_nonce =>
            {
                self.intruder = Some((from, Some(caller.nonce)));
            }
            Packet::OtherVersion => self.intruder = Some((from, None)),
            _ => {}
        }
    }

    fn take(&mut self, message: &Message) {
        let number = self.lobby.number();
        match message {
            Message::Inputs { offer, inputs } => {
                let Some(session) = self.session().filter(|_| *offer == number) else { return };
                session.take_inputs(inputs);
            }
            Message::Status(status) => {
                if self.theirs.is_some_and(|(newest, _)| status.sent_at <= newest.sent_at) {
                    return;
                }
                self.take_status(status);
            }
            Message::Piece(piece) => self.lobby.take_piece(*piece),
            Message::Note { sent_at, bytes } => {
                if *sent_at <= self.their_note.0 || self.lobby.is_playing() {
                    return;
                }
                self.their_note = (*sent_at, bytes.to_vec());
            }
        }
        self.heard_at = self.now;
    }

    fn take_status(&mut self, status: &Status) {
        self.theirs = Some((*status, self.now));
        let sample = status.echo.and_then(|echo| self.now.checked_sub(echo));
        if let Some(sample) = sample.filter(|&sample| sample < SILENCE_LIMIT) {
            self.round_trip = Some((self.round_trip.unwrap_or(sample) * 3 + sample + 2) / 4);
        }
        if let Some((_, check)) = status.check.filter(|&(offer, _)| offer == self.lobby.number())
            && let Some(session) = self.session()
        {
            session.take_check(check);
        }
        self.lobby.hear(status.offer, status.stage);
        self.piece_is_due = true;
    }

    /// Acts on what has been heard, and says if it ends the link.
    pub(super) fn think(&mut self, now: Millis) -> Result<(), Fault> {
        self.now = now;
        if self.lobby.follow() {
            // The guest only starts when it hears that the host has.
            let journey = self.round_trip.filter(|_| self.lobby.is_host()).unwrap_or(0) / 2;
            let head_start = Ticks::from_millis(journey).0.min(u8::MAX.into()) as u8;
            let session = Box::new(Session::new(self.lobby.seat(), head_start));
            self.session = Some((self.lobby.number(), session));
        }
        if self.session().is_some_and(|session| session.has_diverged()) {
            return Err(Fault::Desync);
        }
        if let Some((Status { stage: Stage::Gone(reason), .. }, _)) = self.theirs {
            return Err(reason.into());
        }
        if self.silence() >= SILENCE_LIMIT {
            return Err(Fault::Silence);
        }
        Ok(())
    }

    pub(super) fn speak(&mut self, out: &mut Outbox, now: Millis) {
        self.now = now;
        let (offer, gap) = (self.lobby.number(), out.transport.gap());
        let round_trip = self.round_trip.unwrap_or(0);
        let their_delay = self.theirs.map_or(0, |(status, _)| status.delay);
        let inputs_are_due = now >= self.next_inputs && self.farewell.is_none();
        let mut delay = MIN_DELAY;
        if let Some(session) = self.session() {
            // It is our delay that gives the other PC time, so both use the longer one.
            delay = delay_for(round_trip, gap, session.window());
            session.set_delay(delay.max(their_delay));
            if inputs_are_due {
                let inputs = session.inputs();
                self.next_inputs = now + gap;
                self.send(out, Message::Inputs { offer, inputs });
            }
        }
        self.send_status(out, delay);
        if now >= self.next_note && !self.note.is_empty() && !self.lobby.is_playing() {
            self.next_note = now + STATUS_INTERVAL;
            self.send(out, Message::Note { sent_at: now, bytes: &self.note });
        }
        if core::mem::take(&mut self.piece_is_due)
            && let Some(piece) = self.lobby.wanted_piece()
        {
            self.send(out, Message::Piece(piece));
        }
    }

    /// At once if there is news, and otherwise as a sign of life.
    fn send_status(&mut self, out: &mut Outbox, delay: u8) {
        let (stage, interval) = match self.farewell {
            Some((reason, _)) => (Stage::Gone(reason), FAREWELL_INTERVAL),
            None => (self.lobby.stage(), STATUS_INTERVAL),
        };
        let offer = self.lobby.number();
        let check =
            self.session.as_ref().and_then(|(of, session)| Some((*of, session.latest_check()?)));
        if let Some(last) = self.ours {
            let news = (last.offer, last.stage, last.check) != (offer, stage, check);
            if self.now - last.sent_at < if news { 1 } else { interval } {
                return;
            }
        }
        let echo = self.theirs.map(|(status, at)| status.sent_at.wrapping_add(self.now - at));
        let status = Status { sent_at: self.now, echo, offer, stage, delay, check };
        self.ours = Some(status);
        self.send(out, Message::Status(status));
        // Answering only this often keeps a noisy stranger from crowding out the match.
        if let Some((address, nonce)) = self.intruder.take() {
            let busy = nonce.map(|caller| Packet::Call(Call::Busy { caller }));
            out.send(Some(address), &busy.unwrap_or(Packet::OtherVersion));
        }
    }

    fn send(&self, out: &mut Outbox, message: Message) {
        out.send(Some(self.address), &Packet::Message { to: self.their_nonce, message });
    }
}
