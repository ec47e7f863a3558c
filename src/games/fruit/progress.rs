//! What Fruit Popper keeps for each player.

use serde::{Deserialize, Serialize};

use super::challenges::CHALLENGES;
use super::cup::{CUPS, LADDER};
use crate::engine::{GameId, Seat};
use crate::gfx::Label;
use crate::label;
use crate::players::{self, Players};
use crate::shell::Shell;
use crate::store::Record;

/// How far a player is in one of the cups.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Climb {
    /// The rivals beaten on this climb.
    pub rung: u8,
    /// The matches lost or drawn on it.
    pub setbacks: u16,
    pub cups: u16,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub climbs: [Climb; CUPS.len()],
    /// The one that they last looked at.
    pub cup: u8,
    /// The most rivals that they have beaten in any.
    pub beaten: u8,
    /// By challenge.
    pub bests: [Option<u16>; CHALLENGES.len()],
}

impl players::Progress for Progress {
    const GAME: GameId = GameId::Fruit;
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        self.climbs.iter().all(|climb| usize::from(climb.rung) < LADDER.len())
            && usize::from(self.cup) < CUPS.len()
            && usize::from(self.beaten) <= LADDER.len()
    }
}

impl Progress {
    pub const fn climb(&mut self) -> &mut Climb {
        &mut self.climbs[self.cup as usize]
    }

    /// Moves on after a match in the cup. Its winner starts it afresh.
    pub fn enter(&mut self, has_won: bool) {
        let Climb { rung, setbacks, cups } = *self.climb();
        *self.climb() = match has_won {
            false => Climb { rung, setbacks: setbacks.saturating_add(1), cups },
            true if usize::from(rung) + 1 < LADDER.len() => {
                Climb { rung: rung + 1, setbacks, cups }
            }
            true => Climb { cups: cups.saturating_add(1), ..Climb::default() },
        };
        self.beaten = self.beaten.max(rung + u8::from(has_won));
    }

    /// From 0 for none to 3 for gold.
    pub fn medal_in(&self, challenge: usize) -> usize {
        self.bests[challenge].map_or(0, |best| CHALLENGES[challenge].trial.marks_reached(best))
    }

    /// The challenges in which they have at least this medal.
    pub fn medals_from(&self, least: usize) -> usize {
        (0..CHALLENGES.len()).filter(|&it| self.medal_in(it) >= least).count()
    }

    pub fn summary(&self) -> Label {
        let Climb { rung, cups, .. } = self.climbs[usize::from(self.cup)];
        match (rung, cups) {
            (0, 0) => Label::default(),
            (0, cups) => label!("★ Won × {cups}"),
            (rung, _) => label!("{rung} of {} beaten", LADDER.len()),
        }
    }
}

/// The first release's one cup, which had seven rivals. Its layout is frozen.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct OldCup {
    rung: u8,
    setbacks: u16,
    cups: u16,
}

impl Record for OldCup {
    const FILE: &'static str = "FRUIT.SAV";
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        self.rung < 7
    }
}

/// The old cup had no name on it, so it goes to whoever plays alone. Its rivals were as strong as
/// the Hard cup's.
pub fn carry_over(shell: &mut Shell) {
    players::carry_over(shell, GameId::Fruit, |list: &mut Players, old: OldCup| {
        let (OldCup { rung, setbacks, cups }, heir) = (old, list.in_seat(Seat::One).name);
        let beaten = if cups > 0 { LADDER.len() as u8 } else { rung };
        let mut progress = Progress { cup: CUPS.len() as u8 - 1, beaten, ..Progress::default() };
        *progress.climb() = Climb { rung, setbacks, cups };
        list.inherit(&heir, &progress);
    });
}
