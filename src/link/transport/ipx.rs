use alloc::string::String;

use super::{Address, Buffer, Transport};
use crate::link::Millis;
use crate::platform::{EVERY_NODE, Net, Node, OpenError};

/// In the range that Novell leaves free for any program.
pub const IPX_SOCKET: u16 = 0x7070;

pub struct IpxTransport {
    node: Node,
}

impl IpxTransport {
    pub fn open(net: &mut dyn Net) -> Result<Self, OpenError> {
        Ok(Self { node: net.ipx().open(IPX_SOCKET)? })
    }
}

impl Transport for IpxTransport {
    fn send(&mut self, net: &mut dyn Net, to: Option<Address>, packet: &[u8], _: Millis) {
        net.ipx().send(to.unwrap_or(EVERY_NODE), packet);
    }

    fn receive(
        &mut self,
        net: &mut dyn Net,
        buffer: &mut Buffer,
        _: Millis,
    ) -> Option<(Address, usize)> {
        let (from, length) = net.ipx().receive(buffer)?;
        // The echo of our own broadcast becomes an empty packet, which no decoder takes.
        Some((from, if from == self.node { 0 } else { length }))
    }

    fn close(&mut self, net: &mut dyn Net) {
        net.ipx().close();
    }

    fn own_address(&self) -> Address {
        self.node
    }

    fn describe(&self) -> String {
        "IPX network".into()
    }
}
