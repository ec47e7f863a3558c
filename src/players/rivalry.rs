//! What two opponents have won against each other.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::list::UNNAMED;
use super::{Contest, PlayerId, Portrait};
use crate::engine::{Name, Seat, name};

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Player(PlayerId),
    Computer(Name),
    /// Someone at another PC.
    Linked(Name),
}

impl Side {
    /// Someone with no name goes by the number of their seat, which changes from link to link.
    pub fn linked(called: Name) -> Self {
        Self::Linked(if UNNAMED.contains(&called.as_str()) { name("Other PC") } else { called })
    }

    pub const fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(id) => Some(id),
            Self::Computer(_) | Self::Linked(_) => None,
        }
    }
}

/// Every pair in it is in the order of `sides`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub sides: [Side; 2],
    /// The running score: matches won in any game since the two last started it afresh.
    pub score: [u16; 2],
    /// Matches won in a row. One of the two is 0.
    pub streak: [u8; 2],
    pub draws: u16,
    /// That of the side at another PC.
    pub linked_portrait: Option<Portrait>,
    /// For each contest.
    wins: Vec<[u16; 2]>,
}

impl Rivalry {
    pub(super) fn new(sides: [Side; 2]) -> Self {
        Self {
            sides,
            score: [0; 2],
            streak: [0; 2],
            draws: 0,
            linked_portrait: None,
            wins: Vec::new(),
        }
    }

    /// Since they first met.
    pub fn wins(&self, contest: Contest) -> [u16; 2] {
        self.wins.get(contest.index()).copied().unwrap_or_default()
    }

    /// Two who have only played on the same side have a record with nothing in it.
    pub fn has_begun(&self) -> bool {
        self.draws > 0 || !self.wins.is_empty()
    }

    pub fn leader(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.score[seat] > self.score[seat.other()])
    }

    /// An Evening's matches have been entered one by one, so it adds nothing to the running score.
    pub fn enter(&mut self, contest: Contest, winner: Option<Seat>) {
        let count = |tally: &mut u16| *tally = tally.saturating_add(1);
        let is_match = contest != Contest::Evening;
        match winner {
            Some(seat) => count(&mut contest.entry_in(&mut self.wins)[seat]),
            None if is_match => count(&mut self.draws),
            None => {}
        }
        if is_match {
            let before = core::mem::take(&mut self.streak);
            if let Some(seat) = winner {
                count(&mut self.score[seat]);
                self.streak[seat] = before[seat].saturating_add(1);
            }
        }
    }

    pub(super) fn is_between(&self, [one, two]: [Side; 2]) -> bool {
        self.sides == [one, two] || self.sides == [two, one]
    }

    /// The same with `side` in seat one.
    pub(super) fn seen_by(&self, side: Side) -> Self {
        let mut seen = self.clone();
        if seen.sides[Seat::One] != side {
            seen.sides.reverse();
            seen.score.reverse();
            seen.streak.reverse();
            seen.wins.iter_mut().for_each(|wins| wins.reverse());
        }
        seen
    }
}
