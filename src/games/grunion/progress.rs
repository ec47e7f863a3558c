//! What Grunion keeps for each player.

use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::rules::{Difficulty, Report};
use super::standing::Standing;
use crate::engine::{GameId, Seat};
use crate::players::{self, Players};
use crate::shell::Shell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub standing: Standing,
    pub games: u16,
    pub best_score: u32,
}

impl players::Progress for Progress {
    const GAME: GameId = GameId::Grunion;
    const VERSION: u8 = 1;
}

impl Progress {
    pub(super) fn enter_result(&mut self, score: u32, difficulty: Difficulty) {
        self.standing = self.standing.after(Report::of(score), difficulty);
        self.games = self.games.saturating_add(1);
        self.best_score = self.best_score.max(score);
    }
}

/// The first release's roster joins the list of players, each in the seat that they had.
pub(super) fn carry_over(shell: &mut Shell) {
    players::carry_over(shell, GameId::Grunion, |list: &mut Players, roster: Roster| {
        for old in &roster.players {
            let progress =
                Progress { standing: old.standing, games: old.games, best_score: old.best_score };
            list.inherit(&old.name, &progress);
        }
        for seat in Seat::BOTH {
            if let Some(player) = list.find(&roster.in_seat(seat).name) {
                list.seat(seat, player.id);
            }
        }
        list.drop_placeholders();
    });
}
