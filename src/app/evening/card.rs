//! The rules of an Evening, as a plain value that is saved between matches and sent over a link.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::app::catalogue::{Catalogue, Entry};
use crate::engine::{GameId, Seat, Ticks, checksum_of};
use crate::players::Metal;
use crate::session::{MAX_FEATS, MAX_HANDICAP, Outcome, Skill, Statistics};

/// Duels that are added while the two are level. After them the cup is shared.
const DECIDERS: usize = 2;
const MAX_ROUNDS: usize = Length::Long.rounds() + DECIDERS;
const MAX_STARS: u8 = 3;
/// Whoever is this many points behind may take a handicap.
pub const HANDICAP_FROM: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    #[default]
    Short,
    Long,
}

impl Length {
    pub const fn rounds(self) -> usize {
        [5, 12][self as usize]
    }

    /// Whether this round, counted from 0, is played on the same side.
    pub const fn is_together(self, round: usize) -> bool {
        matches!((self, round), (Self::Short, 2) | (Self::Long, 3 | 8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    game: GameId,
    gains: [u8; 2],
}

impl Round {
    pub fn winner(self) -> Option<Seat> {
        ahead(self.gains)
    }

    /// What both gained: 0 for a duel.
    pub fn stars(self) -> u8 {
        self.gains[0].min(self.gains[1])
    }
}

fn ahead(points: [u8; 2]) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| points[seat] > points[seat.other()])
}

/// What the picker wants to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub game: GameId,
    pub bout: u8,
    pub takes_handicap: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub length: Length,
    /// The computer's, if it has a seat.
    pub skill: Skill,
    rounds: ArrayVec<Round, MAX_ROUNDS>,
    /// Whoever did not pick last.
    picks_if_level: Seat,
    /// For each game by its number.
    feats: Vec<[[u16; MAX_FEATS]; 2]>,
    pub ticks: u32,
    /// A checksum of every match's final state.
    pub state: u32,
}

impl Card {
    /// Of its layout in `PLAYERS.SAV`.
    pub const VERSION: u8 = 1;

    pub fn new(length: Length, skill: Skill, seed: u32) -> Self {
        let (rounds, picks_if_level) = (ArrayVec::new(), Seat::BOTH[seed as usize % 2]);
        Self { length, skill, rounds, picks_if_level, feats: Vec::new(), ticks: 0, state: 0 }
    }

    /// Whether one from a file or another PC can be played on.
    pub fn is_sound(&self) -> bool {
        self.rounds.len() <= self.length.rounds() + DECIDERS
            && self.rounds.iter().flat_map(|round| round.gains).all(|gain| gain <= MAX_STARS)
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The points before the first round, and after each.
    fn standings(&self) -> impl Iterator<Item = [u8; 2]> {
        let later = self.rounds.iter().scan([0; 2], |points, round| {
            *points = Seat::BOTH.map(|seat| points[seat] + round.gains[seat]);
            Some(*points)
        });
        [[0; 2]].into_iter().chain(later)
    }

    pub fn points(&self) -> [u8; 2] {
        self.standings().last().unwrap_or_default()
    }

    pub fn leader(&self) -> Option<Seat> {
        ahead(self.points())
    }

    pub fn deficit(&self, seat: Seat) -> u8 {
        let points = self.points();
        points[seat.other()].saturating_sub(points[seat])
    }

    pub fn worst_deficit(&self, seat: Seat) -> u8 {
        self.standings().map(|it| it[seat.other()].saturating_sub(it[seat])).max().unwrap_or(0)
    }

    pub fn duels(&self) -> impl DoubleEndedIterator<Item = Round> {
        self.rounds.iter().copied().filter(|round| round.stars() == 0)
    }

    pub fn longest_run(&self, seat: Seat) -> u8 {
        let runs = self.duels().scan(0, |run, duel| {
            *run = if duel.winner() == Some(seat) { *run + 1 } else { 0 };
            Some(*run)
        });
        runs.max().unwrap_or(0)
    }

    pub fn feats(&self, game: GameId) -> [[u16; MAX_FEATS]; 2] {
        self.feats.get(game as usize).copied().unwrap_or_default()
    }

    /// It follows the average of the stars, so that both have a reason to earn them.
    pub fn cup(&self) -> Metal {
        let together = self.rounds.len() - self.duels().count();
        let stars: usize = self.rounds.iter().map(|round| usize::from(round.stars())).sum();
        match (2 * stars).checked_div(together) {
            Some(5..) => Metal::Gold,
            Some(3..) => Metal::Silver,
            _ => Metal::Bronze,
        }
    }

    pub fn is_over(&self) -> bool {
        let extra = self.rounds.len().checked_sub(self.length.rounds());
        extra.is_some_and(|extra| self.leader().is_some() || extra >= DECIDERS)
    }

    pub fn is_together(&self) -> bool {
        self.length.is_together(self.rounds.len())
    }

    pub fn picker(&self) -> Seat {
        self.leader().map_or(self.picks_if_level, Seat::other)
    }

    /// The steps of handicap that the picker may take.
    pub fn handicap(&self) -> u8 {
        let steps = (self.deficit(self.picker()) + 1).saturating_sub(HANDICAP_FROM);
        if self.is_together() { 0 } else { steps.min(MAX_HANDICAP) }
    }

    /// At least one game, the one that has rested longest first. None is played in three duels
    /// running, so that every Evening has them all.
    pub fn choices(&self, games: Catalogue) -> Vec<&'static Entry> {
        let is_tired = |game| self.duels().rev().take_while(|it| it.game == game).count() >= 2;
        let fits = |game: &&Entry| game.is_cooperative == self.is_together() && !is_tired(game.id);
        let mut choices: Vec<_> = games.iter().filter(fits).collect();
        if choices.is_empty() {
            choices.extend(games.iter());
        }
        let last_played =
            |at: &usize| self.rounds.iter().rposition(|it| it.game == choices[*at].id);
        let rested = (0..choices.len()).min_by_key(last_played).unwrap_or(0);
        choices.rotate_left(rested);
        choices
    }

    /// The game's bouts take turns.
    pub fn suggestion(&self, game: &Entry) -> Choice {
        let played = self.rounds.iter().filter(|round| round.game == game.id).count();
        Choice { game: game.id, bout: (played % game.bouts.len()) as u8, takes_handicap: true }
    }

    /// `None` if the rules do not allow it, as may happen with another PC's.
    pub fn game_of(&self, games: Catalogue, choice: Choice) -> Option<&'static Entry> {
        let game = self.choices(games).into_iter().find(|game| game.id == choice.game)?;
        (usize::from(choice.bout) < game.bouts.len()).then_some(game)
    }

    /// Only while it is not over.
    pub fn enter(&mut self, game: GameId, outcome: Outcome, statistics: Statistics) {
        let gains = match outcome {
            Outcome::Shared(_) => [statistics.stars.clamp(1, MAX_STARS); 2],
            _ => Seat::BOTH.map(|seat| (outcome.winner() == Some(seat)).into()),
        };
        self.picks_if_level = self.picker().other();
        self.rounds.push(Round { game, gains });
        self.feats.resize(self.feats.len().max(game as usize + 1), Default::default());
        let totals = self.feats[game as usize].as_flattened_mut();
        for (total, &count) in totals.iter_mut().zip(statistics.feats.as_flattened()) {
            *total = total.saturating_add(count);
        }
    }

    pub fn add_to_result_line(&mut self, ticks: Ticks, state: u32) {
        self.ticks = self.ticks.saturating_add(ticks.0);
        self.state = checksum_of(&(self.state, state));
    }
}
