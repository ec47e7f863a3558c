//! Link play: finding another PC, agreeing on a match, and keeping the two in step.
//!
//! Nothing here knows a game or a screen. A match is offered as bytes and played through the
//! requests of a [`Session`]. `docs/link.md` describes the protocol.

mod fault;
mod lobby;
pub mod packet;
mod peer;
mod search;
pub mod session;
mod stand_in;
pub mod transport;

use alloc::boxed::Box;

pub use fault::Fault;
pub use lobby::{Lobby, MAX_OFFER};
use packet::{Farewell, MAX_PACKET, Packet};
pub use packet::{Stage, Version, Wish};
pub use peer::{Peer, SILENCE_LIMIT};
pub use search::{OTHER_VERSION_LIMIT, SEARCH_LIMIT, Search};
pub use session::{Request, Session, Step};
pub(crate) use stand_in::StandIn;
pub use transport::Route;
use transport::{Address, Transport};

use crate::engine::{Name, checksum_of};
use crate::platform::{Instant, MAX_IPX_DATA, Net, PIT_HZ};

/// Milliseconds, as a span or since the link was opened.
pub type Millis = u32;

const COUNTS_PER_MILLI: u32 = PIT_HZ / 1000;

/// Time spent away from the link, on a floppy for instance, is not held against the other PC.
const LONGEST_ABSENCE: Millis = 1_000;

/// A flood of packets must leave time for the keyboard.
const MAX_PACKETS_PER_POLL: usize = 16;

enum Phase {
    Searching(Search),
    Linked(Box<Peer>),
}

/// One attempt at link play. Call [`Self::receive`] and [`Self::send`] every frame until it
/// [`Self::is_closed`]; by then it has released the driver.
pub struct Link {
    transport: Box<dyn Transport>,
    version: Version,
    phase: Phase,
    fault: Option<Fault>,
    closed: bool,
    now: Millis,
    /// The instant that `now` stands for.
    counted: Option<Instant>,
}

impl Link {
    pub fn new(
        transport: Box<dyn Transport>,
        version: Version,
        wish: Wish,
        name: Name,
        entropy: u32,
    ) -> Self {
        // Two PCs that were started together may have nothing but their addresses to differ by.
        let seed = checksum_of(&(entropy, transport.own_address()));
        let phase = Phase::Searching(Search::new(wish, name, seed));
        Self { transport, version, phase, fault: None, closed: false, now: 0, counted: None }
    }

    pub fn transport(&self) -> &dyn Transport {
        &*self.transport
    }

    pub fn search(&self) -> Option<&Search> {
        match &self.phase {
            Phase::Searching(search) => Some(search),
            Phase::Linked(_) => None,
        }
    }

    /// The partner. It is still there after a fault, so that a finished match keeps its result.
    pub fn peer(&mut self) -> Option<&mut Peer> {
        match &mut self.phase {
            Phase::Searching(_) => None,
            Phase::Linked(peer) => Some(peer),
        }
    }

    /// What ended the link.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Ends the link and tells the partner why. Only the first reason counts.
    pub fn end(&mut self, fault: Fault) {
        let reason = Farewell::from(self.fault.get_or_insert(fault) as &Fault);
        if let Some(peer) = self.peer() {
            peer.say_farewell(reason);
        }
    }

    pub fn receive(&mut self, net: &mut dyn Net, at: Instant) {
        let now = self.count_time(at);
        if self.fault.is_some() {
            return;
        }
        let mut buffer = [0; MAX_IPX_DATA];
        for _ in 0..MAX_PACKETS_PER_POLL {
            let Some((from, length)) = self.transport.receive(net, &mut buffer, now) else { break };
            let bytes = buffer.get(..length);
            let Some(packet) = bytes.and_then(|bytes| Packet::decode(bytes, self.version)) else {
                continue;
            };
            if let Phase::Searching(search) = &mut self.phase
                && let Some(peer) = search.hear(from, &packet, now)
            {
                self.phase = Phase::Linked(Box::new(peer));
            }
            if let Some(peer) = self.peer() {
                peer.hear(from, &packet, now);
            }
        }
        let verdict = self.peer().map_or(Ok(()), |peer| peer.think(now));
        if let Err(fault) = verdict.and_then(|()| self.transport.check(now)) {
            self.end(fault);
        }
    }

    pub fn send(&mut self, net: &mut dyn Net, at: Instant) {
        let now = self.count_time(at);
        if self.closed {
            return;
        }
        let mut out = Outbox { transport: &mut *self.transport, net, version: self.version, now };
        self.closed = match &mut self.phase {
            Phase::Searching(search) => {
                self.fault = self.fault.take().or_else(|| search.speak(&mut out, now).err());
                self.fault.is_some()
            }
            Phase::Linked(peer) => {
                peer.speak(&mut out, now);
                peer.has_said_farewell()
            }
        };
        if self.closed {
            self.transport.close(net);
        }
    }

    fn count_time(&mut self, at: Instant) -> Millis {
        let counted = self.counted.unwrap_or(at);
        let passed = at.since(counted).unsigned_abs() / COUNTS_PER_MILLI;
        self.counted = Some(counted.plus(passed * COUNTS_PER_MILLI));
        self.now += passed.min(LONGEST_ABSENCE);
        self.now
    }
}

/// All that it takes to send a packet.
struct Outbox<'a> {
    transport: &'a mut dyn Transport,
    net: &'a mut dyn Net,
    version: Version,
    now: Millis,
}

impl Outbox<'_> {
    /// With no address, to whoever may be listening.
    fn send(&mut self, to: Option<Address>, packet: &Packet) {
        if let Some(bytes) = packet.encode(self.version, &mut [0; MAX_PACKET]) {
            self.transport.send(self.net, to, bytes, self.now);
        }
    }
}
