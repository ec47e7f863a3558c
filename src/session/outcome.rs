//! How a match ended, and whether that is good news at this PC.

use super::{Cast, Role};
use crate::audio::Tune;
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Drawn,
    /// Of a game in which both players fare alike, or of a match with no rival. It adds nothing to
    /// the running score.
    Shared(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Lose,
}

impl Outcome {
    /// Of a game between rivals.
    pub fn between(winner: Option<Seat>) -> Self {
        winner.map_or(Self::Drawn, Self::Won)
    }

    pub fn winner(self) -> Option<Seat> {
        if let Self::Won(seat) = self { Some(seat) } else { None }
    }

    /// A match is lost only where the loser is the one person at the screen.
    pub fn verdict(self, cast: &Cast) -> Verdict {
        match self {
            Self::Won(seat) if cast.people() == 1 && cast.roles[seat] != Role::Person => {
                Verdict::Lose
            }
            Self::Won(_) => Verdict::Win,
            Self::Drawn => Verdict::Draw,
            Self::Shared(verdict) => verdict,
        }
    }
}

impl Verdict {
    pub fn tune(self) -> Tune {
        match self {
            Self::Win => Tune::Win,
            Self::Draw => Tune::Draw,
            Self::Lose => Tune::Lose,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Role::{Computer, Elsewhere, Person};
    use super::*;

    #[test]
    fn only_a_lone_loser_hears_of_a_loss() {
        for (roles, expected) in [
            ([Person, Computer], Verdict::Win),
            ([Person, Person], Verdict::Win),
            ([Elsewhere, Elsewhere], Verdict::Win),
            ([Computer, Person], Verdict::Lose),
            ([Elsewhere, Person], Verdict::Lose),
        ] {
            let cast = Cast { names: Default::default(), roles };
            assert_eq!(Outcome::Won(Seat::One).verdict(&cast), expected, "{roles:?}");
        }
    }
}
