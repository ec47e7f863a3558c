//! One player, and what each game keeps for them.

use alloc::vec::Vec;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Best, Contest, MAX_BESTS, Medal, Portrait};
use crate::engine::{GameId, Name};

/// With every player at this limit in three games, the file still fits its own.
pub const MAX_PROGRESS_BYTES: usize = 160;

const NEWER: &str = "is from a newer Two Up, and is left as it is";

/// What one game keeps for each player. A game has one such type.
pub trait Progress: Default + Serialize + DeserializeOwned {
    const GAME: GameId;
    /// From 1. It goes up with any change of layout.
    const VERSION: u8;

    /// Whether a file's values can be used without a panic.
    fn is_sound(&self) -> bool {
        true
    }

    /// Reads the `postcard` bytes of an earlier version.
    fn from_older(_version: u8, _bytes: &[u8]) -> Option<Self> {
        None
    }
}

/// A value of a layer above, which this one stores without knowing its layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    /// 0 while there is none.
    pub version: u8,
    pub bytes: Vec<u8>,
}

impl Sealed {
    /// `None` if it takes more than [`MAX_PROGRESS_BYTES`].
    pub fn new(version: u8, value: &impl Serialize) -> Option<Self> {
        let bytes = postcard::to_allocvec(value).ok()?;
        Some(Self { version, bytes }).filter(Self::fits)
    }

    pub(super) fn fits(&self) -> bool {
        self.bytes.len() <= MAX_PROGRESS_BYTES
    }
}

/// Stays the same when a player is renamed or others are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(pub(super) u8);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shelf {
    /// A bit for each medal's number.
    pub medals: u32,
    pub bests: [Option<u32>; MAX_BESTS],
    progress: Sealed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub portrait: Portrait,
    /// One for each contest.
    shelves: Vec<Shelf>,
}

impl Player {
    pub(super) fn new(id: PlayerId, name: Name, portrait: Portrait) -> Self {
        Self { id, name, portrait, shelves: Vec::new() }
    }

    fn shelf(&self, contest: Contest) -> Option<&Shelf> {
        self.shelves.get(contest.index())
    }

    pub(super) fn shelf_mut(&mut self, contest: Contest) -> &mut Shelf {
        contest.entry_in(&mut self.shelves)
    }

    /// False for the "Player 1" and "Player 2" that a new list starts with.
    pub fn is_named(&self) -> bool {
        !super::list::UNNAMED.contains(&self.name.as_str())
    }

    /// The default if there is none, or none that this version can read.
    pub fn progress<P: Progress>(&self) -> P {
        self.try_progress().unwrap_or_default()
    }

    pub(super) fn try_progress<P: Progress>(&self) -> Result<P, &'static str> {
        let Some(shelf) = self.shelf(Contest::Game(P::GAME)) else { return Ok(P::default()) };
        let Sealed { version, bytes } = &shelf.progress;
        let read = match *version {
            0 => return Ok(P::default()),
            newer if newer > P::VERSION => return Err(NEWER),
            older if older < P::VERSION => P::from_older(older, bytes),
            _ => postcard::from_bytes(bytes).ok(),
        };
        read.filter(P::is_sound).ok_or("is damaged, and starts afresh")
    }

    /// The error completes a sentence about the progress.
    pub fn set_progress<P: Progress>(&mut self, progress: &P) -> Result<(), &'static str> {
        let stored = &mut self.shelf_mut(Contest::Game(P::GAME)).progress;
        if stored.version > P::VERSION {
            return Err(NEWER);
        }
        *stored = Sealed::new(P::VERSION, progress).ok_or("is too large")?;
        Ok(())
    }

    pub fn has(&self, medal: &Medal) -> bool {
        self.shelf(medal.contest).is_some_and(|shelf| shelf.medals & medal.bit() != 0)
    }

    pub fn medal_count(&self) -> u32 {
        self.shelves.iter().map(|shelf| shelf.medals.count_ones()).sum()
    }

    pub fn best(&self, best: &Best) -> Option<u32> {
        self.shelf(best.contest)?.bests[usize::from(best.number)]
    }

    pub(super) fn has_achieved_nothing(&self) -> bool {
        self.shelves.is_empty()
    }

    pub(super) fn is_sound(&self) -> bool {
        !self.name.is_empty() && self.shelves.iter().all(|shelf| shelf.progress.fits())
    }
}
