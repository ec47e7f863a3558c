//! Finding a partner. Everyone calls hello; of two PCs that hear each other, the less keen asks to
//! join, and the other accepts the first who asks.

use super::packet::{Call, Caller, Nonce, Packet, Wish};
use super::peer::Peer;
use super::transport::{Address, FAR_END};
use super::{Fault, Millis, Outbox};
use crate::engine::{Name, Rng, Seat};

/// How long a search lasts.
pub const SEARCH_LIMIT: Millis = 60_000;

/// How long it goes on after hearing another version, which thereby learns of ours.
pub const OTHER_VERSION_LIMIT: Millis = 5_000;

const CALL_INTERVAL: Millis = 200;

/// How long a host may ignore a request to join before we look for another.
const JOIN_LIMIT: Millis = 4_000;

struct Host {
    address: Address,
    caller: Caller,
    asked_at: Millis,
}

pub struct Search {
    me: Caller,
    rng: Rng,
    host: Option<Host>,
    /// Who called last. Behind a router, it cannot hear our broadcasts.
    stranger: Option<Address>,
    obstacle: Option<Fault>,
    now: Millis,
    next_call: Millis,
    deadline: Millis,
}

impl Search {
    pub(super) fn new(wish: Wish, name: Name, seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            me: Caller { wish, nonce: Nonce::new(rng.next_u32()), name },
            rng,
            host: None,
            stranger: None,
            obstacle: None,
            now: 0,
            next_call: 0,
            deadline: SEARCH_LIMIT,
        }
    }

    /// Why the PCs heard so far are no use. Another may still turn up.
    pub fn obstacle(&self) -> Option<&Fault> {
        self.obstacle.as_ref()
    }

    pub fn time_left(&self) -> Millis {
        self.deadline.saturating_sub(self.now)
    }

    /// Returns the partner, if this packet settles it.
    pub(super) fn hear(&mut self, from: Address, packet: &Packet, now: Millis) -> Option<Peer> {
        let me = self.me;
        match (packet, &self.host) {
            (Packet::Call(Call::Hello(caller)), _)
                if caller.nonce == me.nonce && from != FAR_END => {}
            // On a network that is an echo. A cable has no address to mix into the nonce, so the
            // other PC may have drawn the same one; the two clocks will part them.
            (Packet::Call(Call::Hello(caller)), None) if caller.nonce == me.nonce => {
                self.rng = Rng::new(self.rng.next_u32() ^ now);
                self.me.nonce = Nonce::new(self.rng.next_u32());
            }
            (&Packet::Call(Call::Hello(caller)), None) => {
                if (caller.wish, caller.nonce) > (me.wish, me.nonce) {
                    self.host = Some(Host { address: from, caller, asked_at: now });
                    self.next_call = now;
                } else {
                    self.stranger = Some(from);
                }
            }
            (Packet::Call(Call::Join { guest, host }), None) if *host == me.nonce => {
                return Some(Peer::new(Seat::One, &me, from, guest, now));
            }
            (Packet::Message { to, .. }, Some(host)) if *to == me.nonce && from == host.address => {
                return Some(Peer::new(Seat::Two, &me, from, &host.caller, now));
            }
            (Packet::Call(Call::Busy { caller }), _) if *caller == me.nonce => {
                self.host.take_if(|host| host.address == from);
                self.obstacle.get_or_insert(Fault::Busy);
            }
            (Packet::OtherVersion, _) => {
                self.stranger = Some(from);
                self.obstacle = Some(Fault::OtherVersion);
                self.deadline = self.deadline.min(now + OTHER_VERSION_LIMIT);
            }
            _ => {}
        }
        None
    }

    pub(super) fn speak(&mut self, out: &mut Outbox, now: Millis) -> Result<(), Fault> {
        self.now = now;
        self.host.take_if(|host| now - host.asked_at > JOIN_LIMIT);
        if now >= self.deadline && self.host.is_none() {
            return Err(self.obstacle.take().unwrap_or(Fault::NoPeer));
        }
        if now < self.next_call {
            return Ok(());
        }
        self.next_call = now + CALL_INTERVAL;
        if let Some(host) = &self.host {
            let join = Call::Join { guest: self.me, host: host.caller.nonce };
            out.send(Some(host.address), &Packet::Call(join));
            return Ok(());
        }
        let hello = Packet::Call(Call::Hello(self.me));
        out.send(None, &hello);
        if let Some(stranger) = self.stranger.take() {
            out.send(Some(stranger), &hello);
        }
        Ok(())
    }
}
