//! What travels between two PCs, and the decoder that trusts none of it.
//!
//! A packet starts with four bytes. [`MAGIC`] opens a [`Call`] to a stranger and is followed by
//! the sender's [`Version`]; those eight bytes mean the same in every version. Anything else is
//! the [`Nonce`] of the PC that a [`Message`] is for. The rest is `postcard`.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Millis;
use crate::engine::{Controls, Name};

pub const MAX_PACKET: usize = 224;
pub(super) const MAX_PIECE: usize = 192;
const MAX_RUNS: usize = 24;

const MAGIC: [u8; 4] = *b"2Up!";
/// Goes up with every change to this file or to what its messages mean.
const PROTOCOL: u8 = 2;

/// Two PCs play together only if all of this is equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version([u8; 4]);

impl Version {
    /// From the version of each game's rules.
    pub const fn of_rules([first, second, third]: [u8; 3]) -> Self {
        Self([PROTOCOL, first, second, third])
    }

    /// From any number of games. The packet has three bytes, which later games are mixed into.
    pub(crate) fn of_games(rules_versions: impl Iterator<Item = u8>) -> Self {
        let mut bytes = [0_u8; 3];
        for (place, version) in rules_versions.enumerate() {
            bytes[place % 3] = bytes[place % 3].wrapping_mul(31).wrapping_add(version);
        }
        Self::of_rules(bytes)
    }
}

/// A random name for one attempt to link, which tells its packets from those of any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nonce([u8; 4]);

impl Nonce {
    pub fn new(random: u32) -> Self {
        // The top bit keeps it from being `MAGIC`.
        Self((random | 1 << 31).to_le_bytes())
    }
}

/// How much a PC wants to be the host. The keener one is; chance settles a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wish {
    Join,
    Either,
    RatherHost,
    Host,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    pub wish: Wish,
    pub nonce: Nonce,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    /// "I am looking for a partner."
    Hello(Caller),
    /// "Let me be your guest."
    Join { guest: Caller, host: Nonce },
    /// "I have a partner already."
    Busy { caller: Nonce },
}

/// Why a PC ends the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    Quit,
    Silence,
    Desync,
    BadOffer,
}

/// How far a PC has got with the match on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// There is none, or this PC is done with it.
    Idle,
    /// The guest has this many bytes of it.
    Fetching(u16),
    Deciding,
    Ready,
    Playing,
    Paused,
    Gone(Farewell),
}

/// The checksum of the state before a tick, with every earlier tick confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub tick: u32,
    pub sum: u32,
}

/// All that a PC has to say apart from controls. Each one replaces the last, so none is
/// acknowledged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The sender's clock, which also puts these in order.
    pub sent_at: Millis,
    /// The newest `sent_at` that the sender has had, plus the time it has held it.
    pub echo: Option<Millis>,
    pub offer: u16,
    pub stage: Stage,
    /// The input delay that the sender needs, in ticks.
    pub delay: u8,
    /// The newest check, and the offer whose match it is from.
    pub check: Option<(u16, Check)>,
}

/// Part of the description of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece<'a> {
    pub offer: u16,
    pub total: u16,
    pub at: u16,
    pub bytes: &'a [u8],
}

/// The same controls for several ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub ticks: u8,
    pub controls: Controls,
}

/// The sender's controls that have not been acknowledged yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inputs {
    /// For how many ticks the sender has the receiver's controls.
    pub received: u32,
    /// By how many ticks the sender's controls are ahead of those.
    pub lead: i8,
    pub first_tick: u32,
    pub runs: ArrayVec<Run, MAX_RUNS>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message<'a> {
    Inputs {
        offer: u16,
        inputs: Inputs,
    },
    Status(Status),
    #[serde(borrow)]
    Piece(Piece<'a>),
    /// What the layer above has to say between matches. Each replaces the last.
    Note {
        sent_at: Millis,
        bytes: &'a [u8],
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packet<'a> {
    Call(Call),
    /// A call that cannot be read. Sending one tells a stranger our version and nothing else.
    OtherVersion,
    Message {
        to: Nonce,
        message: Message<'a>,
    },
}

impl<'a> Packet<'a> {
    /// `None` unless `bytes` is exactly one well-formed packet.
    pub fn decode(bytes: &'a [u8], version: Version) -> Option<Self> {
        let (&head, body) = bytes.split_first_chunk()?;
        if head != MAGIC {
            return Some(Self::Message { to: Nonce(head), message: whole(body)? });
        }
        let (&theirs, body) = body.split_first_chunk()?;
        if Version(theirs) != version {
            return Some(Self::OtherVersion);
        }
        let call = whole(body)?;
        let printable = match call {
            Call::Hello(caller) | Call::Join { guest: caller, .. } => is_printable(&caller.name),
            Call::Busy { .. } => true,
        };
        printable.then_some(Self::Call(call))
    }

    /// `None` if it is longer than [`MAX_PACKET`], as only an overlong [`Piece`] can be.
    pub fn encode<'b>(
        &self,
        version: Version,
        buffer: &'b mut [u8; MAX_PACKET],
    ) -> Option<&'b [u8]> {
        let (head, body) = buffer.split_first_chunk_mut()?;
        let length = match self {
            Self::Message { to, message } => {
                *head = to.0;
                postcard::to_slice(message, body).ok()?.len()
            }
            Self::Call(_) | Self::OtherVersion => {
                *head = MAGIC;
                let (ours, body) = body.split_first_chunk_mut()?;
                *ours = version.0;
                match self {
                    Self::Call(call) => ours.len() + postcard::to_slice(call, body).ok()?.len(),
                    _ => ours.len(),
                }
            }
        };
        buffer.get(..MAGIC.len() + length)
    }
}

