//! IPX, a null-modem cable and UDP, each reduced to packets that may or may not arrive.

mod ipx;
pub mod mtcp;
mod serial;
mod udp;

use alloc::boxed::Box;
use alloc::string::String;
use core::net::Ipv4Addr;

pub use ipx::{IPX_SOCKET, IpxTransport};
pub use serial::{BAUD, SerialTransport};
pub use udp::{DHCP_LIMIT, UDP_PORT, UdpTransport};

use super::{Fault, Millis};
use crate::platform::{MAX_IPX_DATA, Net};

/// An IPX node, or an IP address and port.
pub type Address = [u8; 6];

/// The only address on a cable.
pub const FAR_END: Address = [0; 6];

/// Holds any packet of ours.
pub type Buffer = [u8; MAX_IPX_DATA];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Ipx,
    /// COM1 to COM4.
    Serial(u8),
    /// To one address, or else by broadcast.
    Udp(Option<Ipv4Addr>),
}

impl Route {
    /// Claims the driver or port. Only UDP uses `settings`.
    pub fn open(
        self,
        net: &mut dyn Net,
        settings: &mtcp::Settings,
        entropy: u32,
    ) -> Result<Box<dyn Transport>, Fault> {
        let fault = |error| Fault::CannotOpen(self, error);
        Ok(match self {
            Self::Ipx => Box::new(IpxTransport::open(net).map_err(fault)?),
            Self::Serial(port) => Box::new(SerialTransport::open(net, port).map_err(fault)?),
            Self::Udp(to) => {
                Box::new(UdpTransport::open(net, settings, to, entropy).map_err(fault)?)
            }
        })
    }
}

pub trait Transport {
    /// With no address, to whoever may be listening.
    fn send(&mut self, net: &mut dyn Net, to: Option<Address>, packet: &[u8], now: Millis);

    /// The sender and length of the next packet. The work of one call is bounded.
    fn receive(
        &mut self,
        net: &mut dyn Net,
        buffer: &mut Buffer,
        now: Millis,
    ) -> Option<(Address, usize)>;

    fn close(&mut self, net: &mut dyn Net);

    /// The hardware's own address, where it has one.
    fn own_address(&self) -> Address;

    /// This end of the link, for the player.
    fn describe(&self) -> String;

    /// The least time between two packets of controls. By default there is one in each frame.
    fn gap(&self) -> Millis {
        10
    }

    /// Fails if the transport has given up.
    fn check(&self, _now: Millis) -> Result<(), Fault> {
        Ok(())
    }
}
