//! IPX, polled. Each slot of DOS memory holds an event control block (ECB), a header and data.

use dos_platform::{Ipx, MAX_IPX_DATA, Node, OpenError};

use super::allocate_once;
use crate::pc::hardware::Global;
use crate::pc::on_exit;
use crate::pc::real_mode::{self, DosBlock, FarPointer, Registers};

const MULTIPLEX_VECTOR: u8 = 0x2F;
const FIND_IPX: u16 = 0x7A00;
const INSTALLED: u8 = 0xFF;

const OPEN_SOCKET: u16 = 0x00;
const CLOSE_SOCKET: u16 = 0x01;
const SEND: u16 = 0x03;
const LISTEN: u16 = 0x04;
const OWN_ADDRESS: u16 = 0x09;
const RELINQUISH: u16 = 0x0A;

const IN_USE: usize = 8;
const COMPLETION: usize = 9;
const SOCKET: usize = 10;
const IMMEDIATE_NODE: usize = 28;
const FRAGMENTS: usize = 34;
const HEADER: usize = 42;
const LENGTH: usize = HEADER + 2;
const PACKET_TYPE: usize = HEADER + 5;
const TO_NETWORK: usize = HEADER + 6;
const TO_NODE: usize = HEADER + 10;
const TO_SOCKET: usize = HEADER + 16;
const FROM_NODE: usize = HEADER + 22;
const DATA: usize = HEADER + 30;
const SLOT_SIZE: usize = DATA + MAX_IPX_DATA;

const PACKET_EXCHANGE: u8 = 4;

/// The listening slots come first.
const LISTENERS: usize = 8;
const SLOTS: usize = LISTENERS + 4;

#[derive(Clone, Copy)]
struct Socket {
    entry: FarPointer,
    memory: DosBlock,
    /// High byte first, as IPX has it everywhere.
    number: [u8; 2],
}

static OPEN: Global<Option<Socket>> = Global::new(None);

impl Socket {
    /// Returns AL.
    fn call(self, function: u16, slot: usize) -> u8 {
        let registers = Registers {
            bx: function,
            dx: u16::from_le_bytes(self.number),
            es: self.memory.segment(),
            si: (slot * SLOT_SIZE) as u16,
            ..Registers::default()
        };
        // SAFETY: the driver gave us its entry, and writes only to our slots. Closing the socket,
        // as every way out does, makes it forget them.
        unsafe { real_mode::far_call(self.entry, registers) }.ax as u8
    }

    fn is_free(self, slot: usize) -> bool {
        self.memory.byte(slot * SLOT_SIZE + IN_USE) == 0
    }

    /// The ECB and header of a slot, for a packet with `length` bytes of data.
    fn head(self, slot: usize, length: usize) -> [u8; DATA] {
        let mut head = [0; DATA];
        head[SOCKET..][..2].copy_from_slice(&self.number);
        let (offset, size) = (slot * SLOT_SIZE + HEADER, DATA - HEADER + length);
        let one_fragment = [1, offset as u16, self.memory.segment(), size as u16];
        head[FRAGMENTS..HEADER].copy_from_slice(one_fragment.map(u16::to_le_bytes).as_flattened());
        head
    }

    fn listen(self, slot: usize) {
        self.memory.write(slot * SLOT_SIZE, &self.head(slot, MAX_IPX_DATA));
        self.call(LISTEN, slot);
    }
}

fn close() {
    if let Some(socket) = OPEN.set(None) {
        socket.call(CLOSE_SOCKET, 0);
    }
}

#[derive(Default)]
pub struct Driver {
    memory: Option<DosBlock>,
    network: [u8; 4],
    next_listener: usize,
}

impl Ipx for Driver {
    fn open(&mut self, number: u16) -> Result<Node, OpenError> {
        close();
        // SAFETY: DOS always has this vector, and the call only answers.
        let found = unsafe { real_mode::interrupt(MULTIPLEX_VECTOR, Registers::with_ax(FIND_IPX)) };
        if found.ax as u8 != INSTALLED {
            return Err(OpenError::Missing);
        }
        let socket = Socket {
            entry: FarPointer { segment: found.es, offset: found.di },
            memory: allocate_once(&mut self.memory, SLOTS * SLOT_SIZE)?,
            number: [(number >> 8) as u8, number as u8],
        };
        if socket.call(OPEN_SOCKET, 0) != 0 {
            return Err(OpenError::Taken);
        }
        OPEN.set(Some(socket));
        on_exit(close);

        let mut node = Node::default();
        socket.call(OWN_ADDRESS, 0);
        socket.memory.read(0, &mut self.network);
        socket.memory.read(self.network.len(), &mut node);
        (0..LISTENERS).for_each(|slot| socket.listen(slot));
        (LISTENERS..SLOTS).for_each(|slot| socket.memory.write(slot * SLOT_SIZE + IN_USE, &[0]));
        Ok(node)
    }

    fn send(&mut self, to: Node, data: &[u8]) {
        let Some(socket) = OPEN.get().filter(|_| data.len() <= MAX_IPX_DATA) else { return };
        let Some(slot) = (LISTENERS..SLOTS).find(|&slot| socket.is_free(slot)) else { return };
        let mut head = socket.head(slot, data.len());
        head[PACKET_TYPE] = PACKET_EXCHANGE;
        head[TO_NETWORK..TO_NODE].copy_from_slice(&self.network);
        head[TO_NODE..TO_SOCKET].copy_from_slice(&to);
        head[TO_SOCKET..][..2].copy_from_slice(&socket.number);
        // No router is needed on the local network.
        head[IMMEDIATE_NODE..FRAGMENTS].copy_from_slice(&to);
        socket.memory.write(slot * SLOT_SIZE, &head);
        socket.memory.write(slot * SLOT_SIZE + DATA, data);
        socket.call(SEND, slot);
    }

    fn receive(&mut self, data: &mut [u8; MAX_IPX_DATA]) -> Option<(Node, usize)> {
        let socket = OPEN.get()?;
        for _ in 0..LISTENERS {
            let slot = self.next_listener;
            self.next_listener = (slot + 1) % LISTENERS;
            if !socket.is_free(slot) {
                continue;
            }
            let (memory, start) = (socket.memory, slot * SLOT_SIZE);
            let [high, low] = memory.word(start + LENGTH).to_le_bytes().map(usize::from);
            let length = (high << 8 | low).wrapping_sub(DATA - HEADER);
            let whole = memory.byte(start + COMPLETION) == 0;
            let packet = data.get_mut(..length).filter(|_| whole).map(|data| {
                let mut from = Node::default();
                memory.read(start + FROM_NODE, &mut from);
                memory.read(start + DATA, data);
                (from, length)
            });
            socket.listen(slot);
            if packet.is_some() {
                return packet;
            }
        }
        // A driver that has no interrupt does its work here.
        socket.call(RELINQUISH, 0);
        None
    }

    fn close(&mut self) {
        close();
    }
}
