//! Gardens: the arenas, built in or read from a player's file. `docs/gardens.md` has the formats.

mod board;
mod burrows;
mod draft;
mod files;
mod ground;
mod map;
mod review;
#[cfg(test)]
mod tests;
mod text;
mod tour;
mod writer;

use alloc::string::String;
use core::ops::RangeInclusive;

use arrayvec::ArrayString;
pub use board::{Board, COLUMNS, ROWS, Tile, Tiles};
pub use burrows::{Burrows, MAX_BURROWS};
pub(crate) use draft::{Brush, Draft, Mirror};
pub use files::{FOLDER, LoadError, MAX_FILE_SIZE, MAX_FILES, find_all, load};
pub(crate) use files::{Loaded, each_in_folder, is_text_file, load_with_note};
pub use ground::Ground;
pub(crate) use review::Finding;
use serde::{Deserialize, Serialize};
pub use tour::Tour;

use crate::engine::Seat;

/// The most sprouts and fruit that a garden can hold at once.
pub const MAX_PLANTS: u8 = 40;
/// In characters.
pub const MAX_NAME_LENGTH: usize = 32;
pub const ROUND_SECONDS: RangeInclusive<u16> = 10..=600;
const PLANT_CAPS: RangeInclusive<u8> = 1..=MAX_PLANTS;

const BUILT_IN: [&[u8]; 16] = [
    include_bytes!("../../../../assets/gardens/ORCHARD.GDN"),
    include_bytes!("../../../../assets/gardens/KITCHEN.GDN"),
    include_bytes!("../../../../assets/gardens/OASIS.GDN"),
    include_bytes!("../../../../assets/gardens/FURROWS.GDN"),
    include_bytes!("../../../../assets/gardens/RUINS.GDN"),
    include_bytes!("../../../../assets/gardens/BRIDGES.GDN"),
    include_bytes!("../../../../assets/gardens/PINES.GDN"),
    include_bytes!("../../../../assets/gardens/MOAT.GDN"),
    include_bytes!("../../../../assets/gardens/WARREN.GDN"),
    include_bytes!("../../../../assets/gardens/CANALS.GDN"),
    include_bytes!("../../../../assets/gardens/RINK.GDN"),
    include_bytes!("../../../../assets/gardens/CRYPT.GDN"),
    include_bytes!("../../../../assets/gardens/GREEN.GDN"),
    include_bytes!("../../../../assets/gardens/DELTA.GDN"),
    include_bytes!("../../../../assets/gardens/GLACIER.GDN"),
    include_bytes!("../../../../assets/gardens/MARKET.GDN"),
];

/// What is wrong with a garden's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Counted from 1. `None` if the flaw is in the file as a whole.
    pub line: Option<u32>,
    pub cause: String,
}

impl Flaw {
    fn of_file(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

/// How a garden looks and sounds. It has no effect on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Orchard,
    Desert,
    Frost,
    Night,
}

impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::Orchard, Self::Desert, Self::Frost, Self::Night];

    pub(crate) const fn name(self) -> &'static str {
        ["Orchard", "Desert", "Frost", "Night"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garden {
    pub name: ArrayString<{ MAX_NAME_LENGTH * char::MAX_LEN_UTF8 }>,
    pub theme: Theme,
    /// By row, then column. Everything outside is solid.
    pub ground: [[Ground; COLUMNS]; ROWS],
    /// By seat.
    pub starts: [Tile; 2],
    /// No sprout appears while there are this many plants.
    pub plant_cap: u8,
    /// Sown before each round. It may exceed the cap.
    pub first_plants: u8,
    /// The length of round that the garden's maker asks for.
    pub seconds: Option<u16>,
}

impl Garden {
    pub const BUILT_IN_COUNT: usize = BUILT_IN.len();

    /// Reads one of the game's own gardens. Numbers past the last wrap round.
    pub fn built_in(number: usize) -> Self {
        Self::from_text(BUILT_IN[number % BUILT_IN.len()])
            .unwrap_or_else(|_| unreachable!("a test reads every built-in garden"))
    }

    pub(crate) fn all_built_in() -> impl Iterator<Item = Self> {
        (0..Self::BUILT_IN_COUNT).map(Self::built_in)
    }

    /// Whether a match can be played here. The readers return no garden that fails.
    pub fn check(&self) -> Result<(), &'static str> {
        if !PLANT_CAPS.contains(&self.plant_cap) || self.first_plants > MAX_PLANTS {
            return Err("the garden's number of plants is out of range");
        }
        self.check_burrows()?;
        self.check_starts().map_err(|(_, cause)| cause)
    }

    fn check_burrows(&self) -> Result<(), &'static str> {
        match self.tiles_of(Ground::Burrow).count() as usize {
            count if count > MAX_BURROWS => Err("a garden may have at most 8 burrows"),
            count if count % 2 == 1 => Err("burrows come in pairs: add one or take one away"),
            _ => Ok(()),
        }
    }

    /// An error has the seat whose start is at fault.
    fn check_starts(&self) -> Result<(), (Seat, &'static str)> {
        let (open, soil) = (self.open(), self.soil());
        for seat in Seat::BOTH {
            let start = self.starts[seat];
            let cause = if start.offset(0, 0).is_none() {
                "the start is outside the garden"
            } else if !open.contains(start) {
                "the start is inside a wall, water or a tree"
            } else if seat == Seat::Two && start == self.starts[Seat::One] {
                "both players start on the same tile"
            } else if (Board::only(start).flood(&open) & soil).is_empty() {
                "no soil can be reached from the start"
            } else {
                continue;
            };
            return Err((seat, cause));
        }
        Ok(())
    }

    pub const fn at(&self, tile: Tile) -> Ground {
        self.ground[tile.y as usize][tile.x as usize]
    }

    pub(crate) const fn set(&mut self, tile: Tile, ground: Ground) {
        self.ground[tile.y as usize][tile.x as usize] = ground;
    }

    /// The tiles that can be walked on.
    pub fn open(&self) -> Board {
        self.tiles_where(|ground| !ground.is_solid())
    }

    /// The soil that a player can walk to. Nothing grows on the rest.
    pub fn fertile(&self) -> Board {
        let starts = Board::only(self.starts[0]) | Board::only(self.starts[1]);
        starts.flood(&self.open()) & self.soil()
    }

    pub fn has_gimmicks(&self) -> bool {
        self.ground.as_flattened().iter().any(|ground| ground.is_gimmick())
    }

    /// The garden as Classic plays it.
    pub fn without_gimmicks(&self) -> Self {
        Self { ground: self.ground.map(|row| row.map(Ground::plain)), ..self.clone() }
    }

    pub fn tiles_of(&self, wanted: Ground) -> Board {
        self.tiles_where(|ground| ground == wanted)
    }

    /// Keeps as much as fits, and makes a blank of anything that is not printable.
    pub(crate) fn set_name(&mut self, name: &str) {
        self.name.clear();
        for letter in name.trim().chars().take(MAX_NAME_LENGTH) {
            self.name.push(if letter.is_control() { ' ' } else { letter });
        }
    }

    fn soil(&self) -> Board {
        self.tiles_of(Ground::Soil)
    }

    fn tiles_where(&self, wanted: impl Fn(Ground) -> bool) -> Board {
        Board::from_rows(|y| {
            self.ground[y]
                .iter()
                .rev()
                .fold(0, |bits, &ground| bits << 1 | u32::from(wanted(ground)))
        })
    }
}
