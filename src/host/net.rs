//! The wires between simulated PCs, as bad as a test wants them, and each PC's drivers.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::sync::{Mutex, MutexGuard};

use super::Pc;
use crate::engine::Rng;
use crate::platform::{
    EVERY_NODE, Instant, Ipx, MAX_FRAME, MAX_IPX_DATA, Net, Node, OpenError, PIT_HZ, PacketDriver,
    Uart,
};

const COUNTS_PER_MILLI: u32 = PIT_HZ / 1000;
const BITS_PER_BYTE: u32 = 10;
const PACKET_VECTOR: u8 = 0x60;

#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// One way, in milliseconds.
    pub latency: u32,
    /// Each packet is up to this much earlier or later, so that some overtake others.
    pub jitter: u32,
    /// The percentage of packets that are lost. On the cable, one of their bytes is garbled.
    pub loss: u32,
    /// The percentage of packets that arrive twice.
    pub duplication: u32,
}

impl Conditions {
    pub const PERFECT: Self = Self { latency: 0, jitter: 0, loss: 0, duplication: 0 };
    pub const AWFUL: Self = Self { latency: 75, jitter: 30, loss: 20, duplication: 10 };
    pub const UNPLUGGED: Self = Self { loss: 100, ..Self::PERFECT };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Ipx,
    Cable,
    Ethernet,
}

struct Parcel {
    due: Instant,
    from: Node,
    bytes: Vec<u8>,
}

/// A device that is open.
struct Listener {
    node: Node,
    medium: Medium,
    inbox: Vec<Parcel>,
}

struct Wires {
    conditions: Conditions,
    rng: Rng,
    listeners: Vec<Listener>,
    stations: u8,
}

/// An IPX network, an Ethernet and a null-modem cable on COM1, all joining the same PCs.
#[derive(Clone)]
pub struct Network(Arc<Mutex<Wires>>);

impl Network {
    pub fn new(conditions: Conditions, seed: u32) -> Self {
        let wires = Wires { conditions, rng: Rng::new(seed), listeners: Vec::new(), stations: 0 };
        Self(Arc::new(Mutex::new(wires)))
    }

    pub fn set_conditions(&self, conditions: Conditions) {
        self.wires().conditions = conditions;
    }

    /// The drivers of one more PC.
    pub fn plug_in(&self) -> Adapters {
        let mut wires = self.wires();
        wires.stations += 1;
        let node = [2, 0, 0, 0, 0, wires.stations];
        Adapters { network: Some(self.clone()), node, ..Adapters::default() }
    }

    /// How many sockets, ports and packet-driver claims have not been given back.
    pub fn open_devices(&self) -> usize {
        self.wires().listeners.len()
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().expect("another simulated PC has panicked")
    }
}

/// One PC's side of a [`Network`]. The default has no driver and no port.
#[derive(Default)]
pub struct Adapters {
    pub environment: BTreeMap<String, String>,
    /// The time by which packets leave and arrive.
    pub now: Instant,
    /// All that this PC has sent, in bytes.
    pub bytes_sent: usize,
    network: Option<Network>,
    node: Node,
    counts_per_byte: u32,
    line_free_at: Instant,
    unread: VecDeque<u8>,
}

impl Adapters {
    fn claim(&mut self, medium: Medium, exists: bool) -> Result<Node, OpenError> {
        self.release(medium);
        let network = self.network.as_ref().filter(|_| exists).ok_or(OpenError::Missing)?;
        network.wires().listeners.push(Listener { node: self.node, medium, inbox: Vec::new() });
        Ok(self.node)
    }

    fn release(&mut self, medium: Medium) {
        if let Some(network) = &self.network {
            network.wires().listeners.retain(|any| (any.node, any.medium) != (self.node, medium));
        }
    }

    fn post(&mut self, medium: Medium, to: Node, bytes: &[u8], leaves: Instant) {
        let Some(network) = &self.network else { return };
        let Wires { conditions, rng, listeners, .. } = &mut *network.wires();
        if !listeners.iter().any(|any| (any.node, any.medium) == (self.node, medium)) {
            return;
        }
        self.bytes_sent += bytes.len();
        let cable = medium == Medium::Cable;
        for listener in listeners.iter_mut().filter(|listener| listener.medium == medium) {
            // IPX echoes a broadcast to its sender.
            let deaf = listener.node == self.node && medium != Medium::Ipx;
            if deaf || (to != listener.node && to != EVERY_NODE) {
                continue;
            }
            for _ in 0..=u32::from(rng.percent(conditions.duplication)) {
                let mut bytes = bytes.to_vec();
                if rng.percent(conditions.loss) {
                    if !cable {
                        continue;
                    }
                    let at = rng.below(bytes.len() as u32) as usize;
                    bytes[at] ^= rng.within(1..=255) as u8;
                }
                let jitter = if cable { 0 } else { conditions.jitter.min(conditions.latency) };
                let millis = conditions.latency - jitter + rng.within(0..=2 * jitter);
                let due = leaves.plus(millis * COUNTS_PER_MILLI);
                listener.inbox.push(Parcel { due, from: self.node, bytes });
            }
        }
    }

