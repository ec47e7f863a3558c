//! `GRUNION.SAV`, the first release's list of players. The game only reads it, to carry it over.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::rules::{Difficulty, Report};
use super::standing::Standing;
use crate::engine::{Name, Seat, name};
use crate::store::Record;

pub const MAX_PLAYERS: usize = 12;
pub const MAX_NAME_LETTERS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub standing: Standing,
    pub games: u16,
    pub best_score: u32,
}

impl Player {
    fn named(text: &str) -> Self {
        Self { name: name(text), ..Self::default() }
    }

    pub fn enter_result(&mut self, score: u32, difficulty: Difficulty) {
        self.standing = self.standing.after(Report::of(score), difficulty);
        self.games = self.games.saturating_add(1);
        self.best_score = self.best_score.max(score);
    }
}

/// Always at least two players, with a different one in each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub players: ArrayVec<Player, MAX_PLAYERS>,
    seated: [u8; 2],
}

impl Default for Roster {
    fn default() -> Self {
        let players = ["Player 1", "Player 2"].into_iter().map(Player::named).collect();
        Self { players, seated: [0, 1] }
    }
}

impl Record for Roster {
    const FILE: &'static str = "GRUNION.SAV";
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        let [one, two] = self.seated;
        one != two && usize::from(one.max(two)) < self.players.len()
    }
}

impl Roster {
    pub fn in_seat(&self, seat: Seat) -> &Player {
        &self.players[usize::from(self.seated[seat])]
    }

    pub fn in_seat_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(self.seated[seat])]
    }

    /// If that player is in the other seat, the two change places.
    pub fn seat(&mut self, seat: Seat, index: usize) {
        if usize::from(self.seated[seat.other()]) == index {
            self.seated.swap(0, 1);
        }
        self.seated[seat] = index as u8;
    }

    /// Gives the seat to the player `step` places along the list, passing over the other seat's
    /// if `skip_other` and there is anyone else.
    pub fn cycle(&mut self, seat: Seat, step: i32, skip_other: bool) {
        let count = self.players.len() as i32;
        let along = |index: u8| (i32::from(index) + step).rem_euclid(count) as u8;
        let mut index = along(self.seated[seat]);
        if skip_other && count > 2 && index == self.seated[seat.other()] {
            index = along(index);
        }
        self.seat(seat, index.into());
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| player.name.eq_ignore_ascii_case(name))
    }

    /// The newcomer takes seat one. Nothing happens if the roster is full.
    pub fn add(&mut self, name: &str) {
        if self.players.try_push(Player::named(name)).is_ok() {
            self.seated = [self.players.len() as u8 - 1, self.seated[Seat::One]];
        }
    }

    pub fn can_remove(&self) -> bool {
        self.players.len() > self.seated.len()
    }

    pub fn remove(&mut self, index: usize) {
        if !self.can_remove() {
            return;
        }
        for seat in Seat::BOTH {
            if usize::from(self.seated[seat]) == index {
                self.cycle(seat, 1, true);
            }
        }
        self.players.remove(index);
        self.seated = self.seated.map(|seated| seated - u8::from(usize::from(seated) > index));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seated(roster: &Roster) -> [&str; 2] {
        Seat::BOTH.map(|seat| roster.in_seat(seat).name.as_str())
    }

    #[test]
    fn the_seats_always_hold_two_different_players() {
        let mut roster = Roster::default();
        roster.cycle(Seat::Two, 1, true);
        assert_eq!(seated(&roster), ["Player 2", "Player 1"]);
        roster.add("Ann");
        roster.add("Bo");
        assert_eq!(seated(&roster), ["Bo", "Ann"]);
        roster.cycle(Seat::One, -1, true);
        assert_eq!(seated(&roster), ["Player 2", "Ann"]);
        roster.remove(1);
        assert_eq!(seated(&roster), ["Bo", "Ann"]);
        roster.remove(0);
        roster.remove(0);
        assert_eq!(seated(&roster), ["Bo", "Ann"]);
    }

    #[test]
    fn a_file_that_seats_nobody_or_one_player_twice_is_unsound() {
        let sound = |seated| Roster { seated, ..Roster::default() }.is_sound();
        assert_eq!([[1, 0], [1, 1], [0, 2]].map(sound), [true, false, false]);
    }
}
