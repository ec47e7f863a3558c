//! What two linked PCs tell each other about their players.

use serde::{Deserialize, Serialize};

use crate::app::evening::{Card, Choice};
use crate::engine::{Setup, encode};
use crate::link::{Fault, Peer};
use crate::players::Portrait;
use crate::shell::Shell;

/// What the host proposes.
#[derive(Serialize, Deserialize)]
pub enum Offer {
    Match(Setup),
    /// The standings and, once it has been picked, the next match.
    Evening(Card, Option<(Choice, Setup)>),
}

impl Offer {
    pub fn propose(&self, shell: &mut Shell) -> Result<(), Fault> {
        shell.line.peer()?.lobby.propose(encode(self)).then_some(()).ok_or(Fault::OfferTooLarge)
    }

    /// `None` unless all of one is here.
    pub fn read(peer: &Peer) -> Result<Option<Self>, Fault> {
        peer.lobby.offer().map(postcard::from_bytes).transpose().map_err(|_| Fault::BadOffer)
    }
}

/// Each PC repeats its own, so a change arrives however many packets are lost.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub portrait: Option<Portrait>,
    /// The number of the offer whose match this player wants again.
    pub rematch: Option<u16>,
    pub is_in_evening: bool,
    /// The guest's, and the number of the offer that it answers.
    pub pick: Option<(u16, Choice)>,
}

impl Note {
    pub fn ours(peer: &Peer) -> Self {
        postcard::from_bytes(peer.note()).unwrap_or_default()
    }

    pub fn theirs(peer: &Peer) -> Self {
        postcard::from_bytes(peer.their_note()).unwrap_or_default()
    }

    /// Does nothing once the link has ended.
    pub fn change(shell: &mut Shell, change: impl FnOnce(&mut Self)) {
        if let Ok(peer) = shell.line.peer() {
            let mut note = Self::ours(peer);
            change(&mut note);
            peer.set_note(encode(&note));
        }
    }
}
