//! Packets on a null-modem cable: each has a CRC-32, is freed of zeros by COBS, and ends in a zero.

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;

use super::{Address, Buffer, FAR_END, Transport};
use crate::engine::crc32;
use crate::link::Millis;
use crate::link::packet::MAX_PACKET;
use crate::platform::{Net, OpenError};

/// An 8250 holds one byte. At this rate a 386 has 260 microseconds to fetch it.
pub const BAUD: u32 = 38_400;

const CRC_BYTES: usize = 4;
const MAX_STUFFED: usize = cobs::max_encoding_length(MAX_PACKET + CRC_BYTES);

/// Behind more bytes than this, a packet would be stale before it left.
const MAX_BACKLOG: usize = 96;

/// Line noise with no good packet in it must not keep one call busy for ever.
const MAX_BYTES_PER_CALL: usize = 2 * MAX_STUFFED;

pub struct SerialTransport {
    port: u8,
    frame: ArrayVec<u8, MAX_STUFFED>,
}

impl SerialTransport {
    pub fn open(net: &mut dyn Net, port: u8) -> Result<Self, OpenError> {
        net.uart().open(port, BAUD)?;
        Ok(Self { port, frame: ArrayVec::new() })
    }
}

fn unframe(frame: &mut [u8]) -> Option<&[u8]> {
    let length = cobs::decode_in_place(frame).ok()?;
    let (packet, crc) = frame.get(..length)?.split_last_chunk::<CRC_BYTES>()?;
    (crc32(packet).to_le_bytes() == *crc).then_some(packet)
}

impl Transport for SerialTransport {
    fn send(&mut self, net: &mut dyn Net, _: Option<Address>, packet: &[u8], _: Millis) {
        let uart = net.uart();
        if uart.backlog() > MAX_BACKLOG {
            return;
        }
        let mut frame = [0; MAX_STUFFED + 1];
        let mut encoder = cobs::CobsEncoder::new(&mut frame[..MAX_STUFFED]);
        if encoder.push(packet).and_then(|()| encoder.push(&crc32(packet).to_le_bytes())).is_ok() {
            let length = encoder.finalize();
            uart.write(&frame[..=length]);
        }
    }

    fn receive(
        &mut self,
        net: &mut dyn Net,
        buffer: &mut Buffer,
        _: Millis,
    ) -> Option<(Address, usize)> {
        let uart = net.uart();
        for _ in 0..MAX_BYTES_PER_CALL {
            let byte = uart.read()?;
            if byte != 0 {
                // An overlong frame loses its tail, and with it its CRC.
                let _ = self.frame.try_push(byte);
                continue;
            }
            let packet = unframe(&mut self.frame).unwrap_or_default();
            let length = packet.len();
            buffer[..length].copy_from_slice(packet);
            self.frame.clear();
            if length > 0 {
                return Some((FAR_END, length));
            }
        }
        None
    }

    fn close(&mut self, net: &mut dyn Net) {
        net.uart().close();
    }

    fn own_address(&self) -> Address {
        Address::default()
    }

    fn describe(&self) -> String {
        format!("COM{} at {BAUD} baud", self.port)
    }

    /// Every byte costs an interrupt at each end, so controls go every second frame.
    fn gap(&self) -> Millis {
        24
    }
}
