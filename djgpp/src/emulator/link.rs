//! DOSBox-X's ways to join two emulated PCs.

use std::net::{Ipv4Addr, TcpListener, UdpSocket};

use anyhow::Result;

/// What joins two PCs.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cable {
    /// An IPX network, tunnelled through UDP.
    Ipx,
    /// On COM1.
    NullModem,
}

/// Which of the two PCs this is.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum End {
    /// The one that listens.
    Host {
        /// UDP for IPX, TCP for the null modem.
        port: u16,
    },
    /// The one that connects.
    Guest {
        /// The host's name or IP address.
        address: String,
        /// The host's port.
        port: u16,
    },
}

impl End {
    /// The hosting and the joining end of a cable within this machine, on a port that is free.
    pub fn local_pair() -> Result<[Self; 2]> {
        loop {
            let tcp = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
            let port = tcp.local_addr()?.port();
            if UdpSocket::bind((Ipv4Addr::LOCALHOST, port)).is_ok() {
                let address = Ipv4Addr::LOCALHOST.to_string();
                return Ok([Self::Host { port }, Self::Guest { address, port }]);
            }
        }
    }
}

impl Cable {
    /// The option by which `cargo dos run` tells a program of this cable.
    pub fn option(self) -> &'static str {
        match self {
            Self::Ipx => "/IPX",
            Self::NullModem => "/COM1",
        }
    }

    /// The emulator's setting, as `section key=value`.
    pub fn setting(self, end: &End) -> String {
        match (self, end) {
            (Self::Ipx, _) => "ipx ipx=true".into(),
            (Self::NullModem, End::Host { port }) => {
                format!("serial serial1=nullmodem port:{port}")
            }
            (Self::NullModem, End::Guest { address, port }) => {
                format!("serial serial1=nullmodem server:{address} port:{port}")
            }
        }
    }

    /// The DOS command that makes the connection, if it takes one.
    pub fn command(self, end: &End) -> Option<String> {
        match (self, end) {
            (Self::Ipx, End::Host { port }) => Some(format!("IPXNET STARTSERVER {port}")),
            (Self::Ipx, End::Guest { address, port }) => {
                Some(format!("IPXNET CONNECT {address} {port}"))
            }
            (Self::NullModem, _) => None,
        }
    }
}
