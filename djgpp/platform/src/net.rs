//! The three ways to another PC, as their drivers present them. Nothing here waits, and whatever
//! cannot be sent at once is dropped, as the wire might drop it.

use alloc::string::String;

/// The six-byte address of a network card.
pub type Node = [u8; 6];

/// The broadcast address.
pub const EVERY_NODE: Node = [0xFF; 6];

/// The longest Ethernet frame that the packet driver's receiver keeps. It holds any DHCP answer.
pub const MAX_FRAME: usize = 672;

/// The most that an IPX packet carries behind its header.
pub const MAX_IPX_DATA: usize = 256;

/// Why a device could not be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// No such driver or port.
    Missing,
    /// Another program has the socket, packet type or port.
    Taken,
    /// A packet driver for something other than Ethernet.
    NotEthernet,
    /// Too little conventional memory for the buffers.
    NoMemory,
}

/// One socket of an IPX driver, on the local network.
pub trait Ipx {
    /// Returns this PC's own node.
    fn open(&mut self, socket: u16) -> Result<Node, OpenError>;

    /// Sends at most [`MAX_IPX_DATA`] bytes.
    fn send(&mut self, to: Node, data: &[u8]);

    /// The sender and length of the next packet, which may be an echo of our own broadcast.
    fn receive(&mut self, data: &mut [u8; MAX_IPX_DATA]) -> Option<(Node, usize)>;

    /// Gives the socket back.
    fn close(&mut self);
}

/// A serial port with eight data bits, no parity, one stop bit and no handshake lines.
pub trait Uart {
    /// `port` is 1 to 4, and `baud` divides 115,200.
    fn open(&mut self, port: u8, baud: u32) -> Result<(), OpenError>;

    /// Queues all of `bytes`, or none if there is no room.
    fn write(&mut self, bytes: &[u8]);

    /// How many queued bytes have yet to leave.
    fn backlog(&mut self) -> usize;

    /// The oldest byte that has arrived and has not been read yet.
    fn read(&mut self) -> Option<u8>;

    /// Gives the port back.
    fn close(&mut self);
}

/// The IPv4 and ARP frames of an Ethernet packet driver.
pub trait PacketDriver {
    /// Uses the driver on interrupt `vector`, or else the first one found. Returns the card's
    /// address.
    fn open(&mut self, vector: Option<u8>) -> Result<Node, OpenError>;

    /// Sends a whole Ethernet frame.
    fn send(&mut self, frame: &[u8]);

    /// The length of the next frame.
    fn receive(&mut self, frame: &mut [u8; MAX_FRAME]) -> Option<usize>;

    /// Gives the packet types back.
    fn close(&mut self);
}

/// A device that is not open sends and receives nothing, and closing it does nothing.
pub trait Net {
    /// The IPX driver.
    fn ipx(&mut self) -> &mut dyn Ipx;

    /// The serial port.
    fn uart(&mut self) -> &mut dyn Uart;

    /// The Ethernet card.
    fn packet_driver(&mut self) -> &mut dyn PacketDriver;

    /// The value of an environment variable, by its upper-case name.
    fn environment(&mut self, name: &str) -> Option<String>;
}
