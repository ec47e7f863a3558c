//! Every way that a link can end, in words for the player.

use alloc::string::String;
use core::fmt;

use super::packet::Farewell;
use super::transport::{DHCP_LIMIT, Route};
use super::{MAX_OFFER, SEARCH_LIMIT, SILENCE_LIMIT};
use crate::platform::OpenError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The player at this PC ended it.
    Cancelled,
    CannotOpen(Route, OpenError),
    /// The mTCP file cannot be used: where, and why.
    BadSettings(String),
    NoDhcp,
    NoGateway,
    NoPeer,
    OtherVersion,
    Busy,
    Silence,
    PeerQuit,
    PeerLeftMatch,
    Desync,
    BadOffer,
    OfferTooLarge,
}

impl Fault {
    pub fn headline(&self) -> &'static str {
        match self {
            Self::Cancelled => "Link cancelled",
            Self::CannotOpen(Route::Ipx, OpenError::Missing) => "No IPX driver",
            Self::CannotOpen(Route::Serial(_), OpenError::Missing) => "No serial port",
            Self::CannotOpen(Route::Udp(_), OpenError::Missing) => "No packet driver",
            Self::CannotOpen(..) => "Cannot open the link",
            Self::BadSettings(_) => "Bad mTCP settings",
            Self::NoDhcp => "No IP address",
            Self::NoGateway => "No route",
            Self::NoPeer => "Nobody answered",
            Self::OtherVersion => "Different version",
            Self::Busy => "Both seats are taken",
            Self::Silence => "Link lost",
            Self::PeerQuit | Self::PeerLeftMatch => "The other player left",
            Self::Desync => "Out of step",
            Self::BadOffer | Self::OfferTooLarge => "Match refused",
        }
    }
}

/// What happened and what to do about it.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Cancelled => "The link was ended on this PC.",
            Self::CannotOpen(_, OpenError::NoMemory) => {
                "There is too little conventional memory for the link's buffers."
            }
            Self::CannotOpen(Route::Ipx, OpenError::Missing) => {
                "Load IPXODI or another IPX driver first. In DOSBox-X, set ipx=true and use IPXNET."
            }
            Self::CannotOpen(Route::Ipx, _) => "The IPX driver has no socket to spare.",
            Self::CannotOpen(Route::Serial(port), OpenError::Missing) => {
                return write!(f, "This PC has no COM{port}. Try another port.");
            }
            Self::CannotOpen(Route::Serial(port), _) => {
                return write!(f, "A mouse or a driver is using COM{port}. Try another port.");
            }
            Self::CannotOpen(Route::Udp(_), OpenError::Missing) => {
                "Load your network card's packet driver first, and check PACKETINT if you use mTCP."
            }
            Self::CannotOpen(Route::Udp(_), OpenError::NotEthernet) => {
                "The packet driver is not for Ethernet."
            }
            Self::CannotOpen(Route::Udp(_), OpenError::Taken) => {
                "Another TCP/IP program is using the packet driver. Unload it first."
            }
            Self::BadSettings(problem) => problem,
            Self::NoDhcp => {
                let seconds = DHCP_LIMIT / 1000;
                return write!(
                    f,
                    "No DHCP server answered in {seconds} seconds. \
                     Check the cable, or set MTCPCFG to a file with an IPADDR line."
                );
            }
            Self::NoGateway => "That address is on another network, and this PC has no gateway.",
            Self::NoPeer => {
                let seconds = SEARCH_LIMIT / 1000;
                return write!(
                    f,
                    "No other PC answered in {seconds} seconds. \
                     Check the cable, and start the same kind of link on both."
                );
            }
            Self::OtherVersion => {
                "The other PC has another version of Two Up. Copy the same TWOUP.EXE to both."
            }
            Self::Busy => "The PCs that answered are already playing each other.",
            Self::Silence => {
                let seconds = SILENCE_LIMIT / 1000;
                return write!(
                    f,
                    "Nothing got through for {seconds} seconds. Check the cable and the other PC."
                );
            }
            Self::PeerQuit => "The link was ended on the other PC.",
            Self::PeerLeftMatch => "The match was abandoned on the other PC.",
            Self::Desync => {
                "The two PCs disagree about the match, so it was stopped. \
                 Copy the same TWOUP.EXE to both."
            }
            Self::BadOffer => "The guest's PC cannot play the match that the host sent.",
            Self::OfferTooLarge => {
                return write!(f, "Its settings are over the link's limit of {MAX_OFFER} bytes.");
            }
        })
    }
}

impl From<Farewell> for Fault {
    fn from(reason: Farewell) -> Self {
        match reason {
            Farewell::Quit => Self::PeerQuit,
            Farewell::Silence => Self::Silence,
            Farewell::Desync => Self::Desync,
            Farewell::BadOffer => Self::BadOffer,
        }
    }
}

impl From<&Fault> for Farewell {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Silence => Self::Silence,
            Fault::Desync => Self::Desync,
            Fault::BadOffer => Self::BadOffer,
            _ => Self::Quit,
        }
    }
}
