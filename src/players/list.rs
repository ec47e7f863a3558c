//! `PLAYERS.SAV`. It is one file, so that a match's result, medals and place in an Evening reach
//! the disk together or not at all.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Player, PlayerId, Portrait, Progress, Rivalry, Sealed, Side};
use crate::engine::{GameId, Name, Seat, name};
use crate::gfx::Label;
use crate::label;
use crate::store::Record;

pub const MAX_PLAYERS: usize = 16;
pub const MAX_NAME_LETTERS: usize = 12;
/// Beyond this the one that has rested longest goes, those with the computer first.
pub const MAX_RIVALRIES: usize = 60;

pub(super) const UNNAMED: [&str; 2] = ["Player 1", "Player 2"];

/// Always at least two players, with different names and a different one in each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    players: Vec<Player>,
    seated: [PlayerId; 2],
    /// Who plays over a link, if not the player in seat one.
    at_link: Option<PlayerId>,
    /// The link name in `TWOUP.INI` when it was last read.
    link_name: Name,
    /// The latest first.
    rivalries: Vec<Rivalry>,
    /// One that is not finished, and who is playing it.
    pub evening: Option<([Side; 2], Sealed)>,
    /// The games whose files of the first release have been read.
    carried_over: Vec<GameId>,
}

impl Default for Players {
    fn default() -> Self {
        let mut list = Self {
            players: Vec::new(),
            seated: [PlayerId(0), PlayerId(1)],
            at_link: None,
            link_name: Name::new(),
            rivalries: Vec::new(),
            evening: None,
            carried_over: Vec::new(),
        };
        for name in UNNAMED {
            list.find_or_add(name);
        }
        list
    }
}

impl Record for Players {
    const FILE: &'static str = "PLAYERS.SAV";
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        let is_apart = |(at, player): (usize, &Player)| {
            let is_twin = |other: &Player| other.id == player.id || other.name == player.name;
            player.is_sound() && !self.players[..at].iter().any(is_twin)
        };
        let pairs = self.rivalries.iter().map(|it| it.sides);
        let mut pairs = pairs.chain(self.evening.as_ref().map(|it| it.0));
        let is_known = |side: &Side| side.player().is_none_or(|id| self.get(id).is_some());
        let is_pair = |sides: [Side; 2]| sides[0] != sides[1] && sides.iter().all(is_known);
        self.players.len() <= MAX_PLAYERS
            && self.rivalries.len() <= MAX_RIVALRIES
            && self.players.iter().enumerate().all(is_apart)
            && is_pair(self.seated.map(Side::Player))
            && pairs.all(is_pair)
            && self.evening.as_ref().is_none_or(|it| it.1.fits())
    }
}

impl Players {
    pub fn all(&self) -> &[Player] {
        &self.players
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// In any letter case.
    pub fn find(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.name.eq_ignore_ascii_case(name))
    }

    fn place_of(&self, seat: Seat) -> usize {
        self.players.iter().position(|player| player.id == self.seated[seat]).unwrap_or_default()
    }

    pub fn in_seat(&self, seat: Seat) -> &Player {
        &self.players[self.place_of(seat)]
    }

    pub fn in_seat_mut(&mut self, seat: Seat) -> &mut Player {
        let place = self.place_of(seat);
        &mut self.players[place]
    }

    pub fn is_full(&self) -> bool {
        self.players.len() == MAX_PLAYERS
    }

    /// `None` if the name is empty, or is new and the list is full.
    pub fn find_or_add(&mut self, text: &str) -> Option<PlayerId> {
        let name = name(text);
        if let Some(player) = self.find(&name) {
            return Some(player.id);
        }
        if self.is_full() || name.is_empty() {
            return None;
        }
        let id = (0..=u8::MAX).map(PlayerId).find(|&id| self.get(id).is_none())?;
        let wearers =
            |face: &Portrait| self.players.iter().filter(|it| it.portrait == *face).count();
        let portrait = Portrait::all().min_by_key(wearers)?;
        self.players.push(Player::new(id, name, portrait));
        Some(id)
    }

    /// Gives progress from an old file to the player of that name, who is added if need be. Progress
    /// that they have made since is worth more, and stays.
    pub fn inherit<P: Progress + PartialEq>(&mut self, name: &str, progress: &P) {
        let heir = self.find_or_add(name).and_then(|id| self.get_mut(id));
        if let Some(heir) = heir.filter(|it| it.try_progress() == Ok(P::default()))
            && *progress != P::default()
        {
            // It was read just now, so it is not newer, and an old file's few figures fit.
            let _ = heir.set_progress(progress);
        }
    }

    /// If that player is in the other seat, the two change places.
    pub fn seat(&mut self, seat: Seat, id: PlayerId) {
        if self.get(id).is_none() {
            return;
        }
        if self.seated[seat.other()] == id {
            self.seated.reverse();
        }
        self.seated[seat] = id;
        if seat == Seat::One {
            self.at_link = None;
        }
    }

