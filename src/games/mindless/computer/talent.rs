//! Ways of remembering: what sets one computer player apart from another.

use serde::{Deserialize, Serialize};

use super::memory;
use crate::engine::Seat;
use crate::games::mindless::rules::{Cell, Face, Table};

/// The manual's three levels, then the other rivals of the ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    Rabbit,
    Dove,
    Clown,
    Strongman,
    Assistant,
    Escapist,
    Seer,
    Automaton,
}

/// Which tiles a player pays attention to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Everything,
    /// Looks away during the rival's turn.
    OwnTiles,
    /// The two outermost rings of tiles.
    Edges,
    /// Two kinds in every three.
    Favourites,
    /// Hunters and shufflers, and nothing else.
    Specials,
    /// Only what it searches for in a peek.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    None,
    /// Turns any shuffler that it knows of, having no memory to lose.
    Shuffles,
    /// Peeks whenever it has no lead and the peek leaves it a try.
    Peeks,
    /// Peeks when it has much to learn, and saves a good hunter for a good haul.
    Cunning,
}

/// The tournament's models of people are made of the same figures as the computer's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talent {
    /// How many tiles it can hold in mind, up to 96.
    pub capacity: u8,
    /// Ticks that it takes to learn one tile while the whole board shows.
    pub glance: u8,
    /// Ticks that it takes, in a peek, to tell whether one tile is the good image or hunter.
    pub search: u8,
    /// The percentage of hunters and shufflers that it picks out in the opening look.
    pub spotting: u8,
    /// The chance in 256 that a tile is forgotten, each time either player has a try.
    pub forgetting: u8,
    /// The percentage of recalled tiles for which it picks a neighbour by mistake.
    pub slips: u8,
    pub habit: Habit,
    pub trick: Trick,
}

impl Habit {
    pub(super) fn heeds(self, cell: Cell, face: Face, table: &Table, seat: Seat) -> bool {
        let is_outer = |at: u8, size: u8| at < 2 || at + 2 >= size;
        match (self, face) {
            (Self::Nothing, _) | (Self::Specials, Face::Icon(_)) => false,
            (Self::OwnTiles, _) => table.turn == seat || table.images.is_none(),
            (Self::Edges, _) => {
                is_outer(cell.column, table.settings.width)
                    || is_outer(cell.row, table.settings.height)
            }
            (Self::Favourites, Face::Icon(kind)) => kind.0 % 3 != 0,
            _ => true,
        }
    }
}

impl Level {
    /// The levels of the 1993 manual.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Rabbit => "Thistle",
            Self::Dove => "Paloma",
            Self::Clown => "Bungle",
            Self::Strongman => "Big Otto",
            Self::Assistant => "Lulu",
            Self::Escapist => "Slip Sid",
            Self::Seer => "Zelmira",
            Self::Automaton => "Cogsby",
        }
    }

    pub const fn talent(self) -> Talent {
        const MOST: u8 = memory::LARGEST as u8;
        let ([capacity, glance, search, spotting, forgetting, slips], habit, trick) = match self {
            Self::Easy => ([3, 70, 8, 10, 30, 30], Habit::Everything, Trick::None),
            Self::Medium => ([9, 36, 3, 60, 10, 12], Habit::Everything, Trick::None),
            Self::Hard => ([MOST, 6, 1, 100, 1, 0], Habit::Everything, Trick::Cunning),
            Self::Rabbit => ([1, 200, 20, 0, 120, 50], Habit::Everything, Trick::None),
            Self::Dove => ([3, 110, 12, 25, 28, 30], Habit::OwnTiles, Trick::None),
            Self::Clown => ([3, 90, 8, 50, 28, 32], Habit::Everything, Trick::Shuffles),
            Self::Strongman => ([7, 40, 4, 50, 11, 14], Habit::Edges, Trick::None),
            Self::Assistant => ([13, 24, 2, 90, 6, 8], Habit::Favourites, Trick::None),
            Self::Escapist => ([30, 11, 2, 100, 21, 8], Habit::Everything, Trick::None),
            Self::Seer => ([20, 16, 2, 100, 5, 6], Habit::Everything, Trick::None),
            Self::Automaton => ([MOST, 9, 2, 60, 0, 0], Habit::Everything, Trick::None),
        };
        Talent { capacity, glance, search, spotting, forgetting, slips, habit, trick }
    }
}