fn is_printable(text: &str) -> bool {
    !text.bytes().any(|byte| byte.is_ascii_control())
}

fn whole<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Some(value),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::engine::{Buttons, Target};

    const VERSION: Version = Version::of_rules([1, 2, 3]);

    fn caller(name: &str) -> Caller {
        Caller { wish: Wish::Either, nonce: Nonce::new(7), name: Name::from(name).unwrap() }
    }

    /// Each kind of packet at its longest.
    fn samples() -> Vec<Packet<'static>> {
        let run = Run { ticks: 255, controls: Controls::holding(Buttons::A).aiming(Target(!0)) };
        let inputs =
            Inputs { received: !0, lead: -128, first_tick: !0, runs: [run; MAX_RUNS].into() };
        let status = Status {
            sent_at: !0,
            echo: Some(!0),
            offer: !0,
            stage: Stage::Fetching(!0),
            delay: !0,
            check: Some((!0, Check { tick: !0, sum: !0 })),
        };
        let piece = Piece { offer: !0, total: !0, at: !0, bytes: &[9; MAX_PIECE] };
        let (guest, nonce) = (caller("Twenty-four letters long"), Nonce::new(1));
        let calls =
            [Call::Hello(guest), Call::Join { guest, host: nonce }, Call::Busy { caller: nonce }];
        let messages = [
            Message::Inputs { offer: !0, inputs },
            Message::Status(status),
            Message::Piece(piece),
            Message::Note { sent_at: !0, bytes: &[9; MAX_PIECE] },
        ];
        let messages = messages.map(|message| Packet::Message { to: nonce, message });
        calls.map(Packet::Call).into_iter().chain(messages).collect()
    }

    fn bytes_of(packet: &Packet) -> Vec<u8> {
        packet.encode(VERSION, &mut [0; MAX_PACKET]).unwrap().to_vec()
    }

    #[test]
    fn the_longest_packets_fit_and_come_back_the_same() {
        for packet in samples() {
            assert_eq!(Packet::decode(&bytes_of(&packet), VERSION), Some(packet));
        }
    }

    #[test]
    fn a_packet_that_is_cut_short_or_padded_is_dropped() {
        for mut bytes in samples().iter().map(bytes_of) {
            for length in 0..bytes.len() {
                assert_eq!(Packet::decode(&bytes[..length], VERSION), None);
            }
            bytes.push(0);
            assert_eq!(Packet::decode(&bytes, VERSION), None);
        }
    }

    #[test]
    fn another_version_is_known_by_its_first_eight_bytes() {
        let hello = bytes_of(&Packet::Call(Call::Hello(caller("Ann"))));
        assert_eq!(hello, b"2Up!\x02\x01\x02\x03\x00\x01\x07\x00\x00\x80\x03Ann");
        let newer = Version::of_rules([1, 2, 4]);
        assert_eq!(Packet::decode(&hello, newer), Some(Packet::OtherVersion));
        assert_eq!(Packet::decode(&hello[..8], newer), Some(Packet::OtherVersion));
    }

    #[test]
    fn a_name_that_cannot_be_drawn_is_dropped() {
        for name in ["two\nlines", "\x7F"] {
            let hello = bytes_of(&Packet::Call(Call::Hello(caller(name))));
            assert_eq!(Packet::decode(&hello, VERSION), None);
        }
    }

    /// Whatever decodes is a packet that we could have sent.
    fn check_decoding(bytes: &[u8]) {
        if let Some(packet) = Packet::decode(bytes, VERSION).filter(|p| *p != Packet::OtherVersion)
        {
            assert_eq!(Packet::decode(&bytes_of(&packet), VERSION), Some(packet));
        }
    }

    proptest! {
        #![proptest_config(crate::host::seeded(20_000))]

        #[test]
        fn fuzz_noise(bytes in prop::collection::vec(prop_oneof![0..4_u8, any::<u8>()], 0..24)) {
            check_decoding(&bytes);
        }

        #[test]
        fn fuzz_damaged_packets(
            sample: Index,
            damage in prop::collection::vec(any::<(Index, u8)>(), 1..4),
        ) {
            let mut bytes = bytes_of(sample.get(&samples()));
            for (at, byte) in damage {
                *at.get_mut(&mut bytes) = byte;
            }
            check_decoding(&bytes);
        }
    }
}
