//! The building site: all that the players can see.

use serde::Serialize;

use super::{
    Board, Call, Cell, Difficulty, Job, Loss, Pair, Pattern, Piece, Placement, STAGES, Strain, Tide,
};
use crate::engine::{Seat, Ticks};

pub const SLOTS: u8 = 4;
pub const PREVIEWS: usize = 2;
const GO_LASTS: Ticks = Ticks::from_seconds(4);

/// The patterns on offer, from left to right.
pub type Offers = [Option<Pattern>; SLOTS as usize];

/// The ghost of a pattern, left on the board for both players to work to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pin {
    pub placement: Placement,
    pub by: Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Signal {
    pub call: Call,
    pub by: Job,
}

#[derive(Clone, Debug, Serialize)]
pub struct Site {
    pub architect: Seat,
    pub difficulty: Difficulty,
    pub board: Board,
    pub pair: Option<Pair>,
    /// The next pair first.
    pub previews: [[Piece; 2]; PREVIEWS],
    pub offers: Offers,
    /// The slot of the pattern that the builder holds.
    pub slot: u8,
    /// Where the builder holds it.
    pub hand: Cell,
    pub pin: Option<Pin>,
    /// "Wait" stands until either player says "go", which fades.
    pub signal: Option<Signal>,
    pub signal_age: Ticks,
    /// Whether each job is holding B to talk.
    pub talking: [bool; 2],
    /// The storeys of the tower: how many patterns have been cleared.
    pub built: u8,
    pub last_stage: Option<u8>,
    /// Since the last clear, or since the start.
    pub lull: Ticks,
    /// Goes up when the board, the offers or the pin change, so that nobody has to compare them.
    pub revision: u16,
    /// Pairs still to enter, if there is a limit.
    pub pairs_left: Option<u8>,
    /// The last of those has landed, and burnt if it was fire.
    pub is_spent: bool,
    pub tide: Option<Tide>,
    pub loss: Option<Loss>,
    pub is_puzzle: bool,
    /// A puzzle's next card matches nowhere, and all that is left is to take a move back.
    pub is_stuck: bool,
    pub strain: Strain,
}

impl Site {
    /// The pattern in the builder's hand, unless none is left.
    pub fn held(&self) -> Option<Placement> {
        self.offer(self.slot).map(|pattern| Placement::near(pattern, self.hand))
    }

    pub fn offer(&self, slot: u8) -> Option<Pattern> {
        self.offers.get(usize::from(slot)).copied().flatten()
    }

    pub fn slot_of(&self, pattern: Pattern) -> Option<u8> {
        (0..SLOTS).find(|&slot| self.offer(slot) == Some(pattern))
    }

    /// The first slot with a pattern, looking rightwards from `slot` and then from the left.
    pub fn filled_slot_from(&self, slot: u8) -> Option<u8> {
        (slot..slot + SLOTS).map(|slot| slot % SLOTS).find(|&slot| self.offer(slot).is_some())
    }

    /// Whether that job's partner has last said `call`.
    pub fn is_told(&self, job: Job, call: Call) -> bool {
        self.signal == Some(Signal { call, by: job.other() })
    }

    pub const fn is_complete(&self) -> bool {
        self.built == STAGES
    }

    pub const fn has_ended(&self) -> bool {
        self.is_complete() || self.loss.is_some()
    }

    /// A puzzle's cards are laid in order, once all its pairs are down.
    pub const fn allows(&self, card: Pattern) -> bool {
        !self.is_puzzle || (self.is_spent && card.stage() == self.built)
    }

    pub fn is_waiting(&self) -> bool {
        self.signal.is_some_and(|signal| signal.call == Call::Wait)
    }

    pub(super) fn pass_tick(&mut self) {
        self.lull.count_up();
        self.strain.pass_tick();
        self.signal_age.count_up();
        if self.signal_age == GO_LASTS && !self.is_waiting() {
            self.signal = None;
        }
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}
