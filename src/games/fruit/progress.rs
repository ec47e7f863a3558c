//! What Fruit Popper keeps for each player.

use serde::{Deserialize, Serialize};

use super::cup::LADDER;
use crate::engine::{GameId, Seat};
use crate::gfx::Label;
use crate::label;
use crate::players::{self, Players};
use crate::shell::Shell;
use crate::store::Record;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The rivals beaten on this climb.
    pub rung: u8,
    /// The matches lost or drawn on it.
    pub setbacks: u16,
    pub cups: u16,
}

impl players::Progress for Progress {
    const GAME: GameId = GameId::Fruit;
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        usize::from(self.rung) < LADDER.len()
    }
}

impl Progress {
    pub fn summary(&self) -> Label {
        match (self.rung, self.cups) {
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

/// The old cup had no name on it, so it goes to whoever plays alone.
pub fn carry_over(shell: &mut Shell) {
    players::carry_over(shell, GameId::Fruit, |list: &mut Players, old: OldCup| {
        let (OldCup { rung, setbacks, cups }, heir) = (old, list.in_seat(Seat::One).name);
        list.inherit(&heir, &Progress { rung, setbacks, cups });
    });
}
