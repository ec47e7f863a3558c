//! An Ethernet packet driver. It hands frames to `csrc/receiver.S` in real mode, and we poll the
//! ring that this fills.

use core::mem::offset_of;
use core::ops::RangeInclusive;
use core::slice;

use dos_platform::{MAX_FRAME, Node, OpenError, PacketDriver};

use super::allocate_once;
use crate::pc::hardware::Global;
use crate::pc::real_mode::{self, DosBlock, FarPointer, Registers, transfer_buffer};
use crate::pc::{on_exit, sys};

const VECTORS: RangeInclusive<u8> = 0x60..=0x80;
/// It follows a three-byte jump at the start of the handler.
const SIGNATURE: &[u8] = b"PKT DRVR";

const ACCESS_ETHERNET_TYPE: u16 = 0x0201;
const RELEASE_TYPE: u16 = 0x0300;
const SEND: u16 = 0x0400;
const GET_ADDRESS: u16 = 0x0600;
const ANY_CARD: u16 = 0xFFFF;
const NO_SUCH_CLASS: u16 = 2;

const IPV4_AND_ARP: [[u8; 2]; 2] = [[0x08, 0x00], [0x08, 0x06]];

/// A length, a frame, and room for a driver that copies whole double words.
const SLOT_SIZE: usize = 2 + MAX_FRAME + 4;

#[derive(Clone, Copy)]
struct Claim {
    vector: u8,
    handles: [Option<u16>; 2],
}

static OPEN: Global<Option<Claim>> = Global::new(None);

fn has_driver(vector: u8) -> bool {
    let handler = FarPointer::vector(vector);
    handler.offset < 0xFFF0 && handler.peek::<11>().ends_with(SIGNATURE)
}

/// DS:SI is the transfer buffer.
fn call(vector: u8, registers: Registers) -> Registers {
    let registers = Registers { ds: transfer_buffer().segment(), ..registers };
    // SAFETY: `open` has found the signature. The driver writes only to our DOS memory, and stops
    // when the handles are released, as they are on every way out.
    unsafe { real_mode::interrupt(vector, registers) }
}

fn close() {
    let Some(Claim { vector, handles }) = OPEN.set(None) else { return };
    for bx in handles.into_iter().flatten() {
        call(vector, Registers { bx, ..Registers::with_ax(RELEASE_TYPE) });
    }
}

fn receiver() -> sys::Receiver {
    // SAFETY: it is a constant.
    unsafe { sys::receiver }
}

fn slot(number: u16) -> usize {
    usize::from(receiver().ring) + usize::from(number) * SLOT_SIZE
}

#[derive(Default)]
pub struct Driver {
    memory: Option<DosBlock>,
}

impl Driver {
    fn install_receiver(&mut self) -> Result<FarPointer, OpenError> {
        let memory = allocate_once(&mut self.memory, slot(receiver().slots))?;
        // SAFETY: the structure and its code end where the ring starts.
        let image = unsafe { slice::from_raw_parts((&raw const sys::receiver).cast(), slot(0)) };
        memory.write(0, image);
        memory.write(offset_of!(sys::Receiver, longest_frame), &(MAX_FRAME as u16).to_le_bytes());
        memory.write(offset_of!(sys::Receiver, slot_size), &(SLOT_SIZE as u16).to_le_bytes());
        Ok(FarPointer { segment: memory.segment(), offset: receiver().handler })
    }
}

impl PacketDriver for Driver {
    fn open(&mut self, wanted: Option<u8>) -> Result<Node, OpenError> {
        close();
        let mut vectors = wanted.map_or(VECTORS, |vector| vector..=vector);
        let vector = vectors.find(|&vector| has_driver(vector)).ok_or(OpenError::Missing)?;
        let FarPointer { segment: es, offset: di } = self.install_receiver()?;
        on_exit(close);
        let (mut handles, mut bx) = ([None; 2], 0);
        for (index, kind) in IPV4_AND_ARP.iter().enumerate() {
            transfer_buffer().write(0, kind);
            let (ax, cx) = (ACCESS_ETHERNET_TYPE, kind.len() as u16);
            let answer =
                call(vector, Registers { bx: ANY_CARD, cx, es, di, ..Registers::with_ax(ax) });
            if answer.carry() {
                close();
                let no_ethernet = answer.dx >> 8 == NO_SUCH_CLASS;
                return Err(if no_ethernet { OpenError::NotEthernet } else { OpenError::Taken });
            }
            bx = answer.ax;
            handles[index] = Some(bx);
            OPEN.set(Some(Claim { vector, handles }));
        }
        let mut node = Node::default();
        let (cx, es) = (node.len() as u16, transfer_buffer().segment());
        if call(vector, Registers { bx, cx, es, ..Registers::with_ax(GET_ADDRESS) }).carry() {
            close();
            return Err(OpenError::NotEthernet);
        }
        transfer_buffer().read(0, &mut node);
        Ok(node)
    }

    fn send(&mut self, frame: &[u8]) {
        if let Some(Claim { vector, .. }) = OPEN.get() {
            transfer_buffer().write(0, frame);
            call(vector, Registers { cx: frame.len() as u16, ..Registers::with_ax(SEND) });
        }
    }

    fn receive(&mut self, frame: &mut [u8; MAX_FRAME]) -> Option<usize> {
        let memory = OPEN.get().and(self.memory)?;
        let taken = memory.word(offset_of!(sys::Receiver, taken));
        // The copy goes byte by byte, and the low byte alone cannot be caught half written.
        if memory.byte(offset_of!(sys::Receiver, written)) == taken as u8 {
            return None;
        }
        let start = slot(taken % receiver().slots);
        let length = usize::from(memory.word(start)).min(MAX_FRAME);
        memory.read(start + 2, &mut frame[..length]);
        memory.write(offset_of!(sys::Receiver, taken), &taken.wrapping_add(1).to_le_bytes());
        Some(length)
    }

    fn close(&mut self) {
        close();
    }
}
