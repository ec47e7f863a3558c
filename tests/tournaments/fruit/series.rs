//! Many matches between two entrants, summed up.

use twoup::engine::{Rules, Seat};
use twoup::games::fruit::garden::Garden;
use twoup::games::fruit::rules::{Fruit, Party, Settings};

use super::players::{Entrant, play};

/// Totals, from the first entrant's side.
#[derive(Clone, Copy, Default)]
pub struct Series {
    pub matches: u32,
    pub wins: u32,
    pub decided: u32,
    pub seat_one_wins: u32,
    pub tomato_wins: u32,
    pub scores: [u32; 2],
    /// The pricks and splashes of both.
    pub clashes: u32,
    pub lead_changes: u32,
}

pub fn percent(part: u32, whole: u32) -> f64 {
    f64::from(100 * part) / f64::from(whole)
}

pub fn settings(garden: usize, party: Party) -> Settings {
    Settings { party, ..Settings::on(Garden::built_in(garden)) }
}

impl Series {
    /// The entrants change seats after each match, and gardens after every two.
    pub fn everywhere(party: Party, pair: [Entrant; 2], matches: u32) -> Self {
        let mut series = Self::default();
        (0..matches).for_each(|seed| series.add(&settings(seed as usize / 2, party), pair, seed));
        series
    }

    /// The seed's last bit gives the first entrant's seat.
    pub fn add(&mut self, settings: &Settings, [first, second]: [Entrant; 2], seed: u32) {
        let seat = Seat::BOTH[seed as usize % 2];
        let played = play(settings, [[first, second], [second, first]][seat], seed);
        let game = &played.game;
        self.matches += 1;
        if let Some(winner) = game.winner() {
            self.decided += 1;
            self.wins += u32::from(winner == seat);
            self.seat_one_wins += u32::from(winner == Seat::One);
            self.tomato_wins += u32::from(game.sight().players[winner].fruit == Fruit::Tomato);
        }
        self.scores[0] += u32::from(game.scores()[seat]);
        self.scores[1] += u32::from(game.scores()[seat.other()]);
        self.clashes +=
            game.stats().iter().map(|it| u32::from(it.pricks.0 + it.splashes.0)).sum::<u32>();
        self.lead_changes += played.lead_changes;
    }

    /// In percent of all matches, draws included.
    pub fn won(&self) -> f64 {
        percent(self.wins, self.matches)
    }

    pub fn mean(&self, total: u32) -> f64 {
        f64::from(total) / f64::from(self.matches)
    }
}