    pub(super) fn cycle(&mut self, seat: Seat, step: i32) {
        let count = self.players.len() as i32;
        let along = |steps: i32| {
            self.players[(self.place_of(seat) as i32 + steps).rem_euclid(count) as usize].id
        };
        // Seat one must reach everyone, since it is the seat of whoever plays alone.
        let passes_over = seat == Seat::Two && count > 2 && along(step) == self.seated[Seat::One];
        self.seat(seat, along(if passes_over { 2 * step } else { step }));
    }

    pub fn can_remove(&self) -> bool {
        self.players.len() > self.seated.len()
    }

    /// Their head-to-head records and their unfinished Evening go with them.
    pub fn remove(&mut self, id: PlayerId) {
        let Some(spare) = self.players.iter().map(|it| it.id).find(|it| !self.seated.contains(it))
        else {
            return;
        };
        self.seated = self.seated.map(|seated| if seated == id { spare } else { seated });
        self.players.retain(|player| player.id != id);
        self.rivalries.retain(|rivalry| !rivalry.sides.contains(&Side::Player(id)));
        self.evening.take_if(|(sides, _)| sides.contains(&Side::Player(id)));
        self.at_link.take_if(|linked| *linked == id);
    }

    /// Removes "Player 1" and "Player 2" once they have no seat, if nothing is kept for them.
    pub fn drop_placeholders(&mut self) {
        for name in UNNAMED {
            let Some(player) = self.find(name).filter(|it| it.has_achieved_nothing()) else {
                continue;
            };
            let (id, side) = (player.id, Side::Player(player.id));
            let has_played = self.rivalries_of(id).next().is_some()
                || self.evening.as_ref().is_some_and(|(sides, _)| sides.contains(&side));
            if !has_played && !self.seated.contains(&id) {
                self.remove(id);
            }
        }
    }

    /// Who plays at this PC over a link.
    pub fn at_link(&self) -> &Player {
        self.at_link.and_then(|id| self.get(id)).unwrap_or(self.in_seat(Seat::One))
    }

    pub(super) fn adopt_link_name(&mut self, text: &str) {
        let name = name(text.trim());
        if core::mem::replace(&mut self.link_name, name) == name || name.is_empty() {
            return;
        }
        // The only name that this PC knows is taken to be that of whoever played the rest.
        if self.find(&name).is_none() && !self.players.iter().any(Player::is_named) {
            self.in_seat_mut(Seat::One).name = name;
        }
        self.at_link = self.find_or_add(&name);
    }

    pub(super) fn has_carried_over(&self, game: GameId) -> bool {
        self.carried_over.contains(&game)
    }

    pub(super) fn note_carried_over(&mut self, game: GameId) {
        self.carried_over.push(game);
    }

    pub fn name_of(&self, side: Side) -> Name {
        match side {
            Side::Player(id) => self.get(id).map(|player| player.name).unwrap_or_default(),
            Side::Computer(name) | Side::Linked(name) => name,
        }
    }

    /// Someone at another PC looks as they did when they last played here.
    pub fn portrait_of(&self, side: Side) -> Portrait {
        match side {
            Side::Player(id) => self.get(id).map_or(Portrait::COMPUTER, |player| player.portrait),
            Side::Computer(_) => Portrait::COMPUTER,
            Side::Linked(_) => {
                let met = self.rivalries.iter().find(|it| it.sides.contains(&side));
                met.and_then(|it| it.linked_portrait).unwrap_or(Portrait::COMPUTER)
            }
        }
    }

    /// The latest first.
    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    /// The latest first, each with this player in seat one.
    pub fn rivalries_of(&self, id: PlayerId) -> impl Iterator<Item = Rivalry> {
        let own = Side::Player(id);
        self.rivalries
            .iter()
            .filter(move |it| it.sides.contains(&own))
            .map(move |it| it.seen_by(own))
    }

    /// An empty one if these two have not met.
    pub fn rivalry(&self, sides: [Side; 2]) -> Rivalry {
        let found = self.rivalries.iter().find(|it| it.is_between(sides));
        found.map_or(Rivalry::new(sides), |it| it.seen_by(sides[Seat::One]))
    }

    /// It becomes the latest.
    pub fn rivalry_mut(&mut self, sides: [Side; 2]) -> &mut Rivalry {
        let rivalry = self.rivalry(sides);
        self.rivalries.retain(|it| !it.is_between(sides));
        if self.rivalries.len() == MAX_RIVALRIES {
            let is_computer = |side: &Side| matches!(side, Side::Computer(_));
            let oldest = self.rivalries.iter().rposition(|it| it.sides.iter().any(is_computer));
            self.rivalries.remove(oldest.unwrap_or(MAX_RIVALRIES - 1));
        }
        self.rivalries.insert(0, rivalry);
        &mut self.rivalries[0]
    }

    pub fn score_line(&self, rivalry: &Rivalry) -> Label {
        score_line(&rivalry.sides.map(|it| self.name_of(it)), rivalry.score)
    }
}

/// Such as "Ada 3 - 2 Bo". Dots keep the figures apart from a name like "Player 1".
pub(crate) fn score_line([one, two]: &[Name; 2], [left, right]: [u16; 2]) -> Label {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let gap = if one.ends_with(is_digit) || two.starts_with(is_digit) { " · " } else { " " };
    label!("{one}{gap}{left} - {right}{gap}{two}")
}
