//! What kind of match is being set up, and who plays it.

use crate::engine::Seat;
use crate::games::grunion::computer::Level;
use crate::games::grunion::progress::{Crewmate, Progress};
use crate::games::grunion::rules::{Difficulty, Grunion, Settings};
use crate::games::grunion::standing::Standing;
use crate::players;
use crate::session::Lineup;
use crate::shell::Shell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Rated,
    Practice(Difficulty),
    Voyage,
    Puzzles,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub kind: Kind,
    pub with_friend: bool,
}

impl Plan {
    pub fn people(self) -> &'static [Seat] {
        if self.with_friend { &Seat::BOTH } else { &[Seat::One] }
    }

    /// Of a standard match.
    pub fn difficulty(self, shell: &mut Shell) -> Difficulty {
        let standing = |seat| self.people().contains(&seat).then(|| progress(shell, seat).standing);
        match self.kind {
            Kind::Practice(difficulty) => difficulty,
            _ => Standing::difficulty_for(Seat::BOTH.map(standing)),
        }
    }

    /// A rated match has hints only at the first standing.
    pub fn allows_hints(self, progress: &Progress) -> bool {
        self.kind != Kind::Rated || progress.standing.rank() == 0
    }

    pub fn crewmate_of(self, shell: &mut Shell, seat: Seat) -> Crewmate {
        match self.with_friend {
            true => Crewmate::Player(players::seated(shell, seat.other()).id),
            false => Crewmate::Computer(progress(shell, seat).partner),
        }
    }

    pub fn lineup(self, shell: &mut Shell, settings: Settings) -> Lineup<Grunion> {
        let [one, two] = players::names(shell);
        if self.with_friend {
            return Lineup::new(settings, [&one, &two], [None; 2]);
        }
        let own = progress(shell, Seat::One);
        let (name, level) = Level::NAMED[usize::from(own.partner)];
        let level = Level { hints: own.wants_hints && self.allows_hints(&own), ..level };
        Lineup::new(settings, [&one, name], [None, Some(level)])
    }

    /// What the chart and the list of puzzles show: the best that any of these people has done.
    pub fn pooled_progress(self, shell: &mut Shell) -> Progress {
        let mut pool = progress(shell, Seat::One);
        if self.with_friend {
            let friend = progress(shell, Seat::Two);
            pool.solved |= friend.solved;
            for (best, award) in pool.awards.iter_mut().zip(friend.awards) {
                *best = award.max(*best);
            }
        }
        pool
    }
}

pub fn progress(shell: &mut Shell, seat: Seat) -> Progress {
    players::progress(shell, seat)
}
