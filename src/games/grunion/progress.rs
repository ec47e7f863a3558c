//! What Grunion keeps for each player.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::computer::Level;
use super::roster::Roster;
use super::rules::{Award, Difficulty, Grunion, HARBOURS, Job, Mode, PUZZLES, Report};
use super::standing::Standing;
use crate::engine::{GameId, Name, Seat, name};
use crate::players::{self, PlayerId, Players};
use crate::shell::Shell;

pub(super) const TABLE_LENGTH: usize = 10;
/// So many harbours lie open beyond those that are finished, so that no one of them bars the way.
const HARBOURS_AHEAD: usize = 2;

/// Who had the other job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crewmate {
    /// By its place in [`Level::NAMED`].
    Computer(u8),
    Player(PlayerId),
}

/// One rated match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u16,
    pub difficulty: Difficulty,
    pub job: Job,
    pub with: Crewmate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub standing: Standing,
    /// Rated ones, as for the two fields after it.
    pub games: u16,
    /// Under any version of the rules.
    pub best_score: u32,
    /// The highest first.
    pub bests: ArrayVec<Entry, TABLE_LENGTH>,
    /// The best medal at each harbour.
    pub awards: [Option<Award>; HARBOURS.len()],
    /// A bit for each puzzle.
    pub solved: u64,
    pub is_tutored: bool,
    /// The computer partner that they last chose, by its place in [`Level::NAMED`].
    pub partner: u8,
    pub wants_hints: bool,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            standing: Standing::default(),
            games: 0,
            best_score: 0,
            bests: ArrayVec::new(),
            awards: [None; HARBOURS.len()],
            solved: 0,
            is_tutored: false,
            partner: 1,
            wants_hints: true,
        }
    }
}

impl players::Progress for Progress {
    const GAME: GameId = GameId::Grunion;
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        usize::from(self.partner) < Level::NAMED.len()
    }
}

impl Progress {
    pub(super) fn enter_rated(&mut self, entry: Entry) {
        self.standing = self.standing.after(Report::of(entry.score.into()), entry.difficulty);
        self.games = self.games.saturating_add(1);
        self.best_score = self.best_score.max(entry.score.into());
        let place = self.bests.partition_point(|better| better.score >= entry.score);
        if place < TABLE_LENGTH {
            self.bests.truncate(TABLE_LENGTH - 1);
            self.bests.insert(place, entry);
        }
    }

    /// Notes a finished harbour, puzzle or tutorial, wherever it was played.
    pub(super) fn enter(&mut self, game: &Grunion) {
        self.is_tutored |= game.lesson().is_some();
        match game.mode() {
            Mode::Harbour(index) => {
                let best = &mut self.awards[usize::from(index)];
                *best = game.award().max(*best);
            }
            Mode::Puzzle(index) => self.solved |= 1 << index,
            _ => {}
        }
    }

    pub(super) fn is_new(&self) -> bool {
        !self.is_tutored && self.games == 0 && self.medal_count() == 0
    }

    pub(super) fn harbours_with(&self, least: Award) -> usize {
        self.awards.iter().filter(|&&award| award >= Some(least)).count()
    }

    /// A gold counts as all three of its harbour's medals.
    pub(super) fn medal_count(&self) -> usize {
        Award::ALL.into_iter().map(|award| self.harbours_with(award)).sum()
    }

    /// How many of the harbours, from the first, can be played.
    pub(super) fn open_harbours(&self) -> usize {
        (self.harbours_with(Award::Bronze) + HARBOURS_AHEAD).min(HARBOURS.len())
    }

    pub(super) const fn has_solved(&self, puzzle: usize) -> bool {
        self.solved >> puzzle & 1 != 0
    }

    pub(super) fn solved_count(&self) -> usize {
        (0..PUZZLES.len()).filter(|&puzzle| self.has_solved(puzzle)).count()
    }
}

/// A line of the table of best scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line {
    pub score: u16,
    pub difficulty: Difficulty,
    /// By job.
    pub names: [Name; 2],
}

/// Everybody's best matches together. Two people both keep a match, and it appears once.
pub(super) fn best_scores(list: &Players) -> Vec<Line> {
    let mut table: Vec<Line> = Vec::new();
    for player in list.all() {
        for Entry { score, difficulty, job, with } in player.progress::<Progress>().bests {
            let partner = match with {
                Crewmate::Computer(level) => Level::NAMED.get(usize::from(level)).map(|it| it.0),
                Crewmate::Player(id) => list.get(id).map(|partner| partner.name.as_str()),
            };
            let mut names = [name(partner.unwrap_or("A friend")); 2];
            names[job as usize] = player.name;
            let line = Line { score, difficulty, names };
            if !table.contains(&line) {
                let place = table.partition_point(|better| better.score >= score);
                table.insert(place, line);
                table.truncate(TABLE_LENGTH);
            }
        }
    }
    table
}

/// The first release's roster joins the list of players, each in the seat that they had.
pub(super) fn carry_over(shell: &mut Shell) {
    players::carry_over(shell, GameId::Grunion, |list: &mut Players, roster: Roster| {
        for old in &roster.players {
            let super::roster::Player { standing, games, best_score, .. } = *old;
            let progress = Progress { standing, games, best_score, ..Progress::default() };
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

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(score: u16, job: Job, with: Crewmate) -> Entry {
        Entry { score, difficulty: Difficulty::Hard, job, with }
    }

    #[test]
    fn the_ten_best_are_kept_in_order_and_fit_the_players_file() {
        let mut progress = Progress { solved: u64::MAX, ..Progress::default() };
        progress.awards.fill(Some(Award::Gold));
        for score in [3, 12, 1, 7, 9, 4, 11, 5, 8, 6, 10, 2] {
            progress.enter_rated(entry(score * 5_000, Job::Builder, Crewmate::Computer(2)));
        }
        assert!(progress.bests.iter().map(|it| it.score / 5_000).eq((3..=12).rev()));
        assert_eq!(Players::default().in_seat_mut(Seat::One).set_progress(&progress), Ok(()));
    }

    #[test]
    fn a_match_that_two_people_played_is_one_line_of_the_table() {
        let mut list = Players::default();
        for (seat, job) in Seat::BOTH.into_iter().zip(Job::BOTH) {
            let mut progress = Progress::default();
            progress.enter_rated(entry(900, job, Crewmate::Player(list.in_seat(seat.other()).id)));
            progress.enter_rated(entry(800 + 200 * seat as u16, job, Crewmate::Computer(0)));
            list.in_seat_mut(seat).set_progress(&progress).unwrap();
        }
        let table = best_scores(&list);
        let crews: Vec<_> = table.iter().map(|it| it.names.each_ref().map(Name::as_str)).collect();
        assert_eq!(
            crews,
            [["Deckhand", "Player 2"], ["Player 1", "Player 2"], ["Player 1", "Deckhand"]]
        );
    }
}