    /// The earliest parcel that has arrived.
    fn collect(&mut self, medium: Medium) -> Option<Parcel> {
        let mut wires = self.network.as_ref()?.wires();
        let mut listeners = wires.listeners.iter_mut();
        let inbox = &mut listeners.find(|any| (any.node, any.medium) == (self.node, medium))?.inbox;
        let waits = inbox.iter().map(|parcel| parcel.due.since(self.now)).zip(0..);
        let (_, index) = waits.filter(|&(wait, _)| wait <= 0).min()?;
        Some(inbox.remove(index))
    }

    /// Skips what is too long for `buffer`, as a driver does.
    fn collect_into(&mut self, medium: Medium, buffer: &mut [u8]) -> Option<(Node, usize)> {
        loop {
            let Parcel { from, bytes, .. } = self.collect(medium)?;
            if let Some(buffer) = buffer.get_mut(..bytes.len()) {
                buffer.copy_from_slice(&bytes);
                return Some((from, bytes.len()));
            }
        }
    }
}

impl Net for Adapters {
    fn ipx(&mut self) -> &mut dyn Ipx {
        self
    }

    fn uart(&mut self) -> &mut dyn Uart {
        self
    }

    fn packet_driver(&mut self) -> &mut dyn PacketDriver {
        self
    }

    fn environment(&mut self, name: &str) -> Option<String> {
        self.environment.get(name).cloned()
    }
}

impl Pc {
    fn adapters(&mut self) -> &mut Adapters {
        self.net.now = self.clock;
        &mut self.net
    }
}

impl Net for Pc {
    fn ipx(&mut self) -> &mut dyn Ipx {
        self.adapters()
    }

    fn uart(&mut self) -> &mut dyn Uart {
        self.adapters()
    }

    fn packet_driver(&mut self) -> &mut dyn PacketDriver {
        self.adapters()
    }

    fn environment(&mut self, name: &str) -> Option<String> {
        self.net.environment(name)
    }
}

impl Ipx for Adapters {
    fn open(&mut self, _socket: u16) -> Result<Node, OpenError> {
        self.claim(Medium::Ipx, true)
    }

    fn send(&mut self, to: Node, data: &[u8]) {
        self.post(Medium::Ipx, to, data, self.now);
    }

    fn receive(&mut self, data: &mut [u8; MAX_IPX_DATA]) -> Option<(Node, usize)> {
        self.collect_into(Medium::Ipx, data)
    }

    fn close(&mut self) {
        self.release(Medium::Ipx);
    }
}

impl Uart for Adapters {
    fn open(&mut self, port: u8, baud: u32) -> Result<(), OpenError> {
        self.counts_per_byte = BITS_PER_BYTE * PIT_HZ / baud;
        self.line_free_at = self.now;
        self.unread.clear();
        self.claim(Medium::Cable, port == 1).map(drop)
    }

    fn write(&mut self, bytes: &[u8]) {
        let busy = self.line_free_at.since(self.now).max(0) as u32;
        self.line_free_at = self.now.plus(busy + bytes.len() as u32 * self.counts_per_byte);
        self.post(Medium::Cable, EVERY_NODE, bytes, self.line_free_at);
    }

    fn backlog(&mut self) -> usize {
        self.line_free_at.since(self.now).max(0) as usize / self.counts_per_byte.max(1) as usize
    }

    fn read(&mut self) -> Option<u8> {
        if self.unread.is_empty() {
            self.unread = self.collect(Medium::Cable)?.bytes.into();
        }
        self.unread.pop_front()
    }

    fn close(&mut self) {
        self.release(Medium::Cable);
    }
}

impl PacketDriver for Adapters {
    fn open(&mut self, vector: Option<u8>) -> Result<Node, OpenError> {
        self.claim(Medium::Ethernet, vector.is_none_or(|vector| vector == PACKET_VECTOR))
    }

    fn send(&mut self, frame: &[u8]) {
        let to = *frame.first_chunk().expect("a frame starts with its destination");
        self.post(Medium::Ethernet, to, frame, self.now);
    }

    fn receive(&mut self, frame: &mut [u8; MAX_FRAME]) -> Option<usize> {
        self.collect_into(Medium::Ethernet, frame).map(|(_, length)| length)
    }

    fn close(&mut self) {
        self.release(Medium::Ethernet);
    }
}
